#include "editing/document_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/section_edits.h"
#include "editing/variant_draft.h"
#include "editing/variant_edits.h"
#include "select/vocabulary.h"

#include <QRegularExpression>

namespace cursus {
namespace {

qsizetype sentencesIn(const LongText &text)
{
    static const QRegularExpression end(R"([.!?。]\s+\S)");
    return text.size() + toPlainText(text).count(end);
}

/// Figures below the first paragraph that differs move by as many as were added or removed.
void replaceText(Section &section, const LongText &text)
{
    const qsizetype same =
        std::ranges::mismatch(section.intro, text, {}, &Block::text, &Block::text).in1
        - section.intro.begin();
    for (Figure &figure : section.figures) {
        if (figure.after && *figure.after > same)
            figure.after = int(std::max(*figure.after + text.size() - section.intro.size(), same));
    }
    section.intro = text;
}

/// At the end if the variant has no such section.
void insertAfter(Variant &variant, const SectionId &id, const QList<Section> &sections)
{
    QList<Section> *found = findSiblings(variant.sections, id);
    QList<Section> &siblings = found ? *found : variant.sections;
    const qsizetype at = std::min(
        std::ranges::find(siblings, id, &Section::id) - siblings.begin() + 1, siblings.size());
    siblings = siblings.first(at) + sections + siblings.sliced(at);
}

QList<Section> sectionsFrom(const QList<PastedPart> &parts)
{
    QList<Section> sections;
    for (const PastedPart &part : parts) {
        QList<Section> *siblings = &sections;
        for (int level = 1; level < part.level && !siblings->isEmpty(); ++level)
            siblings = &siblings->last().subsections;
        siblings->append(
            {.id = SectionId::random(), .title = part.title.toString(), .intro = part.text});
    }
    return sections;
}

bool isOwnSentence(const Block &block, const Variant &variant)
{
    return block.onlyIn.contains(variant.id) && variant.shownBullets.contains(block.id);
}

/// "Application – Arden" becomes "Application – Brill".
QString nameFor(const QString &institution, const QString &name)
{
    return joinFilled({name.section(" – ", 0, 0), institution}, " – ");
}

VariantId addCopyOfLetter(VariantDraft &draft, const VariantId &original, const Letter &addressee)
{
    VariantId id = addCopy(draft, original,
                           nameFor(addressee.institution, draft.profile.variant(original)->name));
    Letter &letter = draft.profile.variant(id)->letter;
    if (!isBlank(letter.institution))
        letter.formerInstitutions.append(letter.institution);
    letter.formerInstitutions.removeAll(addressee.institution);
    letter.formerInstitutions.removeDuplicates();
    letter.recipient = addressee.recipient;
    letter.institution = addressee.institution;
    letter.address = addressee.address;
    letter.salutation.clear();
    letter.date.clear();
    return id;
}

} // namespace

void setSectionText(OpenProfile &open, const SectionId &id, const LongText &text)
{
    changeSection(
        open, id, Tr::tr("Edit Text"), [&](Section &section) { replaceText(section, text); },
        QString::number(sentencesIn(text)));
}

void addTextSection(OpenProfile &open)
{
    VariantDraft draft(open);
    const Section section{.id = SectionId::random(),
                          .title = Vocabulary(open.variant().language).word("new-heading")};
    insertAfter(draft.variant(), open.place().section, {section});
    open.apply(
        {Tr::tr("Add Section"), draft.profile, {.section = section.id, .startsTyping = true}});
}

void pasteSections(OpenProfile &open, const SectionId &id, const LongText &text,
                   const QList<PastedPart> &parts)
{
    VariantDraft draft(open);
    Section *section = draft.section(id);
    if (!section)
        return;
    replaceText(*section, text);
    const QList<Section> added = sectionsFrom(parts);
    const bool isBlankSection = *section == Section{.id = id};
    insertAfter(draft.variant(), id, added);
    if (isBlankSection)
        findSiblings(draft.variant().sections, id)->removeIf([&](const Section &other) {
            return other.id == id;
        });
    open.apply({Tr::tr("Paste"), draft.profile, {isBlankSection ? added.value(0).id : id}});
}

void addFigure(OpenProfile &open, const SectionId &id, const Asset &picture, int after)
{
    VariantDraft draft(open);
    if (Section *section = draft.section(id)) {
        section->figures.append({.picture = picture.name(), .after = after});
        draft.profile.assets.insert(picture.name(), picture);
        open.apply({Tr::tr("Add Figure"), draft.profile, open.place()});
    }
}

RichText ownSentenceOf(const Entry &entry, const Variant &variant)
{
    const LongText &text = entry.fields[key::text];
    const auto own = std::ranges::find_if(
        text, [&](const Block &block) { return isOwnSentence(block, variant); });
    return own == text.end() ? RichText() : own->text;
}

void setOwnSentence(OpenProfile &open, const EntryId &id, const RichText &sentence)
{
    VariantDraft draft(open);
    Variant &variant = draft.variant();
    Entry entry = *open.profile().entry(id);
    LongText text = entry.fields[key::text];
    // A copy of the document may share the sentence, and keeps it as it was.
    const auto old = std::ranges::find_if(
        text, [&](const Block &block) { return isOwnSentence(block, variant); });
    Block own{.text = sentence, .id = BulletId::random(), .onlyIn = {variant.id}};
    if (old != text.end()) {
        variant.shownBullets.removeAll(old->id);
        old->onlyIn.removeAll(variant.id);
        if (old->onlyIn.isEmpty()) {
            own.id = old->id;
            text.erase(old);
        }
    }
    if (!sentence.isBlank()) {
        text.append(own);
        variant.shownBullets.append(own.id);
    }
    entry.fields.set(key::text, text);
    draft.put(entry);
    open.apply({Tr::tr("Edit Text"), draft.profile, open.place(), "sentence" + id.toString()});
}

void attachFile(OpenProfile &open, const QString &name, const QByteArray &pdf)
{
    VariantDraft draft(open);
    const Asset file{"application/pdf", pdf};
    draft.profile.assets.insert(file.name(), file);
    draft.variant().parts.append({.attachment = file.name(), .name = name});
    open.apply({Tr::tr("Attach PDF"), draft.profile, open.place()});
}

void duplicateFor(OpenProfile &open, const Letter &addressee)
{
    VariantDraft draft(open);
    const Variant original = open.variant();
    VariantId copy;
    if (original.isPacket()) {
        QList<PacketPart> parts = original.parts;
        for (PacketPart &part : parts) {
            if (const Variant *document = open.profile().variant(part.document);
                document && document->type == Variant::Type::Letter)
                part.document = addCopyOfLetter(draft, document->id, addressee);
        }
        copy = addCopy(draft, original.id, nameFor(addressee.institution, original.name));
        draft.profile.variant(copy)->parts = parts;
    } else {
        copy = addCopyOfLetter(draft, original.id, addressee);
    }
    open.apply({.name = Tr::tr("Duplicate Document"),
                .after = draft.profile,
                .place = {draft.profile.variant(copy)->sections.value(0).id},
                .variant = copy});
}

} // namespace cursus
