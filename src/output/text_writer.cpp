#include "output/text_writer.h"

#include "base/plain_text.h"
#include "base/writing.h"
#include "output/without_controls.h"

#include <QRegularExpression>
#include <QUrl>

namespace cursus {
namespace {

bool isWide(char32_t character)
{
    const bool isEastAsianPunctuation = character >= 0x3000 && character <= 0x303f;
    const bool isFullWidthForm = character >= 0xff01 && character <= 0xff60;
    return isEastAsian(character) || isEastAsianPunctuation || isFullWidthForm;
}

int columnsOf(QStringView text)
{
    int columns = 0;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::category(character) != QChar::Mark_NonSpacing)
            columns += isWide(character) ? 2 : 1;
    }
    return columns;
}

/// What a reader needs of a link besides its text: nothing, its address in full, or both.
QString spelledOut(const QString &text, const QString &link)
{
    static const QRegularExpression identifier(R"(^(?:(?:doi|arXiv|PMID):|10\.\d{4,9}/))");
    const QString address = QUrl(link).toDisplayString(QUrl::EncodeSpaces);
    if (link.isEmpty() || link.startsWith("tel:") || text.contains(identifier)
        || text.contains(shortUrl(address))) {
        return text == shortUrl(address) && link.startsWith("http") ? address : text;
    }
    return text == shortUrl(link) ? link : text + " (" + address + u')';
}

QString plain(const RichText &text)
{
    QString result;
    QString stretch;
    const QList<Span> &spans = text.spans();
    for (qsizetype i = 0; i < spans.size(); ++i) {
        stretch += spans[i].plainForm();
        if (i + 1 == spans.size() || spans[i + 1].link != spans[i].link)
            result += spelledOut(std::exchange(stretch, {}), spans[i].link);
    }
    return result;
}

class TextWriter
{
public:
    TextWriter(int width, bool isProse)
        : m_width(width)
        , m_isProse(isProse)
    {
    }

    void writeHeader(const DocumentHeader &header);
    void writeSection(const DocumentSection &section);
    void writeParagraph(const QString &text, const QString &lead = {});
    void writeBlocks(const QList<TextBlock> &blocks);
    void leaveBlankLine();

    QByteArray bytes() const { return withoutControls(m_text).trimmed().toUtf8() + '\n'; }

private:
    void writeHeading(const QString &title, QChar underline);
    void writeBody(const LongText &text, const QString &indent);
    void writePassages(const QList<Passage> &passages);
    void writeItem(const NumberedItem &numbered, qsizetype numberWidth);
    void writeTableRow(const QList<LongText> &cells, const QList<TableColumn> &columns);
    void writeTotals(const DocumentSection &table);

    int m_width;
    bool m_isProse;
    QString m_text;
};

/// Later lines are indented as far as `lead` reaches.
void TextWriter::writeParagraph(const QString &text, const QString &lead)
{
    // Chinese and Japanese have no spaces, and break after any character but before punctuation.
    static const QRegularExpression word(
        R"(([ \t]*)([\p{Han}\p{Hiragana}\p{Katakana}]\p{P}*|[^ \t\p{Han}\p{Hiragana}\p{Katakana}]+))");
    static const QRegularExpression lineBreak(R"([\r\n\x{2028}\x{2029}]+)");
    const QString indent(lead.size(), u' ');
    QString start = lead;
    for (const QString &source : text.split(lineBreak)) {
        if (isBlank(source))
            continue;
        m_text += std::exchange(start, indent);
        qsizetype column = lead.size();
        for (const QRegularExpressionMatch &match : word.globalMatch(source)) {
            const int columns = columnsOf(match.capturedView(2));
            const qsizetype gap = match.capturedLength(1) > 0 ? 1 : 0;
            if (column > lead.size() && m_width > 0 && column + gap + columns > m_width) {
                m_text += u'\n' + indent;
                column = lead.size();
            } else if (column > lead.size() && gap > 0) {
                m_text += u' ';
                ++column;
            }
            m_text += match.capturedView(2);
            column += columns;
        }
        m_text += u'\n';
    }
}

void TextWriter::leaveBlankLine()
{
    if (!m_text.endsWith("\n\n"))
        m_text += u'\n';
}

void TextWriter::writeHeading(const QString &title, QChar underline)
{
    if (isBlank(title))
        return;
    leaveBlankLine();
    writeParagraph(title);
    m_text +=
        QString(m_width > 0 ? std::min(columnsOf(title), m_width) : columnsOf(title), underline)
        + u'\n';
}

void TextWriter::writeBody(const LongText &text, const QString &indent)
{
    const QStringList numbers = numbersOf(text);
    for (qsizetype i = 0; i < text.size(); ++i) {
        const Block &block = text[i];
        const bool continuesList = i > 0 && block.isBullet() && text[i - 1].isBullet();
        if (m_isProse && indent.isEmpty() && !continuesList)
            leaveBlankLine();
        const QString sign = QString(block.level == Block::Level::SubBullet ? 2 : 0, u' ')
                             + (numbers[i].isEmpty() ? QString("-") : numbers[i]) + u' ';
        writeParagraph(plain(block.text), block.isBullet() ? indent + sign : indent);
    }
}

void TextWriter::writePassages(const QList<Passage> &passages)
{
    for (const auto &[text, figure] : passages) {
        writeBody(text, {});
        if (figure)
            writeBlocks({{{figure->caption}}});
    }
}

void TextWriter::writeBlocks(const QList<TextBlock> &blocks)
{
    for (const TextBlock &block : blocks) {
        leaveBlankLine();
        for (const RichText &line : block.lines)
            writeParagraph(plain(line));
    }
}

void TextWriter::writeHeader(const DocumentHeader &header)
{
    writeParagraph(header.title);
    writeHeading(header.name, u'=');
    for (const RichText &line : QList<RichText>{header.headline} + header.affiliations)
        writeParagraph(plain(line));
    leaveBlankLine();
    for (const RichText &line : header.contactTexts() + header.details)
        writeParagraph(plain(line));
    for (const Block &block : header.summary) {
        if (!block.isBullet())
            leaveBlankLine();
        writeBody({block}, {});
    }
}

void TextWriter::writeItem(const NumberedItem &numbered, qsizetype numberWidth)
{
    const Item &item = *numbered.item;
    const bool isMember = numbered.nesting == NumberedItem::Nesting::Member;
    qsizetype leadWidth = 0;
    if (isMember)
        leadWidth = 2;
    else if (numberWidth > 0)
        leadWidth = numberWidth + 1;
    const QString lead = numbered.number.leftJustified(leadWidth);
    const QString indent(lead.size(), u' ');
    const QString bodyIndent = numberWidth > 0 ? indent : indent + "  ";
    const ItemRow first = item.rows.value(0);
    if (first.style == ItemRow::Style::Text)
        writeParagraph(numbered.number);
    for (const ItemRow &row : item.rows) {
        if (row.style == ItemRow::Style::Text)
            writeBody(row.text, bodyIndent);
        else
            writeParagraph(joinFilled({plain(row.runningLine()), plain(row.right)}, " | "),
                           &row == &item.rows.first() ? lead : indent);
    }
    for (const RichText &line : QList<RichText>{joinFilled(item.keywords, ", ")} + item.links)
        writeParagraph(plain(line), bodyIndent);
}

/// A line for each cell, because columns of text do not survive a mail or a form.
void TextWriter::writeTableRow(const QList<LongText> &cells, const QList<TableColumn> &columns)
{
    for (qsizetype i = 0; i < cells.size(); ++i) {
        QString lead = columns[i].head + ": ";
        for (const Block &block : cells[i]) {
            writeParagraph(plain(block.text), lead);
            lead.fill(u' ');
        }
    }
}

/// A line for each column: "Active – PI: €100; Total: €300".
void TextWriter::writeTotals(const DocumentSection &table)
{
    for (const TableColumn &column : table.columns.mid(1)) {
        QStringList figures;
        for (const NumberedItem &row : table.items) {
            const QList<LongText> &cells = row.item->cells;
            if (!cells[column.cell].isEmpty())
                figures.append(toPlainText(cells.first()) + ": " + toPlainText(cells[column.cell]));
        }
        writeParagraph(column.head + " – " + figures.join("; "));
    }
}

void TextWriter::writeSection(const DocumentSection &section)
{
    if (section.level == 1 && !section.title.isEmpty()) {
        leaveBlankLine();
        m_text += u'\n';
    }
    writeHeading(section.title, section.level == 1 ? u'=' : u'-');
    leaveBlankLine();
    writePassages(section.passages());
    if (section.totals)
        writeTotals(*section.totals);
    leaveBlankLine();

    qsizetype numberWidth = 0;
    bool isDense = true;
    for (const NumberedItem &numbered : section.items) {
        numberWidth = std::max(numberWidth, numbered.number.size());
        isDense = isDense && numbered.item->isOneLiner();
    }
    for (const NumberedItem &item : section.items) {
        if (section.isTable())
            writeTableRow(section.cellsOf(item), section.columns);
        else
            writeItem(item, numberWidth);
        if (!isDense && item.nesting != NumberedItem::Nesting::Head)
            leaveBlankLine();
    }
}

} // namespace

QByteArray writeText(const Document &document, int width)
{
    TextWriter writer(width, document.isProse);
    writer.writeHeader(document.header);
    writer.writeBlocks(document.opening);
    for (const DocumentSection &section : document.sectionsBeforeEnding())
        writer.writeSection(section);
    writer.writeBlocks(document.ending);
    for (const DocumentSection &section : document.sectionsAfterEnding())
        writer.writeSection(section);
    writer.leaveBlankLine();
    writer.writeParagraph(document.closing.placeAndDate);
    return writer.bytes();
}

} // namespace cursus
