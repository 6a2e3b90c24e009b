#include "output/pdf/structure_tree.h"

#include <qpdf/QPDF.hh>

namespace cursus {
namespace {

using Object = QPDFObjectHandle;

Object text(const QString &value)
{
    return Object::newUnicodeString(value.toStdString());
}

} // namespace

StructureTree::StructureTree(QPDF &pdf)
    : m_pdf(pdf)
    , m_root(pdf.makeIndirectObject(Object::parse("<< /Type /StructTreeRoot /K [] >>")))
{
    Element root{m_root};
    addElement(root, "Document").parent = nullptr;
}

void StructureTree::startPage(const Object &page)
{
    m_page = page;
    m_pageParents = m_pdf.makeIndirectObject(Object::newArray());
    m_page.replaceKey("/StructParents", Object::newInteger(m_nextKey));
    m_page.replaceKey("/Tabs", Object::newName("/S"));
    m_page.replaceKey("/Annots", Object::newArray());
    m_parentTree.appendItem(Object::newInteger(m_nextKey++));
    m_parentTree.appendItem(m_pageParents);
}

std::string StructureTree::markRun(const GlyphRun &run, const Line &line, double pageHeight)
{
    if (run.node->role == Role::Furniture)
        return "/Artifact BMC\n";
    Element &paragraph = elementFor(run.node, line.section);
    if (run.link != paragraph.linkTarget) {
        paragraph.linkTarget = run.link;
        paragraph.openLink = run.link.isEmpty() ? nullptr : &addElement(paragraph, "Link");
    }
    const std::string marking = mark(paragraph.openLink ? *paragraph.openLink : paragraph);
    if (paragraph.openLink)
        annotate(*paragraph.openLink, run, line, pageHeight);
    return marking;
}

std::string StructureTree::markPicture(const Picture &picture)
{
    Element &figure = addElement(m_elements.front(), "Figure");
    figure.object.replaceKey("/Alt", text(picture.description));
    return mark(figure);
}

void StructureTree::finish()
{
    m_root.replaceKey("/ParentTree",
                      m_pdf.makeIndirectObject(Object::newDictionary({{"/Nums", m_parentTree}})));
    m_root.replaceKey("/ParentTreeNextKey", Object::newInteger(m_nextKey));
    m_pdf.getRoot().replaceKey("/StructTreeRoot", m_root);
    m_pdf.getRoot().replaceKey("/MarkInfo", Object::parse("<< /Marked true >>"));
}

StructureTree::Element &StructureTree::addElement(Element &parent, const std::string &tag)
{
    const Object object = m_pdf.makeIndirectObject(Object::newDictionary(
        {{"/S", Object::newName('/' + tag)}, {"/P", parent.object}, {"/K", Object::newArray()}}));
    parent.object.getKey("/K").appendItem(object);
    parent.openGroup = nullptr;
    return m_elements.emplace_back(Element{.object = object, .tag = tag, .parent = &parent});
}

StructureTree::Element &StructureTree::elementFor(const NodePtr &node, const SectionId &section)
{
    if (!node)
        return m_elements.front();
    Element *&known = m_byNode[{node.get(), section.toString()}];
    if (known)
        return *known;

    Element *parent = &elementFor(node->parent, section);
    if (node->role == Role::Cell || node->role == Role::HeadCell)
        return *(known = &addCell(*parent, *node));
    if (node->role == Role::ListItem || node->role == Role::Row) {
        const std::string groupTag = node->role == Role::Row ? "Table" : "L";
        if (!parent->openGroup || parent->openGroup->tag != groupTag)
            parent->openGroup = &addElement(*parent, groupTag);
        parent = parent->openGroup;
    }
    return *(known = &addElement(*parent, tagOf(node->role)));
}

/// Every row has a cell for each column of the head, also where it has nothing to say.
StructureTree::Element &StructureTree::addCell(Element &row, const Node &node)
{
    Element &table = *row.parent;
    if (node.role == Role::HeadCell) {
        Element &head = addElement(row, "TH");
        head.object.replaceKey("/A", Object::parse("<< /O /Table /Scope /Column >>"));
        return *(table.cells[node.column] = &head);
    }
    if (row.cells.empty()) {
        for (const auto &[column, head] : table.cells)
            row.cells[column] = &addElement(row, "TD");
    }
    return *row.cells.at(node.column);
}

std::string StructureTree::tagOf(Role role)
{
    m_hasTitle = m_hasTitle || role == Role::Name;
    switch (role) {
    case Role::Name:
        return "H1";
    // The levels must start at 1, also in a CV without a name.
    case Role::Heading:
        return m_hasTitle ? "H2" : "H1";
    case Role::Subheading:
        return m_hasTitle ? "H3" : "H2";
    case Role::Label:
        return "Lbl";
    case Role::ListItem:
        return "LI";
    case Role::ListBody:
        return "LBody";
    case Role::Row:
        return "TR";
    default:
        return "P";
    }
}

std::string StructureTree::mark(Element &element)
{
    const int id = m_pageParents.getArrayNItems();
    m_pageParents.appendItem(element.object);
    if (!element.object.hasKey("/Pg"))
        element.object.replaceKey("/Pg", m_page);
    Object piece = Object::newInteger(id);
    if (!element.object.getKey("/Pg").isSameObjectAs(m_page))
        piece = Object::newDictionary(
            {{"/Type", Object::newName("/MCR")}, {"/Pg", m_page}, {"/MCID", piece}});
    element.object.getKey("/K").appendItem(piece);
    return '/' + element.tag + " <</MCID " + std::to_string(id) + ">> BDC\n";
}

void StructureTree::annotate(Element &link, const GlyphRun &run, const Line &line,
                             double pageHeight)
{
    const double size = double(run.font.size) / unitsPerPoint;
    const double baseline = pageHeight - line.origin.y() - run.glyphs.first().y;
    const auto number = [](double value) { return Object::newReal(value, 1); };
    const Object annotation = m_pdf.makeIndirectObject(Object::newDictionary({
        {"/Type", Object::newName("/Annot")},
        {"/Subtype", Object::newName("/Link")},
        {"/Rect",
         Object::newArray({number(line.origin.x() + run.left), number(baseline - (size * 0.25)),
                           number(line.origin.x() + run.right), number(baseline + (size * 0.85))})},
        {"/Border",
         Object::newArray({Object::newInteger(0), Object::newInteger(0), Object::newInteger(0)})},
        {"/Contents", text(run.text)},
        {"/StructParent", Object::newInteger(m_nextKey)},
        {"/A", Object::newDictionary({{"/S", Object::newName("/URI")},
                                      {"/URI", Object::newString(run.link.toStdString())}})},
    }));
    m_page.getKey("/Annots").appendItem(annotation);
    link.object.getKey("/K").appendItem(Object::newDictionary(
        {{"/Type", Object::newName("/OBJR")}, {"/Pg", m_page}, {"/Obj", annotation}}));
    m_parentTree.appendItem(Object::newInteger(m_nextKey++));
    m_parentTree.appendItem(link.object);
}

} // namespace cursus
