#include "formats/bibliography/inline_html.h"

#include "base/replacing.h"
#include "formats/bibliography/formula_spans.h"

#include <QRegularExpression>

#include <ranges>

namespace cursus::bibliography {

namespace {

/// Null for a tag that only wraps its text.
bool Span::*styleOf(const QString &tag, QStringView attributes)
{
    static const QHash<QString, bool Span::*> styles{
        {"i", &Span::italic},        {"em", &Span::italic},          {"italic", &Span::italic},
        {"b", &Span::bold},          {"strong", &Span::bold},        {"bold", &Span::bold},
        {"sup", &Span::superscript}, {"sub", &Span::subscript},      {"inf", &Span::subscript},
        {"tt", &Span::code},         {"sc", &Span::smallCaps},       {"scp", &Span::smallCaps},
        {"u", &Span::underline},     {"underline", &Span::underline}};
    if (attributes.contains(u"small-caps"))
        return &Span::smallCaps;
    if (attributes.contains(u"underline"))
        return &Span::underline;
    return attributes.contains(u"nocase") ? &Span::keepCase : styles.value(tag);
}

QString withEntitiesRead(const QString &text)
{
    static const QRegularExpression entity(
        R"(&(?:amp;)?(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,6})|#x([\da-fA-F]{1,5}));)");
    static const QHash<QString, QString> named{{"amp", "&"},   {"lt", "<"},   {"gt", ">"},
                                               {"quot", "\""}, {"apos", "'"}, {"nbsp", " "}};
    if (!text.contains(u'&'))
        return text;
    return withEachReplaced(text, entity, [](const QRegularExpressionMatch &match) {
        if (match.hasCaptured(1))
            return named.value(match.captured(1));
        const char32_t code = match.hasCaptured(2) ? match.captured(2).toUInt()
                                                   : match.captured(3).toUInt(nullptr, 16);
        return QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : match.captured();
    });
}

/// The tags that pair up, in their order.
QList<QRegularExpressionMatch> pairedTags(const QString &html)
{
    static const QRegularExpression tag(
        R"(<(/?)(i|em|italic|b|strong|bold|sup|sub|inf|tt|sc|scp|span|u)"
        // The publishers' tags, most of which only wrap their text.
        R"(|inline-formula|alternatives|tex-math|(?:mml|jats):[\w-]{1,16}))"
        // The attributes.
        R"((\s[^<>]{0,200})?>)",
        QRegularExpression::CaseInsensitiveOption);
    QMap<qsizetype, QRegularExpressionMatch> paired;
    QHash<QString, QList<QRegularExpressionMatch>> open;
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        QList<QRegularExpressionMatch> &ofName = open[match.captured(2).toLower()];
        if (match.capturedLength(1) == 0) {
            ofName.append(match);
        } else if (!ofName.isEmpty()) {
            paired.insert(ofName.last().capturedStart(), ofName.last());
            paired.insert(match.capturedStart(), match);
            ofName.removeLast();
        }
    }
    return paired.values();
}

} // namespace

RichText readInlineHtml(const QString &html)
{
    if (!html.contains(u'<'))
        return RichText(withEntitiesRead(html)).simplified();

    RichText text;
    QList<Span> styles{{}};
    qsizetype done = 0;
    QList<FoundMathml> formulas = findMathml(html);
    const auto addTextUpTo = [&](qsizetype end) {
        Span span = styles.last();
        span.text = withEntitiesRead(html.sliced(done, std::max<qsizetype>(end - done, 0)));
        text += span;
    };
    const auto addUpTo = [&](qsizetype end) {
        while (!formulas.isEmpty() && formulas.first().start <= end) {
            const FoundMathml found = formulas.takeFirst();
            addTextUpTo(found.start);
            text += spanFor(Formula(found.tex), styles.last());
            done = found.end;
        }
        addTextUpTo(end);
    };
    for (const QRegularExpressionMatch &tag : pairedTags(html)) {
        addUpTo(tag.capturedStart());
        done = std::max(done, tag.capturedEnd());
        if (tag.capturedLength(1) > 0) {
            styles.removeLast();
            continue;
        }
        styles.append(Span(styles.last()));
        const QString name = tag.captured(2).toLower().section(u':', -1);
        bool Span::*style = styleOf(name, tag.capturedView(3));
        // Italics inside italics stand upright.
        if (style == &Span::italic)
            styles.last().italic = !styles.last().italic;
        else if (style)
            styles.last().*style = true;
    }
    addUpTo(html.size());
    return text.simplified();
}

RichText readTitle(const QString &html)
{
    const RichText title = readInlineHtml(html);
    return html.contains(u'$') ? withDollarMathsRead(title) : title;
}

QString writeInlineHtml(const RichText &text)
{
    constexpr QChar wordJoiner = u'\u2060';
    QString html;
    for (const Span &span : text.spans()) {
        QString part = span.text;
        // The format has no escape; a word joiner keeps typed tags from pairing up.
        const QList<QRegularExpressionMatch> typed = pairedTags(span.text);
        for (const QRegularExpressionMatch &tag : typed | std::views::reverse)
            part.insert(tag.capturedStart() + 1, wordJoiner);
        const std::pair<bool, QString> tags[] = {{span.italic, "i"},
                                                 {span.bold, "b"},
                                                 {span.superscript, "sup"},
                                                 {span.subscript, "sub"}};
        for (const auto &[isOn, tag] : tags) {
            if (isOn)
                part = u'<' + tag + u'>' + part + "</" + tag + u'>';
        }
        if (span.smallCaps)
            part = R"(<span style="font-variant:small-caps;">)" + part + "</span>";
        html += span.keepCase || span.isFormula() ? R"(<span class="nocase">)" + part + "</span>"
                                                  : part;
    }
    return html;
}

} // namespace cursus::bibliography
