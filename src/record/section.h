#pragma once

#include "base/id.h"
#include "record/values/rich_text.h"

#include <QJsonObject>

#include <array>
#include <optional>

namespace cursus {

/// Which entries a section takes. An entry must pass every part that is set.
struct Rule
{
    enum class AuthorPosition { Any, First, Last, FirstOrLast, Sole };

    QStringList kinds;
    /// An empty string stands for entries without a category.
    QStringList categories;
    QStringList types;
    QStringList statuses;
    QStringList tags;
    bool peerReviewed = false;
    /// The owner's place among the authors.
    AuthorPosition author = AuthorPosition::Any;
    /// This calendar year and the ones before it. Ongoing and undated entries pass date rules.
    std::optional<int> lastYears;
    std::optional<int> from;
    std::optional<int> to;
    /// Only so many: the starred ones, and then the first in the section's order.
    std::optional<int> first;

    bool operator==(const Rule &) const = default;
};

/// A field in a column or a row that the user has arranged.
struct PlacedField
{
    enum class Style { Plain, Bold, Italic };

    /// A field's key, or the label of an own field.
    QString field;
    /// The column's head, or the word before the value in a row. Empty for the usual one.
    QString label;
    Style style = Style::Plain;

    bool operator==(const PlacedField &) const = default;
};

/// One line of an entry, as the user has arranged it.
struct ArrangedRow
{
    QList<PlacedField> margin;
    QList<PlacedField> fields;
    QList<PlacedField> right;

    bool operator==(const ArrangedRow &) const = default;
};

/// How long a document, or a part of one, may be.
struct Limits
{
    std::optional<int> pages;
    std::optional<int> words;
    /// With spaces.
    std::optional<int> characters;

    bool isSet() const { return pages || words || characters; }
    bool operator==(const Limits &) const = default;
};

/// A picture with a caption in a section's text.
struct Figure
{
    /// The name of one of the profile's assets.
    QString picture;
    RichText caption;
    /// What it shows, for those who cannot see it. Empty for the caption.
    QString description;
    /// In percent of the text's width.
    int width = 70;
    /// It follows this many paragraphs and bullets. Unset for all of them.
    std::optional<int> after;

    bool operator==(const Figure &) const = default;
};

/// A view of some entries under a heading. It holds no entries itself.
struct Section
{
    enum class Order { Newest, Oldest, Entered };
    enum class Grouping { None, Type, Status, Year, Category };
    /// By type, each type counts for itself under a letter: J1, J2, C1.
    enum class Numbering { None, Up, Down, UpByType, DownByType };
    enum class Layout {
        /// As the theme has this kind of entry.
        List,
        Table,
        /// Cards feature entries on the web page, and are a list elsewhere.
        Cards,
        Full,
        TwoLines,
        /// Title, subtitle and place on one line, with the details below.
        RunIn,
        OneLine,
        YearInMargin,
        /// The title is a label for the rest, as in a list of skills.
        Labelled,
        /// For references.
        TitleFirst,
        /// All entries in one.
        Paragraph,
        TwoColumns,
        ThreeColumns,
        /// As `rows` has it.
        Rows,
    };
    /// What files call the layouts.
    static constexpr std::array layoutKeys{
        "list",      "table",       "cards",          "full",     "two-lines",
        "run-in",    "one-line",    "year-in-margin", "labelled", "title-first",
        "paragraph", "two-columns", "three-columns",  "rows"};
    /// What entries can share, to stand under it. It is then printed once.
    enum class Nesting { None, Institution, Title };
    /// A reference's DOI is printed in full, is an icon, or is the link of its title.
    enum class DoiForm { Full, Icon, Title };
    /// The value of `bold` for no field at all.
    static constexpr QLatin1StringView nothingBold{"none"};

    SectionId id;
    /// Empty for the usual title of the section's kind, in the CV's language.
    QString title;
    LongText intro;
    QList<Figure> figures;
    /// They cover the subsections too.
    Limits limits;
    /// What to write here, as a funder asks for it. It is never printed.
    QString prompt;
    /// Printed in place of entries. Without it, a section with no entries is left out.
    QString emptyText;
    bool pageBreak = false;
    bool hidden = false;

    Rule rule;
    /// If set, the section takes these entries, ahead of every rule. Its own rule then only says
    /// what new entries are like.
    std::optional<QList<EntryId>> picked;
    /// Entries that the section takes although its rule would not.
    QList<EntryId> added;
    /// Shows entries whether or not another section does, as "Selected papers" would.
    bool repeats = false;

    Order order = Order::Newest;
    /// Entries in the order that the user gave them. The others keep the place that `order` gives.
    QList<EntryId> arranged;
    Grouping grouping = Grouping::None;
    Numbering numbering = Numbering::None;
    QString numberPrefix;
    /// States "9 publications, 5 as first author" under the heading.
    bool showCounts = false;
    /// Sums the grants under the heading, by status, currency and role.
    bool showTotals = false;
    /// Prints a course or a service role that recurs as one line with all its dates.
    bool mergeRepeats = true;
    Layout layout = Layout::List;
    /// For a table. Without any, it has the usual ones of its kind.
    QList<PlacedField> columns;
    QList<ArrangedRow> rows;
    /// The field that each entry begins with. For this and the next three, the theme decides
    /// unless they are set.
    QString lead;
    /// The field that is bold.
    QString bold;
    std::optional<Nesting> nesting;
    std::optional<DoiForm> doi;
    /// Keys of fields, and labels of entries' own fields.
    QStringList hiddenFields;

    /// They take their entries from those that pass this section's rule.
    QList<Section> subsections;
    QJsonObject unknown;

    bool operator==(const Section &other) const;
};

struct Kind;

/// The usual section for a kind of entry, without an id.
Section sectionFor(const Kind &kind);

/// The first kind of its rule, which is that of the entries that are added to it.
const Kind &mainKindOf(const Section &section);

/// Looks through subsections too. Null if there is no such section.
const Section *findSection(const QList<Section> &sections, const SectionId &id);

/// The list that holds this section: `sections` itself, or some section's subsections.
QList<Section> *findSiblings(QList<Section> &sections, const SectionId &id);

/// Visits each section, and then its subsections. The list may be const, and of filled sections.
template <class Sections, class Visit>
void forEachSection(Sections &sections, const Visit &visit)
{
    for (auto &section : sections) {
        visit(section);
        forEachSection(section.subsections, visit);
    }
}

} // namespace cursus
