#include "output/pdf/navigation.h"

#include <qpdf/QPDF.hh>

namespace cursus {
namespace {

using Object = QPDFObjectHandle;

Object linkAnnotation(const QString &target, const QRectF &bounds, double pageHeight)
{
    const Object::Rectangle box(bounds.left(), pageHeight - bounds.bottom(), bounds.right(),
                                pageHeight - bounds.top());
    return Object::newDictionary({
        {"/Type", Object::newName("/Annot")},
        {"/Subtype", Object::newName("/Link")},
        {"/Rect", Object::newArray(box)},
        {"/Border", Object::parse("[0 0 0]")},
        {"/A", Object::newDictionary({{"/S", Object::newName("/URI")},
                                      {"/URI", Object::newString(target.toStdString())}})},
    });
}

QList<std::pair<QString, QRectF>> linksOf(const Line &line)
{
    QList<std::pair<QString, QRectF>> links;
    QString previous;
    for (const GlyphRun &run : line.runs) {
        const QRectF bounds(line.origin + QPointF(run.left, 0),
                            QSizeF(run.right - run.left, line.height));
        if (!run.link.isEmpty() && run.link == previous)
            links.last().second |= bounds;
        else if (!run.link.isEmpty())
            links.append({run.link, bounds});
        previous = run.link;
    }
    return links;
}

} // namespace

void addLinks(QPDF &pdf, const Pages &pages)
{
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        Object annotations = Object::newArray();
        for (const Line &line : pages.pages[i].lines) {
            for (const auto &[target, bounds] : linksOf(line))
                annotations.appendItem(
                    pdf.makeIndirectObject(linkAnnotation(target, bounds, pages.size().height())));
        }
        Object(pdf.getAllPages().at(i)).replaceKey("/Annots", annotations);
    }
}

void addBookmarks(QPDF &pdf, const Pages &pages)
{
    Object outlines = pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
    std::vector<Object> marks;
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        QString title;
        for (const Line &line : pages.pages[i].lines) {
            const QString text = line.text(Role::Heading);
            if (title.isEmpty() && !text.isEmpty()) {
                const Object top = Object::newReal(pages.size().height() - line.origin.y(), 2);
                const Object place =
                    Object::newArray({pdf.getAllPages().at(i), Object::newName("/XYZ"),
                                      Object::newNull(), top, Object::newNull()});
                marks.push_back(pdf.makeIndirectObject(
                    Object::newDictionary({{"/Parent", outlines}, {"/Dest", place}})));
            }
            // A long heading goes on in the next line.
            title = text.isEmpty() ? text : QString(title + u' ' + text).trimmed();
            if (!title.isEmpty())
                marks.back().replaceKey("/Title", Object::newUnicodeString(title.toStdString()));
        }
    }
    if (marks.empty())
        return;
    for (size_t i = 1; i < marks.size(); ++i) {
        marks[i - 1].replaceKey("/Next", marks[i]);
        marks[i].replaceKey("/Prev", marks[i - 1]);
    }
    outlines.replaceKey("/First", marks.front());
    outlines.replaceKey("/Last", marks.back());
    outlines.replaceKey("/Count", Object::newInteger(std::ssize(marks)));
    pdf.getRoot().replaceKey("/Outlines", outlines);
}

} // namespace cursus
