#include "core/tr.h"

#include <QTranslator>

namespace cursus {

// The English catalogue holds only the plurals, which source strings cannot.
void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/cursus_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace cursus
