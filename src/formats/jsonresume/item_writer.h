#pragma once

#include "formats/jsonresume/mapping.h"
#include "record/profile.h"

#include <QCborMap>

namespace cursus::jsonresume {

/// Adds a key unless its value is empty or the map has it already.
void put(QCborMap &map, const QString &key, const QCborValue &value);
/// Adds what an import kept of the file.
void putKept(QCborMap &map, const QJsonObject &kept);

/// Writes one entry, taking its fields one by one, so that those without a key remain.
class ItemWriter
{
public:
    explicit ItemWriter(const Entry &entry)
        : m_entry(entry)
    {
    }

    QCborMap writeItem(const List &list);
    QCborMap writeBasics(const std::optional<Asset> &photo);

    /// The labels of the fields that went under extra keys, or nowhere.
    QStringList extraFields;
    /// The keys that hold the entry's own fields.
    QStringList ownKeys;
    bool losesStyles = false;

private:
    QString takeText(const QString &field);
    void writeText(const QString &field, const QString &summaryKey, bool hasHighlights);
    void writeDates(const List &list);
    void writeContacts(const QJsonValue &keptLocation);
    void writeProfiles(const QJsonValue &keptByNetwork);
    void writeRest();

    Entry m_entry;
    QCborMap m_json;
};

} // namespace cursus::jsonresume
