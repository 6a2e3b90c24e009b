#include "gui/reports/report_menu.h"

#include "base/tr.h"
#include "gui/reports/activity_dialog.h"
#include "gui/reports/biosketch_dialog.h"
#include "gui/reports/collaborators_dialog.h"
#include "gui/reports/support_dialog.h"

#include <QMenu>

namespace cursus {

QMenu *makeReportMenu(Workspace &workspace, ExportFlow &exports, const Environment &environment,
                      QWidget *window)
{
    auto *menu = new QMenu(Tr::tr("&Reports"), window);
    const auto add = [&](const char *name, const QString &label,
                         const std::function<QDialog *(OpenProfile &)> &make) {
        menu->addAction(label, window, [&workspace, make] { make(*workspace.current())->open(); })
            ->setObjectName(name);
    };
    add("activityAction", Tr::tr("&Activity Between Two Dates…"),
        [=, &exports, &environment](OpenProfile &open) {
            return new ActivityDialog(open.profile(), exports, environment, window);
        });
    add("collaboratorsAction", Tr::tr("&Collaborators for NSF…"), [=, &exports](OpenProfile &open) {
        return new CollaboratorsDialog(open, exports, window);
    });
    add("biosketchAction", Tr::tr("&Biosketch Worksheet for NSF and NIH…"),
        [=, &exports, &environment](OpenProfile &open) {
            return new BiosketchDialog(open, exports, environment, window);
        });
    add("supportAction", Tr::tr("Current and &Pending Support Worksheet…"),
        [=, &exports, &environment](OpenProfile &open) {
            return new SupportDialog(open, exports, environment, window);
        });
    return menu;
}

} // namespace cursus
