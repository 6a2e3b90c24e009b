#include "core/values/person_name.h"

#include "core/values/plain_text.h"

namespace cursus {

QString PersonName::toString() const
{
    return joinFilled({literal, given, particle, family, suffix}, " ");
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
    return signs;
}

} // namespace cursus
