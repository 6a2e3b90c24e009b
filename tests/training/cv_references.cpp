#include "training/cv_references.h"

#include "formats/building/entry_builder.h"
#include "reading/text/remainder.h"

namespace cursus::reading {
namespace {

using enum ReferencePart;

/// Each capital stands for a piece, with the punctuation around it: Authors, Title, Journal,
/// Conference, Year, Month and year, Numbers, pLace, pUblisher, Status, Presented, Badge, With,
/// Editors and a Review's title. A slash makes it italic, a star bold, and a bar puts a tab or a
/// line end before it.
const QStringList &forms()
{
    static const QStringList all{"A. T. /J, N, Y.",
                                 "A, T, /J, N, Y.",
                                 "A, T, J N (Y)",
                                 "A. (Y). T. /J, N.",
                                 "A (Y) T. /J N.",
                                 "A. Y. T. /J N.",
                                 "A, “T,” /J, N, M.",
                                 "A. “T.” /J N (Y).",
                                 "A. “T”. P /C. L, Y.",
                                 "A, /T, J, N (Y).",
                                 "A: T. J, N, Y.",
                                 "A, Y, T, /J, N",
                                 "A. T. /J. Y; N.",
                                 "A. *T. /J (Y).",
                                 "A. T. P C, L, M.",
                                 "A. T. /C, Y.",
                                 "A, T, C, N, Y.",
                                 "A. (M). /T. P C, L.",
                                 "A (Y). T. P C. L.",
                                 "A. Y. T. C, L.",
                                 "A. “T.” C, L, M.",
                                 "A. T. C. L. M.",
                                 "A. (S). T. /J.",
                                 "A. (S) T.",
                                 "A. T. S /J.",
                                 "A, “T,” S.",
                                 "A. Y. T. S.",
                                 "A. T. /J, S.",
                                 "A. (Y). /T. L: U.",
                                 "“T,” W, /J, N, Y.",
                                 "“T” (W), /J N, M.",
                                 "“T.” /J N (Y).",
                                 "“T.” /J, M.",
                                 "“T” (W)",
                                 "“T” (W), S /J",
                                 "T (W). /J, N, Y.",
                                 "T, W. S.",
                                 "T (W)",
                                 "T. /J, Y.",
                                 "/T. L: U, Y.",
                                 "/T (U, Y).",
                                 "T, A, /J, N, Y",
                                 "*T, A, J N (Y)",
                                 "T. A. /J N, Y.",
                                 "/T |A |J, N (Y)",
                                 "*T |A |/C, Y",
                                 "“T” A, Y, J, N",
                                 "“T,” A, C, Y.",
                                 "Y |A. T. /J, N.",
                                 "Y |A, “T,” /J N.",
                                 "Y |T. /J N.",
                                 "Y |“T.” P /C, L.",
                                 "Y: A. T. C.",
                                 "A. T. /J N |Y",
                                 "B |A. T. /J, N, Y.",
                                 "B |A. T. P C, N, M.",
                                 "“T.” C, L, M.",
                                 "T. P C, L, M.",
                                 "T, C, L |M",
                                 "M |T, C, L",
                                 "A. T. /J, Y.",
                                 "A (Y). T. /J.",
                                 "A. (Y). T. U.",
                                 "E. /T. L: U, Y.",
                                 "E. (Y). /T. U.",
                                 "‘T’ (Y) N /J N",
                                 "R. /J N (Y): N.",
                                 "R. /J N (Y)."};
    return all;
}

class Maker
{
public:
    Maker(const QList<LabelledReference> &real, QRandomGenerator &random);

    LabelledReference make();

private:
    template <class T>
    T anyOf(const QList<T> &items)
    {
        return items.at(m_random.bounded(items.size()));
    }
    bool sometimes(int inHundred) { return m_random.bounded(100) < inHundred; }
    QString number(int from, int to) { return QString::number(m_random.bounded(from, to)); }

    Piece pieceFor(QChar letter);
    RichText names(int form);
    QString title();
    QString meeting();
    QString numbers();
    QString remark();

    QRandomGenerator &m_random;
    QStringList m_titles;
    QStringList m_journals;
    QStringList m_meetings;
    QStringList m_places;
    QStringList m_publishers;
    QStringList m_givenNames;
    QStringList m_familyNames;
};

Maker::Maker(const QList<LabelledReference> &real, QRandomGenerator &random)
    : m_random(random)
{
    static const QRegularExpression marks = exactCase(R"(["“”«»„]|^[‘'(]|[’')]$|^[Ii]n:? )");
    static const QRegularExpression name = exactCase(R"(^\p{Lu}\p{Ll}+(?:-\p{Lu}\p{Ll}+)?$)");
    for (const LabelledReference &reference : real) {
        for (const Piece &piece : reference) {
            const QString text = bare(bare(piece.text).toString().remove(marks)).toString();
            const QHash<ReferencePart, QStringList *> pools{
                {Title, &m_titles},
                {Venue, piece.isJournal ? &m_journals : &m_meetings},
                {Place, &m_places},
                {Publisher, &m_publishers}};
            if (QStringList *pool = pools.value(piece.part); pool && text.size() > 3)
                pool->append(text);
        }
        for (const PersonName &author : namesIn(textOf(reference, Authors))) {
            if (author.given.contains(name))
                m_givenNames.append(author.given);
            if (author.family.contains(name))
                m_familyNames.append(author.family);
        }
    }
}

RichText Maker::names(int form)
{
    const int count = sometimes(15) ? m_random.bounded(6, 16) : m_random.bounded(1, 6);
    const int owner = sometimes(45) ? m_random.bounded(count) : -1;
    const bool isOwnerItalic = sometimes(20);
    const auto last = anyOf<QString>({", ", ", and ", " and ", ", & ", " & "});
    RichText text;
    for (int i = 0; i < count; ++i) {
        const QString given = anyOf(m_givenNames);
        const QString family = anyOf(m_familyNames);
        const QString middle = sometimes(30) ? anyOf(m_givenNames).left(1) : QString();
        const QString initials =
            given.left(1) + u'.'
            + (middle.isEmpty() ? QString() : anyOf<QString>({"", " "}) + middle + u'.');
        const QString whole = given + (middle.isEmpty() ? QString() : u' ' + middle + u'.');
        const QStringList ways{whole + u' ' + family,
                               initials + u' ' + family,
                               family + ", " + initials,
                               family + u' ' + given.left(1) + middle,
                               i == 0 ? family + ", " + whole : whole + u' ' + family,
                               given.left(1) + middle + u' ' + family};
        if (i > 0)
            text += i + 1 == count ? last : QString(", ");
        text +=
            Span{.text = ways.at(form % ways.size()) + (sometimes(6) ? QString("*") : QString()),
                 .bold = i == owner && !isOwnerItalic,
                 .italic = i == owner && isOwnerItalic};
    }
    return sometimes(8) ? text + QString(" et al.") : text;
}

QString Maker::title()
{
    QStringList words = anyOf(m_titles).split(u' ');
    if (sometimes(10)) {
        words = words.mid(0, m_random.bounded(1, 4));
        if (sometimes(15))
            words << "in" << number(1900, 2028);
    }
    if (sometimes(35)) {
        for (QString &word : words)
            word = word.size() > 3 ? word.left(1).toUpper() + word.mid(1) : word;
    }
    return words.join(u' ');
}

QString Maker::meeting()
{
    if (sometimes(45))
        return anyOf(m_meetings);
    const QString subject = anyOf(m_journals).remove("Journal of ").remove("Journal").simplified();
    const QString acronym = anyOf(m_familyNames).left(m_random.bounded(3, 6)).toUpper();
    return anyOf<QString>({subject + " Conference", "Annual Meeting of the Society for " + subject,
                           acronym + u' ' + number(2000, 2027),
                           "International Conference on " + subject + " (" + acronym + u')',
                           subject + " Seminar, University of " + anyOf(m_familyNames),
                           number(4, 20) + "th Workshop on " + subject, "Proceedings of " + acronym,
                           acronym, subject + " Symposium"});
}

QString Maker::numbers()
{
    const QString pages = number(1, 400) + anyOf<QString>({"–", "-"}) + number(400, 999);
    const QString volume = number(1, 200);
    const QString issue = number(1, 13);
    return anyOf<QString>({volume + u'(' + issue + "), " + pages, volume + ", " + pages,
                           volume + u':' + pages, volume, "pp. " + pages,
                           "vol. " + volume + ", no. " + issue + ", pp. " + pages,
                           volume + ", e" + number(1000, 99999), volume + u'.' + issue,
                           volume + " (" + issue + "): " + pages});
}

QString Maker::remark()
{
    return anyOf<QString>({"(IF: " + number(1, 20) + ".4)", "[pdf]", "Best Paper Award",
                           "(Acceptance rate: " + number(10, 40) + "%)", "(Oral presentation)",
                           "Poster.", "[" + number(2, 300) + " citations]", "*Equal contribution",
                           "Featured on the cover.", "(Invited)", "Talk.", "(in Spanish)",
                           "Editor’s choice."});
}

Piece Maker::pieceFor(QChar letter)
{
    const QString year = number(1990, 2028);
    const QString month = QLocale::c().monthName(
        m_random.bounded(1, 13), sometimes(50) ? QLocale::LongFormat : QLocale::ShortFormat);
    switch (letter.unicode()) {
    case 'A':
        return {Authors, names(m_random.bounded(6))};
    case 'E':
        return {Authors,
                names(m_random.bounded(6)) + anyOf<QString>({", eds.", ", ed.", " (Eds.)"})};
    case 'R':
        return {
            Title,
            RichText(QString("Review of %1 %2, ").arg(anyOf(m_givenNames), anyOf(m_familyNames)))
                + RichText(title()).emphasised()
                + QString(" (%1: %2, %3)").arg(anyOf(m_places), anyOf(m_publishers), year)};
    case 'W':
        return {Other, anyOf<QString>({"with ", "with ", "joint with ", "mit ", "con ", "avec "})
                           + names(m_random.bounded(2)).toString()};
    case 'T':
        return {Title, title()};
    case 'J':
        return {Venue, anyOf(m_journals)};
    case 'C':
        return {Venue, meeting()};
    case 'Y':
        return {Date, year};
    case 'M':
        return {Date,
                anyOf<QString>({month + u' ' + year, month + u' ' + number(1, 29) + ", " + year,
                                year + ", " + month, year})};
    case 'N':
        return {Numbers, numbers()};
    case 'L':
        return {Place,
                anyOf(m_places) + anyOf<QString>({"", ", CA", ", USA", ", Germany", ", UK"})};
    case 'U':
        return {Publisher, anyOf(m_publishers)};
    case 'S':
        return {Other, anyOf<QString>({"in press", "In press", "under review", "Under review at",
                                       "submitted", "Submitted to", "accepted", "in preparation",
                                       "in prep", "forthcoming", "Forthcoming in",
                                       "Revise and resubmit,", "To appear in"})};
    case 'P':
        return {Other, anyOf<QString>({"Poster presented at the", "Paper presented at the",
                                       "Talk presented at", "Presented at", "In",
                                       "In:", "Invited talk at the"})};
    default:
        return {Other,
                anyOf(m_familyNames).left(4).toUpper() + (sometimes(50) ? u' ' + year : QString())};
    }
}

LabelledReference Maker::make()
{
    static const QRegularExpression slot = exactCase(R"(^(\|?)([/*]?)(\W*)(\p{Lu})(.*)$)");
    const bool hasStyles = sometimes(60);
    LabelledReference reference;
    for (const QString &word : anyOf(forms()).split(u' ')) {
        const QRegularExpressionMatch match = slot.match(word);
        Piece piece = pieceFor(match.captured(4).front());
        if (hasStyles && !match.capturedView(2).isEmpty())
            piece.text = match.captured(2) == u'/' ? piece.text.emphasised() : piece.text.bold();
        QString end = match.captured(5);
        const QString plain = piece.text.toString();
        if (end.startsWith(u'.')
            && (plain.endsWith(u'.') || plain.endsWith(u'?') || plain.endsWith(".*")))
            end.remove(0, 1);
        piece.text =
            RichText(match.captured(1).replace(u'|', u'\t') + match.captured(3)) + piece.text + end;
        reference.append(piece);
    }
    if (sometimes(15))
        reference.append({Other, remark()});
    return reference;
}

} // namespace

QList<LabelledReference> cvReferencesFrom(const QList<LabelledReference> &real, int count,
                                          QRandomGenerator &random)
{
    Maker maker(real, random);
    QList<LabelledReference> made;
    while (made.size() < count)
        made.append(maker.make());
    return made;
}

LabelledReference italicised(LabelledReference reference)
{
    const ReferencePart set = std::ranges::contains(reference, Venue, &Piece::part) ? Venue : Title;
    for (Piece &piece : reference) {
        if (piece.part == set)
            piece.text = piece.text.emphasised();
    }
    return reference;
}

} // namespace cursus::reading
