#pragma once

#include <QString>
#include <qpdf/QPDFObjectHandle.hh>

namespace cursus::pdf {

inline QPDFObjectHandle textString(const QString &text)
{
    return QPDFObjectHandle::newUnicodeString(text.toStdString());
}

} // namespace cursus::pdf
