#include "layout/prose_layout.h"

#include "layout/item_layout.h"
#include "layout/proportions.h"

#include <ranges>

namespace cursus {
namespace {

Flow layOutFigure(const DocumentFigure &figure, const Column &column, const Shaper &shaper,
                  PictureCache &pictures)
{
    Flow flow;
    if (const QImage image = pictures.image(figure.picture); !image.isNull()) {
        const QSizeF box(column.width * figure.width, proportion::tallestFigure);
        const QSizeF size = QSizeF(image.size()).scaled(box, Qt::KeepAspectRatio);
        const QPointF corner(column.leftOf(size.width(), Qt::AlignHCenter), 0);
        const bool isDrawing = figure.picture && figure.picture->mediaType == "image/png";
        const Picture picture{{corner, size}, image, figure.description, isDrawing};
        flow.append({{.height = size.height(), .pictures = {picture}}});
    }
    const Column inset = column.indented(shaper.em(1.5)).narrowed(shaper.em(1.5));
    TextStyle style{.size = 0.92};
    style.alignment =
        shaper.widthOf(figure.caption, style) < inset.width ? Qt::AlignHCenter : Qt::AlignJustify;
    addParagraph(flow, shaper.shape(figure.caption, style, inset), shaper.em(0.5));
    keepWithNext(flow);
    flow.first().spaceBefore = shaper.em(1);
    flow.first().floats = flow.size();
    flow.last().keepWithNext = false;
    flow.last().line.height += shaper.em(0.4);
    return flow;
}

Flow layOutSignature(const TextBlock &block, const QString &description, const Column &column,
                     const Shaper &shaper, PictureCache &pictures)
{
    const QImage image = pictures.image(block.signature);
    if (image.isNull())
        return {{{.height = shaper.em(1.6)}}};
    const QSizeF box = proportion::letterSignatureBox * shaper.theme().size;
    const QSizeF size = QSizeF(image.size()).scaled(box, Qt::KeepAspectRatio);
    const double left =
        block.place == TextBlock::Place::Right ? column.right() - size.width() : column.left;
    return {{{.height = size.height(), .pictures = {{{{left, 0}, size}, image, description}}}}};
}

Flow layOutTitle(const RichText &title, const Column &column, const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const bool isCentred = theme.headerAlignment == Theme::Alignment::Center;
    const TextStyle style{.size = std::max(theme.headingSize * 1.2, 1.4),
                          .alignment = isCentred ? Qt::AlignHCenter : Qt::AlignLeft};
    Flow flow;
    addParagraph(flow, shaper.shape(theme.headingBold ? title.bold() : title, style, column), 0);
    return flow;
}

} // namespace

void ProseLayout::beginRound(bool isProse)
{
    m_earlier = std::exchange(m_current, {});
    m_isProse = isProse;
}

/// Each known paragraph serves once, since two that shared their lines would be tagged as one.
Flow ProseLayout::paragraph(const LongText &text, const Column &column, const Shaper &shaper)
{
    const QString key = toPlainText(text);
    const auto known = m_earlier.constFind(key);
    const Flow flow = known != m_earlier.cend() && known->first == text
                          ? m_earlier.take(key).second
                          : layOutText(text, column, shaper);
    m_current.insert(key, {text, flow});
    return flow;
}

Flow ProseLayout::layOut(const DocumentSection &section, const Column &column, const Shaper &shaper,
                         PictureCache &pictures)
{
    const auto belongTogether = [&](const Block &left, const Block &right) {
        return !m_isProse || (left.isBullet() && right.isBullet());
    };
    Flow flow;
    for (const Passage &passage : section.passages()) {
        for (const auto blocks : passage.text | std::views::chunk_by(belongTogether)) {
            Flow lines = paragraph({blocks.begin(), blocks.end()}, column, shaper);
            if (m_isProse && !lines.isEmpty())
                lines.first().spaceBefore =
                    shaper.em(shaper.theme().entrySpacing * (blocks.front().isBullet() ? 0.5 : 1));
            flow += lines;
        }
        if (passage.figure)
            flow += layOutFigure(*passage.figure, column, shaper, pictures);
    }
    return flow;
}

Flow layOutBlocks(const QList<TextBlock> &blocks, const QString &signatureDescription,
                  const Column &column, const Shaper &shaper, PictureCache &pictures)
{
    using enum TextBlock::Place;
    Flow flow;
    for (const TextBlock &block : blocks) {
        const Column own = block.place == RightHalf
                               ? column.indented(column.width * proportion::rightHalf)
                               : column;
        Flow lines = block.isSigned
                         ? layOutSignature(block, signatureDescription, own, shaper, pictures)
                         : Flow();
        const TextStyle style{.alignment = block.place == Right ? Qt::AlignRight : Qt::AlignLeft};
        for (const RichText &line : block.lines) {
            if (block.place == Title)
                lines += layOutTitle(line, own, shaper);
            else
                addParagraph(lines, shaper.shape(line, style, own), 0);
        }
        if (!lines.isEmpty())
            lines.first().spaceBefore = shaper.em(block.isSigned ? 0.3 : 1.1);
        flow += lines;
    }
    keepWithNext(flow);
    return flow;
}

} // namespace cursus
