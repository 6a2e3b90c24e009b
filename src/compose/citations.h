#pragma once

#include "compose/document.h"
#include "select/selection.h"
#include "select/vocabulary.h"

namespace cursus {

/// The numbers under which a document lists entries, without their brackets.
using EntryNumbers = QHash<EntryId, QString>;

/// Where an entry has several, that of the longest list.
EntryNumbers entryNumbersIn(const QList<DocumentSection> &sections);

/// Gives the citations in a document's text their numbers. A work that has none yet goes into a
/// list of references, which counts 1, 2, 3, or a, b, c if other numbers are in use.
class Citations
{
public:
    Citations(const Selection &selection, const EntryNumbers &given);

    /// The selection's sections with numbers in their texts, and the references at their end.
    QList<FilledSection> sections(const Vocabulary &words);
    /// Numbers the list of references once it is composed.
    void numberReferences(QList<DocumentSection> &composed) const;
    static bool endsWithReferences(const QList<DocumentSection> &composed);
    /// One for each citation of a work that is no longer in the record.
    const Warnings &warnings() const { return m_warnings; }

private:
    RichText withNumbers(const RichText &text);

    const Selection &m_selection;
    EntryNumbers m_numbers;
    QList<EntryPtr> m_references;
    Warnings m_warnings;
};

} // namespace cursus
