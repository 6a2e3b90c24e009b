#include "maths/node.h"

namespace cursus::maths {

QList<Spacing> spacingsOf(const QList<Node> &row)
{
    using enum Spacing;
    QList<Spacing> spacings;
    qsizetype previous = -1;
    for (const Node &node : row) {
        spacings.append(node.spacing);
        if (node.type == Node::Type::Space)
            continue;
        const Spacing before = previous < 0 ? Opening : spacings[previous];
        if (node.spacing == Binary && before != Ordinary && before != Closing)
            spacings.last() = Ordinary;
        const bool endsTerm =
            node.spacing == Relation || node.spacing == Closing || node.spacing == Punctuation;
        if (before == Binary && endsTerm)
            spacings[previous] = Ordinary;
        previous = spacings.size() - 1;
    }
    if (previous >= 0 && spacings[previous] == Binary)
        spacings[previous] = Ordinary;
    return spacings;
}

} // namespace cursus::maths
