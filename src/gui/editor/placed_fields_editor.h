#pragma once

#include "gui/fields/checklist_box.h"
#include "record/section.h"

class QLineEdit;
class QToolButton;
class QVBoxLayout;

namespace cursus {

/// The columns of a table, or the fields of rows that the user arranges, each on a line.
class PlacedFieldsEditor : public QWidget
{
    Q_OBJECT

public:
    using Choices = QList<ChecklistBox::Item>;

    explicit PlacedFieldsEditor(QWidget *parent);

    void showColumns(const QList<PlacedField> &columns, const Choices &choices);
    void showRows(const QList<ArrangedRow> &rows, const Choices &choices);

signals:
    void columnsEdited(const QList<PlacedField> &columns);
    void rowsEdited(const QList<ArrangedRow> &rows);

private:
    enum class Position { NewLine, SameLine, Right, Margin };

    struct Slot
    {
        PlacedField placed;
        Position position = Position::NewLine;
    };

    struct Line
    {
        QWidget *widget = nullptr;
        QComboBox *field = nullptr;
        QLineEdit *label = nullptr;
        QComboBox *position = nullptr;
        QComboBox *style = nullptr;
        QToolButton *up = nullptr;
        QToolButton *remove = nullptr;
    };

    void addLine();
    void refresh();
    void report();
    QList<ArrangedRow> arrangedRows() const;

    QVBoxLayout *m_list;
    QComboBox *m_add;
    QList<Line> m_lines;
    QList<Slot> m_slots;
    Choices m_choices;
    bool m_isTable = true;
};

} // namespace cursus
