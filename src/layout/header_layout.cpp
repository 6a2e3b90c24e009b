#include "layout/header_layout.h"

#include "layout/item_layout.h"

namespace cursus {
namespace {

/// Breaks between the parts rather than inside them, and leaves no separator at a line's end.
QList<Line> packed(const QList<RichText> &parts, const TextStyle &style, const Column &column,
                   const Shaper &shaper)
{
    const QString separator = "  ·  ";
    QList<Line> lines;
    RichText line;
    for (const RichText &part : parts) {
        const RichText longer = RichText::join({line, part}, separator);
        if (!line.isBlank() && shaper.widthOf(longer, style) > column.width) {
            lines += shaper.shape(line, style, column);
            line = part;
        } else {
            line = longer;
        }
    }
    return lines + shaper.shape(line, style, column);
}

Flow layOutIdentity(const DocumentHeader &header, const Column &column, Qt::Alignment alignment,
                    const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const TextStyle plain{.alignment = alignment};
    const TextStyle name{.size = theme.nameSize,
                         .color = theme.accentColor,
                         .role = Role::Name,
                         .alignment = alignment};
    Flow flow;
    addParagraph(flow, shaper.shape(header.name, name, column), 0);
    addParagraph(
        flow,
        shaper.shape(header.headline.emphasised(), {.size = 1.15, .alignment = alignment}, column),
        0);
    double space = shaper.em(0.3);
    for (const RichText &affiliation : header.affiliations)
        addParagraph(flow, shaper.shape(affiliation, plain, column), std::exchange(space, 0));

    const TextStyle muted{.color = theme.mutedColor, .alignment = alignment};
    QList<Line> ways = packed(header.contacts + header.links, muted, column, shaper);
    if (ways.size() > 1)
        ways = packed(header.contacts, muted, column, shaper)
               + packed(header.links, muted, column, shaper);
    addParagraph(flow, ways + packed(header.details, muted, column, shaper), shaper.em(0.3));
    return flow;
}

} // namespace

Flow layOutHeader(const DocumentHeader &header, const Column &column, const Shaper &shaper,
                  PictureCache &pictures)
{
    const QImage photo = pictures.image(header.photo);
    Flow flow;
    if (photo.isNull()) {
        const bool isCentered = shaper.theme().headerAlignment == Theme::Alignment::Center;
        flow =
            layOutIdentity(header, column, isCentered ? Qt::AlignHCenter : Qt::AlignLeft, shaper);
    } else {
        const QSizeF size =
            QSizeF(photo.size()).scaled(shaper.em(8), shaper.em(9), Qt::KeepAspectRatio);
        const Picture picture{
            {{column.right() - size.width(), 0}, size}, photo, header.photoDescription};
        flow = Flow{{.line = {.pictures = {picture}}}}
               + layOutIdentity(header, column.narrowed(size.width() + shaper.em(1.5)),
                                Qt::AlignLeft, shaper);
        flow.last().line.height += std::max(0.0, size.height() - heightOf(flow));
    }

    Flow summary = layOutText(header.summary, column, shaper);
    if (!summary.isEmpty())
        summary.first().spaceBefore = shaper.em(shaper.theme().sectionSpacing * 0.8);
    flow += summary;
    for (FlowLine &line : flow)
        line.line.entry = Profile::personId();
    return flow;
}

Flow layOutClosing(const DocumentClosing &closing, const Column &column, const Shaper &shaper,
                   PictureCache &pictures)
{
    Flow flow;
    addParagraph(flow, shaper.shape(closing.placeAndDate, {}, column), 0);
    if (const QImage signature = pictures.image(closing.signature); !signature.isNull()) {
        const QSizeF size =
            QSizeF(signature.size()).scaled(shaper.em(14), shaper.em(4), Qt::KeepAspectRatio);
        const Picture picture{{{column.left, 0}, size}, signature, closing.signatureDescription};
        keepWithNext(flow);
        flow.append({{.height = size.height(), .pictures = {picture}}, shaper.em(0.5)});
    }
    if (!flow.isEmpty())
        flow.first().spaceBefore = shaper.em(shaper.theme().sectionSpacing * 1.5);
    return flow;
}

} // namespace cursus
