#pragma once

#include <qpdf/QPDFObjectHandle.hh>

#include <QString>

#include <map>

// Reading and mending the composite fonts that Qt writes.

namespace cursus::pdf {

/// A font's advances by code, in thousandths of its size.
class Widths
{
public:
    explicit Widths(const QPDFObjectHandle &font);

    int of(int code) const;

private:
    int m_usual = 1000;
    std::map<int, int> m_listed;
};

/// Replaces Qt's guess of each code's text, and gives the font's name the tag of a subset.
void finishFont(QPDFObjectHandle &font, const std::map<int, QString> &texts);

/// The text as UTF-16 in hexadecimal, without brackets or a byte order mark.
std::string utf16Hex(QStringView text);

} // namespace cursus::pdf
