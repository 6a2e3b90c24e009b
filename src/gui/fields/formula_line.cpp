#include "gui/fields/formula_line.h"

#include "gui/fields/styled_text_edit.h"

#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QVBoxLayout>

namespace cursus {

FormulaLine::FormulaLine(QWidget *parent)
    : QWidget(parent)
    , m_source(new QLineEdit(this))
    , m_result(new StyledTextEdit(true, this))
    , m_remark(new QLabel(this))
{
    m_source->setObjectName("formulaSource");
    m_source->setAccessibleName(tr("The formula in TeX"));
    m_source->setPlaceholderText(tr(R"(TeX such as \sqrt{n+1} or \ce{CO2}, then Enter)"));
    m_result->setAccessibleName(tr("The formula as it prints"));
    m_result->setReadOnly(true);
    m_result->setFocusPolicy(Qt::NoFocus);
    m_result->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_result->setStyleSheet("border: none; background: transparent");
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_source);
    layout->addWidget(m_result);
    layout->addWidget(m_remark);

    connect(m_source, &QLineEdit::textChanged, this, &FormulaLine::showResult);
    connect(m_source, &QLineEdit::returnPressed, this, [this] {
        emit accepted(formula());
        emit closed();
    });
    new QShortcut(Qt::Key_Escape, m_source, this, &FormulaLine::closed, Qt::WidgetShortcut);
}

void FormulaLine::open(const QString &source)
{
    m_source->setText(source);
    showResult();
    show();
    m_source->setFocus(Qt::OtherFocusReason);
}

/// People who know TeX type the dollar signs too.
Formula FormulaLine::formula() const
{
    QString source = m_source->text().trimmed();
    while (source.size() > 1 && source.startsWith(u'$') && source.endsWith(u'$'))
        source = source.sliced(1, source.size() - 2);
    return Formula(source);
}

void FormulaLine::showResult()
{
    const Formula typed = formula();
    m_result->setLongText({{Span().showing(typed)}});
    const QStringList unknown = typed.unknownCommands();
    m_remark->setText(
        tr("Cursus does not know %1, and prints it as typed.").arg(unknown.join(", ")));
    m_remark->setVisible(!unknown.isEmpty());
}

} // namespace cursus
