#include "reading/latex/bibliography.h"

#include "base/plain_text.h"
#include "formats/bibtex/reader.h"
#include "record/publication/csl_item.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

/// biblatex reads some of BibTeX's types under other names.
QString biblatexType(const QString &type)
{
    static const QHash<QString, QString> names{
        {"conference", "inproceedings"}, {"techreport", "report"}, {"phdthesis", "thesis"},
        {"mastersthesis", "thesis"},     {"electronic", "online"}, {"www", "online"}};
    return names.value(type.toLower(), type.toLower());
}

} // namespace

Warnings CitedRecords::add(const QString &bibtex)
{
    static const QRegularExpression head(R"(@\s*(\w+)\s*[{(]\s*([^,\s]+)\s*,)");
    const auto read = bibtex::read(bibtex);
    if (!read)
        return {read.error()};
    for (const QRegularExpressionMatch &match : head.globalMatch(bibtex))
        m_types.insert(match.captured(2), biblatexType(match.captured(1)));
    for (const EntryPtr &entry : read->value.entries) {
        if (!m_byKey.contains(entry->origin.id))
            m_keys.append(entry->origin.id);
        m_byKey.insert(entry->origin.id, entry);
    }
    return read->warnings;
}

void CitedRecords::cite(const QStringList &keys)
{
    m_cited += keys;
}

QList<EntryPtr> CitedRecords::listed(const QMultiHash<QString, QString> &options) const
{
    QStringList keys = m_cited.contains("*") ? m_keys : m_cited;
    keys.removeDuplicates();
    QList<EntryPtr> entries;
    for (const QString &name : std::as_const(keys)) {
        const EntryPtr entry = find(name);
        const auto hasKeyword = [&](const QString &word) {
            return splitWords(cslVariableOf(entry->fields, "keyword"))
                .contains(word, Qt::CaseInsensitive);
        };
        const QString type = m_types.value(name);
        if (entry && biblatexType(options.value("type", type)) == type
            && !options.contains("nottype", type)
            && std::ranges::all_of(options.values("keyword"), hasKeyword)
            && std::ranges::none_of(options.values("notkeyword"), hasKeyword))
            entries.append(entry);
    }
    return entries;
}

} // namespace cursus::reading
