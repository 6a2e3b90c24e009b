#include "formats/zip_reader.h"
#include "support/coa_workbook.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/output_formats.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class MetricsTest : public QObject
{
    Q_OBJECT

private slots:
    void theyAreInNoExportUnlessTheCvAsks();
    void theyPrintInTheEntrysLineInTheCvsLanguage();
    void anIndexNamesItselfAsTheSource();
};

namespace {

Profile profileWithMetrics()
{
    Profile profile = profileWith(R"({"kind": "publication", "title": "Ice", "dates": "2020",
        "citations": "98765 (Google Scholar, 2026-02-11) ", "acceptanceRate": "23%"})");
    Entry person = *profile.person;
    person.fields.set(key::hIndex, QString("87654 (Scopus)"));
    profile.replace(person);
    return profile;
}

} // namespace

void MetricsTest::theyAreInNoExportUnlessTheCvAsks()
{
    for (const OutputFormat &format : outputFormats()) {
        QByteArray file = exported(requestFor(profileWithMetrics()), format.name);
        if (ZipReader::isZip(file))
            file += partsOfZip(file).values().join();
        QVERIFY2(format.holdsWholeProfile() || !file.contains("8765"), qPrintable(format.name));
    }
}

void MetricsTest::theyPrintInTheEntrysLineInTheCvsLanguage()
{
    Profile profile = profileWithMetrics();
    profile.variants.first().showMetrics = true;
    QVERIFY2(textOf(profile).contains(
                 "Ice. 2020. Citations: 98765 (Google Scholar, Feb 2026); Acceptance rate: 23%"),
             qPrintable(textOf(profile)));
    QVERIFY(textOf(profile).contains("h-index: 87654 (Scopus)"));
    profile.variants.first().language = "de";
    QVERIFY(textOf(profile).contains("Annahmequote: 23%"));
}

void MetricsTest::anIndexNamesItselfAsTheSource()
{
    const Profile profile =
        read("Authors,Title,Year,Source title,Cited by\nVoss I.,Ice,2020,Ice Letters,14\n");
    QCOMPARE(profile.entries.first()->fields.text(key::citations), "14 (Scopus)");
}

CURSUS_TEST(MetricsTest)
#include "metrics_test.moc"
