#pragma once

#include "editing/open_profile.h"

#include <QWidget>

class QToolButton;

namespace cursus {

/// Chooses the language whose translations the entry's form shows: at first, the CV's.
class TranslationBar : public QWidget
{
    Q_OBJECT

public:
    TranslationBar(OpenProfile &open, QWidget *parent);

    /// Empty to show none.
    const QString &language() const { return m_language; }

signals:
    void languageChosen();

private:
    void fillMenu();
    void refresh();

    OpenProfile &m_open;
    QString m_language;
    /// The variant and its language, when m_language last followed them.
    std::pair<VariantId, QString> m_followed;
    QToolButton *m_done;
    QToolButton *m_chooser;
};

} // namespace cursus
