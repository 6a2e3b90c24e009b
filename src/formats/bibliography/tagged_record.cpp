#include "formats/bibliography/tagged_record.h"

#include "base/limits.h"

#include <QJsonArray>

#include <algorithm>

namespace cursus::bibliography {

void TaggedRecord::extend(const QString &text, QChar separator)
{
    if (m_lines.isEmpty())
        return;
    QString &value = m_lines.last().value;
    if (!value.isEmpty())
        value += separator;
    value += text.trimmed();
}

bool TaggedRecord::has(const QString &tag) const
{
    return std::ranges::contains(m_lines, tag, &Line::tag);
}

Result<> TaggedRecord::checkLimits(qsizetype line) const
{
    if (std::ranges::any_of(
            m_lines, [](const Line &each) { return each.value.size() > limits::fieldBytes; }))
        return std::unexpected(limits::tooLong(QString::number(line)));
    return {};
}

QString TaggedRecord::take(const QStringList &tags)
{
    for (const QString &tag : tags) {
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            if (m_lines.at(i).tag == tag && !m_lines.at(i).value.isEmpty())
                return m_lines.takeAt(i).value;
        }
    }
    return {};
}

QList<TaggedRecord::Line> TaggedRecord::takeLines(const QStringList &tags)
{
    QList<Line> taken;
    QList<Line> left;
    for (const Line &line : std::as_const(m_lines)) {
        if (line.value.isEmpty())
            continue;
        if (tags.contains(line.tag))
            taken.append(line);
        else
            left.append(line);
    }
    m_lines = left;
    return taken;
}

QStringList TaggedRecord::takeAll(const QStringList &tags)
{
    QStringList values;
    for (const Line &line : takeLines(tags))
        values.append(line.value);
    return values;
}

QJsonObject TaggedRecord::rest() const
{
    QMap<QString, QStringList> byTag;
    for (const Line &line : m_lines) {
        if (!line.value.isEmpty())
            byTag[line.tag].append(line.value);
    }
    QJsonObject json;
    for (const auto &[tag, values] : byTag.asKeyValueRange())
        json.insert(tag, QJsonArray::fromStringList(values));
    return json;
}

} // namespace cursus::bibliography
