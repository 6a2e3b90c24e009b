#include "gui/shell/window_memory.h"

#include "base/catalogues.h"
#include "editing/window_language.h"
#include "gui/shell/prompts.h"

#include <QActionGroup>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace cursus {
namespace {

QString placeKey(const OpenProfile &open)
{
    return "places/" + derivedIdText({open.profile().id.toString()});
}

QString folderKey(WindowMemory::FolderUse use)
{
    // In the order of FolderUse.
    static const QStringList keys{"folders/open", "folders/save", "folders/saveOfFolders"};
    return keys.at(int(use));
}

} // namespace

WindowMemory::WindowMemory(QSettings &settings, Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_workspace(workspace)
{
    connect(&m_workspace, &Workspace::currentChanged, this,
            [this] { m_settings.setValue("profile", qint64(m_workspace.currentKey())); });
}

WindowMemory *WindowMemory::of(const QObject *widget)
{
    for (; widget; widget = widget->parent()) {
        if (auto *memory = widget->findChild<WindowMemory *>(Qt::FindDirectChildrenOnly))
            return memory;
    }
    return nullptr;
}

ProfileKey WindowMemory::lastProfile() const
{
    return ProfileKey(m_settings.value("profile").toLongLong());
}

void WindowMemory::restorePlace(OpenProfile &open) const
{
    const QStringList ids = m_settings.value(placeKey(open)).toStringList();
    open.setVariant(VariantId(ids.value(0)));
    open.goTo({SectionId(ids.value(1)), EntryId(ids.value(2))});
}

void WindowMemory::rememberPlace(const OpenProfile &open)
{
    m_settings.setValue(placeKey(open),
                        QStringList{open.variant().id.toString(), open.place().section.toString(),
                                    open.place().entry.toString()});
}

void WindowMemory::manageAppearance(QMenu *menu)
{
    const QStringList labels{tr("As the &System"), tr("&Light"), tr("&Dark")};
    const int chosen =
        std::clamp(m_settings.value("appearance").toInt(), 0, int(labels.size()) - 1);
    auto *group = new QActionGroup(menu);
    for (int i = 0; i < labels.size(); ++i) {
        QAction *action = menu->addAction(labels[i], this, [this, i] {
            m_settings.setValue("appearance", i);
            setAppearance(Appearance(i));
        });
        action->setCheckable(true);
        action->setChecked(i == chosen);
        group->addAction(action);
    }
    setAppearance(Appearance(chosen));
}

void WindowMemory::manageLanguage(QMenu *menu)
{
    auto *group = new QActionGroup(menu);
    for (const QString &code : QStringList{QString()} + catalogueLanguages()) {
        const QString label = code.isEmpty() ? tr("As the &System")
                                             : Vocabulary(code.section(u'_', 0, 0)).languageName();
        QAction *action = menu->addAction(label, this, [this, code] {
            m_settings.setValue("language", code);
            openMessage(qobject_cast<QWidget *>(parent()), QMessageBox::Information,
                        tr("The window changes its language when you next start Cursus."),
                        tr("Each CV has a language of its own, under Design."));
        });
        action->setCheckable(true);
        action->setChecked(code == m_settings.value("language").toString());
        group->addAction(action);
    }
}

QString WindowMemory::languageIn(const QSettings &settings)
{
    return bestLanguage(QStringList{settings.value("language").toString()}
                        + QLocale::system().uiLanguages());
}

void WindowMemory::restoreGeometry(QWidget *window) const
{
    if (window->restoreGeometry(m_settings.value("geometry").toByteArray()))
        return;
    constexpr QSize usualSize(1500, 950);
    constexpr QMargins windowFrame(8, 40, 8, 8);
    window->resize(usualSize.boundedTo(window->screen()->availableSize().shrunkBy(windowFrame)));
}

void WindowMemory::rememberGeometry(const QWidget *window)
{
    m_settings.setValue("geometry", window->saveGeometry());
}

bool WindowMemory::hasExportedTo(const QString &path, const VariantId &document) const
{
    return m_settings.value("exports").toStringList().contains(path + u'\n' + document.toString());
}

void WindowMemory::rememberExportTo(const QString &path, const VariantId &document)
{
    constexpr int mostRemembered = 100;
    const QString start = path + u'\n';
    QStringList exports = m_settings.value("exports").toStringList();
    exports.removeIf([&](const QString &earlier) { return earlier.startsWith(start); });
    exports.prepend(start + document.toString());
    m_settings.setValue("exports", exports.mid(0, mostRemembered));
}

QDir WindowMemory::lastFolder(FolderUse use) const
{
    for (const QString &path :
         {m_settings.value(folderKey(use)).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(path).isDir())
            return {path};
    }
    return QDir::home();
}

void WindowMemory::rememberFolder(FolderUse use, const QString &path)
{
    m_settings.setValue(folderKey(use), path);
}

bool WindowMemory::showsTable() const
{
    return m_settings.value("table/shown").toBool();
}

void WindowMemory::setShowsTable(bool showsTable)
{
    m_settings.setValue("table/shown", showsTable);
}

QStringList WindowMemory::tableColumns(const Kind &kind) const
{
    return m_settings.value("table/columns/" + kind.key).toStringList();
}

void WindowMemory::setTableColumns(const Kind &kind, const QStringList &keys)
{
    m_settings.setValue("table/columns/" + kind.key, keys);
}

bool WindowMemory::checksSpelling() const
{
    return m_settings.value("spelling", true).toBool();
}

void WindowMemory::setChecksSpelling(bool isOn)
{
    m_settings.setValue("spelling", isOn);
}

QByteArray WindowMemory::paneSizes() const
{
    return m_settings.value("panes").toByteArray();
}

void WindowMemory::setPaneSizes(const QByteArray &sizes)
{
    m_settings.setValue("panes", sizes);
}

} // namespace cursus
