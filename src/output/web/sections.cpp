#include "output/web/sections.h"

#include "base/plain_text.h"
#include "output/web/markup.h"
#include "select/vocabulary.h"

#include <QRegularExpression>

namespace cursus::web {
namespace {

QString passagesHtml(const QList<Passage> &passages)
{
    QString result;
    for (const auto &[text, figure] : passages) {
        result += html(text);
        if (figure)
            result +=
                block(QString(R"(figure style="--width: %1%")").arg(qRound(figure->width * 100)),
                      image(figure->picture, "plate", figure->description)
                          + block("figcaption", html(figure->caption)));
    }
    return result;
}

QString rowHtml(const ItemRow &row, int level)
{
    using enum ItemRow::Style;
    if (row.style == Text)
        return html(row.text);
    const bool hasMargin = row.style != Labelled && !row.margin.isBlank();
    RichText line = hasMargin ? row.line() : row.runningLine();
    if (row.style == Subtitle)
        line = row.line().emphasised();
    const QString main = block(
        row.style == Title ? headingTag(level + 1) + " class=\"title\"" : QString("p"), html(line));
    if (row.style == Reference && !hasMargin)
        return main;
    return block("div class=\"row\"",
                 block("p class=\"margin\"", hasMargin ? html(row.margin) : QString()) + main
                     + block("p class=\"aside\"", html(row.right)));
}

QString table(const DocumentSection &section)
{
    const auto classOf = [](const TableColumn &column) {
        return column.isFlushRight ? QString(R"( class="figure")") : QString();
    };
    QString heads;
    for (const TableColumn &column : section.columns)
        heads += element("th scope=\"col\"" + classOf(column), escaped(column.head));
    QString rows;
    for (const NumberedItem &numbered : section.items) {
        const QList<LongText> cells = section.cellsOf(numbered);
        QString row;
        for (qsizetype i = 0; i < cells.size(); ++i)
            row += "<td" + classOf(section.columns[i])
                   + attribute("data-head", section.columns[i].head) + u'>' + html(cells[i])
                   + "</td>";
        rows += block("tr", row);
    }
    return block("table", block("thead", element("tr", heads)) + block("tbody", rows));
}

/// Readable, so that "#publications" can be passed on.
QString anchorFor(const QString &title, QSet<QString> &taken)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    const QString words = folded(title).replace(other, " ").simplified().replace(u' ', u'-');
    QString anchor = words;
    for (int number = 2; anchor.isEmpty() || taken.contains(anchor); ++number)
        anchor = words + u'-' + QString::number(number);
    taken.insert(anchor);
    return anchor;
}

} // namespace

QString identityHtml(const DocumentHeader &header, const QString &affiliationTag)
{
    QString identity = block("p class=\"document\"", escaped(header.title))
                       + block("h1", escaped(header.name))
                       + block("p class=\"headline\"", html(header.headline));
    for (const RichText &affiliation : header.affiliations)
        identity += block(affiliationTag, html(affiliation));
    return identity;
}

QString headingTag(int level)
{
    return QString("h%1").arg(std::min(level + 1, 6));
}

QString html(const QList<TextBlock> &blocks, const DocumentClosing &closing)
{
    // In the order of TextBlock::Place.
    const QStringList classes{"left", "right-half", "right", "document-title"};
    QString result;
    for (const TextBlock &each : blocks) {
        QStringList lines;
        for (const RichText &line : each.lines)
            lines.append(html(line));
        result += block("div class=\"block " + classes[int(each.place)] + u'"',
                        image(each.signature, "signature", closing.signatureDescription)
                            + block("p", lines.join("<br>")));
    }
    return result;
}

QString html(const NumberedItem &numbered, int level)
{
    const Item &item = *numbered.item;
    const bool isMember = numbered.nesting == NumberedItem::Nesting::Member;
    QString content;
    for (const ItemRow &row : item.rows)
        content += rowHtml(row, level + (isMember ? 1 : 0));
    return content + list("keywords", {item.keywords.begin(), item.keywords.end()})
           + list("links", item.links);
}

QString listItem(const NumberedItem &numbered, const QString &content)
{
    QString open = "li";
    if (numbered.nesting == NumberedItem::Nesting::Member)
        open += attribute("class", "role");
    else if (numbered.item->isOneLiner())
        open += attribute("class", "line");
    return block(open, block("span class=\"number\"", escaped(numbered.number)) + content);
}

QString entries(const DocumentSection &section,
                const std::function<QString(const NumberedItem &)> &itemHtml)
{
    if (section.isTable())
        return table(section);
    QString items;
    for (const NumberedItem &numbered : section.items)
        items += itemHtml(numbered);
    QString classes = "entries";
    if (section.layout == Section::Layout::Cards)
        classes += " cards";
    else if (section.itemsAcross() > 1)
        classes += QString(" across-%1").arg(section.itemsAcross());
    return block("ul" + attribute("class", classes), items);
}

Sections sectionsOf(const Document &document,
                    const std::function<QString(const DocumentSection &)> &entriesHtml)
{
    Sections sections;
    QSet<QString> anchors;
    QString links;
    for (const DocumentSection &section : document.sections) {
        const QString anchor = anchorFor(section.title, anchors);
        QString open = "section" + attribute("id", anchor);
        if (section.pageBreak)
            open += attribute("class", "new-page");
        QString content = block(headingTag(section.level), escaped(section.title))
                          + passagesHtml(section.passages());
        if (section.totals)
            content += block("div class=\"totals\"", table(*section.totals));
        if (document.hasPostscript && &section == &document.sections.last())
            sections.html += html(document.ending, document.closing);
        sections.html += block(open, content + entriesHtml(section));
        if (section.level == 1 && !document.isProse)
            links += block("li",
                           element("a" + attribute("href", u'#' + anchor), escaped(section.title)));
    }
    if (!document.hasPostscript)
        sections.html += html(document.ending, document.closing);
    if (document.sections.size() > 2)
        sections.menu =
            block("nav" + attribute("aria-label", document.contentsTitle), block("ul", links));
    return sections;
}

QString downloadButton(const QString &address, const QString &language)
{
    if (address.isEmpty())
        return {};
    return block("p", element("a class=\"download\"" + attribute("href", address),
                              escaped(Vocabulary(language).word("downloadCv"))));
}

QString footerOf(const DocumentClosing &closing)
{
    return block("footer",
                 block("p", escaped(closing.placeAndDate))
                     + image(closing.signature, "signature", closing.signatureDescription));
}

} // namespace cursus::web
