#include "reading/entries/labelled_value.h"

#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/remainder.h"

namespace cursus::reading {

bool readLabelled(EntryBuilder &entry, const RichText &text)
{
    const Label label = labelOf(text.toString());
    const QString field =
        label.field == key::thesis && entry.isFree(key::topic) ? QString(key::topic) : label.field;
    Remainder value(sliced(text, label.length, text.toString().size()));
    // In "PI: Polar Research Council", the owner's role stands before the funder.
    if (!entry.isFree(field) || (field == key::leaders && isOrganization(value.plain())))
        return false;
    if (field == key::thesis || field == key::topic || field == key::title) {
        const RichText title = value.takeQuoted();
        const RichText rest = bare(value.text());
        entry.add(field, unstyled(title.isBlank() ? rest : title));
        // What follows a quoted title may have a label of its own.
        if (!title.isBlank() && !readLabelled(entry, rest))
            entry.add(key::text, rest);
    } else if (field == key::advisors) {
        entry.add(field, withoutTitles(bare(value.text()).toString()));
    } else {
        entry.add(field, bare(value.text()));
    }
    return true;
}

} // namespace cursus::reading
