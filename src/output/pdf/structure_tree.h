#pragma once

#include "layout/pages.h"

#include <qpdf/QPDFObjectHandle.hh>

#include <list>
#include <map>

namespace cursus {

/// The tags of a PDF: what each piece of content is, in reading order.
class StructureTree
{
public:
    explicit StructureTree(QPDF &pdf);

    void startPage(const QPDFObjectHandle &page);

    /// These return the operator that opens the content's marking; "EMC" closes it.
    /// A linked run gets its annotation too.
    std::string markRun(const GlyphRun &run, const Line &line, double pageHeight);
    std::string markPicture(const Picture &picture);

    void finish();

private:
    struct Element
    {
        QPDFObjectHandle object;
        std::string tag;
        /// The list or table that the next item or row would join.
        Element *openGroup = nullptr;
        /// The link that the next run would continue, with its target.
        Element *openLink = nullptr;
        QString linkTarget;
        /// For a row, the cell for each column of its table; for a table, its head's.
        std::map<int, Element *> cells;
        Element *parent = nullptr;
    };

    Element &addElement(Element &parent, const std::string &tag);
    Element &elementFor(const NodePtr &node, const SectionId &section);
    Element &addCell(Element &row, const Node &node);
    std::string tagOf(Role role);
    std::string mark(Element &element);
    void annotate(Element &link, const GlyphRun &run, const Line &line, double pageHeight);

    QPDF &m_pdf;
    QPDFObjectHandle m_root;
    std::list<Element> m_elements;
    /// An entry that two sections show has the same nodes in both.
    std::map<std::pair<const Node *, QString>, Element *> m_byNode;
    bool m_hasTitle = false;

    QPDFObjectHandle m_page;
    /// The element of each marked piece of this page.
    QPDFObjectHandle m_pageParents;
    QPDFObjectHandle m_parentTree = QPDFObjectHandle::newArray();
    int m_nextKey = 0;
};

} // namespace cursus
