#include "output/docx/docx_writer.h"

#include "output/docx/docx_body.h"
#include "output/template_file.h"

#include <KZip>
#include <QBuffer>

namespace cursus {
namespace {

using Values = QHash<QString, QString>;

QString headingRuleOf(const Theme &theme)
{
    if (theme.headingRule <= 0 || theme.headingStyle == Theme::HeadingStyle::Margin)
        return {};
    const bool isBar = theme.headingStyle == Theme::HeadingStyle::Bar;
    // Word measures a border in eighths of a point.
    return QString(R"(<w:pBdr><w:%1 w:val="single" w:sz="%2" w:space="%3" w:color="%4"/></w:pBdr>)")
        .arg(isBar ? QString("left") : QString("bottom"))
        .arg(std::clamp(qRound(theme.headingRule * 8), 2, 48))
        .arg(isBar ? 5 : 1)
        .arg(theme.accentColor.name().mid(1));
}

QString numberingsOf(const QList<DocxList> &lists)
{
    QString definitions;
    QString uses = R"(<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>)";
    for (qsizetype i = 0; i < lists.size(); ++i) {
        const DocxList &list = lists[i];
        definitions +=
            QString(
                R"(<w:abstractNum w:abstractNumId="%1"><w:lvl w:ilvl="%2"><w:start w:val="%3"/><w:numFmt w:val="%4"/>)")
                .arg(i + 1)
                .arg(list.level)
                .arg(list.start)
                .arg(list.level == 0 ? QString("decimal") : QString("lowerLetter"))
            + R"(<w:lvlText w:val=")" + xmlEscaped(list.pattern)
            + QString(
                  R"("/><w:pPr><w:ind w:left="%1" w:hanging="%2"/></w:pPr></w:lvl></w:abstractNum>)")
                  .arg(twips(list.indent))
                  .arg(twips(list.hang));
        uses += QString(R"(<w:num w:numId="%1"><w:abstractNumId w:val="%2"/></w:num>)")
                    .arg(i + 2)
                    .arg(i + 1);
    }
    return definitions + uses;
}

Values styleValues(const DocxTheme &look, QSizeF page, bool hasPhoto)
{
    const Theme &theme = look.theme;
    const bool isCentred = theme.headerAlignment == Theme::Alignment::Center && !hasPhoto;
    const bool hasAccentedName = theme.headerAlignment == Theme::Alignment::Center;
    const auto halfPoints = [&](double multiple) {
        return QString::number(qRound(theme.size * multiple * 2));
    };
    const auto spacing = [&](double multiple) {
        return QString::number(twips(theme.size * multiple));
    };
    const auto onOff = [](bool isOn) { return QString::number(isOn ? 1 : 0); };
    return {
        {"font", xmlEscaped(look.font)},
        {"headingFont", xmlEscaped(look.headingFont)},
        {"size", halfPoints(1)},
        {"nameSize", halfPoints(theme.nameSize)},
        {"headlineSize", halfPoints(1.15)},
        {"headingSize", halfPoints(theme.headingSize)},
        {"titleSize", halfPoints(1.4)},
        {"captionSize", halfPoints(0.92)},
        {"smallSize", halfPoints(0.85)},
        {"headingBold", onOff(theme.headingBold)},
        {"smallCaps", onOff(theme.headingSmallCaps)},
        {"headingRule", headingRuleOf(theme)},
        {"nameColor", (hasAccentedName ? theme.accentColor : theme.textColor).name().mid(1)},
        {"headlineColor", (hasAccentedName ? theme.textColor : theme.accentColor).name().mid(1)},
        {"subheadingBold", onOff(theme.bold)},
        {"subheadingItalic", onOff(theme.subtitleItalic)},
        {"subheadingSize", halfPoints(1.07)},
        {"subheadingSpacing", spacing(theme.sectionSpacing * 0.6)},
        {"line", spacing(theme.lineSpacing)},
        {"accent", theme.accentColor.name().mid(1)},
        {"muted", theme.mutedColor.name().mid(1)},
        {"link", theme.linkColor.name().mid(1)},
        {"headerAlignment", isCentred ? QString("center") : QString("left")},
        {"textAlignment", theme.justify ? QString("both") : QString("left")},
        {"sectionSpacing", spacing(theme.sectionSpacing)},
        {"entrySpacing", spacing(theme.entrySpacing)},
        {"paragraphSpacing", spacing(theme.paragraphSpacing)},
        {"pageWidth", QString::number(twips(page.width()))},
        {"pageHeight", QString::number(twips(page.height()))},
        {"sideMargin", QString::number(twips(theme.sideMargin))},
        {"topMargin", QString::number(twips(theme.topMargin))},
        {"footerMargin", QString::number(twips(theme.topMargin * 0.45))},
        {"textWidth", QString::number(twips(page.width() - (2 * theme.sideMargin)))},
    };
}

QString relationship(const QString &id, const QString &type, const QString &target,
                     const QString &more = {})
{
    return QString(
               R"(<Relationship Id="%1" Target="%3" %4 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%2"/>)")
        .arg(id, type, xmlEscaped(target), more);
}

} // namespace

Result<QByteArray> writeDocx(const Document &document, const DocxTheme &look,
                             const PageSetup &setup)
{
    const Theme &theme = look.theme;
    const QSizeF page = sizeOf(setup.paper);
    Values values = styleValues(look, page, theme.photo && document.header.photo);
    const DocxBody body = writeDocxBody(document, theme, page.width() - (2 * theme.sideMargin));
    const bool hasFooter = theme.runningLine != Theme::RunningLine::None && setup.maxPages != 1
                           && document.ending.isEmpty();

    QList<std::pair<QString, QByteArray>> parts;
    QString relationships;
    for (qsizetype i = 0; i < body.links.size(); ++i)
        relationships += relationship(QString("link%1").arg(i), "hyperlink", body.links[i],
                                      R"(TargetMode="External")");
    for (qsizetype i = 0; i < body.pictures.size(); ++i) {
        const QString path = "media/" + QString::number(i) + u'-' + body.pictures[i].name();
        relationships += relationship(QString("picture%1").arg(i), "image", path);
        parts.append({"word/" + path, body.pictures[i].data});
    }
    values.insert({
        {"lists", numberingsOf(body.lists)},
        {"footer",
         hasFooter ? QString(R"(<w:footerReference w:type="default" r:id="footer"/>)") : QString()},
        {"date", theme.runningDate ? xmlEscaped(document.dateText + " · ") : QString()},
        {"body", body.xml},
        {"relationships", relationships},
        {"language", xmlEscaped(document.language)},
        {"title", xmlEscaped(document.title)},
        {"name", xmlEscaped(document.header.name)},
        {"beforePage", xmlEscaped(document.pageNumberPattern.section("%1", 0, 0))},
        {"afterPage", xmlEscaped(document.pageNumberPattern.section("%1", 1).section("%2", 0, 0))},
        {"afterCount", xmlEscaped(document.pageNumberPattern.section("%2", 1))},
    });
    const QList<std::pair<QString, QString>> models{
        {"word/_rels/document.xml.rels", "document.rels"},
        {"word/footer.xml", "footer.xml"},
        {"word/numbering.xml", "numbering.xml"},
        {"word/styles.xml", "styles.xml"},
        {"word/settings.xml", "settings.xml"},
        {"word/document.xml", "document.xml"},
        {"docProps/core.xml", "core.xml"},
        {"_rels/.rels", "package.rels"},
        {"[Content_Types].xml", "types.xml"}};
    for (const auto &[path, model] : models)
        parts.prepend({path, filledTemplate(":/docx/" + model, values).toUtf8()});

    QBuffer buffer;
    KZip zip(&buffer);
    zip.setExtraField(KZip::NoExtraField);
    const QDateTime time(document.date, QTime(12, 0));
    const auto write = [&](const auto &part) {
        constexpr int plainFileMode = 0100644;
        return zip.writeFile(part.first, part.second, plainFileMode, {}, {}, time, time, time);
    };
    if (!zip.open(QIODevice::WriteOnly) || !std::ranges::all_of(parts, write) || !zip.close())
        return failure(zip.errorString());
    return buffer.data();
}

} // namespace cursus
