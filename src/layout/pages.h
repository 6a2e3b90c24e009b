#pragma once

#include "core/problem.h"
#include "core/record/variant.h"

#include <QColor>
#include <QImage>
#include <QRectF>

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

/// What a piece of text is to the reader.
enum class Role { Text, Name, Heading, Subheading, Bullet, Number, Furniture };

/// Glyphs in one font and colour, with the text that they stand for.
struct GlyphRun
{
    FontKey font;
    QRgb color = 0;
    QList<Glyph> glyphs;
    QString text;
    Role role = Role::Text;
    QString link;
    /// The run's extent from the line's origin.
    double left = 0;
    double right = 0;
};

struct Rectangle
{
    QRectF bounds;
    QRgb color = 0;
};

struct Picture
{
    QRectF bounds;
    QImage image;
    QString description;
};

/// One line of a page. What it holds is placed from its origin, so moving it copies nothing.
struct Line
{
    QPointF origin;
    double height = 0;
    QList<GlyphRun> runs;
    QList<Rectangle> rules;
    QList<Picture> pictures;
    /// What a click on the line opens: an entry, the person, or else a section.
    EntryId entry;
    SectionId section;

    /// The text of the runs that have this role.
    QString text(Role role) const;
};

struct Page
{
    QList<Line> lines;
};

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
    Warnings warnings;

    QSizeF size() const;
};

} // namespace cursus
