#pragma once

#include "gui/cleanup/replacement_model.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace cursus {

/// Finds and replaces text in the whole profile or in one field, with a preview of each change.
class ReplaceDialog : public QDialog
{
    Q_OBJECT

public:
    ReplaceDialog(OpenProfile &open, QWidget *parent);

private:
    void buildLayout();
    void listFields();
    void search();
    void showCount();
    void replace();

    OpenProfile &m_open;
    ReplacementModel m_model;
    QLineEdit *m_text;
    QLineEdit *m_replacement;
    QComboBox *m_field;
    QCheckBox *m_matchesCase;
    QCheckBox *m_wholeWords;
    QLabel *m_count;
    QPushButton *m_replace = nullptr;
    bool m_isSearching = false;
    /// The search or the profile has changed since the running search began.
    bool m_isStale = false;
};

} // namespace cursus
