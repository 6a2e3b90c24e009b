#pragma once

#include "record/kind.h"

namespace cursus::text {

/// What a heading says of the lines under it.
struct Topic
{
    enum class Part { Entries, Summary, Contact };

    /// Null where the heading names none.
    const Kind *kind = nullptr;
    /// Values for the fields of these names.
    QString type;
    QString status;
    Part part = Part::Entries;

    bool isKnown() const { return kind || part != Part::Entries; }
};

/// By the words in it, in English or German and for the commonest in French or Spanish.
Topic topicOf(const QString &heading);

/// True if the line has only words that headings have, and so is one even if nothing sets it off.
bool isUsualHeading(const QString &line);

/// True for a line such as "Commentaries" or "Undergraduate", which under this topic can only head
/// a group of entries.
bool namesGroup(const Topic &topic, const QString &line);

/// The topic under a subheading such as "Book chapters" or "Pending". Empty if it names no type or
/// status of the topic's kind.
std::optional<Topic> narrowed(const Topic &topic, const QString &subheading);

bool isGermanHeading(const QString &heading);

} // namespace cursus::text
