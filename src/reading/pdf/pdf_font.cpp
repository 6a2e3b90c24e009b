#include "reading/pdf/pdf_font.h"

#include "reading/pdf/glyph_names.h"
#include "reading/text/symbol_font.h"

#include <QRegularExpression>

#include <qpdf/QUtil.hh>

namespace cursus::reading {
namespace {

constexpr uint lastCode = 0xffff;

uint codeOf(const PdfObject &string)
{
    uint code = 0;
    for (const char byte : stringOf(string))
        code = (code << 8) | uchar(byte);
    return code;
}

QString utf16Of(const PdfObject &string)
{
    constexpr size_t longest = 32;
    const std::string bytes = stringOf(string).substr(0, longest);
    QString text;
    for (size_t i = 0; i + 1 < bytes.size(); i += 2)
        text += QChar((uchar(bytes[i]) << 8) | uchar(bytes[i + 1]));
    return bytes.size() == 1 ? QString::fromLatin1(bytes) : text;
}

/// TeX's bitmap fonts name no glyph. These codes are where its two usual encodings, OT1 and T1,
/// differ from Latin-1 and do not contradict each other.
void addTexCodes(QHash<uint, QString> &texts)
{
    const QStringList fromEleven{"ff", "fi", "fl", "ffi", "ffl", "“",  "”",  "„",  "«",   "»",  "–",
                                 "—",  "",   "",   "ı",   "ȷ",   "ff", "fi", "fl", "ffi", "ffl"};
    for (uint i = 0; i < fromEleven.size(); ++i)
        texts.insert(11 + i, fromEleven[i]);
    texts.insert(39, "’");
    texts.insert(96, "‘");
    texts.insert(136, "•");
    texts.insert(255, "ß");
}

} // namespace

PdfFont::PdfFont(const PdfObject &font, PdfStreams &streams)
{
    const PdfObjects descendants = itemsOf(memberOf(font, "/DescendantFonts"));
    const PdfObject &body = descendants.empty() ? font : descendants.front();
    const PdfObject descriptor = memberOf(body, "/FontDescriptor");
    name = nameOf(memberOf(body, "/BaseFont"));
    if (name.isEmpty())
        name = nameOf(memberOf(descriptor, "/FontName"));
    name = name.section(u'+', -1);
    readStyle(descriptor);

    if (descendants.empty()) {
        readSimpleFont(font, streams);
    } else {
        const QString encoding = nameOf(memberOf(font, "/Encoding"));
        m_codeLength = 2;
        m_codesAreUnicode = encoding.contains("UCS2") || encoding.contains("UTF16");
        readCompositeWidths(body, streams);
    }
    readToUnicode(memberOf(font, "/ToUnicode"), streams);
}

/// The name says it best. The weights in descriptors are often wrong.
void PdfFont::readStyle(const PdfObject &descriptor)
{
    static const QRegularExpression bold(
        R"((?i:bold|black|heavy|demi)|-Medi(?!um)|-Bd)"
        // TeX's Computer Modern, and Linux Libertine
        R"(|^(?:CM|SF|EC)(?:BX|B\d|SSBX|SX|BI|RB|XC|SO)|^Lin\w+[OT][BZ]I?$)");
    static const QRegularExpression italic(
        R"((?i:ital|obli|slant)|It$|^(?:CM|SF|EC)(?:TI|SL|BXTI|SSI|SI|BI|SO)|^Lin\w+[OT][BZ]?I$)");
    static const QRegularExpression icons(
        "awesome|academicons|marvosym|dingbats|wingdings|webdings|icons|pifont",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int italicFlag = 1 << 6;
    constexpr int forceBoldFlag = 1 << 18;
    const int flags = int(numberOf(memberOf(descriptor, "/Flags")));
    const bool isMaths =
        name.startsWith("CMSY") || name.startsWith("CMMI") || name.contains("Math");
    isBold = name.contains(bold) || (flags & forceBoldFlag) != 0
             || numberOf(memberOf(descriptor, "/FontWeight")) >= 600;
    isItalic = !isMaths
               && (name.contains(italic) || (flags & italicFlag) != 0
                   || numberOf(memberOf(descriptor, "/ItalicAngle")) != 0);
    hasIcons = name.contains(icons);
}

void PdfFont::readSimpleFont(const PdfObject &font, PdfStreams &streams)
{
    const PdfObjects matrix = itemsOf(memberOf(font, "/FontMatrix"));
    const double unit = matrix.empty() ? 0.001 : numberOf(matrix.front());
    uint code = uint(std::max(numberOf(memberOf(font, "/FirstChar")), 0.0));
    double widest = 0;
    for (const PdfObject &width : itemsOf(memberOf(font, "/Widths"))) {
        m_widths.insert(code++, numberOf(width) * unit);
        widest = std::max(widest, numberOf(width) * unit);
    }
    streams.spend(16 * (m_widths.size() + 256));
    // A bitmap font may be drawn at any size, and only its widths tell which.
    if (!matrix.empty() && widest > 0 && (widest < 0.3 || widest > 2))
        scale = widest / 0.9;
    readEncoding(font, streams);
}

void PdfFont::readEncoding(const PdfObject &font, PdfStreams &streams)
{
    const PdfObject encoding = memberOf(font, "/Encoding");
    const QString base = nameOf(encoding.isName() ? encoding : memberOf(encoding, "/BaseEncoding"));
    for (uint code = ' '; code <= 0xff; ++code) {
        const std::string byte(1, char(code));
        m_texts.insert(code, QString::fromStdString(base == "MacRomanEncoding"
                                                        ? QUtil::mac_roman_to_utf8(byte)
                                                        : QUtil::win_ansi_to_utf8(byte)));
        if (name.startsWith("Symbol") && base.isEmpty())
            m_texts.insert(code, symbolFontText(code));
    }
    if (name.isEmpty() || (base.isEmpty() && name.startsWith("CM")))
        addTexCodes(m_texts);
    if (base.isEmpty()) {
        // A Type 1 font has an encoding of its own, in the clear part of its file.
        static const QRegularExpression entry(R"(dup\s+(\d+)\s*/(\S+)\s+put)");
        const std::string file =
            streams.dataOf(memberOf(memberOf(font, "/FontDescriptor"), "/FontFile"));
        const QString clear = QString::fromLatin1(file.substr(0, file.find("eexec")));
        for (const QRegularExpressionMatch &match : entry.globalMatch(clear))
            m_texts.insert(match.captured(1).toUInt(), textOfGlyph(match.captured(2)));
    }
    uint code = 0;
    for (const PdfObject &item : itemsOf(memberOf(encoding, "/Differences"))) {
        if (item.isNumber()) {
            code = uint(std::max(numberOf(item), 0.0));
            continue;
        }
        if (const QString text = textOfGlyph(nameOf(item)); !text.isEmpty())
            m_texts.insert(code, text);
        ++code;
    }
}

void PdfFont::readCompositeWidths(const PdfObject &descendant, PdfStreams &streams)
{
    m_defaultWidth = numberOf(memberOf(descendant, "/DW"), 1000) / 1000;
    const PdfObjects items = itemsOf(memberOf(descendant, "/W"));
    for (size_t i = 0; i + 1 < items.size(); i += items[i + 1].isArray() ? 2 : 3) {
        uint code = uint(std::max(numberOf(items[i]), 0.0));
        const uint first = code;
        for (const PdfObject &width : itemsOf(items[i + 1]))
            m_widths.insert(code++, numberOf(width) / 1000);
        const double last = std::min<double>(numberOf(items[i + 1], -1), lastCode);
        for (; i + 2 < items.size() && code <= last; ++code)
            m_widths.insert(code, numberOf(items[i + 2]) / 1000);
        streams.spend(4LL * (code - first));
    }
}

void PdfFont::readToUnicode(const PdfObject &map, PdfStreams &streams)
{
    const auto addRange = [&](uint code, uint last, const PdfObject &target) {
        streams.spend(last > code ? 8LL * (last - code) : 0);
        for (const PdfObject &item : itemsOf(target))
            m_texts.insert(code++, utf16Of(item));
        for (QString text = utf16Of(target); code <= last && !text.isEmpty(); ++code) {
            m_texts.insert(code, text);
            text.back() = QChar(char16_t(text.back().unicode() + 1));
        }
    };
    streams.forEachOperation(
        streams.dataOf(map), [&](const std::string &operation, const PdfObjects &items) {
            for (size_t i = 0; operation == "endbfchar" && i + 1 < items.size(); i += 2)
                m_texts.insert(codeOf(items[i]), utf16Of(items[i + 1]));
            for (size_t i = 0; operation == "endbfrange" && i + 2 < items.size(); i += 3)
                addRange(codeOf(items[i]), std::min(codeOf(items[i + 1]), lastCode), items[i + 2]);
        });
}

QString PdfFont::textOf(uint code) const
{
    const QString text = m_texts.value(code, m_codesAreUnicode ? QString(QChar(code)) : QString());
    // Word maps the Symbol font into the private use area.
    constexpr char16_t symbols = 0xf000;
    if (name.startsWith("Symbol") && text.size() == 1 && (text[0].unicode() & 0xff00) == symbols)
        return symbolFontText(text[0].unicode() - symbols);
    return text;
}

double PdfFont::widthOf(uint code) const
{
    if (!m_widths.isEmpty() || m_defaultWidth > 0)
        return m_widths.value(code, m_defaultWidth);
    // Near enough to the standard fonts' widths to tell words apart.
    const QChar letter(code);
    if (name.startsWith("Courier"))
        return 0.6;
    if (QStringView(u" .,:;'!|()-/fijlrtI").contains(letter))
        return 0.28;
    if (QStringView(u"mwMW@").contains(letter))
        return 0.83;
    return letter.isUpper() ? 0.69 : 0.52;
}

} // namespace cursus::reading
