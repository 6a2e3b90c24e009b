#pragma once

#include "gui/main_window.h"
#include "gui/window_launch.h"
#include "support/scratch.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

class QAbstractItemView;
class QComboBox;
class QTreeView;

namespace cursus::test {

/// The real window on a scratch library, driven through its widgets as a user would.
class WindowDriver
{
public:
    /// Unless it is given a test's own services, the window has none to look anything up at.
    explicit WindowDriver(const Scratch &scratch,
                          const LookupServices &services = {QUrl(), QUrl(), QUrl(), QUrl()});
    /// Puts the profile into the library first.
    WindowDriver(const Scratch &scratch, const Profile &profile,
                 const LookupServices &services = {QUrl(), QUrl(), QUrl(), QUrl()});

    MainWindow *window() const { return m_launch.window(); }
    /// Waits for the profile if it is still being opened.
    OpenProfile &open() const;
    /// The entry whose form is shown.
    Entry entry() const { return *open().profile().entry(open().place().entry); }

    /// The CV of this name as plain text, not wrapped.
    QByteArray textOfCv(const QString &name) const;

    template <class T = QWidget>
    T *find(const QString &name = {}) const
    {
        T *found = name.isEmpty() ? window()->findChild<T *>() : window()->findChild<T *>(name);
        if (!found)
            qFatal("the window has no %s", qPrintable(name));
        return found;
    }

    /// Waits for a dialog of this type to be shown.
    template <class T>
    static T *dialog()
    {
        T *found = nullptr;
        const auto isShown = [&] {
            for (QWidget *widget : QApplication::topLevelWidgets()) {
                if (widget->isVisible() && qobject_cast<T *>(widget))
                    found = qobject_cast<T *>(widget);
            }
            return found != nullptr;
        };
        if (!QTest::qWaitFor(isShown, 20'000))
            qFatal("no %s opened", T::staticMetaObject.className());
        return found;
    }

    QTreeView *sections() const;
    QTreeView *entries() const;
    /// The first column's texts.
    static QStringList rowsOf(const QAbstractItemView *view);
    static void clickRow(QAbstractItemView *view, const QString &text,
                         Qt::KeyboardModifiers modifiers = {});

    /// Triggers the action with this object name, which must be enabled.
    void trigger(const QString &action) const;
    /// Opens a menu and triggers the item with this text.
    static void choose(QMenu *menu, const QString &text);
    /// Clicks the button of the open message box that has this text.
    static void answer(const QString &text);
    /// Enters this text in the open input dialog, and accepts it.
    static void enterText(const QString &text);
    /// Selects an item of the box, and signals it as the user's choice.
    static void pick(QComboBox *box, int index);
    /// Accepts the review of an import, and waits until it is done.
    static void acceptImport();
    /// Picks the path in the open file dialog.
    static void chooseFile(const QString &path);

    /// These go to the widget with the focus, through the window's shortcuts.
    void press(const QString &keys) const;
    void type(const QString &text) const;
    /// Replaces what a field of the form holds.
    void fill(const QString &field, const QString &text) const;

    /// Waits while a profile is being opened, created or deleted.
    static void awaitOpening();
    /// Gives the window the focus again after a dialog.
    void activate() const;

private:
    QSettings m_settings;
    WindowLaunch m_launch;
};

} // namespace cursus::test
