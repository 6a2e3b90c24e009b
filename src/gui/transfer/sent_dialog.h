#pragma once

#include "editing/workspace.h"
#include "store/sent_files.h"
#include "workflows/news.h"
#include "workflows/output_formats.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace cursus {

class ExportFlow;

/// Lists what was exported from the open profile, and what is new since each of those files.
class SentDialog : public QDialog
{
    Q_OBJECT

public:
    SentDialog(Workspace &workspace, ExportFlow &exports, QWidget *parent);

private:
    void buildLayout();
    void load();
    void showSelected();
    void showNews(const std::optional<News> &news);
    void saveAgain();
    void exportNews(const OutputFormat &format);
    void forget();
    SentFiles::File selected() const;

    Workspace &m_workspace;
    ExportFlow &m_exports;
    QList<SentFiles::File> m_files;
    std::optional<News> m_news;
    QTreeWidget *m_list;
    QLabel *m_summary;
    QTreeWidget *m_changes;
    QPushButton *m_saveButton;
    QPushButton *m_newsButton;
    QPushButton *m_forgetButton;
};

} // namespace cursus
