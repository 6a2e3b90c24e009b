#pragma once

#include "editing/models/entry_row.h"
#include "editing/models/keyed_table_model.h"
#include "editing/open_profile.h"

namespace cursus {

/// The header and the entries in the order of their text. Those that need review have a flag.
class ReviewModel : public KeyedTableModel<EntryRow>
{
public:
    ReviewModel(OpenProfile &open, bool hasHeader);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    static bool isGuess(const EntryRow &row) { return row.entry->fields[key::needsReview]; }
};

} // namespace cursus
