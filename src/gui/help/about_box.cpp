#include "gui/help/about_box.h"

#include "base/tr.h"
#include "gui/shell/look.h"
#include "workflows/files.h"

#include <QDir>
#include <QMessageBox>

namespace cursus {

void openAboutBox(QWidget *parent, const QString &libraryPath)
{
    QStringList licences;
    for (const QString &path : QStringList{":/packaging/third-party.txt", ":/LICENSE"})
        licences << QString::fromUtf8(readFile(path).value_or(QByteArray()));
    for (const QFileInfo &file : QDir(":/licences").entryInfoList(QDir::Files))
        licences << file.fileName()
                 << QString::fromUtf8(readFile(file.filePath()).value_or(QByteArray()));

    auto *box =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Cursus"), {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(icon("cursus").pixmap(64));
    box->setTextFormat(Qt::PlainText);
    box->setText(
        Tr::tr("Cursus %1\nOne private record of your career, and every CV from it.\n\nYour "
               "library is %2\n\n"
               "Cursus is under the MIT licence. It uses Qt and KArchive under the GNU LGPL, and "
               "citation styles from the CSL project, https://citationstyles.org. The details "
               "have the licences.")
            .arg(QCoreApplication::applicationVersion(), QDir::toNativeSeparators(libraryPath)));
    box->setDetailedText(licences.join("\n\n"));
    box->open();
}

} // namespace cursus
