#pragma once

#include "layout/pages.h"
#include "workflows/cv_request.h"

#include <QObject>

class QPrinter;

namespace cursus {

/// Prints the same pages that the preview shows.
class PrintFlow : public QObject
{
    Q_OBJECT

public:
    PrintFlow(const std::function<CvRequest()> &request, QWidget *window);

    void print();
    void previewPrint();

private:
    void
    withPrinter(const std::function<void(const Pages &, const std::shared_ptr<QPrinter> &)> &then);

    std::function<CvRequest()> m_request;
    QWidget *m_window;
};

} // namespace cursus
