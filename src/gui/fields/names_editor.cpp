#include "gui/fields/names_editor.h"

#include "editing/window_language.h"
#include "gui/fields/completing_line_edit.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/tool_button.h"
#include "gui/shell/look.h"
#include "record/values/typed_names.h"

#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace cursus {

NamesEditor::NamesEditor(const Field &field, const FieldContext &context, QWidget *parent)
    : FieldEditor(parent)
    , m_isList(field.type == ValueType::Names)
    , m_owner(context.owner)
    , m_line(new CompletingLineEdit(context.completions, m_isList, this))
{
    m_line->setAccessibleName(field.label.translated());
    m_line->setPlaceholderText(placeholderOf(field));
    setFocusProxy(m_line);
    QToolButton *toggle =
        makeToolButton("collapsed",
                       m_isList ? tr("Show the names as a list, to correct them and mark your own")
                                : tr("Correct the parts of the name"),
                       this);
    toggle->setObjectName("showTable");
    toggle->setCheckable(true);
    QWidget *table = makeTable();
    table->hide();

    auto *top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(m_line);
    top->addWidget(toggle);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(table);

    connect(toggle, &QAbstractButton::toggled, this, [toggle, table](bool isShown) {
        toggle->setIcon(icon(isShown ? QString("expanded") : QString("collapsed")));
        table->setVisible(isShown);
    });
    connect(m_line, &QLineEdit::textEdited, this, &NamesEditor::readLine);
    connect(&m_model, &NameListModel::edited, this, [this] {
        showLine();
        report();
    });
}

void NamesEditor::setValue(const Value &value)
{
    if (m_owner)
        m_model.setOwner(m_owner());
    m_model.setNames(m_isList ? held<Names>(value) : Names{held<PersonName>(value)});
    showLine();
}

QWidget *NamesEditor::makeTable()
{
    auto *panel = new QWidget(this);
    m_table = new QTableView(panel);
    m_table->setModel(&m_model);
    m_table->setAccessibleName(tr("Parts of the names"));
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView *header = m_table->horizontalHeader();
    header->setMinimumSectionSize(24);
    header->setResizeContentsPrecision(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(NameListModel::Given, QHeaderView::Stretch);
    header->setSectionResizeMode(NameListModel::Family, QHeaderView::Stretch);
    const int rowsInView = m_isList ? 5 : 1;
    const int rowHeight = m_table->verticalHeader()->defaultSectionSize();
    m_table->setFixedHeight(header->sizeHint().height() + (rowsInView * rowHeight) + 4);

    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table);
    if (m_isList)
        addListButtons(panel);
    for (int column = NameListModel::EqualContribution; column <= NameListModel::Owner; ++column)
        m_table->setColumnHidden(column, !m_isList);
    return panel;
}

void NamesEditor::addListButtons(QWidget *table)
{
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    const auto add = [&](const QString &iconName, const QString &label, auto run) {
        QToolButton *button = makeToolButton(iconName, label, table);
        button->setObjectName(iconName);
        connect(button, &QAbstractButton::clicked, this,
                [this, run] { run(m_table->currentIndex().row()); });
        buttons->addWidget(button);
    };
    add("add", tr("Add a name"), [this](int current) {
        const int row = current < 0 ? m_model.rowCount() : current + 1;
        m_model.insertRow(row);
        m_table->setCurrentIndex(m_model.index(row, 0));
        m_table->edit(m_model.index(row, 0));
    });
    add("remove", tr("Remove the name"), [this](int row) { m_model.removeRow(row); });
    add("up", tr("Move the name up"), [this](int row) { m_model.moveDown(row - 1); });
    add("down", tr("Move the name down"), [this](int row) { m_model.moveDown(row); });
    buttons->addStretch();
    static_cast<QVBoxLayout *>(table->layout())->addLayout(buttons);
}

void NamesEditor::readLine(const QString &line)
{
    if (m_isList)
        m_model.setNames(parseEditedNames(line, m_model.names()));
    else if (line != m_model.names().value(0).toString())
        m_model.setNames({parseNameAsWritten(line)});
    report();
}

void NamesEditor::showLine()
{
    showText(m_line, m_isList ? toTypedText(m_model.names()) : m_model.names().value(0).toString());
}

void NamesEditor::report()
{
    Names names = m_model.names();
    names.removeAll(PersonName());
    emit edited(m_isList ? Value(names) : Value(names.value(0)));
}

} // namespace cursus
