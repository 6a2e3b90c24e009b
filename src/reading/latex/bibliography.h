#pragma once

#include "base/problem.h"
#include "record/entry.h"

#include <QHash>

namespace cursus::reading {

/// The records of a document's .bib files, and which of them it cites.
class CitedRecords
{
public:
    /// Returns what the BibTeX reader has to say.
    Warnings add(const QString &bibtex);
    /// "*" cites all.
    void cite(const QStringList &keys);
    /// For biblatex's `refsection`, which cites anew.
    void forgetCitations() { m_cited.clear(); }

    /// Null if no record has the key.
    EntryPtr find(const QString &key) const { return m_byKey.value(key); }
    /// The cited records that pass biblatex's `type`, `nottype`, `keyword` and `notkeyword`.
    QList<EntryPtr> listed(const QMultiHash<QString, QString> &options) const;

private:
    QStringList m_keys;
    QHash<QString, EntryPtr> m_byKey;
    /// The type that the file gives each record.
    QHash<QString, QString> m_types;
    QStringList m_cited;
};

} // namespace cursus::reading
