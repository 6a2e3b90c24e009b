#include "editing/text_document.h"

#include "record/documents.h"

#include <QGuiApplication>
#include <QPalette>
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
        if (citedBy(span).isNull()) {
            format.setToolTip(span.link.toHtmlEscaped());
            format.setFontUnderline(true);
        }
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

bool isNumbered(const QTextBlock &block)
{
    return block.textList() && block.textList()->format().style() <= QTextListFormat::ListDecimal;
}

void renumber(QTextDocument &document)
{
    // The open list of each level.
    std::array<QTextList *, 3> lists{};
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const int level = int(levelOf(block));
        std::fill(lists.begin() + level + (isNumbered(block) ? 1 : 0), lists.end(), nullptr);
        if (!isNumbered(block))
            continue;
        QTextList *&open = lists.at(level);
        if (!open && block.textList()->itemNumber(block) > 0)
            setBlockLevel(QTextCursor(block), levelOf(block), true);
        if (!open)
            open = block.textList();
        else if (block.textList() != open)
            open->add(block);
    }
}

void setBlockLevel(const QTextCursor &cursor, Block::Level level, bool isNumbered)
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
    if (level == Block::Level::Bullet)
        format.setStyle(isNumbered ? QTextListFormat::ListDecimal : QTextListFormat::ListDisc);
    else
        format.setStyle(isNumbered ? QTextListFormat::ListLowerAlpha : QTextListFormat::ListCircle);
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
        Block block{
            .text = textOf(source), .level = levelOf(source), .isNumbered = isNumbered(source)};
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

LongText paragraphsOf(const QTextDocument &document)
{
    LongText text;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        text.append({textOf(block)});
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
    const bool isAroundNumbered = isNumbered(cursor.block());
    for (const Block &block : text) {
        const bool startsBlock = &block != &text.first();
        if (startsBlock)
            cursor.insertBlock({}, {});
        if (startsBlock || cursor.block().text().isEmpty())
            setBlockLevel(cursor, block.isBullet() ? block.level : around,
                          block.isBullet() ? block.isNumbered : isAroundNumbered);
        for (Span span : block.text.spans()) {
            cursor.insertText(span.isFormula() ? QString(QChar::ObjectReplacementCharacter)
                                               : span.text.replace(u'\n', QChar::LineSeparator),
                              charFormatOf(span));
        }
    }
    renumber(*cursor.document());
    cursor.endEditBlock();
}

} // namespace cursus
