#pragma once

#include <QLocale>

namespace cursus {

/// One way to read a text file that is not in UTF-8.
struct EncodingChoice
{
    QString encoding;
    /// With the languages that use it, each in its own words.
    QString label;
    /// The first lines that depend on the encoding, each after its number.
    QString preview;
};

/// The usual encodings in which the whole file decodes. The one that programs in the user's
/// language write comes first.
QList<EncodingChoice> encodingChoices(const QByteArray &bytes, const QLocale &locale);

} // namespace cursus
