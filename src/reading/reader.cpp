#include "reading/reader.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/building/found_dates.h"
#include "reading/entries/entry_kind.h"
#include "reading/entries/owner_name.h"
#include "reading/entries/person_reader.h"
#include "reading/entries/section_doubts.h"
#include "reading/entries/shared_parts.h"
#include "reading/sources/hidden_markup.h"
#include "reading/sources/markup.h"
#include "reading/sources/plain_lines.h"
#include "reading/structure/detached_dates.h"
#include "reading/structure/detached_numbers.h"
#include "reading/structure/entry_splitter.h"
#include "reading/structure/furniture.h"
#include "reading/structure/groups.h"
#include "reading/structure/line_traits.h"
#include "reading/structure/named_columns.h"
#include "reading/structure/outline.h"
#include "reading/structure/paper_stack.h"
#include "reading/structure/run_in_lists.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"
#include "record/kind_change.h"
#include "select/common_author.h"
#include "select/owner_names.h"

#include <QSet>

namespace cursus::reading {

namespace {

/// "Chemistry and Physics" for "CHEMISTRY AND PHYSICS": how headings are set is the theme's affair.
QString inUsualCase(const QString &heading)
{
    static const QStringList small{"and", "of", "in", "the", "for", "to", "und"};
    static const QRegularExpression acronym = exactCase(R"(^(?:IT|AI|EDV|\W*)$)");
    static const QRegularExpression letter = exactCase(R"(\p{L})");
    if (!heading.isUpper() && !heading.isLower())
        return heading;
    QStringList words = heading.split(u' ', Qt::SkipEmptyParts);
    for (QString &word : words) {
        if (word.contains(acronym))
            continue;
        const qsizetype first = std::max<qsizetype>(word.indexOf(letter), 0);
        if (small.contains(word.toLower()) && &word != &words.first())
            word = word.toLower();
        else
            word = word.left(first + 1).toUpper() + word.mid(first + 1).toLower();
    }
    return words.join(u' ');
}

/// A bibliography holds talks, patents and grants too, as the heading over them says.
Entry citedUnder(const Topic &topic, const Entry &record)
{
    Entry entry = record;
    if (topic.kind && topic.kind->isOneOf({KindId::Talk, KindId::Patent, KindId::Grant})) {
        entry.fields.remove(key::type);
        entry = withKind(entry, *topic.kind);
        entry.fields.set(key::type, topic.type);
    } else if (!entry.fields.contains(key::status) && topic.kind == entry.kind) {
        entry.fields.set(key::status, topic.status);
    }
    entry.origin = {formatName};
    return entry;
}

/// Under "Summary" in the middle of a CV may stand entries, which its dates give away.
Passage withSummaryChecked(Passage passage)
{
    const auto isDatedRow = [](const Line &line) {
        const QList<FoundDates> dates = findDates(line.plain());
        return !dates.isEmpty() && !isProse(line.plain())
               && (dates.first().start == 0 || dates.last().end == line.plain().size());
    };
    if (passage.topic.part == Topic::Part::Summary
        && std::ranges::count_if(passage.lines, isDatedRow) > 1)
        passage.topic = {};
    return passage;
}

/// Under "Summary of Publications", rows only count the entries that follow elsewhere.
Passage withoutCounts(Passage passage, QStringList &taken)
{
    static const QRegularExpression summary =
        anyCase(R"(\b(?:summary|at a glance|(?:citation|publication|scholar) statistics)\b)");
    // A row with a date or a sum of money is an entry, unless it is a total.
    const auto isCount = [](const QString &text) {
        return isCountRow(text) && findDates(text.section(u'\t', 0, 0)).isEmpty()
               && (!text.contains(amountPattern()) || text.contains("total", Qt::CaseInsensitive));
    };
    if (!QString(passage.heading + u' ' + passage.subheading).contains(summary))
        return passage;
    Lines rest;
    for (qsizetype i = 0; i < passage.lines.size(); ++i) {
        const QString text = passage.lines.at(i).plain();
        const bool headsCounts =
            text.contains(summary) && isCount(passage.lines.value(i + 1).plain());
        if (isCount(text) || headsCounts)
            taken.append(text);
        else
            rest.append(passage.lines.at(i));
    }
    passage.lines = rest;
    return passage;
}

/// The language of most headings. English counts for less, since it gets the shared words.
QString languageOf(const QList<Passage> &passages)
{
    QMap<QString, int> counts{{"en", 0}};
    for (const Passage &passage : passages) {
        if (passage.subheading.isEmpty() && !passage.topic.language.isEmpty())
            counts[passage.topic.language] += passage.topic.language == "en" ? 2 : 3;
    }
    return counts.size() == 1 ? QString("en") : std::ranges::max_element(counts).key();
}

/// The header ends at the first dated line or, in a text without headings, after its first
/// paragraph.
qsizetype headerLengthOf(const Lines &lines, bool isWholeText)
{
    static const QRegularExpression personal = anyCase(R"(birth|\bborn\b|gebo?u?r)");
    bool hasProse = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString text = lines[i].plain();
        const bool isSentence = isProse(text);
        const QList<FoundDates> dates = findDates(text);
        const bool hasPeriod = !isSentence && dates.value(0).dates.value(0).end.has_value();
        const bool isEntry =
            isWholeText && !dates.isEmpty() && &likelyKind({lines[i]}, {}) != &customKind();
        const bool isAfterProse = isWholeText && hasProse;
        if (!lines[i].continues && !text.contains(personal)
            && (hasPeriod || isEntry || isAfterProse || paperStackAt(lines, i, false)))
            return i;
        hasProse = hasProse || isSentence;
    }
    return lines.size();
}

/// Makes one draft: the person from the header, and then the entries of each passage.
class Reader
{
public:
    explicit Reader(const Kind *kind)
        : m_kind(kind)
    {
    }

    Draft read(const Lines &lines);

private:
    Extent append(const Lines &lines);
    Lines prepared(const Passage &passage);
    void readTop(const Lines &lines, bool isWholeText);
    void keepSource(const Lines &lines);
    void addEntries(const QList<Lines> &entries, const Passage &passage);
    void readPassages(const QList<Passage> &passages);
    void findMissingName(const Lines &running);
    void guessLegend();
    void addPrivateNotes(const Lines &hidden);

    const Kind *m_kind;
    Draft m_draft;
    EntryBuilder m_person{personKind()};
    qsizetype m_length = 0;
    /// For each entry, whose ids are final only at the end.
    QList<MaybeDoubt> m_doubts;
};

/// Adds lines to the draft's source, and returns where they stand in it.
Extent Reader::append(const Lines &lines)
{
    const qsizetype from = m_length;
    for (const Line &line : lines)
        m_length += line.plain().size() + 1;
    m_draft.lines += lines;
    return {from, m_length - 1};
}

Lines Reader::prepared(const Passage &passage)
{
    const Kind *kind = passage.topic.kind;
    const Lines rows = withColumnsNamed(withDetachedDatesPlaced(passage.lines), m_draft.leftOut);
    return withNamingItemsRaised(withRunInListsParted(rows, kind), kind);
}

void Reader::keepSource(const Lines &lines)
{
    m_person.keep("source", Draft{lines}.source().left(longestSourceKept));
}

void Reader::addEntries(const QList<Lines> &entries, const Passage &passage)
{
    SectionPattern pattern;
    QList<Topic> topics;
    for (const Kind *kind : kindsOf(entries, passage.topic)) {
        topics.append(kind == passage.topic.kind ? passage.topic : Topic{kind});
        if (entries.size() > 1)
            learnPattern(pattern, entries[topics.size() - 1], topics.last());
    }
    SharedParts shared(passage);
    QList<ReadEntry> all;
    for (const Lines &lines : entries) {
        if (const EntryPtr cited = lines.first().cited) {
            all.append({.entry = citedUnder(passage.topic, *cited), .isCited = true});
        } else {
            all.append(m_draft.read(lines, topics[all.size()], pattern));
            shared.applyTo(all.last(), lines);
        }
    }
    compareWithNeighbours(all);
    for (qsizetype i = 0; i < all.size(); ++i) {
        all[i].entry.fields.set(key::category, inUsualCase(passage.subheading));
        const Entry entry = located(all[i].entry, inUsualCase(passage.heading), append(entries[i]),
                                    Draft{entries[i]}.source());
        m_draft.profile.entries.append(share(entry));
        m_doubts.append(all[i].doubt);
    }
}

/// Reads the header, and the entries that stand before the first heading.
void Reader::readTop(const Lines &lines, bool isWholeText)
{
    const qsizetype end = m_kind && isWholeText ? 0 : headerLengthOf(lines, isWholeText);
    append(lines.first(end));
    m_draft.leftOut += readHeader(m_person, lines.first(end));
    keepSource(lines.first(end));

    const Passage rest{.topic = {m_kind}, .lines = lines.sliced(end)};
    const Lines whole = unwrapped(rest.lines);
    QList<Lines> paragraphs;
    for (const Line &line : whole)
        paragraphs.append({line});
    const bool isMostlyProse =
        !m_kind && 3 * std::ranges::count_if(whole, isProse, &Line::plain) > 2 * whole.size();
    addEntries(isMostlyProse ? paragraphs : splitIntoEntries(prepared(rest), m_kind), rest);
}

void Reader::readPassages(const QList<Passage> &passages)
{
    readTop(passages.first().lines, passages.size() == 1);
    QSet<QString> groupedHeadings;
    for (const Passage &passage : passages) {
        if (!passage.lines.isEmpty())
            groupedHeadings.insert(passage.heading);
    }
    for (const Passage &passage : passages.sliced(1)) {
        append(passage.lead);
        if (passage.topic.part == Topic::Part::Entries && !passage.lines.isEmpty()) {
            addEntries(splitIntoEntries(prepared(passage), passage.topic.kind), passage);
            continue;
        }
        append(passage.lines);
        keepSource(passage.lines);
        if (!passage.subheading.isEmpty() || !groupedHeadings.contains(passage.heading)
            || passage.topic.part != Topic::Part::Entries)
            m_draft.leftOut.append(passage.lead.value(0).plain());
        if (passage.topic.part == Topic::Part::Summary)
            m_person.addText(longTextOf(passage.lines), key::summary);
        else
            m_draft.leftOut += readHeader(m_person, passage.lines);
    }
}

/// Where the header has none, the pages' heads may name the owner, and else the papers do.
void Reader::findMissingName(const Lines &running)
{
    constexpr qsizetype mostTried = 20;
    for (const Line &line : running.mid(0, mostTried)) {
        if (!m_person.isFree(key::name))
            return;
        Lines alone{line};
        if (const auto found = takeOwnerName(alone))
            m_person.set(key::name, found->name);
    }
    QList<EntryPtr> papers = m_draft.profile.entries;
    papers.removeIf([](const EntryPtr &entry) { return !entry->fields.contains(key::authors); });
    if (m_person.isFree(key::name) && !m_kind)
        m_person.set(key::name, commonAuthorOf(papers));
}

/// A grant that names its leaders says by that what the owner's role is.
void addGrantRoles(Profile &profile)
{
    const OwnerNames owner(*profile.person);
    for (EntryPtr &entry : profile.entries) {
        const Fields &fields = entry->fields;
        if (!fields.contains(key::leaders) || fields.contains(key::role))
            continue;
        Entry grant = *entry;
        if (owner.indexIn(fields[key::leaders]) >= 0)
            grant.fields.set(key::role, QString("PI"));
        else if (owner.indexIn(fields[key::investigators]) >= 0
                 && entry->origin.kept["source"].toString().contains("Co-PI"))
            grant.fields.set(key::role, QString("Co-PI"));
        grant.origin.imported.set(key::role, grant.fields.value(key::role));
        entry = share(grant);
    }
}

/// What a star means shows only when all the papers have been read.
void Reader::guessLegend()
{
    const bool isExplained = m_draft.leftOut.join(u' ').contains(u'*');
    if (isExplained || m_draft.legend != Legend()
        || !starsMarkCorrespondingAuthors(m_draft.profile))
        return;
    m_draft.legend.star = &PersonName::corresponding;
    for (EntryPtr &entry : m_draft.profile.entries) {
        Entry marked = *entry;
        m_draft.legend.applyTo(marked.fields);
        m_draft.legend.applyTo(marked.origin.imported);
        entry = share(marked);
    }
    for (MaybeDoubt &doubt : m_doubts) {
        if (doubt && doubt->other)
            m_draft.legend.applyTo(*doubt->other);
    }
}

void Reader::addPrivateNotes(const Lines &hidden)
{
    LongText notes;
    if (!m_draft.leftOut.isEmpty())
        notes.append({QString("Headings and other words of the imported text that do not print: "
                              + m_draft.leftOut.join(" · ").simplified())});
    for (const Line &line : hidden)
        notes.append({QString("Hidden in the imported file: " + line.plain())});
    m_person.addText(notes, key::notes);
}

Draft Reader::read(const Lines &lines)
{
    Lines shown;
    Lines hidden;
    Lines running;
    for (const Line &line : lines) {
        if (line.isHidden)
            hidden.append(line);
        else if (line.isRunning)
            running.append(line);
        else
            shown.append(line);
    }
    shown = withoutLegends(shown, m_draft.leftOut);
    m_draft.legend = legendOf(m_draft.leftOut);
    const Lines content = withoutFurniture(
        withDetachedNumbersPlaced(withoutCaptions(shown, m_draft.leftOut)), m_draft.leftOut);
    QList<Passage> passages;
    for (const Passage &passage : outlineOf(withOwnerNameFirst(content)))
        passages += groupsOf(withSummaryChecked(withoutCounts(passage, m_draft.leftOut)));
    readPassages(passages);
    findMissingName(running);
    addPrivateNotes(hidden);

    Profile &profile = m_draft.profile;
    profile.person = share(m_person.finish(formatName));
    addGrantRoles(profile);
    guessLegend();
    profile.variants = {profile.fullVariant()};
    profile.variants.first().language = languageOf(passages);
    completeProfile(profile);
    for (qsizetype i = 0; i < m_doubts.size(); ++i) {
        if (const MaybeDoubt &doubt = m_doubts.at(i))
            m_draft.doubts.insert(profile.entries.at(i)->id, *doubt);
    }
    return m_draft;
}

} // namespace

Result<Lines> linesOf(const QString &text)
{
    // Text copied from a PDF often has its accents apart from their letters.
    QString whole = text.normalized(QString::NormalizationForm_C);
    if (looksLikeHtml(whole)) {
        const Lines front = takeFrontMatter(whole);
        return linesFromHtml(whole).transform([&](const Lines &page) { return page + front; });
    }
    const Lines comments = takeComments(whole);
    const Result<Lines> lines =
        looksLikeMarkdown(whole) ? linesFromMarkdown(whole) : linesFromText(whole);
    return lines.transform([&](const Lines &shown) { return shown + comments; });
}

bool looksLikeCv(const QString &text)
{
    static const QRegularExpression career = anyCase(
        R"(\b(?:university|universität|college|institute|research\w*|professor|ph\.?d|student)"
        R"(|intern|engineer|experience|scientist|lecturer|degree|published|journal)"
        R"(|curriculum|lebenslauf|company|manager|developer|doi)\b)");
    constexpr qsizetype lettersTried = 100'000;
    const Lines lines = linesOf(text.left(lettersTried)).value_or(Lines());
    QSet<QString> words;
    bool isDated = false;
    for (const Line &line : lines) {
        isDated = isDated || !findDates(line.plain()).isEmpty();
        for (const QRegularExpressionMatch &match : career.globalMatch(line.plain()))
            words.insert(match.captured().toLower());
    }
    const bool hasHeading = lines.size() > 1 && outlineOf(lines).size() > 1;
    const qsizetype signs = words.size() + (isDated ? 1 : 0);
    // A very short text needs more of them.
    const qsizetype fewestSigns = text.size() > 100 ? 2 : 3;
    return hasHeading || signs >= fewestSigns;
}

Result<Draft> draftOf(const Lines &lines, const Kind *kind)
{
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].plain().size() > limits::fieldBytes)
            return std::unexpected(limits::tooLong(QString::number(i + 1)));
    }
    if (std::ranges::all_of(lines,
                            [](const Line &line) { return line.isHidden || line.isRunning; }))
        return failure(Tr::tr("the document has no text"));
    constexpr qsizetype linesPerEntry = 10;
    return limits::checkEntryCount(lines.size() / linesPerEntry).transform([&] {
        return Reader(kind).read(lines);
    });
}

} // namespace cursus::reading
