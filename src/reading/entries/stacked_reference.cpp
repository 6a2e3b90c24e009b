#include "reading/entries/stacked_reference.h"

#include "formats/building/entry_builder.h"
#include "reading/references/name_lists.h"
#include "reading/structure/paper_stack.h"
#include "reading/text/lexicon.h"
#include "reading/text/remainder.h"

namespace cursus::reading {
namespace {

bool areNames(const QString &text)
{
    static const QRegularExpression other = exactCase(
        // A digit, a sign, or a word in lower case that no list of names has
        R"([\d:?]|(?<![\p{L}'’-]))"
        R"((?!(?:and|und|with|et|al|v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|te[nr]|bin|eds?|u|a)\b)\p{Ll})");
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

bool areSeveralNames(const QString &text)
{
    const NameList names = nameListIn(text);
    const bool isInverted = text.count(u';') > 0 && text.count(u',') > text.count(u';');
    return (names.start == 0 && names.count > 1 && names.end + 10 > text.size())
           || countOfNames(text) > 2 || (isInverted && areNames(text));
}

QList<RichText> piecesOf(const RichText &text)
{
    static const QRegularExpression piece = exactCase(R"([^\t\n]+)");
    constexpr qsizetype most = 12;
    QList<RichText> pieces;
    for (const QRegularExpressionMatch &match : piece.globalMatch(text.toString())) {
        const qsizetype end = pieces.size() < most ? match.capturedEnd() : text.toString().size();
        pieces.append(sliced(text, match.capturedStart(), end).trimmed());
        if (pieces.size() > most)
            break;
    }
    return pieces;
}

/// Under a bold title, the authors may share their line with the venue.
void partAuthorsFromVenue(QList<RichText> &pieces)
{
    static const QRegularExpression stop = exactCase(R"((?<![ .-]\p{Lu}|^\p{Lu}|Jr)\. )");
    if (pieces.size() < 2 || pieces[0].isBlank() || pieces[0] != pieces[0].bold()
        || areNames(pieces[0].toString()))
        return;
    const QString line = pieces[1].toString();
    const QRegularExpressionMatch match = stop.match(line);
    if (match.hasMatch() && countOfNames(line.first(match.capturedStart())) > 0) {
        pieces.insert(2, sliced(pieces[1], match.capturedEnd(), line.size()));
        pieces[1] = sliced(pieces[1], 0, match.capturedStart());
    }
}

/// Below 0 for what is no title, or has more than a title.
double likenessToTitle(const RichText &piece)
{
    static const QRegularExpression commonWord = exactCase(R"( \p{Ll}{4})");
    static const QRegularExpression more = exactCase(R"(\p{Ll}{3}\. \p{Lu}|[.,]["”] \S|\d{4}\W*$)");
    const QString text = piece.toString().left(400);
    if (text.count(u' ') < 2 || text.contains(more))
        return -1;
    return 3 + double(text.count(commonWord)) + (piece.spans().first().bold ? 3 : 0)
           - (isJournal(text) || isEvent(text) || isPublisher(text) ? 2.5 : 0);
}

/// The places of the title and the authors among the pieces.
std::optional<std::pair<qsizetype, qsizetype>> findTitleAndAuthors(const QList<RichText> &pieces)
{
    // A year or a venue's short name may come before the title.
    const bool hasShortLead = pieces.size() > 3 && pieces[0].toString().count(u' ') < 2;
    const qsizetype first = hasShortLead ? 1 : 0;
    if (pieces.size() > first + 1
        && isTitleOverAuthors(pieces[first].toString(), pieces[first + 1].toString())
        && pieces[first].toString().contains(u' '))
        return std::pair(first, first + 1);
    const qsizetype authors =
        std::ranges::find_if(pieces, areSeveralNames, &RichText::toString) - pieces.begin();
    if (authors == pieces.size() || pieces.size() < 3)
        return std::nullopt;
    QList<double> scores;
    for (qsizetype i = 0; i < pieces.size(); ++i)
        scores.append(i == authors ? -1 : likenessToTitle(pieces[i]));
    const auto title = std::ranges::max_element(scores);
    if (*title < 0)
        return std::nullopt;
    return std::pair(title - scores.begin(), authors);
}

} // namespace

std::optional<ReferenceParts> cutStackedReference(const RichText &text)
{
    QList<RichText> pieces = piecesOf(text);
    partAuthorsFromVenue(pieces);
    const auto places = findTitleAndAuthors(pieces);
    if (!places)
        return std::nullopt;
    const RichText title = pieces.at(places->first);
    const RichText authors = pieces.at(places->second);
    pieces[places->first] = RichText();
    pieces[places->second] = RichText();
    const RichText rest = RichText::join(pieces, "\n");
    return ReferenceParts{.authors = namesIn(bare(authors).toString()),
                          .title = unstyled(withoutQuotes(title)),
                          .rest = rest,
                          .setting = rest};
}

} // namespace cursus::reading
