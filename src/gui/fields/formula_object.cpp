#include "gui/fields/formula_object.h"

#include "editing/text_document.h"
#include "layout/formula_layout.h"
#include "output/page_painter.h"

#include <QPainter>

namespace cursus {
namespace {

/// A point of the layout is a pixel of the window.
FormulaBox boxInWindow(const QTextDocument &document, const QTextFormat &format, QRgb color = 0)
{
    const Span span = spanOf(format.toCharFormat());
    const QFontInfo shown(document.defaultFont());
    QFont font = designFont(shown.family(), shown.pixelSize() * unitsPerPoint);
    font.setBold(span.bold);
    return layOutFormula(span.formula, font, {.color = color});
}

/// Qt centres an object this far above the baseline.
double centreRiseIn(const QTextDocument &document)
{
    return QFontMetricsF(document.defaultFont()).xHeight() / 4;
}

} // namespace

FormulaObject::FormulaObject(QTextDocument *document)
    : QObject(document)
{
    document->documentLayout()->registerHandler(formulaObjectType, this);
}

QSizeF FormulaObject::intrinsicSize(QTextDocument *document, int, const QTextFormat &format)
{
    const FormulaBox box = boxInWindow(*document, format);
    const double rise = centreRiseIn(*document);
    return {box.width, 2 * std::max(box.ascent - rise, box.descent + rise)};
}

void FormulaObject::drawObject(QPainter *painter, const QRectF &bounds, QTextDocument *document,
                               int, const QTextFormat &format)
{
    const FormulaBox box = boxInWindow(*document, format, painter->pen().color().rgb());
    const Line line{.origin = {bounds.left(), bounds.center().y() + centreRiseIn(*document)},
                    .runs = box.runs};
    FontCache fonts;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->scale(1.0 / unitsPerPoint, 1.0 / unitsPerPoint);
    paintPage(*painter, {{line}}, fonts);
    painter->restore();
}

} // namespace cursus
