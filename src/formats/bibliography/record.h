#pragma once

#include "base/problem.h"
#include "record/profile.h"

namespace cursus::bibliography {

// What the readers of bibliographies have in common, once they have a record's fields.

/// Sets a field of a publication, as the type that it has, unless it is filled or the text blank.
void offer(Fields &fields, const QString &key, const RichText &text);

/// The DOI in an address at doi.org. Empty for any other address.
std::optional<QString> doiInAddress(const QString &url);

/// Tells a preprint by its server, and drops what only repeats its arXiv id.
void tidyPreprint(Fields &fields);

/// Undoes the habits of exporters: takes DOIs and arXiv ids out of addresses and journal names,
/// tells preprints by their server, makes "in press" a status, and sets the dash in pages.
void tidy(Fields &fields);

/// Turns the *, † and ‡ in a name's parts into marks.
PersonName withMarksRead(PersonName name);

/// For a name that was written in order: the "Van" of "Uma Van Pell" is no given name.
PersonName withCapitalParticle(PersonName name);

/// "Voss, Ila K", or a group's name.
PersonName nameFromText(const QString &text);

/// `kept` is what no field fits.
EntryPtr makeEntry(const Fields &fields, const QString &source, const QString &id,
                   const QJsonObject &kept);

QString unknownCommandsWarning(const QStringList &commands);

/// Fails if there is no entry, with the first warning if that tells why.
Result<Warned<Profile>> makeProfile(const QList<EntryPtr> &entries, Warnings warnings);

} // namespace cursus::bibliography
