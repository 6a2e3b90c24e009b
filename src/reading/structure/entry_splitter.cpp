#include "reading/structure/entry_splitter.h"

#include "reading/structure/line_traits.h"
#include "reading/structure/paper_stack.h"

namespace cursus::reading {
namespace {

/// Scores the ways to divide lines. Each piece of evidence adds or takes a few points: at a line,
/// for an entry beginning there, and over an entry's lines, for their being one whole entry. The
/// first entry is the model that the others are compared with.
class Splitter
{
public:
    Splitter(const Lines &lines, const Kind *kind);

    QList<qsizetype> bestStarts() const;

private:
    /// What the lines so far make of one entry.
    struct Tally
    {
        int dates = 0;
        /// Lines that say what it is, such as a degree or a role, and those of them with a date.
        int names = 0;
        int datedNames = 0;
        /// Lines that are neither its description nor a date alone.
        int heads = 0;
        /// Lines that name it and come after its description.
        int lateHeads = 0;
        bool hasBody = false;
    };

    std::optional<qsizetype> findFirstOfDatedItems() const;
    std::optional<double> findWidestInnerGap() const;
    double markupScore(qsizetype index) const;
    double listScore(qsizetype index) const;
    double placeScore(qsizetype index) const;
    double likenessScore(qsizetype index) const;
    double wordingScore(qsizetype index) const;
    void add(Tally &tally, qsizetype start, qsizetype index) const;
    double entryScore(const Tally &tally) const;
    double shareOf(const std::function<bool(qsizetype)> &test) const;

    const Lines &m_lines;
    const Kind *m_kind;
    QList<LineTraits> m_traits;
    /// The line that the first entry begins with, after any introduction.
    qsizetype m_model = 0;
    /// Its entries usually take several lines.
    bool m_isStacked = false;
    bool m_hasMarkedEntries = false;
    bool m_hasHeadings = false;
    bool m_datesLead = false;
    /// Of the lines that could begin an entry: those with a date, and those in the model's style.
    double m_datedShare = 0;
    double m_alikeShare = 0;
    /// A gap above this parts entries; empty if all gaps are alike.
    std::optional<double> m_widestInnerGap;
};

Splitter::Splitter(const Lines &lines, const Kind *kind)
    : m_lines(lines)
    , m_kind(kind)
    , m_traits(traitsOf(lines, kind))
    , m_isStacked(kind
                  && kind->isOneOf({KindId::Position, KindId::Education, KindId::Project,
                                    KindId::Grant, KindId::Reference}))
{
    const auto first = std::ranges::find_if(
        m_traits, [](const LineTraits &line) { return line.depth > 0 || !line.isBody; });
    m_model = first == m_traits.end() ? 0 : first - m_traits.begin();
    // The last line of an introduction may not read as prose by itself.
    if (m_model > 0 && m_model + 1 < lines.size() && lines[m_model].continues
        && !m_traits[m_model].hasDate)
        ++m_model;
    // A few entries may lack the number that the others have.
    if (const auto numbered = std::ranges::count_if(m_traits, &LineTraits::isNumbered);
        numbered >= 3 && 4 * numbered > lines.size() && !m_isStacked)
        m_model = std::ranges::find_if(m_traits, &LineTraits::isNumbered) - m_traits.begin();
    if (const auto item = findFirstOfDatedItems())
        m_model = *item;
    m_hasMarkedEntries = std::ranges::any_of(lines, &Line::opensEntry);
    m_hasHeadings = lines[m_model].heading > 0;
    const auto dated = std::ranges::count_if(
        m_traits, [](const LineTraits &line) { return line.hasDate && !line.isBody; });
    const auto leading = std::ranges::count_if(m_traits, &LineTraits::leadsWithDate);
    m_datesLead =
        m_traits[m_model].leadsWithDate
        || (leading > 1 && 3 * leading > 2 * dated && !m_isStacked
            && m_traits.value(m_model + 1).leadsWithDate && !m_traits[m_model + 1].isOnlyDate);
    m_datedShare = shareOf([&](qsizetype i) { return m_traits[i].hasDate; });
    m_alikeShare =
        shareOf([&](qsizetype i) { return m_traits[i].style == m_traits[m_model].style; });
    m_widestInnerGap = findWidestInnerGap();
}

/// Where a remark without a date comes before a list of dated items, those are the entries.
std::optional<qsizetype> Splitter::findFirstOfDatedItems() const
{
    const auto isItem = [](const Line &line) { return line.listDepth > 0; };
    const qsizetype first = std::ranges::find_if(m_lines, isItem) - m_lines.begin();
    if (m_isStacked || std::ranges::any_of(m_traits.first(first), &LineTraits::hasDate))
        return std::nullopt;
    int dated = 0;
    int hanging = 0;
    for (qsizetype i = first; i < m_lines.size(); ++i) {
        dated += isItem(m_lines[i]) && m_traits[i].hasDate ? 1 : 0;
        hanging += !m_lines[i].continues && hangsUnderItem(m_lines, i) ? 1 : 0;
    }
    return dated >= 3 && hanging >= 2 ? std::optional(first) : std::nullopt;
}

/// The middle of the widest step between the sorted gaps that is no single outlier.
std::optional<double> Splitter::findWidestInnerGap() const
{
    QList<double> gaps;
    for (qsizetype i = m_model + 1; i < m_lines.size(); ++i) {
        if (m_lines[i].gap && m_traits[i].depth <= m_traits[m_model].depth)
            gaps.append(*m_lines[i].gap);
    }
    std::ranges::sort(gaps);
    if (gaps.size() > 8)
        gaps.removeLast();
    constexpr double leastStep = 0.12;
    double widest = leastStep;
    std::optional<double> middle;
    for (qsizetype i = 1; i < gaps.size(); ++i) {
        const double step = (gaps[i] - gaps[i - 1]) / (1 + gaps[i - 1]);
        if (step > widest) {
            widest = step;
            middle = (gaps[i] + gaps[i - 1]) / 2;
        }
    }
    return middle;
}

/// Among the lines that could begin an entry.
double Splitter::shareOf(const std::function<bool(qsizetype)> &test) const
{
    int all = 0;
    int passing = 0;
    for (qsizetype i = m_model; i < m_lines.size(); ++i) {
        if (!m_traits[i].isBody && !m_lines[i].continues
            && m_traits[i].depth <= m_traits[m_model].depth) {
            ++all;
            passing += test(i) ? 1 : 0;
        }
    }
    return all == 0 ? 0 : double(passing) / all;
}

double Splitter::markupScore(qsizetype index) const
{
    const Line &line = m_lines[index];
    // A record of a bibliography is always an entry by itself.
    if (line.cited || m_lines[index - 1].cited)
        return 50;
    // A role's heading directly under its employer's goes on with it.
    const int above = m_lines[index - 1].heading;
    if (m_hasHeadings)
        return line.heading > 0 && (above == 0 || above >= line.heading) ? 8 : -6;
    double score = 0;
    if (m_hasMarkedEntries)
        score += line.opensEntry ? 4 : -2;
    if (line.isInEntry && !m_lines[m_model].isInEntry && m_kind != &kindOf(KindId::Teaching))
        score -= 2;
    return score + listScore(index);
}

/// Where the model is an item of a list, the other entries are items of the same list.
double Splitter::listScore(qsizetype index) const
{
    const Line &line = m_lines[index];
    const LineTraits &own = m_traits[index];
    const LineTraits &model = m_traits[m_model];
    if (own.depth > model.depth)
        return own.isNumbered && own.depth == 1 ? 0 : -3.5;
    if (own.depth > 0) {
        const bool isBulletAmongNumbers = model.isNumbered && !own.isNumbered && line.listDepth > 0;
        return isBulletAmongNumbers ? -3 : 5;
    }
    // One item may hold several labelled lists of skills, a line for each.
    if (m_kind == &kindOf(KindId::Skill) && !line.continues && line.plain().left(40).contains(": "))
        return 2;
    const bool staysWithItem = line.indent > m_lines[m_model].indent + 0.3 || !line.afterGap;
    if (model.depth > 0 && !m_isStacked && hangsUnderItem(m_lines, index))
        return -8;
    return model.depth > 0 && staysWithItem ? -3.5 : 0;
}

/// By the space above the line, and its indent.
double Splitter::placeScore(qsizetype index) const
{
    const Line &line = m_lines[index];
    const LineTraits &own = m_traits[index];
    double score = line.continues ? -3 : 0;
    if (line.gap && m_widestInnerGap)
        score += *line.gap > *m_widestInnerGap ? 2.5 : -2;
    else if (line.afterGap && !m_isStacked)
        score += 1.5;
    // Numbers and dates may be aligned at their right.
    const double offset = line.indent - m_lines[m_model].indent;
    if (offset > 0.6 && !own.isNumbered && !(m_datesLead && own.leadsWithDate)
        && own.depth <= m_traits[m_model].depth)
        score -= 2;
    return score;
}

/// The entries of one section all begin alike.
double Splitter::likenessScore(qsizetype index) const
{
    const LineTraits &own = m_traits[index];
    const LineTraits &model = m_traits[m_model];
    double score = 0;
    if (m_datesLead)
        score += own.leadsWithDate ? 4 : -1;
    else if (own.isOnlyDate)
        score -= 4;
    else if (m_traits[index - 1].isOnlyDate && !m_isStacked)
        score += 1.5;
    // In a table of short entries, a row's first cell may be of any length.
    const bool isRow = !m_isStacked && !model.hasDate && m_lines[index].plain().contains(u'\t');
    if (model.hasSideCell && !m_datesLead)
        score += own.hasSideCell || isRow ? 2 : -1.5;
    if (m_alikeShare < 0.9 && !own.style.isEmpty() && !model.style.isEmpty())
        score += own.style == model.style ? 1.5 : -1.5;
    if (m_isStacked && !m_datesLead) {
        score += own.hasDate == model.hasDate ? 0.4 : -0.4;
        score += own.namesEntry == model.namesEntry ? 0.4 : -0.4;
        score += own.namesOrganization == model.namesOrganization ? 0.3 : -0.3;
    }
    return score;
}

double Splitter::wordingScore(qsizetype index) const
{
    const LineTraits &own = m_traits[index];
    double score = m_isStacked ? -0.5 : 1;
    if (own.isBody && (!m_traits[m_model].isBody || own.depth != m_traits[m_model].depth))
        score -= 3;
    if (own.goesOn)
        score -= 3;
    if (own.namesEntry && m_traits[m_model].namesEntry)
        score += 1;
    return score;
}

void Splitter::add(Tally &tally, qsizetype start, qsizetype index) const
{
    const LineTraits &line = m_traits[index];
    const bool isDeeper = line.depth > m_traits[start].depth;
    // Under a short line without a date, the items that have one are the entries.
    const bool isDatedItem = isDeeper && line.hasDate && !line.isBody && !m_isStacked;
    if (index > start && (line.isBody || isDeeper) && !isDatedItem) {
        tally.hasBody = true;
        return;
    }
    tally.dates += line.hasDate ? 1 : 0;
    if (m_lines[index].continues && index > start)
        return;
    tally.names += line.namesEntry ? 1 : 0;
    tally.datedNames += line.namesEntry && line.hasDate ? 1 : 0;
    tally.heads += line.isOnlyDate ? 0 : 1;
    tally.lateHeads += tally.hasBody && !line.goesOn && !line.isOnlyDate ? 1 : 0;
}

/// A whole entry has one date, one name and a few lines of head, all before its description.
double Splitter::entryScore(const Tally &tally) const
{
    const bool isCited = m_kind == &publicationKind();
    const double datesPerEntry = std::min(1.0, m_datedShare * (m_isStacked ? 3 : 1.5));
    double score = tally.dates == 0 ? -2.5 * datesPerEntry : 0;
    score -= std::max(tally.dates - 1, 0) * (isCited ? 2 : 3.5);
    score -= std::max(tally.names - 1, 0) * 1.5;
    score -= std::max(tally.heads - (m_isStacked ? 4 : 3), 0) * 0.7;
    score -= std::max(tally.datedNames - 1, 0) * 2.5;
    score -= tally.lateHeads * 1.5;
    return tally.heads == 0 ? score - 6 : score;
}

/// The lines at which the entries begin, found by dynamic programming.
QList<qsizetype> Splitter::bestStarts() const
{
    constexpr qsizetype mostLines = 80;
    const qsizetype count = m_lines.size();
    // For the lines before each index: their best score, and where their last entry then begins.
    QList<std::pair<double, qsizetype>> best(count + 1,
                                             {-std::numeric_limits<double>::infinity(), 0});
    best[0].first = 0;
    for (qsizetype start = 0; start < count; ++start) {
        double score = best[start].first;
        if (start == m_model && start > 0)
            score += 10;
        else if (start > 0)
            score +=
                markupScore(start) + placeScore(start) + likenessScore(start) + wordingScore(start);
        Tally tally;
        for (qsizetype end = start + 1; end <= std::min(count, start + mostLines); ++end) {
            add(tally, start, end - 1);
            best[end] = std::max(best[end], std::pair(score + entryScore(tally), start));
        }
    }
    QList<qsizetype> starts;
    for (qsizetype end = count; end > 0; end = best[end].second)
        starts.prepend(best[end].second);
    return starts;
}

QList<Lines> splitByScore(const Lines &lines, const Kind *kind)
{
    if (lines.isEmpty())
        return {};
    QList<qsizetype> starts = Splitter(lines, kind).bestStarts();
    starts.append(lines.size());
    QList<Lines> entries;
    for (qsizetype i = 1; i < starts.size(); ++i) {
        entries.append(lines.sliced(starts[i - 1], starts[i] - starts[i - 1]));
        entries.last().first().continues = false;
    }
    return entries;
}

/// Each with the line at which it begins.
QList<std::pair<qsizetype, PaperStack>> stacksIn(const Lines &lines, const Kind *kind)
{
    if (kind && kind != &publicationKind())
        return {};
    QList<std::pair<qsizetype, PaperStack>> stacks;
    for (qsizetype at = 0; at < lines.size();) {
        const auto stack = paperStackAt(lines, at, kind != nullptr);
        if (stack)
            stacks.append({at, *stack});
        at += stack ? stack->length() : 1;
    }
    return stacks;
}

/// How many of the lines belong to the stack that they begin with. What follows a paper is about
/// it, unless it shows an entry of another form.
qsizetype lengthOfPaper(const Lines &lines, PaperStack stack, const Kind *kind)
{
    const QList<LineTraits> traits = traitsOf(lines, kind);
    bool showsOther = false;
    for (qsizetype at = stack.length(); at < lines.size() && !showsOther; ++at) {
        const QString text = lines[at].plain();
        const bool opensBlock = lines[at].afterGap && !lines[1].afterGap && !text.endsWith(u'.');
        showsOther = !isBody(lines[at], kind)
                     && (traits[at].hasDate || opensBlock || countOfNames(text) > 1);
    }
    if (!showsOther)
        return lines.size();
    qsizetype end = stack.length();
    while (end < lines.size() && isBody(lines[end], kind))
        ++end;
    return end;
}

} // namespace

QList<Lines> splitIntoEntries(const Lines &lines, const Kind *kind)
{
    const QList<std::pair<qsizetype, PaperStack>> stacks = stacksIn(lines, kind);
    QList<Lines> entries =
        splitByScore(lines.first(stacks.isEmpty() ? lines.size() : stacks.first().first), kind);
    for (qsizetype i = 0; i < stacks.size(); ++i) {
        const auto &[start, stack] = stacks[i];
        const qsizetype next = i + 1 < stacks.size() ? stacks[i + 1].first : lines.size();
        const Lines stretch = lines.sliced(start, next - start);
        const qsizetype end = lengthOfPaper(stretch, stack, kind);
        entries.append(stretch.first(end));
        entries += splitByScore(stretch.sliced(end), kind);
    }
    return entries;
}

} // namespace cursus::reading
