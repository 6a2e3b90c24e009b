#pragma once

#include <QTimer>
#include <QWidget>

namespace cursus {

/// Stands in for the editor while a profile is read. It stays blank for a moment, because most
/// profiles are open before anyone could read it.
class OpeningPage : public QWidget
{
    Q_OBJECT

public:
    explicit OpeningPage(QWidget *parent = nullptr);

    void setOpening(bool isOpening);

signals:
    /// The opening has lasted long enough for the page to show its progress.
    void lasted();

private:
    QWidget *m_progress;
    QTimer m_moment;
};

} // namespace cursus
