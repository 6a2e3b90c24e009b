#include "merge/entry_matching.h"
#include "record/kind_change.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class IdentityTest : public QObject
{
    Q_OBJECT

private slots:
    void recordsMergeOnlyOnEvidence_data();
    void recordsMergeOnlyOnEvidence();
    void aRowOnTopTakesNoOthersIdentity();
    void aDeletedRowKeepsNoOtherOut();
    void theFullerValuesWin();
    void aNewerSheetUpdatesWhatItSupplied();
    void aCorrectedPlaceNeedsTheRestOfTheList();
    void aChangeOfKindOutlastsANewerSheet();
    void namesakeFilesGivenTogetherBothCount();
    void anotherSourceOnlyAdds();
    void aValueThatDiffersIsKeptAndNamed();
    void aRecordThatFitsTwoJoinsNeither();
    void filesThatNumberTheirEntriesDoNotCollide();
};

namespace {

using Status = ImportItem::Status;

QByteArray grant(const QByteArray &row)
{
    return "Title,Funder,Number,Amount,Start\n" + row + '\n';
}

QByteArray talks(const QByteArray &rows)
{
    return "Title,Event,Place,Date\n" + rows + '\n';
}

/// A BibTeX record whose key follows from its fields, so that two different ones never share a key.
QByteArray work(const QByteArray &fields, const QByteArray &type = "article")
{
    return '@' + type + "{k" + QByteArray::number(qHash(fields)) + ", " + fields
           + ", title = {Ice flow}, author = {Voss, Ila}, year = 2020}\n";
}

} // namespace

void IdentityTest::recordsMergeOnlyOnEvidence_data()
{
    enum Outcome { One, Doubt, Two };
    QTest::addColumn<QByteArray>("first");
    QTest::addColumn<QByteArray>("second");
    QTest::addColumn<int>("entries");
    QTest::addColumn<int>("doubts");
    const auto row = [](const char *name, const QByteArray &first, const QByteArray &second,
                        Outcome outcome) {
        QTest::newRow(name) << first << second << (outcome == One ? 1 : 2)
                            << (outcome == Doubt ? 1 : 0);
    };
    row("number and amount", safetyBytes("grants-1.csv"), safetyBytes("grants-2.csv"), Two);
    row("number", grant("Travel,DAAD,A-1,,2020"), grant("Travel,DAAD,A-2,,2020"), Two);
    row("amount", grant("Travel,DAAD,,EUR 100,2020"), grant("Travel,DAAD,,EUR 500,2020"), Doubt);
    row("amount under one number", grant("Travel,DAAD,A-1,EUR 100,2020"),
        grant("Travel,DAAD,A-1,EUR 500,2020"), Doubt);
    row("currency", grant("Travel,DAAD,,EUR 100,2020"), grant("Travel,DAAD,,USD 100,2020"), Doubt);
    row("funder", grant("Travel,DAAD,,,2020"), grant("Travel,DFG,,,2020"), Two);
    row("funder's initials", grant("Floods,NSF,1234567,,2020"),
        grant("Floods,National Science Foundation,EAR-1234567,\"$1,000.00\",2020-09"), One);
    row("funder's compound", grant("Firn,DFG,,,2020"),
        grant("Firn,Deutsche Forschungsgemeinschaft,,,2020"), One);
    row("funder in another language", grant("Firn,DFG,,EUR 5,2020"),
        grant("Firn,German Research Foundation,,EUR 5,2020"), Doubt);
    row("host inside another", talks("Ice,York University,,2020"),
        talks("Ice,New York University,,2020"), Doubt);
    row("host with a word more", talks("Ice,University of California,,2020"),
        talks("Ice,University of Southern California,,2020"), Two);
    row("host's department", talks("Ice,Univ. of Oslo,,2020"),
        talks("Ice,\"Institute of Physics, University of Oslo\",,2020"), One);
    row("meeting", talks("Ice,EGU,,2020"), talks("Ice,EGU General Assembly 2020,,2020"), One);
    row("side meeting", talks("Ice,EGU,,2020"), talks("Ice,EGU Career Workshop,,2020"), Doubt);
    QTest::newRow("one row in common") << talks("Firn,A,,2020\nSnow,B,,2020\nIce,C,Oslo,2020")
                                       << talks("Firn,A,,2020\nIce,C,Bern,2020") << 4 << 0;
    row("place", safetyBytes("talks-1.csv"), safetyBytes("talks-2.csv"), Two);
    row("namesake town", talks("Ice,Seminar,\"Cambridge, UK\",2020"),
        talks("Ice,Seminar,\"Cambridge, MA\",2020"), Two);
    row("fuller place", talks("Ice,Seminar,Oslo,2020"),
        talks("Ice,Seminar,\"Oslo, Norway\",2020-05"), One);
    row("month", talks("Ice,Seminar,,2020-05"), talks("Ice,Seminar,,2020-06"), Two);
    row("year", talks("Ice,Seminar,,2020"), talks("Ice,Seminar,,2021"), Two);

    const QByteArray doi = ", doi = {10.5555/1}";
    row("chapters", safetyBytes("chapter-a.bib"), safetyBytes("chapter-b.bib"), Two);
    row("like chapters", work("title = {On firn and ice}" + doi, "incollection"),
        work("title = {On snow and ice}" + doi, "incollection"), Doubt);
    row("pages under one DOI", work("pages = {1--9}" + doi), work("pages = {20--29}" + doi), Doubt);
    row("last page", work("pages = {1--9}"), work("pages = {1--12}"), Doubt);
    row("short last page", work("pages = {1043--58}"), work("pages = {1043--1058}"), One);
    row("month under one DOI", work("month = jan" + doi), work("month = jun" + doi), Doubt);
    row("version under one DOI", work("version = {1.10}" + doi, "software"),
        work("version = {11.0}" + doi, "software"), Doubt);
    row("one version", work("version = {v2.0}", "software"), work("version = {2}", "software"),
        One);
    row("address", work("address = {Oslo}"), work("address = {Bern}"), Doubt);
    row("like meetings", work("booktitle = {European Ice Meeting}", "inproceedings"),
        work("booktitle = {American Ice Meeting}", "inproceedings"), Doubt);
    row("like acronyms", work("booktitle = {EGU}", "inproceedings"),
        work("booktitle = {American Geophysical Union}", "inproceedings"), Doubt);
    row("acronym", work("booktitle = {Proc. NeurIPS 2020}", "inproceedings"),
        work("booktitle = {Advances in Neural Information Processing Systems 33}", "inproceedings"),
        One);
    row("sister journal", work("journal = {Nature}"), work("journal = {Nature Geoscience}"), Doubt);
    row("series", work("journal = {Phys. Rev. A}"), work("journal = {Physical Review Applied}"),
        Doubt);
    row("short journal", work("journal = {Proc Natl Acad Sci U S A}"),
        work("journal = {Proceedings of the National Academy of Sciences of the United States of "
             "America}"),
        One);
    row("second author", work("author = {Voss, Ila and Marn, Teo}"),
        work("author = {Voss, Ila and Chen, Jo}"), Doubt);
    row("ISBN", work("isbn = {978-3-16-148410-0}", "book"),
        work("isbn = {978-0-306-40615-7}", "book"), Doubt);
    row("short ISBN", work("isbn = {0-306-40615-2}", "book"),
        work("isbn = {978-0-306-40615-7}", "book"), One);
    row("two issues", work("journal = {Ice}, month = jan, pages = 1"),
        work("journal = {Ice}, month = jun, pages = 201"), Two);
}

void IdentityTest::recordsMergeOnlyOnEvidence()
{
    QFETCH(QByteArray, first);
    QFETCH(QByteArray, second);
    QFETCH(int, entries);
    QFETCH(int, doubts);
    Computer computer;
    computer.import(first, "first");
    computer.import(second, "second");
    const Profile profile = computer.profile();
    QCOMPARE(profile.entries.size(), entries);
    QCOMPARE(findRepeats(profile.entries).size(), doubts);
    computer.import(first, "first");
    computer.import(second, "second");
    QCOMPARE(idsOf(computer.profile().entries), idsOf(profile.entries));
    QCOMPARE(summariesOf(computer.profile()), summariesOf(profile));
    if (first.startsWith('@'))
        QCOMPARE(read(first + second).entries.size(), entries);
}

void IdentityTest::aRowOnTopTakesNoOthersIdentity()
{
    Computer computer;
    computer.import(safetyBytes("talks-1.csv"));
    computer.edit(
        [](Profile &profile) { profile.variants.first().hiddenEntries = idsOf(profile.entries); });
    computer.import(safetyBytes("talks-row-on-top.csv"));
    QVERIFY(computer.text().contains("Rome"));
    QVERIFY(!computer.text().contains("Oslo"));
}

void IdentityTest::aDeletedRowKeepsNoOtherOut()
{
    Computer computer;
    computer.import(safetyBytes("talks-1.csv"));
    computer.import(safetyBytes("chapter-a.bib"));
    for (const EntryId &id : idsOf(computer.profile().entries))
        computer.remove(id.toString());
    computer.import(
        talks("Ice flow,Colloquium,Rome,2020\nIce flow,Colloquium,\"Oslo, Norway\",2020"));
    computer.import(safetyBytes("chapter-a.bib") + safetyBytes("chapter-b.bib"));
    const QString text = computer.text();
    QVERIFY2(text.contains("Rome") && text.contains("Glacier futures"), qPrintable(text));
    QVERIFY2(!text.contains(QRegularExpression("Oslo|Introduction")), qPrintable(text));
}

void IdentityTest::theFullerValuesWin()
{
    const QByteArray cv =
        "Ila Voss\nila@example.org\n\nGRANTS\nFloods from the bed, Polar Research "
        "Council, 2021–2024, EUR 125,000\n\nPUBLICATIONS\nVoss, I., & Chen, J. "
        "(2025). Drainage under ice. J. Polar Meth., 12, 1–9.\n";
    Computer computer;
    computer.import(cv, "cv.txt");
    computer.import("Title,Funder,Number,Amount,Start,End\nFloods from the bed,Polar Research "
                    "Council,PRC-7,EUR 125000,2021-08,2024-07\n");
    computer.import(
        "@article{a, author = {Voss, Ila and Chen, Jamin}, title = {Drainage under ice},"
        "journal = {Journal of Polar Methods}, volume = 12, pages = {1--9}, year = 2025}");
    const QStringList merged = summariesOf(computer.profile());
    QCOMPARE(merged.size(), 2);
    QVERIFY2(merged.first().contains(QRegularExpression("dates=Aug 2021.*number=PRC-7")),
             qPrintable(merged.first()));
    QVERIFY2(merged.last().contains(
                 QRegularExpression("Ila Voss, Jamin Chen.*venue=Journal of Polar Methods")),
             qPrintable(merged.last()));
    computer.import(cv, "cv.txt");
    QCOMPARE(summariesOf(computer.profile()), merged);
}

void IdentityTest::aNewerSheetUpdatesWhatItSupplied()
{
    const QByteArray header = "Title,Funder,Amount,Start,Role,Overhead\n";
    Computer computer;
    computer.import(header + "Floods,Council,EUR 100,2020,PI,10%", "grants.csv");
    const QString id = computer.profile().entries.first()->id.toString();
    computer.setField(id, "role", "Principal investigator");
    computer.import(header + "Floods,Council,EUR 120,2020,Co-PI,20%", "grants.csv");
    computer.import(header + "Floods,Council,EUR 120,2020,Co-PI,25%", "grants 2026.csv");
    QCOMPARE(summariesOf(computer.profile()),
             QStringList{"grant: amount=EUR 120; dates=2020; fields=Overhead 25%; funder=Council; "
                         "role=Principal investigator; title=Floods"});
}

void IdentityTest::aCorrectedPlaceNeedsTheRestOfTheList()
{
    const QByteArray other = "Radar,Seminar,Rome,2019\n";
    Computer computer;
    computer.import(talks(other + "Ice,Seminar,Olso,2020"));
    QCOMPARE(computer.import(talks(other + "Ice,Seminar,Oslo,2020")).plan.count(Status::Changed),
             1);
    QCOMPARE(computer.import(talks("Ice,Seminar,Bern,2020")).plan.count(Status::New), 1);
    QCOMPARE(computer.import(talks(other + "Ice,Seminar,Oslo,2025")).plan.count(Status::New), 1);
    QVERIFY(!computer.text().contains("Olso"));
}

void IdentityTest::aChangeOfKindOutlastsANewerSheet()
{
    const QByteArray sheet = "Title,Funder,Amount,Start,Call\nFloods,Council,EUR 100,2020,";
    Computer computer;
    computer.import(sheet + "Spring");
    computer.edit([](Profile &profile) {
        Entry award = withKind(*profile.entries.first(), kindOf(KindId::Award));
        award.edited = QDateTime::currentDateTimeUtc();
        profile.replace(award);
    });
    computer.import(sheet + "Autumn");
    const QList<EntryPtr> entries = computer.profile().entries;
    QCOMPARE(entries.size(), 1);
    QCOMPARE(entries.first()->kind->key, "award");
    QVERIFY(computer.text().contains("Call: Autumn"));
}

void IdentityTest::namesakeFilesGivenTogetherBothCount()
{
    const Scratch one;
    const Scratch other;
    const Incoming both =
        readFiles({one.write("export.csv", grant("Travel,DAAD,,EUR 500,2020")),
                   other.write("export.csv", grant("Travel,DAAD,,EUR 900,2020"))});
    QCOMPARE(both.profile.value().entries.size(), 2);
}

void IdentityTest::anotherSourceOnlyAdds()
{
    Computer computer;
    const auto bullets = [&] { return computer.profile().entries.first()->fields.text(key::text); };
    computer.import(safetyBytes("source-1.json"));
    computer.import(safetyBytes("source-2.txt"));
    QCOMPARE(bullets(), "Won the teaching prize Led a team of five Taught");
    computer.import(safetyBytes("source-1.json"));
    QCOMPARE(bullets(), "Won the teaching prize Led a team of five Taught");
    computer.import(safetyBytes("source-1.json").replace("five", "six"));
    QCOMPARE(bullets(), "Won the teaching prize Led a team of six Taught");
}

void IdentityTest::aValueThatDiffersIsKeptAndNamed()
{
    Computer computer;
    computer.import(work("journal = {Ice}, publisher = {Firn Press}"), "mine.bib");
    const ImportItem item =
        computer.import(work("journal = {Ice}, publisher = {Snow House}, volume = 3"), "other.bib")
            .plan.entries.first();
    QVERIFY(item.isMerge());
    QCOMPARE(describeMerge(item, "en"),
             "merged two records of “Ice flow · Ice”; added: Volume; Publisher "
             "stays “Firn Press”, where the other record has “Snow House”");
    const Entry entry = *computer.profile().entries.first();
    QCOMPARE(entry.fields.text(key::publisher), "Firn Press");
    QCOMPARE(entry.laterOrigins.first().imported.text(key::publisher), "Snow House");
}

void IdentityTest::aRecordThatFitsTwoJoinsNeither()
{
    Computer computer;
    computer.import(safetyBytes("talks-row-on-top.csv"));
    computer.import(R"({"basics": {}, "talks": [{"title": "Ice flow", "date": "2020"}]})");
    QCOMPARE(computer.profile().entries.size(), 3);
    QCOMPARE(findRepeats(computer.profile().entries).size(), 1);
}

void IdentityTest::filesThatNumberTheirEntriesDoNotCollide()
{
    const auto file = [](const QByteArray &title) {
        return R"({"format": "cursus", "entries": [{"id": "1", "kind": "award", "title": ")" + title
               + "\"}]}";
    };
    Computer computer;
    computer.import(file("Polar Medal"));
    computer.import(file("Teaching Prize"));
    computer.import(file("The Polar Medal"));
    QCOMPARE(summariesOf(computer.profile()),
             (QStringList{"award: title=The Polar Medal", "award: title=Teaching Prize"}));
}

CURSUS_TEST(IdentityTest)
#include "identity_test.moc"
