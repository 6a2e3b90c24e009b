#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <KZip>
#include <QBuffer>
#include <QStringEncoder>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class BadInputTest : public QObject
{
    Q_OBJECT

private slots:
    void refusalNamesPlaceAndCause_data();
    void refusalNamesPlaceAndCause();
    void aFileCutAnywhereIsReportedAsTruncated();
    void tooLargeAFileIsNotRead();
    void aRepeatedKeyIsAWarning();
    void aFileReadsAlikeHoweverItWasSaved();
};

namespace {

QByteArray zipped(const std::function<void(KZip &)> &fill)
{
    QBuffer buffer;
    KZip zip(&buffer);
    zip.open(QIODevice::WriteOnly);
    fill(zip);
    zip.close();
    return buffer.data();
}

} // namespace

void BadInputTest::refusalNamesPlaceAndCause_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    const auto row = [](const char *name, const QByteArray &bytes, const QString &message) {
        QTest::newRow(name) << bytes << message;
    };
    const QByteArray profile = R"({"format": "cursus", "version": 1})";
    row("empty", {}, "the file is empty");
    row("blank", "\xef\xbb\xbf \n", "the file is empty");
    row("binary", QByteArray("ab\1\2\0\3", 6), "binary data at byte 3");
    row("stray byte",
        "Zoë\r\nMüller\r\nStra\xdf"
        "e",
        "3: this line cannot be read as UTF-8");
    row("cut short", "Zoë\nM\xc3", "2: this line cannot be read as UTF-8");
    row("other encoding", "M\xfcller", "--encoding windows-1252");
    row("pdf", "%PDF-1.7", "the PDF is damaged");
    row("prose", "My CV", "not recognized as a CV");
    row("other json", R"({"name": "left-pad"})", "not a profile");
    row("other builder", R"({"basics": {}, "sections": {}})", "not a profile");
    row("missing comma", "{\n \"a\": 1\n \"b\": 2}", "3:2: this is not valid JSON: a comma");
    row("deep", "{\"basics\":\n" + QByteArray(100'000, '['),
        "2:128: the nesting is too deep: the limit is 128");
    row("long field", R"({"basics": {"summary": ")" + QByteArray(1'100'000, 'a') + "\"}}",
        "1:25: a text is too long: the limit is 1 MiB");
    row("newer", R"({"format": "cursus", "version": 3})",
        "$.version: the file is in format version 3");
    row("entries", R"({"format": "cursus", "entries": {}})", "$.entries: this must be a list");
    row("entry", R"({"format": "cursus", "entries": [{}, 4]})",
        "$.entries[1]: this must be an object");
    row("many entries",
        R"({"format": "cursus", "entries": [)" + QByteArray("{},").repeated(100'000) + "{}]}",
        "the limit is 100,000");
    row("many authors",
        R"({"format": "cursus", "entries": [{"kind": "publication", "authors": [)"
            + QByteArray("\"A\",").repeated(20'000) + "\"B\"]}]}",
        "the limit is 20,000");
    row("other archive", zipped([](KZip &zip) { zip.writeFile("notes.txt", "x"); }),
        "not a Cursus bundle");
    row("broken workbook", zipOf({{"xl/workbook.xml", "x"}}), "the archive is damaged");
    row("binary workbook", zipOf({{"xl/workbook.bin", "x"}}), "Save it as .xlsx");
    row("broken Word", zipOf({{"word/document.xml", "x"}}),
        "word/document.xml: this is not valid XML");
    row("LaTeX", "\\documentclass{moderncv}\n\\begin{document}", "has no text");
    row("broken YAML", "cv:\n  name: [Ila\n  x: 1\n", "this is not valid YAML");
    row("YAML cycle", "cv: &a\n  name: *a\n", "the limit is 128");
    row("deep YAML", "cv:\n  name: " + QByteArray(100'000, '['), "the limit is 128");
    QByteArray aliases = "a0: &a0 [x, x]\n";
    QByteArray entities = R"(<!DOCTYPE r [<!ENTITY e0 "xx">)";
    for (int i = 1; i < 40; ++i) {
        aliases += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
        entities += QString(R"(<!ENTITY e%1 "&e%2;&e%2;">)").arg(i).arg(i - 1).toUtf8();
    }
    const QByteArray record = R"(<record xmlns="http://www.orcid.org/ns/record">)";
    row("YAML aliases", aliases + "cv:\n  name: *a39\n", "the aliases expand to too much");
    row("XML entities", entities + "]>" + record + "&e39;</record>", "limit");
    row("deep XML", record + QByteArray("<a>").repeated(200), "the limit is 128");
    row("deep HTML", QByteArray("<div>").repeated(200), "the limit is 128");
    row("header alone", "Title,Funder,Amount\n", "no rows");
    row("cut archive", zipped([&](KZip &zip) { zip.writeFile("profile.json", profile); }).left(50),
        "damaged or truncated");
    row("archive with dots", zipped([&](KZip &zip) {
                                 zip.writeFile("aa/x", "x");
                                 zip.writeFile("profile.json", profile);
                             }).replace("aa/x", "../x"),
        "leads out of it");
    row("archive with link", zipped([&](KZip &zip) {
            zip.writeSymLink("x", "y", {}, {}, 0120755);
            zip.writeFile("profile.json", profile);
        }),
        "holds a link");
    row("archive with changed byte", zipped([&](KZip &zip) {
                                         zip.setCompression(KZip::NoCompression);
                                         zip.writeFile("profile.json", profile);
                                     }).replace("version", "versiom"),
        "damaged");
    row("archive too large",
        zipped([&](KZip &zip) { zip.writeFile("profile.json", QByteArray(257LL << 20, ' ')); }),
        "the limit is 256 MiB");
    row("archive too crowded", zipped([&](KZip &zip) {
            for (int i = 0; i <= 10'000; ++i)
                zip.writeFile(QString::number(i), "x");
        }),
        "too many files");
}

void BadInputTest::refusalNamesPlaceAndCause()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const auto result = readProfile(bytes);
    QVERIFY(!result);
    QVERIFY2(result.error().toString().contains(message), qPrintable(result.error().toString()));
}

void BadInputTest::aFileCutAnywhereIsReportedAsTruncated()
{
    const QByteArray whole = readFile(fixture("old.resume.json"))->trimmed();
    for (qsizetype length = 1; length < whole.size(); ++length)
        QVERIFY2(readProfile(whole.first(length)).error().cause.contains("truncated"),
                 whole.first(length).constData());
}

void BadInputTest::tooLargeAFileIsNotRead()
{
    const Scratch scratch;
    QVERIFY(QFile::resize(scratch.write("big.json", "{"), (64LL << 20) + 1));
    QCOMPARE(readFiles({scratch.path("big.json")}).errors.first().toString(),
             scratch.path("big.json") + ": the file is too large: the limit is 64 MiB");
}

void BadInputTest::aRepeatedKeyIsAWarning()
{
    const auto result = readProfile("{\"basics\": {\"name\": \"A\",\n\"name\": \"B\"}}");
    QCOMPARE(result->warnings.size(), 1);
    QCOMPARE(result->warnings.first().place, "2");
}

void BadInputTest::aFileReadsAlikeHoweverItWasSaved()
{
    const QString text = "{\"basics\": {\n\"name\": \"Zoë Müller\",\n\"label\": \"“Ice” – €5\"}}";
    QList<QByteArray> savings{"\xef\xbb\xbf" + text.toUtf8(), text.toUtf8().replace("Zo", "Z\1o")};
    for (const auto encoding :
         {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE})
        savings.append(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
    for (const QByteArray &bytes : std::as_const(savings))
        QCOMPARE(read(bytes), read(text.toUtf8()));
}

CURSUS_TEST(BadInputTest)
#include "bad_input_test.moc"
