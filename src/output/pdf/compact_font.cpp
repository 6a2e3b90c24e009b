#include "output/pdf/compact_font.h"

#include <QtEndian>

namespace cursus::pdf {
namespace {

namespace op {
constexpr char lineTo = 5;
constexpr char curveTo = 8;
constexpr char endGlyph = 14;
constexpr char moveTo = 21;

constexpr QByteArrayView charset = "\x0f";
constexpr QByteArrayView charStrings = "\x11";
constexpr QByteArrayView privateDictionary = "\x12";
constexpr QByteArrayView nominalWidth = "\x15";
constexpr QByteArrayView registryOrderingSupplement = "\x0c\x1e";
constexpr QByteArrayView cidCount = "\x0c\x22";
constexpr QByteArrayView fontDictionaries = "\x0c\x24";
constexpr QByteArrayView fontSelection = "\x0c\x25";
} // namespace op

/// The numbers below it name the format's standard strings.
constexpr int firstOwnString = 391;

template <class Integer>
QByteArray bigEndian(qsizetype value)
{
    QByteArray bytes(sizeof(Integer), '\0');
    qToBigEndian(Integer(value), bytes.data());
    return bytes;
}

/// Each number takes five bytes, so a dictionary's size does not depend on the offsets in it.
QByteArray entryOf(std::initializer_list<qsizetype> operands, QByteArrayView key)
{
    QByteArray entry;
    for (const qsizetype operand : operands)
        entry += '\x1d' + bigEndian<qint32>(operand);
    return entry.append(key);
}

QByteArray indexOf(const QByteArrayList &items)
{
    QByteArray index = bigEndian<quint16>(items.size());
    if (items.isEmpty())
        return index;
    qsizetype offset = 1;
    index += char(sizeof(quint32)) + bigEndian<quint32>(offset);
    for (const QByteArray &item : items) {
        offset += item.size();
        index += bigEndian<quint32>(offset);
    }
    return index + items.join();
}

void appendOperand(QByteArray &program, int value)
{
    constexpr int largestInByte = 107;
    constexpr int largestInTwoBytes = 1131;
    const int beyondByte = std::abs(value) - largestInByte - 1;
    if (beyondByte < 0)
        program += char(value + 139);
    else if (std::abs(value) <= largestInTwoBytes)
        program.append(char((value > 0 ? 247 : 251) + (beyondByte >> 8))).append(char(beyondByte));
    else
        program += '\x1c' + bigEndian<qint16>(value);
}

QByteArray charStringOf(const GlyphShape &glyph)
{
    QByteArray program;
    appendOperand(program, glyph.width);
    QPoint pen;
    for (int i = 0; i < glyph.outline.elementCount(); ++i) {
        const QPainterPath::Element element = glyph.outline.elementAt(i);
        const QPoint point(qRound(element.x), qRound(-element.y));
        appendOperand(program, point.x() - pen.x());
        appendOperand(program, point.y() - pen.y());
        pen = point;
        if (element.isMoveTo())
            program += op::moveTo;
        else if (element.isLineTo())
            program += op::lineTo;
        else if (i >= 2 && glyph.outline.elementAt(i - 2).isCurveTo())
            program += op::curveTo;
    }
    return program + op::endGlyph;
}

} // namespace

QByteArray compactFontOf(const QByteArray &name, const QList<GlyphShape> &glyphs)
{
    const qsizetype count = glyphs.size();
    QByteArrayList programs;
    for (const GlyphShape &glyph : glyphs)
        programs.append(charStringOf(glyph));
    const QByteArray charStrings = indexOf(programs);
    // One range gives each glyph its own number as its code, and one gives all the same dictionary.
    const QByteArray charset =
        '\x02' + bigEndian<quint16>(1) + bigEndian<quint16>(std::max<qsizetype>(count - 2, 0));
    const QByteArray selection =
        '\x03' + bigEndian<quint16>(1) + bigEndian<quint16>(0) + '\0' + bigEndian<quint16>(count);
    const QByteArray privateDictionary = entryOf({0}, op::nominalWidth);

    const auto headUpTo = [&](qsizetype charsetAt) {
        const qsizetype selectionAt = charsetAt + charset.size();
        const qsizetype charStringsAt = selectionAt + selection.size();
        const qsizetype dictionariesAt =
            charStringsAt + charStrings.size() + privateDictionary.size();
        const QByteArray top =
            entryOf({firstOwnString, firstOwnString + 1, 0}, op::registryOrderingSupplement)
            + entryOf({count}, op::cidCount) + entryOf({charsetAt}, op::charset)
            + entryOf({selectionAt}, op::fontSelection) + entryOf({charStringsAt}, op::charStrings)
            + entryOf({dictionariesAt}, op::fontDictionaries);
        // The version, 1.0, and the sizes of this header and of an offset.
        return QByteArray::fromHex("01000404") + indexOf({name}) + indexOf({top})
               + indexOf({"Adobe", "Identity"}) + indexOf({});
    };
    const QByteArray font = headUpTo(headUpTo(0).size()) + charset + selection + charStrings;
    return font + privateDictionary
           + indexOf({entryOf({privateDictionary.size(), font.size()}, op::privateDictionary)});
}

} // namespace cursus::pdf
