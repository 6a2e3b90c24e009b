#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Each file in tests/fixtures/cv-text has one habit of real CVs.
class AwkwardCvsTest : public QObject
{
    Q_OBJECT

private slots:
    void entriesGetTheirNamesAndDates_data();
    void entriesGetTheirNamesAndDates();
    void subheadingsPrintInTheirOrder();
    void theOwnersNameIsFound_data();
    void theOwnersNameIsFound();
    void aGrantsPiIsAPersonOrTheOwnersRole();
};

void AwkwardCvsTest::entriesGetTheirNamesAndDates_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("entries");
    const auto row = [](const char *name, const QString &entries) {
        QTest::newRow(name) << QString("cv-text/%1.txt").arg(QLatin1StringView(name)) << entries;
    };
    row("detached-dates",
        "PhD 2015 | Pebble Prize 2022 | Firn Medal 2019 | Young Surveyor Award 2016");
    row("french", "Doctorat 2012 – 2015 | Chargée de recherche 2019 – present | La marche des "
                  "moraines Jan 2021 | Reading old scree 2019");
    row("author-first", "PhD 2015 | How moraines move in warm years 9 Mar 2022 | Dust Budgets of "
                        "Small Glaciers 2021");
    row("icon-heading",
        "PhD 2015 | Lecturer 2016 – 2020 | Pebble Prize 2022 | Reading old scree 2019");
    row("wrapped-reference",
        "PhD 2015 | A Survey of Meltwater Channels in Small Valleys: A Short Review 2021 | Dust in "
        "blue ice: lessons from a dry winter 2020 | Reading old scree by hand 2018");
    row("merged-entries",
        "PhD 2015 | Dust Budgets of Small Glaciers Sep 2019 – Aug 2021 | Counting Stones by Drone "
        "Jan 2017 – Dec 2017 | 4th Workshop on Slow Slopes Jun 2021 | 9th Northern Ice Meeting May "
        "2021");
    row("margin-heading", "PhD 2015 | Pebble Prize 2022 | Firn Medal 2019 | Survey Scientist 2016 "
                          "– 2020 | Reading old scree 2019 | Dust in blue ice 2018");
    row("advisees",
        "PhD 2015 | Teo Marn 2022 | Ila Voss 2019 | Anna Keld 2017 | Bo Tarn 2020 – 2021");
    row("name-missed", "PhD 2015 | Pebble Prize 2022");
    row("page-footer", "PhD 2015 | Pebble Prize 2022 | Firn Medal 2019 | Reading old scree 2019");
    row("first-employer", "Software Engineer 2020 – 2022 | Data Analyst 2018 – 2020 | PhD 2018");
    row("bullets-as-dates", "Lecturer 2020 – 2022 | PhD 2018");
}

void AwkwardCvsTest::entriesGetTheirNamesAndDates()
{
    QFETCH(QString, file);
    QFETCH(QString, entries);
    const QByteArray bytes = fixtureBytes(file);
    const Profile profile = read(bytes);
    QStringList found;
    for (const EntryPtr &entry : profile.entries) {
        const QStringList &identity = entry->kind->identity;
        const auto naming = std::ranges::find_if(
            identity, [&](const QString &field) { return entry->fields.contains(field); });
        QVERIFY(naming != identity.end());
        found.append(entry->fields.text(*naming) + u' '
                     + entry->kind->field(key::dates)->toTypedText(entry->dates()));
    }
    QCOMPARE(found.join(" | "), entries);
    QCOMPARE(profile.person->fields.text(key::name),
             bytes.startsWith("Ila") ? QString("Ila Voss") : QString("Orla Fenwick"));
}

void AwkwardCvsTest::subheadingsPrintInTheirOrder()
{
    const auto printsInOrder = [](const QString &file, const QStringList &words) {
        const QString text = textOf(read(fixtureBytes(file))).toLower();
        return !text.contains("other")
               && text.contains(QRegularExpression(words.join(".*"),
                                                   QRegularExpression::DotMatchesEverythingOption));
    };
    QVERIFY(printsInOrder("cv-text/papers-under-other.txt",
                          {"publications", "reading old scree", "in progress", "dust in blue"}));
    QVERIFY(printsInOrder("cv-text/subheadings.txt", {"publications", "articles", "ice flows",
                                                      "chapters", "on firn", "working papers"}));
}

void AwkwardCvsTest::theOwnersNameIsFound_data()
{
    QTest::addColumn<QByteArray>("header");
    QTest::addColumn<QString>("name");
    const auto row = [](const char *header, const QString &name = "Ila Voss") {
        QTest::newRow(header) << QByteArray(header) << name;
    };
    for (const char *header :
         {"Ila Voss Curriculum Vitae", "Ila Voss: Curriculum Vitae", "Ila Voss’s CV",
          "Curriculum Vitæ\nIla Voss", "Ila\nVoss", "Ila Voss ila@example.org",
          "Ila Voss March 2020", "Ila Voss, Associate Professor", "Ila Voss / Glaciologist",
          "Ila Voss*", "Ila Voss 冰川", "Contact\nIla Voss\nila@example.org",
          "Ila Voss (冰川), Ph.D.", "Ila Voss M.S.", "12 Firn Road\tIla Voss\t+47 555 123 456"})
        row(header);
    row("I L A  V O S S", "Ila Voss");
    row("Ila (Illy) Voss", "Ila (Illy) Voss");
    row("Ila M. Dean, Ph.D.", "Ila M. Dean");
    row("Research Fellow\nArden University", {});
}

void AwkwardCvsTest::theOwnersNameIsFound()
{
    QFETCH(QByteArray, header);
    QFETCH(QString, name);
    const Profile profile = read(header + "\n\nEducation\nPhD, 2015\n\nAwards\nFirn Medal, 2020\n");
    QCOMPARE(profile.person->fields.text(key::name), name);
}

void AwkwardCvsTest::aGrantsPiIsAPersonOrTheOwnersRole()
{
    const QByteArray head = "Ila Voss\n\nEducation\nPhD, 2015\n\nGrants\n";
    const Fields own =
        read(head + "2019 - 2020. PI: Polar Research Council. “Floods from the bed up.” $12,000.\n")
            .entries.last()
            ->fields;
    QCOMPARE(own.text(key::funder), "Polar Research Council");
    const Fields shared = read(head
                               + "Floods from the bed up\t2019–2020\nPolar Research Council, No. "
                                 "PRC-24\nOwn share: $12,000 · PI: Teo Marn\n")
                              .entries.last()
                              ->fields;
    QCOMPARE(shared.text(key::leaders), "Teo Marn");
    QCOMPARE(shared.text(key::number), "PRC-24");
}

CURSUS_TEST(AwkwardCvsTest)
#include "awkward_cvs_test.moc"
