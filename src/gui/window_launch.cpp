#include "gui/window_launch.h"

#include "base/tr.h"
#include "gui/main_window.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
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
    , m_storage(environment.libraryPath)
{
    QApplication::setApplicationDisplayName("Cursus");
    QApplication::setDesktopFileName("org.cursus.Cursus");
    QApplication::setWindowIcon(icon("cursus"));
    if (lacksSystemFont()) {
        loadBundledFamily("Lato");
        QApplication::setFont(QFont("Lato", 10));
    }
    start();
}

WindowLaunch::~WindowLaunch() = default;

void WindowLaunch::start()
{
    m_working.emplace();
    m_storage.start().then(this, [this](const Result<std::optional<Storage::Damage>> &damage) {
        if (!damage) {
            showProblem(nullptr, Tr::tr("The library could not be opened, and is left as it is."),
                        damage.error());
        } else if (*damage) {
            offerBackup(**damage);
        } else {
            m_window = std::make_unique<MainWindow>(m_storage, m_environment, m_settings, m_files);
            m_window->show();
        }
        m_working.reset();
    });
}

void WindowLaunch::offerBackup(const Storage::Damage &damage)
{
    const std::optional<Backups::Backup> &backup = damage.newestGood;
    const QString offer = backup ? Tr::tr("The newest good backup is from %1.")
                                       .arg(QLocale().toString(backup->date, QLocale::LongFormat))
                                 : Tr::tr("There is no good backup of it.");

    QList<std::pair<QString, std::function<void()>>> choices{
        {Tr::tr("Start an &Empty Library"), [this] { replaceLibrary(std::nullopt); }}};
    if (backup)
        choices.prepend(
            {Tr::tr("&Restore the Backup"), [this, backup] { replaceLibrary(backup); }});
    const QString headline = damage.isLost ? Tr::tr("%1 is missing or empty.")
                                           : Tr::tr("%1 is damaged, or is not a Cursus library.");
    openMessage(nullptr, QMessageBox::Warning, headline.arg(m_environment.libraryPath),
                offer + u' '
                    + Tr::tr("Nothing is deleted. Any file that is replaced stays in the same "
                             "folder, with “.damaged” added to its name."),
                choices);
}

void WindowLaunch::replaceLibrary(const std::optional<Backups::Backup> &backup)
{
    m_working.emplace();
    m_storage.replace(backup).then(this, [this](const Result<> &replaced) {
        if (replaced)
            return start();
        showProblem(nullptr, Tr::tr("The library could not be replaced."), replaced.error());
        m_working.reset();
    });
}

} // namespace cursus
