#include "editing/models/quick_filters.h"

#include "base/tr.h"

namespace cursus {

QList<QuickFilter> quickFiltersFor(const Kind &kind)
{
    const auto having = [](const QString &key, bool isFilled) {
        return [=](const EntryRow &row) { return row.entry->fields.contains(key) == isFilled; };
    };
    QList<QuickFilter> filters{
        {Tr::tr("All entries"), [](const EntryRow &) { return true; }},
        {Tr::tr("Starred"), having(key::starred, true)},
        {Tr::tr("To review"), having(key::needsReview, true)},
        {Tr::tr("Not on this CV"), [](const EntryRow &row) { return row.isHidden; }},
    };
    if (kind.field(key::peerReviewed)) {
        filters.append({Tr::tr("Peer reviewed"), having(key::peerReviewed, true)});
        filters.append({Tr::tr("Not marked as peer reviewed"), having(key::peerReviewed, false)});
    }
    for (const Field &field : kind.fields) {
        if (field.key != key::type)
            continue;
        for (const Choice &choice : field.choices)
            filters.append(
                {choice.label.translated(), [&field, value = choice.key](const EntryRow &row) {
                     return row.entry->fields.text(field.key) == value;
                 }});
    }
    for (const Field &field : kind.fields) {
        if (field.group == Field::Group::Usual && field.type != ValueType::LongText)
            filters.append(
                {Tr::tr("Missing: %1").arg(field.label.translated()), having(field.key, false)});
    }
    return filters;
}

} // namespace cursus
