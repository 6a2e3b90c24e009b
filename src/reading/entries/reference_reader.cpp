#include "reading/entries/reference_reader.h"

#include "reading/entries/container_reader.h"
#include "reading/references/reference_clues.h"
#include "reading/references/reference_words.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"
#include "record/identifier.h"

#include <QSet>

namespace cursus::reading {
namespace {

bool areNames(const QString &text)
{
    static const QRegularExpression other = exactCase(
        R"([\d:?]|(?<![\p{L}'’-])(?!(?:and|und|with|et|al|v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|te[nr]|bin|eds?|u|a)\b)\p{Ll})");
    static const QRegularExpression list = exactCase(R"([,.;&]| and |^\S+ \S+(?: \S+)?$)");
    return text.contains(list) && !text.contains(other) && !isOrganization(text);
}

/// A short title in capitals looks like a name, but not like several.
bool isTitleOverAuthors(const QString &first, const QString &second)
{
    return areNames(second) && (!isMoreThanTitle(first) || findDates(first).isEmpty())
           && (!areNames(first)
               || (!first.contains(u',') && countOfNames(first) < 2 && countOfNames(second) > 1));
}

/// It has no full stop, quotation mark, bracket, date or status, and one style throughout.
bool isTitleAlone(const RichText &text)
{
    static const QRegularExpression more = anyCase(
        R"(\.\s*\S|[“”"‘()\t\n]|[ ,:]\d+$|, (?:with|in|under|submitted|accepted|forthcoming|revise|to appear)\b)");
    const QString plain = text.toString();
    return text.isPlain() && !plain.contains(more) && findDates(plain).isEmpty();
}

void takeIdentifiers(Remainder &text, EntryBuilder &entry)
{
    static const QRegularExpression doi =
        anyCase(R"((?:(?:https?://)?(?:dx\.)?doi\.org/|doi:? ?)?(10\.\d{4,9}/\S*[^\s.,;)\]]))");
    static const QRegularExpression arxiv = anyCase(
        R"((?:https?://)?arxiv(?: preprint arxiv)?(?::|\.org/abs/| ) ?(\d{4}\.\d{4,5})(?:v\d)?)");
    static const QRegularExpression pmid = anyCase(R"(PMID:? ?(\d{4,9}))");
    entry.add(key::doi, text.take(doi));
    entry.add(key::arxiv, text.take(arxiv));
    entry.add(key::pmid, text.take(pmid));
    for (const Link &link : text.takeLinks())
        entry.addLink(link);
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

double confidenceIn(const Stretch &title, const ReferenceModel::Beliefs &beliefs)
{
    double least = 1;
    for (qsizetype i = 0; i < std::ssize(beliefs.parts); ++i) {
        const double belief = beliefs.parts[i][size_t(ReferencePart::Title)];
        least = std::min(least, i >= title.first && i < title.end ? belief : 1 - belief);
    }
    return least;
}

RichText withoutQuotes(const RichText &text)
{
    static const QRegularExpression quoted = exactCase(R"(^["“„‘'«»] ?(.+?) ?["”“’'»«]$)");
    const RichText whole = bare(text);
    const QRegularExpressionMatch match = quoted.match(whole.toString());
    return match.hasMatch() ? bare(sliced(whole, match.capturedStart(1), match.capturedEnd(1)))
                            : whole;
}

void setNames(ReferenceParts &parts, const RichText &text)
{
    static const QRegularExpression editors =
        anyCase(R"(,? \(?(?:eds?|editors?|hrsg|hg)\b\.?\)?\W*$)");
    static const QRegularExpression aside = exactCase(R"( ?\([^()]*\)|\t)");
    RichText plain;
    for (Span span : text.spans()) {
        // Raised letters and numbers point to a legend, and are no part of a name.
        if (span.superscript)
            span.text.removeIf([](QChar c) { return !QStringView(u"*†‡, ").contains(c); });
        plain += span;
    }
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
    parts.venue = isAbbreviated ? venue + QString(".")
                                : sliced(venue, 0, words.size() - (hasStrayBracket ? 1 : 0));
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

/// Nearly every reference has a title, so the model is asked again until it finds one.
QList<Stretch> stretchesWithTitle(const ReferenceModel &model, const ReferenceModel::Rows &rows,
                                  std::vector<ReferenceModel::Scores> clues)
{
    constexpr int mostTries = 10;
    std::vector<ReferencePart> parts = model.likeliestParts(rows, clues);
    for (int i = 0; i < mostTries && !std::ranges::contains(parts, ReferencePart::Title); ++i) {
        for (ReferenceModel::Scores &scores : clues)
            scores[size_t(ReferencePart::Title)] += 1.5F;
        parts = model.likeliestParts(rows, clues);
    }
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

ReferenceParts cutByModel(const RichText &text)
{
    using enum ReferencePart;
    const ReferenceModel &model = ReferenceModel::trained();
    const QList<ReferenceWord> words = referenceWordsOf(text);
    const ReferenceModel::Rows rows = model.rowsOf(words);
    ReferenceParts parts{.confidence = 0};
    QList<Stretch> stretches = stretchesWithTitle(model, rows, cluesIn(text.toString(), words));
    if (stretches.isEmpty())
        return parts;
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
            parts.confidence = confidenceIn(stretch, model.beliefsOn(rows));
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

ReferenceParts cutReference(const RichText &text)
{
    // A page of publications often has the title on one line and the authors on the next.
    const QStringList lines = text.toString().split(u'\n');
    if (lines.size() > 1 && isTitleOverAuthors(lines[0], lines[1])) {
        const RichText rest =
            sliced(text, lines[0].size() + lines[1].size() + 1, text.toString().size());
        return {.authors = namesIn(bare(lines[1]).toString()),
                .title = unstyled(withoutQuotes(sliced(text, 0, lines[0].size()))),
                .rest = rest,
                .setting = rest};
    }
    ReferenceParts parts = cutByModel(text);
    if (parts.authors.size() < 2 && isTitleAlone(text))
        return {.title = bare(text), .confidence = 0};
    parts.isTitleItalic = parts.title.spans().value(0).italic;
    parts.title = unstyled(parts.title.simplified());
    return parts;
}

bool readReference(EntryBuilder &entry, const RichText &text)
{
    static const QRegularExpression deadLinks =
        anyCase(R"((?: ?\[(?:pdf|paper|code|slides|video|poster|data|bib(?:tex)?|arxiv)\])+\s*$)");
    // Where the owner's name is left out, the others' come first: "(ed., with Teo Marn) *Ice*".
    static const QRegularExpression role =
        anyCase(R"(^\(((?:(?:co-?)?ed(?:s?\.|itor|ited)|with\b)[^()]*)\)[.,]? )");
    static const QRegularExpression editing = anyCase("^(?:co-?)?ed");
    // A column in the margin may have each venue's short name.
    static const QRegularExpression badge =
        exactCase(R"(^(\p{Lu}{2}[\p{L}&/-]{0,8}(?: \p{Lu}[\p{L}&/-]{1,8})?)\t(?=.{30}))");
    constexpr double leastConfidence = 0.7;
    Remainder whole(text);
    takeIdentifiers(whole, entry);
    whole.take(deadLinks);
    const QString others = whole.take(role);
    if (findDates(whole.plain().section(u'\t', 0, 0)).isEmpty())
        entry.add(key::venueShort, whole.take(badge));

    const ReferenceParts parts =
        cutReference(bare(whole.text()).isBlank() ? text : whole.text().trimmed());
    entry.set(parts.areEditors ? key::editors : key::authors, parts.authors);
    if (parts.areEditors || others.contains(editing))
        entry.set(key::type, QString("edited-volume"));
    entry.add(key::title, parts.title);
    entry.add(key::venue, parts.venue.toString());
    entry.set(key::dates, parts.dates);
    readContainer(entry, Remainder(parts.rest), parts.isTitleItalic, others);
    // A meeting's year is often only in its name.
    if (entry.isFree(key::dates))
        entry.set(key::dates, findDates(parts.venue.toString()).value(0).dates);
    return parts.confidence >= leastConfidence;
}

} // namespace cursus::reading
