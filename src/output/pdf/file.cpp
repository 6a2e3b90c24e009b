#include "output/pdf/file.h"

#include <QCryptographicHash>
#include <QtConcurrentMap>
#include <QtEndian>

namespace cursus::pdf {
namespace {

/// Of zlib. The usual level, 6, takes twice as long for a few per cent.
constexpr int compression = 3;
constexpr size_t objectsInPack = 250;

/// A row of the cross-reference stream.
struct Location
{
    enum Type : quint8 { Free, AtOffset, InPack };

    Type type = Free;
    /// The offset in the file, or the number of the pack.
    quint32_be place{0};
    quint8 indexInPack = 0;
};

void appendStream(QByteArray &file, int number, const Stream &stream)
{
    file.append(std::format("{} 0 obj\n<<{}/Length {}>>\nstream\n", number, stream.entries,
                            stream.data.size()));
    file += stream.data;
    file += "\nendstream\nendobj\n";
}

Stream packOf(std::span<const int> numbers, const std::vector<std::string> &objects)
{
    std::string index;
    std::string bodies;
    for (const int number : numbers) {
        std::format_to(std::back_inserter(index), "{} {} ", number, bodies.size());
        bodies.append(objects[number]).append("\n");
    }
    return compressed(std::format("/Type/ObjStm/N {}/First {}", numbers.size(), index.size()),
                      index + bodies);
}

QByteArray rowsOf(const std::vector<Location> &locations)
{
    QByteArray rows;
    for (const Location &location : locations) {
        rows += char(location.type);
        rows.append(reinterpret_cast<const char *>(&location.place), sizeof location.place);
        rows += char(location.indexInPack);
    }
    return rows;
}

} // namespace

Stream compressed(const std::string &entries, QByteArrayView data)
{
    // Qt puts the length before what zlib made, and gives zlib nothing that is empty.
    constexpr qsizetype lengthBytes = 4;
    if (data.isEmpty())
        return {entries};
    return {entries + "/Filter/FlateDecode",
            qCompress(reinterpret_cast<const uchar *>(data.data()), data.size(), compression)
                .sliced(lengthBytes)};
}

ObjectId File::reserve()
{
    m_objects.emplace_back();
    return {int(m_objects.size() - 1)};
}

void File::set(ObjectId id, std::string object)
{
    m_objects.at(id.number) = std::move(object);
}

ObjectId File::add(std::string object)
{
    const ObjectId id = reserve();
    set(id, std::move(object));
    return id;
}

ObjectId File::add(const Stream &stream)
{
    return m_streams.emplace_back(reserve(), stream).first;
}

QByteArray File::bytes(ObjectId catalog, ObjectId info) const
{
    QByteArray file = "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n";
    std::vector<Location> locations(m_objects.size());
    const auto nextLocation = [&] { return Location{Location::AtOffset, quint32_be(file.size())}; };
    for (const auto &[id, stream] : m_streams) {
        locations[id.number] = nextLocation();
        appendStream(file, id.number, stream);
    }

    QList<std::vector<int>> packs;
    for (int number = 1; number < std::ssize(m_objects); ++number) {
        if (m_objects[number].empty())
            continue;
        if (packs.isEmpty() || packs.last().size() == objectsInPack)
            packs.emplaceBack();
        locations[number] = {Location::InPack, quint32_be(m_objects.size() + packs.size() - 1),
                             quint8(packs.last().size())};
        packs.last().push_back(number);
    }
    const auto pack = [this](const std::vector<int> &numbers) {
        return packOf(numbers, m_objects);
    };
    for (const Stream &stream : QtConcurrent::blockingMapped(packs, pack)) {
        locations.push_back(nextLocation());
        appendStream(file, int(locations.size() - 1), stream);
    }

    const qsizetype start = file.size();
    locations.push_back(nextLocation());
    const std::string digest =
        QCryptographicHash::hash(file, QCryptographicHash::Sha1).first(16).toHex().toStdString();
    appendStream(
        file, int(locations.size() - 1),
        compressed(std::format("/Type/XRef/Size {0}/W[1 4 1]/Root {1}/Info {2}/ID[<{3}><{3}>]",
                               locations.size(), catalog, info, digest),
                   rowsOf(locations)));
    return file.append(std::format("startxref\n{}\n%%EOF\n", start));
}

} // namespace cursus::pdf
