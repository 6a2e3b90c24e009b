#include "record/profile_size.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QJsonDocument>

namespace cursus {
namespace {

/// For each value and each item of a list, and for each character.
constexpr qint64 itemBytes = 120;
constexpr qint64 characterBytes = 3;

qint64 sizeOf(const Value &value)
{
    // Most of a large profile is these two, whose text need not be put together to be counted.
    qint64 characters = 0;
    if (const auto *text = std::get_if<RichText>(&value)) {
        for (const Span &span : text->spans())
            characters += span.text.size();
        return (itemBytes * text->spans().size()) + (characterBytes * characters);
    }
    if (const auto *names = std::get_if<Names>(&value)) {
        for (const PersonName &name : *names)
            characters += name.given.size() + name.particle.size() + name.family.size()
                          + name.suffix.size() + name.literal.size();
        return (itemBytes * names->size()) + (characterBytes * characters);
    }
    const auto countOf = []<class T>(const T &held) -> qint64 {
        if constexpr (requires { held.constFirst(); })
            return held.size();
        else
            return 1;
    };
    return (itemBytes * std::visit(countOf, value)) + (characterBytes * toPlainText(value).size());
}

qint64 sizeOf(const Fields &fields)
{
    qint64 size = 0;
    for (const Value &value : fields.values())
        size += sizeOf(value);
    return size;
}

} // namespace

qint64 sizeOf(const Profile &profile)
{
    qint64 size = 0;
    for (const EntryPtr &entry : profile.entries + profile.colleagues + QList{profile.person}) {
        const qint64 own = sizeOf(entry->fields);
        size += own;
        for (const Origin &origin : entry->origins()) {
            size += origin.imported == entry->fields ? own : sizeOf(origin.imported);
            size += origin.kept.isEmpty() ? 0 : QJsonDocument(origin.kept).toJson().size();
        }
        for (const Fields &translation : entry->translations)
            size += sizeOf(translation);
    }
    // JSON holds a file as Base64 text, which is larger.
    for (const Asset &asset : profile.assets)
        size += 2 * asset.data.size();
    return size;
}

Result<> checkSize(const Profile &profile)
{
    return limits::checkEntryCount(profile.entries.size()).and_then([&]() -> Result<> {
        if (sizeOf(profile) <= limits::profileBytes)
            return {};
        return failure(Tr::tr("the profile would be too large: the limit is %1 MiB")
                           .arg(limits::profileBytes / limits::mebibyte));
    });
}

} // namespace cursus
