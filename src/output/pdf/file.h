#pragma once

#include "output/pdf/syntax.h"

#include <QByteArray>

#include <vector>

namespace cursus::pdf {

/// The data of a stream, with the entries of its dictionary other than the length.
struct Stream
{
    std::string entries;
    QByteArray data;
};

Stream compressed(const std::string &entries, QByteArrayView data);

/// The numbered objects of a PDF, kept as the text that the file will have. A tagged CV has about
/// eight for each entry, and qpdf takes five times as long to build and write as many.
class File
{
public:
    /// For an object that others refer to before it is known. It must be set() later.
    ObjectId reserve();
    void set(ObjectId id, std::string object);
    ObjectId add(std::string object);
    ObjectId add(const Stream &stream);

    /// PDF 1.7, with all objects but streams packed into compressed ones.
    QByteArray bytes(ObjectId catalog, ObjectId info) const;

private:
    /// By number; none has 0.
    std::vector<std::string> m_objects{std::string()};
    std::vector<std::pair<ObjectId, Stream>> m_streams;
};

} // namespace cursus::pdf
