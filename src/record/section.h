#pragma once

#include "base/id.h"
#include "record/values/rich_text.h"

#include <QJsonObject>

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
    /// Only the first so many, in the section's order.
    std::optional<int> first;

    bool operator==(const Rule &) const = default;
};

/// A view of some entries under a heading. It holds no entries itself.
struct Section
{
    enum class Order { Newest, Oldest, Entered };
    enum class Grouping { None, Type, Status, Year, Category };
    /// By type, each type counts for itself under a letter: J1, J2, C1.
    enum class Numbering { None, Up, Down, UpByType, DownByType };
    /// Cards feature entries on the web page, and are a list elsewhere.
    enum class Layout { List, Table, Cards };

    SectionId id;
    /// Empty for the usual title of the section's kind, in the CV's language.
    QString title;
    LongText intro;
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
