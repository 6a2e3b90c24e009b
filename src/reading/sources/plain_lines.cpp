#include "reading/sources/plain_lines.h"

#include "reading/page/page_lines.h"
#include "reading/text/patterns.h"

namespace cursus::reading {
namespace {

/// In the units of a Word, whose size is 10. Two spaces in a row then part two cells.
constexpr double letterWidth = 6;
constexpr double lineHeight = 10;

void addWords(Words &words, const QString &raw, qsizetype number)
{
    static const QRegularExpression token =
        exactCase(R"(\.{5,}|\t|(?<=[.?!:,])  (?=\S)|\S+?(?=\.{5}|\s|$))");
    // Wider than any space of a justified line, so that a tab always parts two cells.
    constexpr int tabWidth = 5;
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(raw)) {
        const QString text = match.captured();
        const double left = letterWidth * double(match.capturedStart() + shift);
        if (text == u'\t')
            shift += tabWidth - 1;
        else if (text == "  ")
            --shift; // A typist's two spaces after a sentence are one.
        else if (!text.startsWith("....."))
            words.append({text, left, left + (letterWidth * double(text.size())),
                          lineHeight * double(number), lineHeight});
    }
}

} // namespace

Lines linesFromText(const QString &text)
{
    static const QRegularExpression rule = exactCase(R"(^\s*([-=_~*─━═])\1{2,}\s*$)");
    const QString whole = QString(text)
                              .replace(QChar::Nbsp, u' ')
                              .replace(u'\u2011', u'-')
                              .replace(u'\u2010', u'-')
                              .remove(QChar::SoftHyphen)
                              .remove(u'\u200b');
    QList<Words> pages;
    for (const QString &page : whole.split(u'\f', Qt::SkipEmptyParts)) {
        Words &words = pages.emplace_back();
        qsizetype lineStart = 0;
        for (qsizetype number = 0; const QString &raw : page.split(u'\n')) {
            const QRegularExpressionMatch underline = rule.match(raw);
            // What is underlined is set off as another font would set it off.
            for (qsizetype i = lineStart; underline.hasMatch() && i < words.size(); ++i)
                words[i].face = underline.captured(1);
            lineStart = words.size();
            if (!underline.hasMatch())
                addWords(words, raw, number);
            ++number;
        }
    }
    Lines lines = linesOfPages(pages, Metrics::Counted);
    for (Line &line : lines) {
        if (!line.face.isEmpty() && line.plain().size() < 60)
            line.heading = line.face == u'=' ? 1 : 2;
    }
    return lines;
}

} // namespace cursus::reading
