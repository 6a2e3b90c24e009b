#include "core/values/agreement.h"

#include "core/values/plain_text.h"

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

/// A name in the parts that an abbreviation keeps, drops or must not contradict.
struct NameParts
{
    explicit NameParts(const QString &name);

    /// Folded, and without numbers.
    QStringList words;
    /// Without the words that only some sources have, and in their own case.
    QStringList telling;
    /// Without years, which only some sources have.
    QStringList numbers;
};

NameParts::NameParts(const QString &name)
{
    static const QStringList fillers{"of",  "the",  "and",  "for",         "on",    "in", "at",
                                     "de",  "der",  "und",  "fur",         "des",   "la", "et",
                                     "acm", "ieee", "proc", "proceedings", "annual"};
    static const QRegularExpression year(R"(^(?:19|20)\d\d$)");
    static const QRegularExpression number(R"(^\d+)");
    for (const QString &word : wordsOf(name.left(longestName))) {
        if (const QString digits = number.match(word).captured(); !digits.isEmpty()) {
            if (!digits.contains(year))
                numbers.append(digits);
            continue;
        }
        words.append(folded(word));
        if (!fillers.contains(words.last()))
            telling.append(word);
    }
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

/// The place after the words, from `from` on, whose beginnings spell the acronym; -1 if none do.
qsizetype endOfAcronym(const QString &acronym, const QStringList &words, qsizetype from)
{
    // Whether the words so far can spell this many letters.
    QList<bool> spells(acronym.size() + 1, false);
    spells.first() = true;
    for (qsizetype index = from; index < words.size(); ++index) {
        for (qsizetype done = acronym.size() - 1; done >= 0; --done) {
            for (qsizetype length = 1; spells[done] && done + length <= acronym.size()
                                       && words[index].startsWith(acronym.mid(done, length));
                 ++length)
                spells[done + length] = true;
        }
        if (spells.last())
            return index + 1;
    }
    return -1;
}

qsizetype endOfWord(const QString &word, const QStringList &words, qsizetype from)
{
    constexpr qsizetype longestAcronym = 12;
    const QString form = folded(word);
    const auto capitals = std::ranges::count_if(word, [](QChar c) { return c.isUpper(); });
    if (capitals > 1 && form.size() <= longestAcronym)
        return endOfAcronym(form, words, from);
    const auto found = std::find_if(words.begin() + from, words.end(), [&](const QString &full) {
        return !form.isEmpty() && shortens(form, full);
    });
    return found == words.end() ? -1 : found - words.begin() + 1;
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

bool abbreviates(const QString &brief, const QString &full)
{
    const NameParts briefParts(brief);
    const NameParts fullParts(full);
    if (briefParts.telling.isEmpty()
        || !agree(briefParts.numbers.join(u' '), fullParts.numbers.join(u' ')))
        return false;
    qsizetype next = 0;
    return std::ranges::all_of(briefParts.telling, [&](const QString &word) {
        next = endOfWord(word, fullParts.words, next);
        return next >= 0;
    });
}

bool namesAgree(const QString &left, const QString &right)
{
    return agree(matchForm(left), matchForm(right)) || abbreviates(left, right)
           || abbreviates(right, left);
}

QString initialOf(const QString &name)
{
    return folded(NameParts(name).telling.value(0)).left(1);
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
    return 3 * (ours & theirs).size() >= 2 * std::min(ours.size(), theirs.size())
           && !(hasNumber(ours - theirs) && hasNumber(theirs - ours));
}

bool areOneTitle(const QString &left, const QString &right)
{
    const QString leftForm = matchForm(left);
    const QString rightForm = matchForm(right);
    return leftForm == rightForm || leftForm == matchForm(withoutSubtitle(right))
           || rightForm == matchForm(withoutSubtitle(left));
}

} // namespace cursus
