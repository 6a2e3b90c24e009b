#include "record/values/agreement.h"

#include "base/plain_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace cursus {
namespace {

/// No name is longer, and the search for initials must not take long on what is none.
constexpr qsizetype longestName = 300;

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    return text.split(gap, Qt::SkipEmptyParts);
}

/// A word of a name, other than a number.
struct Word
{
    QString form;
    /// It has several capitals.
    bool isAcronym = false;
    /// Like "of": sources have it or not as they please, so it tells nothing about a name.
    bool isFiller = false;
    /// An abbreviation may leave it out.
    bool isOptional = false;
    /// A comma, a colon or a bracket stands before it.
    bool beginsPart = false;
};

/// A name in the parts that an abbreviation keeps, drops or must not contradict.
struct NameParts
{
    explicit NameParts(const QString &name);

    QList<Word> words;
    /// Without years, which only some sources have.
    QStringList numbers;
};

NameParts::NameParts(const QString &name)
{
    constexpr qsizetype longestAcronym = 12;
    static const QStringList fillers =
        QString("of the and for on in at de der und fur des la et acm ieee proc proceedings annual")
            .split(u' ');
    static const QStringList generic =
        QString("advances assembly conference general international joint meeting symposium cvf "
                "journal press publishing verlag university universitat universite universidad "
                "foundation inc ltd llc gmbh us")
            .split(u' ');
    static const QRegularExpression separator(R"([,;:(\[/]|\s[-–—]\s)");
    static const QRegularExpression year(R"(^(?:19|20)\d\d$)");
    static const QRegularExpression number(R"(^\d+)");
    for (const QString &part : name.left(longestName).split(separator)) {
        const qsizetype start = words.size();
        for (const QString &word : wordsOf(part)) {
            if (const QString digits = number.match(word).captured(); !digits.isEmpty()) {
                if (!digits.contains(year))
                    numbers.append(digits);
                continue;
            }
            const QString form = folded(word);
            const auto capitals = std::ranges::count_if(word, [](QChar c) { return c.isUpper(); });
            if (!form.isEmpty())
                words.append({.form = form,
                              .isAcronym = capitals > 1 && form.size() <= longestAcronym,
                              .isFiller = fillers.contains(form),
                              .isOptional = fillers.contains(form) || generic.contains(form),
                              .beginsPart = words.size() == start});
        }
    }
}

QList<Word> withoutFillers(QList<Word> words)
{
    words.removeIf([](const Word &word) { return word.isFiller; });
    return words;
}

/// "Natl" is "National" with letters left out.
bool shortens(const QString &brief, const QString &full)
{
    qsizetype next = 0;
    return full.startsWith(brief.first(1)) && std::ranges::all_of(brief, [&](QChar letter) {
               next = full.indexOf(letter, next) + 1;
               return next > 0;
           });
}

/// A compound word may give an acronym letters from its middle, as in "DFG".
bool givesLetters(const QString &word, const QString &letters)
{
    constexpr qsizetype shortestCompound = 12;
    return word.size() >= shortestCompound ? shortens(letters, word) : word.startsWith(letters);
}

/// The places after which the words that begin at `from` have spelled the acronym.
QList<qsizetype> endsOfAcronym(const QString &acronym, const QList<Word> &words, qsizetype from)
{
    // Whether the words so far can spell this many letters.
    QList<bool> spells(acronym.size(), false);
    spells.first() = true;
    QList<qsizetype> ends;
    for (qsizetype index = from; index < words.size(); ++index) {
        for (qsizetype done = acronym.size() - 1; done >= 0; --done) {
            for (qsizetype end = done + 1;
                 spells[done] && end <= acronym.size()
                 && givesLetters(words[index].form, acronym.sliced(done, end - done));
                 ++end) {
                if (end < acronym.size())
                    spells[end] = true;
                else
                    ends.append(index + 1);
            }
        }
        spells.first() = false;
    }
    return ends;
}

/// The places up to which a word of an abbreviation can stand for the words that begin at `from`.
QList<qsizetype> endsOfWord(const Word &word, bool isLast, const QList<Word> &words, qsizetype from)
{
    if (word.isAcronym)
        return endsOfAcronym(word.form, words, from);
    // "Physical Review A" is not short for "Physical Review Applied", but "U S A" is short.
    const bool isSeries = isLast && word.form.size() == 1 && word.form <= "h";
    const QString &full = words[from].form;
    const bool fits = isSeries ? word.form == full : shortens(word.form, full);
    return fits ? QList{from + 1} : QList<qsizetype>();
}

/// Whether the words of `brief` stand, in order, for all that matters in some parts of `full`.
bool abbreviates(const NameParts &brief, const NameParts &full)
{
    const QList<Word> telling = withoutFillers(brief.words);
    const QList<Word> &words = full.words;
    if (telling.isEmpty() || !agree(brief.numbers.join(u' '), full.numbers.join(u' ')))
        return false;
    // Whether the words so far can stand for all that is before each place.
    QList<bool> reached;
    for (const Word &word : words)
        reached.append(word.beginsPart);
    reached.append(false);
    const auto passOptional = [&](qsizetype place) {
        reached[place + 1] = reached[place + 1] || (reached[place] && words[place].isOptional);
    };
    for (qsizetype i = 0; i < telling.size(); ++i) {
        const bool isLast = i > 0 && i + 1 == telling.size() && telling[i - 1].form.size() > 1;
        QList<bool> next(reached.size(), false);
        for (qsizetype place = 0; place < words.size(); ++place) {
            passOptional(place);
            if (!reached[place])
                continue;
            for (const qsizetype end : endsOfWord(telling[i], isLast, words, place))
                next[end] = true;
        }
        reached = next;
    }
    for (qsizetype place = 0; place < words.size(); ++place) {
        if (reached[place] && words[place].beginsPart)
            return true;
        passOptional(place);
    }
    return reached.last();
}

QString withoutSubtitle(const QString &title)
{
    static const QRegularExpression subtitle(R"([:?!.]\s|\s[-–—(])");
    return title.section(subtitle, 0, 0);
}

} // namespace

bool agree(const QString &left, const QString &right)
{
    return left.isEmpty() || right.isEmpty() || left == right;
}

bool areSame(const QString &left, const QString &right)
{
    return !left.isEmpty() && left == right;
}

bool namesAgree(const QString &left, const QString &right)
{
    if (agree(matchForm(left), matchForm(right)))
        return true;
    const NameParts one(left);
    const NameParts other(right);
    return abbreviates(one, other) || abbreviates(other, one);
}

QString initialOf(const QString &name)
{
    return withoutFillers(NameParts(name).words).value(0).form.left(1);
}

bool placesAgree(const QString &left, const QString &right)
{
    // "Cambridge, UK" is not "Cambridge, MA", so all the parts that both have must agree.
    static const QRegularExpression comma("[,;]");
    const QStringList leftParts = left.split(comma);
    const QStringList rightParts = right.split(comma);
    return namesAgree(left, right)
           || std::ranges::all_of(std::views::zip(leftParts, rightParts), [](const auto &parts) {
                  return namesAgree(std::get<0>(parts), std::get<1>(parts));
              });
}

QString amountForm(const Money &money)
{
    static const QRegularExpression zeros(R"(\.0*$|(\.\d*?)0+$)");
    return money.isNumber() ? QString(money.value).replace(zeros, R"(\1)") : matchForm(money.value);
}

bool amountsAgree(const Money &left, const Money &right)
{
    return agree(amountForm(left), amountForm(right)) && agree(left.currency, right.currency);
}

bool areSimilar(const QString &left, const QString &right)
{
    static const QRegularExpression number(R"(^(?:\d+|[ivx]+|[a-d]|one|two|three)$)");
    const auto setOf = [](const QString &text) {
        const QStringList words = wordsOf(folded(text));
        return QSet<QString>(words.begin(), words.end());
    };
    const auto hasNumber = [](const QSet<QString> &words) {
        return std::ranges::any_of(words,
                                   [](const QString &word) { return word.contains(number); });
    };
    const QSet<QString> ours = setOf(left);
    const QSet<QString> theirs = setOf(right);
    const bool sharesTwoThirds =
        3 * (ours & theirs).size() >= 2 * std::min(ours.size(), theirs.size());
    return sharesTwoThirds && !(hasNumber(ours - theirs) && hasNumber(theirs - ours));
}

bool areOneTitle(const QString &left, const QString &right)
{
    const QString leftForm = matchForm(left);
    const QString rightForm = matchForm(right);
    return leftForm == rightForm || leftForm == matchForm(withoutSubtitle(right))
           || rightForm == matchForm(withoutSubtitle(left));
}

} // namespace cursus
