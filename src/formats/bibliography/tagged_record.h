#pragma once

#include "base/problem.h"

#include <QJsonObject>

namespace cursus::bibliography {

/// A record of a format that has a tag and a value on each line, as RIS and MEDLINE do.
class TaggedRecord
{
public:
    struct Line
    {
        QString tag;
        QString value;
    };

    void add(const QString &tag, const QString &value) { m_lines.append({tag, value.trimmed()}); }
    /// Adds a line that has no tag to the value before it.
    void extend(const QString &text, QChar separator);

    bool isEmpty() const { return m_lines.isEmpty(); }
    bool has(const QString &tag) const;
    Result<> checkLimits(qsizetype line) const;

    /// Removes and returns the first value that is not empty, of the first tag that has one.
    QString take(const QStringList &tags);
    /// Removes and returns the lines of all these tags, in their order.
    QList<Line> takeLines(const QStringList &tags);
    QStringList takeAll(const QStringList &tags);

    /// What was not taken, as lists of values by tag.
    QJsonObject rest() const;

private:
    QList<Line> m_lines;
};

} // namespace cursus::bibliography
