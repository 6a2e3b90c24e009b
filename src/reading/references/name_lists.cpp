#include "reading/references/name_lists.h"

#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

QString familyPattern()
{
    // Particles, the name, and its second word.
    return R"((?:(?:v[ao]n|de[lnr]?|d[aiu]|l[ae]|te[nr]|dos) )*)"
           R"(\p{Lu}[\p{L}'’-]*\p{Ll})"
           R"((?: \p{Lu}\p{Ll}[\p{L}'’-]+)?)";
}

/// Each matches one name and what parts it from the next.
const QList<QRegularExpression> &nameForms()
{
    static const QList<QRegularExpression> forms = [] {
        const QString marks = R"((?: ?[*∗†‡§#+])*)";
        const QString initials = R"(\p{Lu}\.(?: ?-?\p{Lu}(?:\.|(?=,)))*)";
        const QString family = familyPattern();
        const QString joint = R"((?:[,;]? (?:and |& |und )|[,;] ?(?:(?:\.\.\.|…),? ?(?:& )?)?))";
        const QString end = R"((?=[.:\t\n]|$| ?[(“"]| \d| et al))";
        const auto form = [&](const QString &name, const QString &last) {
            return exactCase(R"((?<!\p{L}))" + marks + name + marks + "(?:(" + joint + ")|" + last
                             + ")");
        };
        // "Voss, I. M.", "Voss IM" and "I. M. Voss"
        return QList{form(family + marks + ",? " + initials, R"((?!\S))"),
                     form(family + R"( \p{Lu}{1,3})", end), form(initials + " ?" + family, end)};
    }();
    return forms;
}

NameList listFrom(const QString &text, qsizetype start, const QRegularExpression &form)
{
    NameList list{start, start};
    for (bool goesOn = true; goesOn;) {
        const QRegularExpressionMatch name =
            form.match(text, list.end, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption
                           | QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!name.hasMatch())
            break;
        list.end = name.capturedEnd();
        ++list.count;
        goesOn = name.hasCaptured(1);
    }
    return list;
}

/// "Voss, IM, T Marn, and U Pell (2020)". Without the year, "Salem, MA" would be a name too.
NameList listBeforeYear(const QString &text)
{
    static const QString initials = R"(\p{Lu}(?:-?\p{Lu}){0,3})";
    static const QRegularExpression further = exactCase(u' ' + initials + u' ');
    static const QRegularExpression list =
        exactCase(u'^' + familyPattern() + ", " + initials + "((?:(?:,? and|,) " + initials + u' '
                  + familyPattern() + R"()*)(?:,? et al\.)?(?= \(\d{4}[a-z]?\)\.))");
    const QRegularExpressionMatch match = list.match(text);
    if (!match.hasMatch())
        return {};
    return {0, match.capturedEnd(), 1 + int(match.captured(1).count(further))};
}

} // namespace

NameList nameListIn(const QString &text)
{
    constexpr qsizetype furthestStart = 400;
    if (!text.isValidUtf16())
        return {};
    const QString start = text.left(furthestStart);
    if (const NameList list = listBeforeYear(start); list.count > 0)
        return list;
    NameList best;
    for (const QRegularExpression &form : nameForms()) {
        for (const QRegularExpressionMatch &match : form.globalMatch(start)) {
            const NameList list = listFrom(text, match.capturedStart(), form);
            if (list.count < (list.start == 0 ? 1 : 2))
                continue;
            if (best.count == 0
                || std::pair(list.start, -list.end) < std::pair(best.start, -best.end))
                best = list;
            break;
        }
    }
    return best;
}

bool beginsWithNames(const QString &text)
{
    const NameList names = nameListIn(text.trimmed());
    return names.count > 0 && names.start == 0;
}

} // namespace cursus::reading
