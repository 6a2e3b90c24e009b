#include "gui/fields/spelling_marks.h"

#include "editing/text_document.h"
#include "gui/fields/styled_text_edit.h"

#include <QApplication>
#include <QMenu>

namespace cursus {

SpellingMarks::SpellingMarks(LiveSpelling &spelling, StyledTextEdit *edit)
    : QObject(edit)
    , m_spelling(spelling)
    , m_edit(edit)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &SpellingMarks::check);
    // An editor that waits to be deleted can outlive its profile.
    connect(&spelling, &QObject::destroyed, this, [this] { m_pause.disconnect(this); });
    connect(edit, &QTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&spelling, &LiveSpelling::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(edit, &StyledTextEdit::edited, this,
            [this] { m_typedTo = m_edit->textCursor().position(); });
    const auto finishWord = [this] {
        if (m_typedTo >= 0
            && (!m_edit->hasFocus() || m_edit->textCursor().position() != m_typedTo)) {
            m_typedTo = -1;
            m_pause.start();
        }
    };
    connect(edit, &QTextEdit::cursorPositionChanged, this, finishWord);
    connect(qApp, &QApplication::focusChanged, this, finishWord, Qt::QueuedConnection);
    connect(edit, &StyledTextEdit::menuOpening, this, &SpellingMarks::offerCorrections);
}

void SpellingMarks::check()
{
    m_spelling.check(paragraphsOf(*m_edit->document()))
        .then(this, [this](const QList<Misspelling> &found) {
            m_found = found;
            mark();
        });
}

void SpellingMarks::mark()
{
    QTextCharFormat wave;
    wave.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.setUnderlineColor(QColor(0xe0483c));
    const QTextDocument::FindFlags flags =
        QTextDocument::FindCaseSensitively | QTextDocument::FindWholeWords;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Misspelling &misspelling : std::as_const(m_found)) {
        for (QTextCursor word = m_edit->document()->find(misspelling.word, 0, flags);
             !word.isNull(); word = m_edit->document()->find(misspelling.word, word, flags)) {
            word.setKeepPositionOnInsert(true);
            if (word.selectionEnd() != m_typedTo)
                marks.append({word, wave});
        }
    }
    m_edit->setExtraSelections(marks);
}

void SpellingMarks::offerCorrections(QMenu *menu, int position)
{
    for (const QTextEdit::ExtraSelection &mark : m_edit->extraSelections()) {
        const QString word = mark.cursor.selectedText();
        const auto found = std::ranges::find(m_found, word, &Misspelling::word);
        if (position < mark.cursor.selectionStart() || position > mark.cursor.selectionEnd()
            || found == m_found.end())
            continue;
        QAction *separator = menu->insertSeparator(menu->actions().value(0));
        const auto offer = [&](const QString &label, const std::function<void()> &run) {
            auto *action = new QAction(label, menu);
            connect(action, &QAction::triggered, this, run);
            menu->insertAction(separator, action);
        };
        for (const QString &suggestion : std::as_const(found->suggestions))
            offer(suggestion, [cursor = mark.cursor, suggestion] {
                QTextCursor(cursor).insertText(suggestion);
            });
        offer(tr("Add “%1” to My Words").arg(word), [this, word] { m_spelling.learn(word); });
        return;
    }
}

} // namespace cursus
