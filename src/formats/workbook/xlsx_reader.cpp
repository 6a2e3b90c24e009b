#include "formats/workbook/xlsx_reader.h"

#include "base/limits.h"
#include "base/replacing.h"
#include "formats/workbook/cell_address.h"
#include "formats/workbook/workbook_builder.h"
#include "formats/workbook/xml_part.h"

#include <QDir>
#include <QRegularExpression>

namespace cursus::workbook {

namespace {

using namespace Qt::StringLiterals;

bool isSet(const QXmlStreamReader &xml, QLatin1StringView attribute)
{
    const QString value = attributeOf(xml, attribute);
    return value == u'1' || value == "true";
}

/// A character that XML cannot hold is written as "_x000D_".
QString withEscapesRead(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains("_x"))
        return text;
    return withEachReplaced(text, escape, [](const QRegularExpressionMatch &match) {
        const QChar character(match.captured(1).toUShort(nullptr, 16));
        return character.isPrint() || character == u'\n' ? QString(character) : QString();
    });
}

/// The text of a cell or of a shared string, without its formula and its phonetic guide.
QString readCellText(QXmlStreamReader &xml)
{
    QString text;
    for (qsizetype depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            --depth;
        else if (xml.isStartElement() && (xml.name() == u't' || xml.name() == u'v'))
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    return withEscapesRead(text);
}

class XlsxReader
{
public:
    explicit XlsxReader(const Members &members)
        : m_members(members)
    {
    }

    Result<QList<table::Sheet>> read();
    Result<XlsxOutline> readOutline();

private:
    struct SheetPart
    {
        QString name;
        QString relationship;
        bool isHidden = false;
    };

    Result<> readRelationships();
    Result<> readWorkbook();
    Result<> readStrings();
    Result<> readStyles();
    Result<> readSheet(const QString &path);
    WorkbookBuilder::Cell readCell(QXmlStreamReader &xml) const;

    const Members &m_members;
    /// By a relationship's id, and by the last word of its type.
    QHash<QString, QString> m_paths;
    QHash<QString, QString> m_pathsByType;
    QList<SheetPart> m_parts;
    QDate m_epoch = table::usualEpoch();
    QStringList m_strings;
    QList<NumberFormat> m_formats;
    WorkbookBuilder m_builder;
};

Result<> XlsxReader::readRelationships()
{
    return forEachElement(m_members, "xl/_rels/workbook.xml.rels", [this](QXmlStreamReader &xml) {
        const QString target = attributeOf(xml, "Target"_L1);
        const QString path =
            QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : "xl/" + target);
        m_paths.insert(attributeOf(xml, "Id"_L1), path);
        m_pathsByType.insert(attributeOf(xml, "Type"_L1).section(u'/', -1), path);
        return m_paths.size() <= limits::archiveMembers;
    });
}

Result<> XlsxReader::readWorkbook()
{
    return forEachElement(m_members, workbookPath, [this](QXmlStreamReader &xml) {
        if (xml.name() == u"workbookPr" && isSet(xml, "date1904"_L1))
            m_epoch = QDate(1904, 1, 1);
        // Its state may be "hidden" or "veryHidden".
        if (xml.name() == u"sheet")
            m_parts.append({attributeOf(xml, "name"_L1), attributeOf(xml, "id"_L1),
                            attributeOf(xml, "state"_L1).endsWith("idden")});
        return m_parts.size() <= limits::archiveMembers;
    });
}

Result<> XlsxReader::readStrings()
{
    const QString path = m_pathsByType.value("sharedStrings");
    if (!m_members.paths.contains(path))
        return {};
    return forEachElement(m_members, path, [this](QXmlStreamReader &xml) {
        if (xml.name() == u"si")
            m_strings.append(readCellText(xml));
        // More could not all be in cells within the limit.
        return m_strings.size() < limits::fileBytes / 4;
    });
}

Result<> XlsxReader::readStyles()
{
    constexpr qsizetype mostStyles = 65'490;
    const QString path = m_pathsByType.value("styles");
    if (!m_members.paths.contains(path))
        return {};
    QHash<int, NumberFormat> own;
    return forEachElement(m_members, path, [&](QXmlStreamReader &xml) {
        if (xml.name() == u"numFmt")
            own.insert(attributeOf(xml, "numFmtId"_L1).toInt(),
                       NumberFormat::fromCode(attributeOf(xml, "formatCode"_L1)));
        if (xml.name() != u"cellXfs")
            return own.size() < mostStyles;
        while (xml.readNextStartElement() && m_formats.size() < mostStyles) {
            const int id = attributeOf(xml, "numFmtId"_L1).toInt();
            m_formats.append(own.value(id, NumberFormat::builtIn(id)));
            xml.skipCurrentElement();
        }
        return false;
    });
}

WorkbookBuilder::Cell XlsxReader::readCell(QXmlStreamReader &xml) const
{
    const QString type = attributeOf(xml, "t"_L1);
    const NumberFormat format = m_formats.value(attributeOf(xml, "s"_L1).toInt());
    const QString text = readCellText(xml);
    if (text.isEmpty() || type == u'e')
        return {};
    if (type == u's')
        return {m_strings.value(text.toInt())};
    if (type == u'b')
        return {text == u'1' || text == "true" ? QString("Yes") : QString("No")};
    if (type == u'd')
        return {format.textOf(QDate::fromString(text.left(10), Qt::ISODate))};
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || (!type.isEmpty() && type != u'n'))
        return {text};
    return {format.textOf(number, m_epoch), true};
}

Result<> XlsxReader::readSheet(const QString &path)
{
    constexpr int lastLine = 1 << 30;
    // A row or a cell without an address follows the one before.
    CellAddress at;
    return forEachElement(m_members, path, [&](QXmlStreamReader &xml) {
        if (xml.name() == u'c') {
            const qsizetype column = CellAddress::fromName(attributeOf(xml, "r"_L1)).column;
            at.column = column < 0 ? at.column + 1 : column;
            m_builder.setCell(at.column, readCell(xml));
        } else if (xml.name() == u"row") {
            const int line = attributeOf(xml, "r"_L1).toInt();
            at = {.line = std::min(line > 0 ? line : at.line + 1, lastLine)};
            m_builder.startRow(at.line, isSet(xml, "hidden"_L1));
        } else if (xml.name() == u"col" && isSet(xml, "hidden"_L1)) {
            m_builder.hideColumns(attributeOf(xml, "min"_L1).toInt() - 1LL,
                                  attributeOf(xml, "max"_L1).toInt() - 1LL);
        } else if (xml.name() == u"mergeCell") {
            const auto range = CellRange::fromName(attributeOf(xml, "ref"_L1));
            m_builder.mergeDown(range.first.column, range.first.line, range.last.line);
        }
        return !m_builder.hasFailed();
    });
}

Result<QList<table::Sheet>> XlsxReader::read()
{
    Result<> done = readRelationships()
                        .and_then([this] { return readWorkbook(); })
                        .and_then([this] { return readStrings(); })
                        .and_then([this] { return readStyles(); });
    QStringList seen;
    for (const SheetPart &part : std::as_const(m_parts)) {
        const QString path = m_paths.value(part.relationship);
        if (!done || m_builder.hasFailed() || seen.contains(path))
            continue;
        seen.append(path);
        m_builder.startSheet(part.name, part.isHidden);
        done = readSheet(path);
    }
    return done.and_then([this] { return m_builder.finish(); });
}

Result<XlsxOutline> XlsxReader::readOutline()
{
    return readRelationships()
        .and_then([this] { return readWorkbook(); })
        .and_then([this] { return readStyles(); })
        .transform([this] {
            XlsxOutline outline{.epoch = m_epoch, .formats = m_formats};
            for (const SheetPart &part : std::as_const(m_parts))
                outline.sheetPaths.insert(part.name, m_paths.value(part.relationship));
            return outline;
        });
}

} // namespace

bool isXlsx(const Members &members)
{
    return members.paths.contains(workbookPath);
}

Result<QList<table::Sheet>> readXlsx(const Members &members)
{
    return XlsxReader(members).read();
}

Result<XlsxOutline> readXlsxOutline(const Members &members)
{
    return XlsxReader(members).readOutline();
}

} // namespace cursus::workbook
