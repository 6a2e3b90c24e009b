#include "reading/text/line_shapes.h"

#include "base/plain_text.h"
#include "reading/text/patterns.h"
#include "record/keys.h"
#include "record/values/typed_dates.h"

namespace cursus::reading {

namespace {

QString linkLabelPattern()
{
    return R"(\[?(?:pdf|paper|code|slides|video|talk|poster|data(?:set)?|demo|web(?:site)?|project(?: page)?|)"
           "bib(?:tex)?|abs(?:tract)?|arxiv|preprint|doi|html|cite|supp(?:lement)?|blog|e-?mail|"
           "cv|bio|portfolio|(?:google |semantic )?scholar|git(?:hub|lab)|twitter|bluesky|mastodon|"
           R"(linkedin|orcid|dblp|researchgate|osf|ssrn|youtube|follow)\]?)";
}

} // namespace

qsizetype numberLength(const QString &line)
{
    static const QRegularExpression number = exactCase(
        // "[J3]", or "J3" in a cell of its own
        R"(^(?:\[[A-Z]{0,2}-?\d{1,3}\]\s*|[A-Z]{0,2}\d{1,3}\t(?=\p{L}))"
        // "12." or "(4)", but no German day as in "12. Mai 2020"
        R"(|\(?[A-Z]?\d{1,3}[.)]\s+)"
        R"((?!(?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)\p{L}*\.? \d{4}))(?=\S))");
    return number.match(line).capturedLength();
}

QString withCommas(const QString &list)
{
    static const QRegularExpression separator = exactCase(R"( ?[|·•⬩◆♦] ?|[,;]?\n)");
    return QString(list).replace(separator, ", ");
}

bool isOpenRange(const QString &text)
{
    static const QRegularExpression start =
        exactCase(R"(^(?:\p{L}+\.? |\d\d?[/.])?\d{4}(?: \p{L}{3})? ?(?:[-–]|to)$)");
    return text.contains(start);
}

bool isBrokenRange(const QString &above, const QString &below)
{
    static const QRegularExpression end =
        exactCase(R"(^(?:\p{L}+\.? |\d\d?[/.])?\d{4}(?: \p{L}{3})?$)");
    static const QRegularExpression year = exactCase(R"(\d{4})");
    if (!isOpenRange(above))
        return false;
    if (!below.contains(end))
        return below.size() < 12 && meansPresent(below);
    // Otherwise the date below is that of the next entry.
    const QString firstYear = year.match(above).captured();
    const QString lastYear = year.match(below).captured();
    return lastYear > firstYear || (lastYear == firstYear && below != lastYear);
}

bool isCountRow(const QString &text)
{
    static const QRegularExpression row =
        exactCase(R"(^\p{L}[^\t]*\t(?!(?:19|20)\d\d$)\p{Sc}?\d{1,4}(?:,\d{3})*(?:\.\d\d?)?$)");
    return text.contains(row);
}

bool isRowOfTags(const QString &text)
{
    static const QRegularExpression tags =
        exactCase(R"(^(?=.{12})(?:\p{Lu}++[\p{Ll}+#]*+){3,}$|^\w+[+#]+\p{Lu}\w+$)");
    return text.contains(tags);
}

const QRegularExpression &amountPattern()
{
    static const QRegularExpression amount = exactCase(
        // The currency first
        R"((?:\b(?:USD|EUR|GBP|CHF|CAD|AUD|HKD|NZD|SGD|CNY|RMB|JPY|INR|SEK|NOK|DKK|MXN|BRL) ?)"
        R"(|(?:US|AU?|C[AN]?)?\p{Sc} ?))"
        R"(\d(?:[\d,.']*\d)?(?: ?(?:[kKM]|million|Mio\.)(?!\p{L}))?)"
        // The currency last, after groups of digits or any other number
        R"(|\b\d{1,3}(?: \d{3})+ ?(?:€|EUR\b|[SND][EOK]K\b))"
        R"(|\b\d(?:[\d,.']*\d)? ?(?:Mio\. |[kKM] ?)?)"
        R"((?:€|EUR\b|Euros?\b|CHF\b|USD\b|[SND][EOK]K\b|万元?))");
    return amount;
}

bool isLinkLabel(const QString &text)
{
    static const QRegularExpression label = anyCase(u'^' + linkLabelPattern() + u'$');
    return text.contains(label);
}

bool areLinkLabels(const QString &text)
{
    static const QRegularExpression labels =
        anyCase("^ *" + linkLabelPattern() + R"((?:[\s/|·]+)" + linkLabelPattern() + ")*+ *$");
    // "Demo Paper" could be a heading, and "Code | Data" are skills.
    static const QRegularExpression sure =
        anyCase(R"(\[|\b(?:pdf|bib|bibtex|abs|doi|arxiv)\b)"
                R"(|^(?=.*[/|·]).*\b(?:paper|slides|video|page|e-?mail|scholar)\b)");
    return text.contains(labels) && text.contains(sure);
}

Links linksAlone(const RichText &line)
{
    constexpr qsizetype longestLabel = 14;
    Links links;
    for (const Span &span : line.spans()) {
        if (!span.link.isEmpty() && span.text.size() <= longestLabel)
            links.append({span.text.trimmed(), span.link});
        else if (!matchForm(span.text).isEmpty() && !areLinkLabels(span.text))
            return {};
    }
    return links;
}

Label labelOf(const QString &line)
{
    const auto label = [](const QString &words) {
        return anyCase("^(?:" + words + R"()(?:\s*:|\t)\s*)");
    };
    static const QList<std::pair<QString, QRegularExpression>> labels{
        {key::thesis, label(R"((?:[\w'’.]+ )?(?:thesis|dissertation)(?: title)?)"
                            R"(|\w+arbeit|\w+schrift|thema|tesis|thèse|titel der \w+)")},
        {key::advisors,
         label(R"((?:\w+ )?(?:advis[eo]rs?|supervisors?)|(?:post[\w-]+|thesis) mentors?)"
               R"(|betreu\w+|supervised by|directeurs? de thèse)")},
        {key::grade, label(R"((?:final )?grade|\w*note)")},
        {key::role, label("(?:my )?role|rolle")},
        {key::keywords, label("keywords|technologies|tools|stack|skills")},
        {key::courses, label("(?:relevant )?course(?:s|work)")},
        {key::amount,
         label("amount|(?:total )?(?:direct )?(?:costs|award|budget)|total|fördersumme")},
        {key::share, label("(?:own|my) share|eigenanteil")},
        {key::leaders, exactCase(R"(^PIs?: (?=[^:\d;(]+(?: · |$)))")},
        {key::investigators, exactCase(R"(^With: (?=[^:\d;(]+(?: · |$)))")},
        {key::funder, anyCase(R"(^(?:(?:funder|sponsor|agency|source)\s*:|funded by:?)\s*)")},
        {key::title,
         label("(?:project |talk |tentative |working )?title|project|topic|(?:conference )?paper")},
        {key::enrolment, label("enroll?ment|students")},
        {key::evaluation, label("evaluation|rating")},
        {key::outcome, label("(?:first |initial )?placement|current position")},
        {{},
         label(
             R"((?:\w+ )?committee|abstract|media(?: coverage)?|coverage|(?:\w+ )?mentors?|hosts?)"
             R"(|minor|major|concentration|speciali[sz]ations?|fields?(?: of \w+)?)"
             R"(|(?:selected )?honou?rs?|activities|goal|aim)"
             R"(|(?:research )?focus|themes|jury|schwerpunkte?|nebenfach)"
             R"(|P-?I|co-PIs?|collaborators?|duties|description)")},
    };
    const QString start = line.left(40);
    if (!start.contains(u':') && !start.contains(u'\t') && !start.startsWith("Funded"))
        return {};
    for (const auto &[field, pattern] : labels) {
        if (const auto match = pattern.match(start); match.hasMatch())
            return {field, match.capturedLength()};
    }
    return {};
}

} // namespace cursus::reading
