#pragma once

#include "editing/open_profile.h"

class QComboBox;
class QFormLayout;

namespace cursus {

class LayoutBox;
class PlacedFieldsEditor;

/// The rows of a section's settings that say how its entries look.
class LayoutSettings : public QObject
{
    Q_OBJECT

public:
    /// Inserts its rows into the form, above that of `below`.
    LayoutSettings(OpenProfile &open, QFormLayout *form, QWidget *below);

    void showSection(const FilledSection &filled);

private:
    void connectEditors();

    OpenProfile &m_open;
    QFormLayout *m_form;
    LayoutBox *m_layout;
    PlacedFieldsEditor *m_fields;
    QComboBox *m_lead;
    QComboBox *m_bold;
    QComboBox *m_nesting;
    QComboBox *m_doi;
};

} // namespace cursus
