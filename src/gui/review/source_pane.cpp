#include "gui/review/source_pane.h"

#include "gui/review/source_pages.h"
#include "gui/shell/look.h"

#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTextEdit>
#include <QVBoxLayout>

namespace cursus {

SourcePane::SourcePane(const reading::Draft &draft, QWidget *parent)
    : QTabWidget(parent)
    , m_draft(draft)
{
    setDocumentMode(true);
    if (!draft.pages.isEmpty())
        addPages();
    addText();
    if (!draft.leftOut.isEmpty())
        addLeftOut();
    connect(this, &QTabWidget::currentChanged, this, &SourcePane::selectionChanged);
}

void SourcePane::addPages()
{
    m_pages = new SourcePages(m_draft.pages);
    addTab(m_pages, tr("Pages"));
    connect(m_pages, &SourcePages::clicked, this, [this](int page, QPointF point) {
        const auto isHit = [&](const reading::Area &area) {
            return area.page == page && area.box.contains(point);
        };
        qsizetype position = 0;
        for (const reading::Line &line : m_draft.lines) {
            if (std::ranges::any_of(line.areas, isHit))
                return emit pointedAt(position);
            position += line.plain().size() + 1;
        }
    });
}

void SourcePane::addText()
{
    m_text = new QTextEdit;
    m_text->setObjectName("source");
    m_text->setAccessibleName(tr("The imported text"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    m_text->setTabStopDistance(fontMetrics().averageCharWidth() * 4);
    m_text->setPlainText(m_draft.source());
    QTextBlockFormat apart;
    apart.setBottomMargin(fontMetrics().height() / 3.0);
    QTextCursor all(m_text->document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(apart);
    addTab(m_text, tr("Text"));

    m_text->viewport()->installEventFilter(this);
    connect(m_text, &QTextEdit::cursorPositionChanged, this, [this] {
        if (m_text->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
            followCursor();
        emit selectionChanged();
    });
}

void SourcePane::addLeftOut()
{
    auto *page = new QWidget;
    auto *note = new QLabel(tr("These words do not belong to any entry, so they will not print. "
                               "They are kept in the header’s private notes."));
    note->setWordWrap(true);
    makeMuted(note);
    auto *list = new QListWidget;
    list->setObjectName("leftOut");
    list->setAccessibleName(tr("Words that will not print"));
    list->setWordWrap(true);
    for (const QString &words : m_draft.leftOut)
        list->addItem(words.simplified());
    list->setCurrentRow(0);
    makeRowsRoomy(list);
    auto *keep = new QPushButton(tr("&Make an Entry of It"));
    keep->setObjectName("keepButton");
    keep->setAutoDefault(false);
    connect(keep, &QAbstractButton::clicked, this,
            [this, list] { emit keepRequested(list->currentItem()->text()); });

    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(note);
    column->addWidget(list);
    column->addWidget(keep, 0, Qt::AlignLeft);
    addTab(page, tr("Not Printed (%1)").arg(m_draft.leftOut.size()));
}

bool SourcePane::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        followCursor();
    return QTabWidget::eventFilter(watched, event);
}

/// A selection does not move on, because it may be meant for the entry that is open.
void SourcePane::followCursor()
{
    if (!m_text->textCursor().hasSelection())
        emit pointedAt(cursorPosition());
}

void SourcePane::highlight(reading::Extent extent)
{
    QTextEdit::ExtraSelection mark{QTextCursor(m_text->document())};
    mark.cursor.setPosition(int(extent.from));
    if (!m_text->hasFocus()) {
        m_text->setTextCursor(mark.cursor);
        QScrollBar *bar = m_text->verticalScrollBar();
        bar->setValue(bar->value() + m_text->cursorRect().top() - (bar->pageStep() / 3));
    }
    mark.cursor.setPosition(int(extent.to), QTextCursor::KeepAnchor);
    mark.format.setBackground(QColor(255, 196, 0, 70));
    m_text->setExtraSelections({mark});

    if (!m_pages)
        return;
    QList<reading::Area> areas;
    for (const reading::Line &line : m_draft.linesIn(extent))
        areas += line.areas;
    m_pages->mark(areas);
}

void SourcePane::showText()
{
    setCurrentWidget(m_text);
    m_text->ensureCursorVisible();
    m_text->setFocus();
}

bool SourcePane::showsText() const
{
    return currentWidget() == m_text;
}

qsizetype SourcePane::cursorPosition() const
{
    return m_text->textCursor().selectionStart();
}

QString SourcePane::selectedWords() const
{
    return m_text->textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n');
}

} // namespace cursus
