#include "formats/bibliography/inline_html.h"
#include "formats/bibtex/latex_fallbacks.h"
#include "formats/bibtex/latex_writer.h"
#include "fuzz/exercise.h"
#include "layout/fonts.h"
#include "layout/formula_layout.h"
#include "output/docx/equation.h"
#include "output/mathml_writer.h"

using namespace cursus;

/// The input is read as TeX, and as a title with MathML.
int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    test::startQt("offscreen");
    const QString input = QString::fromUtf8(data, qsizetype(size));
    const RichText title = bibliography::readTitle(input) + Span().showing(Formula(input));
    bibtex::preambleFor(bibtex::titleToLatex(title));
    const QFont font = designFont("serif", 10 * unitsPerPoint);
    for (const Span &span : title.spans()) {
        if (!span.isFormula())
            continue;
        toMathml(span.formula);
        toWordEquation(span.formula);
        for (const Formula &piece : breakFormula(span.formula, font, 100))
            layOutFormula(piece, font);
    }
    return 0;
}
