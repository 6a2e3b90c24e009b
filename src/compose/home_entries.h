#pragma once

#include "compose/phrases.h"
#include "select/selection.h"

namespace cursus {

/// A publication as a home page presents it.
struct HomePaper
{
    /// Linked to the work.
    RichText title;
    RichText authors;
    /// The venue's short name, or else its name. Empty unless the venue has taken the work.
    QString badge;
    /// The rest of where and when it appeared.
    RichText source;
    RichText award;
    /// Each reads "PDF", "Code", "DOI" or the like.
    QList<RichText> buttons;
    /// Left for the caller to fill in.
    QString bibtex;
};

/// What a home page shows of an entry, besides or in place of its rows.
struct HomeEntry
{
    EntryPtr entry;
    /// Left for the caller to fill in.
    std::optional<Asset> picture;
    QString altText;
    /// Of a news item.
    QString date;
    HomePaper paper;
};

/// What a home page needs besides its Document.
struct HomeEntries
{
    QHash<EntryId, HomeEntry> byId;
    /// The heading under which the older news is folded away.
    QString olderNews;
};

HomeEntries homeEntriesOf(const Selection &selection, const Wording &wording);

} // namespace cursus
