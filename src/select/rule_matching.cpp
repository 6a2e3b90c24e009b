#include "select/rule_matching.h"

#include "record/status.h"

#include <algorithm>

namespace cursus {
namespace {

bool allows(const QStringList &allowed, const Entry &entry, const QString &key)
{
    return allowed.isEmpty()
           || allowed.contains(entry.fields.get<QString>(key).trimmed(), Qt::CaseInsensitive);
}

bool hasAnyTag(const Entry &entry, const QStringList &wanted)
{
    return std::ranges::any_of(entry.fields[key::tags], [&](const QString &tag) {
        return wanted.contains(tag, Qt::CaseInsensitive);
    });
}

bool hasPosition(const Entry &entry, Rule::AuthorPosition position, const OwnerNames &owner)
{
    using enum Rule::AuthorPosition;
    if (position == Any)
        return true;
    const auto &authors = entry.fields[key::authors];
    if (authors.isEmpty())
        return false;
    if (position == Sole)
        return authors.size() == 1 && owner.matches(authors.first());
    return (position != Last && owner.isFirstAmong(authors))
           || (position != First && owner.indexIn(authors) == authors.size() - 1);
}

} // namespace

bool isWithinYears(const Entry &entry, std::optional<int> from, std::optional<int> to)
{
    if (!from && !to)
        return true;
    bool isDated = false;
    for (const DateRange &range : entry.dates()) {
        const auto period = periodOf({range});
        if (!period)
            continue;
        isDated = true;
        if ((!from || period->last.year() >= *from) && (!to || period->first.year() <= *to))
            return true;
    }
    return !isDated;
}

std::optional<Miss> firstMiss(const Entry &entry, const Rule &rule, const OwnerNames &owner,
                              QDate today)
{
    if (!rule.kinds.isEmpty() && !rule.kinds.contains(entry.kind->key))
        return Miss::Kind;
    if (!allows(rule.categories, entry, key::category))
        return Miss::Category;
    if (!allows(rule.types, entry, key::type))
        return Miss::Type;
    const bool isAccepted =
        rule.statuses.contains("accepted") && entry.fields.text(key::status) == "forthcoming";
    if (!isAccepted && !allows(rule.statuses, entry, key::status)
        && !rule.statuses.contains(statusOf(entry, today), Qt::CaseInsensitive))
        return Miss::Status;
    if (!rule.tags.isEmpty() && !hasAnyTag(entry, rule.tags))
        return Miss::Tag;
    if (rule.peerReviewed && !entry.fields[key::peerReviewed])
        return Miss::PeerReview;
    if (!hasPosition(entry, rule.author, owner))
        return Miss::Author;
    if (!isWithinYears(entry, rule.from, rule.to)
        || (rule.lastYears && !isWithinYears(entry, today.year() - *rule.lastYears + 1, {})))
        return Miss::Years;
    return std::nullopt;
}

Entry newEntryFor(const Rule &rule, const Kind &kind)
{
    Entry entry{.id = EntryId::random(), .kind = &kind};
    const auto preset = [&](const QString &key, const Value &value) {
        if (kind.field(key))
            entry.fields.set(key, value);
    };
    preset(key::category, rule.categories.value(0));
    preset(key::type, rule.types.value(0));
    preset(key::status, rule.statuses.value(0));
    preset(key::tags, rule.tags.mid(0, 1));
    preset(key::peerReviewed, rule.peerReviewed);
    return entry;
}

} // namespace cursus
