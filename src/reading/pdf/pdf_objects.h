#pragma once

#include <QString>

#include <qpdf/QPDFObjectHandle.hh>

#include <functional>

namespace cursus::reading {

// libqpdf's objects, read so that a missing or mistyped one gives a harmless default.

using PdfObject = QPDFObjectHandle;
using PdfObjects = std::vector<PdfObject>;

/// Of a dictionary or a stream.
PdfObject memberOf(const PdfObject &object, const std::string &key);
PdfObjects itemsOf(const PdfObject &object);
double numberOf(const PdfObject &object, double fallback = 0);
/// Without its slash.
QString nameOf(const PdfObject &object);
std::string stringOf(const PdfObject &object);

/// Thrown where a file passes a limit.
struct PdfLimit
{
    QString cause;
};

/// Unpacks the streams of one file, and throws a PdfLimit once they are too much in all.
class PdfStreams
{
public:
    using Operation = std::function<void(const std::string &name, const PdfObjects &operands)>;

    /// Empty if the object is no stream.
    std::string dataOf(PdfObject stream);
    /// For a page's content or a CMap.
    void forEachOperation(const std::string &data, const Operation &run);
    /// Counts work that takes as long as this many bytes do.
    void spend(qint64 bytes);

private:
    qint64 m_spent = 0;
};

} // namespace cursus::reading
