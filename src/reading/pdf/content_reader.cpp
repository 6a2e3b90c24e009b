#include "reading/pdf/content_reader.h"

#include "base/tr.h"

#include <QColor>

namespace cursus::reading {
namespace {

double operandAt(const PdfObjects &operands, size_t index)
{
    return index < operands.size() ? numberOf(operands[index]) : 0;
}

QTransform transformOf(const PdfObjects &numbers)
{
    if (numbers.size() != 6)
        return {};
    return {numberOf(numbers[0]), numberOf(numbers[1]), numberOf(numbers[2]),
            numberOf(numbers[3]), numberOf(numbers[4]), numberOf(numbers[5])};
}

/// From grey, RGB or CMYK. All dark greys count as black.
QRgb colourOf(const PdfObjects &components)
{
    const auto at = [&](size_t index) {
        return float(std::clamp(numberOf(components.at(index)), 0.0, 1.0));
    };
    QColor colour(Qt::black);
    if (components.size() == 1)
        colour.setRgbF(at(0), at(0), at(0));
    else if (components.size() == 3)
        colour.setRgbF(at(0), at(1), at(2));
    else if (components.size() == 4)
        colour.setCmykF(at(0), at(1), at(2), at(3));
    constexpr int lightestBlack = 70;
    return colour.value() <= lightestBlack ? 0 : colour.rgb();
}

PdfObject pdfResourceNamed(const PdfObject &resources, const char *group, const PdfObject &name)
{
    return name.isName() ? memberOf(memberOf(resources, group), name.getName()) : name;
}

} // namespace

QList<Glyph> ContentReader::glyphsOf(const PdfObject &contents, const PdfObject &resources,
                                     const QTransform &toPage)
{
    // A page's streams are parts of one.
    std::string content = m_streams.dataOf(contents);
    for (const PdfObject &part : itemsOf(contents))
        content += m_streams.dataOf(part) + '\n';
    m_state = {toPage};
    m_saved.clear();
    m_marks.clear();
    run(content, resources, 0);
    return std::exchange(m_glyphs, {});
}

void ContentReader::run(const std::string &content, const PdfObject &resources, int depth)
{
    m_streams.forEachOperation(content, [&](const std::string &operation,
                                            const PdfObjects &operands) {
        if (changeState(operation, operands) || drawText(operation, operands))
            return;
        if (operation == "EMC") {
            endMark();
        } else if (operands.empty()) {
            return;
        } else if (operation == "Tf") {
            chooseFont(pdfResourceNamed(resources, "/Font", operands[0]), operandAt(operands, 1));
        } else if (operation == "Do") {
            drawForm(pdfResourceNamed(resources, "/XObject", operands[0]), resources, depth);
        } else if (operation == "BMC" || operation == "BDC") {
            const PdfObject text = memberOf(
                pdfResourceNamed(resources, "/Properties", operands.back()), "/ActualText");
            m_marks.append(Mark{m_glyphs.size()});
            if (text.isString())
                m_marks.last().actualText = QString::fromStdString(text.getUTF8Value());
        }
    });
}

bool ContentReader::changeState(const std::string &operation, const PdfObjects &operands)
{
    constexpr qsizetype mostSaved = 1000;
    const double first = operandAt(operands, 0);
    if (operation == "q" && m_saved.size() < mostSaved)
        m_saved.append(m_state);
    else if (operation == "Q" && !m_saved.isEmpty())
        m_state = m_saved.takeLast();
    else if (operation == "cm")
        m_state.transform = transformOf(operands) * m_state.transform;
    else if (operation == "g" || operation == "rg" || operation == "k" || operation == "sc"
             || operation == "scn")
        m_state.colour = colourOf(operands);
    else if (operation == "Tc")
        m_state.letterSpacing = first;
    else if (operation == "Tw")
        m_state.wordSpacing = first;
    else if (operation == "Tz")
        m_state.stretch = first / 100;
    else if (operation == "TL")
        m_state.leading = first;
    else if (operation == "Ts")
        m_state.rise = first;
    else if (operation == "Tr")
        m_state.isStroked = first == 2;
    else
        return false;
    return true;
}

bool ContentReader::drawText(const std::string &operation, const PdfObjects &operands)
{
    if (operation == "BT" || operation == "Tm") {
        m_line = transformOf(operands);
        m_text = m_line;
    } else if (operation == "Td" || operation == "TD") {
        if (operation == "TD")
            m_state.leading = -operandAt(operands, 1);
        moveLine(operandAt(operands, 0), operandAt(operands, 1));
    } else if (operation == "T*" || operation == "'" || operation == "\"") {
        if (operands.size() == 3) {
            m_state.wordSpacing = operandAt(operands, 0);
            m_state.letterSpacing = operandAt(operands, 1);
        }
        moveLine(0, -m_state.leading);
        if (!operands.empty())
            show(stringOf(operands.back()));
    } else if ((operation == "Tj" || operation == "TJ") && !operands.empty()) {
        show(stringOf(operands[0]));
        for (const PdfObject &item : itemsOf(operands[0])) {
            show(stringOf(item));
            m_text.translate(-numberOf(item) / 1000 * m_state.size * m_state.stretch, 0);
        }
    } else {
        return false;
    }
    return true;
}

void ContentReader::chooseFont(const PdfObject &font, double size)
{
    const std::string key = font.unparse();
    m_streams.spend(std::ssize(key));
    m_state.font =
        font.isDictionary() ? &m_fonts.try_emplace(key, font, m_streams).first->second : nullptr;
    m_state.size = size;
}

void ContentReader::drawForm(const PdfObject &form, const PdfObject &resources, int depth)
{
    constexpr int deepestForm = 16;
    constexpr qint64 costOfOpening = 1000;
    if (nameOf(memberOf(form, "/Subtype")) != "Form")
        return;
    if (depth >= deepestForm)
        throw PdfLimit{Tr::tr("the PDF’s forms are nested too deeply: the limit is %1 levels")
                           .arg(deepestForm)};
    m_streams.spend(costOfOpening);
    const State outer = m_state;
    const QList<State> saved = std::exchange(m_saved, {});
    m_state.transform = transformOf(itemsOf(memberOf(form, "/Matrix"))) * m_state.transform;
    const PdfObject own = memberOf(form, "/Resources");
    run(m_streams.dataOf(form), own.isDictionary() ? own : resources, depth + 1);
    m_state = outer;
    m_saved = saved;
}

void ContentReader::moveLine(double x, double y)
{
    m_line.translate(x, y);
    m_text = m_line;
}

void ContentReader::show(const std::string &codes)
{
    // A glyph takes this much more than its code does.
    constexpr qint64 costOfGlyph = 16;
    constexpr double farthest = 20'000;
    const PdfFont *font = m_state.font;
    if (!font)
        return;
    const size_t length = font->codeLength();
    m_streams.spend(costOfGlyph * qint64(codes.size() / length));
    for (size_t i = 0; i + length <= codes.size(); i += length) {
        const uint code =
            length == 1 ? uchar(codes[i]) : (uchar(codes[i]) << 8) | uchar(codes[i + 1]);
        const double width =
            ((font->widthOf(code) * m_state.size) + m_state.letterSpacing) * m_state.stretch;
        const QTransform place = m_text * m_state.transform;
        const QPointF origin = place.map(QPointF(0, m_state.rise));
        const double size = std::abs(m_state.size * font->scale * place.m22());
        const double right = origin.x() + (width * place.m11());
        const bool isUpright = place.m11() > 0 && std::abs(place.m12()) < 0.1 * place.m11();
        if (isUpright && size > 1 && origin.manhattanLength() + size + std::abs(right) < farthest) {
            m_glyphs.append({font->textOf(code), origin.x(), right, origin.y(), size, font,
                             font->isBold || m_state.isStroked,
                             font->isItalic || std::abs(place.m21()) > 0.1 * std::abs(place.m22()),
                             m_state.colour});
        }
        const bool isSpace = code == ' ' && length == 1;
        m_text.translate(width + (isSpace ? m_state.wordSpacing * m_state.stretch : 0), 0);
    }
}

void ContentReader::endMark()
{
    if (m_marks.isEmpty())
        return;
    const Mark mark = m_marks.takeLast();
    if (!mark.actualText || mark.firstGlyph >= m_glyphs.size())
        return;
    Glyph &first = m_glyphs[mark.firstGlyph];
    // Over several lines, the glyphs say more than their text alone could.
    if (std::abs(m_glyphs.last().baseline - first.baseline) > first.size)
        return;
    // Cursus stretches a word up to the next column with a space, so that viewers keep the line.
    while (m_glyphs.size() > mark.firstGlyph + 1 && m_glyphs.last().text == u' ')
        m_glyphs.removeLast();
    first.text = *mark.actualText;
    first.right = m_glyphs.last().right;
    m_glyphs.resize(mark.firstGlyph + 1);
}

} // namespace cursus::reading
