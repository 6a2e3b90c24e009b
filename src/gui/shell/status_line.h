#pragma once

#include "editing/workspace.h"

#include <QLabel>

namespace cursus {

/// "Saved · 3 pages", in the status bar.
class StatusLine : public QLabel
{
    Q_OBJECT

public:
    explicit StatusLine(Workspace &workspace, QWidget *parent = nullptr);

    void setPageCount(int count);
    /// Adds a message for a few seconds.
    void announce(const QString &message);

private:
    void refresh();

    Workspace &m_workspace;
    int m_pageCount = 0;
    QString m_message;
    QTimer m_messageTime;
};

} // namespace cursus
