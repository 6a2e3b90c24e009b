#include "gui/fields/styled_text_edit.h"

#include "editing/text_document.h"
#include "editing/text_mime.h"
#include "gui/fields/formula_object.h"
#include "gui/shell/look.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTimer>

#include <algorithm>

namespace cursus {
namespace {

using Level = Block::Level;

/// That of the next character in the cursor's paragraph.
QTextCharFormat formatAfter(QTextCursor cursor)
{
    if (cursor.atBlockEnd())
        return {};
    cursor.movePosition(QTextCursor::NextCharacter);
    return cursor.charFormat();
}

} // namespace

StyledTextEdit::StyledTextEdit(bool isOneLine, QWidget *parent)
    : QTextEdit(parent)
    , m_isOneLine(isOneLine)
{
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2.5);
    document()->setIndentWidth(20);
    new FormulaObject(document());
    makeActions();

    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    connect(this, &QTextEdit::cursorPositionChanged, this, &StyledTextEdit::refreshActions);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (!m_isBusy)
            emit edited();
    });
}

void StyledTextEdit::makeActions()
{
    m_mainActions = {
        makeAction(tr("Bold"), "bold", QKeySequence::Bold, [this] { toggleStyle(&Span::bold); }),
        makeAction(tr("Italic"), "italic", QKeySequence::Italic,
                   [this] { toggleStyle(&Span::italic); }),
        makeAction(tr("Link"), "link", tr("Ctrl+K"), [this] { emit linkRequested(); }),
    };
    m_formulaAction =
        makeAction(tr("Formula"), "formula", tr("Ctrl+M"), [this] { requestFormula(); });
    makeAction(tr("Underline"), {}, QKeySequence::Underline,
               [this] { toggleStyle(&Span::underline); });
    makeAction(tr("Small Capitals"), {}, {}, [this] { toggleStyle(&Span::smallCaps); });
    makeAction(tr("Keep Case in Citation Styles"), {}, {},
               [this] { toggleStyle(&Span::keepCase); });
    makeAction(tr("Superscript"), {}, tr("Ctrl+."), [this] { toggleStyle(&Span::superscript); });
    makeAction(tr("Subscript"), {}, tr("Ctrl+,"), [this] { toggleStyle(&Span::subscript); });
    makeAction(tr("Code"), {}, tr("Ctrl+Shift+C"), [this] { toggleStyle(&Span::code); });
    if (!m_isOneLine) {
        m_mainActions += makeAction(tr("Bullets"), "bullets", tr("Ctrl+L"),
                                    [this] { toggleLevel(Level::Bullet, false); });
        m_mainActions += makeAction(tr("Numbered List"), "numbers", tr("Ctrl+Shift+U"),
                                    [this] { toggleLevel(Level::Bullet, true); });
        m_mainActions += makeAction(tr("Nested Bullet"), "indent", tr("Ctrl+Shift+L"), [this] {
            toggleLevel(Level::SubBullet, isNumbered(textCursor().block()));
        });
        const auto moveBy = [this](int by) {
            moveBlock(textCursor().blockNumber(), textCursor().blockNumber() + by);
        };
        makeAction(tr("Move Up"), "up", tr("Alt+Up"), [moveBy] { moveBy(-1); });
        makeAction(tr("Move Down"), "down", tr("Alt+Down"), [moveBy] { moveBy(1); });
    }
    for (QAction *action : std::as_const(m_mainActions))
        action->setCheckable(true);
}

LongText StyledTextEdit::text()
{
    const QScopedValueRollback busy(m_isBusy, true);
    LongText text = readDocument(*document(), m_home ? m_home() : QList<VariantId>());
    text.removeIf([](const Block &block) { return block.text.isBlank(); });
    return text;
}

void StyledTextEdit::setLongText(const LongText &text)
{
    const QScopedValueRollback busy(m_isBusy, true);
    const int position = hasFocus() ? textCursor().position() : 0;
    clear();
    setCurrentCharFormat({});
    fillDocument(*document(), text);
    spaceParagraphs();
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    refreshActions();
}

QString StyledTextEdit::link() const
{
    return textCursor().charFormat().anchorHref();
}

void StyledTextEdit::setLink(const QString &url)
{
    QTextCursor cursor = textCursor();
    if (const QString old = link(); !cursor.hasSelection() && !old.isEmpty()) {
        while (!cursor.atBlockStart() && cursor.charFormat().anchorHref() == old)
            cursor.movePosition(QTextCursor::PreviousCharacter);
        while (formatAfter(cursor).anchorHref() == old)
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    } else if (!cursor.hasSelection()) {
        cursor.select(QTextCursor::WordUnderCursor);
    }
    if (!cursor.hasSelection())
        return cursor.insertText(url, charFormatOf({.link = url}));
    restyle(cursor, [&](Span &span) { span.link = url; });
}

void StyledTextEdit::requestFormula()
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection() && spanOf(formatAfter(cursor)).isFormula())
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    else if (!cursor.hasSelection() && spanOf(cursor.charFormat()).isFormula())
        cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    setTextCursor(cursor);

    QString source;
    QTextCursor each = cursor;
    each.setPosition(cursor.selectionStart());
    for (const QChar character : cursor.selectedText()) {
        const Span span = spanOf(formatAfter(each));
        source += span.isFormula() ? span.formula.source() : QString(character);
        each.setPosition(each.position() + 1);
    }
    emit formulaRequested(source);
}

void StyledTextEdit::setFormula(const Formula &formula)
{
    QTextCursor cursor = textCursor();
    if (formula.isNull() && cursor.selectedText() != QChar::ObjectReplacementCharacter)
        return;
    const Span around = spanOf(cursor.charFormat());
    insertLongText(cursor, {{Span{.bold = around.bold, .link = around.link}.showing(formula)}});
    setTextCursor(cursor);
}

void StyledTextEdit::useForProse()
{
    m_isProse = true;
    document()->setDocumentMargin(8);
    spaceParagraphs();
}

void StyledTextEdit::spaceParagraphs()
{
    if (!m_isProse)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    QTextBlockFormat spaced;
    spaced.setBottomMargin(fontMetrics().height() / 2.0);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(spaced);
}

QSize StyledTextEdit::sizeHint() const
{
    const int linesOfText = m_isProse ? 12 : 3;
    const int leastLines = m_isOneLine ? 1 : linesOfText;
    const double least =
        (leastLines * fontMetrics().lineSpacing()) + (2 * document()->documentMargin());
    return {120, int(std::ceil(std::max(least, document()->size().height()))) + (2 * frameWidth())};
}

void StyledTextEdit::keyPressEvent(QKeyEvent *event)
{
    if (m_isOneLine && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        focusNextChild();
        return;
    }
    if (!m_isOneLine && handleListKey(*event))
        return;
    // Typing on after a link does not lengthen it, except to finish a word that replaces its last.
    const bool isInWord = !event->text().isEmpty() && event->text().front().isLetterOrNumber();
    const bool retypes =
        textCursor().hasSelection() || (isInWord && textCursor().position() == m_endOfRetyping);
    if (Span span = spanOf(currentCharFormat());
        !event->text().isEmpty() && !span.link.isEmpty() && !retypes
        && formatAfter(textCursor()).anchorHref() != span.link) {
        span.link.clear();
        setCurrentCharFormat(charFormatOf(span));
    }
    QTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty())
        m_endOfRetyping = retypes ? textCursor().position() : -1;
    // After the form has been laid out.
    QTimer::singleShot(0, this, &StyledTextEdit::keepCursorInView);
}

/// "- " starts a bullet, and "1. " a numbered one; Backspace at a bullet's start, or Enter in an
/// empty one, ends it.
bool StyledTextEdit::handleListKey(const QKeyEvent &event)
{
    QTextCursor cursor = textCursor();
    const QString text = cursor.block().text();
    const Level level = levelOf(cursor.block());
    if (cursor.hasSelection())
        return false;
    if (event.key() == Qt::Key_Space && (text == "-" || text == "•") && cursor.atBlockEnd()) {
        cursor.deletePreviousChar();
        setBlockLevel(cursor, std::max(level, Level::Bullet));
    } else if (event.key() == Qt::Key_Space && text == "1." && cursor.atBlockEnd()
               && level == Level::Paragraph) {
        cursor.deletePreviousChar();
        cursor.deletePreviousChar();
        setBlockLevel(cursor, Level::Bullet, true);
    } else if (level != Level::Paragraph && cursor.atBlockStart()
               && (event.key() == Qt::Key_Backspace
                   || (event.key() == Qt::Key_Return && text.isEmpty()))) {
        setBlockLevel(cursor, Level(int(level) - 1), isNumbered(cursor.block()));
    } else {
        return false;
    }
    renumber(*document());
    refreshActions();
    return true;
}

int StyledTextEdit::bulletAt(QPoint position) const
{
    const QTextBlock block = cursorForPosition(position).block();
    return block.textList() && position.x() < cursorRect(QTextCursor(block)).left() - 4
               ? block.blockNumber()
               : -1;
}

void StyledTextEdit::mousePressEvent(QMouseEvent *event)
{
    m_draggedBlock = event->button() == Qt::LeftButton ? bulletAt(event->pos()) : -1;
    QTextEdit::mousePressEvent(event);
}

void StyledTextEdit::mouseMoveEvent(QMouseEvent *event)
{
    if (m_draggedBlock < 0) {
        QTextEdit::mouseMoveEvent(event);
        viewport()->setCursor(bulletAt(event->pos()) < 0 ? Qt::IBeamCursor : Qt::OpenHandCursor);
        return;
    }
    // The text cursor shows where the bullet will go.
    viewport()->setCursor(Qt::ClosedHandCursor);
    setTextCursor(QTextCursor(cursorForPosition(event->pos()).block()));
}

void StyledTextEdit::mouseReleaseEvent(QMouseEvent *event)
{
    QTextEdit::mouseReleaseEvent(event);
    const int dragged = m_draggedBlock;
    m_draggedBlock = -1;
    if (dragged >= 0)
        moveBlock(dragged, cursorForPosition(event->pos()).blockNumber());
}

void StyledTextEdit::mouseDoubleClickEvent(QMouseEvent *event)
{
    const int position = document()->documentLayout()->hitTest(event->position(), Qt::ExactHit);
    QTextCursor cursor(document());
    cursor.setPosition(std::max(position, 0));
    if (position < 0 || !spanOf(formatAfter(cursor)).isFormula())
        return QTextEdit::mouseDoubleClickEvent(event);
    setTextCursor(cursor);
    requestFormula();
}

void StyledTextEdit::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addActions(actions());
    const bool isPointed = event->reason() == QContextMenuEvent::Mouse;
    const QTextCursor cursor = isPointed ? cursorForPosition(event->pos()) : textCursor();
    emit menuOpening(menu, cursor.position());
    menu->popup(event->globalPos());
}

QMimeData *StyledTextEdit::createMimeDataFromSelection() const
{
    return toMimeData(textCursor().selection());
}

/// Dropped files are left for the window to import.
bool StyledTextEdit::canInsertFromMimeData(const QMimeData *source) const
{
    return (source->hasText() || source->hasHtml()) && !source->urls().value(0).isLocalFile();
}

void StyledTextEdit::insertFromMimeData(const QMimeData *source)
{
    if (m_takePaste && m_takePaste(*source))
        return;
    LongText pasted = longTextIn(*source);
    if (m_isOneLine && !pasted.isEmpty()) {
        QList<RichText> lines;
        for (const Block &block : std::as_const(pasted))
            lines.append(block.text);
        pasted = {{lines.size() == 1 ? lines.first() : RichText::join(lines, " ")}};
    }
    insert(pasted);
}

void StyledTextEdit::insert(const LongText &text)
{
    QTextCursor cursor = textCursor();
    insertLongText(cursor, text);
    spaceParagraphs();
    setTextCursor(cursor);
}

/// The box grows and never scrolls, so the pane around it must.
void StyledTextEdit::keepCursorInView()
{
    for (QWidget *above = parentWidget(); above && hasFocus(); above = above->parentWidget()) {
        if (auto *pane = qobject_cast<QScrollArea *>(above)) {
            const QPoint at = viewport()->mapTo(pane->widget(), cursorRect().center());
            pane->ensureVisible(at.x(), at.y(), 0, fontMetrics().height() * 2);
        }
    }
}

QAction *StyledTextEdit::makeAction(const QString &label, const QString &iconName,
                                    const QKeySequence &shortcut, const std::function<void()> &run)
{
    QAction *action = addAction(icon(iconName), label, shortcut, this, [this, run] {
        setFocus();
        run();
        refreshActions();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(label + " (" + shortcut.toString(QKeySequence::NativeText) + u')');
    return action;
}

void StyledTextEdit::toggleStyle(bool Span::*style)
{
    const bool isOn = !(spanOf(currentCharFormat()).*style);
    const auto change = [&](Span &span) {
        if (style == &Span::superscript || style == &Span::subscript)
            span.superscript = span.subscript = false;
        span.*style = isOn;
    };
    if (textCursor().hasSelection())
        return restyle(textCursor(), change);
    Span span = spanOf(currentCharFormat());
    change(span);
    setCurrentCharFormat(charFormatOf(span));
}

void StyledTextEdit::toggleLevel(Level level, bool numbers)
{
    QTextCursor cursor = textCursor();
    const Level now = levelOf(cursor.block());
    const bool isOn = level == Level::Bullet
                          ? now != Level::Paragraph && isNumbered(cursor.block()) == numbers
                          : now == level;
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= cursor.selectionEnd(); block = block.next()) {
        setBlockLevel(QTextCursor(block),
                      isOn ? Level(int(level) - 1) : std::max(level, levelOf(block)), numbers);
    }
    renumber(*document());
    cursor.endEditBlock();
}

void StyledTextEdit::moveBlock(int from, int to)
{
    if (from == to || to < 0 || to >= document()->blockCount())
        return;
    LongText blocks = readDocument(*document());
    blocks.move(from, to);
    setLongText(blocks);
    setTextCursor(QTextCursor(document()->findBlockByNumber(to)));
    emit edited();
}

void StyledTextEdit::refreshActions()
{
    const Span span = spanOf(currentCharFormat());
    const Level level = levelOf(textCursor().block());
    const bool counts = isNumbered(textCursor().block());
    // In the order of mainActions().
    const QList<bool> states{span.bold,
                             span.italic,
                             !span.link.isEmpty(),
                             level != Level::Paragraph && !counts,
                             counts,
                             level == Level::SubBullet};
    for (qsizetype i = 0; i < m_mainActions.size(); ++i)
        m_mainActions[i]->setChecked(states[i]);
}

} // namespace cursus
