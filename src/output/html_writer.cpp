#include "output/html_writer.h"

#include <QFile>

namespace cursus {
namespace {

QString escaped(const QString &text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

/// Nothing if there is no content. `open` may carry attributes.
QString element(const QString &open, const QString &content)
{
    if (content.isEmpty())
        return {};
    return u'<' + open + u'>' + content + "</" + open.section(u' ', 0, 0) + u'>';
}

QString block(const QString &open, const QString &content)
{
    return content.isEmpty() ? QString() : element(open, content) + u'\n';
}

QString html(const RichText &text)
{
    QString result;
    for (const Span &span : text.spans()) {
        QString piece = escaped(span.text);
        const std::pair<bool, QString> tags[] = {
            {span.code, "code"},
            {span.subscript, "sub"},
            {span.superscript, "sup"},
            {span.italic, "i"},
            {span.bold, "b"},
            {!span.link.isEmpty(), "a href=\"" + span.link.toHtmlEscaped() + u'"'}};
        for (const auto &[applies, tag] : tags) {
            if (applies)
                piece = element(tag, piece);
        }
        result += piece;
    }
    return result;
}

QString list(const QString &className, const QList<RichText> &items)
{
    QString content;
    for (const RichText &item : items)
        content += block("li", html(item.trimmed()));
    return block("ul class=\"" + className + u'"', content);
}

QString html(const LongText &text)
{
    QString result;
    for (qsizetype i = 0; i < text.size();) {
        if (!text[i].isBullet()) {
            result += block("p", html(text[i++].text));
            continue;
        }
        QString bullets;
        while (i < text.size() && text[i].isBullet()) {
            const QString own = html(text[i++].text);
            QString nested;
            for (; i < text.size() && text[i].level == Block::Level::SubBullet; ++i)
                nested += block("li", html(text[i].text));
            bullets +=
                block("li", own + (nested.isEmpty() ? QString() : u'\n' + element("ul", nested)));
        }
        result += block("ul", bullets);
    }
    return result;
}

QString image(const std::optional<Asset> &picture, const QString &className,
              const QString &description)
{
    if (!picture)
        return {};
    return QString("<img class=\"%1\" alt=\"%2\" src=\"%3\">\n")
        .arg(className, description.toHtmlEscaped(), picture->toDataUrl());
}

QString row(const QString &main, const QString &aside)
{
    return block("div class=\"row\"", main + block("p class=\"aside\"", escaped(aside)));
}

QString headingTag(int level)
{
    return QString("h%1").arg(std::min(level + 1, 6));
}

QString headOf(const Item &item, int level)
{
    Item styled = item;
    styled.title = item.title.bold();
    switch (item.shape) {
    case Item::Shape::Stacked:
        return row(block(headingTag(level + 1) + " class=\"title\"", html(item.title)), item.date)
               + row(block("p", html(item.subtitle.emphasised())), item.place);
    case Item::Shape::Labelled:
    case Item::Shape::RunIn:
        return row(block("p", html(styled.runningLine())), item.date);
    case Item::Shape::Reference:
        break;
    }
    return block("p", html(item.title));
}

QString html(const DocumentSection &section)
{
    QString items;
    for (const auto &[number, item] : section.items) {
        const QString content = headOf(*item, section.level) + html(item->body)
                                + list("keywords", {item->keywords.begin(), item->keywords.end()})
                                + list("links", item->links);
        items += block(item->isOneLiner() ? QString("li class=\"line\"") : QString("li"),
                       block("span class=\"number\"", escaped(number)) + block("div", content));
    }
    return block(section.pageBreak ? QString("section class=\"new-page\"") : QString("section"),
                 block(headingTag(section.level), escaped(section.title)) + html(section.intro)
                     + block("ul class=\"entries\"", items));
}

QString html(const DocumentHeader &header)
{
    QString identity =
        block("h1", escaped(header.name)) + block("p class=\"headline\"", html(header.headline));
    for (const RichText &affiliation : header.affiliations)
        identity += block("p", html(affiliation));
    identity += list("links", header.contacts) + list("links", header.links)
                + list("links", header.details);
    return block("header",
                 block("div", identity) + image(header.photo, "photo", header.photoDescription));
}

QString styleSheet(const Theme &theme)
{
    QFile file(":/web/page.css");
    const QString rules =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return QString("\n:root { --theme-accent: %1; --theme-link: %2; }\n")
               .arg(theme.accentColor.name(), theme.linkColor.name())
           + rules;
}

} // namespace

QByteArray writeHtml(const Document &document, const Theme &theme)
{
    const QString head =
        "\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        + block("title", document.title.toHtmlEscaped()) + block("style", styleSheet(theme));
    QString main = block("div class=\"summary\"", html(document.header.summary));
    for (const DocumentSection &section : document.sections)
        main += html(section);
    const DocumentClosing &closing = document.closing;
    const QString footer = block("p", escaped(closing.placeAndDate))
                           + image(closing.signature, "signature", closing.signatureDescription);
    const QString body =
        u'\n' + html(document.header) + block("main", main) + block("footer", footer);
    return QString("<!DOCTYPE html>\n"
                   + block("html lang=\"" + document.language.toHtmlEscaped() + u'"',
                           u'\n' + block("head", head) + block("body", body)))
        .toUtf8();
}

} // namespace cursus
