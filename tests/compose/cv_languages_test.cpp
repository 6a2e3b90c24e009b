#include "editing/entry_edits.h"
#include "editing/tick_edits.h"
#include "select/translation.h"
#include "select/vocabulary.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// A CV's own language, which need not be the window's.
class CvLanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLanguageHasEveryWord();
    void everyKindHasASectionTitle();
    void aCvSpeaksItsOwnLanguage_data();
    void aCvSpeaksItsOwnLanguage();
    void usualHeadingsFollowTheLanguage();
    void anEntryPrintsInItsTranslation();
    void theOwnerIsBoldUnderATranslatedName();
    void aHiddenBulletsTranslationFollowsItsMoves();
};

namespace {

/// Each key of the language's file, followed by the number of placeholders in its text.
QStringList keysOf(const QString &language)
{
    QFile file(":/languages/" + language + ".json");
    const QJsonObject tables = file.open(QIODevice::ReadOnly)
                                   ? QJsonDocument::fromJson(file.readAll()).object()
                                   : QJsonObject();
    QStringList keys;
    for (const QString &table : tables.keys()) {
        const QJsonObject words = tables[table].toObject();
        for (const QString &key : words.keys()) {
            // Not every language greets a letter's recipient by name.
            const qsizetype blanks =
                key == "salutationByName" ? 0 : words[key].toString().count(u'%');
            keys.append(table + u'/' + key + QString::number(blanks));
        }
    }
    return keys;
}

} // namespace

void CvLanguagesTest::everyLanguageHasEveryWord()
{
    QCOMPARE(Vocabulary::languages(), (QStringList{"de", "en", "en-GB", "es", "fr", "zh"}));
    // A dialect has only the words that differ.
    for (const QString &language : Vocabulary::languages())
        QCOMPARE(keysOf(language.section(u'-', 0, 0)), keysOf("en"));
}

void CvLanguagesTest::everyKindHasASectionTitle()
{
    QSet<QString> titles;
    for (const Kind &kind : entryKinds())
        titles.insert(Vocabulary().sectionTitle(kind.key));
    QCOMPARE(titles.size(), entryKinds().size());
}

void CvLanguagesTest::aCvSpeaksItsOwnLanguage_data()
{
    QTest::addColumn<QString>("language");
    QTest::addColumn<QStringList>("parts");
    QTest::newRow("de") << "de"
                        << QStringList{"Drittmittel", "März 2020 – heute", "1.250.000,50",
                                       "„Firn“"};
    QTest::newRow("es") << "es"
                        << QStringList{"Proyectos financiados", "marzo de 2020 – actualidad",
                                       "1.250.000,50", "«Firn»"};
    QTest::newRow("fr") << "fr"
                        << QStringList{"Financements", "mars 2020 – aujourd’hui", "000,50", "«"};
    QTest::newRow("zh") << "zh"
                        << QStringList{"科研项目", "2020年3月–至今", "1,250,000.50", "《Firn》"};
}

void CvLanguagesTest::aCvSpeaksItsOwnLanguage()
{
    QFETCH(QString, language);
    QFETCH(QStringList, parts);
    CvRequest request = requestFor(profileWith(
        R"({"kind": "publication", "type": "article", "title": "Firn", "venue": "Ice", "authors": "Ila Voss"},
        {"kind": "grant", "amount": {"value": "1250000.5", "currency": "EUR"}, "dates": [{"start": "2020-03", "end": "present"}]})"));
    setLanguage(request.variant, language);
    request.variant.dateFormat = DateFormat::Long;
    request.variant.citationStyle = "ieee";
    const QString text = QString::fromUtf8(exported(request, "txt"));
    for (const QString &part : parts)
        QVERIFY2(text.contains(part), qPrintable(part + text));
}

void CvLanguagesTest::usualHeadingsFollowTheLanguage()
{
    const Vocabulary german("de");
    QCOMPARE(german.sameTitleAs("Journal Articles", Vocabulary()), "Zeitschriftenaufsätze");
    QCOMPARE(german.sameTitleAs("Academic appointments", Vocabulary()),
             "Wissenschaftlicher Werdegang");
    QCOMPARE(german.sameTitleAs("My Expeditions", Vocabulary()), "My Expeditions");

    CvRequest request =
        requestFor(profileWith(R"({"kind": "publication", "title": "Firn", "category": "Books"})",
                               R"({"rule": {"kinds": ["publication"]}, "grouping": "category"})"));
    setLanguage(request.variant, "de");
    QVERIFY(QString::fromUtf8(exported(request, "txt")).contains("Bücher"));
}

void CvLanguagesTest::anEntryPrintsInItsTranslation()
{
    Profile profile = profileWith(
        R"({"kind": "position", "role": "Intern", "organization": "Lab", "dates": "2025-05 - now",
    "translations": {"de": {"role": "Praktikantin"}}})");
    profile.variants[0].language = "de";
    QVERIFY(textOf(profile).endsWith(
        "Berufserfahrung\n===============\n\nPraktikantin | Mai 2025 – heute\nLab\n"));
}

void CvLanguagesTest::theOwnerIsBoldUnderATranslatedName()
{
    CvRequest request = requestFor(read(
        R"({"format": "cursus", "version": 1, "person": {"name": "Mei Lin", "translations": {"zh": {"name": "林梅"}}},
        "entries": [{"kind": "publication", "title": "Firn", "authors": "Teo Marn and Mei Lin"}]})"));
    request.variant.language = "zh";
    const QByteArray text = exported(request, "md");
    QVERIFY(text.startsWith("# 林梅") && text.contains("**Mei Lin**"));
}

void CvLanguagesTest::aHiddenBulletsTranslationFollowsItsMoves()
{
    OpenProfile open(
        profileWith(R"({"kind": "position", "text": [{"bullet": "One"}, {"bullet": "Two"}],
        "translations": {"de": {"text": [{"bullet": "Eins"}, {"bullet": "Zwei"}]}}})"),
        today(), [] { return QDateTime(); });
    const EntryPtr entry = open.profile().entries.first();
    const auto &text = entry->fields[key::text];
    setBulletShown(open, entry->id, text.last().id, false);
    setField(open, entry->id, "text", LongText{text.last(), text.first()});
    CvRequest request = requestFor(open.profile());
    request.variant.language = "de";
    QVERIFY(exported(request, "txt").trimmed().endsWith("=\n\n  - Eins"));
}

CURSUS_TEST(CvLanguagesTest)
#include "cv_languages_test.moc"
