#include "layout/theme.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

class PdfReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void placesOnThePageGiveTheFields();
    void aDateMayBeCentredBesideItsEntry();
    void runningHeadsAreLeftOut();
    void ownPapersAndDegreesReadBack_data();
    void ownPapersAndDegreesReadBack();
    void aBadPdfIsRefusedWithItsCause_data();
    void aBadPdfIsRefusedWithItsCause();
    void aRoleAfterAFullBulletIsAnotherJob();
    void aStretchedDoiIsWhole();
    void anOpenRangeDoesNotEndInTheNextRow();
    void columnsMayBeOneEmApart();
    void aMiddleColumnWrapsBesideASum();
};

namespace {

QByteArray pdfStream(const QByteArray &content, const QByteArray &keys = {})
{
    return "<< " + keys + " /Length " + QByteArray::number(content.size()) + " >>\nstream\n"
           + content + "\nendstream";
}

/// Its pages can use the fonts /R and /B, and the form /Loop, which draws itself.
QByteArray pdfOfPages(const QByteArrayList &contents)
{
    const QByteArray resources =
        "/Resources << /Font << /R 3 0 R /B 4 0 R >> /XObject << /Loop 5 0 R >> >>";
    const QByteArray font = "<< /Type /Font /Subtype /Type1 /Encoding /WinAnsiEncoding /BaseFont ";
    QByteArrayList objects{"<< /Type /Catalog /Pages 2 0 R >>", "", font + "/Helvetica >>",
                           font + "/Helvetica-Bold >>",
                           pdfStream("/Loop Do", "/Subtype /Form /BBox [0 0 9 9] " + resources)};
    QByteArray kids;
    for (const QByteArray &content : contents) {
        objects.append(pdfStream(content));
        objects.append("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] " + resources
                       + " /Contents " + QByteArray::number(objects.size()) + " 0 R >>");
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<< /Type /Pages /Kids [" + kids + "] /Count "
                 + QByteArray::number(contents.size()) + " >>";

    QByteArray pdf = "%PDF-1.4\n";
    QByteArray offsets = "0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        offsets += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    const QByteArray size = QByteArray::number(objects.size() + 1);
    return pdf + "xref\n0 " + size + "\n" + offsets + "trailer\n<< /Root 1 0 R /Size " + size
           + " >>\nstartxref\n" + QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

QByteArray drawnAt(int x, int y, const QString &text, const QString &font = "/R 10")
{
    return QString("BT %1 Tf %2 %3 Td (%4) Tj ET\n").arg(font).arg(x).arg(y).arg(text).toLatin1();
}

} // namespace

void PdfReadingTest::placesOnThePageGiveTheFields()
{
    // The dates are drawn first, as a table's last column may be.
    const Profile profile = read(pdfOfPages(
        {drawnAt(480, 720, "2019 - 2023") + drawnAt(480, 660, "2018")
         + drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Experience", "/B 13")
         + drawnAt(60, 720, "Lecturer", "/B 10") + drawnAt(60, 708, "Arden University")
         + drawnAt(60, 680, "Education", "/B 13") + drawnAt(60, 660, "PhD in Physics", "/B 10")
         + drawnAt(60, 648, "Tarnby College")}));
    QCOMPARE(profile.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(summariesOf(profile),
             (QStringList{
                 "position: dates=2019 – 2023; organization=Arden University; role=Lecturer",
                 "education: dates=2018; degree=PhD; field=Physics; institution=Tarnby College"}));
}

void PdfReadingTest::aDateMayBeCentredBesideItsEntry()
{
    const QByteArray page =
        drawnAt(72, 750, "Ila Voss", "/B 20") + drawnAt(72, 700, "Experience", "/B 13")
        + drawnAt(150, 680, "Lecturer") + drawnAt(72, 674, "2020")
        + drawnAt(150, 668, "Arden University") + drawnAt(150, 650, "Research Fellow")
        + drawnAt(72, 638, "2016") + drawnAt(150, 638, "Keld Institute")
        + drawnAt(150, 626, "Oslo, Norway");
    QCOMPARE(summariesOf(read(pdfOfPages({page}))),
             (QStringList{"position: dates=2020; organization=Arden University; role=Lecturer",
                          "position: dates=2016; organization=Keld Institute; place=Oslo, Norway; "
                          "role=Research Fellow"}));
}

void PdfReadingTest::runningHeadsAreLeftOut()
{
    const auto foot = [](int page) {
        return drawnAt(60, 40, "Tenure file of I. Voss") + drawnAt(500, 40, QString::number(page));
    };
    const Profile profile =
        read(pdfOfPages({drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Awards", "/B 13")
                             + drawnAt(60, 720, "Firn Medal, Keld Institute, 2020") + foot(1),
                         drawnAt(60, 780, "Pebble Prize, Tarnby College, 2018") + foot(2)}));
    QCOMPARE(summariesOf(profile),
             (QStringList{"award: awarder=Keld Institute; dates=2020; title=Firn Medal",
                          "award: awarder=Tarnby College; dates=2018; title=Pebble Prize"}));
}

void PdfReadingTest::ownPapersAndDegreesReadBack_data()
{
    QTest::addColumn<QString>("theme");
    for (const QString &name : Theme::names())
        QTest::newRow(qPrintable(name)) << name;
}

void PdfReadingTest::ownPapersAndDegreesReadBack()
{
    QFETCH(QString, theme);
    const auto namesIn = [](const Profile &profile) {
        QStringList names;
        for (const EntryPtr &entry : profile.entries) {
            const Fields &fields = entry->fields;
            if (entry->kind->isOneOf({KindId::Publication, KindId::Education, KindId::Award,
                                      KindId::Talk, KindId::Grant}))
                names.append(QStringList{fields.text(entry->kind->identity.first()),
                                         fields.text(key::institution), fields.text(key::event),
                                         fields.text(key::funder)}
                                 .join(u'|')
                                 .toLower()
                                 .remove(QRegularExpression(R"([^\p{L}|])")));
        }
        names.sort();
        return names;
    };
    const Profile sample = sampleProfile();
    const Profile back = read(exported(requestFor(sample, theme), "pdf"));
    QCOMPARE(back.person->fields.text(key::name), "Ila Voss");
    QCOMPARE(namesIn(back), namesIn(sample));
}

void PdfReadingTest::aBadPdfIsRefusedWithItsCause_data()
{
    QTest::addColumn<QByteArray>("pdf");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char *name, const QByteArray &pdf, const QString &cause) {
        QTest::newRow(name) << pdf << cause;
    };
    row("no text", pdfOfPages({"0 0 595 842 re f"}), "probably a scan");
    row("form in itself", pdfOfPages({"/Loop Do"}), "nested too deeply");
    row("many pages", pdfOfPages(QByteArrayList(1001, "")), "the limit is 1000");
    row("cut short", pdfOfPages({drawnAt(60, 780, "Ila Voss")}).left(40), "damaged");
}

void PdfReadingTest::aBadPdfIsRefusedWithItsCause()
{
    QFETCH(QByteArray, pdf);
    QFETCH(QString, cause);
    const auto result = readProfile(pdf);
    QVERIFY(!result);
    QVERIFY2(result.error().cause.contains(cause), qPrintable(result.error().cause));
}

void PdfReadingTest::aRoleAfterAFullBulletIsAnotherJob()
{
    const CvRequest request = requestFor(showcase(), "compact");
    QStringList roles;
    for (const EntryPtr &entry : read(exported(request, "pdf")).entries)
        roles.append(entry->fields.text(key::role));
    QVERIFY2(roles.contains("Assistant Professor"), qPrintable(roles.join(u' ')));
}

void PdfReadingTest::aStretchedDoiIsWhole()
{
    const Profile profile = read(pdfOfPages(
        {drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Publications", "/B 13")
         + drawnAt(60, 720,
                   "Ila Voss and Teo Marn. On firn. Ice Letters 3, 2020. DOI: 10 . 5555 / ice . "
                   "2020 . 17.")}));
    QCOMPARE(profile.entries.first()->fields.text(key::doi), "10.5555/ice.2020.17");
}

void PdfReadingTest::anOpenRangeDoesNotEndInTheNextRow()
{
    const auto row = [](int y, const QString &dates, const QString &body) {
        return drawnAt(60, y, dates) + drawnAt(140, y, "Member") + drawnAt(240, y, body);
    };
    const Profile profile = read(pdfOfPages(
        {drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Service", "/B 13")
         + row(720, "2022-", "Library Committee") + row(708, "2022", "Search Committee")}));
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(profile.entries.last()->fields.text(key::body), "Search Committee");
}

void PdfReadingTest::columnsMayBeOneEmApart()
{
    QByteArray page =
        drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Education", "/B 13");
    int y = 720;
    for (const QString &degree : QStringList{"PhD", "MSc", "BSc"}) {
        page += drawnAt(60, y, degree) + drawnAt(100, y, "Glacial Geology")
                + drawnAt(182, y, "Arden University") + drawnAt(400, y, QString::number(y + 1300));
        y -= 12;
    }
    QCOMPARE(
        summariesOf(read(pdfOfPages({page}))).value(0),
        "education: dates=2020; degree=PhD; field=Glacial Geology; institution=Arden University");
}

void PdfReadingTest::aMiddleColumnWrapsBesideASum()
{
    QByteArray page = drawnAt(60, 780, "Ila Voss", "/B 20") + drawnAt(60, 740, "Grants", "/B 13");
    for (const int y : {720, 696}) {
        page += drawnAt(60, y, QString::number(y + 1300))
                + drawnAt(140, y,
                          "\"Peak floods of the northern glaciers in summer\". Funded by the Water")
                + drawnAt(490, y, "$78,000") + drawnAt(140, y - 12, "Supply Planning Council");
    }
    const Profile profile = read(pdfOfPages({page}));
    QCOMPARE(profile.entries.size(), 2);
    QCOMPARE(profile.entries.first()->fields.text(key::funder), "Water Supply Planning Council");
}

CURSUS_TEST(PdfReadingTest)
#include "pdf_reading_test.moc"
