#include "output/web/markup.h"

#include "output/mathml_writer.h"

namespace cursus::web {
namespace {

QString listTag(const Block &block)
{
    return block.isNumbered ? QString("ol") : QString("ul");
}

/// The items from `i` on that are as deep as the first and of its kind, with those under them.
QString listFrom(const LongText &text, qsizetype &i)
{
    const Block &first = text[i];
    QString items;
    while (i < text.size() && text[i].level == first.level
           && text[i].isNumbered == first.isNumbered) {
        QString item = html(text[i].text);
        ++i;
        while (i < text.size() && text[i].level > first.level)
            item += u'\n' + listFrom(text, i);
        items += block("li", item);
    }
    return element(listTag(first), items);
}

} // namespace

QString escaped(const QString &text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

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
        QString piece = span.isFormula() ? toMathml(span.formula) : escaped(span.text);
        const std::pair<bool, QString> tags[] = {
            {span.code, "code"},       {span.subscript, "sub"},
            {span.superscript, "sup"}, {span.smallCaps, R"(span class="caps")"},
            {span.underline, "u"},     {span.italic, "i"},
            {span.bold, "b"},          {!span.link.isEmpty(), "a" + attribute("href", span.link)}};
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

QString attribute(const QString &name, const QString &value)
{
    return u' ' + name + "=\"" + value.toHtmlEscaped() + u'"';
}

QString html(const LongText &text)
{
    QString result;
    for (qsizetype i = 0; i < text.size();) {
        if (text[i].isBullet()) {
            result += listFrom(text, i);
        } else {
            result += element("p", html(text[i].text));
            ++i;
        }
        result += u'\n';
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

} // namespace cursus::web
