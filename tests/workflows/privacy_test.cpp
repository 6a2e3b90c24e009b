#include "formats/zip_reader.h"
#include "record/contact_ids.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/output_formats.h"
#include "workflows/pipeline.h"

#include <QRegularExpression>
#include <QTest>

#include <qpdf/QPDF.hh>

using namespace cursus;
using namespace cursus::test;

class PrivacyTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingHiddenIsInAnyExport_data();
    void nothingHiddenIsInAnyExport();
    void cvsShareACorrectionButHideBulletsSeparately();
};

namespace {

/// Every part that must stay out holds this, and every part that must print holds the other.
constexpr QLatin1StringView secret("Zq9z");
constexpr QLatin1StringView shown("Xj9x");

/// A random profile in which each way of hiding something has been used.
class Hider
{
public:
    explicit Hider(quint32 seed)
        : m_random(seed)
        , m_profile(randomProfile(m_random, 12))
    {
    }

    CvRequest request();

private:
    bool chance(int in) { return m_random.bounded(in) == 0; }
    static void fillWithSecrets(Entry &entry, bool (*isChosen)(const Field &));
    void addBullets(Entry &entry);
    void hideContacts();

    QRandomGenerator m_random;
    Profile m_profile;
    Variant m_variant{.id = VariantId("v"), .name = QString(secret)};
};

void Hider::fillWithSecrets(Entry &entry, bool (*isChosen)(const Field &))
{
    for (const Field &field : entry.kind->fields) {
        if (!isChosen(field))
            continue;
        Value value = field.fromTypedText(secret);
        if (field.type == ValueType::LongText)
            value = LongText{{QString(secret)}};
        else if (field.type == ValueType::Links)
            value = Links{{.url = "https://example.org/" + secret}};
        else if (field.type == ValueType::Details)
            value = Details{{secret, secret}};
        entry.fields.set(field.key, value);
        entry.translations["de"].set(field.key, value);
    }
    entry.origin.imported = entry.fields;
}

void Hider::addBullets(Entry &entry)
{
    using enum Block::Level;
    LongText text{{QString(secret), Bullet, BulletId::random()},
                  {QString(secret), SubBullet, BulletId::random()},
                  {QString(shown), Bullet, BulletId::random()},
                  {QString(secret), Bullet, BulletId::random(), {VariantId("other")}}};
    m_variant.hiddenBullets.append(text.first().id);
    entry.fields.set(key::text, text);
    entry.origin = {.source = chance(2) ? QString("jsonresume") : QString("bibtex"),
                    .kept = {{"copy", secret}}};
    for (Block &block : text)
        block = {block.text, block.level, BulletId::random()};
    entry.translations["de"].set(key::text, chance(2) ? text : text.first(3));
}

void Hider::hideContacts()
{
    Entry person = *m_profile.person;
    fillWithSecrets(person,
                    [](const Field &field) { return field.key != "name" && field.key != "photo"; });
    const QString address = secret + "@example.org";
    person.fields.set(key::contacts, Contacts{{Contact::Type::Email, address}});
    person.translations["de"].set(key::contacts, Contacts{{Contact::Type::Email, address + ".de"}});
    m_variant.hiddenFields = {"prefix", "postNominals", "affiliations", "availability", "fields"};
    m_variant.headline = QString(shown);
    m_variant.summary = {{QString(shown)}};
    m_variant.exportPath = secret;
    m_profile.replace(person);
    completeContactIds(m_profile);
    m_variant.hiddenContacts = {m_profile.person->fields[key::contacts].first().id,
                                m_profile.person->fields[key::links].first().id};
}

CvRequest Hider::request()
{
    hideContacts();
    m_variant.language = chance(2) ? QString("de") : QString("en");
    m_variant.sections = {{.id = SectionId("shown"),
                           .rule = {.categories = {"shown"}},
                           .showTotals = true,
                           .hiddenFields = {"place", "links", "fields"}},
                          {.id = SectionId("hidden"),
                           .title = secret,
                           .hidden = true,
                           .rule = {.categories = {"hidden"}}}};
    m_profile.entries.append(share({.id = EntryId("paper"), .kind = &publicationKind()}));
    for (EntryPtr &shared : m_profile.entries) {
        Entry entry = *shared;
        const int way = m_random.bounded(8);
        if (way < 4)
            fillWithSecrets(entry, [](const Field &field) { return field.key != "category"; });
        else
            fillWithSecrets(entry, [](const Field &field) {
                return field.group == Field::Group::Private || field.key == "place"
                       || field.key == "links" || field.key == "fields";
            });
        entry.fields.set(key::category, QStringList{"hidden", secret}.value(way, "shown"));
        if (way == 2)
            m_variant.hiddenEntries.append(entry.id);
        if (way == 3) {
            entry.translations["de"].remove(key::dates);
            entry.fields.set(entry.kind->field(key::dates) ? QString("dates") : QString("filed"),
                             Dates{{PartialDate::fromParts(1990)}});
        }
        if (way >= 4) {
            addBullets(entry);
            if (entry.kind == &publicationKind())
                entry.fields.set(key::title, RichText(shown));
        }
        shared = share(entry);
    }
    // Half of the time no field is hidden, because that alone keeps back what an import has kept.
    if (chance(2)) {
        for (EntryPtr &shared : m_profile.entries) {
            Entry entry = *shared;
            for (const QString &key : std::as_const(m_variant.sections.first().hiddenFields)) {
                entry.fields.remove(key);
                entry.translations["de"].remove(key);
            }
            shared = share(entry);
        }
        m_variant.sections.first().hiddenFields.clear();
    }
    m_profile.name = secret;
    m_profile.variants.append(m_variant);
    return {.profile = m_profile, .variant = m_variant, .environment = {today()}, .since = 2000};
}

/// Every object and stream of a PDF but its fonts and glyphs, and the text that the pages paint.
QString contentOfPdf(const QByteArray &bytes, const CvRequest &request)
{
    QString text;
    QPDF pdf;
    pdf.processMemoryFile("export", bytes.constData(), bytes.size());
    for (QPDFObjectHandle &object : pdf.getAllObjects()) {
        if (object.isStream() && object.getDict().getKey("/Type").isNameAndEquals("/Metadata")) {
            const auto data = object.getStreamData();
            text +=
                QString::fromUtf8(QByteArrayView(data->getBuffer(), qsizetype(data->getSize())));
        } else if (!object.isStream()) {
            text += QString::fromStdString(object.getJSON(2, true).unparse());
        }
    }
    const Pages pages = cursus::Pipeline().pages(request).value();
    for (const Page &page : pages.pages) {
        for (const Line &line : page.lines)
            text += textOf(line);
    }
    return text;
}

QString contentOf(const CvRequest &request, const QString &format)
{
    const QByteArray bytes = exported(request, format);
    if (format == "pdf")
        return contentOfPdf(bytes, request);
    // A font's bytes can spell anything by chance.
    if (!ZipReader::isZip(bytes))
        return QString::fromUtf8(bytes).remove(QRegularExpression("data:font/[^)]*"));
    ZipReader zip(bytes);
    if (!zip.open())
        return {};
    QString text;
    for (const QString &member : zip.paths())
        text += QString::fromUtf8(zip.read(member).value());
    return text;
}

} // namespace

void PrivacyTest::nothingHiddenIsInAnyExport_data()
{
    QTest::addColumn<QString>("format");
    for (const OutputFormat &format : outputFormats()) {
        if (!format.holdsWholeProfile())
            QTest::newRow(qPrintable(format.name)) << format.name;
    }
}

void PrivacyTest::nothingHiddenIsInAnyExport()
{
    QFETCH(QString, format);
    int withContent = 0;
    for (quint32 seed = 0; seed < 24; ++seed) {
        CvRequest request = Hider(seed).request();
        request.variant.webDesign = WebDesign(seed % 3);
        const QString content = contentOf(request, format);
        const qsizetype at = content.indexOf(secret, 0, Qt::CaseInsensitive);
        QVERIFY2(at < 0,
                 qPrintable(QString("seed %1: %2").arg(seed).arg(content.mid(at - 80, 160))));
        withContent += content.contains(shown) ? 1 : 0;
    }
    QVERIFY(withContent > 0);
}

void PrivacyTest::cvsShareACorrectionButHideBulletsSeparately()
{
    Profile profile = read(R"({"format": "cursus", "version": 1, "entries": [
        {"kind": "position", "role": "Enginer", "text": [{"id": "b", "bullet": "Only in full"}]}],
        "variants": [{"name": "Short", "hiddenBullets": ["b"], "sections": [{"rule": {"kinds": ["position"]}}]}]})");
    Entry entry = *profile.entries.first();
    entry.fields.set(key::role, QString("Engineer"));
    profile.replace(entry);
    const QByteArray full = exported(requestFor(profile), "txt");
    const QByteArray brief = exported({profile, *profile.variantNamed("Short"), {today()}}, "txt");
    QVERIFY(full.contains("Engineer") && full.contains("Only in full"));
    QVERIFY(brief.contains("Engineer") && !brief.contains("Only in full"));
}

CURSUS_TEST(PrivacyTest)
#include "privacy_test.moc"
