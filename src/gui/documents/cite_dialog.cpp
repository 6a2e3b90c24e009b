#include "gui/documents/cite_dialog.h"

#include "base/plain_text.h"
#include "gui/shell/change_rows.h"
#include "gui/shell/look.h"
#include "record/documents.h"
#include "select/entry_order.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cursus {

CiteDialog::CiteDialog(const Profile &profile, QWidget *parent)
    : QDialog(parent)
    , m_works(profile.entries)
    , m_list(new QTreeWidget(this))
{
    setWindowTitle(tr("Cite Your Work"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 460);
    m_works.removeIf([](const EntryPtr &entry) { return entry->kind != &publicationKind(); });
    sortEntries(m_works, Section());

    auto *search = new QLineEdit(this);
    search->setObjectName("citeSearch");
    search->setPlaceholderText(tr("Search by title, author, venue or year"));
    search->setAccessibleName(search->placeholderText());
    m_list->setAccessibleName(tr("Publications"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    makeListOfTwoColumns(m_list);
    for (const EntryPtr &work : std::as_const(m_works))
        m_list->addTopLevelItem(makeChangeRow({}, work));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton *cite = buttons->button(QDialogButtonBox::Ok);
    cite->setText(tr("Cite"));
    cite->setEnabled(false);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    new QShortcut(Qt::Key_Down, search, m_list, [this] { m_list->setFocus(); }, Qt::WidgetShortcut);
    connect(search, &QLineEdit::textChanged, this, &CiteDialog::showMatches);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this, cite] { cite->setEnabled(!m_list->selectedItems().isEmpty()); });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showMatches({});
    search->setFocus();
}

RichText CiteDialog::citations() const
{
    QList<RichText> cited;
    for (int i = 0; i < m_works.size(); ++i) {
        if (m_list->topLevelItem(i)->isSelected())
            cited.append(citationOf(*m_works[i]));
    }
    return RichText::join(cited, " ");
}

void CiteDialog::showMatches(const QString &query)
{
    const QStringList words = folded(query).split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int i = 0; i < m_works.size(); ++i) {
        const Fields &fields = m_works.at(i)->fields;
        const QString text = folded(QStringList{fields.text(key::title), fields.text(key::authors),
                                                fields.text(key::venue), fields.text(key::dates)}
                                        .join(u' '));
        const bool matches =
            std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); });
        m_list->topLevelItem(i)->setHidden(!matches);
        if (matches && !first)
            first = m_list->topLevelItem(i);
    }
    m_list->setCurrentItem(first, 0,
                           QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace cursus
