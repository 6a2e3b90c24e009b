#include "gui/documents/packet_form.h"

#include "editing/document_edits.h"
#include "editing/variant_edits.h"
#include "gui/documents/document_icon.h"
#include "gui/fields/field_label.h"
#include "gui/fields/line_editors.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "record/documents.h"
#include "workflows/files.h"
#include "workflows/packets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace cursus {

PacketForm::PacketForm(OpenProfile &open, Paper usualPaper, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_usualPaper(usualPaper)
    , m_list(new QListWidget(this))
    , m_name(new QLineEdit(this))
    , m_paper(new QComboBox(this))
{
    m_list->setObjectName("packetParts");
    m_list->setAccessibleName(tr("Parts"));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setMinimumHeight(220);
    makeRowsRoomy(m_list);
    setFocusProxy(m_list);
    m_name->setObjectName("partName");
    m_paper->addItems({"A4", tr("US Letter")});
    makeActions();
    buildLayout();

    connect(m_list, &QListWidget::currentRowChanged, this, &PacketForm::refreshSelection);
    connect(m_list, &QListWidget::itemActivated, m_editAction, &QAction::trigger);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        changeParts(tr("Rename Part"),
                    [&](QList<PacketPart> &parts) { parts[m_list->currentRow()].name = name; });
    });
    connect(m_paper, &QComboBox::activated, this, [this](int index) {
        changeVariant(m_open, tr("Change Paper"),
                      [&](Variant &variant) { variant.paper = Paper(index); });
    });
    connect(&m_open, &OpenProfile::changed, this, &PacketForm::refresh);
    refresh();
}

void PacketForm::makeActions()
{
    const auto add = [this](const char *name, const QString &iconName, const QString &label,
                            const QKeySequence &shortcut, const std::function<void()> &run) {
        QAction *action = m_list->addAction(iconName.isEmpty() ? QIcon() : icon(iconName), label,
                                            shortcut, this, run);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    m_editAction = add("editPartAction", {}, tr("Open"), {},
                       [this] { m_open.setVariant(m_parts.value(m_list->currentRow()).document); });
    m_upAction = add("partUpAction", "up", tr("Move Up"), tr("Alt+Up"), [this] { move(-1); });
    m_downAction =
        add("partDownAction", "down", tr("Move Down"), tr("Alt+Down"), [this] { move(1); });
    m_removeAction =
        add("removePartAction", "remove", tr("Remove from Packet"), QKeySequence::Delete, [this] {
            changeParts(tr("Remove from Packet"),
                        [this](QList<PacketPart> &parts) { parts.removeAt(m_list->currentRow()); });
        });
}

void PacketForm::buildLayout()
{
    auto *add = new QToolButton(this);
    add->setObjectName("addPartButton");
    add->setText(tr("Add Part"));
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(add->menu()); });
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addStretch();
    for (QAction *action : m_list->actions()) {
        auto *button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    QLabel *note = makeExplanation(this);
    note->setText(tr(
        "Export makes one PDF with a bookmark for each part, or a folder with a file for each."));

    auto *form = new QFormLayout(this);
    form->setContentsMargins(12, 0, 12, 12);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(makeGroupHeading(tr("Parts"), this));
    form->addRow(m_list);
    form->addRow(buttons);
    form->addRow(tr("Bookmark and file name"), m_name);
    form->addRow(tr("Paper size"), m_paper);
    form->addRow(note);
}

void PacketForm::fillAddMenu(QMenu *menu)
{
    menu->clear();
    for (const Variant &document : m_open.profile().variants) {
        if (document.isPacket()
            || std::ranges::contains(m_parts, document.id, &PacketPart::document))
            continue;
        menu->addAction(
            documentIcon(document), literalLabel(document.label()), this, [this, id = document.id] {
                changeParts(tr("Add Part"), [&](QList<PacketPart> &parts) { parts.append({id}); });
                m_list->setCurrentRow(m_list->count() - 1);
            });
    }
    menu->addSeparator();
    menu->addAction(icon("attachment"), tr("Attach a PDF…"), this, &PacketForm::chooseAttachments);
}

void PacketForm::chooseAttachments()
{
    askFilesToOpen(this, tr("Attach a PDF"), tr("PDF files (*.pdf);;All files (*)"),
                   QFileDialog::ExistingFiles, [this](const QStringList &paths) {
                       for (const QString &path : paths) {
                           const auto file = readFile(path);
                           const auto pages = file.and_then([&](const QByteArray &bytes) {
                               return checkAttachment(bytes, path);
                           });
                           if (pages)
                               attachFile(m_open, QFileInfo(path).completeBaseName(), *file);
                           else
                               showProblem(this, tr("The file was not attached."), pages.error());
                       }
                       m_list->setCurrentRow(m_list->count() - 1);
                   });
}

void PacketForm::changeParts(const QString &stepName,
                             const std::function<void(QList<PacketPart> &)> &change)
{
    // Only changes to one part of an equally long list merge into one undo step.
    const QString setting = QString("%1 of %2").arg(m_list->currentRow()).arg(m_parts.size());
    changeVariant(
        m_open, stepName,
        [&](Variant &variant) {
            variant.parts = m_parts;
            change(variant.parts);
        },
        setting);
}

void PacketForm::move(int by)
{
    const int row = m_list->currentRow();
    changeParts(tr("Move Part"), [&](QList<PacketPart> &parts) { parts.move(row, row + by); });
    m_list->setCurrentRow(row + by);
}

void PacketForm::refresh()
{
    const Profile &profile = m_open.profile();
    m_parts = partsOf(m_open.variant(), profile);
    const int row = std::max(m_list->currentRow(), 0);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const PacketPart &part : std::as_const(m_parts)) {
        const Variant *document = profile.variant(part.document);
        new QListWidgetItem(document ? documentIcon(*document) : icon("attachment"),
                            document ? document->label() : nameOf(part, profile), m_list);
    }
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    m_paper->setCurrentIndex(int(m_open.variant().paper.value_or(m_usualPaper)));
    refreshSelection();
}

void PacketForm::refreshSelection()
{
    const int row = m_list->currentRow();
    const PacketPart part = m_parts.value(row);
    m_editAction->setEnabled(!part.document.isNull());
    m_upAction->setEnabled(row > 0);
    m_downAction->setEnabled(row >= 0 && row + 1 < m_parts.size());
    m_removeAction->setEnabled(row >= 0);
    m_name->setEnabled(row >= 0);
    showText(m_name, part.name);
    m_name->setPlaceholderText(nameOf({part.document}, m_open.profile()));
}

} // namespace cursus
