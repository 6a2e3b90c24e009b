#include "base/translatable.h"

#include "base/catalogues.h"
#include "base/tr.h"

#include <QTranslator>

namespace cursus {

QString Translatable::translated() const
{
    return Tr::tr(source, hint);
}

QString Translatable::in(const QString &language) const
{
    const QTranslator *catalogue = findCatalogue(language);
    const QString text = catalogue ? catalogue->translate("cursus::Tr", source, hint) : QString();
    return text.isEmpty() ? english() : text;
}

QStringList Translatable::inAllLanguages() const
{
    QStringList texts;
    for (const QString &language : catalogueLanguages())
        texts.append(in(language));
    return texts;
}

} // namespace cursus
