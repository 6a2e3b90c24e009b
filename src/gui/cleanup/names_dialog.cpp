#include "gui/cleanup/names_dialog.h"

#include "base/plain_text.h"
#include "editing/job_pool.h"
#include "gui/shell/look.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTreeView>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace cursus {

NamesDialog::NamesDialog(OpenProfile &open, QWidget *parent)
    : QDialog(parent)
    , m_open(open)
    , m_tabs(new QTabBar(this))
    , m_filter(new QLineEdit(this))
    , m_view(new QTreeView(this))
    , m_name(new QLineEdit(this))
    , m_rename(new QPushButton(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Venues, Organizations and People"));
    resize(680, 560);
    for (const QString &title : {tr("&Venues"), tr("&Organizations"), tr("&People")})
        m_tabs->addTab(title);
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFocus();
    m_view->setAccessibleName(tr("Names"));
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setHeaderHidden(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    makeListOfTwoColumns(m_view);
    m_name->setObjectName("newName");
    m_rename->setObjectName("rename");
    m_rename->setDefault(true);
    buildLayout();

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_all.clear();
        showNames();
        gather();
    });
    connect(&m_open, &OpenProfile::changed, this, &NamesDialog::gather);
    connect(m_filter, &QLineEdit::textChanged, this, &NamesDialog::showNames);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &NamesDialog::showSelection);
    connect(m_view, &QAbstractItemView::doubleClicked, m_name,
            [this] { m_name->setFocus(Qt::TabFocusReason); });
    connect(m_rename, &QAbstractButton::clicked, this, &NamesDialog::rename);
    showSelection();
    gather();
}

void NamesDialog::buildLayout()
{
    auto *hint =
        new QLabel(tr("Select a name to change it everywhere, or several to merge them."), this);
    hint->setWordWrap(true);
    makeMuted(hint);
    auto *label = new QLabel(tr("&New name"), this);
    label->setBuddy(m_name);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *renaming = new QHBoxLayout;
    renaming->addWidget(label);
    renaming->addWidget(m_name, 1);
    renaming->addWidget(m_rename);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(hint, 1);
    bottom->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(m_filter);
    layout->addWidget(m_view);
    layout->addLayout(renaming);
    layout->addLayout(bottom);
}

NameList NamesDialog::list() const
{
    return NameList(m_tabs->currentIndex());
}

void NamesDialog::gather()
{
    const auto find = [profile = m_open.profile(), list = list()] {
        QList<std::pair<NameUse, QString>> all;
        for (const NameUse &use : namesIn(profile, list))
            all.append({use, folded(use.name)});
        return all;
    };
    QtConcurrent::run(jobPool(), find)
        .then(this, [this, request = ++m_request](const QList<std::pair<NameUse, QString>> &all) {
            if (request != m_request)
                return;
            m_all = all;
            showNames();
        });
}

void NamesDialog::showNames()
{
    const QStringList words = folded(m_filter->text()).split(u' ', Qt::SkipEmptyParts);
    QList<NameUse> shown;
    for (const auto &[use, text] : std::as_const(m_all)) {
        if (std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); }))
            shown.append(use);
    }
    // A name that the filter hides must not be renamed unseen, nor its neighbour in its place.
    m_view->selectionModel()->clear();
    m_model.setRows(shown);
}

QList<NameUse> NamesDialog::selected() const
{
    QList<NameUse> uses;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection())
        uses += m_model.rows().mid(range.top(), range.height());
    return uses;
}

void NamesDialog::showSelection()
{
    const QList<NameUse> uses = selected();
    m_name->setText(uses.isEmpty() ? QString() : std::ranges::max(uses, {}, &NameUse::count).name);
    m_name->setEnabled(!uses.isEmpty());
    m_rename->setEnabled(!uses.isEmpty());
    m_rename->setText(uses.size() > 1 ? tr("&Merge") : tr("&Rename"));
}

void NamesDialog::rename()
{
    QStringList names;
    for (const NameUse &use : selected())
        names.append(use.name);
    const QString name = m_name->text().simplified();
    if (name.isEmpty())
        return;
    const auto find = [profile = m_open.profile(), list = list(), names, name] {
        return renamings(profile, list, names, name);
    };
    QtConcurrent::run(jobPool(), find)
        .then(&m_open, [&open = m_open, name](const QList<SiteValue> &changes) {
            setValues(open, changes, tr("Rename to “%1”").arg(name));
        });
    m_filter->setFocus(Qt::TabFocusReason);
}

} // namespace cursus
