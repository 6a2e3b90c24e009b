#include "native/backup_json.h"

#include "base/limits.h"
#include "base/tr.h"
#include "native/entry_json.h"
#include "native/json_parser.h"
#include "native/json_printer.h"
#include "native/native_json.h"

#include <QJsonDocument>
#include <QtConcurrentMap>

namespace cursus {
namespace {

// No string in JSON holds a line end, so these are found nowhere else.
constexpr QByteArrayView listStart("\n  \"entries\": [");
constexpr QByteArrayView entryStart("\n    {");
constexpr QByteArrayView listEnd("\n  ]");

/// The entries of the list, without the commas between them.
QList<QByteArrayView> entriesIn(QByteArrayView list)
{
    QList<QByteArrayView> entries;
    while (!list.isEmpty() && entries.size() <= limits::entries) {
        const qsizetype next = list.indexOf(entryStart, 1);
        const QByteArrayView entry = next < 0 ? list : list.first(next);
        entries.append(entry.endsWith(',') ? entry.chopped(1) : entry);
        list = list.sliced(entry.size());
    }
    return entries;
}

} // namespace

bool isBackupJson(QByteArrayView start)
{
    return start.startsWith("{\n  \"format\": \"cursus\",\n  \"version\": ");
}

void printBackupJson(const Profile &profile, const std::function<void(const QByteArray &)> &write)
{
    constexpr qsizetype batchSize = 256;
    Profile head = profile;
    head.entries.clear();
    const QByteArray text = printJson(writeNativeJson(head));
    const qsizetype inList = text.indexOf(listStart) + listStart.size();
    write(text.first(inList));
    for (qsizetype first = 0; first < profile.entries.size(); first += batchSize) {
        const QByteArrayList entries = QtConcurrent::blockingMapped(
            profile.entries.mid(first, batchSize),
            [](const EntryPtr &entry) { return printNestedJson(writeEntry(*entry), 2); });
        write((first == 0 ? "\n    " : ",\n    ") + entries.join(",\n    "));
    }
    write((profile.entries.isEmpty() ? "" : "\n  ") + text.sliced(inList));
}

QByteArray printBackupJson(const Profile &profile)
{
    QByteArray text;
    printBackupJson(profile, [&](const QByteArray &piece) { text += piece; });
    return text;
}

Result<Warned<Profile>> readBackupJson(const QByteArray &utf8)
{
    const qsizetype start = utf8.indexOf(listStart.toByteArray() + entryStart.toByteArray());
    const qsizetype from = start < 0 ? utf8.size() : start + listStart.size();
    const qsizetype to = start < 0 ? from : utf8.indexOf(listEnd, from);
    if (to < 0)
        return failure(Tr::tr("the file ends before its JSON does; it may be truncated"));
    auto read = parseJson(utf8.first(from) + utf8.sliced(to)).and_then([](const auto &head) {
        return readNativeJson(head.value.toObject());
    });
    const QList<QByteArrayView> texts = entriesIn(QByteArrayView(utf8).sliced(from, to - from));
    const auto allowed =
        read.and_then([&](const auto &) { return limits::checkEntryCount(texts.size()); });
    if (!allowed)
        return std::unexpected(allowed.error());

    const QList<EntryPtr> entries =
        QtConcurrent::blockingMapped(texts, [](QByteArrayView text) -> EntryPtr {
            const auto json =
                QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), text.size()));
            JsonNotes ignored;
            return json.isObject() ? share(readEntry(json.object(), JsonPlace(ignored))) : nullptr;
        });
    if (const qsizetype broken = entries.indexOf(nullptr); broken >= 0)
        return failure(Tr::tr("this must be an object, in braces"),
                       QString("$.entries[%1]").arg(broken));
    read->value.entries += entries;
    return read;
}

} // namespace cursus
