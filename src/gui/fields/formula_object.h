#pragma once

#include <QAbstractTextDocumentLayout>

namespace cursus {

/// Draws the formulas of a text box as the pages set them.
class FormulaObject : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// Serves the document, and belongs to it.
    explicit FormulaObject(QTextDocument *document);

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &bounds, QTextDocument *document, int position,
                    const QTextFormat &format) override;
};

} // namespace cursus
