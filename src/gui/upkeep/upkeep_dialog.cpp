#include "gui/upkeep/upkeep_dialog.h"

#include "editing/job_pool.h"
#include "gui/shell/look.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace cursus {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int stateColumn = 2;

QString stateInWords(ExportState state)
{
    // In the order of ExportState.
    const QStringList words{UpkeepDialog::tr("Up to date"), UpkeepDialog::tr("Out of date"),
                            UpkeepDialog::tr("Missing"), UpkeepDialog::tr("Edited by somebody"),
                            UpkeepDialog::tr("Cannot be exported")};
    return words[int(state)];
}

QString stateInWords(const LinkedChanges &changes, const QString &path)
{
    if (!changes.plan)
        return QFileInfo::exists(path) ? UpkeepDialog::tr("Cannot be read")
                                       : stateInWords(ExportState::Missing);
    return changes.count() > 0
               ? UpkeepDialog::tr("%n entries are new or changed", nullptr, int(changes.count()))
               : stateInWords(ExportState::Current);
}

QTreeWidgetItem *addFileRow(QTreeWidgetItem *group, const QString &path, const QString &document)
{
    auto *row = new QTreeWidgetItem(group, {QDir::toNativeSeparators(path), document, "…"});
    row->setData(0, pathRole, path);
    return row;
}

} // namespace

UpkeepDialog::UpkeepDialog(UpkeepFlow &flow, OpenProfile &open, const Environment &environment,
                           QWidget *parent)
    : QDialog(parent)
    , m_flow(flow)
    , m_open(open)
    , m_environment(environment)
    , m_files(new QTreeWidget(this))
    , m_removeButton(new QPushButton(tr("Re&move"), this))
    , m_refreshButton(new QPushButton(tr("&Refresh"), this))
{
    setObjectName("upkeepDialog");
    setWindowTitle(tr("Linked Files and Kept Exports"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(780, 420);
    auto *help =
        new QLabel(tr("Refresh reads the linked files, and then writes each kept export again. "
                      "This list applies only to this computer. Removing a row does not delete the "
                      "file."),
                   this);
    help->setWordWrap(true);
    makeMuted(help);
    m_files->setObjectName("upkeepFiles");
    m_files->setAccessibleName(windowTitle());
    m_files->setHeaderLabels({tr("File"), tr("Document"), tr("State")});
    m_files->setRootIsDecorated(false);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    makeRowsRoomy(m_files);

    auto *layout = new QVBoxLayout(this);
    for (QWidget *part : QList<QWidget *>{m_files, help, makeButtons()})
        layout->addWidget(part);

    connect(m_files, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_removeButton->setEnabled(!m_files->selectedItems().isEmpty()); });
    connect(&flow, &UpkeepFlow::upkeepChanged, this, &UpkeepDialog::showFiles);
    showFiles();
}

QWidget *UpkeepDialog::makeButtons()
{
    auto *linkButton = new QPushButton(tr("&Link a File…"), this);
    linkButton->setObjectName("linkButton");
    auto *keepButton = new QPushButton(tr("&Keep an Export"), this);
    keepButton->setObjectName("keepButton");
    keepButton->setMenu(makeFormatMenu());
    m_removeButton->setObjectName("removeButton");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    for (QPushButton *button : {linkButton, keepButton, m_removeButton})
        buttons->addButton(button, QDialogButtonBox::ResetRole);
    buttons->addButton(m_refreshButton, QDialogButtonBox::ApplyRole);
    m_refreshButton->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(linkButton, &QAbstractButton::clicked, &m_flow, &UpkeepFlow::chooseFileToLink);
    connect(m_refreshButton, &QAbstractButton::clicked, &m_flow, &UpkeepFlow::refresh);
    connect(m_removeButton, &QAbstractButton::clicked, this, &UpkeepDialog::removeSelected);
    return buttons;
}

QMenu *UpkeepDialog::makeFormatMenu()
{
    auto *menu = new QMenu(this);
    const Variant &document = m_open.variant();
    menu->addAction(literalLabel(tr("Of “%1”, as:").arg(document.label())))->setEnabled(false);
    const auto add = [&](const QString &text, const OutputFormat &format, bool isFolder) {
        menu->addAction(text, this,
                        [this, &format, isFolder] { m_flow.chooseExportToKeep(format, isFolder); });
    };
    for (const OutputFormat &format : outputFormats()) {
        if (!format.carriesLineage() && (document.isCv() || !format.isData))
            add(format.label + u'…', format, document.isPacket() && format.name != "pdf");
    }
    if (document.isCv())
        add(tr("Home Page as a Folder…"), *outputFormatNamed("html"), true);
    return menu;
}

void UpkeepDialog::showFiles()
{
    ++m_round;
    m_files->clear();
    const Upkeep &upkeep = m_flow.upkeep();
    const Profile profile = m_open.profile();
    const auto addGroup = [this](const QString &title) {
        auto *group = new QTreeWidgetItem(m_files, {title});
        QFont strong = font();
        strong.setBold(true);
        group->setFont(0, strong);
        group->setFlags(Qt::ItemIsEnabled);
        return group;
    };
    QTreeWidgetItem *links = addGroup(tr("Linked files (%1)").arg(upkeep.links.size()));
    for (const LinkedFile &link : upkeep.links)
        fillInState(addFileRow(links, link.path, {}), [link, profile, environment = m_environment] {
            return stateInWords(changesIn({link}, profile, environment), link.path);
        });
    QTreeWidgetItem *exports = addGroup(tr("Kept exports (%1)").arg(upkeep.exports.size()));
    for (const KeptExport &kept : upkeep.exports) {
        const Variant *document = profile.variant(kept.document);
        fillInState(addFileRow(exports, kept.path, document ? document->label() : QString()),
                    [kept, profile, environment = m_environment] {
                        return stateInWords(stateOf(kept, profile, environment));
                    });
    }
    m_files->expandAll();
    m_removeButton->setEnabled(false);
    m_refreshButton->setEnabled(upkeep.hasFiles());
}

void UpkeepDialog::fillInState(QTreeWidgetItem *row, const std::function<QString()> &find)
{
    QtConcurrent::run(jobPool(), find)
        .then(this, [this, row, round = m_round](const QString &state) {
            if (round == m_round)
                row->setText(stateColumn, state);
        });
}

void UpkeepDialog::removeSelected()
{
    for (const QTreeWidgetItem *row : m_files->selectedItems())
        m_flow.change(
            [path = row->data(0, pathRole).toString()](Upkeep &upkeep) { upkeep.remove(path); });
}

} // namespace cursus
