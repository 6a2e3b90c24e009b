#include "record/documents.h"

#include "base/plain_text.h"

#include <QRegularExpression>

namespace cursus {
namespace {

constexpr QLatin1StringView citationScheme("cite:");

} // namespace

Span citationOf(const Entry &entry)
{
    constexpr qsizetype longest = 24;
    const PersonName author = entry.fields[key::authors].value(0);
    const QString name = author.family.isEmpty() ? entry.caption().left(longest) : author.family;
    static const QRegularExpression year(R"(\d{4})");
    const QString label =
        joinFilled({name, year.match(toPlainText(entry.dates())).captured()}, " ");
    return {.text = u'[' + label + u']', .link = citationScheme + entry.id.toString()};
}

EntryId citedBy(const Span &span)
{
    return span.link.startsWith(citationScheme) ? EntryId(span.link.sliced(citationScheme.size()))
                                                : EntryId();
}

void renameCitations(Variant &variant, const QHash<EntryId, EntryId> &newIds)
{
    const auto rename = [&](Span &span) {
        if (const EntryId id = citedBy(span); !id.isNull() && newIds.contains(id))
            span.link = citationScheme + newIds.value(id).toString();
    };
    forEachSection(variant.sections, [&](Section &section) {
        forEachText(section, [&](RichText &text) { text = text.restyled(rename); });
    });
}

qsizetype placeOf(const Figure &figure, const LongText &text)
{
    qsizetype place = std::clamp<qsizetype>(figure.after.value_or(text.size()), 0, text.size());
    while (place > 0 && place < text.size() && text[place - 1].isBullet() && text[place].isBullet())
        ++place;
    return place;
}

QStringList assetsOf(const Variant &variant)
{
    QStringList names{variant.closing.signature};
    forEachSection(variant.sections, [&](const Section &section) {
        for (const Figure &figure : section.figures)
            names.append(figure.picture);
    });
    for (const PacketPart &part : variant.parts)
        names.append(part.attachment);
    names.removeAll(QString());
    return names;
}

void dropUnusedAssets(Profile &profile, const QStringList &names)
{
    if (names.isEmpty())
        return;
    QStringList used;
    for (const EntryPtr &entry : profile.entries + QList{profile.person}) {
        if (entry->fields.contains(key::photo))
            used.append(entry->fields.text(key::photo));
    }
    for (const Variant &variant : std::as_const(profile.variants))
        used += assetsOf(variant);
    for (const QString &name : names) {
        if (!used.contains(name))
            profile.assets.remove(name);
    }
}

QList<PacketPart> partsOf(const Variant &packet, const Profile &profile)
{
    QList<PacketPart> parts;
    for (const PacketPart &part : packet.parts) {
        const Variant *document = profile.variant(part.document);
        const bool isRepeated = std::ranges::contains(parts, part.document, &PacketPart::document);
        if (part.document.isNull() || (document && !document->isPacket() && !isRepeated))
            parts.append(part);
    }
    return parts;
}

void passThemeToParts(Profile &profile, const Variant &packet)
{
    for (const PacketPart &part : partsOf(packet, profile)) {
        Variant *document = profile.variant(part.document);
        if (document && document->funderRules.isEmpty()) {
            document->theme = packet.theme;
            document->themeOverrides = packet.themeOverrides;
        }
    }
}

void resolveDocumentNames(Profile &profile)
{
    const Profile named = profile;
    const auto resolve = [&](VariantId &id) {
        if (const Variant *document = named.variantNamed(id.toString());
            document && !named.variant(id))
            id = document->id;
    };
    for (Variant &variant : profile.variants) {
        resolve(variant.numbersFrom);
        resolve(variant.download);
        for (PacketPart &part : variant.parts)
            resolve(part.document);
    }
}

} // namespace cursus
