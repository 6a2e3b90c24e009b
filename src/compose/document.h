#pragma once

#include "record/profile.h"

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
    /// The signs that stand beside its names, for the section's legend.
    QString marks;

    /// Title, subtitle and place as one line, for the shapes that run in.
    RichText runningLine() const;
    Item withBoldTitle() const;
    /// The keywords and the links as one line.
    RichText footer() const;
    /// As a table's row: the title; the subtitle and the place; the rest; and the date.
    QList<LongText> cells() const;
    bool isEmpty() const;
    /// True if the item is only a running line, and so needs little space around it.
    bool isOneLiner() const;

    bool operator==(const Item &) const = default;
};

/// Shared, so that layout can tell by address that an item has not changed.
using ItemPtr = std::shared_ptr<const Item>;

struct NumberedItem
{
    /// Several roles in a row at one employer are members under a head that names it.
    enum class Nesting { None, Head, Member };

    /// "[J3]", or empty. It stands apart from the item, which a new neighbour does not change.
    QString number;
    ItemPtr item;
    Nesting nesting = Nesting::None;

    /// The item's cells, with the number in the first.
    QList<LongText> cells() const;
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
    Section::Layout layout = Section::Layout::List;
    /// For a table, a head for each cell of Item::cells(); empty for a column that no item fills.
    QStringList columns;

    bool isTable() const { return layout == Section::Layout::Table && !items.isEmpty(); }
};

/// A way to reach the person.
struct HeaderContact
{
    /// The first three are those of Contact::Type.
    enum class Type { Email, Phone, Address, Link };

    Type type = Type::Link;
    RichText text;
};

struct DocumentHeader
{
    /// What the document calls itself, above the name.
    QString title;
    QString name;
    RichText headline;
    QList<RichText> affiliations;
    /// The links come last.
    QList<HeaderContact> contacts;
    QList<RichText> details;
    LongText summary;
    std::optional<Asset> photo;
    QString photoDescription;

    QList<RichText> contactTexts() const;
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
    /// Names the list of sections, where a format has one.
    QString contentsTitle;
    QDate date;
    /// `date` in the CV's language.
    QString dateText;
    DocumentHeader header;
    QList<DocumentSection> sections;
    DocumentClosing closing;
};

} // namespace cursus
