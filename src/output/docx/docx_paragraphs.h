#pragma once

#include "record/profile.h"

#include <QSizeF>

namespace cursus {

/// One of Word's own numberings.
struct DocxList
{
    int level = 0;
    /// With "%1" or, one level down, "%2" in the place of the number.
    QString pattern;
    int start = 1;
    /// How far the text stands from the margin, and the number before it, in points.
    double indent = 0;
    double hang = 0;
};

/// What word/document.xml holds, and what it refers to.
struct DocxBody
{
    /// The paragraphs and tables.
    QString xml;
    /// The targets of the relationships "link0", "link1" and so on.
    QStringList links;
    /// Those of "picture0" and so on.
    QList<Asset> pictures;
    /// Their ids count from 2, because the bullets have the first.
    QList<DocxList> lists;
};

/// A paragraph's style, and how it differs from that. Lengths are in points.
struct DocxFormat
{
    QString style;
    bool keepsWithNext = false;
    bool startsPage = false;
    int list = 0;
    int listLevel = 0;
    /// A further tab stop.
    double tab = 0;
    std::optional<double> spaceBefore;
    double left = 0;
    double hang = 0;
    double right = 0;
    bool isFlushRight = false;
};

/// Twentieths of a point, as Word measures.
int twips(double points);
/// Escapes for XML, and drops the control characters that XML forbids.
QString xmlEscaped(const QString &text);

/// Appends paragraphs and tables to a body.
class DocxParagraphs
{
public:
    /// The texts stand between tabs. Nothing is written if all are blank.
    void write(const DocxFormat &format, const QList<RichText> &texts);
    /// In a frame of this width, beside which the next paragraphs stand.
    void writeInMargin(const QString &style, const RichText &text, double width,
                       double spaceBefore);
    /// Paragraphs in the format, and bullets indented from it.
    void writeText(const LongText &text, const DocxFormat &format);
    void writePicture(const DocxFormat &format, const Asset &picture, QSizeF size,
                      const QString &description);
    /// It is anchored to the next paragraph, and stands in the top right corner of the page's text.
    void anchorPicture(const Asset &picture, QSizeF size, const QString &description);
    /// Returns its id.
    int addList(const DocxList &list);

    /// Goes on with the table before, if that is alike and has just ended.
    void beginTable(const QString &style, const QList<double> &widths, double left);
    /// `fill` is called for each of the cells.
    void writeRow(bool isHead, qsizetype cells, const std::function<void(qsizetype)> &fill);
    void endTable();

    DocxBody finish();

private:
    QString runsOf(const RichText &text);
    QString drawingOf(const Asset &picture, QSizeF size, const QString &description,
                      bool isAnchored);

    DocxBody m_body;
    QString m_anchored;
    QString m_lastTableStart;
};

} // namespace cursus
