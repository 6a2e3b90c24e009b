#pragma once

#include "base/problem.h"
#include "compose/length.h"
#include "record/variant.h"

#include <QColor>
#include <QImage>
#include <QPainterPath>
#include <QRectF>

#include <memory>

// Laid-out pages as plain data, safe to pass between threads. Lengths are in points, downwards
// and rightwards from a page's top left corner.

namespace cursus {

/// Text is shaped and painted at this many units to the point, because Qt rounds font sizes to
/// whole units.
constexpr int unitsPerPoint = 20;

/// Names one face at one size, so that any thread can make the same font of it.
struct FontKey
{
    QString family;
    QString style;
    int weight = 400;
    bool italic = false;
    /// In units.
    int size = 0;

    bool operator==(const FontKey &) const = default;
    friend size_t qHash(const FontKey &key, size_t seed = 0)
    {
        return qHashMulti(seed, key.family, key.style, key.weight, key.italic, key.size);
    }
};

/// One shape of a font at its place.
struct Glyph
{
    /// 0 where no font has the character.
    quint32 index = 0;
    /// From the line's origin.
    float x = 0;
    float y = 0;
    /// How much of the run's text the glyph stands for; 0 for a cluster's further glyphs.
    int textLength = 0;
};

/// What a piece of a page is to the reader.
enum class Role {
    Text,
    Name,
    Heading,
    Subheading,
    /// A bullet or a number.
    Label,
    /// Page numbers, separators and a table's repeated head, which a screen reader skips.
    Furniture,
    /// A part of a paragraph, which is read as its node's text and not glyph by glyph.
    Formula,
    // These hold other nodes.
    ListItem,
    ListBody,
    Row,
    Cell,
    HeadCell,
};

/// A paragraph, or something that holds paragraphs. Runs on any line that share a node are one.
/// List items in a row make a list, and rows in a row a table.
struct Node
{
    Role role = Role::Text;
    std::shared_ptr<const Node> parent;
    /// Of a cell.
    int column = 0;
    /// Of a formula.
    QString text;
};

using NodePtr = std::shared_ptr<const Node>;

inline NodePtr makeNode(Role role, const NodePtr &parent = {}, int column = 0)
{
    return std::make_shared<const Node>(role, parent, column);
}

/// Glyphs in one font and colour, with the text that they stand for.
struct GlyphRun
{
    FontKey font;
    QRgb color = 0;
    QList<Glyph> glyphs;
    QString text;
    NodePtr node;
    QString link;
    /// The run's extent from the line's origin.
    double left = 0;
    double right = 0;
    /// Part of a right-to-left phrase, whose glyphs and text run from its end to its start.
    bool isReversed = false;
    /// Underlining, and the bars of a formula, in the run's colour.
    QList<QRectF> bars;

    /// Whether this glyph by itself stands for some text.
    bool isWholeCluster(qsizetype glyph) const
    {
        return glyphs[glyph].textLength > 0
               && (glyph + 1 == glyphs.size() || glyphs[glyph + 1].textLength > 0);
    }
};

/// A filled area, such as a rule.
struct Rectangle
{
    QRectF bounds;
    QRgb color = 0;
};

/// An outline that is stroked.
struct Drawing
{
    QPainterPath path;
    double thickness = 0;
    QRgb color = 0;
};

/// An image at its place in a line.
struct Picture
{
    QRectF bounds;
    QImage image;
    QString description;
    /// JPEG would blur its lines and letters.
    bool isDrawing = false;
};

/// One line of a page, or a few that stand side by side and are never parted.
/// What it holds is placed from its origin, so moving it copies nothing.
struct Line
{
    QPointF origin;
    double height = 0;
    /// How many lines of text that is.
    int rows = 1;
    QList<GlyphRun> runs;
    QList<Rectangle> rules;
    QList<Drawing> drawings;
    QList<Picture> pictures;
    /// What a click on the line opens: an entry, the person, or else a section.
    EntryId entry;
    SectionId section;
    /// Where several entries stand side by side, the further ones and their left edges on the page.
    QList<std::pair<double, EntryId>> entriesBeside;
    /// Such lines come last on their page, and are read after all pages.
    bool isInSidebar = false;

    /// The text of the runs that have this role.
    QString text(Role role) const;
};

/// One page, with its lines in reading order.
struct Page
{
    QList<Line> lines;
    /// The tint behind the sidebar, if the page has one.
    std::optional<Rectangle> sidebar;
};

/// Characters that no font has, and what they are in.
struct MissingCharacters
{
    EntryId entry;
    SectionId section;
    QStringList characters;
};

/// In points.
QSizeF sizeOf(Paper paper);

/// One document, or one attached PDF, among the pages of a packet.
struct PagesPart
{
    QString title;
    QString language;
    qsizetype firstPage = 0;
    /// If it is not empty, the part is one page that stands in for this file.
    QByteArray attachment;
};

/// A document, or a packet, as it prints, with what was found while laying it out.
struct Pages
{
    Paper paper = Paper::A4;
    QList<Page> pages;

    QString title;
    QString author;
    QString language;
    QDate date;

    /// By how many lines the CV is over its page limit.
    int linesOverLimit = 0;
    QList<Length> lengths;
    /// A sentence for each limit that is not met.
    QStringList overruns;
    /// Empty unless the pages are a packet's.
    QList<PagesPart> parts;
    QList<MissingCharacters> missing;
    /// The numbers that each section prints before its entries.
    QHash<SectionId, QHash<EntryId, QString>> numbers;
    Warnings warnings;

    QSizeF size() const { return sizeOf(paper); }
    bool hasAttachments() const;
};

} // namespace cursus

Q_DECLARE_TYPEINFO(cursus::GlyphRun, Q_RELOCATABLE_TYPE);
Q_DECLARE_TYPEINFO(cursus::Line, Q_RELOCATABLE_TYPE);
