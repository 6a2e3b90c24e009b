#pragma once

#include <QDialog>

#include <memory>

namespace cursus {

namespace Ui {
class ManualWindow;
}

/// Shows the pages of docs/, which are built into the program, beside the main window.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    /// Opens the window's manual, or raises it if it is open.
    static void showFor(QWidget *window);
    ~ManualWindow() override;

private:
    explicit ManualWindow(QWidget *parent);

    void follow(const QUrl &link);
    void showPage(const QString &name);
    void search(const QString &words);
    void findNext();
    void scrollToHeading(const QString &anchor);

    std::unique_ptr<Ui::ManualWindow> m_ui;
};

} // namespace cursus
