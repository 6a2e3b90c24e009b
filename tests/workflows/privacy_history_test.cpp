#include "editing/entry_edits.h"
#include "editing/placing_edits.h"
#include "editing/section_edits.h"
#include "editing/tick_edits.h"
#include "editing/variant_edits.h"
#include "record/contact_ids.h"
#include "record/kind_change.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/presets.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Once hidden, a thing stays hidden, whatever is edited, imported and carried afterwards.
class PrivacyHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingHiddenComesToLight_data();
    void nothingHiddenComesToLight();
    void aFilesHidingSurvivesAMerge();
    void aNewCvHidesLaterEntriesAsFullDoes();
    void whatIsSplitOffAHiddenEntryStaysHidden();
    void anOwnFieldIsLeftOutByItsLabel();
    void aRenamedColumnStaysLeftOut();
    void aCorrectedPaperStaysHidden();
    void anItemPrivateOnOrcidFillsNoBlanks();
    void whatIsSplitOffKeepsItsFieldsLeftOut();
    void aMetricDoesNotPrintAfterAChangeOfKind();
    void anAdviseeInAHiddenSectionIsNotMarkedAsStudent();
};

namespace {

/// Every word that must stay out holds this.
constexpr QLatin1StringView secretWord("Zq9z");

/// A source in which what is hidden changes with each edition, and what is shown moves about.
QByteArray resumeEdition(int edition)
{
    const QStringList bullets{"Built a Zq9z radar", "Built a Zq9z radar.",
                              "Zq9z was all rewritten"};
    const QString newRow =
        R"({"title": "Talk", "event": "Seminar", "place": "Town%1", "date": "2020"},)";
    return QString(
               R"({"basics": {"name": "Ila Voss", "phone": "Zq9z %1", "email": "ila@example.org",
            "profiles": [{"network": "Blog", "url": "https://example.org/Zq9z/%1"}]},
        "work": [{"name": "Lab", "position": "Lecturer", "startDate": "2021",
                  "highlights": ["Taught Xj9x", "%2"]}],
        "talks": [%3 {"title": "Talk", "event": "Seminar", "place": "Zq9z", "date": "2020"}],
        "grants": [{"title": "Floods", "funder": "Council", "amount": "Zq9z", "overhead": "Zq9z %1"}],
        "references": [{"name": "Teo Zq9z", "reference": "Edition %1"}],
        "meta": {"ownFields": ["overhead"]}})")
        .arg(QString::number(edition), bullets[edition % 3],
             edition == 0 ? QString() : newRow.arg(edition))
        .toUtf8();
}

EntryPtr firstOf(const Profile &profile, const QString &kind)
{
    const auto found = std::ranges::find(profile.entries, findKind(kind), &Entry::kind);
    return found == profile.entries.end() ? nullptr : *found;
}

SectionId sectionOf(const OpenProfile &open, const QString &kind)
{
    return std::ranges::find(open.sections(), QStringList{kind},
                             [](const FilledSection &filled) { return filled.section.rule.kinds; })
        ->section.id;
}

/// Does what the window would.
void inWindow(Computer &computer, const std::function<void(OpenProfile &)> &act)
{
    computer.edit([&](Profile &profile) {
        OpenProfile open(profile, today(), [] { return QDateTime::currentDateTimeUtc(); });
        act(open);
        profile = open.profile();
    });
}

void hideSecrets(OpenProfile &open)
{
    const Profile profile = open.profile();
    const EntryPtr post = firstOf(profile, "position");
    setBulletShown(open, post->id, post->fields[key::text].last().id, false);
    setEntriesShown(open, open.variant().id, {firstOf(profile, "talk")->id}, false);
    setSectionHidden(open, sectionOf(open, "reference"), true);
    changeSection(open, sectionOf(open, "grant"), "Hide",
                  [](Section &section) { section.hiddenFields = {"amount", "Overhead"}; });
    changeVariant(open, "Hide", [&](Variant &variant) {
        variant.hiddenContacts = {profile.person->fields[key::contacts].last().id,
                                  profile.person->fields[key::links].first().id};
    });
}

void replacePhone(OpenProfile &open)
{
    Contacts contacts = open.profile().person->fields[key::contacts];
    contacts.removeIf([](const Contact &contact) { return contact.type == Contact::Type::Phone; });
    setField(open, Profile::personId(), "contacts", contacts);
    contacts.append(
        {Contact::Type::Phone, secretWord + " new", {}, newContactId(Contact::Type::Phone)});
    setField(open, Profile::personId(), "contacts", contacts);
}

void splitBullet(OpenProfile &open)
{
    const EntryPtr post = firstOf(open.profile(), "position");
    LongText text = post->fields[key::text];
    const QString words = text.last().text.toString();
    const qsizetype cut = words.indexOf(secretWord);
    if (cut <= 0)
        return;
    text.last().text = words.first(cut);
    text.append({words.sliced(cut), Block::Level::Bullet, BulletId::random()});
    setField(open, post->id, "text", text);
}

void editSecretsAtRandom(OpenProfile &open, QRandomGenerator &random)
{
    const EntryPtr grant = firstOf(open.profile(), "grant");
    const EntryPtr referee = firstOf(open.profile(), "reference");
    const int choice = random.bounded(7);
    if (choice == 0)
        replacePhone(open);
    else if (choice == 1)
        splitBullet(open);
    else if (choice == 2 && grant)
        changeKind(open, {grant->id},
                   *findKind(random.bounded(2) ? QString("award") : QString("project")));
    else if (choice == 3 && referee)
        changeKind(open, {referee->id}, kindOf(KindId::Advising));
    else if (choice == 4)
        addCopies(open, {firstOf(open.profile(), "position")}, {}, "Duplicate");
    else if (choice == 5)
        duplicateVariant(open, "Copy");
    else
        addVariant(open, variantFrom(presets()[random.bounded(2) == 0 ? 0 : 4], open.profile(),
                                     "en", Section::Order::Newest, {today()}));
}

QString leaksOf(const Profile &profile)
{
    for (const Variant &variant : profile.variants) {
        for (const QString &format : QStringList{"txt", "jsonresume"}) {
            const QString text = QString::fromUtf8(exported({profile, variant, {today()}}, format));
            if (text.contains(secretWord) || !text.contains("Xj9x"))
                return variant.name + ":\n" + text;
        }
    }
    return {};
}

} // namespace

void PrivacyHistoryTest::nothingHiddenComesToLight_data()
{
    QTest::addColumn<quint32>("seed");
    const quint32 seeds = qEnvironmentVariable("CURSUS_SEEDS", "10").toUInt();
    for (quint32 seed = 0; seed < seeds; ++seed)
        QTest::addRow("seed %u", seed) << seed;
    QTest::newRow("a kind changes while the other computer makes a CV") << 100U;
    QTest::newRow("a kind changes to one that a CV has a section for") << 456U;
}

void PrivacyHistoryTest::nothingHiddenComesToLight()
{
    QFETCH(quint32, seed);
    QRandomGenerator random(seed);
    std::array<Computer, 2> computers;
    computers[0].import(resumeEdition(0));
    inWindow(computers[0], hideSecrets);
    computers[1].carryFrom(computers[0]);
    QByteArrayList sent{computers[0].bundle()};

    QString history;
    for (int step = 1; step <= 16; ++step) {
        const int index = random.bounded(2);
        Computer &computer = computers.at(index);
        const int choice = random.bounded(8);
        history += QString(" %1:%2").arg(index).arg(choice);
        if (choice < 2)
            computer.import(resumeEdition(step));
        else if (choice == 2)
            sent.append(random.bounded(3) == 0 ? nativeJson(computer.profile())
                                               : computer.bundle());
        else if (choice == 3)
            computer.import(sent[random.bounded(sent.size())]);
        else if (choice == 4)
            computer.carryFrom(computers.at(1 - index));
        else
            inWindow(computer, [&](OpenProfile &open) { editSecretsAtRandom(open, random); });
        const QString leaks = leaksOf(computer.profile());
        QVERIFY2(leaks.isEmpty(), qPrintable(history + u'\n' + leaks));
    }

    Computer stranger;
    stranger.import(safetyBytes("papers.bib"));
    stranger.import(nativeJson(computers[0].profile()));
    QCOMPARE(leaksOf(stranger.profile()), QString());
}

void PrivacyHistoryTest::aFilesHidingSurvivesAMerge()
{
    Computer computer;
    computer.import(safetyBytes("papers.bib"));
    computer.import(safetyBytes("hides-phone.json"));
    const QString text = computer.text();
    QVERIFY(text.contains("Floods") && text.contains("basal sliding"));
    QVERIFY2(!text.contains(QRegularExpression("555|Home Street|918|Referee")), qPrintable(text));
}

void PrivacyHistoryTest::aNewCvHidesLaterEntriesAsFullDoes()
{
    Computer computer;
    computer.import(safetyBytes("hides-phone.json"));
    inWindow(computer, [](OpenProfile &open) {
        addVariant(open, variantFrom(presets().first(), open.profile(), "en",
                                     Section::Order::Newest, {today()}));
    });
    computer.import(
        R"({"format": "cursus", "entries": [{"kind": "reference", "person": "Later Referee"},
        {"kind": "grant", "title": "Later grant", "amount": "EUR 918"}]})");
    const QString text = computer.text("Academic CV");
    QVERIFY(text.contains("Floods") && text.contains("Later grant"));
    QVERIFY2(!text.contains(QRegularExpression("555|918|Referee")), qPrintable(text));
}

void PrivacyHistoryTest::whatIsSplitOffAHiddenEntryStaysHidden()
{
    const Profile profile = profileWith(
        R"({"id": "a", "kind": "award", "title": "Medal and Zq9z"})",
        R"({"rule": {"kinds": ["award"]}, "hidden": true}, {"rule": {"kinds": ["talk"]}})");
    const Profile parts =
        profileWith(R"({"kind": "award", "title": "Medal"}, {"kind": "talk", "title": "Zq9z"})");
    OpenProfile open(profile, today(), [] { return QDateTime::currentDateTimeUtc(); });
    replaceEntry(open, EntryId("a"), {*parts.entries.first(), *parts.entries.last()}, "Read Again");
    QCOMPARE(open.profile().entries.size(), 2);
    QVERIFY(!textOf(open.profile()).contains(secretWord));
}

void PrivacyHistoryTest::anOwnFieldIsLeftOutByItsLabel()
{
    const Profile profile = profileWith(
        R"({"kind": "grant", "title": "Floods", "fields": [{"label": "overhead", "value": "Zq9z"},
            {"label": "Call", "value": "Spring"}], "translations": {"de": {"fields": [
            {"label": "Gemeinkosten", "value": "Zq9z"}, {"label": "Aufruf", "value": "Lenz"}]}}})",
        R"({"rule": {"kinds": ["grant"]}, "hiddenFields": ["Overhead"]})");
    CvRequest request = requestFor(profile);
    for (const auto &[language, shown] : {std::pair("en", "Spring"), {"de", "Lenz"}}) {
        request.variant.language = QString::fromUtf8(language);
        const QByteArray text = exported(request, "txt");
        QVERIFY2(text.contains(shown) && !text.contains(secretWord), text.constData());
    }
}

void PrivacyHistoryTest::aRenamedColumnStaysLeftOut()
{
    Computer computer;
    computer.import("Title,Funder,Year,Overhead\nIce,NSF,2021,Zq9z");
    inWindow(computer, [](OpenProfile &open) {
        changeSection(open, sectionOf(open, "grant"), "Hide",
                      [](Section &section) { section.hiddenFields = {"Overhead"}; });
    });
    computer.import(
        "Title,Funder,Year,Indirect,Overhead rate,Call\nIce,NSF,2021,Zq9z,Zq9z %,Spring");
    QVERIFY(computer.text().contains("Spring") && !computer.text().contains(secretWord));
}

void PrivacyHistoryTest::aCorrectedPaperStaysHidden()
{
    const QString record =
        "TY  - JOUR\nAU  - Voss, Ila\nTI  - %1\nJO  - Ice\nPY  - 2020\nSP  - %2\nER  - \n";
    for (const QString &others : {QString(), record.arg("Firn", "7")}) {
        Computer computer;
        computer.import((record.arg(secretWord, "1") + others).toUtf8());
        computer.edit([](Profile &profile) {
            profile.variants.first().hiddenEntries = {profile.entries.first()->id};
        });
        computer.import((record.arg(secretWord, "101") + others).toUtf8());
        QVERIFY(!computer.text().contains(secretWord));
        // Without other records, nothing shows that the file is a newer state, so both are kept.
        QCOMPARE(computer.profile().entries.size(), 2);
    }
}

void PrivacyHistoryTest::anItemPrivateOnOrcidFillsNoBlanks()
{
    Computer computer;
    computer.import("@book{a, title = {Cold Comfort}, year = 2020}");
    computer.import(
        R"({"group": [{"work-summary": [{"put-code": 1, "type": "book", "visibility": "private",
        "title": {"title": {"value": "Cold Comfort"}}, "url": {"value": "https://example.org/Zq9z"},
        "publication-date": {"year": {"value": "2020"}}}]}]})");
    QCOMPARE(computer.profile().entries.size(), 1);
    QVERIFY(computer.text().contains("Cold Comfort") && !computer.text().contains(secretWord));
}

void PrivacyHistoryTest::whatIsSplitOffKeepsItsFieldsLeftOut()
{
    const Profile profile = profileWith(
        R"({"id": "a", "kind": "award", "title": "Medal and talk", "text": "Zq9z"})",
        R"({"rule": {"kinds": ["award"]}, "hiddenFields": ["text"]}, {"rule": {"kinds": ["talk"]}})");
    const Profile parts = profileWith(
        R"({"kind": "award", "title": "Medal"}, {"kind": "talk", "title": "Tides", "text": "Zq9z"})");
    OpenProfile open(profile, today(), [] { return QDateTime::currentDateTimeUtc(); });
    replaceEntry(open, EntryId("a"), {*parts.entries.first(), *parts.entries.last()}, "Read Again");
    QVERIFY(textOf(open.profile()).contains("Tides"));
    QVERIFY(!textOf(open.profile()).contains(secretWord));
}

void PrivacyHistoryTest::aMetricDoesNotPrintAfterAChangeOfKind()
{
    Profile profile =
        profileWith(R"({"kind": "publication", "title": "Tides", "citations": "4711"})");
    profile.replace(withKind(*profile.entries.first(), kindOf(KindId::Talk)));
    QVERIFY(textOf(profile).contains("Tides"));
    QVERIFY(!textOf(profile).contains("4711"));
    QCOMPARE(withKind(*profile.entries.first(), publicationKind()).fields[key::citations], "4711");
}

void PrivacyHistoryTest::anAdviseeInAHiddenSectionIsNotMarkedAsStudent()
{
    const auto marksStudent = [](const QByteArray &isHidden) {
        Profile profile = profileWith(
            R"({"kind": "advising", "person": "Teo Marn", "dates": "2019 – 2023"},
               {"kind": "publication", "title": "Tides", "authors": "Teo Marn, Ila Voss", "dates": "2021"})",
            R"({"rule": {"kinds": ["advising"]}, "hidden": )" + isHidden + '}');
        profile.variants.first().markStudents = true;
        return textOf(profile).contains(u'‡');
    };
    QVERIFY(marksStudent("false"));
    QVERIFY(!marksStudent("true"));
}

CURSUS_TEST(PrivacyHistoryTest)
#include "privacy_history_test.moc"
