#pragma once

#include "editing/open_profile.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QPushButton;

namespace cursus {

class FieldEditor;

/// The form for several entries at once. It has the fields of one line that they all have, and says
/// where they differ.
class SelectionForm : public QWidget
{
    Q_OBJECT

public:
    explicit SelectionForm(OpenProfile &open, QWidget *parent = nullptr);

    /// The form is in use when there are two or more.
    void setEntries(const QList<EntryId> &ids);
    bool isInUse() const { return m_ids.size() > 1; }

signals:
    void mergeWanted();

private:
    struct Row
    {
        const Field *field = nullptr;
        FieldEditor *editor = nullptr;
        QLabel *hint = nullptr;
        /// What the editor held before the user began to type: the value that all have, or the
        /// words that all have.
        Value common;
        bool differs = false;
    };

    void build(const QList<EntryPtr> &entries);
    void addRow(const Field &field, QFormLayout *form);
    void refresh();
    void edit(Row &row, const Value &value, bool clears);

    OpenProfile &m_open;
    QList<EntryId> m_ids;
    /// The same entries, before the user began to type.
    QList<EntryPtr> m_before;
    QList<const Kind *> m_kinds;
    QList<Row> m_rows;
    bool m_isEditing = false;
    QLabel *m_heading;
    QPushButton *m_merge;
    QWidget *m_fields = nullptr;
};

} // namespace cursus
