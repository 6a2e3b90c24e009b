#include "reading/entries/entry_kind.h"

#include "reading/entries/entry_parts.h"
#include "reading/entries/reference_parts.h"
#include "reading/references/name_lists.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/remainder.h"
#include "reading/text/segments.h"

namespace cursus::reading {
namespace {

/// The words that name an entry, as far as they tell its kind.
class KindClues
{
public:
    KindClues(const Lines &lines, const Topic &topic)
        : m_topic(topic)
        , m_parts(partsOf(lines, topic.kind))
        , m_head(m_parts.head)
        , m_isDated(!m_head.takeDates().isEmpty())
        , m_segments(segmentsOf(sliced(m_head.text(), 0, longestHead)))
    {
    }

    KindId likely() const;
    std::optional<KindId> nearest() const;

private:
    bool has(bool (*test)(const QString &)) const
    {
        return std::ranges::any_of(m_segments, test, &Segment::plain);
    }
    QString first() const { return m_segments.value(0).plain(); }
    bool beginsWithDegree() const { return degreeLength(first()) > 0 && !isRole(first()); }
    bool isReference() const;
    bool namesPatent() const;
    bool isRemarkOnPapers() const;
    KindId grantOrAward() const;
    KindId underHeading(KindId named) const;
    KindId byWordsAlone() const;

    Topic m_topic;
    EntryParts m_parts;
    Remainder m_head;
    bool m_isDated;
    QList<Segment> m_segments;
};

bool isDegree(const QString &text)
{
    return degreeLength(text) > 0;
}

bool isPost(const QString &text)
{
    return isRole(text) && !text.contains("student", Qt::CaseInsensitive) && !isProse(text);
}

bool isPrize(const QString &text)
{
    static const QRegularExpression funding = anyCase(R"(\b(?:grant|fund(?:ing)?)\b)");
    return isAward(text) && !text.contains(funding);
}

bool KindClues::isReference() const
{
    const auto isCitation = [this](const QString &text) {
        const NameList names = nameListIn(text.trimmed());
        return names.count > 0 && names.start == 0 && text.size() > names.end + 30
               && (m_isDated || names.count > 1);
    };
    // A date may stand before the names, and some names are known only by the year after them.
    return isCitation(m_head.plain()) || isCitation(m_parts.head.toString());
}

bool KindClues::namesPatent() const
{
    static const QRegularExpression patent = exactCase(R"(\bPatent\b.{0,30}\d[\d,/]{5})");
    return m_head.plain().contains(patent);
}

/// "My h-index is 14", "The full list is on Google Scholar"
bool KindClues::isRemarkOnPapers() const
{
    static const QRegularExpression remark =
        anyCase(R"(\b(?:h.index|i10|google scholar|\d citations|citations ?[:=])"
                R"(|(?:full|complete) (?:publication )?list|(?-i:I have|I am|My ))"
                R"(|\d+ (?:refereed |peer.reviewed )?(?:papers|articles|publications)\b))");
    return m_head.outsideQuotes().left(80).contains(remark)
           && nameListIn(m_head.plain()).count == 0;
}

/// Headings often name both, and CVs put one under the other.
KindId KindClues::grantOrAward() const
{
    static const QRegularExpression fellow = anyCase(R"(\b(?:fellow|scholar)$)");
    static const QRegularExpression investigator =
        exactCase(R"(\b(?:M?PI|[Cc]o-?P?I|(?i:investigator(?! (?:award|prize|medal))))\b)");
    static const QRegularExpression funding =
        anyCase(R"(\b(?:grants?|fund(?:s|ing|ed)?|project)\b)");
    const QString text = m_head.plain();
    const bool hasSum = text.contains(amountPattern());
    const bool namesBoth =
        m_topic.otherKind && m_topic.otherKind->isOneOf({KindId::Grant, KindId::Award});
    if (text.contains(investigator))
        return KindId::Grant;
    if (namesBoth) {
        const bool isFunding =
            has(isPrize) ? hasSum && text.contains("Fellowship")
                         : hasSum || text.contains(funding) || m_head.outsideQuotes() != text;
        return isFunding ? KindId::Grant : KindId::Award;
    }
    const bool isFellowship = first().contains(fellow) && m_head.outsideQuotes() == text;
    const bool isUnpaidPrize =
        !hasSum && (isFellowship || (has(isPrize) && m_segments.size() <= 3));
    return isUnpaidPrize ? KindId::Award : m_topic.kind->id;
}

KindId KindClues::underHeading(KindId named) const
{
    using enum KindId;
    const bool mayBeDegree = named == Position || idOf(m_topic.otherKind) == Education;
    if (named == Skill || named == Language)
        return isLanguage(m_head.plain()) ? Language : Skill;
    if (mayBeDegree && (beginsWithDegree() || (has(isDegree) && !has(isRole)))
        && (has(isSchool) || named != Position))
        return Education;
    if (m_topic.isVague && named != Talk && named != Project && isReference())
        return Publication;
    if (named == Education && !has(isDegree) && has(isPost))
        return Position;
    if (named == Grant || named == Award)
        return grantOrAward();
    if ((named == Publication || named == Talk) && namesPatent())
        return Patent;
    return named == Publication && isRemarkOnPapers() ? Custom : named;
}

KindId KindClues::byWordsAlone() const
{
    using enum KindId;
    static const QRegularExpression coauthors =
        exactCase(R"(.{20}[(\t\n,”] ?(?:[Jj]oint )?[Ww]ith \p{Lu}\S+ \p{Lu})");
    static const QRegularExpression initials = exactCase(R"(\b\p{Lu}{1,3}[.,])");
    if (beginsWithDegree() && has(isSchool))
        return Education;
    if (namesPatent())
        return Patent;
    if (isReference())
        return Publication;
    if (has(isHelpingRole))
        return Service;
    if (m_isDated && has(isRole) && has(isOrganization))
        return Position;
    if (isPrize(first()))
        return Award;
    const bool isCited = m_isDated && m_parts.head.toString().left(40).contains(initials)
                         && !cutReference(m_parts.head).authors.isEmpty();
    return isCited || m_head.plain().contains(coauthors) ? Publication : Custom;
}

KindId KindClues::likely() const
{
    if (m_parts.isPaperStack)
        return KindId::Publication;
    if (m_parts.head.isBlank())
        return idOf(m_topic.kind) == KindId::News ? KindId::News : KindId::Custom;
    return m_topic.kind ? underHeading(m_topic.kind->id) : byWordsAlone();
}

std::optional<KindId> KindClues::nearest() const
{
    if (m_parts.head.isBlank())
        return std::nullopt;
    if (has(isRole))
        return has(isOrganization) ? KindId::Position : KindId::Service;
    if (has(isEvent))
        return KindId::Talk;
    if (has(isJournal))
        return m_segments.size() > 1 ? KindId::Publication : KindId::Service;
    return has(isOrganization) ? KindId::Training : KindId::Project;
}

} // namespace

const Kind &likelyKind(const Lines &lines, const Topic &topic)
{
    return lines.first().cited ? publicationKind() : kindOf(KindClues(lines, topic).likely());
}

const Kind *nearestKind(const Lines &lines)
{
    const std::optional<KindId> kind = KindClues(lines, {}).nearest();
    return kind ? &kindOf(*kind) : nullptr;
}

QList<const Kind *> kindsOf(const QList<Lines> &entries, const Topic &topic)
{
    QList<const Kind *> kinds;
    QHash<const Kind *, qsizetype> counts;
    for (const Lines &lines : entries) {
        kinds.append(&likelyKind(lines, topic));
        ++counts[kinds.last()];
    }
    counts.remove(&customKind());
    const auto commonest = std::ranges::max_element(counts);
    // Under a heading that names no kind, the unclear entries take that of most others.
    if (topic.kind || commonest == counts.end() || *commonest < 2
        || 2 * *commonest < entries.size())
        return kinds;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (kinds[i] == &customKind() && !partsOf(entries[i], nullptr).head.isBlank())
            kinds[i] = commonest.key();
    }
    return kinds;
}

} // namespace cursus::reading
