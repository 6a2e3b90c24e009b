#include "record/section.h"

#include "record/kind.h"

namespace cursus {

// Not in the header, where QList<Section> cannot yet tell that Section is comparable.
bool Section::operator==(const Section &other) const = default;

Section sectionFor(const Kind &kind)
{
    Section section;
    section.rule.kinds = {kind.key};
    if (kind.field(key::authors))
        section.numbering = Section::Numbering::Down;
    return section;
}

const Section *findSection(const QList<Section> &sections, const SectionId &id)
{
    for (const Section &section : sections) {
        if (section.id == id)
            return &section;
        if (const Section *inner = findSection(section.subsections, id))
            return inner;
    }
    return nullptr;
}

QList<Section> *findSiblings(QList<Section> &sections, const SectionId &id)
{
    for (Section &section : sections) {
        if (section.id == id)
            return &sections;
        if (QList<Section> *inner = findSiblings(section.subsections, id))
            return inner;
    }
    return nullptr;
}

const Kind &mainKindOf(const Section &section)
{
    const Kind *kind = findKind(section.rule.kinds.value(0));
    return kind ? *kind : customKind();
}

} // namespace cursus
