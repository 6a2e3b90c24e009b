#include "cite/parts/shortening.h"

#include <algorithm>

namespace cursus {

Shortening Shortening::forCv(std::optional<int> maxAuthors) const
{
    constexpr qsizetype longest = 30;
    constexpr qsizetype keptOfLongest = 10;
    if (maxAuthors && *maxAuthors > 0)
        return {qsizetype(*maxAuthors) + 1, *maxAuthors};
    return from > 0 && keepFirst > 0 && keepFirst <= longest
               ? Shortening{std::min(from, longest + 1), keepFirst, keepLast}
               : Shortening{longest + 1, keptOfLongest};
}

ShownNames::ShownNames(const Names &names, const Shortening &shortening)
{
    const bool endsInOthers = names.size() > 1 && names.last().isOthers();
    const qsizetype count = names.size() - (endsInOthers ? 1 : 0);
    const bool isShortened = shortening.from > 0 && shortening.keepFirst > 0
                             && count >= shortening.from && shortening.keepFirst < count;
    const qsizetype head = isShortened ? shortening.keepFirst : count;
    const bool showsLast = shortening.keepLast && !endsInOthers && count >= head + 2;
    for (qsizetype i = 0; i < count; ++i) {
        if (i < head || names[i].owner == true || (showsLast && i == count - 1))
            indexes.append(i);
    }
    hasMore = endsInOthers || (count > 0 && indexes.last() < count - 1);
}

} // namespace cursus
