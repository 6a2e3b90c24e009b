#include "reading/latex/cited_records.h"

#include "base/plain_text.h"
#include "formats/bibtex/reader.h"
#include "record/publication/csl_item.h"

#include <QRegularExpression>

#include <numeric>

namespace cursus::reading {
namespace {

/// biblatex reads some of BibTeX's types under other names.
QString normalTest(const QString &test)
{
    static const QHash<QString, QString> names{
        {"type=conference", "type=inproceedings"}, {"type=techreport", "type=report"},
        {"type=phdthesis", "type=thesis"},         {"type=mastersthesis", "type=thesis"},
        {"type=electronic", "type=online"},        {"type=www", "type=online"}};
    const QString form = test.toLower().remove(u' ');
    return names.value(form, form);
}

/// Works out a filter from left to right. An empty one lets all pass.
bool passes(const QStringList &filter, const QSet<QString> &traits)
{
    struct Level
    {
        bool earlierHolds = false;
        bool holds = true;
        bool isNegated = false;
    };
    QList<Level> levels{{}};
    const auto meet = [&](bool value) {
        Level &level = levels.last();
        level.holds = level.holds && value != level.isNegated;
        level.isNegated = false;
    };
    for (const QString &word : filter) {
        if (word == u'(') {
            levels.emplace_back();
        } else if (word == u')' && levels.size() > 1) {
            const Level inner = levels.takeLast();
            meet(inner.earlierHolds || inner.holds);
        } else if (word == "not") {
            levels.last().isNegated = true;
        } else if (word == "or") {
            levels.last() = {levels.last().earlierHolds || levels.last().holds};
        } else if (word.contains(u'=')) {
            meet(traits.contains(word));
        }
    }
    return levels.first().earlierHolds || levels.first().holds;
}

QStringList wordsOfFilter(const QString &filter)
{
    static const QRegularExpression word(R"([()]|\w+(?: ?= ?[^\s()]+)?)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(filter))
        words.append(normalTest(match.captured()));
    return words;
}

} // namespace

Warnings CitedRecords::add(const QString &resource, const QString &bibtex)
{
    static const QRegularExpression headOrSubtype(
        R"(@\s*(\w+)\s*[{(]\s*([^,\s]+)\s*,|\bentrysubtype\s*=\s*[{"]([^}"]*))",
        QRegularExpression::CaseInsensitiveOption);
    const auto read = bibtex::read(bibtex);
    if (!read)
        return {read.error()};
    QHash<QString, QSet<QString>> traits;
    QString key;
    for (const QRegularExpressionMatch &match : headOrSubtype.globalMatch(bibtex)) {
        const bool isHead = match.hasCaptured(2);
        if (isHead)
            key = match.captured(2);
        traits[key].insert(
            normalTest(isHead ? "type=" + match.captured(1) : "subtype=" + match.captured(3)));
    }
    for (const EntryPtr &entry : read->value.entries) {
        Record record{entry, resource, traits.value(entry->origin.id)};
        for (const QString &word : splitWords(cslVariableOf(entry->fields, "keyword")))
            record.traits.insert(normalTest("keyword=" + word));
        m_byKey.insert(entry->origin.id, m_records.size());
        m_records.append(record);
    }
    return read->warnings;
}

void CitedRecords::addKeyword(const QString &resource, const QString &keyword)
{
    m_traitsOfResource.insert(resource, normalTest("keyword=" + keyword));
}

void CitedRecords::addToCategory(const QString &category, const QStringList &keys)
{
    for (const QString &key : keys)
        m_traitsOfKey.insert(key, normalTest("category=" + category));
}

void CitedRecords::cite(const QStringList &keys)
{
    m_cited += keys;
}

void CitedRecords::forgetCitations()
{
    m_cited.clear();
}

EntryPtr CitedRecords::find(const QString &key) const
{
    return m_records.value(m_byKey.value(key, -1)).entry;
}

QList<EntryPtr> CitedRecords::takeListed(const QStringList &resources, const QString &filter)
{
    QList<qsizetype> cited;
    if (m_cited.contains("*")) {
        cited.resize(m_records.size());
        std::ranges::iota(cited, 0);
        // The order of a file is often an accident, and a CV has the newest first.
        std::ranges::stable_sort(cited, std::greater(), [this](qsizetype index) {
            const auto start = m_records[index].entry->dates().value(0).start;
            return start ? start->year() : std::numeric_limits<int>::max();
        });
    }
    for (const QString &key : std::as_const(m_cited))
        cited += m_byKey.values(key);

    const QStringList words = wordsOfFilter(filter);
    QList<EntryPtr> entries;
    for (const qsizetype index : std::as_const(cited)) {
        Record &record = m_records[index];
        const QString &key = record.entry->origin.id;
        if (record.isListed || (!resources.isEmpty() && !resources.contains(record.resource)))
            continue;
        const QStringList given =
            m_traitsOfKey.values(key) + m_traitsOfResource.values(record.resource);
        if (!passes(words, record.traits + QSet(given.begin(), given.end())))
            continue;
        entries.append(record.entry);
        for (const qsizetype twin : m_byKey.values(key))
            m_records[twin].isListed |= m_records[twin].entry->fields == record.entry->fields;
    }
    return entries;
}

} // namespace cursus::reading
