#include "native/json_printer.h"
#include "native/native_json.h"
#include "record/kind_change.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class NativeJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void shortAndLongFormsRead();
    void anyProfileComesBackEqual();
    void unknownKeysSurviveAtEveryDepth();
    void idsFollowFromContentAndNeverRepeat();
    void sampleUsesEveryKindAndReadsClean();
    void changingKindAndBackKeepsEveryField();
    void shippedSchemaIsCurrent();
    void changingKindPrintsNothingPrivate();
};

void NativeJsonTest::shortAndLongFormsRead()
{
    const auto result = readProfile(R"({"format": "cursus", "version": 1,
    "person": {"name": {"given": "Ila", "family": "Voss"}},
    "entries": [
      {"kind": "position", "role": "Research intern", "dates": [{"start": "2025-05", "end": "present"}],
       "text": ["A paragraph.", {"bullet": "Unified three *CCLs in C++."}],
       "translations": {"de": {"role": "Praktikantin"}}},
      {"kind": "education", "dates": [{"start": "2026-fall", "end": "2030-08", "expected": true}]},
      {"kind": "grant", "title": {"spans": ["Genes of ", {"text": "E. coli", "italic": true}]},
       "amount": {"value": "125000.00", "currency": "EUR"}, "dates": [{"literal": "to be agreed"}]}]})");
    QVERIFY(result);
    QCOMPARE(result->warnings, Warnings());
    const QList<EntryPtr> &entries = result->value.entries;
    QVERIFY(entries[0]->dates().first().ongoing);
    QCOMPARE(entries[0]->fields[key::text].last().level, Block::Level::Bullet);
    QCOMPARE(entries[0]->translations.value("de").text(key::role), "Praktikantin");
    QCOMPARE(entries[1]->fields.text(key::dates), "Fall 2026 – Aug 2030 (expected)");
    QVERIFY(entries[2]->fields[key::title].spans().last().italic);
    QCOMPARE(entries[2]->fields[key::amount], (Money{"125000.00", "EUR"}));
    QCOMPARE(entries[2]->dates(), Dates{{.literal = "to be agreed"}});
}

void NativeJsonTest::anyProfileComesBackEqual()
{
    for (quint32 seed = 0; seed < 40; ++seed) {
        QRandomGenerator random(seed);
        Profile profile = randomProfile(random, 25);
        profile.assets.insert("../odd name", {"image/png", QByteArray("\x89PNG\0\1", 6)});
        for (const QString &format : QStringList{"json", "cursus"}) {
            const QByteArray bytes = exported(requestFor(profile), format);
            const auto back = readProfile(bytes);
            QVERIFY(back);
            QCOMPARE(back->warnings, Warnings());
            QCOMPARE(back->value, profile);
            QCOMPARE(exported(requestFor(back->value), format), bytes);
        }
    }
}

void NativeJsonTest::unknownKeysSurviveAtEveryDepth()
{
    const auto result = readProfile(R"({"format": "cursus", "version": 1, "x-tool": {"a": [1, 2.5]},
    "person": {"name": {"family": "Voss", "x-sound": "foss"}},
    "entries": [{"kind": "award", "title": "Prize", "jury": 3, "awarder": ["odd"],
                 "dates": [{"start": "2020", "x-circa": true}]},
                {"kind": "exhibition", "title": "Ice"}],
    "variants": [{"name": "Full", "x-v": 1, "sections": [{"rule": {"kinds": ["award"], "x-r": 2}}]}]})");
    QVERIFY(result);
    QStringList places;
    for (const Problem &warning : result->warnings)
        places.append(warning.place);
    QCOMPARE(places, (QStringList{"$.entries[0].awarder", "$.entries[0].jury", "$.entries[1]"}));

    const QJsonDocument json = QJsonDocument::fromJson(nativeJson(result->value));
    QCOMPARE(json["x-tool"]["a"], QJsonValue(QJsonArray{1, 2.5}));
    QCOMPARE(json["person"]["name"]["x-sound"], "foss");
    QCOMPARE(json["entries"][0]["jury"], 3);
    QCOMPARE(json["entries"][0]["awarder"][0], "odd");
    QCOMPARE(json["entries"][0]["dates"][0]["x-circa"], true);
    QCOMPARE(json["entries"][1]["kind"], "exhibition");
    QCOMPARE(json["variants"][0]["x-v"], 1);
    QCOMPARE(json["variants"][0]["sections"][0]["rule"]["x-r"], 2);
    QVERIFY(textOf(result->value).contains("Prize | 2020"));
}

void NativeJsonTest::idsFollowFromContentAndNeverRepeat()
{
    const QByteArray twins =
        R"({"kind": "award", "title": "Prize"}, {"kind": "award", "title": "Prize"},
    {"kind": "talk", "id": "a"}, {"kind": "talk", "id": "a"})";
    const Profile profile = profileWith(twins);
    QCOMPARE(entriesById(profile.entries).size(), 4);
    QCOMPARE(profileWith(twins), profile);
}

void NativeJsonTest::sampleUsesEveryKindAndReadsClean()
{
    QCOMPARE(readFiles({":/sample.json"}).warnings, Warnings());
    for (const Kind &kind : entryKinds())
        QVERIFY2(std::ranges::contains(sampleProfile().entries, &kind, &Entry::kind),
                 qPrintable(kind.key));
}

void NativeJsonTest::changingKindAndBackKeepsEveryField()
{
    for (const EntryPtr &entry : sampleProfile().entries) {
        for (const Kind &kind : entryKinds()) {
            const Entry other = withKind(*entry, kind);
            const Entry back = withKind(other, *entry->kind);
            QString words;
            for (const Field &field : kind.fields)
                words += field.toTypedText(other.fields.value(field.key));
            for (const Field &field : entry->kind->fields) {
                const QString typed = field.toTypedText(entry->fields.value(field.key));
                QVERIFY2(words.contains(typed, Qt::CaseInsensitive)
                             || field.type == ValueType::Choice,
                         qPrintable(typed));
                QCOMPARE(field.toTypedText(back.fields.value(field.key)), typed);
            }
        }
    }
}

void NativeJsonTest::shippedSchemaIsCurrent()
{
    const QString path = CURSUS_SOURCE_DIR "/resources/cursus.schema.json";
    const QByteArray schema = printJson(nativeJsonSchema());
    if (qEnvironmentVariableIsSet("CURSUS_UPDATE_SCHEMA"))
        QVERIFY(writeFile(path, schema));
    QVERIFY2(readFile(path) == schema, "run this test with CURSUS_UPDATE_SCHEMA=1");
}

void NativeJsonTest::changingKindPrintsNothingPrivate()
{
    Profile profile =
        profileWith(R"({"kind": "service", "role": "Editor", "editors": "Uma Secret"})");
    const Entry service = *profile.entries.first();
    for (const Kind &kind : entryKinds()) {
        profile.replace(withKind(service, kind));
        QVERIFY2(!textOf(profile).contains("Secret") && nativeJson(profile).contains("Secret"),
                 qPrintable(kind.key));
    }
}

CURSUS_TEST(NativeJsonTest)
#include "native_json_test.moc"
