#include "gui/review/review_model.h"

#include "gui/shell/look.h"

namespace cursus {

ReviewModel::ReviewModel(OpenProfile &open, bool hasHeader)
{
    const auto refresh = [this, &open, hasHeader] {
        QList<EntryRow> all;
        if (hasHeader)
            all.append({open.profile().person});
        for (const EntryPtr &entry : open.profile().entries)
            all.append({entry});
        setRows(all);
    };
    connect(&open, &OpenProfile::changed, this, refresh);
    refresh();
}

int ReviewModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : EntryRow::DateColumn + 1;
}

QVariant ReviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role == Qt::CheckStateRole)
        return {};
    const EntryRow &row = rows().at(index.row());
    const bool isCaption = index.column() == EntryRow::CaptionColumn;
    if (role == Qt::DisplayRole && !isCaption)
        return row.entry->kind->label.translated();
    const bool lacksName =
        row.entry->kind == &personKind() && !row.entry->fields.contains(key::name);
    if (role == Qt::DecorationRole && isCaption)
        return isGuess(row) || lacksName ? icon("warning") : icon("done");
    if (role == Qt::AccessibleDescriptionRole && isGuess(row))
        return row.entry->kind->field(key::needsReview)->label.translated();
    return row.data(index.column(), role);
}

} // namespace cursus
