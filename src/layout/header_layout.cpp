#include "layout/header_layout.h"

#include "layout/contact_icons.h"
#include "layout/item_layout.h"
#include "layout/line_joining.h"
#include "layout/proportions.h"

#include <algorithm>

namespace cursus {
namespace {

/// One of the short things that share the header's lines.
struct Part
{
    RichText text;
    QPainterPath icon;
};

Part partOf(const HeaderContact &contact, const Theme &theme)
{
    return {theme.contactIcons && theme.handles ? handleOf(contact) : contact.text,
            iconOf(contact)};
}

double rightEdgeOf(const Line &line)
{
    return line.runs.isEmpty() ? 0 : std::ranges::max(line.runs, {}, &GlyphRun::right).right;
}

/// The dot between two parts that have no icons, in the gap that ends at `right`.
Line dotInGap(double right, double gap, const Shaper &shaper)
{
    const TextStyle style{
        .color = shaper.theme().mutedColor, .role = Role::Furniture, .alignment = Qt::AlignHCenter};
    // The width of the part before includes this much room to spare.
    const double spare = shaper.em(0.15);
    return shaper.shape(QString("·"), style, {right - gap - spare, gap + spare}).first();
}

/// Fills lines with parts, breaking between them rather than inside them.
QList<Line> packed(const QList<Part> &parts, const Column &column, Qt::Alignment alignment,
                   const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const TextStyle style{.color = theme.mutedColor};
    const double gap = shaper.em(theme.contactIcons ? 1.3 : 1.1);
    const double iconSize = shaper.em(0.85);
    QList<Line> lines;
    QList<double> widths;
    for (const Part &part : parts) {
        const double indent =
            theme.contactIcons && !part.icon.isEmpty() ? iconSize + shaper.em(0.45) : 0;
        const double width = indent + shaper.widthOf(part.text);
        const bool sharesLine = !lines.isEmpty() && alignment != Qt::AlignRight
                                && widths.last() + gap + width <= column.width;
        const double left = sharesLine ? widths.last() + gap : 0;
        QList<Line> own =
            shaper.shape(part.text, style, Column{0, column.width}.indented(left + indent));
        if (own.isEmpty())
            continue;
        if (indent > 0) {
            const QTransform place(iconSize, 0, 0, iconSize, -indent,
                                   (own.first().height - iconSize) / 2);
            own.first().drawings.append(
                {place.map(part.icon), shaper.em(0.075), theme.accentColor.rgb()});
        } else if (sharesLine) {
            overlay(lines.last(), dotInGap(left, gap, shaper));
        }
        for (qsizetype i = 0; i < own.size(); ++i) {
            if (i > 0 || !sharesLine) {
                lines.emplaceBack();
                widths.emplaceBack();
            }
            overlay(lines.last(), own[i]);
            widths.last() = own.size() == 1 ? left + width
                                            : left + indent + rightEdgeOf(own[i]) + shaper.em(0.15);
        }
    }
    for (qsizetype i = 0; i < lines.size(); ++i)
        lines[i].origin.setX(column.leftOf(widths[i], alignment));
    return lines;
}

/// The links get lines of their own if one line cannot hold all.
QList<Line> contactLines(const DocumentHeader &header, const Column &column,
                         Qt::Alignment alignment, const Shaper &shaper)
{
    QList<Part> contacts;
    QList<Part> links;
    for (const HeaderContact &contact : header.contacts) {
        const Part part = partOf(contact, shaper.theme());
        if (contact.type == HeaderContact::Type::Link)
            links.append(part);
        else
            contacts.append(part);
    }
    QList<Part> details;
    for (const RichText &detail : header.details)
        details.append({detail});

    QList<Line> lines = packed(contacts + links, column, alignment, shaper);
    if (lines.size() > 1)
        lines =
            packed(contacts, column, alignment, shaper) + packed(links, column, alignment, shaper);
    return lines + packed(details, column, alignment, shaper);
}

Flow layOutIdentity(const DocumentHeader &header, const Column &column, Qt::Alignment alignment,
                    const Shaper &shaper)
{
    const Theme &theme = shaper.theme();
    const RichText name = styledNameOf(header, theme);
    const bool isAccented = theme.headerAlignment == Theme::Alignment::Center;
    TextStyle nameStyle{.size = theme.nameSize,
                        .color = isAccented ? theme.accentColor : QColor(),
                        .role = Role::Name,
                        .alignment = alignment};
    // A name is set a little smaller if that keeps it on one line.
    constexpr double smallestShare = 0.6;
    const double share = column.width / std::max(shaper.widthOf(name, nameStyle), 1.0);
    if (share < 1 && share > smallestShare)
        nameStyle.size *= share * 0.99;
    const TextStyle headlineStyle{.size = 1 + (theme.nameSize * 0.08),
                                  .color = isAccented ? QColor() : theme.accentColor,
                                  .alignment = alignment};
    const TextStyle titleStyle{.size = 1.1,
                               .color = theme.mutedColor,
                               .smallCaps = theme.headingSmallCaps,
                               .alignment = alignment};
    Flow flow;
    addParagraph(flow, shaper.shape(header.title, titleStyle, column), 0);
    addParagraph(flow, shaper.shape(name, nameStyle, column), 0);
    addParagraph(flow,
                 shaper.shape(theme.subtitleItalic ? header.headline.emphasised() : header.headline,
                              headlineStyle, column),
                 0);
    double space = shaper.em(theme.headingSpacing * 0.6);
    for (const RichText &affiliation : header.affiliations) {
        addParagraph(flow, shaper.shape(affiliation, {.alignment = alignment}, column), space);
        space = 0;
    }
    return flow;
}

Flow layOutTop(const DocumentHeader &header, const Column &column, Theme::Alignment arrangement,
               const Shaper &shaper)
{
    if (arrangement == Theme::Alignment::Split) {
        const Column right = column.indented(column.width * 0.6);
        const Flow identity = layOutIdentity(header, column.narrowed(right.width + shaper.em(1)),
                                             Qt::AlignLeft, shaper);
        const QList<Line> contacts = contactLines(header, right, Qt::AlignRight, shaper);
        // The two columns are one piece, so a header too long for that is stacked instead.
        constexpr qsizetype mostLines = 14;
        if (std::max(identity.size(), contacts.size()) <= mostLines) {
            Line line{.rows = int(std::max(identity.size(), contacts.size()))};
            for (const FlowLine &each : identity)
                overlay(line, each.line, line.height + each.spaceBefore);
            double top = shaper.em(0.6);
            for (const Line &each : contacts) {
                overlay(line, each, top);
                top += each.height;
            }
            return {{line}};
        }
    }
    const Qt::Alignment alignment =
        arrangement == Theme::Alignment::Center ? Qt::AlignHCenter : Qt::AlignLeft;
    Flow flow = layOutIdentity(header, column, alignment, shaper);
    addParagraph(flow, contactLines(header, column, alignment, shaper),
                 shaper.em(shaper.theme().headingSpacing * 0.6));
    return flow;
}

} // namespace

RichText styledNameOf(const DocumentHeader &header, const Theme &theme)
{
    if (theme.nameBold)
        return RichText(header.name).bold();
    const qsizetype start = header.name.lastIndexOf(header.familyName);
    if (!theme.familyNameBold || start < 0)
        return header.name;
    return RichText(header.name.first(start)) + RichText(header.familyName).bold()
           + header.name.sliced(start + header.familyName.size());
}

QList<RichText> contactLinesOf(const DocumentHeader &header)
{
    constexpr qsizetype mostCharacters = 85;
    const QList<RichText> all = header.contactTexts();
    const RichText details = RichText::join(header.details, " · ");
    if (const RichText line = RichText::join(all, " · "); line.toString().size() <= mostCharacters)
        return {line, details};
    const qsizetype links =
        std::ranges::count(header.contacts, HeaderContact::Type::Link, &HeaderContact::type);
    return {RichText::join(all.first(all.size() - links), " · "),
            RichText::join(all.last(links), " · "), details};
}

Flow layOutHeader(const DocumentHeader &header, const Column &column, const Shaper &shaper,
                  PictureCache &pictures)
{
    const Theme &theme = shaper.theme();
    const QImage photo = theme.photo ? pictures.image(header.photo) : QImage();
    Flow flow;
    if (photo.isNull()) {
        flow = layOutTop(header, column, theme.headerAlignment, shaper);
    } else {
        const QSizeF size =
            QSizeF(photo.size()).scaled(proportion::photoBox * theme.size, Qt::KeepAspectRatio);
        const Picture picture{
            {{column.right() - size.width(), 0}, size}, photo, header.photoDescription};
        const Column beside = column.narrowed(size.width() + shaper.em(proportion::gapBesidePhoto));
        // Beside a photo, nothing is centred.
        const Theme::Alignment arrangement = theme.headerAlignment == Theme::Alignment::Center
                                                 ? Theme::Alignment::Left
                                                 : theme.headerAlignment;
        flow = Flow{{.line = {.pictures = {picture}}}};
        flow += layOutTop(header, beside, arrangement, shaper);
        flow.last().line.height += std::max(0.0, size.height() - heightOf(flow));
    }
    if (theme.headerRule > 0) {
        const QRectF rule(column.left, 0, column.width, theme.headerRule);
        flow.append({{.height = rule.height(), .rules = {{rule, theme.accentColor.rgb()}}},
                     shaper.em(0.8)});
    }

    Flow summary = layOutText(header.summary, column, shaper);
    if (!summary.isEmpty())
        summary.first().spaceBefore = shaper.em(shaper.theme().sectionSpacing * 0.8);
    flow += summary;
    for (FlowLine &line : flow)
        line.line.entry = Profile::personId();
    return flow;
}

Flow layOutSideHeader(const DocumentHeader &header, const Column &column, const Shaper &shaper,
                      PictureCache &pictures)
{
    const Theme &theme = shaper.theme();
    Flow flow;
    if (const QImage photo = theme.photo ? pictures.image(header.photo) : QImage();
        !photo.isNull()) {
        const QSizeF size =
            QSizeF(photo.size()).scaled(column.width, column.width, Qt::KeepAspectRatio);
        flow.append({{.height = size.height() + shaper.em(1),
                      .pictures = {{{{column.left, 0}, size}, photo, header.photoDescription}}}});
    }
    QList<Part> parts;
    for (const HeaderContact &contact : header.contacts)
        parts.append(partOf(contact, theme));
    for (const RichText &detail : header.details)
        parts.append({detail});
    for (const Part &part : std::as_const(parts))
        addParagraph(flow, packed({part}, column, Qt::AlignLeft, shaper), shaper.em(0.3));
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
        const QSizeF box = proportion::signatureBox * shaper.theme().size;
        const QSizeF size = QSizeF(signature.size()).scaled(box, Qt::KeepAspectRatio);
        const Picture picture{{{column.left, 0}, size}, signature, closing.signatureDescription};
        keepWithNext(flow);
        flow.append({{.height = size.height(), .pictures = {picture}}, shaper.em(0.5)});
    }
    if (!flow.isEmpty())
        flow.first().spaceBefore = shaper.em(shaper.theme().sectionSpacing * 1.5);
    return flow;
}

} // namespace cursus
