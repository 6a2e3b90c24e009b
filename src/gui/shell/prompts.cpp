#include "gui/shell/prompts.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "gui/shell/window_memory.h"

#include <QInputDialog>
#include <QPushButton>

namespace cursus {
namespace {

/// It starts in the folder that the last dialog of its kind ended in, unless `suggestion` is a
/// whole path.
QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QString &suggestion,
                            const QString &filters, WindowMemory::FolderUse use)
{
    WindowMemory *memory = WindowMemory::of(parent);
    const QDir folder = memory ? memory->lastFolder(use) : QDir::home();
    auto *dialog = new QFileDialog(parent, title, folder.filePath(suggestion), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (memory) {
        QObject::connect(
            dialog, &QFileDialog::filesSelected, memory, [memory, use](const QStringList &paths) {
                const QFileInfo chosen(paths.value(0));
                memory->rememberFolder(use, chosen.isDir() ? chosen.filePath() : chosen.path());
            });
    }
    return dialog;
}

} // namespace

void openMessage(QWidget *parent, QMessageBox::Icon icon, const QString &headline,
                 const QString &detail,
                 const QList<std::pair<QString, std::function<void()>>> &choices)
{
    auto *box = new QMessageBox(icon, "Cursus", {},
                                choices.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(joinFilled({headline, detail}, "\n\n"));
    for (const auto &[label, action] : choices) {
        const QPushButton *button = box->addButton(label, QMessageBox::AcceptRole);
        QObject::connect(box, &QDialog::finished, box, [box, button, action] {
            if (box->clickedButton() == button)
                action();
        });
    }
    box->setDefaultButton(choices.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel);
    box->open();
}

void showProblem(QWidget *parent, const QString &headline, const Problem &problem)
{
    openMessage(parent, QMessageBox::Warning, headline, problem.toString());
}

void showIfFailed(QWidget *parent, const QString &headline, const Result<> &outcome)
{
    if (!outcome)
        showProblem(parent, headline, outcome.error());
}

void showIfFailed(QWidget *parent, const QString &headline, QFuture<Result<>> outcome)
{
    outcome.then(parent, [parent, headline](const Result<> &finished) {
        showIfFailed(parent, headline, finished);
    });
}

void askBeforeRejecting(QDialog *dialog)
{
    openMessage(dialog, QMessageBox::Question, Tr::tr("Discard the import and your corrections?"),
                {}, {{Tr::tr("&Discard"), [dialog] { dialog->done(QDialog::Rejected); }}});
}

void askText(QWidget *parent, const QString &title, const QString &label, const QString &initial,
             const std::function<void(const QString &)> &then)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(initial);
    dialog->resize(380, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [then](const QString &text) {
        if (!isBlank(text))
            then(text.simplified());
    });
    dialog->open();
}

void askFilesToOpen(QWidget *parent, const QString &title, const QString &filters,
                    QFileDialog::FileMode mode,
                    const std::function<void(const QStringList &)> &then)
{
    auto *dialog = makeFileDialog(parent, title, {}, filters, WindowMemory::FolderUse::Opening);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, then);
    dialog->open();
}

void askFolder(QWidget *parent, const QString &title, QFileDialog::AcceptMode purpose,
               const QString &suggestion, const std::function<void(const QString &)> &then)
{
    using enum WindowMemory::FolderUse;
    auto *dialog = makeFileDialog(parent, title, suggestion, {},
                                  purpose == QFileDialog::AcceptSave ? SavingFolders : Opening);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

void askFileToSave(QWidget *parent, const QString &title, const QString &filter,
                   const QString &suggestion, const std::function<void(const QString &)> &then)
{
    auto *dialog =
        makeFileDialog(parent, title, suggestion, filter, WindowMemory::FolderUse::SavingFiles);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

} // namespace cursus
