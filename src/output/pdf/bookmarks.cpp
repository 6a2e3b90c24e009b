#include "output/pdf/bookmarks.h"

namespace cursus::pdf {
namespace {

struct Bookmark
{
    QString title;
    ObjectId sheet;
    /// From the bottom of the page; unset for the page as a whole.
    std::optional<double> top;
    std::vector<Bookmark> children;
};

std::vector<Bookmark> headingsOn(const std::vector<ObjectId> &sheets, const Pages &pages,
                                 qsizetype begin, qsizetype end)
{
    std::vector<Bookmark> marks;
    for (qsizetype i = begin; i < end; ++i) {
        const Line *lastHeading = nullptr;
        for (const Line &line : pages.pages[i].lines) {
            const QString text = line.text(Role::Heading).trimmed();
            if (text.isEmpty())
                continue;
            // A long heading goes on in the next line.
            if (lastHeading && std::next(lastHeading) == &line
                && lastHeading->section == line.section)
                marks.back().title += u' ' + text;
            else
                marks.push_back({text, sheets.at(i), pages.size().height() - line.origin.y()});
            lastHeading = &line;
        }
    }
    return marks;
}

/// Returns the entries for the parent. A negative count folds the children away.
std::string addUnder(File &file, ObjectId parent, const std::vector<Bookmark> &marks, bool isOpen)
{
    if (marks.empty())
        return {};
    std::vector<ObjectId> ids(marks.size());
    std::ranges::generate(ids, [&] { return file.reserve(); });
    for (size_t i = 0; i < marks.size(); ++i) {
        const Bookmark &mark = marks[i];
        std::string entries = addUnder(file, ids[i], mark.children, false);
        if (i > 0)
            entries += std::format("/Prev {}", ids[i - 1]);
        if (i + 1 < marks.size())
            entries += std::format("/Next {}", ids[i + 1]);
        file.set(ids[i], std::format("<</Title{}/Dest[{}/XYZ null {} null]/Parent {}{}>>",
                                     textString(mark.title), mark.sheet,
                                     mark.top ? std::format("{:.2f}", *mark.top) : "null", parent,
                                     entries));
    }
    return std::format("/First {}/Last {}/Count {}", ids.front(), ids.back(),
                       isOpen ? std::ssize(marks) : -std::ssize(marks));
}

} // namespace

std::string addBookmarks(File &file, const std::vector<ObjectId> &sheets, const Pages &pages)
{
    const qsizetype count = pages.pages.size();
    std::vector<Bookmark> marks = headingsOn(sheets, pages, 0, pages.parts.isEmpty() ? count : 0);
    for (qsizetype i = 0; i < pages.parts.size(); ++i) {
        const PagesPart &part = pages.parts[i];
        const qsizetype end = i + 1 < pages.parts.size() ? pages.parts[i + 1].firstPage : count;
        marks.push_back({.title = part.title,
                         .sheet = sheets.at(part.firstPage),
                         .children = headingsOn(sheets, pages, part.firstPage, end)});
    }
    if (marks.empty())
        return {};
    const ObjectId root = file.reserve();
    file.set(root, "<</Type/Outlines" + addUnder(file, root, marks, true) + ">>");
    return std::format("/Outlines {}{}", root,
                       pages.parts.isEmpty() ? "" : "/PageMode/UseOutlines");
}

} // namespace cursus::pdf
