#include "compose/unknown_fields.h"

#include "base/tr.h"
#include "compose/entry_layouts.h"
#include "select/redaction.h"

#include <algorithm>

namespace cursus {
namespace {

QStringList placedFieldsIn(const Section &section)
{
    QList<PlacedField> placed;
    if (section.layout == Section::Layout::Table) {
        placed = section.columns;
    } else if (section.layout == Section::Layout::Rows) {
        for (const ArrangedRow &row : section.rows)
            placed += row.margin + row.fields + row.right;
    }
    QStringList fields{section.lead, section.bold};
    for (const PlacedField &each : std::as_const(placed))
        fields.append(each.field);
    fields.removeAll(QString());
    fields.removeAll(Section::nothingBold);
    fields.removeDuplicates();
    return fields;
}

} // namespace

Warnings unknownFieldsIn(const FilledSection &filled, const QString &title)
{
    Warnings warnings;
    for (const QString &field : placedFieldsIn(filled.section)) {
        const auto isOwn = [&](const Detail &own) { return isHidden(own, {field}); };
        const auto has = [&](const EntryPtr &entry) {
            return entry->kind->field(field) || computedFieldsOf(*entry->kind).contains(field)
                   || std::ranges::any_of(entry->fields[key::ownFields], isOwn);
        };
        if (!filled.entries.isEmpty() && std::ranges::none_of(filled.entries, has))
            warnings.append({Tr::tr("the layout of “%1” names the field “%2”, which none of its "
                                    "entries has")
                                 .arg(title, field)});
    }
    return warnings;
}

} // namespace cursus
