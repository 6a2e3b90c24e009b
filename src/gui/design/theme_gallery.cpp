#include "gui/design/theme_gallery.h"

#include "editing/variant_edits.h"
#include "gui/preview/page_picture.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_theme_gallery.h"
#include "workflows/files.h"

using namespace std::chrono_literals;

namespace cursus {
namespace {

constexpr int nameRole = Qt::UserRole;

QString themeLabel(const QString &theme)
{
    const QHash<QString, QString> labels{
        {"classic", ThemeGallery::tr("Classic")},
        {"compact", ThemeGallery::tr("Compact")},
        {"ledger", ThemeGallery::tr("Ledger")},
        {"scholar", ThemeGallery::tr("Scholar")},
        {"sidebar", ThemeGallery::tr("Sidebar")},
        {"signal", ThemeGallery::tr("Signal")},
        {"tex", QString("TeX")},
        {"margin", ThemeGallery::tr("Margin", "a theme with dates in the margin")},
        {"modern", ThemeGallery::tr("Modern")}};
    return labels.value(theme, theme);
}

} // namespace

ThemeGallery::ThemeGallery(OpenProfile &open, const Environment &environment, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ThemeGallery>())
    , m_open(open)
    , m_environment(environment)
{
    m_ui->setupUi(this);
    applyLook(this);
    setFocusProxy(m_ui->list);
    m_ui->menuButton->addActions({m_ui->resetAction, m_ui->saveAction, m_ui->exportAction,
                                  m_ui->importAction, m_ui->removeAction});
    m_pause.setSingleShot(true);
    m_pause.setInterval(150ms);

    const auto use = [this](const QString &theme) {
        changeVariant(m_open, tr("Change Theme"),
                      [&](Variant &variant) { useTheme(variant, theme); });
    };
    connect(m_ui->list, &QListWidget::itemSelectionChanged, this, [this, use] {
        if (const QListWidgetItem *item = m_ui->list->selectedItems().value(0);
            item && item->data(nameRole).toString() != m_open.variant().theme)
            use(item->data(nameRole).toString());
    });
    connect(m_ui->resetAction, &QAction::triggered, this,
            [this, use] { use(m_open.variant().theme); });
    connect(m_ui->saveAction, &QAction::triggered, this, [this] {
        askText(this, tr("Save Theme"), tr("Name of the theme:"), {}, [this](const QString &name) {
            keep(name, themeSourceOf(m_open.profile(), m_open.variant()));
        });
    });
    connect(m_ui->exportAction, &QAction::triggered, this, &ThemeGallery::exportTheme);
    connect(m_ui->importAction, &QAction::triggered, this, &ThemeGallery::importTheme);
    connect(m_ui->removeAction, &QAction::triggered, this, &ThemeGallery::removeTheme);
    connect(&m_pause, &QTimer::timeout, this, &ThemeGallery::drawThumbnails);
    connect(&m_open, &OpenProfile::changed, this, &ThemeGallery::refresh);
}

ThemeGallery::~ThemeGallery() = default;

void ThemeGallery::showEvent(QShowEvent *)
{
    refresh();
}

void ThemeGallery::resizeEvent(QResizeEvent *)
{
    fitThumbnails();
}

/// All themes are in view at once, as large as the pane allows.
void ThemeGallery::fitThumbnails()
{
    constexpr int narrowest = 150;
    constexpr int gap = 12;
    QListWidget *list = m_ui->list;
    // The view keeps room for a scroll bar even when it has none.
    const int width =
        list->viewport()->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const int across = std::clamp(width / narrowest, 2, 5);
    // Between the shapes of A4 and Letter.
    constexpr double tallness = 1.35;
    const int iconWidth = std::max((width / across) - gap, gap);
    list->setIconSize({iconWidth, qRound(iconWidth * tallness)});
    list->setGridSize(list->iconSize() + QSize(gap, fontMetrics().height() + gap));
    // The pictures come later, and must not move the items.
    for (int i = 0; i < list->count(); ++i)
        list->item(i)->setSizeHint(list->gridSize() - QSize(2, 2));
    const int rows = (list->count() + across - 1) / across;
    list->setFixedHeight((rows * list->gridSize().height()) + gap);
}

void ThemeGallery::refresh()
{
    if (!isVisible())
        return;
    const QStringList names = themeNames(m_open.profile());
    const QSignalBlocker quiet(m_ui->list);
    while (m_ui->list->count() > names.size())
        delete m_ui->list->takeItem(m_ui->list->count() - 1);
    for (int i = 0; i < names.size(); ++i) {
        if (i == m_ui->list->count())
            m_ui->list->addItem(QString());
        m_ui->list->item(i)->setText(themeLabel(names[i]));
        m_ui->list->item(i)->setData(nameRole, names[i]);
    }
    m_ui->list->setCurrentRow(int(names.indexOf(m_open.variant().theme)));
    m_ui->removeAction->setEnabled(hasOwnTheme(m_open.profile(), m_open.variant().theme));
    m_ui->resetAction->setEnabled(!m_open.variant().themeOverrides.isEmpty());
    fitThumbnails();
    m_pause.start();
}

void ThemeGallery::drawThumbnails()
{
    for (const QString &name : themeNames(m_open.profile())) {
        CvRequest request{m_open.profile(), m_open.variant(), m_environment};
        if (name != request.variant.theme)
            useTheme(request.variant, name);
        m_worker.run([request] { return firstPageOf(request); })
            .then(this, [this, name](const QImage &image) {
                const int row = int(themeNames(m_open.profile()).indexOf(name));
                if (QListWidgetItem *item = m_ui->list->item(row))
                    item->setIcon(pageIcon(image));
            });
    }
}

void ThemeGallery::keep(const QString &name, const Result<ThemeSource> &source)
{
    if (!source)
        return showProblem(this, tr("The theme could not be used."), source.error());
    Profile after = m_open.profile();
    const QString added = addOwnTheme(after, name, *source);
    useTheme(*after.variant(m_open.variant().id), added);
    m_open.apply({tr("Add Theme"), after, m_open.place()});
}

void ThemeGallery::exportTheme()
{
    askFileToSave(this, tr("Export Theme"), tr("Themes (*.json)"), m_open.variant().theme + ".json",
                  [this](const QString &path) {
                      const auto source = themeSourceOf(m_open.profile(), m_open.variant());
                      showIfFailed(this, tr("Nothing was exported."),
                                   source.and_then([&](const ThemeSource &theme) {
                                       return writeFile(path, writeThemeFile(theme));
                                   }));
                  });
}

void ThemeGallery::importTheme()
{
    askFilesToOpen(this, tr("Import Theme"), tr("Themes (*.json);;All files (*)"),
                   QFileDialog::ExistingFile, [this](const QStringList &paths) {
                       auto source = readFile(paths.first()).and_then(readThemeFile);
                       if (!source)
                           source.error().file = paths.first();
                       keep(QFileInfo(paths.first()).completeBaseName(), source);
                   });
}

void ThemeGallery::removeTheme()
{
    Profile after = m_open.profile();
    removeOwnTheme(after, m_open.variant().theme);
    m_open.apply({tr("Delete Theme"), after, m_open.place()});
}

} // namespace cursus
