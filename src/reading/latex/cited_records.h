#pragma once

#include "base/problem.h"
#include "record/entry.h"

#include <QHash>
#include <QSet>

namespace cursus::reading {

/// The records of a document's .bib files, and which of them it cites.
class CitedRecords
{
public:
    /// `resource` names the file. Returns what the BibTeX reader has to say.
    Warnings add(const QString &resource, const QString &bibtex);
    /// Gives it to all the records of a file.
    void addKeyword(const QString &resource, const QString &keyword);
    void addToCategory(const QString &category, const QStringList &keys);
    /// "*" cites all.
    void cite(const QStringList &keys);
    /// For biblatex's `refsection`, which cites anew.
    void forgetCitations();

    /// Null if no record has the key.
    EntryPtr find(const QString &key) const;
    /// The cited records that no list has had yet. They are of these files, if any are named, and
    /// pass a filter of biblatex such as "type=book and not keyword=own".
    QList<EntryPtr> takeListed(const QStringList &resources, const QString &filter);

private:
    struct Record
    {
        EntryPtr entry;
        QString resource;
        /// The tests that it passes, in lower case.
        QSet<QString> traits;
        bool isListed = false;
    };

    QList<Record> m_records;
    QMultiHash<QString, qsizetype> m_byKey;
    /// Traits that the document gives to the records with a key, and to those of a file.
    QMultiHash<QString, QString> m_traitsOfKey;
    QMultiHash<QString, QString> m_traitsOfResource;
    QStringList m_cited;
};

} // namespace cursus::reading
