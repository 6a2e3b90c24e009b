#include "native/json_printer.h"

#include <QCborArray>
#include <QCborMap>
#include <QLocale>

namespace cursus {
namespace {

constexpr qsizetype longestOneLiner = 72;

QByteArray quoted(const QString &text)
{
    QByteArray out = "\"";
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\')
            out.append('\\').append(byte);
        else if (byte == '\n')
            out += "\\n";
        else if (byte >= 0 && byte < ' ')
            out += "\\u00" + QByteArray(1, byte).toHex();
        else
            out += byte;
    }
    return out + '"';
}

QByteArray enclosed(const QByteArrayList &items, char open, char close, int depth)
{
    if (items.isEmpty())
        return {QByteArray(1, open) + close};
    qsizetype length = 0;
    for (const QByteArray &item : items)
        length += item.size() + 2;
    if (length <= longestOneLiner && depth > 0) {
        const QByteArray padding = open == '{' ? " " : "";
        return open + padding + items.join(", ") + padding + close;
    }
    const QByteArray outer = '\n' + QByteArray(2LL * depth, ' ');
    const QByteArray inner = outer + "  ";
    return open + inner + items.join(',' + inner) + outer + close;
}

} // namespace

QByteArray printNestedJson(const QCborValue &value, int depth)
{
    QByteArrayList items;
    switch (value.type()) {
    case QCborValue::Map: {
        const QCborMap map = value.toMap();
        for (const auto &[key, member] : map)
            items.append(quoted(key.toString()) + ": " + printNestedJson(member, depth + 1));
        return enclosed(items, '{', '}', depth);
    }
    case QCborValue::Array: {
        const QCborArray array = value.toArray();
        for (const auto &item : array)
            items.append(printNestedJson(item, depth + 1));
        return enclosed(items, '[', ']', depth);
    }
    case QCborValue::String:
        return quoted(value.toString());
    case QCborValue::Integer:
        return QByteArray::number(value.toInteger());
    case QCborValue::Double:
        return QByteArray::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    case QCborValue::True:
        return "true";
    case QCborValue::False:
        return "false";
    default:
        return "null";
    }
}

QByteArray printJson(const QCborValue &value)
{
    return printNestedJson(value, 0) + '\n';
}

} // namespace cursus
