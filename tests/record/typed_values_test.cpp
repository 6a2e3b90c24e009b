#include "base/plain_text.h"
#include "record/values/link.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"
#include "select/owner_names.h"
#include "select/vocabulary.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class TypedValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void datesReadAsPeopleWriteThem_data();
    void datesReadAsPeopleWriteThem();
    void whatIsNoSureDateStaysAsTyped();
    void rangesPrintMerged();
    void namesReadIntoParts_data();
    void namesReadIntoParts();
    void titlesComeOffTheOwnersName();
    void ownerIsToldFromNamesakes();
    void amountsRead_data();
    void amountsRead();
    void wordsSurviveBeingALine();
    void onlyWebMailAndPhoneLinksAreLive();
    void theWordForEditorsIsNoName();
    void oneSideOfARangeShowsTheOrderOfBoth();
    void aFilesNameIsNoHost();
};

void TypedValuesTest::datesReadAsPeopleWriteThem_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("read");
    const QList<QStringList> rows{
        {"2025", "2025"},
        {"May 2025", "May 2025"},
        {"sept. 2025", "Sep 2025"},
        {"März 2021", "Mar 2021"},
        {"05/25", "May 2025"},
        {"5/2025", "May 2025"},
        {"2011-12", "Dec 2011"},
        {"2019-01-01", "1 Jan 2019"},
        {"25.03.2021", "25 Mar 2021"},
        {"03/25/2021", "25 Mar 2021"},
        {"March 3rd, 2021", "3 Mar 2021"},
        {"Fall 2023", "Fall 2023"},
        {"autumn '23", "Fall 2023"},
        {"2019–20", "2019/20"},
        {"2011/12", "2011/12"},
        {"2019-2021", "2019 – 2021"},
        {"2019–22", "2019 – 2022"},
        {"2019-05 - 2020-06", "May 2019 – Jun 2020"},
        {"May - Aug 2025", "May 2025 – Aug 2025"},
        {"Nov to Feb 2025", "Nov 2024 – Feb 2025"},
        {"3–5 May 2025", "3 May 2025 – 5 May 2025"},
        {"May 3-5, 2025", "3 May 2025 – 5 May 2025"},
        {"Aug 2026 — Present", "Aug 2026 – present"},
        {"since 2020", "2020 – present"},
        {"2020 -", "2020 – present"},
        {"until 2018", "until 2018"},
        {"expected 2030", "2030 (expected)"},
        {"2026 – expected Aug 2030", "2026 – Aug 2030 (expected)"},
        {"2019, 2020, Fall 2024", "2019; 2020; Fall 2024"},
    };
    for (const QStringList &row : rows)
        QTest::newRow(qPrintable(row[0])) << row[0] << row[1];
}

void TypedValuesTest::datesReadAsPeopleWriteThem()
{
    QFETCH(QString, typed);
    QFETCH(QString, read);
    const Dates dates = parseDates(typed);
    QVERIFY(dates.first().literal.isEmpty());
    QCOMPARE(toTypedText(dates), read);
    QCOMPARE(parseDates(read), dates);
}

void TypedValuesTest::whatIsNoSureDateStaysAsTyped()
{
    for (const QString &text :
         QStringList{"03/04/2021", "to be agreed", "2021-02-30", "Q3; maybe later", "-", "13/2020"})
        QCOMPARE(parseDates(text), Dates{{.literal = text}});
}

void TypedValuesTest::rangesPrintMerged()
{
    const Vocabulary english;
    QCOMPARE(english.format(parseDates("2024, 2019, 2020-2021")), "2019–2021, 2024");
    QCOMPARE(english.format(parseDates("2019-01-01; 2017")), "2017, Jan 2019");
    QCOMPARE(english.format(parseDates("2019–20")), "2019–20");
    QCOMPARE(english.format(parseDates("Fall 2026 - 2030 expected")),
             "Fall 2026 – 2030 (expected)");
    QCOMPARE(Vocabulary("de", DateFormat::Long).format(parseDates("2021-03 - now")),
             "März 2021 – heute");
}

void TypedValuesTest::namesReadIntoParts_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("read");
    const QList<QStringList> rows{
        {"Ila Voss*, Teo Marn*, Uma Pell", "Ila||Voss||*; Teo||Marn||*; Uma||Pell||"},
        {"Voss, I., Marn, T. K., & van der Pell, U.",
         "I.||Voss||; T. K.||Marn||; U.|van der|Pell||"},
        {"Voss, Ila and Marn, Teo", "Ila||Voss||; Teo||Marn||"},
        {"Voss, Ila; García López, Ana", "Ila||Voss||; Ana||García López||"},
        {"Voss IK, Marn T", "IK||Voss||; T||Marn||"},
        {"Teo van der Pell, Jr., Mei Sato†", "Teo|van der|Pell|Jr.|; Mei||Sato||†"},
        {"I. Voss, {Moss and Fern}, et al.", "I.||Voss||; [Moss and Fern]; [et al.]"},
        {"ATLAS Collaboration", "[ATLAS Collaboration]"},
        {"王小明, 李华", "[王小明]; [李华]"},
    };
    for (const QStringList &row : rows)
        QTest::newRow(qPrintable(row[0])) << row[0] << row[1];
}

void TypedValuesTest::namesReadIntoParts()
{
    QFETCH(QString, typed);
    QFETCH(QString, read);
    QStringList parts;
    for (const PersonName &name : parseNames(typed)) {
        parts.append(name.literal.isEmpty() ? QStringList{name.given, name.particle, name.family,
                                                          name.suffix, name.markSigns()}
                                                  .join(u'|')
                                            : u'[' + name.literal + u']');
    }
    QCOMPARE(parts.join("; "), read);
    QCOMPARE(parseNames(toTypedText(parseNames(typed))), parseNames(typed));
}

void TypedValuesTest::titlesComeOffTheOwnersName()
{
    const TitledName read = parseTitledName("Prof. Dr. Ila de Voss, PhD, FRS");
    QCOMPARE(read.prefix, "Prof. Dr.");
    QCOMPARE(read.name, (PersonName{"Ila", "de", "Voss"}));
    QCOMPARE(read.postNominals, "PhD, FRS");
    QCOMPARE(parseTitledName("Drew Marn").name.given, "Drew");
    QCOMPARE(parseTitledName("Malcolm X").name.toString(), "Malcolm X");
}

void TypedValuesTest::ownerIsToldFromNamesakes()
{
    const OwnerNames owner(*profileWith({}).person);
    for (const QString &name : QStringList{"Voss*, I.", "Voss-Renn, Ila", "ILA VOSS", "Voss IK"})
        QVERIFY2(owner.matches(parseName(name)), qPrintable(name));
    for (const QString &name : QStringList{"Vossberg, Ila", "Voss, Karl", "Ida Voss"})
        QVERIFY2(!owner.matches(parseName(name)), qPrintable(name));
    QVERIFY(!owner.matches({.given = "Ila", .family = "Voss", .owner = false}));

    Entry person = *profileWith({}).person;
    person.fields.set(key::name, parseName("Margarethe “Greta” Voss"));
    for (const QString &name : QStringList{"Greta Voss", "Margarethe Voss", "Voss, M."})
        QVERIFY2(OwnerNames(person).matches(parseName(name)), qPrintable(name));
}

void TypedValuesTest::amountsRead_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("value");
    QTest::addColumn<QString>("currency");
    const QList<QStringList> rows{
        {"12.500,00 €", "12500.00", "EUR"},
        {"$40,000", "40000", "$"},
        {"CA$1,250", "1250", "CAD"},
        {"900 US$", "900", "USD"},
        {"CHF 1'250'000", "1250000", "CHF"},
        {"125000.5", "125000.5", ""},
        {"1.234", "1.234", ""},
        {"in kind", "in kind", ""},
    };
    for (const QStringList &row : rows)
        QTest::newRow(qPrintable(row[0])) << row[0] << row[1] << row[2];
}

void TypedValuesTest::amountsRead()
{
    QFETCH(QString, typed);
    QFETCH(QString, value);
    QFETCH(QString, currency);
    QCOMPARE(parseMoney(typed), (Money{value, currency}));
}

void TypedValuesTest::wordsSurviveBeingALine()
{
    QCOMPARE(splitWords("Cloud (AWS, GCP), C++; Go"),
             (QStringList{"Cloud (AWS, GCP)", "C++", "Go"}));
    QRandomGenerator random(1);
    for (int round = 0; round < 200; ++round) {
        const QStringList words{randomText(random), "open (", randomText(random), ") shut"};
        QCOMPARE(splitWords(joinWords(words)), words);
    }
}

void TypedValuesTest::onlyWebMailAndPhoneLinksAreLive()
{
    QCOMPARE(liveTarget("example.org/Über uns"), "https://example.org/%C3%9Cber%20uns");
    QCOMPARE(liveTarget("mailto:ila@example.org"), "mailto:ila@example.org");
    for (const QString &url : QStringList{"javascript:alert(1)", " JavaScript:x",
                                          "file:///notes.txt", "data:text/html,x", "ask me"})
        QCOMPARE(liveTarget(url), QString());
}

void TypedValuesTest::theWordForEditorsIsNoName()
{
    for (const QString &line :
         QStringList{"Ila Voss and Teo Marn, eds.", "Voss, Ila; Marn, Teo (Hrsg.)"})
        QCOMPARE(parseNames(line), parseNames("Ila Voss, Teo Marn"));
    QCOMPARE(parseNames("Voss, Ed").first().given, "Ed");
}

void TypedValuesTest::oneSideOfARangeShowsTheOrderOfBoth()
{
    QCOMPARE(toTypedText(parseDates("04/01/2022 - 03/31/2027")), "1 Apr 2022 – 31 Mar 2027");
    QCOMPARE(toTypedText(parseDates("13/04/2022–01/03/2027")), "13 Apr 2022 – 1 Mar 2027");
    for (const QString &doubtful :
         QStringList{"04/01/2022 - 03/05/2027", "04/01/2022 - 03/03/2027"})
        QCOMPARE(parseDates(doubtful).first().literal, doubtful);
}

void TypedValuesTest::aFilesNameIsNoHost()
{
    QCOMPARE(liveTarget("cv.pdf"), QString());
    QCOMPARE(liveTarget("example.org/cv.pdf"), "https://example.org/cv.pdf");
}

CURSUS_TEST(TypedValuesTest)
#include "typed_values_test.moc"
