#include "output/markdown_writer.h"

#include "base/plain_text.h"
#include "output/without_controls.h"

#include <QRegularExpression>

namespace cursus {
namespace {

QString escapedMarkdown(QString text)
{
    static const QRegularExpression sign(R"(([\\`*_\[\]<>|~$^&#@{}]|:(?=[\w+-]+:)))");
    return text.replace(u'\n', u' ').replace(sign, R"(\\1)");
}

/// Stars mark emphasis only between a space and a letter. Elsewhere HTML's tags do.
QString emphasised(const QString &text, const Span &span, bool standsFree)
{
    const bool takesStars = standsFree && text.front() != u'\\';
    QString result = text;
    if (span.italic)
        result = takesStars ? u'*' + result + u'*' : QString("<i>" + result + "</i>");
    if (span.bold)
        result = takesStars ? "**" + result + "**" : QString("<b>" + result + "</b>");
    return result;
}

/// For the styles that Markdown has no signs for.
QString inHtmlTags(QString text, const Span &span)
{
    const std::pair<bool, QString> tags[] = {{span.code, "code"},
                                             {span.superscript, "sup"},
                                             {span.subscript, "sub"},
                                             {span.underline, "u"}};
    for (const auto &[applies, tag] : tags) {
        if (applies)
            text = QString("<%1>%2</%1>").arg(tag, text);
    }
    return text;
}

QString markdownLink(const QString &text, QString address)
{
    address.replace(u'(', "%28").replace(u')', "%29").replace(u'&', "\\&");
    return u'[' + text + "](" + address + u')';
}

QString markdown(const RichText &text)
{
    const QString whole = text.toString();
    const auto isGap = [&](qsizetype at) {
        return at < 0 || at >= whole.size() || whole[at].isSpace();
    };
    QString result;
    qsizetype offset = 0;
    for (const Span &span : text.spans()) {
        // Spaces at a span's ends must stand outside its signs.
        const QString core = span.text.trimmed();
        const qsizetype lead = core.isEmpty() ? span.text.size() : span.text.indexOf(core);
        const qsizetype end = offset + lead + core.size();
        QString piece = escapedMarkdown(core);
        if (!core.isEmpty()) {
            const bool standsFree = isGap(offset + lead - 1)
                                    && (isGap(end) || QStringView(u",.;:").contains(whole[end]));
            piece = emphasised(inHtmlTags(piece, span), span, standsFree);
        }
        if (!core.isEmpty() && !span.link.isEmpty()) {
            // After an exclamation mark, a link would be a picture.
            if (lead == 0 && result.endsWith(u'!'))
                result.insert(result.size() - 1, u'\\');
            piece = markdownLink(piece, span.link);
        }
        result += (lead > 0 ? QString(" ") : QString()) + piece
                  + (lead + core.size() < span.text.size() ? QString(" ") : QString());
        offset += span.text.size();
    }
    // What would begin a list or underline a heading.
    static const QRegularExpression opener(R"(^(\d*)(?=(?<=\d)[.)](?:\s|$)|(?<!\d)[-+=]))");
    return result.trimmed().replace(opener, "\\1\\");
}

QStringList paragraphs(const LongText &text)
{
    const QStringList numbers = numbersOf(text);
    QStringList all;
    // That of the text of the open item; empty outside a list.
    QString indent;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const Block &block = text[i];
        const bool isNested = block.level == Block::Level::SubBullet;
        QString sign = block.isBullet() ? QString("- ") : QString();
        // Markdown counts by itself, and has no letters.
        if (!numbers[i].isEmpty())
            sign = isNested ? QString("1. ") : QString(numbers[i] + u' ');
        const QString line = sign + markdown(block.text);
        if (block.isBullet() && !indent.isEmpty())
            all.last() += u'\n' + (isNested ? indent : QString()) + line;
        else
            all.append(line);
        if (!isNested || indent.isEmpty())
            indent = QString(sign.size(), u' ');
    }
    return all;
}

QStringList paragraphs(const QList<Passage> &passages)
{
    QStringList all;
    for (const auto &[text, figure] : passages) {
        all << paragraphs(text);
        if (figure && figure->picture)
            all << "![" + escapedMarkdown(figure->description) + "](" + figure->picture->toDataUrl()
                       + u')';
        if (figure)
            all << markdown(figure->caption);
    }
    return all;
}

QStringList paragraphs(const QList<TextBlock> &blocks)
{
    QStringList all;
    for (const TextBlock &block : blocks) {
        QStringList lines;
        for (const RichText &line : block.lines)
            lines << markdown(block.place == TextBlock::Place::Title ? line.bold() : line);
        all << lines.join("\\\n");
    }
    return all;
}

QString heading(int level, const QString &text)
{
    return text.isEmpty() ? text : QString(std::min(level, 6), u'#') + u' ' + text;
}

QStringList paragraphs(const NumberedItem &numbered, int level)
{
    using enum ItemRow::Style;
    const bool isMember = numbered.nesting == NumberedItem::Nesting::Member;
    QString number = numbered.number;
    QStringList all;
    for (const ItemRow &row : numbered.item->rows) {
        if (row.style == Text) {
            all << markdown(std::exchange(number, {})) << paragraphs(row.text);
            continue;
        }
        const RichText text = row.style == Subtitle ? row.line().emphasised() : row.runningLine();
        const RichText line = RichText::join(
            {RichText::join({std::exchange(number, {}), text}, " "), row.right}, " · ");
        all << (row.style == Title
                    ? heading(level + (isMember ? 1 : 0), markdown(withoutBold(line)))
                    : markdown(line));
    }
    return all << markdown(RichText::join({number, numbered.item->footer()}, " "));
}

QString markdownTable(const DocumentSection &section)
{
    const auto row = [](const QStringList &cells) -> QString {
        return "| " + cells.join(" | ") + " |";
    };
    QStringList heads;
    QStringList rules;
    for (const TableColumn &column : section.columns) {
        heads.append(markdown(column.head));
        rules.append(column.isFlushRight ? QString("---:") : QString("---"));
    }
    QStringList rows{row(heads), row(rules)};
    for (const NumberedItem &numbered : section.items) {
        QStringList cells;
        for (const LongText &cell : section.cellsOf(numbered)) {
            QStringList lines;
            for (const Block &block : cell)
                lines.append(markdown(block.text));
            cells.append(lines.join("<br>"));
        }
        rows.append(row(cells));
    }
    return rows.join(u'\n');
}

QStringList paragraphs(const QList<DocumentSection> &sections)
{
    QStringList all;
    for (const DocumentSection &section : sections) {
        all << heading(section.level + 1, markdown(section.title))
            << paragraphs(section.passages());
        if (section.totals)
            all << markdownTable(*section.totals);
        if (section.isTable()) {
            all << markdownTable(section);
            continue;
        }
        for (const NumberedItem &item : section.items)
            all << paragraphs(item, section.level + 2);
    }
    return all;
}

} // namespace

QByteArray writeMarkdown(const Document &document)
{
    const DocumentHeader &header = document.header;
    QStringList all{markdown(header.title), heading(1, markdown(header.name)),
                    markdown(header.headline.emphasised())};
    for (const RichText &affiliation : header.affiliations)
        all << markdown(affiliation);
    all << markdown(RichText::join(header.contactTexts() + header.details, " · "))
        << paragraphs(header.summary) << paragraphs(document.opening);
    all << paragraphs(document.sectionsBeforeEnding()) << paragraphs(document.ending)
        << paragraphs(document.sectionsAfterEnding()) << markdown(document.closing.placeAndDate);
    return withoutControls(joinFilled(all, "\n\n")).toUtf8() + '\n';
}

} // namespace cursus
