#pragma once

#include "maths/formula.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace cursus {

class StyledTextEdit;

/// The line that opens beneath a text box for a formula's TeX, and shows the result as it is typed.
class FormulaLine : public QWidget
{
    Q_OBJECT

public:
    explicit FormulaLine(QWidget *parent);

    void open(const QString &source);

signals:
    /// A null formula if the line was emptied.
    void accepted(const cursus::Formula &formula);
    void closed();

private:
    Formula formula() const;
    void showResult();

    QLineEdit *m_source;
    StyledTextEdit *m_result;
    QLabel *m_remark;
};

} // namespace cursus
