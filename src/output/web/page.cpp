#include "output/web/page.h"

#include "output/web/markup.h"
#include "output/web/page_style.h"
#include "output/without_controls.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace cursus::web {
namespace {

/// What search engines read, in schema.org's terms.
QString personData(const DocumentHeader &header)
{
    QJsonObject person{
        {"@context", "https://schema.org"}, {"@type", "Person"}, {"name", header.name}};
    if (!header.headline.isBlank())
        person.insert("jobTitle", header.headline.toString());
    const auto add = [&](const QString &key, const QJsonValue &value) {
        person.insert(key, person.value(key).toArray() << value);
    };
    for (const RichText &affiliation : header.affiliations)
        add("affiliation",
            QJsonObject{{"@type", "Organization"}, {"name", affiliation.toString()}});
    // In the order of HeaderContact::Type.
    const QStringList keys{"email", "telephone", "address", "sameAs"};
    for (const HeaderContact &contact : header.contacts) {
        const QString target = contact.text.spans().last().link;
        if (!target.isEmpty())
            add(keys.at(int(contact.type)), target);
    }
    const QString json = QString::fromUtf8(QJsonDocument(person).toJson(QJsonDocument::Compact));
    return block("script type=\"application/ld+json\"", QString(json).replace(u'<', "\\u003c"));
}

/// The start of the biography, or else the headline and the affiliation.
QString descriptionOf(const Document &document)
{
    constexpr qsizetype longest = 200;
    const DocumentHeader &header = document.header;
    const QString facts =
        RichText::join(QList<RichText>{header.name, header.headline} + header.affiliations, ", ")
            .toString();
    const QString text =
        (header.summary.isEmpty() ? facts : header.summary.first().text.toString()).simplified();
    if (text.size() <= longest)
        return text;
    const qsizetype space = text.lastIndexOf(u' ', longest);
    return text.first(space > 0 ? space : longest) + u'…';
}

QString metaData(const Document &document, const QString &title)
{
    const QString description = descriptionOf(document);
    QString tags = "<meta name=\"description\"" + attribute("content", description) + ">\n";
    const std::pair<QString, QString> properties[] = {
        {"type", "profile"}, {"title", title}, {"description", description}};
    for (const auto &[property, content] : properties)
        tags += "<meta" + attribute("property", "og:" + property) + attribute("content", content)
                + ">\n";
    return tags;
}

QString iconLink(const QString &name, const QColor &accent)
{
    const QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="%1"/>)"
            R"(<text x="16" y="22" fill="#fff" font-family="sans-serif" font-size="16" font-weight="bold" text-anchor="middle">%2</text></svg>)")
            .arg(accent.name(), escaped(initialsOf(name)));
    return "<link rel=\"icon\""
           + attribute("href", Asset{"image/svg+xml", svg.toUtf8()}.toDataUrl()) + ">\n";
}

} // namespace

QString initialsOf(const QString &name)
{
    const QStringList words = name.section(u',', 0, 0)
                                  .split(u' ', Qt::SkipEmptyParts)
                                  .filter(QRegularExpression(R"(^\p{L}[^.]*$)"));
    const auto initial = [](const QString &word) {
        return word.left(word.front().isHighSurrogate() ? 2 : 1);
    };
    if (words.isEmpty())
        return {};
    return words.size() > 1 ? QString(initial(words.first()) + initial(words.last()))
                            : initial(words.first());
}

QByteArray pageAround(const QString &body, const QString &design, const QStringList &styleSheets,
                      const Document &document, const Theme &theme)
{
    const DocumentHeader &header = document.header;
    // A home page is no "Curriculum Vitae" unless it says so.
    const QString title = !document.isProse && header.title.isEmpty() && !header.name.isEmpty()
                              ? header.name
                              : document.title;
    const QString head = "\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                         "content=\"width=device-width, initial-scale=1\">\n"
                         + generatorTag + u'\n' + block("title", title.toHtmlEscaped())
                         + metaData(document, title) + iconLink(header.name, theme.accentColor)
                         + block("style", cssOf(theme, styleSheets, body)) + personData(header);
    const QString page = block("html" + attribute("lang", document.language),
                               u'\n' + block("head", head)
                                   + block("body" + attribute("class", design), u'\n' + body));
    return withoutControls("<!DOCTYPE html>\n" + page).toUtf8();
}

} // namespace cursus::web
