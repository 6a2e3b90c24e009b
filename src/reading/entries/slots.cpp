#include "reading/entries/slots.h"

#include "base/plain_text.h"
#include "formats/building/found_dates.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

// Each function `as…` scores a text as the value of one field: 0 if its words say nothing either
// way, up to about `sure` for the field, and down to about `-sure` against it.
constexpr double sure = 4;

qsizetype wordCount(const QString &text)
{
    return text.count(u' ') + 1;
}

bool isAcronym(const QString &text)
{
    static const QRegularExpression acronym =
        exactCase(R"(^\p{Lu}{2,7}(?:[/-]\p{Lu}{2,7})*$|^\p{Lu}{2,7} \p{Lu}\p{Ll}+$)");
    return text.contains(acronym) && !isRegion(text);
}

/// A name begins with a capital, and is no sentence.
double asName(const QString &text)
{
    static const QRegularExpression lowerWord = exactCase(R"((?<!\S)\p{Ll}{4})");
    if (isProse(text) || text.front().isLower() || !findDates(text).isEmpty()
        || matchForm(text).isEmpty())
        return -2.5;
    return wordCount(text) >= 5 && 2 * text.count(lowerWord) >= wordCount(text) ? -1 : 0;
}

double asTitle(const QString &text)
{
    if (isRegion(text) || matchForm(text).isEmpty())
        return -3;
    const double forLength = std::min(double(wordCount(text)), 8.0) * 0.15;
    double score = isOrganization(text) && wordCount(text) < 7 ? -0.5 : forLength;
    if (text.front().isLower())
        score -= 1;
    if (text.size() > 240)
        score -= 3;
    return score;
}

double asRole(const QString &text)
{
    const bool isWordy = isProse(text) || (wordCount(text) > 8 && isProse(text + u'.'));
    if (isRole(text) && text.size() < 100 && !isWordy)
        return sure;
    return asName(text) - (text.size() > 100 || isOrganization(text) ? 2 : 0);
}

/// Beside the name of a conference, its committee is the role.
double asServiceRole(const QString &text)
{
    static const QRegularExpression committee =
        anyCase(R"(^(?:\w+ )?(?:program(?:me)?|organi[sz]ing|steering) committee$)");
    if (text.contains(committee))
        return 2;
    return asRole(text) - (isJournal(text) && !isRole(text) ? 3 : 0);
}

double asShortRole(const QString &text)
{
    return isRole(text) && wordCount(text) < 5 && roleEnd(text) + 8 > text.size() && !isAward(text)
               ? sure
               : -3;
}

double asCourse(const QString &text)
{
    if (text.toDouble() > 0)
        return -3;
    return asTitle(text) - (asShortRole(text) > 0 ? 3 : 0) - (isSchool(text) ? 1.5 : 0);
}

double asOrganization(const QString &text)
{
    if (isOrganization(text) && !isProse(text)) {
        if (isUnit(text))
            return 1.5;
        return sure - (isRole(text) || isAward(text) ? 2 : 0) + (isSchool(text) ? 0.3 : 0);
    }
    // "IEEE ICG 2024"
    const bool isLedByAcronym = isAcronym(text.section(u' ', 0, 0).section(u'/', 0, 0))
                                && wordCount(text) < 5 && !findDates(text).isEmpty();
    return isAcronym(text) || isLedByAcronym ? 1 : asName(text);
}

double asUnit(const QString &text)
{
    if (isUnit(text))
        return sure;
    if (isOrganization(text) && !isProse(text))
        return text.contains("Universi") ? 2 : 2.5;
    const bool isArea = (isSubject(text) || text.endsWith(" Program")) && !isRole(text);
    return asName(text) + (isArea ? 0.9 : 0);
}

double asPlace(const QString &text)
{
    static const QRegularExpression town =
        exactCase(R"(^\p{Lu}[\p{L}.'’-]+(?: \p{Lu}[\p{L}.'’-]+){0,2}$)");
    if (isRegion(text))
        return degreeLength(text) > 0 ? 2.5 : sure;
    const bool couldBeTown = text.contains(town) && !isOrganization(text) && !isRole(text)
                             && !isSubject(text) && !isEvent(text) && !isAcronym(text)
                             && !isPublisher(text);
    return couldBeTown ? 0.5 : -4;
}

double asDegree(const QString &text)
{
    if (degreeLength(text) > 0)
        return sure + 1;
    return asName(text) - (isOrganization(text) ? 2 : 0);
}

double asField(const QString &text)
{
    if (isOrganization(text))
        return asName(text) - 1;
    return isSubject(text) ? 2 : asName(text);
}

double asGrade(const QString &text)
{
    return isGrade(text) ? sure : -4;
}

double asAward(const QString &text)
{
    if (!isAward(text))
        return std::min(asTitle(text), 0.4);
    return isProse(text) ? sure - 2 : sure;
}

double asGrantTitle(const QString &text)
{
    return asTitle(text) + (isAward(text) ? 0.5 : 0);
}

double asNumber(const QString &text)
{
    static const QRegularExpression number =
        exactCase(R"(^(?:(?i:grant |award )?(?:No\.?|#) ?)?[\p{Lu}\d ./-]*\d{4}[\p{Lu}\d ./-]*$)");
    return text.contains(number) ? sure : -4;
}

double asFunder(const QString &text)
{
    if (asShortRole(text) > 0)
        return -3;
    if (asNumber(text) > 0)
        return 1;
    return asOrganization(text) + (isAcronym(text.section(u' ', 0, 0)) ? 1.5 : 0)
           - (wordCount(text) > 9 ? 2 : 0);
}

/// An event, or a named lecture. A subtitle in lower case is neither, whatever its words.
bool namesOccasion(const QString &text)
{
    static const QRegularExpression lecture = exactCase(R"(\S [Ll]ecture$)");
    return (isEvent(text) || text.contains(lecture)) && !text.front().isLower();
}

/// Many talks are listed by their event alone.
double asTalkTitle(const QString &text)
{
    const bool isEventAlone = namesOccasion(text) && wordCount(text) < 9;
    return asTitle(text) - (wordCount(text) < 3 ? 1.6 : 0)
           - (isEventAlone || isOrganization(text) ? 1 : 0);
}

/// "Hobby Project", "Term project for Databases"
bool isSortOfProject(const QString &text)
{
    static const QRegularExpression sort = anyCase(
        R"(^(?:hobby|term|course|class|personal|side|self|academic|semester|capstone|group|team)"
        R"(|summer|thesis|final(?:[ -]year)?|(?:under)?graduate) project(?:$| (?:for|in|at|under) ))");
    return text.contains(sort);
}

double asProjectName(const QString &text)
{
    if (isSortOfProject(text))
        return -3;
    return wordCount(text) > 9 || isOrganization(text) || isRegion(text) || text.front().isLower()
               ? -1
               : 0;
}

double asContext(const QString &text)
{
    if (isSortOfProject(text))
        return sure;
    return std::min(asOrganization(text), wordCount(text) > 9 ? 0 : sure);
}

double asEvent(const QString &text)
{
    if (namesOccasion(text))
        return wordCount(text) > 12 ? 1.5 : sure - 1;
    return isOrganization(text) || isAcronym(text) ? 2 : asName(text);
}

double asPerson(const QString &text)
{
    static const QRegularExpression marks = exactCase(R"( ?[*†‡]+$)");
    if (isPersonName(withoutLeadingTitles(text).remove(marks)))
        return sure - (isSubject(text) || isAcronym(text) || isEvent(text) ? 3 : 0);
    return asName(text) - (wordCount(text) > 5 || isOrganization(text) ? 3 : 0);
}

double asLevel(const QString &text)
{
    static const QRegularExpression level =
        anyCase(R"(^(?:post-?doc\w*|(?:under)?graduate|doctoral|honou?rs)\b)");
    return wordCount(text) < 5 && (degreeLength(text) > 0 || text.contains(level)) ? sure : -3;
}

double asOutcome(const QString &text)
{
    static const QRegularExpression now =
        anyCase(R"(^(?:now|currently|then|placement|jetzt|heute)\b)");
    return text.contains(now) ? sure + 1 : -3;
}

double asTopic(const QString &text)
{
    return wordCount(text) > 4 && !isOrganization(text) && !isRole(text) ? 1.5 : -2;
}

double asBody(const QString &text)
{
    // "ICG 2025"
    if (isAcronym(text.section(u' ', 0, 0)) && wordCount(text) == 2)
        return 1;
    return (isOrganization(text) || isEvent(text) || isJournal(text)) && !isProse(text)
               ? 2.5
               : asName(text);
}

/// How sure it is that a segment names a place, from 0 to 1.
double localityOf(const QList<Segment> &segments, qsizetype index)
{
    const QString text = segments[index].plain();
    const Segment next = segments.value(index + 1);
    const bool isBeforeRegion = next.joint == Segment::Joint::Comma && isRegion(next.plain());
    // "Delft, NL"
    const bool isCodeOfCountry = index > 0 && segments[index].joint == Segment::Joint::Comma
                                 && text.size() <= 3 && isAcronym(text)
                                 && isTown(segments[index - 1].plain());
    if (isCodeOfCountry)
        return 1;
    if (isRegion(text))
        return degreeLength(text) > 0 && segments[index].joint != Segment::Joint::Comma ? 0 : 1;
    if (isTown(text))
        return isBeforeRegion ? 1 : 0.6;
    if (!isBeforeRegion || asPlace(text) < 0)
        return 0;
    // With a long name, or before a country, it may as well be a firm.
    return next.plain().size() == 2 && next.plain() != "UK" && wordCount(text) < 3 ? 0.7 : 0.35;
}

} // namespace

QList<QList<double>> evidenceOf(const QList<Segment> &segments, const QList<Slot> &places)
{
    QList<QList<double>> evidence;
    for (qsizetype i = 0; i < segments.size(); ++i) {
        const double locality = localityOf(segments, i);
        QList<double> &row = evidence.emplace_back();
        for (const Slot &slot : places) {
            const double own = slot.evidence(segments[i].plain());
            if (locality == 0)
                row.append(own);
            else if (slot.field == key::place)
                row.append(std::max(own, sure * locality));
            else
                row.append(std::min(own, 0.0) - (locality * (slot.namesBody ? 1.5 : 6)));
        }
    }
    return evidence;
}

QList<Slot> slotsOf(KindId kind)
{
    const Slot place{key::place, asPlace, -1};
    const Slot unit{key::unit, asUnit, -0.6};
    const Slot role{key::role, asShortRole, -1};
    const Slot title{key::title, asTitle, 4, true};
    switch (kind) {
    case KindId::Education:
        return {
            {key::degree, asDegree, 2},       {key::institution, asOrganization, 2, false, true},
            {key::field, asField, 0.3, true}, unit,
            {key::grade, asGrade, -1, true},  place};
    case KindId::Position:
        return {{key::role, asRole, 3},
                {key::organization, asOrganization, 2, false, true},
                unit,
                place};
    case KindId::Award:
        return {{key::title, asAward, 4}, {key::awarder, asOrganization, 0.8, true, true}};
    case KindId::Grant:
        return {{key::title, asGrantTitle, 4, true},
                {key::funder, asFunder, 1, false, true},
                role,
                {key::number, asNumber, -1}};
    case KindId::Talk:
        return {{key::title, asTalkTitle, 2.2, true}, {key::event, asEvent, 1, true, true}, place};
    case KindId::Teaching:
        return {{key::title, asCourse, 4, true},
                role,
                {key::institution, asOrganization, -1, false, true},
                {key::level, asLevel, -1.5}};
    case KindId::Advising:
        return {{key::person, asPerson, 3},
                {key::level, asLevel, -1},
                role,
                {key::outcome, asOutcome, -1, true},
                {key::topic, asTopic, -0.7, true}};
    case KindId::Project:
        return {{key::projectName, asProjectName, 4}, role, {key::context, asContext, 0.3}};
    case KindId::Patent:
        return {title, {key::number, asNumber, -1}, {key::office, asOrganization, 0.2}};
    case KindId::Service:
        return {{key::body, asBody, 2, true}, {key::role, asServiceRole, -0.5}, place};
    case KindId::Membership:
        return {{key::body, asBody, 4}, role};
    case KindId::Certificate:
        return {title, {key::issuer, asOrganization, 0.8}};
    case KindId::Training:
        return {title, {key::provider, asOrganization, 0.8, true, true}, place};
    case KindId::Media:
        return {title, {key::outlet, asBody, 1}};
    case KindId::Reference:
        return {{key::person, asPerson, 4},
                {key::role, asRole, -0.5},
                {key::organization, asOrganization, 0.5, true, true}};
    default:
        return {{key::title, asName, 4}, {key::subtitle, asName, 1, true}, place};
    }
}

} // namespace cursus::reading
