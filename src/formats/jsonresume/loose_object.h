#pragma once

#include <QHash>
#include <QJsonObject>

namespace cursus::jsonresume {

/// A JSON object that gives up its values by key, however the key is spelled: "startDate",
/// "startdate" or "start_date". What nobody takes is left for the reader to keep.
class LooseObject
{
public:
    explicit LooseObject(const QJsonObject &object);

    bool contains(const QString &key) const;
    /// Undefined if there is no such key.
    QJsonValue take(const QString &key);
    /// Takes keys until one has text, and returns its value.
    QJsonValue takeFirst(const QStringList &keys);

    const QJsonObject &rest() const { return m_rest; }

private:
    QJsonObject m_rest;
    QHash<QString, QString> m_spellings;
};

} // namespace cursus::jsonresume
