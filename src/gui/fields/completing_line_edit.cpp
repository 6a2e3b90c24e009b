#include "gui/fields/completing_line_edit.h"

#include "base/limits.h"
#include "base/plain_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFocusEvent>
#include <QRegularExpression>
#include <QStringListModel>

namespace cursus {

CompletingLineEdit::CompletingLineEdit(const Completions &completions, bool isList, QWidget *parent)
    : QLineEdit(parent)
    , m_completions(completions)
    , m_isList(isList)
    , m_offers(new QStringListModel(this))
    , m_completer(new QCompleter(m_offers, this))
{
    setMaxLength(limits::fieldBytes);
    m_completer->setWidget(this);
    connect(this, &QLineEdit::textEdited, this, &CompletingLineEdit::offer);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this,
            &CompletingLineEdit::take);
}

void CompletingLineEdit::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason)
        m_candidates.reset();
    QLineEdit::focusInEvent(event);
}

/// Tab takes the offer that the user has moved to, as Enter does.
bool CompletingLineEdit::event(QEvent *event)
{
    const bool isTab =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab;
    if (isTab && m_completer->popup()->isVisible()
        && m_completer->popup()->currentIndex().isValid())
        take(m_completer->popup()->currentIndex().data().toString());
    return QLineEdit::event(event);
}

qsizetype CompletingLineEdit::itemStart() const
{
    static const QRegularExpression earlierItems(R"(^.*(?:[,;，、；]|\sand\s)\s*)");
    return m_isList ? earlierItems.match(text()).capturedLength() : 0;
}

void CompletingLineEdit::offer()
{
    constexpr int mostOffers = 8;
    constexpr int fewestLetters = 2;
    const QString typed = text().sliced(itemStart());
    QStringList offers;
    if (m_completions && typed.size() >= fewestLetters && cursorPosition() == text().size()) {
        if (!m_candidates) {
            m_candidates.emplace();
            for (const QString &candidate : m_completions())
                m_candidates->append({candidate, u' ' + folded(candidate)});
        }
        const QString wordStart = u' ' + folded(typed);
        for (const auto &[candidate, words] : std::as_const(*m_candidates)) {
            if (offers.size() < mostOffers && candidate != typed && words.contains(wordStart))
                offers.append(candidate);
        }
    }
    if (offers.isEmpty() && m_offers->rowCount() == 0)
        return;
    m_offers->setStringList(offers);
    if (offers.isEmpty())
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void CompletingLineEdit::take(const QString &completion)
{
    setSelection(int(itemStart()), int(text().size()));
    insert(completion);
    m_completer->popup()->hide();
}

} // namespace cursus
