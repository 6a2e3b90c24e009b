#pragma once

#include <QString>

#include <format>
#include <span>
#include <string>

// How PDF writes its simple values (ISO 32000-1, section 7.3).

namespace cursus::pdf {

/// Names an object of a file. It formats as "12 0 R".
struct ObjectId
{
    int number = 0;

    bool operator==(const ObjectId &) const = default;
};

/// The ids with a space between them, for an array.
std::string joined(std::span<const ObjectId> ids);

/// Adds one byte to a string in parentheses.
inline void appendEscaped(std::string &string, char byte)
{
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r')
        string += '\\';
    string += byte == '\r' ? 'r' : byte;
}

/// Any bytes, in parentheses.
std::string byteString(std::string_view bytes);
/// Text for people to read, such as a title.
std::string textString(const QString &text);
/// The text as UTF-16 in hexadecimal, without brackets or a byte order mark.
std::string utf16Hex(QStringView text);

} // namespace cursus::pdf

namespace std {

template <>
struct formatter<cursus::pdf::ObjectId> : formatter<int>
{
    auto format(cursus::pdf::ObjectId id, std::format_context &context) const
    {
        return std::ranges::copy(std::string_view(" 0 R"),
                                 std::formatter<int>::format(id.number, context))
            .out;
    }
};

} // namespace std
