#pragma once

#include <QStringList>

namespace cursus::bibtex {

// How BibTeX's types and fields answer to a publication's, for reading and writing alike.

constexpr QLatin1StringView formatName("bibtex");

/// Classic styles know no `eventtitle`, so for a work without a venue it is written a second time
/// where they look for one. This follows it there, and prints nothing.
constexpr QLatin1StringView repeatedEventMark("{}");

/// Pairs of BibTeX's name and ours. Where several share one of ours, the first is written.
using NamePairs = QList<std::pair<QString, QString>>;

/// Entry types with CSL's types.
const NamePairs &entryTypes();

/// CSL's types that no entry type stands for, which travel as the `entrysubtype`.
const QStringList &cslSubtypes();

/// Fields that are one text, with a publication's fields.
const NamePairs &textFields();

/// Fields that are one text, with the CSL variables that have no field of their own.
const NamePairs &variableFields();

/// Fields that are an address, with the labels of a publication's links.
const NamePairs &linkFields();

/// BibTeX's own abbreviations, from January on.
const QStringList &monthNames();

} // namespace cursus::bibtex
