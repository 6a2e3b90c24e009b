#include "reading/reader.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/building/found_dates.h"
#include "reading/entries/entry_reader.h"
#include "reading/entries/person_reader.h"
#include "reading/entries/shared_parts.h"
#include "reading/sources/hidden_markup.h"
#include "reading/sources/markup.h"
#include "reading/sources/plain_lines.h"
#include "reading/structure/detached_dates.h"
#include "reading/structure/entry_splitter.h"
#include "reading/structure/furniture.h"
#include "reading/structure/glue.h"
#include "reading/structure/groups.h"
#include "reading/structure/outline.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/patterns.h"
#include "record/kind_change.h"

#include <QSet>

#include <ranges>
#include <span>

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
        const qsizetype first = std::max<qsizetype>(word.indexOf(letter), 0);
        if (!word.contains(acronym))
            word = small.contains(word.toLower()) && &word != &words.first()
                       ? word.toLower()
                       : word.left(first + 1).toUpper() + word.mid(first + 1).toLower();
    }
    return words.join(u' ');
}

/// A bibliography holds talks and patents too, as the heading over them says.
Entry citedUnder(const Topic &topic, const Entry &record)
{
    const bool isOther = topic.kind && topic.kind->isOneOf({KindId::Talk, KindId::Patent});
    Entry entry = isOther ? withKind(record, *topic.kind) : record;
    if (!entry.fields.contains(key::status) && !isOther)
        entry.fields.set(key::status, topic.kind == entry.kind ? topic.status : QString());
    entry.origin = {formatName};
    return entry;
}

/// "Languages: English (native), French" and "Doctoral students: Teo Marn (2022); Ila Voss (2019)"
/// are several entries each. Empty for any other line.
QStringList entriesListedIn(const QString &text, std::optional<KindId> kind)
{
    static const QRegularExpression afterLabel = exactCase(R"([:\t])");
    static const QRegularExpression afterName = exactCase(R"( ?[(,].*|\.$)");
    const QString label = text.first(text.indexOf(afterLabel) + 1);
    if (kind == KindId::Advising) {
        QStringList items = text.sliced(label.size()).trimmed().split("; ");
        const auto isNamed = [](QString item) { return isPersonName(item.remove(afterName)); };
        if (!std::ranges::all_of(items, isNamed))
            return {};
        for (QString &item : items)
            item = joinFilled({label, item}, " ");
        return items;
    }
    const bool isAmongSkills =
        kind == KindId::Skill && topicOf(label).kind == &kindOf(KindId::Language);
    if (kind != KindId::Language && !isAmongSkills)
        return {};
    const QStringList items = splitWords(withCommas(text.sliced(isAmongSkills ? label.size() : 0)));
    return std::ranges::all_of(items, isLanguage) ? items : QStringList();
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

/// An entry without a date among many that have one is often a piece of its neighbour, or a
/// heading.
void flagUndated(std::span<EntryPtr> entries)
{
    const auto isUndated = [](const EntryPtr &entry) {
        return entry->dates().isEmpty() && !entry->fields.contains(key::status);
    };
    if (4 * std::ranges::count_if(entries, isUndated) > std::ssize(entries))
        return;
    for (EntryPtr &entry : entries | std::views::filter(isUndated)) {
        Entry flagged = *entry;
        flagged.fields.set(key::needsReview, true);
        flagged.origin.imported = flagged.fields;
        entry = share(flagged);
    }
}

/// The one in which most headings are.
QString languageOf(const QList<Passage> &passages)
{
    QMap<QString, int> counts{{"en", 0}};
    for (const Passage &passage : passages) {
        if (passage.subheading.isEmpty() && !passage.topic.language.isEmpty())
            counts[passage.topic.language] += passage.topic.language == "en" ? 2 : 3;
    }
    return counts.size() == 1 ? QString("en") : std::ranges::max_element(counts).key();
}

class Reader
{
public:
    Reader(const Lines &lines, const Kind *kind)
        : m_glue(lines)
        , m_kind(kind)
    {
    }

    Draft read(const Lines &lines, const Lines &hidden);

private:
    Extent append(const Lines &lines);
    Lines prepared(const Passage &passage);
    Lines withColumnsNamed(Lines lines);
    void readTop(const Lines &lines, bool isAll);
    void keepSource(const Lines &lines);
    void addEntries(const QList<Lines> &entries, const Passage &passage);

    Glue m_glue;
    const Kind *m_kind;
    Draft m_draft;
    EntryBuilder m_person{personKind()};
    qsizetype m_length = 0;
    QStringList m_unplaced;
};

Extent Reader::append(const Lines &lines)
{
    const qsizetype from = m_length;
    for (const Line &line : lines)
        m_length += line.plain().size() + 1;
    m_draft.lines += lines;
    return {from, m_length - 1};
}

/// A table's first row names its columns. A name that is a known label goes before each cell.
Lines Reader::withColumnsNamed(Lines lines)
{
    const QStringList names = lines.value(0).plain().split(u'\t');
    const auto isName = [](const QString &cell) {
        return cell.size() < 20 && findDates(cell).isEmpty();
    };
    static const QRegularExpression date =
        anyCase(R"(^(?:dates?|years?|period|datum|jahr|année|año|fecha)$)");
    // An entry's own first line may have as many short cells.
    const bool couldBeEntry =
        isRole(names.first()) || isRegion(names.last().section(u',', -1).trimmed());
    const qsizetype fewestNames = names.indexOf(date) >= 0 ? 2 : 3 + int(couldBeEntry);
    if (lines.size() < 3 || !std::ranges::all_of(names, isName)
        || findDates(lines[1].plain()).isEmpty() || std::ranges::any_of(names, isOrganization)
        || names.size() < fewestNames || lines[1].plain().count(u'\t') != names.size() - 1)
        return lines;
    m_unplaced.append(lines.takeFirst().plain());
    for (Line &line : lines) {
        const QString text = line.plain();
        for (qsizetype column = text.count(u'\t') == names.size() - 1 ? names.size() - 1 : 0;
             column > 0; --column) {
            const qsizetype at = text.section(u'\t', 0, column - 1).size() + 1;
            if (!labelOf(names[column] + ": ").isEmpty())
                line.text = sliced(line.text, 0, at) + QString(names[column] + ": ")
                            + sliced(line.text, at, line.plain().size());
        }
    }
    return lines;
}

Lines Reader::prepared(const Passage &passage)
{
    static const QList<KindId> oneLiners{KindId::Award, KindId::Certificate, KindId::Service,
                                         KindId::Membership, KindId::Talk};

    const auto kind = idOf(passage.topic.kind);
    Lines lines;
    for (Line line : withColumnsNamed(withDetachedDatesPlaced(passage.lines))) {
        const QString text = line.plain();
        const QStringList tags = kind == KindId::Position || kind == KindId::Project
                                     ? m_glue.tagsIn(text)
                                     : QStringList();
        const QStringList items = entriesListedIn(text, kind);
        if (!tags.isEmpty())
            line = {.text = QString("Keywords: " + tags.join(", ")), .indent = line.indent};
        else if (oneLiners.contains(kind) && line.text.isPlain() && line.listDepth == 0)
            line.text = m_glue.parted(text);
        if (items.size() > 1) {
            for (const QString &item : items)
                lines.append({.text = item, .listDepth = line.listDepth, .opensEntry = true});
        } else {
            lines.append(line);
        }
    }
    return lines;
}

void Reader::keepSource(const Lines &lines)
{
    m_person.keep("source", Draft{lines}.source().left(longestSourceKept));
}

void Reader::addEntries(const QList<Lines> &entries, const Passage &passage)
{
    // The first reading only finds the section's pattern.
    SectionPattern pattern;
    QList<Topic> topics;
    for (const Lines &lines : entries) {
        const Kind &kind =
            lines.first().cited ? publicationKind() : likelyKind(lines, passage.topic);
        topics.append(&kind == passage.topic.kind ? passage.topic : Topic{&kind});
        if (&kind != &publicationKind() && entries.size() > 1)
            readEntry(lines, topics.last(), pattern);
    }
    SharedParts shared(passage);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const Lines &lines = entries[i];
        const EntryPtr cited = lines.first().cited;
        Entry entry =
            cited ? citedUnder(passage.topic, *cited) : m_draft.read(lines, topics[i], pattern);
        if (!cited)
            shared.applyTo(entry, lines);
        entry.fields.set(key::category, inUsualCase(passage.subheading));
        m_draft.profile.entries.append(share(
            located(entry, inUsualCase(passage.heading), append(lines), Draft{lines}.source())));
    }
    flagUndated(std::span(m_draft.profile.entries).last(entries.size()));
}

/// The header ends at the first dated line or, in a text without headings, after its first
/// paragraph.
void Reader::readTop(const Lines &lines, bool isAll)
{
    static const QRegularExpression personal = anyCase(R"(birth|\bborn\b|gebo?u?r)");
    qsizetype end = 0;
    for (bool hasProse = false; end < lines.size() && !(m_kind && isAll); ++end) {
        const QString text = lines[end].plain();
        const bool isDated =
            !isProse(text) && findDates(text).value(0).dates.value(0).end.has_value();
        const bool isCited =
            isAll && !findDates(text).isEmpty() && &likelyKind({lines[end]}, {}) != &customKind();
        if (!lines[end].continues && !text.contains(personal)
            && (isDated || isCited || paperStackAt(lines, end, false) || (isAll && hasProse)))
            break;
        hasProse = hasProse || isProse(text);
    }
    append(lines.first(end));
    readHeader(m_person, lines.first(end));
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

Draft Reader::read(const Lines &lines, const Lines &hidden)
{
    m_draft.starMarksStudents = starMarksStudents(lines);
    const Lines content = withoutFurniture(m_glue.mended(lines, m_unplaced), m_unplaced);
    QList<Passage> passages;
    for (const Passage &passage : outlineOf(content))
        passages += groupsOf(withSummaryChecked(passage));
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
            m_unplaced.append(passage.lead.first().plain());
        if (passage.topic.part == Topic::Part::Summary)
            m_person.addText(longTextOf(passage.lines), key::summary);
        else
            readHeader(m_person, passage.lines);
    }

    if (!m_unplaced.isEmpty())
        m_person.addText(
            {{QString("Headings and other words of the imported text that do not print: "
                      + m_unplaced.join(" · ").simplified())}},
            key::notes);
    LongText notes;
    for (const Line &line : hidden)
        notes.append({QString("Hidden in the imported file: " + line.plain())});
    m_person.addText(notes, key::notes);
    Profile &profile = m_draft.profile;
    profile.person = share(m_person.finish(formatName));
    profile.variants = {profile.fullVariant()};
    profile.variants.first().language = languageOf(passages);
    completeProfile(profile);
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
        R"(\b(?:university|universität|college|institute|research\w*|professor|ph\.?d|student|intern|engineer|experience|scientist|lecturer|degree|published|journal|curriculum|lebenslauf|company|manager|developer|doi)\b)");
    constexpr qsizetype lettersTried = 100'000;
    const Lines lines = linesOf(text.left(lettersTried)).value_or(Lines());
    QSet<QString> words;
    bool isDated = false;
    for (const Line &line : lines) {
        isDated = isDated || !findDates(line.plain()).isEmpty();
        for (const QRegularExpressionMatch &match : career.globalMatch(line.plain()))
            words.insert(match.captured().toLower());
    }
    return (lines.size() > 1 && outlineOf(lines).size() > 1)
           || words.size() + (isDated ? 1 : 0) > (text.size() > 100 ? 1 : 2);
}

Result<Draft> draftOf(const Lines &lines, const Kind *kind)
{
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].plain().size() > limits::fieldBytes)
            return std::unexpected(limits::tooLong(QString::number(i + 1)));
    }
    Lines shown;
    Lines hidden;
    std::ranges::partition_copy(lines, std::back_inserter(hidden), std::back_inserter(shown),
                                &Line::isHidden);
    if (shown.isEmpty())
        return failure(Tr::tr("the document has no text"));
    return limits::checkEntryCount(lines.size() / 10).transform([&] {
        return Reader(shown, kind).read(shown, hidden);
    });
}

} // namespace cursus::reading
