#pragma once

#include "gui/fields/field_editor.h"

class QComboBox;
class QLineEdit;
class QToolButton;

namespace cursus {

/// Links, contacts or labelled details, a row for each. There is always a blank row to type in.
class RowsEditor : public FieldEditor
{
    Q_OBJECT

public:
    /// With `givesIds`, each new contact or link gets an id.
    RowsEditor(const Field &field, bool givesIds, QWidget *parent);
    void setValue(const Value &value) override;

private:
    struct Row
    {
        QWidget *widget = nullptr;
        /// Only a contact has one.
        QComboBox *type = nullptr;
        QList<QLineEdit *> edits;
        QToolButton *remove = nullptr;
        /// Stays while the row is emptied and typed anew, so that a CV goes on hiding it.
        ContactId id;

        QStringList texts() const;
        bool isBlank() const;
    };

    void addRow(const QStringList &texts, const ContactId &id = {},
                Contact::Type type = Contact::Type::Email);
    void removeRow(const QWidget *widget);
    void keepBlankRow();
    void report();

    const Field &m_field;
    bool m_givesIds;
    QList<Row> m_rows;
};

} // namespace cursus
