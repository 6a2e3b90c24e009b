#include "gui/transfer/sent_dialog.h"

#include "editing/storage.h"
#include "gui/shell/change_rows.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "gui/transfer/export_flow.h"
#include "store/history.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cursus {
namespace {

/// Nothing is new since today's files, which a refresh may just have written.
int rowToBeginWith(const QList<SentFiles::File> &files)
{
    const auto earlier = std::ranges::find_if(files, [](const SentFiles::File &file) {
        return file.time.toLocalTime().date() < QDate::currentDate();
    });
    return earlier == files.end() ? 0 : int(earlier - files.begin());
}

} // namespace

SentDialog::SentDialog(Workspace &workspace, ExportFlow &exports, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_exports(exports)
    , m_list(new QTreeWidget(this))
    , m_summary(makeGroupHeading({}, this))
    , m_changes(new QTreeWidget(this))
    , m_saveButton(new QPushButton(tr("&Save This File Again…"), this))
    , m_newsButton(new QPushButton(tr("&Export What Is New"), this))
    , m_forgetButton(new QPushButton(tr("&Forget"), this))
{
    setWindowTitle(tr("What I Sent"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 600);
    buildLayout();

    m_newsButton->setMenu(new QMenu(m_newsButton));
    for (const OutputFormat &format : outputFormats()) {
        if (!format.isData)
            m_newsButton->menu()->addAction(format.label + u'…', this,
                                            [this, &format] { exportNews(format); });
    }
    connect(m_list, &QTreeWidget::currentItemChanged, this, &SentDialog::showSelected);
    connect(m_saveButton, &QAbstractButton::clicked, this, &SentDialog::saveAgain);
    connect(m_forgetButton, &QAbstractButton::clicked, this, &SentDialog::forget);
    showSelected();
    load();
}

void SentDialog::buildLayout()
{
    m_list->setObjectName("sentFiles");
    m_list->setAccessibleName(tr("Exported files"));
    m_list->setHeaderLabels({tr("Date"), tr("Document"), tr("File")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    makeRowsRoomy(m_list);
    m_changes->setObjectName("news");
    m_changes->setAccessibleName(tr("What is new"));
    m_changes->setColumnCount(2);
    m_changes->setHeaderHidden(true);
    makeRowsRoomy(m_changes);
    m_changes->setColumnWidth(0, 480);
    m_saveButton->setObjectName("saveAgainButton");
    m_newsButton->setObjectName("exportNewsButton");
    m_forgetButton->setObjectName("forgetButton");

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    for (QPushButton *button : {m_saveButton, m_newsButton, m_forgetButton})
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *part : QList<QWidget *>{m_list, m_summary, m_changes, buttons})
        layout->addWidget(part);
}

void SentDialog::load()
{
    m_workspace.storage()
        .run([key = m_workspace.currentKey()](Library &library) {
            return SentFiles(library).list(key);
        })
        .then(this, [this](const Result<QList<SentFiles::File>> &files) {
            if (!files)
                return showProblem(this, tr("The list could not be read."), files.error());
            // Clearing the list shows the selected file, so none must be left.
            m_files.clear();
            m_list->clear();
            m_files = *files;
            for (const SentFiles::File &file : *files) {
                auto *row =
                    new QTreeWidgetItem(m_list, {locale().toString(file.time, QLocale::ShortFormat),
                                                 file.name, QFileInfo(file.path).fileName()});
                row->setToolTip(2, literalToolTip(QDir::toNativeSeparators(file.path)));
            }
            m_list->setCurrentItem(m_list->topLevelItem(rowToBeginWith(m_files)));
            if (m_files.isEmpty())
                m_summary->setText(tr("Each document that you export will be kept here."));
        });
}

SentFiles::File SentDialog::selected() const
{
    return m_files.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
}

void SentDialog::showSelected()
{
    const SentFiles::File file = selected();
    m_saveButton->setEnabled(file.key != 0);
    m_forgetButton->setEnabled(file.key != 0);
    showNews({});
    if (file.key == 0)
        return;
    const auto compare = [file, now = m_exports.request()](Library &library) {
        return History(library).load(file.version).transform([&](const Profile &then) {
            return newsSince(then, file.time.date(), file.document, now.profile, now.environment);
        });
    };
    m_workspace.storage().run(compare).then(this, [this, key = file.key](const Result<News> &news) {
        if (news && key == selected().key)
            showNews(*news);
    });
}

void SentDialog::showNews(const std::optional<News> &news)
{
    m_news = news;
    const QList<Difference> changes = news ? news->changes : QList<Difference>();
    m_changes->clear();
    for (const Difference &change : changes)
        m_changes->addTopLevelItem(makeChangeRow(change.before, change.after));
    m_changes->expandAll();
    m_newsButton->setEnabled(!changes.isEmpty());
    if (!news)
        m_summary->clear();
    else if (changes.isEmpty())
        m_summary->setText(tr("Nothing is new since then"));
    else
        m_summary->setText(
            tr("%n entries are new or changed since then", nullptr, int(changes.size())));
}

void SentDialog::saveAgain()
{
    const SentFiles::File file = selected();
    m_workspace.storage()
        .run([file](Library &library) { return SentFiles(library).bytesOf(file); })
        .then(this, [this, file](const Result<QByteArray> &bytes) {
            if (!bytes)
                return showProblem(this, tr("Nothing was exported."), bytes.error());
            const OutputFormat *format = outputFormatForPath(file.path);
            // Under its own name, it would replace the newest export.
            const QFileInfo sent(file.path);
            const QString name = sent.completeBaseName() + u' '
                                 + file.time.date().toString(Qt::ISODate) + u'.' + sent.suffix();
            m_exports.saveAs(this, name, format ? filterFor(*format) : QString(),
                             [bytes] { return Exported{*bytes}; });
        });
}

void SentDialog::exportNews(const OutputFormat &format)
{
    if (!m_news)
        return;
    Variant named = m_news->request.variant;
    named.complete = false;
    m_exports.saveAs(this, fileNameFor(m_news->request.profile, named, format), filterFor(format),
                     [request = m_news->request, &format] { return format.write(request); });
}

void SentDialog::forget()
{
    const auto drop = [this, file = selected()] {
        showIfFailed(this, tr("The library’s copy could not be deleted."),
                     m_workspace.storage().run(
                         [file](Library &library) { return SentFiles(library).forget(file); }));
        load();
    };
    openMessage(
        this, QMessageBox::Question, tr("Forget “%1”?").arg(QFileInfo(selected().path).fileName()),
        tr("The library’s copy is deleted for good. The file that you exported stays where it is."),
        {{tr("&Forget"), drop}});
}

} // namespace cursus
