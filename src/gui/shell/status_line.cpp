#include "gui/shell/status_line.h"

#include <QDesktopServices>
#include <QDir>

namespace cursus {

StatusLine::StatusLine(Workspace &workspace, QWidget *parent)
    : QLabel(parent)
    , m_workspace(workspace)
{
    setObjectName("statusLine");
    setIndent(8);
    setTextFormat(Qt::RichText);
    connect(this, &QLabel::linkActivated, this, [this] { QDesktopServices::openUrl(m_exported); });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_messageTime.setSingleShot(true);
    connect(&m_messageTime, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&m_workspace, &Workspace::saveStateChanged, this, &StatusLine::refresh);
    connect(&m_workspace, &Workspace::currentChanged, this, [this] { setLength(0, 0); });
}

void StatusLine::setLength(int pages, int words)
{
    m_pageCount = pages;
    m_wordCount = words;
    refresh();
}

void StatusLine::announce(const QString &message)
{
    m_message = message.toHtmlEscaped();
    m_messageTime.start(std::chrono::seconds(6));
    refresh();
}

void StatusLine::announceExport(const QString &path)
{
    m_exported = QUrl::fromLocalFile(path);
    m_message =
        tr("Exported to %1")
            .arg("<a href=\"file\">" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</a>");
    m_messageTime.start(std::chrono::seconds(20));
    refresh();
}

void StatusLine::refresh()
{
    QStringList parts;
    if (m_workspace.problem())
        parts.append(tr("Not saved"));
    else if (m_workspace.current())
        parts.append(m_workspace.unsaved().isEmpty() ? tr("Saved") : tr("Saving…"));
    if (m_pageCount > 0)
        parts.append(tr("%n pages", nullptr, m_pageCount));
    if (m_wordCount > 0)
        parts.append(tr("%n words", nullptr, m_wordCount));
    if (m_messageTime.isActive())
        parts.append(m_message);
    setText(parts.join(" · "));
}

} // namespace cursus
