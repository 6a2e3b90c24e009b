#include "gui/transfer/change_rows.h"

#include "core/merge/differences.h"
#include "core/tr.h"
#include "core/values/plain_text.h"
#include "core/values/typed_dates.h"

#include <QTreeWidgetItem>

namespace cursus {

QTreeWidgetItem *makeChangeRow(const EntryPtr &before, const EntryPtr &after)
{
    const Entry &entry = after ? *after : *before;
    auto *row =
        new QTreeWidgetItem({entry.caption().isEmpty() ? entry.kind->label : entry.caption(),
                             joinFilled({entry.kind->label, toTypedText(entry.dates())}, " · ")});
    if (!before || !after || before == after)
        return row;
    const auto quoted = [](const QString &text) {
        return text.isEmpty() ? Tr::tr("(empty)") : text.simplified();
    };
    for (const FieldChange &change : fieldChanges(*before, *after)) {
        auto *child = new QTreeWidgetItem(
            row, {change.label, quoted(change.before) + "  →  " + quoted(change.after)});
        child->setToolTip(1, "<p>" + child->text(1).toHtmlEscaped() + "</p>");
    }
    return row;
}

} // namespace cursus
