#include "reading/entries/reference_parts.h"

#include "formats/building/entry_builder.h"
#include "reading/entries/stacked_reference.h"
#include "reading/references/reference_clues.h"
#include "reading/references/reference_words.h"
#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// It has no full stop, quotation mark, bracket, date or status, and one style throughout.
bool isTitleAlone(const RichText &text)
{
    static const QRegularExpression more = anyCase(
        R"(\.\s*\S|[“”"‘()\t\n]|[ ,:]\d+$|, (?:with|in|under|submitted|accepted|forthcoming|revise|to appear)\b)");
    const QString plain = text.toString();
    return text.isPlain() && !plain.contains(more) && findDates(plain).isEmpty();
}

/// The words from `first` up to `end` that the model gives one part.
struct Stretch
{
    ReferencePart part = ReferencePart::Other;
    qsizetype first = 0;
    qsizetype end = 0;
};

QList<Stretch> stretchesOf(const std::vector<ReferencePart> &parts)
{
    QList<Stretch> stretches;
    for (qsizetype i = 0; i < std::ssize(parts); ++i) {
        if (stretches.isEmpty() || stretches.last().part != parts[i])
            stretches.append({parts[i], i});
        stretches.last().end = i + 1;
    }
    return stretches;
}

/// The word of which the model is least sure that it is in the title, or outside it.
struct WeakestWord
{
    qsizetype index = 0;
    double confidence = 1;
    bool isInTitle = false;
};

WeakestWord weakestWordFor(const QList<Stretch> &stretches, const ReferenceModel::Beliefs &beliefs)
{
    const auto title = std::ranges::find(stretches, ReferencePart::Title, &Stretch::part);
    if (title == stretches.end())
        return {.confidence = 0};
    WeakestWord weakest;
    for (qsizetype i = 0; i < std::ssize(beliefs.parts); ++i) {
        const bool isInTitle = i >= title->first && i < title->end;
        const double belief = beliefs.parts[i][size_t(ReferencePart::Title)];
        if (const double confidence = isInTitle ? belief : 1 - belief;
            confidence < weakest.confidence)
            weakest = {i, confidence, isInTitle};
    }
    return weakest;
}

void setNames(ReferenceParts &parts, const RichText &text)
{
    static const QRegularExpression editors =
        anyCase(R"(,? \(?(?:eds?|editors?|hrsg|hg)\b\.?\)?\W*$)");
    static const QRegularExpression aside = exactCase(R"( ?\([^()]*\)|\t)");
    const RichText plain = text.restyled([](Span &span) {
        // Raised letters and numbers point to a legend, and are no part of a name.
        if (span.superscript)
            span.text.removeIf([](QChar c) { return !QStringView(u"*†‡, ").contains(c); });
    });
    QString names = bare(plain).toString().replace(u'∗', u'*');
    parts.areEditors = names.contains(editors);
    parts.authors =
        namesIn(names.remove(editors).remove(aside).replace(" u. a", " et al").replace(u'/', "; "));
}

void setVenue(ReferenceParts &parts, const RichText &text)
{
    static const QRegularExpression in = exactCase(R"(^\(?(?:[Ii]n:? )?)");
    const QString plain = text.toString();
    const RichText venue = bare(sliced(text, in.match(plain).capturedLength(), plain.size()));
    const QString words = venue.toString();
    const bool isAbbreviated =
        words.contains(". ") && !words.endsWith(u'.') && plain.contains(words + u'.');
    const bool hasStrayBracket = words.endsWith(u')') && !words.contains(u'(');
    if (isAbbreviated)
        parts.venue = venue + QString(".");
    else
        parts.venue = sliced(venue, 0, words.size() - (hasStrayBracket ? 1 : 0));
}

/// "(2020a).", "(2022, November 17)." and "2020 Nov;". Empty if the text says more than a date.
Dates datesOfReference(const QString &text)
{
    static const QRegularExpression around =
        exactCase(R"(^[\s(\[]+|(?<=\d{4})[a-z]\b|[\s)\].,;:]+$)");
    static const QRegularExpression yearFirst = exactCase(R"(^(\d{4}), (\p{L}.*)$)");
    const Dates dates = readDates(QString(text).remove(around).replace(yearFirst, R"(\2, \1)"));
    return std::ranges::all_of(dates, &QString::isEmpty, &DateRange::literal) ? dates : Dates();
}

/// A venue's name goes on until a sign, a number or a change of type ends it.
void completeVenue(std::vector<ReferencePart> &parts, const QList<ReferenceWord> &words)
{
    static const QRegularExpression name =
        exactCase(R"(^(?!vol\b|Vol|no\.|pp?\.|doi|DOI|eds?\.)[\p{L}&])");
    for (qsizetype i = 1; i < words.size(); ++i) {
        if (parts[i - 1] == ReferencePart::Venue && parts[i] != ReferencePart::Date
            && words[i].joint == ReferenceWord::Joint::Space && words[i].text.contains(name))
            parts[i] = ReferencePart::Venue;
    }
}

/// Nearly every reference has a title, so the model is asked again until it finds one.
QList<Stretch> stretchesWithTitle(const QList<ReferenceWord> &words,
                                  const ReferenceModel::Rows &rows,
                                  std::vector<ReferenceModel::Scores> clues)
{
    constexpr int mostTries = 10;
    const ReferenceModel &model = ReferenceModel::trained();
    std::vector<ReferencePart> parts = model.likeliestParts(rows, clues);
    for (int i = 0; i < mostTries && !std::ranges::contains(parts, ReferencePart::Title); ++i) {
        for (ReferenceModel::Scores &scores : clues)
            scores[size_t(ReferencePart::Title)] += 1.5F;
        parts = model.likeliestParts(rows, clues);
    }
    completeVenue(parts, words);
    return stretchesOf(parts);
}

/// What ends a reference without any numbers may be a publisher or a subtitle, and no venue.
void amendLast(QList<Stretch> &stretches, const QString &last, const QString &before)
{
    static const QRegularExpression subtitle = exactCase(R"(^An? \p{L})");
    if (stretches.size() < 2 || stretches.last().part != ReferencePart::Venue
        || stretches[stretches.size() - 2].part != ReferencePart::Title)
        return;
    if (isPublisher(bare(last).toString())) {
        stretches.last().part = ReferencePart::Publisher;
    } else if (before.trimmed().endsWith(u'?') && last.contains(subtitle)) {
        const qsizetype end = stretches.takeLast().end;
        stretches.last().end = end;
    }
}

ReferenceParts cutByModel(const RichText &text, Rank rank)
{
    using enum ReferencePart;
    const ReferenceModel &model = ReferenceModel::trained();
    const QList<ReferenceWord> words = referenceWordsOf(text);
    const ReferenceModel::Rows rows = model.rowsOf(words);
    if (words.isEmpty())
        return {.confidence = 0};
    std::vector<ReferenceModel::Scores> clues = cluesIn(text.toString(), words);
    QList<Stretch> stretches = stretchesWithTitle(words, rows, clues);
    const WeakestWord weakest = weakestWordFor(stretches, model.beliefsOn(rows, clues));
    ReferenceParts parts{.confidence = weakest.confidence};
    if (rank == Rank::Second && weakest.confidence < leastConfidence) {
        // The second reading has the weakest word on the other side, whatever else speaks for it.
        constexpr float decisive = 50;
        clues[weakest.index][size_t(Title)] += weakest.isInTitle ? -decisive : decisive;
        stretches = stretchesWithTitle(words, rows, clues);
    }
    const qsizetype lastStart = words[stretches.last().first].start;
    amendLast(stretches, text.toString().sliced(lastStart), text.toString().first(lastStart));
    // setNames() tells that they are editors.
    if (stretches.first().part == Editors)
        stretches.first().part = Authors;
    QSet<ReferencePart> seen;
    for (const Stretch &stretch : std::as_const(stretches)) {
        const RichText piece =
            sliced(text, words[stretch.first].start, words[stretch.end - 1].end());
        const bool isFirst = !seen.contains(stretch.part);
        const Dates dates = stretch.part == Date && parts.dates.isEmpty()
                                ? datesOfReference(piece.toString())
                                : Dates();
        seen.insert(stretch.part);
        const bool isOfWork =
            (isFirst && (stretch.part == Authors || stretch.part == Title)) || !dates.isEmpty();
        const QString space = words.value(stretch.end).isAfterBreak ? QString("\t") : QString(" ");
        parts.setting += isOfWork ? RichText(QString("\t")) : piece + space;
        if (stretch.part == Authors && isFirst) {
            setNames(parts, piece);
        } else if (stretch.part == Title && isFirst) {
            parts.title = withoutQuotes(piece);
        } else if (stretch.part == Venue && isFirst) {
            setVenue(parts, piece);
        } else if (!dates.isEmpty()) {
            parts.dates = dates;
        } else {
            parts.rest += piece + space;
            continue;
        }
        parts.rest += QString("\t");
    }
    return parts;
}

} // namespace

ReferenceParts cutReference(const RichText &text, Rank rank)
{
    if (const auto stacked = cutStackedReference(text))
        return *stacked;
    ReferenceParts parts = cutByModel(text, rank);
    if (parts.authors.size() < 2 && isTitleAlone(text) && rank == Rank::Best)
        return {.title = bare(text), .confidence = 0};
    parts.isTitleItalic = parts.title.spans().value(0).italic;
    parts.title = unstyled(parts.title.simplified());
    return parts;
}

} // namespace cursus::reading
