#pragma once

#include "layout/pages.h"
#include "layout/text_font.h"
#include "layout/theme.h"

#include <QTextLayout>

namespace cursus {

/// How a paragraph is set, before its spans have their say.
struct TextStyle
{
    /// A multiple of the theme's size.
    double size = 1;
    QColor color;
    bool smallCaps = false;
    Role role = Role::Text;
    /// Justified text is flush left unless the theme justifies.
    Qt::Alignment alignment = Qt::AlignLeft;
    /// What holds the paragraph.
    NodePtr parent;
    /// The indent of every line but the first, in points.
    double hang = 0;
};

/// The stretch across the page in which a paragraph stands.
struct Column
{
    double left = 0;
    double width = 0;

    double right() const { return left + width; }
    Column indented(double by) const { return {left + by, width - by}; }
    Column narrowed(double by) const { return {left, width - by}; }
    /// Where a line of this width starts.
    double leftOf(double lineWidth, Qt::Alignment alignment) const;
    bool operator==(const Column &) const = default;
};

/// Breaks paragraphs into lines of glyphs in one theme's fonts.
class Shaper
{
public:
    /// The language is that of the hyphenation.
    Shaper(const Theme &theme, const QString &language);

    const Theme &theme() const { return m_theme; }
    /// A length given as a multiple of the theme's size, in points.
    double em(double multiple) const { return multiple * m_theme.size; }

    /// No lines for blank text. Each line's origin is the column's left edge.
    QList<Line> shape(const RichText &text, const TextStyle &style, const Column &column) const;

    /// The width of the text on one line.
    double widthOf(const RichText &text, const TextStyle &style = {}) const;
    double widthOf(const QList<Line> &lines) const;

private:
    TextFont fontFor(const Span &span, const TextStyle &style) const;
    void layOut(QTextLayout &layout, const RichText &text, const TextStyle &style,
                double width) const;
    RichText withFormulasBroken(const RichText &text, const TextStyle &style, double width) const;
    RichText hyphenated(const RichText &text, const TextStyle &style, double width) const;
    /// `excess` is how far a formula reaches above the line.
    Line takeLine(const QTextLayout &layout, const QTextLine &source, const RichText &text,
                  const TextStyle &style, const NodePtr &node, double &excess) const;

    Theme m_theme;
    QString m_language;
};

} // namespace cursus
