#include "editing/variant_edits.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/variant_draft.h"
#include "record/documents.h"
#include "select/translation.h"

#include <QRegularExpression>

namespace cursus {

namespace {

QString freeName(const Profile &profile, const QString &wanted, const VariantId &except)
{
    QStringList taken;
    for (const Variant &variant : profile.variants) {
        if (variant.id != except)
            taken.append(variant.name);
    }
    return uniqueName(wanted, taken);
}

/// A bullet that exists only in the original exists in its copy too.
void shareBullets(LongText &text, const VariantId &original, const VariantId &copy)
{
    for (Block &block : text) {
        if (block.onlyIn.contains(original))
            block.onlyIn.append(copy);
    }
}

void shareBullets(Fields &fields, const VariantId &original, const VariantId &copy)
{
    for (const QString &key : fields.keys()) {
        LongText text = fields.get<LongText>(key);
        shareBullets(text, original, copy);
        if (text != fields.get<LongText>(key))
            fields.set(key, text);
    }
}

SectionId firstWithEntries(const QList<FilledSection> &sections)
{
    for (const FilledSection &filled : sections) {
        const SectionId found =
            filled.entries.isEmpty() ? firstWithEntries(filled.subsections) : filled.section.id;
        if (!found.isNull())
            return found;
    }
    return {};
}

} // namespace

void addVariant(OpenProfile &open, Variant variant)
{
    Profile after = open.profile();
    variant.name = freeName(after, variant.name, {});
    after.variants.append(variant);
    const SectionId first = firstWithEntries(fillSections(after, variant, open.today()));
    open.apply(
        {.name = Tr::tr("Add Document"),
         .after = after,
         .place = {first.isNull() || variant.isProse() ? variant.sections.value(0).id : first},
         .variant = variant.id});
}

VariantId addCopy(VariantDraft &draft, const VariantId &original, const QString &name)
{
    Variant copy = *draft.profile.variant(original);
    copy.id = VariantId::random();
    copy.name = freeName(draft.profile, name, {});
    copy.complete = false;
    copy.exportPath.clear();
    shareBullets(copy.summary, original, copy.id);
    forEachSection(copy.sections, [&](Section &section) {
        section.id = SectionId::random();
        shareBullets(section.intro, original, copy.id);
    });
    draft.profile.variants.append(copy);

    for (const EntryPtr &old : draft.profile.entries + QList{draft.profile.person}) {
        Entry entry = *old;
        if (entry.onlyIn.contains(original))
            entry.onlyIn.append(copy.id);
        shareBullets(entry.fields, original, copy.id);
        for (Fields &translation : entry.translations)
            shareBullets(translation, original, copy.id);
        if (entry != *old)
            draft.put(entry);
    }
    return copy.id;
}

void duplicateVariant(OpenProfile &open, const QString &name)
{
    VariantDraft draft(open);
    const VariantId copy = addCopy(draft, open.variant().id, name);
    const bool isDesigning = open.place().view == Place::View::Design;
    open.apply({.name = Tr::tr("Duplicate Document"),
                .after = draft.profile,
                .place = {.view = isDesigning ? Place::View::Design : Place::View::Entries},
                .variant = copy});
}

void renameVariant(OpenProfile &open, const QString &name)
{
    if (open.variant().complete)
        return;
    Profile after = open.profile();
    after.variant(open.variant().id)->name = freeName(after, name, open.variant().id);
    open.apply({Tr::tr("Rename Document"), after, open.place()});
}

void removeVariant(OpenProfile &open)
{
    if (open.variant().complete)
        return;
    Profile after = open.profile();
    after.variants.removeIf(
        [&](const Variant &variant) { return variant.id == open.variant().id; });
    dropUnusedAssets(after, assetsOf(open.variant()));
    open.apply(
        {.name = Tr::tr("Delete Document"), .after = after, .variant = after.fullVariant().id});
}

void changeVariant(OpenProfile &open, const QString &stepName,
                   const std::function<void(Variant &)> &change, const QString &setting)
{
    Profile after = open.profile();
    change(*after.variant(open.variant().id));
    if (const Variant changed = *after.variant(open.variant().id);
        changed.theme != open.variant().theme
        || changed.themeOverrides != open.variant().themeOverrides)
        passThemeToParts(after, changed);
    dropUnusedAssets(after, assetsOf(open.variant()));
    open.apply({stepName, after, open.place(), stepName + setting});
}

void changeLanguage(OpenProfile &open, const QString &language)
{
    static const QRegularExpression ending(R"((?: \([a-z]{2}\))?(\.\w+)$)");
    changeVariant(open, Tr::tr("Change Language"), [&](Variant &variant) {
        if (variant.language != language)
            variant.exportPath.replace(ending, " (" + language + ")\\1");
        setLanguage(variant, language);
    });
}

void setSignature(OpenProfile &open, const std::optional<Asset> &picture)
{
    Profile after = open.profile();
    Variant &variant = *after.variant(open.variant().id);
    const QString old = std::exchange(variant.closing.signature, {});
    if (picture) {
        after.assets.insert(picture->name(), *picture);
        variant.closing.signature = picture->name();
    }
    dropUnusedAssets(after, {old});
    open.apply({Tr::tr("Change Signature"), after, open.place()});
}

void rememberExport(OpenProfile &open, const QString &path, const QString &format)
{
    Profile after = open.profile();
    Variant &variant = *after.variant(open.variant().id);
    variant.exportPath = path;
    variant.exportFormat = format;
    open.adopt(after);
}

} // namespace cursus
