#pragma once

#include "record/kind.h"

namespace cursus::reading {

/// What a heading says of the lines under it.
struct Topic
{
    enum class Part { Entries, Summary, Contact };

    /// Null where the heading names none.
    const Kind *kind = nullptr;
    /// What it says of the entries' type and status, as "Book chapters" or "Pending" does.
    QString type;
    QString status;
    Part part = Part::Entries;
    /// The second kind of a heading such as "Grants and Awards".
    const Kind *otherKind = nullptr;
    /// It rests on a word such as "Activities", which other words would outweigh.
    bool isVague = false;
    /// The language of the word that decided the topic.
    QString language;

    bool isKnown() const { return kind || part != Part::Entries; }
};

/// By the words in it, in any of the languages of resources/reading.
Topic topicOf(const QString &heading);

/// True if the line has only words that headings have, and so is one even if nothing sets it off.
bool isUsualHeading(const QString &line);

/// True for a line such as "Commentaries" or "Undergraduate", which under this topic can only head
/// a group of entries.
bool namesGroup(const Topic &topic, const QString &line);

/// The topic under a subheading. "Book chapters" and "Pending" narrow it, "Invited talks" under
/// "Publications" replaces it, and "Journals" under "Reviewing" leaves it as it is.
Topic topicUnder(const Topic &topic, const QString &subheading);

} // namespace cursus::reading
