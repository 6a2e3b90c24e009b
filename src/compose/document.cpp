#include "compose/document.h"

#include "base/plain_text.h"

namespace cursus {

RichText Item::runningLine() const
{
    const QString text = title.toString().trimmed();
    const bool endsSentence = text.endsWith(u'?') || text.endsWith(u'!');
    const QString separator = shape == Shape::Labelled ? QString(": ")
                              : endsSentence           ? QString(" ")
                                                       : QString(", ");
    return RichText::join({title, RichText::join({subtitle, place}, ", ")}, separator);
}

Item Item::withBoldTitle() const
{
    Item item = *this;
    item.title = title.bold();
    return item;
}

RichText Item::footer() const
{
    return RichText::join(
        QList<RichText>{RichText(joinFilled(keywords, ", ")).emphasised()} + links, " · ");
}

QList<LongText> Item::cells() const
{
    const auto cell = [](const RichText &text) {
        return text.isBlank() ? LongText() : LongText{{text}};
    };
    return {cell(title), cell(RichText::join({subtitle, place}, ", ")), body + cell(footer()),
            cell(date)};
}

QList<LongText> NumberedItem::cells() const
{
    Item numbered = *item;
    numbered.title = RichText::join({number, item->title}, " ");
    return numbered.cells();
}

QList<RichText> DocumentHeader::contactTexts() const
{
    QList<RichText> texts;
    for (const HeaderContact &contact : contacts)
        texts.append(contact.text);
    return texts;
}

bool Item::isOneLiner() const
{
    return (shape == Shape::Labelled || shape == Shape::RunIn) && body.isEmpty() && links.isEmpty();
}

bool Item::isEmpty() const
{
    return runningLine().isBlank() && date.isEmpty() && body.isEmpty() && footer().isBlank();
}

} // namespace cursus
