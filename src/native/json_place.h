#pragma once

#include "base/problem.h"

#include <QJsonValue>

namespace cursus {

/// What reading some JSON has met so far.
struct JsonNotes
{
    Warnings warnings;
    /// How often the JSON said more than the values could hold.
    int losses = 0;
};

/// A position in the JSON being read, for warnings that name it. It refers to its parent and its
/// key, so it lives on the stack and costs nothing until path() is asked for.
class JsonPlace
{
public:
    explicit JsonPlace(JsonNotes &notes)
        : m_notes(&notes)
    {
    }

    JsonPlace key(QAnyStringView name) const;
    JsonPlace index(qsizetype position) const;

    /// "$.entries[3].dates"
    QString path() const;

    void warn(const QString &cause) const;
    /// Warns that nothing reads this key, unless its name marks it as another tool's ("x-…").
    void warnUnknownKey() const;
    /// Warns that this place does not take such a value.
    void warnMisfit(const QJsonValue &value) const;

    int losses() const { return m_notes->losses; }
    void setLosses(int losses) const { m_notes->losses = losses; }

private:
    JsonNotes *m_notes;
    const JsonPlace *m_parent = nullptr;
    QAnyStringView m_key;
    qsizetype m_index = -1;
};

} // namespace cursus
