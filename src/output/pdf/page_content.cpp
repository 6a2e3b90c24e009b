#include "output/pdf/page_content.h"

#include "layout/fonts.h"

#include <charconv>

namespace cursus::pdf {
namespace {

/// A glyph may stand this many thousandths of its size off, which spares most a correction.
constexpr double tolerance = 1.5;

class ContentWriter
{
public:
    ContentWriter(double pageHeight, const Embedding &embedding)
        : m_height(pageHeight)
        , m_embedding(embedding)
    {
    }

    void addShapes(const Line &line);
    void addMark(const Mark &mark);

    std::string take() { return std::move(m_out); }

private:
    void add(std::initializer_list<double> operands, std::string_view operation);
    void addNumber(double value);
    void addColor(QRgb color, std::string_view operation);
    void addPath(const QPainterPath &path, QPointF origin);
    void addRectangle(const Rectangle &rectangle, const Line &line);
    void addImage(const std::string &name, const QRectF &bounds);
    void addOutlines(const GlyphRun &run, const Line &line);
    void addBitmaps(const GlyphRun &run, const Line &line);
    void addPlainForm(const GlyphRun &whole, const Line &line);
    void beginActualText(QStringView text);
    void addRun(const GlyphRun &run, const Line &line);
    void setTextState(const GlyphRun &run, const EmbeddedFace &face);
    void addCode(const EmbeddedFace::Code &code, QPointF at, double size);
    void endCodes();

    double m_height;
    const Embedding &m_embedding;
    FontCache m_fonts;
    std::string m_out;

    const EmbeddedFace *m_face = nullptr;
    int m_size = 0;
    std::optional<QRgb> m_color;
    /// Where the reader would put the next glyph; unset outside an array of codes.
    std::optional<QPointF> m_pen;
};

void ContentWriter::addNumber(double value)
{
    const qint64 thousandths = qRound64(std::abs(value) * 1000);
    std::array<char, 24> digits{};
    if (value < 0)
        m_out += '-';
    m_out.append(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), thousandths / 1000).ptr);
    if (thousandths % 1000 != 0)
        m_out += '.';
    for (qint64 rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10)
        m_out += char('0' + (rest / 100));
}

void ContentWriter::add(std::initializer_list<double> operands, std::string_view operation)
{
    for (const double operand : operands) {
        addNumber(operand);
        m_out += ' ';
    }
    m_out += operation;
    m_out += '\n';
}

void ContentWriter::addColor(QRgb color, std::string_view operation)
{
    add({qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0}, operation);
}

void ContentWriter::addPath(const QPainterPath &path, QPointF origin)
{
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        const bool endsCurve = i >= 2 && path.elementAt(i - 2).isCurveTo();
        std::string_view operation = endsCurve ? "c" : "";
        if (element.isMoveTo())
            operation = "m";
        else if (element.isLineTo())
            operation = "l";
        add({origin.x() + element.x, m_height - origin.y() - element.y}, operation);
    }
}

void ContentWriter::addOutlines(const GlyphRun &run, const Line &line)
{
    const QTransform toPoints = QTransform::fromScale(1.0 / unitsPerPoint, 1.0 / unitsPerPoint);
    addColor(run.color, "rg");
    for (const Glyph &glyph : run.glyphs) {
        const QPainterPath path = m_fonts.font(run.font).pathForGlyph(glyph.index);
        addPath(toPoints.map(path), line.origin + QPointF(glyph.x, glyph.y));
        m_out += path.isEmpty() ? "" : "f\n";
    }
}

void ContentWriter::addImage(const std::string &name, const QRectF &bounds)
{
    m_out += "q\n";
    add({bounds.width(), 0, 0, bounds.height(), bounds.left(), m_height - bounds.bottom()}, "cm");
    m_out += name + " Do Q\n";
}

void ContentWriter::addBitmaps(const GlyphRun &run, const Line &line)
{
    const double size = double(run.font.size) / unitsPerPoint;
    const auto &bitmaps = m_embedding.face(run.font).bitmaps();
    for (const Glyph &glyph : run.glyphs) {
        const auto found = bitmaps.find(glyph.index);
        if (found == bitmaps.end())
            continue;
        const QRectF &bounds = found->second.bounds;
        const QPointF origin = line.origin + QPointF(glyph.x, glyph.y);
        addImage(m_embedding.nameOf(found->second),
                 {origin + (bounds.topLeft() * size), bounds.size() * size});
    }
}

void ContentWriter::addRectangle(const Rectangle &rectangle, const Line &line)
{
    const QRectF bounds = rectangle.bounds.translated(line.origin);
    addColor(rectangle.color, "rg");
    add({bounds.left(), m_height - bounds.bottom(), bounds.width(), bounds.height()}, "re f");
}

void ContentWriter::addShapes(const Line &line)
{
    for (const GlyphRun &run : line.runs) {
        const EmbeddedFace &face = m_embedding.face(run.font);
        if (face.isOutlined())
            addOutlines(run, line);
        if (!face.bitmaps().empty())
            addBitmaps(run, line);
        for (const QRectF &bar : run.bars)
            addRectangle({bar, run.color}, line);
    }
    for (const Rectangle &rule : line.rules)
        addRectangle(rule, line);
    for (const Drawing &drawing : line.drawings) {
        addColor(drawing.color, "RG");
        add({drawing.thickness}, "w 1 J 1 j");
        addPath(drawing.path, line.origin);
        m_out += "S\n";
    }
}

void ContentWriter::addMark(const Mark &mark)
{
    if (mark.id) {
        m_out.append("/").append(mark.tag).append("<</MCID ");
        add({double(*mark.id)}, ">>BDC");
    } else {
        m_out += "/Artifact BMC\n";
    }
    if (mark.picture) {
        addImage(m_embedding.nameOf(*mark.picture),
                 mark.picture->bounds.translated(mark.line->origin));
        m_out += "EMC\n";
        return;
    }
    m_out += "BT\n";
    const auto &[first, firstLine] = mark.runs.first();
    const bool isFormula = first->node->role == Role::Formula;
    if (isFormula && first->text.isEmpty())
        addPlainForm(*first, *firstLine);
    if (isFormula)
        beginActualText(first->text.isEmpty() ? QString() : first->node->text);
    bool wasReversed = false;
    for (const auto &[run, line] : mark.runs) {
        // Within one text object, MuPDF would reverse the signs after a phrase along with it.
        if (wasReversed && !run->isReversed && !isFormula)
            m_out += "ET BT\n";
        wasReversed = run->isReversed;
        addRun(*run, *line);
    }
    m_out += isFormula ? "EMC ET EMC\n" : "ET EMC\n";
}

/// Readers share out an ActualText among its glyphs, and go astray where those stand high and low
/// in several fonts. So a formula's glyphs stand for nothing, and a row of blanks, stretched to its
/// width, for all its text.
void ContentWriter::addPlainForm(const GlyphRun &whole, const Line &line)
{
    const EmbeddedFace &face = m_embedding.face(whole.font);
    const EmbeddedFace::Code &blank = face.codeOf(whole.glyphs.first().index);
    const qsizetype count = whole.node->text.toUcs4().size();
    const double size = double(whole.font.size) / unitsPerPoint;
    const double natural = double(count) * std::max(blank.width, 1) * size / 1000;
    setTextState(whole, face);
    add({std::max(100 * (whole.right - whole.left) / natural, 1.0)}, "Tz");
    beginActualText(whole.node->text);
    const QPointF start = line.origin + QPointF(whole.left, whole.glyphs.first().y);
    for (qsizetype i = 0; i < count; ++i)
        addCode(blank, m_pen.value_or(start), size);
    endCodes();
    m_out += "EMC 100 Tz\n";
}

void ContentWriter::beginActualText(QStringView text)
{
    endCodes();
    m_out += "/Span<</ActualText<feff" + utf16Hex(text) + ">>>BDC\n";
}

void ContentWriter::setTextState(const GlyphRun &run, const EmbeddedFace &face)
{
    const double size = double(run.font.size) / unitsPerPoint;
    if (m_color != run.color)
        addColor(run.color, "rg");
    m_color = run.color;
    if (m_face != &face || m_size != run.font.size) {
        m_out.append(face.name()).append(" ");
        add({size}, "Tf");
    }
    m_face = &face;
    m_size = run.font.size;
}

/// Adds ActualText where one glyph stands for different texts, or several stand for one.
void ContentWriter::addRun(const GlyphRun &run, const Line &line)
{
    const EmbeddedFace &face = m_embedding.face(run.font);
    setTextState(run, face);
    QStringView textLeft = run.text;
    bool isInSpan = false;
    const auto endSpan = [&] {
        if (isInSpan) {
            endCodes();
            m_out += "EMC\n";
        }
        isInSpan = false;
    };
    for (qsizetype i = 0; i < run.glyphs.size(); ++i) {
        const Glyph &glyph = run.glyphs[i];
        const EmbeddedFace::Code &code = face.codeOf(glyph.index);
        if ((glyph.textLength > 0 || i == 0) && run.node->role != Role::Formula) {
            const QStringView cluster = textLeft.first(glyph.textLength);
            textLeft = textLeft.sliced(glyph.textLength);
            endSpan();
            isInSpan = !run.isWholeCluster(i) || cluster != code.text;
            if (isInSpan)
                beginActualText(cluster);
        }
        addCode(code, line.origin + QPointF(glyph.x, glyph.y), double(m_size) / unitsPerPoint);
    }
    endSpan();
    endCodes();
}

void ContentWriter::addCode(const EmbeddedFace::Code &code, QPointF at, double size)
{
    if (!m_pen || m_pen->y() != at.y()) {
        endCodes();
        add({1, 0, 0, 1, at.x(), m_height - at.y()}, "Tm");
        m_out += "[(";
    }
    QPointF pen = m_pen.value_or(at);
    if (const double ahead = (pen.x() - at.x()) * 1000 / size; std::abs(ahead) > tolerance) {
        m_out += ')';
        addNumber(qRound(ahead));
        m_out += '(';
        pen.rx() -= qRound(ahead) * size / 1000;
    }
    appendEscaped(m_out, char(code.value >> 8));
    appendEscaped(m_out, char(code.value & 0xff));
    m_pen = pen + QPointF(code.width * size / 1000, 0);
}

void ContentWriter::endCodes()
{
    if (m_pen)
        m_out += ")]TJ\n";
    m_pen.reset();
}

} // namespace

std::string contentOf(const Page &page, const QList<Mark> &marks, double pageHeight,
                      const Embedding &embedding)
{
    ContentWriter shapes(pageHeight, embedding);
    if (page.sidebar)
        shapes.addShapes({.rules = {*page.sidebar}});
    for (const Line &line : page.lines)
        shapes.addShapes(line);
    ContentWriter marked(pageHeight, embedding);
    for (const Mark &mark : marks)
        marked.addMark(mark);
    return "/Artifact BMC q\n" + shapes.take() + "Q EMC\n" + marked.take();
}

} // namespace cursus::pdf
