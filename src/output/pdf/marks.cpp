#include "output/pdf/marks.h"

#include "base/plain_text.h"

namespace cursus::pdf {
namespace {

bool continues(const Mark &mark, const GlyphRun &run, const Line &line)
{
    return !mark.picture && mark.runs.first().run->node == run.node
           && mark.runs.first().run->link == run.link && mark.line->section == line.section;
}

QList<Mark> marksOf(const Page &page, const Pages &pages)
{
    QList<Mark> marks;
    int nextId = 0;
    for (const Line &line : page.lines) {
        for (const GlyphRun &run : line.runs) {
            if (marks.isEmpty() || !continues(marks.constLast(), run, line)) {
                const Role role = run.node->role;
                marks.append(
                    {.line = &line,
                     .tag = run.link.isEmpty() ? tagOf(role, pages) : "Link",
                     .id = role == Role::Furniture ? std::nullopt : std::optional(nextId++)});
            }
            marks.last().runs.append({&run, &line});
        }
        for (const Picture &picture : line.pictures)
            marks.append({.picture = &picture, .line = &line, .tag = "Figure", .id = nextId++});
    }
    return marks;
}

} // namespace

QList<QList<Mark>> marksOf(const Pages &pages)
{
    QList<QList<Mark>> all;
    for (const Page &page : pages.pages)
        all.append(marksOf(page, pages));
    return all;
}

const char *tagOf(Role role, const Pages &pages)
{
    switch (role) {
    case Role::Name:
        return "H1";
    // The levels must start at 1, also in a CV without a name.
    case Role::Heading:
        return isBlank(pages.author) ? "H1" : "H2";
    case Role::Subheading:
        return isBlank(pages.author) ? "H2" : "H3";
    case Role::Formula:
        return "Formula";
    case Role::Label:
        return "Lbl";
    case Role::ListItem:
        return "LI";
    case Role::ListBody:
        return "LBody";
    case Role::Row:
        return "TR";
    case Role::Cell:
        return "TD";
    case Role::HeadCell:
        return "TH";
    default:
        return "P";
    }
}

} // namespace cursus::pdf
