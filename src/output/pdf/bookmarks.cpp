#include "output/pdf/bookmarks.h"

#include "output/pdf/text_string.h"

#include <qpdf/QPDF.hh>

namespace cursus::pdf {

using Object = QPDFObjectHandle;

void addBookmarks(QPDF &pdf, const std::vector<QPDFObjectHandle> &sheets, const Pages &pages)
{
    Object outlines = pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
    std::vector<Object> marks;
    for (qsizetype i = 0; i < pages.pages.size(); ++i) {
        QString title;
        for (const Line &line : pages.pages[i].lines) {
            const QString text = line.text(Role::Heading);
            if (title.isEmpty() && !text.isEmpty()) {
                const Object top = Object::newReal(pages.size().height() - line.origin.y(), 2);
                const Object place = Object::newArray({sheets.at(i), Object::newName("/XYZ"),
                                                       Object::newNull(), top, Object::newNull()});
                marks.push_back(pdf.makeIndirectObject(
                    Object::newDictionary({{"/Parent", outlines}, {"/Dest", place}})));
            }
            // A long heading goes on in the next line.
            title = text.isEmpty() ? text : QString(title + u' ' + text).trimmed();
            if (!title.isEmpty())
                marks.back().replaceKey("/Title", textString(title));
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

} // namespace cursus::pdf
