#pragma once

#include <QHash>
#include <QStringList>

// Long tables of words, written compactly in the source.

namespace cursus {

/// From pairs such as "kilo=k", with `separator` between them.
QHash<QString, QString> tableOfPairs(QChar separator, const QString &pairs);

/// Each group is some names between spaces, with what they all mean.
template <class T>
QHash<QString, T> tableOfGroups(std::initializer_list<std::pair<QString, T>> groups)
{
    QHash<QString, T> table;
    for (const auto &[names, meaning] : groups) {
        for (const QString &name : names.split(u' '))
            table.insert(name, meaning);
    }
    return table;
}

} // namespace cursus
