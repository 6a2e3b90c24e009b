#include "gui/reports/biosketch_dialog.h"

#include "base/plain_text.h"
#include "compose/reports/funder_rules.h"
#include "editing/entry_edits.h"
#include "editing/window_language.h"
#include "gui/reports/save_menu.h"
#include "gui/reports/sheet_lines.h"
#include "gui/shell/look.h"
#include "ui_biosketch_dialog.h"
#include "workflows/reports.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>

namespace cursus {

namespace {

enum ProductColumn { RelatedColumn, OtherColumn, CaptionColumn, DateColumn };

} // namespace

BiosketchDialog::BiosketchDialog(OpenProfile &open, ExportFlow &exports,
                                 const Environment &environment, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BiosketchDialog>())
    , m_open(open)
    , m_environment(environment)
    , m_sketch(biosketchOf(open.profile(), open.today()))
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    showSciencvNotice(m_ui->notice);
    m_ui->source->setText(sourceOfRules("biosketch"));
    m_ui->saveButton->setMenu(makeSaveMenu(this, exports, environment, tr("Biosketch worksheet"),
                                           [this] { return m_sketch.excerpt; }));
    listProducts();

    connect(m_ui->products, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem *item, int column) {
                choose(m_ui->products->indexOfTopLevelItem(item), column,
                       item->checkState(column) == Qt::Checked);
            });
    connect(m_ui->productFilter, &QLineEdit::textChanged, this, [this](const QString &query) {
        for (QTreeWidgetItemIterator item(m_ui->products); *item; ++item)
            (*item)->setHidden(!folded((*item)->text(CaptionColumn) + (*item)->text(DateColumn))
                                    .contains(folded(query)));
    });
    connect(&m_open, &OpenProfile::changed, this, &BiosketchDialog::refresh);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

BiosketchDialog::~BiosketchDialog() = default;

void BiosketchDialog::listProducts()
{
    QTreeWidget *list = m_ui->products;
    list->setHeaderLabels({tr("Related"), tr("Other"), tr("Product"), tr("Date")});
    makeRowsRoomy(list);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(CaptionColumn, QHeaderView::Stretch);
    m_products = idsOf(m_sketch.products);
    QList<QTreeWidgetItem *> items;
    for (const EntryPtr &product : std::as_const(m_sketch.products)) {
        items.append(
            new QTreeWidgetItem({{}, {}, product->caption(), shownDates(product->dates())}));
        items.last()->setCheckState(RelatedColumn, Qt::Unchecked);
        items.last()->setCheckState(OtherColumn, Qt::Unchecked);
    }
    list->addTopLevelItems(items);
}

Biosketch::Part BiosketchDialog::part(const QString &key) const
{
    const auto found = std::ranges::find(m_sketch.parts, key, &Biosketch::Part::key);
    return found == m_sketch.parts.end() ? Biosketch::Part() : *found;
}

void BiosketchDialog::refresh()
{
    m_sketch = biosketchOf(m_open.profile(), m_open.today());
    showSheet();

    const Biosketch::Part related = part("related");
    const Biosketch::Part other = part("other");
    m_ui->tally->setText(
        tr("Related: %1 of %2. Other: %3 of %4. Untick one to make room for another.")
            .arg(related.entries.size())
            .arg(related.most)
            .arg(other.entries.size())
            .arg(other.most));
    const QSignalBlocker quiet(m_ui->products);
    for (int row = 0; row < m_products.size(); ++row) {
        const auto stateIn = [&](const Biosketch::Part &chosen) {
            const bool isChosen =
                std::ranges::contains(chosen.entries, m_products.at(row), &Entry::id);
            return isChosen ? Qt::Checked : Qt::Unchecked;
        };
        QTreeWidgetItem *item = m_ui->products->topLevelItem(row);
        item->setCheckState(RelatedColumn, stateIn(related));
        item->setCheckState(OtherColumn, stateIn(other));
    }
}

void BiosketchDialog::showSheet()
{
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    column->setSpacing(2);
    const QHash<QString, QStringList> lines = linesToCopy(m_sketch, m_environment);
    for (const Biosketch::Part &one : std::as_const(m_sketch.parts)) {
        addSheetLabel(column, one.title)->setProperty("look", "heading");
        if (!one.note.isEmpty())
            makeMuted(addSheetLabel(column, one.note));
        if (one.key == "identity" && m_sketch.currentPosts.size() > 1)
            addPostChoice(column);
        for (const Detail &fact : one.facts)
            addSheetLine(column, fact.label, fact.value);
        for (const QString &line : lines.value(one.key))
            addSheetLine(column, {}, line);
        column->addSpacing(12);
    }
    column->addStretch(100);
    applyLook(sheet);
    m_ui->sheet->setWidget(sheet);
}

void BiosketchDialog::addPostChoice(QBoxLayout *column)
{
    auto *posts = new QComboBox;
    posts->setObjectName("mainPost");
    for (const EntryPtr &post : std::as_const(m_sketch.currentPosts))
        posts->addItem(post->caption());
    auto *row = new QFormLayout;
    row->addRow(tr("&Main post"), posts);
    column->addLayout(row);
    // Later, because the choice replaces the sheet that holds the box.
    connect(
        posts, &QComboBox::activated, this,
        [this, ids = idsOf(m_sketch.currentPosts)](int index) {
            setTagged(m_open, {{Biosketch::mainPostTag, {ids.at(index)}}}, tr("Choose Main Post"));
        },
        Qt::QueuedConnection);
}

void BiosketchDialog::choose(int row, int column, bool isChosen)
{
    const Biosketch::Part target =
        part(column == RelatedColumn ? QString("related") : QString("other"));
    if (isChosen && target.entries.size() >= target.most)
        return refresh();
    // The suggestions become the user's own choice, with this one change.
    std::array<QList<EntryId>, 2> chosen{idsOf(part("related").entries),
                                         idsOf(part("other").entries)};
    for (QList<EntryId> &ids : chosen)
        ids.removeAll(m_products.at(row));
    if (isChosen)
        chosen.at(column).append(m_products.at(row));
    setTagged(m_open,
              {{Biosketch::relatedTag, chosen[RelatedColumn]},
               {Biosketch::otherTag, chosen[OtherColumn]}},
              tr("Choose Products"));
}

} // namespace cursus
