#include "select/shown_entries.h"

#include "base/all_cores.h"
#include "select/redaction.h"

namespace cursus {

void ShownEntries::beginRound(const Variant &variant)
{
    m_earlier = std::exchange(m_current, {});
    m_current.reserve(m_earlier.size());
    if (variant != m_variant)
        m_earlier.clear();
    m_variant = variant;
}

QList<EntryPtr> ShownEntries::of(const QList<EntryPtr> &entries, const QStringList &hiddenFields)
{
    QList<EntryPtr> shown(entries.size());
    QList<qsizetype> fresh;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const auto known = m_earlier.constFind(entries[i].get());
        if (known != m_earlier.cend() && known->hiddenFields == hiddenFields)
            shown[i] = known->entry;
        else
            fresh.append(i);
    }
    const QList<EntryPtr> redactions = mappedOnAllCores(
        fresh, [&](qsizetype i) { return share(redacted(*entries[i], m_variant, hiddenFields)); });
    for (qsizetype i = 0; i < fresh.size(); ++i)
        shown[fresh.at(i)] = redactions[i];
    for (qsizetype i = 0; i < entries.size(); ++i)
        m_current.insert(entries[i].get(), {entries[i], hiddenFields, shown.at(i)});
    return shown;
}

} // namespace cursus
