#include "record/values/person_name.h"

#include "base/plain_text.h"

namespace cursus {

QString PersonName::toString() const
{
    return joinFilled({literal, given, particleAndFamily(), suffix}, " ");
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

} // namespace cursus
