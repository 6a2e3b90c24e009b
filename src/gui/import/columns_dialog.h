#pragma once

#include "formats/table/reader.h"

#include <QDialog>

namespace cursus {

namespace Ui {
class ColumnsDialog;
}

/// Shows which field each column of a sheet goes to, and asks what the sheet does not settle. A
/// workbook has a tab for each sheet.
class ColumnsDialog : public QDialog
{
    Q_OBJECT

public:
    ColumnsDialog(const QList<table::MappedSheet> &guesses, QWidget *parent);
    ~ColumnsDialog() override;

    /// Those that are not left out.
    QList<table::MappedSheet> sheets() const;

private:
    /// A sheet, with the user's answers and what follows from them.
    struct Tab : table::MappedSheet
    {
        std::optional<bool> saysDayFirst;
        std::optional<bool> saysDecimalComma;
        /// The first date and amount that could be read two ways without the user's answers.
        QString doubtfulDate;
        QString doubtfulAmount;
        qsizetype entries = 0;

        void read();
        bool isSettled() const;
    };

    Tab &tab() { return m_tabs[m_current]; }
    void addTabBar();
    void connectChoices();
    void showSheet();
    void showColumns();
    void showReading();

    std::unique_ptr<Ui::ColumnsDialog> m_ui;
    QList<Tab> m_tabs;
    int m_current = 0;
};

} // namespace cursus
