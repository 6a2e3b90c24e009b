#include "base/word_tables.h"

namespace cursus {

QHash<QString, QString> tableOfPairs(QChar separator, const QString &pairs)
{
    QHash<QString, QString> table;
    for (const QString &pair : pairs.split(separator))
        table.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    return table;
}

} // namespace cursus
