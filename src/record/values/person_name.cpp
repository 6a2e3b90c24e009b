#include "record/values/person_name.h"

#include "base/plain_text.h"
#include "base/writing.h"

#include <algorithm>

namespace cursus {

QString PersonName::toString() const
{
    if (isFamilyFirst())
        return joinFilled({literal, particle, family + given, suffix}, " ");
    // Nearly every name has just these two parts.
    if (literal.isEmpty() && particle.isEmpty() && suffix.isEmpty() && !isBlank(given)
        && !isBlank(family))
        return given.trimmed() + u' ' + family.trimmed();
    return joinFilled({literal, given, particleAndFamily(), suffix}, " ");
}

bool PersonName::isFamilyFirst() const
{
    const auto isOwn = [](QChar c) { return !c.isLetter() || isEastAsian(c.unicode()); };
    return !family.isEmpty() && isEastAsian(family.front().unicode())
           && std::ranges::all_of(family, isOwn) && std::ranges::all_of(given, isOwn);
}

QString PersonName::particleAndFamily() const
{
    if (particle.isEmpty())
        return family;
    const bool isJoined = QStringView(u"'’-").contains(particle.back());
    return joinFilled({particle, family}, isJoined ? QString() : QString(" "));
}

QString PersonName::markSigns() const
{
    QString signs;
    if (equalContribution)
        signs += u'*';
    if (corresponding)
        signs += u'†';
    if (student)
        signs += u'‡';
    if (presenter)
        signs += u'§';
    return signs;
}

PersonName PersonName::respelled(const PersonName &spelling) const
{
    PersonName name = *this;
    name.given = spelling.given;
    name.particle = spelling.particle;
    name.family = spelling.family;
    name.suffix = spelling.suffix;
    name.literal = spelling.literal;
    return name;
}

} // namespace cursus
