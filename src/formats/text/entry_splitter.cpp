#include "formats/text/entry_splitter.h"

#include "formats/building/found_dates.h"
#include "formats/text/lexicon.h"
#include "formats/text/line_shapes.h"
#include "formats/text/paper_stack.h"
#include "formats/text/patterns.h"
#include "formats/text/segments.h"

namespace cursus::text {

namespace {

/// A line with those that continue it.
struct Row
{
    Lines lines;
    bool isItem = false;
    bool isBody = false;
    bool isIndented = false;
    bool isHeading = false;
    bool afterGap = false;
    bool hasDate = false;
    bool leadsWithDate = false;
    bool isOnlyDate = false;
    /// Goes on from no other line, as "Reviewer: …" and a whole reference do not.
    bool standsAlone = false;
    /// Names a school, and no degree, role or date.
    bool isOnlySchool = false;

    bool isHead() const { return !isBody && !isIndented; }
};

bool standsAlone(const QString &text, const Kind *kind)
{
    static const QRegularExpression reference =
        exactCase(R"(^\W?\p{Lu}[^()]{3,300}\(\d{4}\)\. \p{Lu}[^.]{4,}[.?] \p{Lu})");
    if (kind == &publicationKind())
        return text.contains(reference);
    return kind && kind->id == KindId::Service && text.left(40).contains(u':')
           && isRole(text.section(u':', 0, 0));
}

bool isOnlySchool(const QString &text)
{
    const QList<Segment> segments = segmentsOf(text);
    return !segments.isEmpty() && isSchool(segments.first().plain())
           && !isUnit(segments.first().plain())
           && std::ranges::none_of(segments, [](const Segment &segment) {
                  const QString words = segment.plain();
                  return isRole(words) || (degreeLength(words) > 0 && !isRegion(words));
              });
}

QList<Row> rowsOf(const Lines &lines, const Kind *kind)
{
    static const QRegularExpression anyWord = exactCase(R"(\w)");
    static const QRegularExpression inPlaceOfYear =
        anyCase(R"(^.{12,}?[,.(] ?(?:forthcoming|in press|under review|submitted|im druck)\b)");
    static const QRegularExpression remark = anyCase(
        R"(^\(?(?:(?:joint )?with (?-i:\p{Lu}\S+ \p{Lu})|revise (?:and|&) resubmit|R&R|(?:conditionally )?accepted\b|forthcoming\b|submitted\b|under review\b))");
    QList<Row> rows;
    for (const Line &line : lines) {
        if (rows.isEmpty() || !line.continues)
            rows.emplace_back();
        rows.last().lines.append(line);
    }
    for (Row &row : rows) {
        const Line line = unwrapped(row.lines).first();
        const QString text = line.plain();
        const QList<FoundDates> dates = findDates(text);
        row.isItem = line.listDepth == 1 || numberLength(text) > 0;
        row.isHeading = line.heading > 0;
        row.afterGap = line.afterGap;
        row.hasDate = !dates.isEmpty();
        row.leadsWithDate = row.hasDate && dates.first().start <= 1;
        row.isOnlyDate = row.leadsWithDate && !text.sliced(dates.first().end).contains(anyWord);
        row.hasDate = row.hasDate || (kind == &publicationKind() && text.contains(inPlaceOfYear));
        row.isBody = isBody(line, kind);
        row.standsAlone = standsAlone(text, kind);
        row.isOnlySchool = kind && (kind->id == KindId::Education || kind->id == KindId::Position)
                           && !row.hasDate && !row.isBody && isOnlySchool(text);
        const bool isDatedRole = kind && kind->id == KindId::Position && row.hasDate
                                 && dates.last().end == text.size() && isRole(text);
        row.isIndented =
            line.isIndented && !isDatedRole && !(row.leadsWithDate && text.contains(u'\t'));
        row.isIndented =
            row.isIndented || (kind == &publicationKind() && !row.hasDate && text.contains(remark));
    }
    // A school with nothing under it is a detail of the entry before, as a university's college is.
    for (qsizetype i = 0; i < rows.size(); ++i)
        rows[i].isOnlySchool =
            rows[i].isOnlySchool && i + 1 < rows.size() && !rows[i + 1].isOnlySchool;
    return rows;
}

/// How the entries of a section lie around their dates.
struct Rhythm
{
    /// The lines that name an entry before the one with its date, and after it.
    qsizetype before = 0;
    qsizetype after = 0;
    bool hasDates = false;
    /// Blank lines part some lines and not others.
    bool hasBlocks = false;
    bool hasBodies = false;
};

Rhythm rhythmOf(const QList<Row> &rows)
{
    Rhythm rhythm;
    std::optional<qsizetype> between;
    qsizetype heads = 0;
    bool hasGap = false;
    bool hasRun = false;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const Row &row = rows[i];
        hasGap = hasGap || (i > 0 && row.afterGap && row.isHead());
        hasRun =
            hasRun || (i > 0 && !row.afterGap && !row.isItem && row.lines.first().listDepth == 0);
        rhythm.hasBodies = rhythm.hasBodies || !row.isHead();
        if (row.isHead() && row.hasDate) {
            if (std::exchange(rhythm.hasDates, true))
                between = std::min(between.value_or(heads), heads);
            else
                rhythm.before = heads;
            heads = 0;
        } else if (row.isHead()) {
            ++heads;
        }
    }
    rhythm.before = std::min(rhythm.before, between.value_or(rhythm.before));
    rhythm.after = between ? *between - rhythm.before : heads;
    rhythm.hasBlocks = hasGap && hasRun;
    return rhythm;
}

/// For sections in which no sign marks the start of an entry.
class Walker
{
public:
    Walker(const QList<Row> &rows, const Kind *kind)
        : m_rhythm(rhythmOf(rows))
        , m_schoolsLead(rows.first().isOnlySchool)
        , m_isOneLiner(!kind
                       || !kind->isOneOf({KindId::Position, KindId::Education, KindId::Project,
                                          KindId::Grant, KindId::Reference}))
    {
    }

    /// How many rows before this one the next entry begins; empty if this one goes on.
    std::optional<qsizetype> step(const Row &row);

private:
    std::optional<qsizetype> startAt(const Row &row) const;

    Rhythm m_rhythm;
    /// Each school then stands over its degrees or posts, however many it has.
    bool m_schoolsLead;
    bool m_isOneLiner;
    qsizetype m_heads = 0;
    qsizetype m_headsAfterDate = 0;
    bool m_hasDate = false;
    bool m_hasBody = false;
};

std::optional<qsizetype> Walker::startAt(const Row &row) const
{
    const auto startsIf = [](bool condition) {
        return condition ? std::optional<qsizetype>(0) : std::nullopt;
    };
    if (!row.isHead())
        return std::nullopt;
    if (row.isOnlyDate && !m_hasDate)
        return std::nullopt;
    if (m_hasBody || row.standsAlone || (row.afterGap && m_rhythm.hasBlocks)
        || (m_schoolsLead && row.isOnlySchool && m_hasDate))
        return 0;
    if (row.hasDate && m_hasDate)
        return row.isOnlyDate && m_headsAfterDate == 0
                   ? std::nullopt
                   : std::optional(std::min(m_rhythm.before, m_headsAfterDate));
    if (!m_rhythm.hasDates)
        return startsIf(m_isOneLiner || (!m_rhythm.hasBodies && !m_rhythm.hasBlocks));
    if (m_hasDate)
        return startsIf(m_isOneLiner && m_rhythm.after == 0);
    return startsIf(m_isOneLiner && m_heads + (row.hasDate ? 0 : 1) > m_rhythm.before
                    && !m_rhythm.hasBlocks);
}

std::optional<qsizetype> Walker::step(const Row &row)
{
    const std::optional<qsizetype> back = startAt(row);
    if (back) {
        m_heads = *back;
        m_headsAfterDate = 0;
        m_hasDate = false;
        m_hasBody = false;
    }
    m_hasBody = m_hasBody
                || (row.isBody && (m_hasDate || !m_rhythm.hasDates || m_heads >= m_rhythm.before))
                || (row.isIndented && m_hasDate);
    if (row.isHead()) {
        ++m_heads;
        m_headsAfterDate += m_hasDate ? 1 : 0;
        m_hasDate = m_hasDate || row.hasDate;
    }
    return back;
}

/// An employer's heading belongs with the lesser heading of the first role there.
bool isUnderUndatedHeading(const QList<Row> &rows, qsizetype start, qsizetype index)
{
    const int level = rows[start].lines.first().heading;
    return level > 0 && level < rows[index].lines.first().heading
           && std::ranges::none_of(rows.sliced(start, index - start), &Row::hasDate);
}

QList<qsizetype> startsOf(const QList<Row> &rows, const Kind *kind)
{
    const bool hasBlocks = rhythmOf(rows).hasBlocks;
    const bool hasHeadings = std::ranges::any_of(rows, &Row::isHeading);
    Walker walker(rows, kind);
    QList<qsizetype> starts{0};
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const Row &row = rows[i];
        const bool opensBlock = row.afterGap && row.isHead() && !row.isOnlyDate;
        std::optional<qsizetype> back;
        if (hasHeadings)
            back = row.isHeading && !isUnderUndatedHeading(rows, starts.last(), i)
                       ? std::optional(0)
                       : std::nullopt;
        else if (rows.first().isItem)
            back = row.isItem || opensBlock ? std::optional(0) : std::nullopt;
        else if (rows.first().leadsWithDate)
            back = (row.leadsWithDate && row.isHead())
                           || (opensBlock && hasBlocks && !rows.value(i - 1).isOnlyDate)
                       ? std::optional(0)
                       : std::nullopt;
        else
            back = walker.step(row);
        if (back && i - *back > starts.last())
            starts.append(i - *back);
    }
    return starts;
}

QList<Lines> splitRows(QList<Row> rows, const Kind *kind)
{
    QList<Lines> entries;
    // Sentences before the first entry introduce the section.
    const auto first =
        std::ranges::find_if(rows, [](const Row &row) { return row.isItem || !row.isBody; });
    for (const Row &row : rows.first(first - rows.begin())) {
        entries.resize(1);
        entries.first() += row.lines;
    }
    rows.erase(rows.begin(), first);
    if (rows.isEmpty())
        return entries;

    const QList<qsizetype> starts = startsOf(rows, kind) << rows.size();
    for (qsizetype i = 1; i < starts.size(); ++i) {
        Lines &entry = entries.emplace_back();
        for (qsizetype row = starts[i - 1]; row < starts[i]; ++row)
            entry += rows[row].lines;
    }
    return entries;
}

/// Each with the line at which it begins.
QList<std::pair<qsizetype, PaperStack>> stacksIn(const Lines &lines, const Kind *kind)
{
    QList<std::pair<qsizetype, PaperStack>> stacks;
    for (qsizetype at = 0; at < lines.size() && (!kind || kind == &publicationKind());) {
        const auto stack = paperStackAt(lines, at, kind != nullptr);
        if (stack)
            stacks.append({at, *stack});
        at += stack ? stack->length() : 1;
    }
    return stacks;
}

} // namespace

bool isBody(const Line &line, const Kind *kind)
{
    static const QRegularExpression contact = anyCase(R"(@|^(?:tel|phone|\+?[\d ()./-]{9,}$))");
    static const QRegularExpression undatedReference =
        exactCase(R"([“"]|\p{Lu}\.,|[Ff]orthcoming|[Ii]n press|nder review)");
    static const QRegularExpression onRequest = anyCase(R"((?:on request|auf anfrage)\W*$)");
    static const QList<KindId> cited{KindId::Publication, KindId::Talk, KindId::Patent};
    static const QList<KindId> labelled{KindId::Skill, KindId::Language, KindId::Interest,
                                        KindId::Service, KindId::News};
    const QString text = line.plain();
    const auto id = idOf(kind);
    if (line.listDepth > 0 || (!labelled.contains(id) && !labelOf(text).isEmpty())
        || (id == KindId::Reference && text.contains(contact))
        || (id == KindId::Publication && !linksAlone(line.text).isEmpty()))
        return true;
    if ((!kind || id == KindId::Reference) && text.contains(onRequest))
        return true;
    if (id == KindId::Skill || id == KindId::Language || text.contains(u'\t'))
        return false;
    const bool isWordy = isProse(text);
    const bool isSentence = !kind && text.endsWith(u'.') && text.count(u' ') > 6;
    if (!isWordy && !isSentence)
        return false;
    const QList<FoundDates> dates = findDates(text);
    if (dates.isEmpty())
        return !cited.contains(id) || !text.contains(undatedReference);
    // A line that begins or ends with a date is an entry, however wordy.
    return isWordy && !cited.contains(id) && dates.first().start > 1
           && (dates.last().end < text.size() - 2 || text.count(u' ') > 30);
}

QList<Lines> splitIntoEntries(const Lines &lines, const Kind *kind)
{
    const QList<Row> rows = rowsOf(lines, kind);
    const QList<std::pair<qsizetype, PaperStack>> stacks = stacksIn(unwrapped(lines), kind);
    QList<Lines> entries =
        splitRows(rows.first(stacks.isEmpty() ? rows.size() : stacks.first().first), kind);
    for (qsizetype i = 0; i < stacks.size(); ++i) {
        const auto &[start, stack] = stacks[i];
        const QList<Row> stretch =
            rows.mid(start, i + 1 < stacks.size() ? stacks[i + 1].first - start : -1);
        // What follows a paper is about it, unless it shows an entry of another form.
        const auto after = stretch.begin() + stack.length();
        const auto isOther = [&](const Row &row) {
            const QString text = row.lines.first().plain();
            const bool opensBlock = row.afterGap && !stretch[1].afterGap && !text.endsWith(u'.');
            return !row.isBody && (row.hasDate || opensBlock || countOfNames(text) > 1);
        };
        const auto end = std::any_of(after, stretch.end(), isOther)
                             ? std::find_if(after, stretch.end(), std::not_fn(&Row::isBody))
                             : stretch.end();
        Lines &paper = entries.emplace_back();
        for (const Row &row : std::ranges::subrange(stretch.begin(), end))
            paper += row.lines;
        entries += splitRows({end, stretch.end()}, kind);
    }
    return entries;
}

} // namespace cursus::text
