#pragma once

#include "core/record/profile.h"

namespace cursus {

/// One entry as a reader meets it. Any part may be empty.
struct Item
{
    enum class Shape {
        /// A title over a subtitle, as a position has.
        Stacked,
        /// Title and subtitle on one running line, as an award has.
        RunIn,
        /// The title is a label for the subtitle beside it, as in a list of skills.
        Labelled,
        /// The title is a whole bibliographic reference.
        Reference,
    };

    EntryId entry;
    Shape shape = Shape::Stacked;
    RichText title;
    RichText subtitle;
    QString place;
    QString date;
    LongText body;
    QStringList keywords;
    /// Each reads as its label, or else as its address.
    QList<RichText> links;

    /// Title, subtitle and place as one line, for the shapes that run in.
    RichText runningLine() const;
    /// The keywords and the links as one line.
    RichText footer() const;
    bool isEmpty() const;
    /// True if the item is only a running line, and so needs little space around it.
    bool isOneLiner() const;

    bool operator==(const Item &) const = default;
};

/// Shared, so that layout can tell by address that an item has not changed.
using ItemPtr = std::shared_ptr<const Item>;

struct NumberedItem
{
    /// "[J3]", or empty. It stands apart from the item, which a new neighbour does not change.
    QString number;
    ItemPtr item;
};

/// A heading and what stands under it, up to the next heading of any level.
struct DocumentSection
{
    SectionId section;
    /// 1 for a section, more for subsections and groups.
    int level = 1;
    QString title;
    bool pageBreak = false;
    LongText intro;
    QList<NumberedItem> items;
};

struct DocumentHeader
{
    QString name;
    RichText headline;
    QList<RichText> affiliations;
    QList<RichText> contacts;
    QList<RichText> links;
    QList<RichText> details;
    LongText summary;
    std::optional<Asset> photo;
    QString photoDescription;
};

struct DocumentClosing
{
    QString placeAndDate;
    std::optional<Asset> signature;
    QString signatureDescription;
};

/// A CV as content: sorted, numbered and in its language. It knows no fonts. Every link in it is
/// one that may be opened.
struct Document
{
    QString language;
    /// "Ila Voss – Curriculum Vitae"
    QString title;
    /// "%1 of %2"
    QString pageNumberPattern;
    QDate date;
    DocumentHeader header;
    QList<DocumentSection> sections;
    DocumentClosing closing;
};

} // namespace cursus
