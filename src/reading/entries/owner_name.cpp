#include "reading/entries/owner_name.h"

#include "base/plain_text.h"
#include "formats/building/found_dates.h"
#include "reading/text/headings.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

QString documentTitles()
{
    return R"((?:academic )?(?:curriculum vit(?:ae?|æ)|c\.? ?v\.?|r[ée]sum[ée]|vitae|lebenslauf))";
}

/// The owner's name as a line has it, and where it ends there.
struct FoundName
{
    TitledName name;
    qsizetype end = 0;
};

/// What is left of a line without a title or label before the name, and without a column, contact,
/// date or second script after it. Also returns where the rest of the line begins.
std::pair<QString, qsizetype> stretchForName(const QString &line)
{
    static const QRegularExpression form = anyCase(
        // A title or a label,
        "^(?:" + documentTitles()
        + R"((?: of| von| de)?\W+|(?:name|nom|nombre|姓名)\s*[:：]\s*)?)"
          // the name,
          R"(([^\t|·–—:/]+?)(?:\*|['’]s)?\s*)"
          // and what ends it: a separator, a last remark, a title, a contact or Chinese.
          R"((?:[\t|·–—/]| - |\((?=[^)]*\)$)|$|:?(?= )"
        + documentTitles()
        + R"((?!\p{L})| \S+@| (?:phone|tel|e-?mail)\b|(?<=\p{Latin}) \p{Han})))");
    constexpr qsizetype longestLine = 300;
    QString text = line.left(longestLine);
    text.truncate(findDates(text).value(0, {.start = text.size()}).start);
    const QRegularExpressionMatch match = form.match(text);
    return {match.captured(1), match.capturedEnd()};
}

/// A family name such as Dean or Church is also a word for a post or an institution, so it needs
/// another sign.
bool isNameDespiteItsWords(const TitledName &found, const Line &line)
{
    const bool hasSign = line.size > 1.4 || found.name.given.endsWith(u'.')
                         || !found.postNominals.isEmpty() || !found.prefix.isEmpty();
    return hasSign && hasFormOfName(found.name.toString()) && !isRole(found.name.given)
           && !isSchool(found.name.toString()) && !isUnit(found.name.toString());
}

QString wordsBeforeLinks(const RichText &line)
{
    QString words;
    for (const Span &span : line.spans()) {
        if (!span.link.isEmpty() && words.trimmed().contains(u' '))
            break;
        words += span.text;
    }
    return words;
}

/// A name that is all in capitals is set so for its look. "LI" would otherwise be two initials.
QString withoutAllCapitals(QString text)
{
    static const QRegularExpression tail = exactCase(R"((?<=\p{Lu})\p{Lu}+)");
    static const QRegularExpression shown = exactCase(R"(\p{Ll}|\b(?:PH\.?D|MD|II+|JR)\b)");
    const QString name = text.section(u',', 0, 0);
    if (name.contains(shown))
        return text;
    for (const QRegularExpressionMatch &match : tail.globalMatch(name))
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().toLower());
    return text;
}

std::optional<FoundName> nameIn(const Line &line, bool isLenient = false)
{
    static const QRegularExpression honours = exactCase(
        // The space before letters that follow a name without a comma
        R"((?<!,) (?=(?:S?FHEA|FRS[AE]?|FRHistS|FBA|FREng|FMedSci|[OMC]BE|Ph\.? ?D)\b))"
        R"(|(?<=\S\S)(?<!,) (?=(?:[BM]\.[ASD]\.|[BM]\.?Sc|MPH|MBA)(?!\p{L})))"
        R"(|(?<=\p{Ll}) (?=(?:[BM]A|MD|MS) ?$))");
    static const QRegularExpression nickname = exactCase(R"( [(“"]\p{L}+[)”"](?= \p{L}))");
    static const QRegularExpression otherScript = exactCase(R"( ?[(（][^\p{Latin}()]{2,12}[)）])");
    auto [text, end] = stretchForName(wordsBeforeLinks(line.text));
    text = withoutAllCapitals(text.remove(otherScript));
    const QString nick = nickname.match(text).captured();
    text.remove(nickname).replace(honours, ", ");
    const QString suffix = text.section(u',', 1).trimmed();
    const bool isTitle = degreeLength(suffix) > 0
                         || (suffix.size() > 2 && suffix.count(u' ') < 3 && suffix.left(2).isUpper()
                             && !isRegion(suffix));
    TitledName found = parseTitledName(text.section(u',', 0, 0));
    if (suffix.startsWith("Jr") || suffix.startsWith("Sr"))
        found = parseTitledName(text);
    else if (isTitle)
        found.postNominals = joinFilled({found.postNominals, suffix}, ", ");
    else if (isRole(suffix) || isSchool(suffix))
        end = line.plain().indexOf(u',') + 1;
    else if (!suffix.isEmpty())
        return std::nullopt;

    const QString name = found.name.toString();
    const bool isName = isPersonName(name) || (isLenient && isNameDespiteItsWords(found, line));
    if (!isName || isTown(name) || isDocumentTitle(name) || isUsualHeading(name)
        || name.endsWith(" Address"))
        return std::nullopt;
    found.name.given += nick;
    return FoundName{found, end};
}

/// Designs set the given and the family name apart, or space their letters: "I L A  V O S S".
void joinPartsOfName(Lines &lines)
{
    static const QRegularExpression spaced = exactCase(R"(^(?:\p{L}[ \t]){5,}\p{L}$)");
    static const QRegularExpression twoCells =
        exactCase(R"(^(\p{Lu}[\p{L}-]+)\t(\p{Lu}[\p{L}-]+)(?=\t|$))");
    static const QRegularExpression word = exactCase(R"(^\p{Lu}[\p{L}-]+$)");
    Line &first = lines.first();
    const QString text = first.plain();
    const QRegularExpressionMatch cells = twoCells.match(text);
    const QString joined = cells.captured(1) + u' ' + cells.captured(2);
    if (text.contains(spaced)) {
        first.text = QString(text).remove(u' ').replace(u'\t', u' ');
    } else if (isPersonName(joined) && cells.captured(1) != "Name") {
        first.text = RichText(joined) + sliced(first.text, joined.size(), text.size());
    } else if (const QString second = lines.value(1).plain();
               first.plain().contains(word) && second.contains(word)
               && isPersonName(first.plain() + u' ' + second)) {
        first.text = QString(first.plain() + u' ' + second);
        lines.removeAt(1);
    }
}

/// For a header in columns, which has the name in a later cell.
std::optional<TitledName> takeNameFromCells(Lines &lines)
{
    static const QRegularExpression laterCell = exactCase(R"((?<=\t| [|·•–—-] )[^\t]+)");
    for (Line &line : lines) {
        for (const QRegularExpressionMatch &cell : laterCell.globalMatch(line.plain())) {
            if (const auto found = nameIn({cell.captured()})) {
                line.text =
                    sliced(line.text, 0, cell.capturedStart())
                    + sliced(line.text, cell.capturedStart() + found->end, line.plain().size());
                return found->name;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Lines withOwnerNameFirst(Lines lines)
{
    constexpr qsizetype furthest = 120;
    const auto end = lines.begin() + std::min(furthest, lines.size());
    const auto largest = std::ranges::max_element(lines.begin(), end, {}, &Line::size);
    const auto isHeading = [](const Line &line) { return isUsualHeading(line.plain()); };
    if (largest != end && largest->size > 1.6 && nameIn(*largest)
        && std::any_of(lines.begin(), largest, isHeading))
        std::rotate(lines.begin(), largest, largest + 1);
    return lines;
}

bool isDocumentTitle(const QString &text)
{
    static const QRegularExpression title = anyCase(u'^' + documentTitles() + u'$');
    return text.contains(title);
}

std::optional<TitledName> takeOwnerName(Lines &lines)
{
    if (lines.isEmpty())
        return std::nullopt;
    joinPartsOfName(lines);
    for (qsizetype i = 1; i < lines.size(); ++i)
        lines[i].continues =
            lines[i].continues && (lines[i - 1].continues || !nameIn(lines[i - 1]));
    lines = unwrapped(lines);
    for (const bool isLenient : {false, true}) {
        // The first of those that stand out most.
        const auto named = std::ranges::max_element(lines, {}, [&](const Line &line) {
            return std::tuple(nameIn(line, isLenient).has_value(), line.heading > 0,
                              qRound(line.size * 5));
        });
        if (const auto found = nameIn(*named, isLenient)) {
            named->text = sliced(named->text, found->end, named->plain().size()).trimmed();
            std::ranges::rotate(lines, named);
            return found->name;
        }
    }
    return takeNameFromCells(lines);
}

} // namespace cursus::reading
