#include "support/profiles.h"

#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"
#include "workflows/files.h"
#include "workflows/importing.h"
#include "workflows/output_formats.h"
#include "workflows/pipeline.h"

#include <KZip>
#include <QBuffer>
#include <QFileInfo>

namespace cursus::test {
namespace {

template <class T>
T unwrap(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    return *result;
}

QString pick(QRandomGenerator &random, const QStringList &choices)
{
    return choices.at(random.bounded(choices.size()));
}

RichText randomRichText(QRandomGenerator &random)
{
    RichText text;
    for (int count = random.bounded(1, 4); count > 0; --count) {
        text += Span{.text = randomText(random) + u' ',
                     .bold = random.bounded(4) == 0,
                     .italic = random.bounded(4) == 0,
                     .link = random.bounded(6) == 0 ? QString("https://example.org/a") : QString()};
    }
    return text;
}

LongText randomLongText(QRandomGenerator &random)
{
    LongText text;
    for (int count = random.bounded(1, 5); count > 0; --count) {
        Block block{randomRichText(random), Block::Level(random.bounded(3))};
        if (block.isBullet())
            block.id = BulletId(QString::number(random.generate64()));
        text.append(block);
    }
    return text;
}

} // namespace

Profile read(const QByteArray &bytes)
{
    return unwrap(readProfile(bytes)).value;
}

Profile profileWith(const QByteArray &entries, const QByteArray &sections)
{
    return read(
        R"({"format": "cursus", "version": 1, "person": {"name": "Ila Voss", "otherNames": "Ila Voss-Renn"}, "entries": [)"
        + entries + R"(], "variants": [{"name": "Full", "sections": [)" + sections + "]}]}");
}

QStringList summariesOf(const Profile &profile)
{
    QStringList summaries;
    for (const EntryPtr &entry : profile.entries) {
        QStringList fields;
        for (const auto &[key, value] : entry->fields.items()) {
            if (key != "needsReview")
                fields.append(key + u'=' + entry->kind->field(key)->toTypedText(value));
        }
        summaries.append(entry->kind->key + ": " + fields.join("; "));
    }
    return summaries;
}

QByteArray zipOf(const QMap<QString, QByteArray> &files)
{
    QBuffer buffer;
    KZip zip(&buffer);
    zip.open(QIODevice::WriteOnly);
    for (const auto &[path, content] : files.asKeyValueRange())
        zip.writeFile(path, content);
    zip.close();
    return buffer.data();
}

// Absolute, so that under Wine they name a drive.
QString fixture(const QString &name)
{
    return QFileInfo(QString(CURSUS_SOURCE_DIR "/tests/fixtures/") + name).absoluteFilePath();
}

QByteArray fixtureBytes(const QString &name)
{
    return unwrap(readFile(fixture(name)));
}

QByteArray safetyBytes(const QString &name)
{
    return fixtureBytes("safety/" + name);
}

QString samplePath()
{
    return QFileInfo(CURSUS_SOURCE_DIR "/resources/sample.json").absoluteFilePath();
}

QByteArray nativeJson(const Profile &profile)
{
    return exported(requestFor(profile), "json");
}

CvRequest requestFor(const Profile &profile, const QString &theme)
{
    CvRequest request{.profile = profile,
                      .variant = profile.fullVariant(),
                      .environment = {today()},
                      .textWidth = 0};
    if (!theme.isEmpty())
        request.variant.theme = theme;
    return request;
}

QByteArray exported(const CvRequest &request, const QString &format)
{
    return unwrap(outputFormatNamed(format)->write(request)).bytes;
}

QString textOf(const Profile &profile)
{
    return QString::fromUtf8(exported(requestFor(profile), "txt"));
}

Pages pagesOf(const Profile &profile)
{
    return unwrap(Pipeline().pages(requestFor(profile)));
}

QString textOf(const Line &line)
{
    QString text;
    for (const GlyphRun &run : line.runs)
        text += run.text;
    return text;
}

Profile showcase()
{
    Profile profile = sampleProfile();
    profile.variants.first().title = "Curriculum Vitae";
    QImage image(60, 80, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QBuffer png;
    image.save(&png, "PNG");
    profile.assets.insert("photo", *Asset::picture(png.data()));
    Entry person = *profile.person;
    person.fields.set(key::photo, QString("photo"));
    profile.replace(person);
    profile.variants.first().hiddenFields.clear();
    profile.entries += profileWith(R"({"kind": "project", "name": "Nested",
        "text": [{"bullet": "Outer"}, {"bullet": "Inner", "nested": true}]},
        {"kind": "advising", "person": "Bare Name"})")
                           .entries;
    for (Section &section : profile.variants.first().sections) {
        if (QStringList{"teaching", "advising", "grant"}.contains(section.rule.kinds.first()))
            section.layout = Section::Layout::Table;
        if (section.rule.kinds.first() == "project")
            section.layout = Section::Layout::Cards;
    }
    return profile;
}

QString randomText(QRandomGenerator &random)
{
    static const QStringList words{"efficient",
                                   "offline",
                                   "*CCLs",
                                   "C++",
                                   "A&M",
                                   "<2%",
                                   "Zoë",
                                   "Ørnłund",
                                   "\"quoted\"",
                                   "back\\slash",
                                   "state-of-the-art",
                                   "glacier",
                                   "αβγ",
                                   "Пример",
                                   "<b>",
                                   "radar",
                                   "O'Neil",
                                   "%1",
                                   "melt,",
                                   "(aside)"};
    QStringList chosen;
    for (int count = random.bounded(1, 9); count > 0; --count)
        chosen.append(pick(random, words));
    return chosen.join(u' ');
}

Value randomValue(const Field &field, QRandomGenerator &random)
{
    switch (field.type) {
    case ValueType::Text:
        return randomText(random);
    case ValueType::Title:
        return randomRichText(random);
    case ValueType::LongText:
        return randomLongText(random);
    case ValueType::Dates:
        return parseDates(
            pick(random, {"2019", "May 2025 – present", "Fall 2023; Fall 2024", "2019–20",
                          "3 May 2021 – 2030 (expected)", "to be agreed", "until 2018"}));
    case ValueType::Name:
        return parseName(pick(random, {"Teo van der Pell Jr.", "Plato", "Mei Sato"}));
    case ValueType::Names:
        return parseNames(
            pick(random, {"Ila Voss*, Teo Marn*", "Voss, I., & Rao, R.†", "ATLAS Collaboration"}));
    case ValueType::Choice:
        return field.choices.at(random.bounded(field.choices.size())).key;
    case ValueType::Flag:
        return true;
    case ValueType::Money:
        return Money{pick(random, {"125000.00", "in kind"}), "EUR"};
    case ValueType::Words:
        return QStringList{randomText(random), randomText(random)};
    case ValueType::Links:
        return Links{{.url = "https://example.org/b"},
                     {randomText(random), "https://example.org/c", "voss"}};
    case ValueType::Contacts:
        return Contacts{{Contact::Type(random.bounded(3)), randomText(random)}};
    case ValueType::Details:
        return Details{{randomText(random), randomText(random)}};
    case ValueType::Picture:
        break;
    }
    return {};
}

Profile randomProfile(QRandomGenerator &random, int entries)
{
    const auto filled = [&](Entry entry) {
        for (const Field &field : entry.kind->fields) {
            if (random.bounded(field.group == Field::Group::Usual ? 3 : 8) < 2)
                entry.fields.set(field.key, randomValue(field, random));
        }
        return share(entry);
    };
    Profile profile{.name = "Random"};
    profile.person = filled(*profile.person);
    for (int i = 0; i < entries; ++i)
        profile.entries.append(
            filled({.kind = &entryKinds().at(random.bounded(entryKinds().size()))}));
    completeProfile(profile);
    return profile;
}

Profile profileWithDocuments(const QByteArray &documents, const QByteArray &entries)
{
    return read(R"({"format": "cursus", "version": 2, "person": {"name": "Ila Voss"}, "entries": [)"
                + entries + R"(], "variants": [)" + documents + "]}");
}

CvRequest requestForDocument(const Profile &profile, const QString &name)
{
    CvRequest request = requestFor(profile);
    request.variant = *profile.variantNamed(name);
    return request;
}

} // namespace cursus::test
