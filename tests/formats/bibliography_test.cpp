#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QStringEncoder>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class BibliographyTest : public QObject
{
    Q_OBJECT

private slots:
    void risIsReadHoweverItWasSaved_data();
    void risIsReadHoweverItWasSaved();
    void medlineNamesEachAuthorOnce();
    void cslJsonIsReadLeniently();
    void crossrefRecordsBecomeItems();
    void cslJsonExportReadsBackEqual();
    void cslJsonCarriesOurOwnFields();
    void exportsHoldNothingHiddenOrPrivate();
    void otherFormatsAreNamed();
    void identifiersAreFoundInAnyList();
};

namespace {

QString summaryOf(const Entry &entry)
{
    QStringList parts;
    for (const QString &key :
         QStringList{"type", "authors", "title", "venue", "volume", "pages", "doi", "pmid"})
        parts.append(entry.fields.text(key));
    const DateRange date = entry.dates().value(0);
    return (parts << (date.start ? date.start->toIso() : date.literal)).join(u'|');
}

const QString twoRisRecords = R"x(Provider: a library

TY  - JOUR
A1  - Voß, Ila K
AU  - Marn, T.
AU  - Northfield Survey,
T1  - Tides — “under” ice
JO  - Ice Letters
IS  -
VL  - 5
SP  - 11
EP  - 19
DA  - SEP 22
PY  - 2010
DO  - http://dx.doi.org/10.5555/tides
KW  - ice
tides
ER  -
TY  - CHAP
TI  - Firn
A2  - Rao, Ravi
T2  - Snow
PY  - 2016/12//
C7  - e12
ER  - 
)x";

} // namespace

void BibliographyTest::risIsReadHoweverItWasSaved_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("UTF-8") << twoRisRecords.toUtf8();
    QTest::newRow("mark, CRLF") << QByteArray(
        "\xef\xbb\xbf" + QString(twoRisRecords).replace("\n", "\r\n").toUtf8());
    QTest::newRow("word processor")
        << QString(twoRisRecords).replace("AU  - ", "AU\u00a0 – ").toUtf8();
    QTest::newRow("CR") << QString(twoRisRecords).replace(u'\n', u'\r').toUtf8();
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(twoRisRecords));
}

void BibliographyTest::risIsReadHoweverItWasSaved()
{
    QFETCH(QByteArray, bytes);
    const auto result = readProfile(bytes);
    QVERIFY(result && result->warnings.isEmpty());
    const QList<EntryPtr> &entries = result->value.entries;
    QCOMPARE(entries.size(), 2);
    QCOMPARE(summaryOf(*entries[0]), "article|Ila K Voß, T. Marn, Northfield Survey|Tides — "
                                     "“under” ice|Ice Letters|5|11–19|10.5555/tides||2010-09-22");
    QCOMPARE(entries[0]->origin.kept["KW"][0].toString(), "ice\ntides");
    QCOMPARE(summaryOf(*entries[1]), "chapter||Firn|Snow||e12|||2016-12");
    QCOMPARE(entries[1]->fields.text(key::editors), "Ravi Rao");
}

void BibliographyTest::medlineNamesEachAuthorOnce()
{
    const Profile profile = read(R"x(
PMC - PMC1
PMID- 11
DP  - 2018 Nov-Dec
TI  - Cold hands in the
      field.
PG  - 283-98
VI  - 5
LID - S01 [pii]
LID - 10.5555/cold [doi]
FAU - Voss, Ila K
AU  - Voss IK
CN  - Firn Study Group
AU  - van der Pell T Jr
JT  - Cold medicine

PMC - PMC2
PMID- 12
DP  - 2019 Spring
TI  - Is it cold?
)x");
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(summaryOf(*profile.entries[0]),
             "article|Ila K Voss, Firn Study Group, T van der Pell Jr|Cold hands in the field|Cold "
             "medicine|5|283–298|10.5555/cold|11|2018-11");
    QCOMPARE(summaryOf(*profile.entries[1]), "article||Is it cold?|||||12|2019-spring");
    QCOMPARE(cslVariableOf(profile.entries[1]->fields, "PMCID"), "PMC2");
}

void BibliographyTest::cslJsonIsReadLeniently()
{
    const auto result = readProfile(R"x([
        {"type": "article-journal", "title": "<i>E. coli</i> &amp; x < y", "volume": 3, "shelf": "B",
         "author": [{"family": "van der Pell*", "given": "Uma"}], "issued": {"date-parts": [["2011", 5]]}},
        {"type": "book", "title": "Undated", "issued": {"date-parts": [[null]]}, "accessed": null, "note": "PMID: 7"},
        {"type": "book", "title": "Seasonal", "issued": {"date-parts": [[2017]], "season": 4}}, 5])x");
    QCOMPARE(result->warnings.size(), 1);
    QCOMPARE(result->warnings.first().place, "$[3]");
    const QList<EntryPtr> &entries = result->value.entries;
    QCOMPARE(summaryOf(*entries[0]), "article|Uma van der Pell|E. coli & x < y||3||||2011-05");
    QVERIFY(entries[0]->fields[key::title].spans().first().italic);
    QVERIFY(entries[0]->fields[key::authors].first().equalContribution);
    QCOMPARE(entries[0]->origin.kept["shelf"], "B");
    QCOMPARE(summaryOf(*entries[1]), "book||Undated|||||7|");
    QCOMPARE(summaryOf(*entries[2]), "book||Seasonal||||||2017-winter");
}

void BibliographyTest::crossrefRecordsBecomeItems()
{
    const Profile profile =
        read(R"x({"status": "ok", "message": {"type": "proceedings-article", "DOI": "10.5555/p",
        "title": ["Tides"], "subtitle": ["A view"], "container-title": [], "event": {"name": "Ice Meeting"},
        "author": [{"name": "Firn Team"}], "issued": {"date-parts": [[null]]}, "article-number": "7"}})x");
    QCOMPARE(summaryOf(*profile.entries.first()),
             "conference|Firn Team|Tides: A view|Ice Meeting||7|10.5555/p||");
}

void BibliographyTest::cslJsonExportReadsBackEqual()
{
    const Profile first = read(readFile(fixture("references.json")).value());
    const Profile second = read(exported(requestFor(first), "csl-json"));
    QCOMPARE(second.entries.size(), first.entries.size());
    for (const EntryPtr &entry : first.entries)
        QVERIFY2(second.entry(entry->id)->fields == entry->fields, qPrintable(entry->caption()));
}

void BibliographyTest::cslJsonCarriesOurOwnFields()
{
    const Profile profile = profileWith(
        R"({"kind": "publication", "title": "Firn", "type": "workshop", "venue": "Ice", "status": "submitted",
                                            "distinction": "Best Paper", "note": "Invited"})");
    QCOMPARE(textOf(read(exported(requestFor(profile), "csl-json"))).section("[1]", 1),
             textOf(profile).section("[1]", 1));
}

void BibliographyTest::exportsHoldNothingHiddenOrPrivate()
{
    Profile profile = profileWith(
        R"x({"kind": "publication", "title": "Shown", "notes": ["SECRET"], "tags": ["SECRET"]},
                                      {"kind": "publication", "id": "h", "title": "SECRET"})x");
    profile.variants.first().hiddenEntries = {EntryId("h")};
    for (const QString &format : QStringList{"bibtex", "csl-json"}) {
        const QByteArray bytes = exported(requestFor(profile), format);
        QVERIFY(bytes.contains("Shown") && !bytes.contains("SECRET"));
    }
}

void BibliographyTest::otherFormatsAreNamed()
{
    const auto causeOf = [](const QByteArray &text) {
        return readProfile(text).error_or(Problem()).cause;
    };
    QVERIFY(causeOf("FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nER")
                .contains("Web of Science"));
    QVERIFY(causeOf("%0 Journal Article\n%A Voss, Ila").contains("EndNote"));
    QVERIFY(causeOf("<?xml version='1.0'?><PubmedArticleSet>").contains("PubMed’s XML"));
}

void BibliographyTest::identifiersAreFoundInAnyList()
{
    const IdentifierList list = parseIdentifiers(R"x(1. https://doi.org/10.5555/a%3Cb%3E.
        doi: 10.5555/(SICI)1;2-X, 10.5555/A<B>
        arXiv:2401.01234v3; https://arxiv.org/pdf/hep-th/9901001.pdf 10.48550/arXiv.2402.00001
        PMID: 123, 456
        Voss 2020, Ice Letters 12 (doi:10.5555/c).
        Marn 2021, no identifier)x");
    QStringList found;
    for (const Identifier &identifier : list.identifiers)
        found.append(identifier.toString());
    QCOMPARE(found, (QStringList{"doi:10.5555/a<b>", "doi:10.5555/(SICI)1;2-X", "arXiv:2401.01234",
                                 "arXiv:hep-th/9901001", "arXiv:2402.00001", "PMID:123", "PMID:456",
                                 "doi:10.5555/c"}));
    QCOMPARE(list.otherLines, QStringList{"Marn 2021, no identifier"});
}

CURSUS_TEST(BibliographyTest)
#include "bibliography_test.moc"
