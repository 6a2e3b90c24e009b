#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/importing.h"
#include "workflows/output_formats.h"

#include <QJsonDocument>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class JsonResumeTest : public QObject
{
    Q_OBJECT

private slots:
    void currentDialectFindsItsFields();
    void oldDialectLosesNoEmployer();
    void ownExportSaysTheSameWithoutWarnings();
    void exportNamesWhatTheFormatCannotHold();
    void oddShapesLoseNoWord();
    void onlyAPictureBesideTheFileIsEmbedded();
};

void JsonResumeTest::currentDialectFindsItsFields()
{
    const Incoming incoming = readFiles({fixture("current.resume.json")});
    QCOMPARE(incoming.warnings, Warnings());
    const Profile &profile = *incoming.profile;
    QCOMPARE(profile.name, "Zoë Ørnłund");
    QCOMPARE(profile.person->fields.text(key::prefix), "Dr.");
    QCOMPARE(profile.person->fields[key::contacts][1].value, "+1 555 0100 ext. 12");
    QCOMPARE(profile.person->fields[key::summary].size(), 2);
    QCOMPARE(profile.entries.size(), 12);
    QCOMPARE(profile.entries[0]->fields.text(key::dates), "May 2025 – present");
    QCOMPARE(profile.entries[0]->fields[key::text].size(), 2);
    QCOMPARE(profile.entries[1]->fields.text(key::dates), "1 Jun 2023 – 31 Aug 2023");
    QCOMPARE(profile.entries[2]->fields.text(key::dates), "2020");
}

void JsonResumeTest::oldDialectLosesNoEmployer()
{
    const Incoming incoming = readFiles({fixture("old.resume.json")});
    QVERIFY(std::ranges::all_of(incoming.warnings, &Problem::isNotice));
    const QString text = textOf(*incoming.profile);
    for (const QString &expected :
         QStringList{"Engineer | Feb 2016 – present\nArden Systems", "https://example.org/arden",
                     "https://example.org/kofi", "Grade: 3.7", "Travel grant | 2014–2015",
                     "Talks\n=====\n\nOn latency | Oct 2019\nFast Kernels", "Side gigs\n"}) {
        QVERIFY2(text.contains(expected), qPrintable(expected + " is not in " + text));
    }
}

void JsonResumeTest::ownExportSaysTheSameWithoutWarnings()
{
    const Profile profile = *readFiles({fixture("current.resume.json")}).profile;
    const auto written = outputFormatNamed("jsonresume")->write(requestFor(profile));
    QCOMPARE(written->warnings, Warnings());
    QCOMPARE(textOf(read(written->bytes)), textOf(profile));

    const QJsonDocument json = QJsonDocument::fromJson(written->bytes);
    QCOMPARE(json["basics"]["location"]["city"], "Skarvik");
    QCOMPARE(json["basics"]["image"], "https://example.org/zoe.jpg");
    QCOMPARE(json["certificates"][0]["icon"], "fa-atom");
    QCOMPARE(json["projects"][0]["type"], "application");
    QCOMPARE(json["meta"]["version"], "v1.0.0");
    QVERIFY(json["work"][0]["endDate"].isUndefined());
}

void JsonResumeTest::exportNamesWhatTheFormatCannotHold()
{
    const Profile sample = sampleProfile();
    const auto written = outputFormatNamed("jsonresume")->write(requestFor(sample));
    QString said;
    for (const Problem &warning : written->warnings)
        said += warning.toString();
    for (const QString &word : QStringList{"grants", "teaching", "Authors", "DOI", "italics"})
        QVERIFY2(said.contains(word), qPrintable(said));

    // What went under extra keys is there for Cursus to read again.
    QStringList lines = textOf(sample).toLower().split(u'\n');
    QStringList linesBack = textOf(read(written->bytes)).toLower().split(u'\n');
    for (const QString &line : std::as_const(lines))
        QVERIFY2(linesBack.contains(line) || line.startsWith(u'=') || line == "research interests",
                 qPrintable(line));
}

void JsonResumeTest::oddShapesLoseNoWord()
{
    const auto result =
        readProfile(R"({"Basics": {"name": "A B", "location": "Town", "pronouns": "they"},
    "work": {"name": "Single", "highlights": "One", "location": {"city": "Nested"}, "start_date": "sometime"},
    "skills": ["Bare", {"name": "Set", "keywords": "x1, x2"}], "education": [{"score": 3.5, "thesis": "Deep"}]})");
    const QString text = textOf(result->value);
    for (const QString &word : QStringList{"Town", "Single", "- One", "Nested", "sometime", "Bare",
                                           "x1, x2", "3.5", "Thesis: Deep"})
        QVERIFY2(text.contains(word), qPrintable(word));
    QCOMPARE(result->warnings.size(), 2);
    QCOMPARE(result->warnings.first().place, "$.work[0]");

    // JSON Resume's themes pass over a key of the author's own.
    QVERIFY(!text.contains("they") && nativeJson(result->value).contains("they"));
    QVERIFY(result->warnings.last().isNotice()
            && result->warnings.last().cause.endsWith("pronouns"));
}

void JsonResumeTest::onlyAPictureBesideTheFileIsEmbedded()
{
    const Scratch scratch;
    QVERIFY(QDir().mkpath(scratch.path("cv")));
    scratch.write("cv/me.png", "\x89PNG beside");
    scratch.write("cv/notes.png", "not a picture");
    const QString outside = scratch.write("other.png", "\x89PNG outside");
    const auto assetsFor = [&](const QString &image) {
        return readFiles({scratch.write("cv/r.json",
                                        R"({"basics": {"image": ")" + image.toUtf8() + "\"}}")})
            .profile->assets.size();
    };
    QCOMPARE(assetsFor("me.png"), 1);
    QCOMPARE(assetsFor("notes.png"), 0);
    QCOMPARE(assetsFor("../other.png"), 0);
    QCOMPARE(assetsFor(outside), 0);
}

CURSUS_TEST(JsonResumeTest)
#include "json_resume_test.moc"
