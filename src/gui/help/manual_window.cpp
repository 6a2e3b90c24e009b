#include "gui/help/manual_window.h"

#include "core/values/plain_text.h"
#include "gui/shell/look.h"
#include "ui_manual_window.h"
#include "workflows/files.h"
#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace cursus {

namespace {

const QStringList &userPages()
{
    static const QStringList names{"guide.md",    "importing.md", "publications.md",
                                   "variants.md", "themes.md",    "reports.md",
                                   "data.md",     "formats.md",   "commands.md"};
    return names;
}

QString markdownOf(const QString &name)
{
    return QString::fromUtf8(readFile(":/docs/" + name).value_or(QByteArray()));
}

/// Qt sets Markdown without any room, and pictures at their full size.
void loosen(QTextDocument &document, const QColor &lineColor, int width)
{
    const double line = QFontMetricsF(document.defaultFont()).height();
    document.setDocumentMargin(line * 1.2);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : line * 1.2);
            format.setBottomMargin(line * 0.4);
        }
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
            image.setWidth(width - (line * 4));
            cursor.setCharFormat(image);
            format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(lineColor);
            format.setBorderCollapse(true);
            format.setCellPadding(line * 0.3);
            format.setTopMargin(line * 0.3);
            format.setBottomMargin(line * 0.6);
            table->setFormat(format);
        }
    }
}

} // namespace

void ManualWindow::showFor(QWidget *window)
{
    auto *manual = window->findChild<ManualWindow *>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ManualWindow>())
{
    m_ui->setupUi(this);
    makeRowsRoomy(m_ui->pages);
    for (const QString &name : userPages())
        m_ui->pages->addItem(markdownOf(name).section(u'\n', 0, 0).remove(u'#').trimmed());
    m_ui->text->document()->setBaseUrl(QUrl("qrc:/docs/"));
    connect(m_ui->pages, &QListWidget::currentRowChanged, this,
            [this](int row) { showPage(userPages().value(row)); });
    connect(m_ui->text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    showPage(userPages().first());
}

ManualWindow::~ManualWindow() = default;

void ManualWindow::follow(const QUrl &link)
{
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
        return;
    }
    if (!link.fileName().isEmpty())
        showPage(link.path().endsWith(".md") ? link.fileName() : link.path());
    scrollToHeading(link.fragment());
}

/// A page may link to one of the program's data files, which shows as it is.
void ManualWindow::showPage(const QString &name)
{
    const bool isData = name.contains("resources/");
    const QString text =
        isData ? "```\n" + markdownOf("../" + name.section(u'/', -1)) + "\n```" : markdownOf(name);
    m_ui->text->setMarkdown(text);
    loosen(*m_ui->text->document(), palette().color(QPalette::Mid),
           width() - m_ui->pages->maximumWidth());
    const QSignalBlocker quiet(m_ui->pages);
    m_ui->pages->setCurrentRow(int(userPages().indexOf(name)));
}

void ManualWindow::scrollToHeading(const QString &anchor)
{
    for (QTextBlock block = m_ui->text->document()->begin(); block.isValid();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && matchForm(block.text()) == matchForm(anchor)) {
            QScrollBar *bar = m_ui->text->verticalScrollBar();
            bar->setValue(bar->value() + m_ui->text->cursorRect(QTextCursor(block)).top());
            return;
        }
    }
}

} // namespace cursus
