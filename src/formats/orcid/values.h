#pragma once

#include "base/tree.h"
#include "formats/building/entry_builder.h"

namespace cursus::orcid {

// What all parts of an ORCID record write alike.

constexpr QLatin1StringView formatName("orcid");

bool isPublic(const Tree &item);

/// Version 2's "JOURNAL_ARTICLE" as version 3's "journal-article".
QString keywordOf(const Tree &node);

/// "2021-02", as precise as it is given.
QString isoDateOf(const Tree &date);

QString countryNamed(const QString &code);
QString placeOf(const Tree &organization);

/// The types and values of the identifiers that name the item itself, and not what it is part of.
QList<std::pair<QString, QString>> ownIdsOf(const Tree &item);

/// Keeps every child that is not among `used`, but for ORCID's own bookkeeping.
void keepRest(EntryBuilder &entry, const Tree &item, const QStringList &used);

} // namespace cursus::orcid
