#include "formats/workbook/ods_reader.h"

#include "formats/workbook/number_format.h"
#include "formats/workbook/workbook_builder.h"
#include "formats/workbook/xml_part.h"

#include <QRegularExpression>
#include <QSet>

namespace cursus::workbook {

namespace {

using namespace Qt::StringLiterals;

/// More than any sheet has rows or columns.
constexpr int mostRepeats = 1 << 24;

int countIn(const QXmlStreamReader &xml, QLatin1StringView attribute)
{
    return std::clamp(attributeOf(xml, attribute).toInt(), 1, mostRepeats);
}

bool isCollapsed(const QXmlStreamReader &xml)
{
    const QString visibility = attributeOf(xml, "visibility"_L1);
    return visibility == "collapse" || visibility == "filter";
}

/// A cell's paragraphs, each on a line. Anything else in a cell is a comment or a drawing.
QString readShownText(QXmlStreamReader &xml)
{
    static const QHash<QString, QChar> signs{{"s", u' '}, {"tab", u' '}, {"line-break", u'\n'}};
    QString text;
    for (qsizetype depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
            if (depth == 1)
                text += u'\n';
        } else if (xml.isCharacters() && depth > 1) {
            text += xml.text();
        } else if (xml.isStartElement() && depth == 1 && xml.name() != u'p') {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            if (const auto sign = signs.constFind(xml.name().toString()); sign != signs.cend())
                text += *sign;
        }
    }
    return text.trimmed();
}

/// The file holds each date as it is shown too, which tells whether its day is meant.
NumberFormat::Type precisionOf(const QString &shown)
{
    static const QRegularExpression year(R"(^\d{4}$)");
    static const QRegularExpression month(
        R"(^(?:\p{L}+\.?[\s,'’/-]*\d{2,4}|\d\d?[./-]\d{2,4}|\d{4}[./年-]\d\d?月?)$)");
    if (shown.contains(year))
        return NumberFormat::Type::Year;
    return shown.contains(month) ? NumberFormat::Type::Month : NumberFormat::Type::Day;
}

WorkbookBuilder::Cell readOdsCell(QXmlStreamReader &xml)
{
    static const QRegularExpression leadingZeros(R"(^0\d+$)");
    static const QRegularExpression cents(R"([.,]\d\d(?!\d))");
    const QString type = attributeOf(xml, "value-type"_L1);
    const double number = attributeOf(xml, "value"_L1).toDouble();
    const QString currency = attributeOf(xml, "currency"_L1);
    const QString date = attributeOf(xml, "date-value"_L1);
    const bool isTrue = attributeOf(xml, "boolean-value"_L1) == "true";
    const bool isError = std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute &each) {
        return each.name() == u"value-type" && each.value() == u"error";
    });
    const QString shown = readShownText(xml);
    if (isError)
        return {};
    if (type == "boolean")
        return {isTrue ? QString("Yes") : QString("No")};
    if (type == "date") {
        const QDate day = QDate::fromString(date.left(10), Qt::ISODate);
        const QDate epoch = table::usualEpoch();
        return {day.isValid()
                    ? NumberFormat{precisionOf(shown)}.textOf(double(epoch.daysTo(day)), epoch)
                    : shown};
    }
    const bool isNumber = type == "float" || type == "currency" || type == "percentage";
    if (!isNumber || shown.contains(leadingZeros))
        return {shown};
    const NumberFormat format{.type = type == "percentage" ? NumberFormat::Type::Percentage
                                                           : NumberFormat::Type::Number,
                              .decimals = shown.contains(cents) ? 2 : 0,
                              .currency = currency};
    return {format.textOf(number, {}), true};
}

class OdsReader
{
public:
    void visit(QXmlStreamReader &xml);
    void endRow();

    WorkbookBuilder builder;

private:
    void readCell(QXmlStreamReader &xml);

    QString m_style;
    QSet<QString> m_hidingStyles;
    /// Of the row that is being read, and of the next cell or column.
    int m_line = 0;
    int m_repeats = 1;
    qsizetype m_column = 0;
};

void OdsReader::endRow()
{
    builder.repeatRow(m_repeats - 1);
    m_line = std::min(m_line + m_repeats, mostRepeats);
    m_repeats = 1;
    m_column = 0;
}

void OdsReader::readCell(QXmlStreamReader &xml)
{
    const int repeats = countIn(xml, "number-columns-repeated"_L1);
    const int rows = countIn(xml, "number-rows-spanned"_L1);
    const bool isCovered = xml.name() != u"table-cell";
    const WorkbookBuilder::Cell cell = readOdsCell(xml);
    for (int i = 0; i < repeats && !isCovered && !cell.text.isEmpty() && !builder.hasFailed(); ++i)
        builder.setCell(m_column + i, cell);
    if (rows > 1)
        builder.mergeDown(m_column, m_line, m_line + rows - 1);
    m_column += repeats;
}

void OdsReader::visit(QXmlStreamReader &xml)
{
    const QStringView name = xml.name();
    if (name == u"table-cell" || name == u"covered-table-cell") {
        readCell(xml);
    } else if (name == u"table-row") {
        endRow();
        m_repeats = countIn(xml, "number-rows-repeated"_L1);
        builder.startRow(m_line, isCollapsed(xml));
    } else if (name == u"table-column") {
        const int repeats = countIn(xml, "number-columns-repeated"_L1);
        if (isCollapsed(xml))
            builder.hideColumns(m_column, m_column + repeats - 1);
        m_column += repeats;
    } else if (name == u"table") {
        endRow();
        m_line = 0;
        builder.startSheet(attributeOf(xml, "name"_L1),
                           m_hidingStyles.contains(attributeOf(xml, "style-name"_L1)));
    } else if (name == u"style") {
        m_style = attributeOf(xml, "name"_L1);
    } else if (name == u"table-properties" && attributeOf(xml, "display"_L1) == "false") {
        m_hidingStyles.insert(m_style);
    } else if (name == u"tracked-changes" || name == u"shapes" || name == u"dde-links") {
        xml.skipCurrentElement();
    }
}

} // namespace

bool isOds(const Members &members)
{
    return members.paths.contains("mimetype")
           && members.read("mimetype")
                  .value_or(QByteArray())
                  .startsWith("application/vnd.oasis.opendocument.spreadsheet");
}

Result<QList<table::Sheet>> readOds(const Members &members)
{
    OdsReader reader;
    const auto visit = [&](QXmlStreamReader &xml) {
        reader.visit(xml);
        return !reader.builder.hasFailed();
    };
    return forEachElement(members, "content.xml", visit).and_then([&] {
        reader.endRow();
        return reader.builder.finish();
    });
}

} // namespace cursus::workbook
