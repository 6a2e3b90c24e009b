#include "gui/reports/save_menu.h"

#include "workflows/reports.h"

#include <QMenu>

namespace cursus {

QMenu *makeSaveMenu(QWidget *dialog, ExportFlow &exports, const Environment &environment,
                    const QString &name, const std::function<Profile()> &excerpt)
{
    auto *menu = new QMenu(dialog);
    for (const OutputFormat &format : outputFormats()) {
        if (format.holdsWholeProfile())
            continue;
        menu->addAction(format.label + u'…', dialog, [=, &exports, &format] {
            exports.saveAs(dialog, name + u'.' + format.extensions.first(), filterFor(format),
                           [profile = excerpt(), &format, environment] {
                               return writeExcerpt(profile, format, environment);
                           });
        });
    }
    return menu;
}

} // namespace cursus
