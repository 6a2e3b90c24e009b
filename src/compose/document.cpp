#include "compose/document.h"

#include "core/values/plain_text.h"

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

RichText Item::footer() const
{
    return RichText::join(
        QList<RichText>{RichText(joinFilled(keywords, ", ")).emphasised()} + links, " · ");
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
