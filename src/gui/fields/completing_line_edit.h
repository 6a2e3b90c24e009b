#pragma once

#include "gui/fields/field_editor.h"

#include <QLineEdit>

namespace cursus {

class OfferList;

/// A line edit of any length that offers what the profile already holds. An offer is only taken if
/// the user picks it.
class CompletingLineEdit : public QLineEdit
{
    Q_OBJECT

public:
    /// In a list, the item after the last comma is completed.
    CompletingLineEdit(const Completions &completions, bool isList, QWidget *parent);

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    qsizetype itemStart() const;
    void offer();
    void take(const QString &completion);

    Completions m_completions;
    bool m_isList;
    /// Each with its folded form; gathered at the first keystroke after the focus comes.
    std::optional<QList<std::pair<QString, QString>>> m_candidates;
    /// Made when it is first needed, because only then is this line edit in its final window.
    OfferList *m_offers = nullptr;
};

} // namespace cursus
