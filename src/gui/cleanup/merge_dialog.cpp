#include "gui/cleanup/merge_dialog.h"

#include "editing/merge_edits.h"
#include "gui/cleanup/entry_comparison.h"
#include "gui/shell/look.h"
#include "record/kind_change.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace cursus {

MergeDialog::MergeDialog(OpenProfile &open, const EntryPtr &kept, const EntryPtr &other,
                         QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Merge Two Entries"));
    resize(860, 520);
    const auto alike = [kind = kept->kind](const Entry &entry) {
        return entry.kind == kind ? entry : withKind(entry, *kind);
    };
    auto *lead = new QLabel(tr("The merged entry keeps the details of both. Where they disagree, "
                               "tick the value to use. The other value goes into the entry’s "
                               "private notes."),
                            this);
    lead->setWordWrap(true);
    makeMuted(lead);
    auto *comparison = new EntryComparison(this);
    comparison->horizontalHeader()->hide();
    comparison->showEntries(*kept, alike(*other), true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Merge"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(lead);
    layout->addWidget(comparison);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &open, [=, &open] {
        // Another program may have changed them meanwhile.
        const EntryPtr first = open.profile().entry(kept->id);
        const EntryPtr second = open.profile().entry(other->id);
        if (first && second)
            mergeEntries(open, alike(*first), alike(*second), comparison->takenFromRight());
    });
}

} // namespace cursus
