#include "gui/documents/passage_editor.h"

#include "base/plain_text.h"
#include "editing/document_edits.h"
#include "gui/documents/cite_dialog.h"
#include "gui/documents/figure_row.h"
#include "gui/fields/styled_text_edit.h"
#include "gui/fields/text_editors.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "layout/picture_cache.h"
#include "output/bare_picture.h"
#include "workflows/files.h"

#include <QMimeData>
#include <QTextBlock>
#include <QVBoxLayout>

namespace cursus {
namespace {

Result<Asset> readFigure(const QString &path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return std::unexpected(bytes.error());
    if (const auto image = decodePicture(*bytes); !image)
        return std::unexpected(image.error());
    const Asset picture = Asset::picture(*bytes).value_or(Asset{{}, *bytes});
    return withoutMetadata(picture).value_or(Asset());
}

} // namespace

PassageEditor::PassageEditor(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_text(new LongTextEditor(this))
{
    const auto makeAction = [this](const QString &name, const QString &label,
                                   const QKeySequence &shortcut, void (PassageEditor::*run)()) {
        auto *action = new QAction(icon(name), label, this);
        action->setObjectName(name + "Action");
        action->setShortcut(shortcut);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(action->iconText() + " (" + shortcut.toString(QKeySequence::NativeText)
                           + u')');
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    m_text->setObjectName("passageText");
    m_text->describe(tr("Text"), tr("Write here, or paste from Word"));
    m_text->checkSpelling(open.spelling());
    m_text->useForProse(
        {makeAction("cite", tr("Cite…"), tr("Ctrl+J"), &PassageEditor::cite),
         makeAction("figure", tr("Figure…"), tr("Ctrl+G"), &PassageEditor::chooseFigure)});
    m_text->box()->offerPastesTo([this](const QMimeData &data) { return pasteWithHeadings(data); });
    setFocusProxy(m_text);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);

    connect(m_text, &FieldEditor::edited, this, [this](const Value &value) {
        m_shownText = std::get<LongText>(value);
        setSectionText(m_open, m_shownSection, m_shownText);
    });
}

void PassageEditor::showSection(const Section &section)
{
    if (section.id != m_shownSection || section.intro != m_shownText) {
        m_shownSection = section.id;
        m_shownText = section.intro;
        m_text->setValue(m_shownText);
    }
    while (m_figures.size() > section.figures.size()) {
        m_figures.last()->hide();
        m_figures.takeLast()->deleteLater();
    }
    for (qsizetype i = 0; i < section.figures.size(); ++i) {
        if (i == m_figures.size()) {
            m_figures.append(new FigureRow(m_open, i, this));
            layout()->addWidget(m_figures.last());
        }
        m_figures[i]->showFigure(section.figures[i], section.intro);
    }
}

void PassageEditor::cite()
{
    auto *dialog = new CiteDialog(m_open.profile(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_text->box()->insert({{dialog->citations()}}); });
    dialog->open();
}

void PassageEditor::chooseFigure()
{
    // The figure goes after the cursor's paragraph. Blank paragraphs are not stored.
    int after = 0;
    for (QTextBlock block = m_text->box()->textCursor().block(); block.isValid();
         block = block.previous())
        after += isBlank(block.text()) ? 0 : 1;
    askFilesToOpen(this, tr("Choose a Picture"), tr("Pictures (*.jpg *.jpeg *.png);;All files (*)"),
                   QFileDialog::ExistingFile, [this, after](const QStringList &paths) {
                       const auto picture = readFigure(paths.first());
                       if (!picture)
                           return showProblem(this, tr("The picture could not be used."),
                                              {picture.error().cause, {}, paths.first()});
                       addFigure(m_open, m_shownSection, *picture, after);
                   });
}

bool PassageEditor::pasteWithHeadings(const QMimeData &data)
{
    const QList<PastedPart> parts = partsFromPaste(data.html(), data.text());
    if (parts.size() == 1 || m_open.variant().type == Variant::Type::Letter)
        return false;
    {
        // Both changes are one step.
        const QSignalBlocker quiet(m_text);
        m_text->box()->insert(parts.first().text);
    }
    m_shownText = m_text->box()->text();
    pasteSections(m_open, m_shownSection, m_shownText, parts.sliced(1));
    return true;
}

} // namespace cursus
