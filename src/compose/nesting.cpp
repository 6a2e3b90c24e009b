#include "compose/nesting.h"

#include "compose/entry_layouts.h"

namespace cursus {
namespace {

NestingRule nestingRuleOf(const ArrangedEntry &arranged)
{
    switch (arranged.arrangement.nesting) {
    case Section::Nesting::Institution:
        return layoutsOf(*arranged.entry->kind).institution;
    case Section::Nesting::Title: {
        NestingRule rule;
        // The last field is the one that a title cannot do without.
        for (const Term &term : layoutsOf(*arranged.entry->kind).title)
            rule.by.prepend(term.field);
        return rule;
    }
    case Section::Nesting::None:
        break;
    }
    return {};
}

/// Equal for the entries of one nest. Empty for one that stands alone, as it does if it would have
/// nothing to say under the head.
QString nestKeyOf(const Entry &entry, const NestingRule &rule)
{
    const KindLayouts &layouts = layoutsOf(*entry.kind);
    const auto isOwn = [&](const QString &field) {
        return !rule.by.contains(field) && !rule.with.contains(field)
               && entry.fields.contains(field);
    };
    if (rule.by.isEmpty() || !entry.fields.contains(rule.by.first())
        || std::ranges::none_of(layouts.leads(), isOwn))
        return {};
    QStringList parts{entry.kind->key};
    for (const QString &field : rule.by)
        parts.append(entry.fields.text(field).simplified());
    return parts.join(u'\n');
}

QList<ArrangedEntry> underOneHead(const QList<ArrangedEntry> &members)
{
    const ArrangedEntry &first = members.first();
    const NestingRule rule = nestingRuleOf(first);
    Entry head{.id = first.entry->id, .kind = first.entry->kind};
    for (const QString &field : rule.by + rule.with) {
        const Value &value = first.entry->fields.value(field);
        const auto agrees = [&](const ArrangedEntry &member) {
            return member.entry->fields.value(field) == value;
        };
        if (rule.by.contains(field) || std::ranges::all_of(members, agrees))
            head.fields.set(field, value);
    }
    QList<ArrangedEntry> nest{
        {share(head), {.titleStyle = first.arrangement.titleStyle}, NumberedItem::Nesting::Head}};
    for (ArrangedEntry member : members) {
        Entry rest = *member.entry;
        for (const QString &field : head.fields.keys())
            rest.fields.remove(field);
        // A role or a course is still a title, unlike the venue of a talk.
        member.arrangement.titleStyle = member.arrangement.nesting == Section::Nesting::Institution
                                            ? PlacedField::Style::Italic
                                            : PlacedField::Style::Plain;
        nest.append({share(rest), member.arrangement, NumberedItem::Nesting::Member});
    }
    return nest;
}

} // namespace

QList<ArrangedEntry> arrangeEntries(const QList<EntryPtr> &entries, const Section &section,
                                    const EntryDesign &design)
{
    QHash<const Kind *, Arrangement> byKind;
    QList<QList<ArrangedEntry>> nests;
    QHash<QString, qsizetype> indexes;
    for (const EntryPtr &entry : entries) {
        if (!byKind.contains(entry->kind))
            byKind.insert(entry->kind, arrangementOf(*entry->kind, section, design));
        const ArrangedEntry arranged{entry, byKind.value(entry->kind)};
        const NestingRule rule = nestingRuleOf(arranged);
        const QString key = nestKeyOf(*entry, rule);
        if (key.isEmpty() || !indexes.contains(key)
            || (rule.inARow && indexes.value(key) != nests.size() - 1)) {
            indexes.insert(key, nests.size());
            nests.emplace_back();
        }
        nests[indexes.value(key)].append(arranged);
    }
    QList<ArrangedEntry> all;
    for (const QList<ArrangedEntry> &nest : std::as_const(nests))
        all += nest.size() > 1 ? underOneHead(nest) : nest;
    return all;
}

} // namespace cursus
