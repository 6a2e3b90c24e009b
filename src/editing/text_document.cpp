#include "editing/text_document.h"

#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QSet>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace cursus {
namespace {

enum Property {
    BulletIdProperty = QTextFormat::UserProperty,
    OnlyInProperty,
    KeepCaseProperty,
    /// Links and words that keep their case are underlined too, so the font does not tell.
    UnderlineProperty,
    FormulaProperty,
};

RichText textOf(const QTextBlock &block)
{
    RichText text;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        Span span = spanOf(piece.fragment().charFormat());
        const QString characters = piece.fragment().text();
        // Equal formulas in a row are one fragment.
        for (qsizetype i = 0; span.isFormula() && i < characters.size(); ++i) {
            if (characters[i] == QChar::ObjectReplacementCharacter)
                text += span.showing(span.formula);
        }
        span.formula = {};
        span.text = QString(characters)
                        .remove(QChar::ObjectReplacementCharacter)
                        .replace(QChar::LineSeparator, u'\n');
        text += span;
    }
    return text;
}

RichText withoutFirst(const RichText &text, qsizetype count)
{
    RichText rest;
    for (Span span : text.spans()) {
        const qsizetype dropped = std::min(count, span.text.size());
        span.text.remove(0, dropped);
        count -= dropped;
        rest += span;
    }
    return rest;
}

void rememberBlock(QTextCursor cursor, const Block &block)
{
    QStringList variants;
    for (const VariantId &id : block.onlyIn)
        variants.append(id.toString());
    QTextBlockFormat format;
    format.setProperty(BulletIdProperty, block.id.toString());
    format.setProperty(OnlyInProperty, variants);
    if (!cursor.blockFormat().hasProperty(OnlyInProperty)
        || cursor.blockFormat().stringProperty(BulletIdProperty) != block.id.toString())
        cursor.mergeBlockFormat(format);
}

void forgetBlock(const QTextBlock &block)
{
    QTextBlockFormat format = block.blockFormat();
    format.clearProperty(BulletIdProperty);
    format.clearProperty(OnlyInProperty);
    if (format != block.blockFormat())
        QTextCursor(block).setBlockFormat(format);
}

QList<VariantId> variantsOf(const QTextBlockFormat &format)
{
    QList<VariantId> variants;
    for (const QString &id : format.property(OnlyInProperty).toStringList())
        variants.append(VariantId(id));
    return variants;
}

} // namespace

Span spanOf(const QTextCharFormat &format)
{
    return {.bold = format.fontWeight() > QFont::Medium,
            .italic = format.fontItalic(),
            .code = format.fontFixedPitch(),
            .superscript = format.verticalAlignment() == QTextCharFormat::AlignSuperScript,
            .subscript = format.verticalAlignment() == QTextCharFormat::AlignSubScript,
            .link = format.anchorHref(),
            .keepCase = format.boolProperty(KeepCaseProperty),
            .smallCaps = format.fontCapitalization() == QFont::SmallCaps,
            .underline = format.boolProperty(UnderlineProperty),
            .formula = format.objectType() == formulaObjectType
                           ? format.property(FormulaProperty).value<Formula>()
                           : Formula()};
}

QTextCharFormat charFormatOf(const Span &span)
{
    QTextCharFormat format;
    format.setFontWeight(span.bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(span.italic);
    if (span.keepCase) {
        format.setProperty(KeepCaseProperty, true);
        format.setUnderlineStyle(QTextCharFormat::DotLine);
    }
    if (span.smallCaps)
        format.setFontCapitalization(QFont::SmallCaps);
    if (span.underline) {
        format.setProperty(UnderlineProperty, true);
        format.setFontUnderline(true);
    }
    if (span.code) {
        format.setFontFixedPitch(true);
        format.setFontFamilies({"monospace"});
    }
    if (span.superscript || span.subscript)
        format.setVerticalAlignment(span.superscript ? QTextCharFormat::AlignSuperScript
                                                     : QTextCharFormat::AlignSubScript);
    if (span.isFormula()) {
        format.setObjectType(formulaObjectType);
        format.setProperty(FormulaProperty, QVariant::fromValue(span.formula));
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    }
    if (!span.link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(span.link);
        format.setToolTip(span.link.toHtmlEscaped());
        format.setFontUnderline(true);
        format.setForeground(QGuiApplication::palette().link());
    }
    return format;
}

void restyle(const QTextCursor &selection, const std::function<void(Span &)> &change)
{
    QTextCursor cursor = selection;
    cursor.beginEditBlock();
    for (int position = selection.selectionStart(); position < selection.selectionEnd();
         ++position) {
        cursor.setPosition(position);
        if (cursor.atBlockEnd())
            continue;
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        Span span = spanOf(cursor.charFormat());
        change(span);
        cursor.setCharFormat(charFormatOf(span));
    }
    cursor.endEditBlock();
}

Block::Level levelOf(const QTextBlock &block)
{
    if (!block.textList())
        return Block::Level::Paragraph;
    return block.textList()->format().indent() > 1 ? Block::Level::SubBullet : Block::Level::Bullet;
}

void setBlockLevel(const QTextCursor &cursor, Block::Level level)
{
    QTextCursor own(cursor.block());
    if (QTextList *list = own.currentList())
        list->remove(own.block());
    QTextBlockFormat plain = own.blockFormat();
    plain.setIndent(0);
    own.setBlockFormat(plain);
    if (level == Block::Level::Paragraph)
        return;
    QTextListFormat format;
    format.setIndent(int(level));
    format.setStyle(level == Block::Level::Bullet ? QTextListFormat::ListDisc
                                                  : QTextListFormat::ListCircle);
    own.createList(format);
}

LongText readDocument(QTextDocument &document, const QList<VariantId> &home)
{
    // Splitting a block copies its id to both halves. The half with the text keeps it.
    QHash<QString, int> owners;
    for (QTextBlock source = document.lastBlock(); source.isValid(); source = source.previous()) {
        const QString id = source.blockFormat().stringProperty(BulletIdProperty);
        if (!id.isEmpty() && (!owners.contains(id) || !source.text().isEmpty()))
            owners.insert(id, source.position());
    }

    LongText text;
    for (QTextBlock source = document.begin(); source.isValid(); source = source.next()) {
        Block block{textOf(source), levelOf(source)};
        const QTextBlockFormat format = source.blockFormat();
        const QString id = format.stringProperty(BulletIdProperty);
        const bool isOwner = owners.value(id, -1) == source.position();
        if (source.text().isEmpty() && !isOwner) {
            // What is typed here will be new, whatever line this one was split from.
            forgetBlock(source);
            text.append(block);
            continue;
        }
        block.onlyIn = format.hasProperty(OnlyInProperty) ? variantsOf(format) : home;
        if (isOwner)
            block.id = BulletId(id);
        else if (block.isBullet() || !block.onlyIn.isEmpty() || !id.isEmpty())
            block.id = BulletId::random();
        if (!isOwner)
            rememberBlock(QTextCursor(source), block);
        text.append(block);
    }
    return text;
}

void fillDocument(QTextDocument &document, const LongText &text)
{
    QTextCursor cursor(&document);
    insertLongText(cursor, text);
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!text[i].text.isBlank() || !text[i].id.isNull())
            rememberBlock(QTextCursor(document.findBlockByNumber(int(i))), text[i]);
    }
}

void insertLongText(QTextCursor &cursor, const LongText &text)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    // Lines that are pasted into a list stay in the list.
    const Block::Level around = levelOf(cursor.block());
    for (const Block &block : text) {
        if (&block != &text.first())
            cursor.insertBlock({}, {});
        if (cursor.block().text().isEmpty() || &block != &text.first())
            setBlockLevel(cursor, block.isBullet() ? block.level : around);
        for (Span span : block.text.spans()) {
            cursor.insertText(span.isFormula() ? QString(QChar::ObjectReplacementCharacter)
                                               : span.text.replace(u'\n', QChar::LineSeparator),
                              charFormatOf(span));
        }
    }
    cursor.endEditBlock();
}

LongText longTextFromPaste(const QString &html, const QString &plainText)
{
    if (html.isEmpty())
        return plainText.contains(u'\n') ? longTextFromLines(plainText) : LongText{{plainText}};

    QTextDocument document;
    document.setResourceProvider([](const QUrl &) { return QVariant(); });
    document.setHtml(html);
    // Word writes a list as paragraphs that each begin with a sign from a symbol font.
    static const QRegularExpression wordBullet(
        R"(^\s*(?:[·•§\x{f0b7}\x{f0a7}]|(o)|-)[\s\x{a0}]{2,}|^\s*[·•\x{f0b7}]\s*)");
    LongText text;
    for (Block block : readDocument(document)) {
        if (const auto sign = wordBullet.match(block.text.toString());
            sign.hasMatch() && !block.isBullet())
            block = {withoutFirst(block.text, sign.capturedLength()),
                     sign.hasCaptured(1) ? Block::Level::SubBullet : Block::Level::Bullet};
        if (!block.text.isBlank())
            text.append({block.text, block.level});
    }
    return text;
}

} // namespace cursus
