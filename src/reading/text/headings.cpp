#include "reading/text/headings.h"

#include "base/plain_text.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"
#include "reading/text/word_lists.h"

namespace cursus::reading {
namespace {

constexpr qsizetype longestHeading = 200;

const WordList &topicWords()
{
    static const WordList words = WordList::ofGroup("topics");
    return words;
}

QString withoutAside(const QString &heading)
{
    static const QRegularExpression aside = exactCase(R"((?<=\S) ?[(（].*)");
    return heading.left(longestHeading).remove(aside);
}

/// The word that a phrase is about is the last before any preposition: "Teaching Awards",
/// "Reviewer for Journals". In the Romance languages it comes first, unless it is vague.
std::optional<WordList::Match> decidingWordOf(const QString &phrase)
{
    static const WordList prepositions = WordList::named("preposition");
    const QList<WordList::Match> matches = topicWords().findIn(phrase);
    if (matches.isEmpty())
        return std::nullopt;
    qsizetype end = phrase.size();
    for (const WordList::Match &preposition : prepositions.findIn(phrase)) {
        if (preposition.start >= matches.first().end)
            end = std::min(end, preposition.start);
    }
    return std::ranges::max(matches, {}, [&](const WordList::Match &match) {
        const bool leads = match.language == "fr" || match.language == "es";
        // Those who are supervised, or whose work is, name the section.
        const bool isOverruling =
            match.meaning == "advising" && match.start == matches.first().start;
        return std::tuple(!match.meaning.endsWith(u'?'), match.start < end, isOverruling,
                          leads ? -match.start : match.start);
    });
}

/// A meaning is the key of a kind, "summary" or "contact". It ends in "?" if the word is vague.
Topic topicNamed(const WordList::Match &word)
{
    const QString name = QString(word.meaning).remove(u'?');
    Topic topic{.kind = findKind(name), .isVague = name != word.meaning, .language = word.language};
    if (!topic.kind)
        topic.part = name == "summary" ? Topic::Part::Summary : Topic::Part::Contact;
    return topic;
}

/// The one value that the text names for this kind. "Current and Pending Support" names none.
QString valueNamed(const WordList &list, const Kind &kind, const QString &text)
{
    static const QRegularExpression conjunction = anyCase(R"(\b(?:and|und|et|y)\b|[&/,])");
    QList<WordList::Match> matches = list.findIn(text);
    matches.removeIf(
        [&](const WordList::Match &match) { return !match.meaning.startsWith(kind.key + u'/'); });
    if (matches.isEmpty() || text.contains(conjunction))
        return {};
    // "Conference articles" are no articles in journals, and "Book chapters" no books.
    return matches.first().meaning.section(u'/', 1);
}

Topic narrowed(Topic topic, const QString &text)
{
    static const WordList types = WordList::ofGroup("types");
    static const WordList statuses = WordList::ofGroup("statuses");
    if (!topic.kind)
        return topic;
    if (const QString type = valueNamed(types, *topic.kind, text); !type.isEmpty())
        topic.type = type;
    if (const QString status = valueNamed(statuses, *topic.kind, text); !status.isEmpty())
        topic.status = status;
    return topic;
}

/// Whether a subheading that names this kind only says what the outer topic is about.
bool isSubjectOf(KindId inner, KindId outer)
{
    using enum KindId;
    static const QHash<KindId, QList<KindId>> subjects{
        {Service,
         {Publication, Talk, Grant, Education, Position, Project, Training, Skill, Interest}},
        {Advising, {Publication, Education, Position, Project, Service, Training, Skill}},
        {Teaching, {Education, Position, Talk, Project, Skill, Interest, Training, Language}},
        {Skill, {Project, Publication, Teaching, Position, Service, Media, Education}},
        {Talk, {Publication, Service, Education}},
        {Award, {Teaching, Service, Education, Position, Publication, Talk}},
        {Grant, {Position, Project, Advising, Teaching, Education, Training}},
        {Position, {Education, Skill, Interest}},
        {Training, {Teaching, Talk, Skill}},
        {Media, {Publication, Talk}},
    };
    return subjects.value(outer).contains(inner);
}

} // namespace

Topic topicOf(const QString &heading)
{
    static const QRegularExpression conjunction =
        anyCase(R"( (?:and|und|et|y|e) |[&/,+:;与和及]| [–-] )");
    const QString text = withoutAside(heading);
    Topic topic;
    for (const QString &phrase : text.split(conjunction)) {
        const auto word = decidingWordOf(phrase);
        const Topic next = word ? topicNamed(*word) : Topic();
        if (!topic.isKnown() || (topic.isVague && next.kind && !next.isVague)) {
            const Kind *earlier = topic.kind;
            topic = next;
            topic.otherKind = earlier;
        } else if (!topic.otherKind && next.kind != topic.kind) {
            topic.otherKind = next.kind;
        }
    }
    return narrowed(topic, text);
}

bool isUsualHeading(const QString &line)
{
    static const WordList fillers = WordList::named("filler");
    static const QRegularExpression runTogether = exactCase(R"(\p{Ll}{4}\p{Lu})");
    constexpr qsizetype mostWords = 8;
    const QString text = withoutAside(line).trimmed();
    const QList<PlainWord> words = plainWordsOf(text);
    if (words.isEmpty() || words.size() > mostWords || text.contains(u'\t')
        || text.chopped(1).contains(u':') || text.contains(runTogether))
        return false;
    const QList<WordList::Match> topics = topicWords().findIn(text);
    if (topics.isEmpty())
        return false;
    const QList<WordList::Match> known = topics + fillers.findIn(text);
    return std::ranges::all_of(words, [&](const PlainWord &word) {
        return std::ranges::any_of(known, [&](const WordList::Match &match) {
            return match.start <= word.start && word.end <= match.end;
        });
    });
}

bool namesGroup(const Topic &topic, const QString &line)
{
    const auto listOf = [](const QString &qualifiers, const QString &names) {
        const QString item = "(?:(?:" + qualifiers + ") )*(?:" + names + ")";
        return exactCase(u'^' + item + "(?:(?:,? and|,| &) " + item + ")*$");
    };
    static const QRegularExpression genres = listOf(
        "other|selected|invited|short|book|review|encyclopa?edia|dictionary|reference|critical|"
        "meeting|published|popular",
        "reviews|essays|translations|commentaries|comments|editorials|letters|abstracts|entries|"
        "editions|op-eds|interviews|datasets|others?");
    static const QRegularExpression levels =
        listOf("advanced|other", "(?:under|post)?graduate|doctoral|postdoctoral|master['’]?s");
    const auto kind = idOf(topic.kind);
    if (kind == KindId::Publication)
        return folded(line).contains(genres);
    if (kind == KindId::Teaching || kind == KindId::Advising)
        return folded(line).contains(levels) || !schoolAfterAt(line).isEmpty();
    return false;
}

Topic topicUnder(const Topic &topic, const QString &subheading)
{
    const Topic own = topicOf(subheading);
    if (!topic.kind)
        return own.isKnown() || topic.part == Topic::Part::Entries ? own : topic;
    const bool isNamedAbove = own.kind == topic.otherKind;
    const bool replaces = own.kind && own.kind != topic.kind
                          && (isNamedAbove || (topic.isVague && !own.isVague)
                              || (!own.isVague && !isSubjectOf(own.kind->id, topic.kind->id)));
    if (replaces)
        return own;
    Topic inner = narrowed(topic, subheading);
    if (own.kind == topic.kind && !own.isVague) {
        inner.otherKind = own.otherKind;
        inner.isVague = false;
    }
    return inner;
}

} // namespace cursus::reading
