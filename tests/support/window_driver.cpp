#include "support/window_driver.h"

#include "gui/editor/section_pane.h"
#include "gui/entries/entry_list_pane.h"
#include "gui/fields/field_editor.h"
#include "gui/import/import_dialog.h"
#include "gui/import/import_flow.h"
#include "support/profiles.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTreeView>

namespace cursus::test {
namespace {

const Scratch *holding(const Scratch *scratch, const Profile &profile)
{
    scratch->library().create(profile).value();
    return scratch;
}

} // namespace

WindowDriver::WindowDriver(const Scratch &scratch, const LookupServices &services)
    : m_settings(scratch.path("settings.ini"), QSettings::IniFormat)
    , m_launch({today(), Paper::A4, scratch.libraryPath(), services}, {}, m_settings)
{
    // The system's own file dialogs cannot be driven.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (!QTest::qWaitFor([this] { return !m_launch.isWorking(); }, 60'000))
        qFatal("the launch showed nothing");
    if (window()) {
        window()->resize(1366, 728);
        awaitOpening();
        activate();
    }
}

WindowDriver::WindowDriver(const Scratch &scratch, const Profile &profile,
                           const LookupServices &services)
    : WindowDriver(*holding(&scratch, profile), services)
{
}

OpenProfile &WindowDriver::open() const
{
    const auto isOpen = [this] {
        return window() && !window()->workspace().isOpening() && window()->workspace().current();
    };
    if (!QTest::qWaitFor(isOpen, 20'000))
        qFatal("no profile is open");
    return *window()->workspace().current();
}

QByteArray WindowDriver::textOfCv(const QString &name) const
{
    const Profile &profile = open().profile();
    return exported({.profile = profile,
                     .variant = *profile.variantNamed(name),
                     .environment = {open().today()},
                     .textWidth = 0},
                    "txt");
}

QTreeView *WindowDriver::sections() const
{
    return find<SectionPane>()->findChild<QTreeView *>();
}

QTreeView *WindowDriver::entries() const
{
    return find<EntryListPane>()->findChild<QTreeView *>();
}

QStringList WindowDriver::rowsOf(const QAbstractItemView *view)
{
    QStringList rows;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        rows.append(view->model()->index(row, 0).data().toString());
    return rows;
}

void WindowDriver::clickRow(QAbstractItemView *view, const QString &text,
                            Qt::KeyboardModifiers modifiers)
{
    QApplication::processEvents();
    const QModelIndex index = view->model()->index(int(rowsOf(view).indexOf(text)), 0);
    if (!index.isValid())
        qFatal("no row %s among %s", qPrintable(text), qPrintable(rowsOf(view).join('|')));
    view->scrollTo(index);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(index).center());
}

void WindowDriver::trigger(const QString &action) const
{
    awaitOpening();
    if (!find<QAction>(action)->isEnabled())
        qFatal("%s is disabled", qPrintable(action));
    find<QAction>(action)->trigger();
    awaitOpening();
}

void WindowDriver::choose(QMenu *menu, const QString &text)
{
    emit menu->aboutToShow();
    const auto item = [&]() -> QAction * {
        for (QAction *action : menu->actions()) {
            if (action->text().remove(u'&') == text)
                return action;
        }
        return nullptr;
    };
    if (!QTest::qWaitFor([&] { return item() != nullptr; }))
        qFatal("the menu has no %s", qPrintable(text));
    item()->trigger();
    awaitOpening();
}

void WindowDriver::answer(const QString &text)
{
    for (QAbstractButton *button : dialog<QMessageBox>()->buttons()) {
        if (button->text().remove(u'&') == text) {
            button->click();
            return awaitOpening();
        }
    }
    qFatal("the message has no button %s", qPrintable(text));
}

void WindowDriver::enterText(const QString &text)
{
    auto *prompt = dialog<QInputDialog>();
    prompt->setTextValue(text);
    prompt->accept();
}

void WindowDriver::pick(QComboBox *box, int index)
{
    box->setCurrentIndex(index);
    emit box->activated(index);
}

void WindowDriver::acceptImport()
{
    auto *review = dialog<ImportDialog>();
    QSignalSpy imported(review->parent()->findChild<ImportFlow *>(), &ImportFlow::imported);
    review->accept();
    if (imported.isEmpty() && !imported.wait(20'000))
        qFatal("nothing was imported");
}

void WindowDriver::chooseFile(const QString &path)
{
    auto *files = dialog<QFileDialog>();
    files->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(files)->accept();
}

void WindowDriver::press(const QString &keys) const
{
    const QKeySequence sequence(keys);
    for (int i = 0; i < sequence.count(); ++i)
        QTest::keyClick(window()->windowHandle(), sequence[i].key(),
                        sequence[i].keyboardModifiers());
}

void WindowDriver::type(const QString &text) const
{
    for (const QChar character : text) {
        const Qt::Key key = character == u'\n'   ? Qt::Key_Return
                            : character == u'\t' ? Qt::Key_Tab
                                                 : Qt::Key(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, window()->focusWidget(), key, QString(character),
                            Qt::NoModifier);
    }
}

void WindowDriver::fill(const QString &field, const QString &text) const
{
    auto *editor = find("forms")->findChild<FieldEditor *>(field);
    if (!editor || !editor->isVisible())
        qFatal("the form does not show %s", qPrintable(field));
    editor->setFocus();
    press("Ctrl+A");
    type(text);
}

void WindowDriver::awaitOpening()
{
    const auto isDone = [] {
        return std::ranges::none_of(QApplication::topLevelWidgets(), [](QWidget *widget) {
            auto *window = qobject_cast<MainWindow *>(widget);
            return window && window->workspace().isOpening();
        });
    };
    if (!QTest::qWaitFor(isDone, 60'000))
        qFatal("the profile did not open");
}

void WindowDriver::activate() const
{
    window()->activateWindow();
    if (!QTest::qWaitForWindowActive(window()))
        qFatal("the window did not become active");
}

} // namespace cursus::test
