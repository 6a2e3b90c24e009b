#include "gui/documents/limits_editor.h"

#include "gui/shell/look.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

#include <cmath>

namespace cursus {

LimitsEditor::LimitsEditor(QWidget *parent)
    : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    const auto add = [&](const QString &name, std::optional<int> Limits::*limit,
                         const QString &description) {
        constexpr int largest = 999'999;
        const Measure measure{limit, new QSpinBox(this), new QLabel(this)};
        measure.box->setObjectName(name);
        measure.box->setAccessibleName(description);
        measure.box->setToolTip(description);
        measure.box->setMaximum(largest);
        measure.box->setSpecialValueText(tr("No limit"));
        measure.box->setKeyboardTracking(false);
        measure.count->setObjectName(name + "Count");
        measure.count->setWordWrap(true);
        grid->addWidget(measure.count, 0, int(m_measures.size()));
        grid->addWidget(measure.box, 1, int(m_measures.size()));
        grid->setColumnStretch(int(m_measures.size()), 1);
        m_measures.append(measure);
        connect(measure.box, &QSpinBox::valueChanged, this, [this, limit](int value) {
            m_limits.*limit = value > 0 ? std::optional(value) : std::nullopt;
            emit edited(m_limits);
        });
    };
    add("pages", &Limits::pages, tr("Most pages"));
    add("words", &Limits::words, tr("Most words"));
    add("characters", &Limits::characters, tr("Most characters, with spaces"));
    showLength({});
}

void LimitsEditor::setLimits(const Limits &limits)
{
    m_limits = limits;
    for (const Measure &measure : std::as_const(m_measures)) {
        const QSignalBlocker quiet(measure.box);
        measure.box->setValue((limits.*measure.limit).value_or(0));
    }
}

void LimitsEditor::showLength(const Length &length)
{
    // Rounded up to a tenth, but not for a mere rounding error.
    const double pages = std::ceil((length.pages * 10) - 0.01) / 10;
    const QList<double> used{pages, double(length.words), double(length.characters)};
    const QStringList patterns{tr("Pages: %1"), tr("Words: %1"), tr("Characters: %1")};
    for (qsizetype i = 0; i < m_measures.size(); ++i) {
        const Measure &measure = m_measures.at(i);
        const std::optional<int> limit = length.limits.*measure.limit;
        // Zero pages round up to -0, whose sign must not show.
        const QString count =
            locale().toString(std::abs(used[i]), 'f', QLocale::FloatingPointShortest);
        measure.count->setText(
            patterns[i].arg(limit ? tr("%1 of %2").arg(count, locale().toString(*limit)) : count));
        measure.count->setPalette({});
        if (limit && used[i] > *limit)
            makeAlert(measure.count);
        else
            makeMuted(measure.count);
    }
}

} // namespace cursus
