#pragma once

#include "base/problem.h"
#include "compose/length.h"
#include "record/profile.h"

namespace cursus {

/// A line of an entry, or some paragraphs of its text. Any part may be empty.
struct ItemRow
{
    enum class Style {
        /// Stands alone, as a heading of the entry.
        Title,
        Subtitle,
        Line,
        /// What stands in the margin is a label for the rest, as in a list of skills.
        Labelled,
        Reference,
        /// Only this style has several paragraphs, and it has nothing beside them.
        Text,
    };

    Style style = Style::Text;
    RichText margin;
    LongText text;
    RichText right;
    /// What stands at the right is the entry's date, which a theme may put elsewhere.
    bool isDated = false;

    RichText line() const { return text.value(0).text; }
    /// The margin and the line, for where there is no margin.
    RichText runningLine() const;

    bool operator==(const ItemRow &) const = default;
};

/// One entry as a reader meets it: as rows, or as the cells of a table.
struct Item
{
    EntryId entry;
    QList<ItemRow> rows;
    QList<LongText> cells;
    /// The keywords and links that no row holds. Each link reads as its label or its address.
    QStringList keywords;
    QList<RichText> links;
    /// The signs that stand beside its names, for the section's legend.
    QString marks;

    /// The keywords and the links as one line.
    RichText footer() const;
    bool has(ItemRow::Style style) const;
    bool isEmpty() const;
    /// True if the item is only a running line, and so needs little space around it.
    bool isOneLiner() const;

    bool operator==(const Item &) const = default;
};

/// Joins with a comma, unless the first part ends in a question or exclamation mark.
RichText runOn(const RichText &first, const RichText &second);
RichText withoutBold(const RichText &text);

/// Shared, so that layout can tell by address that an item has not changed.
using ItemPtr = std::shared_ptr<const Item>;

/// An item at its place in a section.
struct NumberedItem
{
    /// Entries that share an employer or a title are members under a head that names it.
    enum class Nesting { None, Head, Member };

    /// "[J3]", or empty. It stands apart from the item, which a new neighbour does not change.
    QString number;
    ItemPtr item;
    Nesting nesting = Nesting::None;
    /// The year in its margin is that of the item before, so a page need not print it.
    bool repeatsYear = false;
};

/// A column of a section's table, with what a writer needs to choose its width.
struct TableColumn
{
    QString head;
    /// Which of an item's cells it shows.
    qsizetype cell = 0;
    bool isFlushRight = false;
    /// The longest lines and words in it, and the mean number of characters in a cell.
    QList<RichText> longestLines;
    QList<RichText> longestWords;
    double meanLength = 0;
};

/// A picture with its caption, among a section's text.
struct DocumentFigure
{
    std::optional<Asset> picture;
    /// With its number.
    RichText caption;
    QString description;
    /// A share of the text's width.
    double width = 1;
    /// How many blocks of the section's text stand before it.
    qsizetype place = 0;
};

/// Some of a section's text, and the figure that follows it.
struct Passage
{
    LongText text;
    std::optional<DocumentFigure> figure;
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
    /// In the order of their places.
    QList<DocumentFigure> figures;
    /// A small table after the introduction, such as the sums of grants. Null if there is none.
    std::shared_ptr<const DocumentSection> totals;
    QList<NumberedItem> items;
    Section::Layout layout = Section::Layout::List;
    QList<TableColumn> columns;
    /// A short list, such as of skills, which a theme may set beside the rest.
    bool suitsSidebar = false;

    bool isTable() const { return !columns.isEmpty() && !items.isEmpty(); }
    /// The introduction, cut at each figure.
    QList<Passage> passages() const;
    /// How many items stand side by side.
    int itemsAcross() const;
    /// One for each column, with the number in the first.
    QList<LongText> cellsOf(const NumberedItem &numbered) const;
};

/// A way to reach the person.
struct HeaderContact
{
    /// The first three are those of Contact::Type.
    enum class Type { Email, Phone, Address, Link };

    Type type = Type::Link;
    RichText text;
};

/// Who the document is about, and how to reach them.
struct DocumentHeader
{
    /// What the document calls itself, above the name.
    QString title;
    QString name;
    /// A part of `name`.
    QString familyName;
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

/// The place, date and signature at the end of a CV.
struct DocumentClosing
{
    QString placeAndDate;
    std::optional<Asset> signature;
    QString signatureDescription;
};

/// Lines that stand together before or after the text, such as a letter's address.
struct TextBlock
{
    enum class Place { Left, RightHalf, Right, Title };

    QList<RichText> lines;
    Place place = Place::Left;
    /// The signature, or room for one, stands above the lines.
    bool isSigned = false;
    std::optional<Asset> signature;
};

/// A CV, a letter or a statement as content: sorted, numbered and in its language. It knows no
/// fonts. Every link in it is one that may be opened.
struct Document
{
    /// What the user calls it.
    QString name;
    bool isProse = false;
    QString language;
    /// "Ila Voss – Curriculum Vitae"
    QString title;
    /// "%1 of %2"
    QString pageNumberPattern;
    /// "%1 (continued)"
    QString continuedPattern;
    /// Names the list of sections, where a format has one.
    QString contentsTitle;
    QDate date;
    /// `date` in the CV's language.
    QString dateText;
    DocumentHeader header;
    QList<TextBlock> opening;
    QList<DocumentSection> sections;
    QList<TextBlock> ending;
    /// The last section is a letter's references, which stand after its ending.
    bool hasPostscript = false;
    DocumentClosing closing;
    QList<Length> lengths;
    Warnings warnings;

    QList<DocumentSection> sectionsBeforeEnding() const;
    QList<DocumentSection> sectionsAfterEnding() const;
};

/// Without the items that no first page could hold.
Document startOf(Document document);

} // namespace cursus
