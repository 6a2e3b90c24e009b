#include "output/docx/docx_paragraphs.h"

#include "output/docx/equation.h"
#include "output/without_controls.h"

namespace cursus {
namespace {

constexpr QLatin1StringView tableEnd("</w:tbl>\n");

QString attribute(const QString &name, double points)
{
    return points > 0 ? QString(R"( w:%1="%2")").arg(name).arg(twips(points)) : QString();
}

/// In the order that the schema prescribes.
QString propertiesOf(const DocxFormat &format)
{
    QString xml = R"(<w:pPr><w:pStyle w:val=")" + format.style + "\"/>";
    if (format.keepsWithNext)
        xml += "<w:keepNext/>";
    if (format.startsPage)
        xml += "<w:pageBreakBefore/>";
    if (format.list > 0)
        xml += QString(R"(<w:numPr><w:ilvl w:val="%1"/><w:numId w:val="%2"/></w:numPr>)")
                   .arg(format.listLevel)
                   .arg(format.list);
    if (format.tab > 0)
        xml += R"(<w:tabs><w:tab w:val="left")" + attribute("pos", format.tab) + "/></w:tabs>";
    if (format.spaceBefore)
        xml += QString(R"(<w:spacing w:before="%1"/>)").arg(twips(*format.spaceBefore));
    if (const QString indents = attribute("left", format.left) + attribute("right", format.right)
                                + attribute("hanging", format.hang);
        !indents.isEmpty())
        xml += "<w:ind" + indents + "/>";
    if (format.isFlushRight)
        xml += R"(<w:jc w:val="right"/>)";
    return xml + "</w:pPr>";
}

} // namespace

int twips(double points)
{
    return qRound(points * 20);
}

QString xmlEscaped(const QString &text)
{
    return withoutControls(text).replace(u'\t', u' ').toHtmlEscaped();
}

QString DocxParagraphs::runsOf(const RichText &text)
{
    QString xml;
    for (const Span &span : text.spans()) {
        if (span.isFormula()) {
            xml += toWordEquation(span.formula);
            continue;
        }
        const std::pair<bool, QString> styles[] = {
            {!span.link.isEmpty(), R"(<w:rStyle w:val="Hyperlink"/>)"},
            {span.code && span.link.isEmpty(), R"(<w:rStyle w:val="VerbatimChar"/>)"},
            {span.bold, "<w:b/>"},
            {span.italic, "<w:i/>"},
            {span.smallCaps, "<w:smallCaps/>"},
            {span.underline, R"(<w:u w:val="single"/>)"},
            {span.superscript, R"(<w:vertAlign w:val="superscript"/>)"},
            {span.subscript && !span.superscript, R"(<w:vertAlign w:val="subscript"/>)"}};
        QString properties;
        for (const auto &[applies, tag] : styles)
            properties += applies ? tag : QString();
        const QString open = R"(<w:t xml:space="preserve">)";
        const QString run = "<w:r><w:rPr>" + properties + "</w:rPr>" + open
                            + xmlEscaped(span.text).replace(u'\n', "</w:t><w:br/>" + open)
                            + "</w:t></w:r>";
        if (span.link.isEmpty()) {
            xml += run;
        } else {
            xml += QString(R"(<w:hyperlink r:id="link%1">)").arg(m_body.links.size()) + run
                   + "</w:hyperlink>";
            m_body.links.append(span.link);
        }
    }
    return xml;
}

void DocxParagraphs::write(const DocxFormat &format, const QList<RichText> &texts)
{
    if (std::ranges::all_of(texts, &RichText::isBlank))
        return;
    QStringList runs;
    for (const RichText &text : texts)
        runs.append(runsOf(text));
    m_body.xml += "<w:p>" + propertiesOf(format) + std::exchange(m_anchored, {})
                  + runs.join("<w:r><w:tab/></w:r>") + "</w:p>\n";
}

/// The frame hangs in an empty paragraph as high as the space. Word and LibreOffice disagree on
/// where a paragraph with space before it begins.
void DocxParagraphs::writeInMargin(const QString &style, const RichText &text, double width,
                                   double spaceBefore)
{
    m_body.xml += R"(<w:p><w:pPr><w:pStyle w:val=")" + style + R"("/><w:framePr)"
                  + attribute("w", width)
                  + R"( w:wrap="around" w:vAnchor="text" w:hAnchor="margin")"
                  + attribute("y", spaceBefore) + R"(/><w:spacing w:before="0"/></w:pPr>)"
                  + runsOf(text) + R"(</w:p><w:p><w:pPr><w:keepNext/><w:spacing w:lineRule="exact")"
                  + attribute("line", std::max(spaceBefore, 1.0)) + "/></w:pPr></w:p>\n";
}

void DocxParagraphs::writeText(const LongText &text, const DocxFormat &format)
{
    constexpr int bulletList = 1;
    const QStringList numbers = numbersOf(text);
    // The indent of each level, in points. Numbers need more room than bullets.
    const double step = std::ranges::any_of(text, &Block::isNumbered) ? 20 : 13;
    std::array<int, 2> openLists{};
    for (qsizetype i = 0; i < text.size(); ++i) {
        const Block &block = text[i];
        DocxFormat own = format;
        if (i > 0)
            own.spaceBefore.reset();
        if (block.isBullet()) {
            own.listLevel = int(block.level) - 1;
            own.style = own.listLevel == 0 ? QString("ListBullet") : QString("ListBullet2");
            own.left += step * int(block.level);
            own.hang = step - 3;
            int &list = openLists.at(own.listLevel);
            if (numbers[i] == "1." || numbers[i] == "a.")
                list = addList(
                    {own.listLevel, QString("%%1.").arg(own.listLevel + 1), 1, own.left, own.hang});
            own.list = block.isNumbered ? list : bulletList;
        }
        write(own, {block.text});
    }
}

QString DocxParagraphs::drawingOf(const Asset &picture, QSizeF size, const QString &description,
                                  bool isAnchored)
{
    constexpr int emusPerPoint = 12'700;
    const QSize emus = (size * emusPerPoint).toSize();
    const QString frame =
        isAnchored
            ? QString(
                  R"(<wp:anchor distT="0" distB="0" distL="190500" distR="0" simplePos="0" relativeHeight="1" behindDoc="0" locked="0" layoutInCell="0" allowOverlap="0">)"
                  R"(<wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="margin"><wp:align>right</wp:align></wp:positionH>)"
                  R"(<wp:positionV relativeFrom="margin"><wp:posOffset>0</wp:posOffset></wp:positionV><wp:extent %1/><wp:wrapNone/>)")
            : QString("<wp:inline><wp:extent %1/>");
    const QString graphic(
        R"(<wp:docPr id="1%2" name="Picture" descr="%3"/><a:graphic>)"
        R"(<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture">)"
        R"(<pic:pic><pic:nvPicPr><pic:cNvPr id="0" name="Picture"/><pic:cNvPicPr/></pic:nvPicPr>)"
        R"(<pic:blipFill><a:blip r:embed="picture%2"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>)"
        R"(<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %1/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>)"
        R"(</pic:pic></a:graphicData></a:graphic>)");
    m_body.pictures.append(picture);
    return "<w:r><w:drawing>"
           + QString(frame + graphic)
                 .arg(QString(R"(cx="%1" cy="%2")").arg(emus.width()).arg(emus.height()),
                      QString::number(m_body.pictures.size() - 1), xmlEscaped(description))
           + (isAnchored ? QString("</wp:anchor>") : QString("</wp:inline>"))
           + "</w:drawing></w:r>";
}

void DocxParagraphs::writePicture(const DocxFormat &format, const Asset &picture, QSizeF size,
                                  const QString &description)
{
    m_body.xml +=
        "<w:p>" + propertiesOf(format) + drawingOf(picture, size, description, false) + "</w:p>\n";
}

void DocxParagraphs::anchorPicture(const Asset &picture, QSizeF size, const QString &description)
{
    m_anchored = drawingOf(picture, size, description, true);
}

int DocxParagraphs::addList(const DocxList &list)
{
    m_body.lists.append(list);
    return int(m_body.lists.size()) + 1;
}

void DocxParagraphs::beginTable(const QString &style, const QList<double> &widths, double left)
{
    QString start =
        QString(
            R"(<w:tbl><w:tblPr><w:tblStyle w:val="%1"/><w:tblW w:w="%2" w:type="dxa"/><w:tblInd w:w="%3" w:type="dxa"/>)"
            R"(<w:tblLayout w:type="fixed"/><w:tblLook w:firstRow="1"/></w:tblPr><w:tblGrid>)")
            .arg(style)
            .arg(twips(std::ranges::fold_left(widths, 0.0, std::plus())))
            .arg(twips(left));
    for (const double width : widths)
        start += "<w:gridCol" + attribute("w", width) + "/>";
    start += "</w:tblGrid>";
    const bool followsTable = m_body.xml.endsWith(tableEnd);
    if (followsTable && start == m_lastTableStart)
        return m_body.xml.chop(tableEnd.size());
    m_lastTableStart = start;
    // Two tables in a row would become one.
    m_body.xml += followsTable ? QString("<w:p/>" + start) : start;
}

void DocxParagraphs::writeRow(bool isHead, qsizetype cells,
                              const std::function<void(qsizetype)> &fill)
{
    m_body.xml += QString("<w:tr><w:trPr><w:cantSplit/>%1</w:trPr>")
                      .arg(isHead ? QString("<w:tblHeader/>") : QString());
    for (qsizetype i = 0; i < cells; ++i) {
        m_body.xml += "<w:tc>";
        fill(i);
        if (m_body.xml.endsWith("<w:tc>"))
            m_body.xml += "<w:p>" + std::exchange(m_anchored, {}) + "</w:p>";
        m_body.xml += "</w:tc>";
    }
    m_body.xml += "</w:tr>\n";
}

void DocxParagraphs::endTable()
{
    m_body.xml += tableEnd;
}

DocxBody DocxParagraphs::finish()
{
    // Word wants a paragraph between a table and the end, and a picture one to hang in.
    if (m_body.xml.isEmpty() || m_body.xml.endsWith(tableEnd) || !m_anchored.isEmpty())
        m_body.xml += "<w:p>" + m_anchored + "</w:p>";
    return m_body;
}

} // namespace cursus
