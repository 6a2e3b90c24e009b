#include "gui/variants/variant_menu.h"

#include "editing/document_edits.h"
#include "editing/variant_edits.h"
#include "gui/documents/addressee_dialog.h"
#include "gui/documents/document_icon.h"
#include "gui/shell/background_job.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "gui/variants/new_variant_dialog.h"

#include <QActionGroup>

namespace cursus {

VariantMenu::VariantMenu(Workspace &workspace, const Environment &environment, QWidget *window)
    : QMenu(tr("&Document"), window)
    , m_workspace(workspace)
    , m_environment(environment)
    , m_variants(new QActionGroup(this))
{
    setObjectName("variantMenu");
    const auto add = [this](const char *name, const QString &label,
                            const std::function<void(OpenProfile &)> &run) {
        QAction *action = addAction(label, this, [this, run] {
            if (OpenProfile *open = m_workspace.current())
                run(*open);
        });
        action->setObjectName(name);
        return action;
    };
    addSeparator();
    add("newVariantAction", tr("&New CV…"), [this](OpenProfile &) { create(Preset::Group::Cv); });
    add("newDocumentAction", tr("New &Letter, Statement or Packet…"),
        [this](OpenProfile &) { create(Preset::Group::Application); });
    add("newFunderDocumentAction", tr("New Document for a &Funder…"),
        [this](OpenProfile &) { create(Preset::Group::Funder); });
    addSeparator();
    add("duplicateVariantAction", tr("D&uplicate…"), [window](OpenProfile &open) {
        askText(window, tr("Duplicate Document"), tr("Name of the copy:"),
                tr("%1 copy").arg(open.variant().label()),
                [&open](const QString &name) { duplicateVariant(open, name); });
    });
    m_readdressAction = add(
        "readdressAction", tr("Duplicate for Another &Institution…"), [window](OpenProfile &open) {
            auto *dialog = new AddresseeDialog(window);
            connect(dialog, &QDialog::accepted, &open,
                    [&open, dialog] { duplicateFor(open, dialog->addressee()); });
            dialog->open();
        });
    m_ownActions = {
        add("renameVariantAction", tr("&Rename…"),
            [window](OpenProfile &open) {
                askText(window, tr("Rename Document"), tr("Name of the document:"),
                        open.variant().name,
                        [&open](const QString &name) { renameVariant(open, name); });
            }),
        add("deleteVariantAction", tr("&Delete This Document"), removeVariant),
    };
    connect(this, &QMenu::aboutToShow, this, &VariantMenu::refresh);
}

void VariantMenu::refresh()
{
    qDeleteAll(m_variants->actions());
    OpenProfile *open = m_workspace.current();
    if (!open)
        return;
    QAction *first = actions().constFirst();
    QList<Variant> documents = open->profile().variants;
    std::ranges::stable_sort(documents, {}, &Variant::type);
    for (const Variant &variant : std::as_const(documents)) {
        const bool isInFront = variant.id == open->variant().id;
        QAction *action =
            m_variants->addAction(documentIcon(variant), literalLabel(variant.label()));
        action->setCheckable(true);
        action->setChecked(isInFront);
        QFont font;
        font.setBold(isInFront);
        action->setFont(font);
        connect(action, &QAction::triggered, open,
                [open, id = variant.id] { open->setVariant(id); });
        insertAction(first, action);
    }
    for (QAction *action : std::as_const(m_ownActions))
        action->setEnabled(!open->variant().complete);
    m_readdressAction->setEnabled(open->variant().isPacket()
                                  || open->variant().type == Variant::Type::Letter);
}

void VariantMenu::create(Preset::Group group)
{
    OpenProfile *open = m_workspace.current();
    const CvRequest front{open->profile(), open->variant(), m_environment};
    auto *dialog = new NewVariantDialog(group, front, parentWidget());
    connect(dialog, &QDialog::accepted, open, [this, open, dialog, front] {
        const auto make = [choice = dialog->choice(), front] {
            Variant variant = choice.preset.group == Preset::Group::Cv
                                  ? variantFrom(choice.preset, front.profile, choice.language,
                                                choice.order, front.environment)
                                  : documentFrom(choice.preset, front.profile, front.variant,
                                                 choice.language, front.environment.today);
            variant.name = choice.name;
            return variant;
        };
        runInBackground(parentWidget(), open, tr("Making the document…"), make,
                        [open](const Variant &variant) { addVariant(*open, variant); });
    });
    dialog->open();
}

} // namespace cursus
