#include "reading/latex/line_writer.h"

#include "base/plain_text.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// A bullet that was set by hand counts as a list's.
Line withoutTypedBullet(Line line)
{
    static const QRegularExpression bullet = exactCase(R"((?:^|(?<=\t))[•∙·⋅◦∘○●■□▪▸►▹‣⋄◇◆]\s*)");
    const QRegularExpressionMatch match = bullet.match(line.plain());
    if (!match.hasMatch())
        return line;
    line.text = sliced(line.text, 0, match.capturedStart())
                + sliced(line.text, match.capturedEnd(), line.plain().size());
    if (match.capturedStart() == 0 && line.heading == 0)
        line.listDepth = std::max(line.listDepth, 1);
    return line;
}

} // namespace

void LineWriter::beginGroup()
{
    m_settings.append(setting());
}

void LineWriter::endGroup()
{
    if (m_settings.size() > 1)
        m_settings.removeLast();
}

void LineWriter::write(const QString &text, const Formula &formula)
{
    const Setting &now = setting();
    Span span = now.span;
    span.text = text;
    span.formula = formula;
    const bool isHeader = now.isHeader && !m_hasHeading;
    if (isHeader && now.isName) {
        m_name += QString(m_separator.isEmpty() ? text : u' ' + text);
        m_separator.clear();
        return;
    }
    if (!m_isInDocument && !isHeader && !now.isRunning)
        return;
    if (isHeader != m_isLineInHeader)
        endLine();
    if (m_line.text.spans().isEmpty()) {
        m_isLineInHeader = isHeader;
        m_line.heading = now.heading;
        // What stands in the margin stands out, however small it is.
        m_line.size = now.isInMargin ? 1.3 : now.size;
        m_line.isRunning = now.isRunning;
        m_line.isHidden = now.isHidden;
        m_line.isInEntry = now.isInEntry && !m_line.opensEntry;
        m_line.face = now.face + m_macro;
        // A further line of an item stands a little further in than the item.
        const bool isUnderItem = now.lists > 0 && m_line.listDepth == 0 && !m_line.opensEntry;
        m_line.indent += (2 * now.lists) + (isUnderItem ? 1 : 0);
    } else if (!m_separator.isEmpty()) {
        const Span &before = m_line.text.spans().last();
        Span separator = m_separator == u' ' && before.hasSameStyle(span) ? span : Span();
        separator.text = m_separator;
        m_line.text += separator;
    }
    m_separator.clear();
    m_macro.clear();
    m_line.text += span;
}

void LineWriter::writeHeading(const QString &text, int level)
{
    endParagraph();
    beginGroup();
    setting().heading = level;
    write(text);
    endGroup();
    endParagraph();
}

void LineWriter::space()
{
    if (m_separator.isEmpty())
        m_separator = " ";
}

void LineWriter::resetStyle()
{
    if (setting().isInTable && m_settings.size() > 1) {
        setting().span = m_settings[m_settings.size() - 2].span;
        setting().size = m_settings[m_settings.size() - 2].size;
    }
}

void LineWriter::nextCell()
{
    m_separator = "\t";
}

void LineWriter::nextColumn()
{
    resetStyle();
    // A row whose first cell is empty goes on with the one above.
    if (m_line.text.spans().isEmpty())
        m_line.indent = 4;
    nextCell();
}

void LineWriter::endRow()
{
    resetStyle();
    endLine();
}

void LineWriter::endLine()
{
    if (m_line.text.spans().isEmpty())
        return;
    if (setting().isInMargin)
        return space();
    m_hasHeading = m_hasHeading || m_line.heading > 0;
    Lines &lines = m_isLineInHeader ? m_header : m_lines;
    if (const Line line = withoutTypedBullet(m_line); !line.text.isBlank())
        lines.append(line);
    m_line = {.gap = 0};
    m_separator.clear();
}

void LineWriter::endParagraph()
{
    endLine();
    m_line.afterGap = true;
    m_line.gap = std::max(m_line.gap.value_or(0), 0.5);
}

void LineWriter::leaveGap()
{
    if (m_line.text.spans().isEmpty()) {
        m_line.afterGap = true;
        m_line.gap = 1.0;
    }
}

void LineWriter::beginItem(bool isMarked)
{
    endLine();
    m_line.indent = 0;
    if (isMarked && setting().isListMarked)
        m_line.listDepth = std::min(setting().markedLists, 2);
    else if (!setting().isInEntry)
        m_line.opensEntry = true;
}

void LineWriter::beginEntry()
{
    endParagraph();
    m_line.opensEntry = true;
}

void LineWriter::cite(const EntryPtr &entry)
{
    endLine();
    m_line.opensEntry = true;
    write(joinFilled(
        {entry->fields.text(key::authors), entry->caption(), entry->fields.text(key::dates)},
        ". "));
    m_line.cited = entry;
    endLine();
}

void LineWriter::dropLine()
{
    m_line = {};
}

Lines LineWriter::finish()
{
    endLine();
    if (!m_name.isBlank())
        m_header.prepend({.text = m_name.simplified(), .heading = 1});
    return m_header + m_lines;
}

} // namespace cursus::reading
