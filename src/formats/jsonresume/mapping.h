#pragma once

#include "record/kind.h"

#include <QJsonValue>

// How JSON Resume's lists and keys correspond to kinds and fields, for the reader and the writer.

namespace cursus::jsonresume {

constexpr QLatin1StringView formatName("jsonresume");

/// Under `meta`, the extra keys that hold own fields. Any other extra key is one that no theme
/// shows, and may be a note to oneself.
constexpr QLatin1StringView ownKeysKey("ownFields");

/// One of JSON Resume's top-level lists.
struct List
{
    struct Key
    {
        /// Today's name first, then those of the old dialect.
        QStringList names;
        QString field;
    };

    QString name;
    KindId kind = KindId::Custom;
    QList<Key> keys;
    /// The key of the paragraphs, if the list has one.
    QString summaryKey;
    /// The key of the one date, or "startDate" where items have a start and an end.
    QString dateKey;
    bool hasHighlights = false;
    bool hasUrl = false;
    /// The value of the field `type` that marks this list's entries.
    QString type;
    /// Keys of the schema that become own fields.
    QStringList keysWithoutField;

    /// False for the lists that academics add and that the schema only tolerates.
    bool isStandard() const { return !keys.isEmpty(); }
    bool hasPeriod() const { return dateKey == "startDate"; }
};

const QList<List> &lists();

/// For a field whose own key means something else in JSON Resume, as "publisher" does.
inline QString secondKeyFor(const QString &field)
{
    return field + "Name";
}

/// All the text in a JSON value on one line; the parts of an address in their postal order.
QString flatten(const QJsonValue &json);

/// "thesisAdvisor" or "thesis_advisor" as "Thesis advisor".
QString labelForKey(const QString &key);
/// "Thesis advisor" as "thesisAdvisor".
QString keyForLabel(const QString &label);

} // namespace cursus::jsonresume
