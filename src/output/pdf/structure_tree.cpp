#include "output/pdf/structure_tree.h"

#include <deque>
#include <map>

namespace cursus::pdf {
namespace {

class StructureTree
{
public:
    StructureTree(File &file, const Pages &pages);

    /// The pages that follow are those of another document of a packet.
    void beginPart(const QString &language);
    /// Returns the entries for the page's dictionary.
    std::string addPage(ObjectId page, const QList<Mark> &marks);
    /// Returns the root.
    ObjectId finish();

private:
    struct Element
    {
        ObjectId id;
        std::string_view tag;
        Element *parent = nullptr;
        /// The items of its array, each with a space after it.
        std::string kids;
        /// Further entries of its dictionary.
        std::string entries;
        /// That of its first mark.
        std::optional<ObjectId> page;
        /// The list that the next item would join.
        Element *openList = nullptr;
        /// The link that the next mark would continue, with its target.
        Element *openLink = nullptr;
        QString linkTarget;
        /// For a row, the cell for each column of its table; for a table, its head's.
        std::map<int, Element *> cells;
    };

    Element &newElement(Element &parent, std::string_view tag);
    Element &addElement(Element &parent, std::string_view tag);
    void closeSidebar();
    Element &holderOf(const Line &line);
    Element &elementFor(const Mark &mark);
    Element &elementFor(const NodePtr &node, const Line &line);
    Element &addCell(Element &row, const Node &node);
    void attach(Element &element, int markId);
    ObjectId annotate(Element &link, const PlacedRun &placed);
    int addToParentTree(ObjectId parent);

    File &m_file;
    const Pages &m_pages;
    Element m_root;
    std::deque<Element> m_elements;
    /// The document, or the present part of a packet.
    Element *m_holder = nullptr;
    Element *m_sidebar = nullptr;
    /// Rows join it until another head begins, also if a figure floats between them.
    Element *m_table = nullptr;
    /// An entry that two sections show has the same nodes in both.
    QHash<std::pair<const Node *, SectionId>, Element *> m_byNode;
    ObjectId m_page;
    /// By the key that a page or an annotation has.
    std::vector<ObjectId> m_parentTree;
};

void appendKid(std::string &kids, ObjectId kid)
{
    std::format_to(std::back_inserter(kids), "{} ", kid);
}

StructureTree::StructureTree(File &file, const Pages &pages)
    : m_file(file)
    , m_pages(pages)
    , m_root{file.reserve()}
{
    m_holder = &addElement(m_root, "Document");
}

void StructureTree::beginPart(const QString &language)
{
    closeSidebar();
    m_holder = &addElement(m_elements.front(), "Part");
    m_holder->entries += "/Lang" + textString(language);
}

void StructureTree::closeSidebar()
{
    if (m_sidebar)
        appendKid(m_holder->kids, m_sidebar->id);
    m_sidebar = nullptr;
}

std::string StructureTree::addPage(ObjectId page, const QList<Mark> &marks)
{
    m_page = page;
    std::vector<ObjectId> parents;
    std::vector<ObjectId> annotations;
    for (const Mark &mark : marks) {
        if (!mark.id)
            continue;
        Element &element = elementFor(mark);
        attach(element, *mark.id);
        parents.push_back(element.id);
        for (const PlacedRun &placed : mark.runs) {
            if (!placed.run->link.isEmpty())
                annotations.push_back(annotate(element, placed));
            // A formula's first run spans all of it.
            if (placed.run->node->role == Role::Formula)
                break;
        }
    }
    const int key = addToParentTree(m_file.add('[' + joined(parents) + ']'));
    return std::format("/StructParents {}/Tabs/S/Annots[{}]", key, joined(annotations));
}

ObjectId StructureTree::finish()
{
    closeSidebar();
    for (const Element &element : m_elements)
        m_file.set(element.id, std::format("<</S/{}/P {}{}/K[{}]>>", element.tag,
                                           element.parent->id, element.entries, element.kids));
    std::string parents;
    for (size_t key = 0; key < m_parentTree.size(); ++key)
        std::format_to(std::back_inserter(parents), "{} {} ", key, m_parentTree[key]);
    const ObjectId parentTree = m_file.add("<</Nums[" + parents + "]>>");
    m_file.set(m_root.id,
               std::format("<</Type/StructTreeRoot/K[{}]/ParentTree {}/ParentTreeNextKey {}>>",
                           m_root.kids, parentTree, m_parentTree.size()));
    return m_root.id;
}

/// Its parent does not list it yet.
StructureTree::Element &StructureTree::newElement(Element &parent, std::string_view tag)
{
    return m_elements.emplace_back(m_file.reserve(), tag, &parent);
}

StructureTree::Element &StructureTree::addElement(Element &parent, std::string_view tag)
{
    Element &element = newElement(parent, tag);
    appendKid(parent.kids, element.id);
    parent.openList = nullptr;
    return element;
}

/// The sidebar joins the document last, so that it parts no list or table that goes on overleaf.
StructureTree::Element &StructureTree::holderOf(const Line &line)
{
    if (line.isInSidebar && !m_sidebar)
        m_sidebar = &newElement(*m_holder, "Sect");
    return line.isInSidebar ? *m_sidebar : *m_holder;
}

StructureTree::Element &StructureTree::elementFor(const Mark &mark)
{
    if (mark.picture) {
        Element &figure = addElement(holderOf(*mark.line), mark.tag);
        figure.entries += "/Alt" + textString(mark.picture->description);
        return figure;
    }
    const GlyphRun &run = *mark.runs.first().run;
    Element &paragraph = elementFor(run.node, *mark.line);
    if (run.link != paragraph.linkTarget) {
        paragraph.linkTarget = run.link;
        paragraph.openLink = run.link.isEmpty() ? nullptr : &addElement(paragraph, mark.tag);
    }
    return paragraph.openLink ? *paragraph.openLink : paragraph;
}

StructureTree::Element &StructureTree::elementFor(const NodePtr &node, const Line &line)
{
    if (!node)
        return holderOf(line);
    if (Element *known = m_byNode.value({node.get(), line.section}))
        return *known;

    const bool isNewHead =
        node->role == Role::HeadCell && !m_byNode.contains({node->parent.get(), line.section});
    if (isNewHead)
        m_table = nullptr;
    Element *parent = &elementFor(node->parent, line);
    if (node->role == Role::Row) {
        if (!m_table)
            m_table = &addElement(*parent, "Table");
        parent = m_table;
    } else if (node->role == Role::ListItem) {
        if (!parent->openList)
            parent->openList = &addElement(*parent, "L");
        parent = parent->openList;
    }
    Element &element = node->role == Role::Cell || node->role == Role::HeadCell
                           ? addCell(*parent, *node)
                           : addElement(*parent, tagOf(node->role, m_pages));
    if (node->role == Role::Formula) {
        element.entries += "/Alt" + textString(node->text);
        // What follows the formula must not join a link that stands before it.
        parent->openLink = nullptr;
        parent->linkTarget.clear();
    }
    m_byNode.insert({node.get(), line.section}, &element);
    return element;
}

/// Every row has a cell for each column of the head, also where it has nothing to say.
StructureTree::Element &StructureTree::addCell(Element &row, const Node &node)
{
    Element &table = *row.parent;
    if (node.role == Role::HeadCell) {
        Element &head = addElement(row, tagOf(node.role, m_pages));
        head.entries += "/A<</O/Table/Scope/Column>>";
        table.cells[node.column] = &head;
        return head;
    }
    if (row.cells.empty()) {
        for (const auto &[column, head] : table.cells)
            row.cells[column] = &addElement(row, tagOf(node.role, m_pages));
    }
    Element *&cell = row.cells[node.column];
    if (!cell)
        cell = &addElement(row, tagOf(node.role, m_pages));
    return *cell;
}

void StructureTree::attach(Element &element, int markId)
{
    if (!element.page) {
        element.page = m_page;
        element.entries += std::format("/Pg {}", m_page);
    }
    if (element.page == m_page)
        element.kids += std::to_string(markId) + ' ';
    else
        element.kids += std::format("<</Type/MCR/Pg {}/MCID {}>> ", m_page, markId);
}

ObjectId StructureTree::annotate(Element &link, const PlacedRun &placed)
{
    const GlyphRun &run = *placed.run;
    const QPointF origin = placed.line->origin;
    const double size = double(run.font.size) / unitsPerPoint;
    const double baseline = m_pages.size().height() - origin.y() - run.glyphs.first().y;
    const ObjectId annotation = m_file.add(std::format(
        "<</Type/Annot/Subtype/Link/Rect[{:.1f} {:.1f} {:.1f} {:.1f}]/Border[0 0 0]/Contents{}"
        "/StructParent {}/A<</S/URI/URI{}>>>>",
        origin.x() + run.left, baseline - (size * 0.25), origin.x() + run.right,
        baseline + (size * 0.85),
        textString(run.node->role == Role::Formula ? run.node->text : run.text),
        addToParentTree(link.id), byteString(run.link.toStdString())));
    link.kids += std::format("<</Type/OBJR/Pg {}/Obj {}>> ", m_page, annotation);
    return annotation;
}

int StructureTree::addToParentTree(ObjectId parent)
{
    m_parentTree.push_back(parent);
    return int(m_parentTree.size() - 1);
}

} // namespace

Structure addStructureTree(File &file, const std::vector<ObjectId> &sheets, const Pages &pages,
                           const QList<QList<Mark>> &marks)
{
    StructureTree tree(file, pages);
    Structure structure;
    for (qsizetype i = 0; i < marks.size(); ++i) {
        for (const PagesPart &part : pages.parts) {
            if (part.firstPage == i && part.attachment.isEmpty())
                tree.beginPart(part.language);
        }
        structure.pageEntries.push_back(tree.addPage(sheets.at(i), marks[i]));
    }
    structure.root = tree.finish();
    return structure;
}

} // namespace cursus::pdf
