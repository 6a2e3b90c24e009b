#include "gui/help/manual_window.h"

#include "base/plain_text.h"
#include "gui/shell/look.h"
#include "ui_manual_window.h"
#include "workflows/files.h"

#include <QDesktopServices>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace cursus {

namespace {

constexpr int textRole = Qt::UserRole;

const QStringList &userPages()
{
    static const QStringList names{"start.md",    "importing.md", "publications.md", "editing.md",
                                   "cleanup.md",  "formulas.md",  "variants.md",     "themes.md",
                                   "layouts.md",  "exporting.md", "applications.md", "upkeep.md",
                                   "reports.md",  "privacy.md",   "data.md",         "merging.md",
                                   "commands.md", "formats.md"};
    return names;
}

QString markdownOf(const QString &name)
{
    return QString::fromUtf8(readFile(":/docs/" + name).value_or(QByteArray()));
}

/// Gives the table room, and a line under each row. `line` is the height of a line of text.
void styleTable(QTextTable &table, const QColor &color, double line)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setCellPadding(line * 0.3);
    format.setTopMargin(line * 0.3);
    format.setBottomMargin(line * 0.6);
    table.setFormat(format);
    for (int i = 0; i < table.rows() * table.columns(); ++i) {
        QTextTableCell cell = table.cellAt(i / table.columns(), i % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderBrush(color);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        cell.setFormat(ruled);
    }
}

/// Qt would scale the picture by leaving pixels out, which makes its text unreadable.
void fitPicture(QTextImageFormat &picture, QTextDocument &document, int width)
{
    const QImage original(":/docs/" + picture.name());
    document.addResource(
        QTextDocument::ImageResource, document.baseUrl().resolved(QUrl(picture.name())),
        original.scaledToWidth(qRound(width * qApp->devicePixelRatio()), Qt::SmoothTransformation));
    picture.setWidth(width);
}

/// Qt sets Markdown without any room, and pictures at their full size.
void styleManualPage(QTextDocument &document, const QColor &lineColor, int width)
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
            fitPicture(image, document, qRound(width - (line * 6)));
            cursor.setCharFormat(image);
            format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, lineColor, line);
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
    for (const QString &name : userPages()) {
        QTextDocument page;
        page.setMarkdown(markdownOf(name));
        (new QListWidgetItem(page.begin().text(), m_ui->pages))
            ->setData(textRole, page.toPlainText());
    }
    m_ui->text->document()->setBaseUrl(QUrl("qrc:/docs/"));
    connect(m_ui->pages, &QListWidget::currentRowChanged, this,
            [this](int row) { showPage(userPages().value(row)); });
    connect(m_ui->text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_ui->search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_ui->search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, this,
                  [this] { m_ui->search->setFocus(Qt::ShortcutFocusReason); });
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
    styleManualPage(*m_ui->text->document(), palette().color(QPalette::Mid),
                    width() - m_ui->pages->maximumWidth());
    const QSignalBlocker quiet(m_ui->pages);
    m_ui->pages->setCurrentRow(int(userPages().indexOf(name)));
    m_ui->text->find(m_ui->search->text().trimmed());
}

/// Lists only the pages that have the words, and shows their first place.
void ManualWindow::search(const QString &words)
{
    for (int row = 0; row < m_ui->pages->count(); ++row) {
        QListWidgetItem *page = m_ui->pages->item(row);
        page->setHidden(
            !page->data(textRole).toString().contains(words.trimmed(), Qt::CaseInsensitive));
    }
    m_ui->text->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualWindow::findNext()
{
    const QString words = m_ui->search->text().trimmed();
    if (words.isEmpty() || m_ui->text->find(words))
        return;
    for (int step = 1; step <= m_ui->pages->count(); ++step) {
        if (const int row = (m_ui->pages->currentRow() + step) % m_ui->pages->count();
            !m_ui->pages->item(row)->isHidden())
            return showPage(userPages().at(row));
    }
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
