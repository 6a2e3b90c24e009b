#pragma once

#include "workflows/cv_request.h"

#include <QObject>
#include <QTemporaryDir>

namespace cursus {

/// Shows a CV's web page in the user's browser, from a private folder that goes with the window.
class WebPreview : public QObject
{
    Q_OBJECT

public:
    explicit WebPreview(QWidget *window);

    void show(const CvRequest &request);

private:
    Result<> open(const QByteArray &page);

    QWidget *m_window;
    std::optional<QTemporaryDir> m_folder;
};

} // namespace cursus
