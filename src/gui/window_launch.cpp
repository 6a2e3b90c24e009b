#include "gui/window_launch.h"

#include "core/tr.h"
#include "gui/main_window.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "store/backups.h"

#include "layout/fonts.h"
#include <QApplication>
#include <QFontDatabase>
#include <QRawFont>
#include <QSettings>

namespace cursus {
namespace {

/// True on a Linux without fonts, and under Wine, which names a font that FreeType cannot find.
bool lacksSystemFont()
{
    // Qt lists these even where fontconfig has nothing to resolve them to.
    const QStringList aliases{"Monospace", "Sans Serif", "Serif"};
    if (std::ranges::all_of(QFontDatabase::families(),
                            [&](const QString &family) { return aliases.contains(family); }))
        return true;
    // Only now, because QRawFont crashes where there is no font at all.
    const QFont font = QApplication::font();
    return QSysInfo::productType() == "windows"
           && QRawFont::fromFont(font).familyName() != font.family();
}

} // namespace

WindowLaunch::WindowLaunch(const Environment &environment, const QStringList &filesToImport,
                           QSettings &settings)
    : m_environment(environment)
    , m_files(filesToImport)
    , m_settings(settings)
{
    QApplication::setApplicationDisplayName("Cursus");
    QApplication::setDesktopFileName("org.cursus.Cursus");
    QApplication::setWindowIcon(icon("cursus"));
    if (lacksSystemFont()) {
        loadBundledFamily("Lato");
        QApplication::setFont(QFont("Lato", 10));
    }
    if (Backups(m_environment.libraryPath).isLibraryDamaged())
        offerBackup();
    else
        openWindow();
}

WindowLaunch::~WindowLaunch() = default;

void WindowLaunch::offerBackup()
{
    const Backups backups(m_environment.libraryPath);
    const auto backup = backups.newestGood();
    const QString offer = backup ? Tr::tr("The newest good backup is from %1.")
                                       .arg(QLocale().toString(backup->date, QLocale::LongFormat))
                                 : Tr::tr("There is no good backup of it.");
    const auto replace = [this, backups](const std::optional<Backups::Backup> &chosen) {
        if (const auto replaced = backups.replaceLibrary(chosen))
            openWindow();
        else
            showProblem(nullptr, Tr::tr("The library could not be replaced."), replaced.error());
    };
    QList<std::pair<QString, std::function<void()>>> choices{
        {Tr::tr("Start an &Empty Library"), [replace] { replace(std::nullopt); }}};
    if (backup)
        choices.prepend({Tr::tr("&Restore the Backup"), [replace, backup] { replace(backup); }});
    const QString headline = backups.isLibraryLost()
                                 ? Tr::tr("%1 is missing or empty.")
                                 : Tr::tr("%1 is damaged, or is not a Cursus library.");
    openMessage(nullptr, QMessageBox::Warning, headline.arg(m_environment.libraryPath),
                offer + u' '
                    + Tr::tr("Nothing is deleted: what is replaced stays in the same folder, with "
                             "“.damaged” added to its name."),
                choices);
}

void WindowLaunch::openWindow()
{
    auto library = Library::open(m_environment.libraryPath);
    if (!library) {
        showProblem(nullptr, Tr::tr("The library could not be opened, and is left as it is."),
                    library.error());
        return;
    }
    m_window = std::make_unique<MainWindow>(std::move(*library), m_environment, m_settings);
    m_window->show();
    if (!m_files.isEmpty())
        m_window->importFiles(m_files);
}

} // namespace cursus
