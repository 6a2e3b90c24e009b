#include "gui/shell/change_rows.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/window_language.h"
#include "gui/shell/look.h"

#include <QTreeWidgetItem>

namespace cursus {

namespace {

/// Makes its texts only when they are asked for, since few of a thousand rows are ever seen.
class EntryItem : public QTreeWidgetItem
{
public:
    explicit EntryItem(const EntryPtr &entry)
        : m_entry(entry)
    {
    }

    QVariant data(int column, int role) const override
    {
        if (QVariant set = QTreeWidgetItem::data(column, role);
            set.isValid() || role != Qt::DisplayRole)
            return set;
        if (column > 0)
            return joinFilled({m_entry->kind->label.translated(), shownDates(m_entry->dates())},
                              " · ");
        const QString caption = m_entry->caption();
        return caption.isEmpty() ? m_entry->kind->label.translated() : caption;
    }

private:
    EntryPtr m_entry;
};

} // namespace

QTreeWidgetItem *makeChangeRow(const EntryPtr &before, const EntryPtr &after)
{
    auto *row = new EntryItem(after ? after : before);
    if (before && after && before != after)
        addChangeRows(row, fieldChanges(*before, *after));
    return row;
}

void addChangeRows(QTreeWidgetItem *parent, const QList<FieldChange> &changes)
{
    const auto quoted = [](const QString &text) {
        return text.isEmpty() ? Tr::tr("(empty)") : text.simplified();
    };
    for (const FieldChange &change : changes)
        addChangeRow(parent, change.label,
                     quoted(change.beforeIn(windowLanguage())) + "  →  "
                         + quoted(change.afterIn(windowLanguage())));
}

void addChangeRow(QTreeWidgetItem *parent, const QString &label, const QString &text)
{
    auto *row = new QTreeWidgetItem(parent, {label, text});
    row->setToolTip(1, literalToolTip(text));
}

} // namespace cursus
