#include "gui/shell/status_line.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/files.h"
#include "workflows/importing.h"

#include <QDesktopServices>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class OpeningFilesTest : public QObject
{
    Q_OBJECT

public slots:
    /// Stands in for the desktop's programs.
    void open(const QUrl &url) { m_opened = url.toLocalFile(); }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "open"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }
    void theWebPageIsShownFromAFolderThatGoesWithTheWindow();
    void theStatusLineLinksToTheExportedFile();

private:
    QString m_opened;
};

void OpeningFilesTest::theWebPageIsShownFromAFolderThatGoesWithTheWindow()
{
    {
        const Scratch scratch;
        const WindowDriver user(scratch, sampleProfile());
        user.trigger("webPreviewAction");
        QTRY_VERIFY(!m_opened.isEmpty());
        QVERIFY(readFile(m_opened).value().contains("<title>Ila Voss</title>"));
    }
    QVERIFY(!QFile::exists(m_opened));
}

void OpeningFilesTest::theStatusLineLinksToTheExportedFile()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    const QString path = scratch.path("R&D.txt");
    user.trigger("export-txt");
    WindowDriver::chooseFile(path);
    auto *status = user.find<StatusLine>();
    QTRY_VERIFY(status->text().contains("R&amp;D.txt</a>"));
    emit status->linkActivated({});
    QCOMPARE(m_opened, path);
}

CURSUS_TEST(OpeningFilesTest)
#include "opening_files_test.moc"
