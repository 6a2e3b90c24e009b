#include "workflows/presets.h"

#include "base/tr.h"
#include "compose/biography.h"
#include "compose/reports/funder_rules.h"
#include "layout/prose_theme.h"
#include "native/variant_codec.h"
#include "select/hiding.h"
#include "select/translation.h"
#include "select/vocabulary.h"
#include "workflows/files.h"
#include "workflows/page_fitting.h"

#include <QJsonDocument>

namespace cursus {

namespace {

/// The preset cannot know the user's custom sections.
void addCustomSections(Variant &variant, const Profile &profile, QDate today)
{
    const QList<Section> all = sectionsOf(fillSections(profile, profile.fullVariant(), today));
    for (const Section &section : all) {
        if (section.rule.kinds != QStringList{customKind().key} || section.hidden)
            continue;
        const auto referees =
            std::ranges::find(variant.sections, QStringList{kindOf(KindId::Reference).key},
                              [](const Section &other) { return other.rule.kinds; });
        variant.sections.insert(referees, section);
    }
}

/// Hides what all of a CV's sections of the same kind hide, of later entries too.
void hideAsIn(const Variant &model, Section &section)
{
    QList<const Section *> alike;
    forEachSection(model.sections, [&](const Section &other) {
        if (section.rule.kinds.size() == 1 && other.rule.kinds.contains(section.rule.kinds.first())
            && section.rule.kinds.first() != customKind().key)
            alike.append(&other);
    });
    if (alike.isEmpty())
        return;
    section.hidden = std::ranges::all_of(alike, &Section::hidden);
    for (const QString &key : alike.first()->hiddenFields) {
        const auto hidesKey = [&](const Section *other) {
            return other->hiddenFields.contains(key);
        };
        if (std::ranges::all_of(alike, hidesKey) && !hidesKey(&section))
            section.hiddenFields.append(key);
    }
}

QList<PacketPart> usualPartsOf(const Profile &profile, const Variant &model)
{
    PacketPart letter;
    PacketPart cv;
    QList<PacketPart> statements;
    for (const Variant &variant : profile.variants) {
        const bool isBiography =
            Vocabulary().sameTitleAs(variant.title, Vocabulary(variant.language)) == "Biography";
        if (variant.type == Variant::Type::Letter)
            letter.document = variant.id;
        else if (variant.isCv() && variant.exportFormat != "html")
            cv.document = variant.id;
        else if (variant.isProse() && variant.funderRules.isEmpty() && !isBiography)
            statements.append({variant.id});
    }
    // A statement's numbers are of no use without their CV.
    for (const PacketPart &statement : std::as_const(statements)) {
        if (const Variant *cited =
                profile.variant(profile.variant(statement.document)->numbersFrom))
            cv.document = cited->id;
    }
    QList<PacketPart> parts = QList{letter, model.isCv() ? PacketPart{model.id} : cv} + statements;
    parts.removeAll(PacketPart());
    return parts;
}

} // namespace

const QList<Preset> &presets(Preset::Group group)
{
    using enum Preset::Group;
    static const QList<Preset> cvs{
        {"academic", Tr::tr("Academic CV"),
         Tr::tr("The whole career, with publications by type and the totals of grants.")},
        {"short", Tr::tr("Short CV"),
         Tr::tr("Two pages for a grant: posts, degrees and up to ten publications.")},
        {"resume", Tr::tr("Résumé"),
         Tr::tr("One page for industry, with experience and skills first.")},
        {"home", Tr::tr("Home page"),
         Tr::tr("A web page with news and projects, without phone and address.")},
        {"dossier", Tr::tr("Promotion dossier"),
         Tr::tr("Research, teaching and service under numbered headings."), true},
        {"publications", Tr::tr("Publication list"),
         Tr::tr("Every publication, by type and numbered.")},
    };
    static const QList<Preset> forApplications{
        {"letter", Tr::tr("Cover letter"), Tr::tr("A letter under the letterhead of your CV."),
         false, Application},
        {"research", Tr::tr("Research statement"),
         Tr::tr("Text under headings, with figures and citations of your own work."), false,
         Application},
        {"teaching", Tr::tr("Teaching statement"),
         Tr::tr("Text under headings about how and what you teach."), false, Application},
        {"biography", Tr::tr("Short biography"),
         Tr::tr("One paragraph, with a first draft from your record."), false, Application},
        {"packet", Tr::tr("Application"),
         Tr::tr("A packet of letter, CV, statements and attached PDFs, as one PDF or as a folder."),
         false, Application},
    };
    static const QList<Preset> forFunders{
        {"nsf-synergistic", Tr::tr("NSF Synergistic Activities"),
         Tr::tr("One page with up to five examples."), false, Funder},
        {"erc", Tr::tr("ERC CV and track record"),
         Tr::tr("A Word draft of four pages, with up to ten outputs for you to explain."), false,
         Funder},
        {"dfg", Tr::tr("DFG CV"),
         Tr::tr("A Word draft of four pages, to copy into the DFG’s own form 53.200."), false,
         Funder},
        {"ukri", Tr::tr("UKRI résumé"),
         Tr::tr("A Word draft of the four modules, each with a count of its words."), false,
         Funder},
    };
    if (group == Cv)
        return cvs;
    return group == Application ? forApplications : forFunders;
}

Variant unfittedVariantFrom(const Preset &preset, const Profile &profile, const QString &language,
                            Section::Order order, QDate today)
{
    Variant variant;
    JsonNotes notes;
    fromJson(QJsonDocument::fromJson(readFile(":/presets.json").value_or(QByteArray()))[preset.key],
             variant, JsonPlace(notes));

    const Variant &full = profile.fullVariant();
    variant.id = VariantId::random();
    variant.name = preset.label;
    variant.paper = full.paper;
    variant.citationStyle = full.citationStyle;
    for (const Contact &contact : profile.person->fields[key::contacts]) {
        if (variant.hiddenOnWeb.contains(contact.type))
            variant.hiddenContacts.append(contact.id);
    }
    setLanguage(variant, language);
    // Only Full is complete. In a preset, the flag asks for the user's custom sections too.
    if (variant.complete) {
        variant.complete = false;
        addCustomSections(variant, profile, today);
    }
    forEachSection(variant.sections, [&](Section &section) {
        section.id = SectionId::random();
        section.order = order;
        if (order == Section::Order::Oldest && section.numbering == Section::Numbering::DownByType)
            section.numbering = Section::Numbering::UpByType;
    });

    // What the user has taken off the full CV does not come to light on a new one.
    forEachSection(variant.sections, [&](Section &section) { hideAsIn(full, section); });
    enforce(hidingOf(profile, full, today), profile, variant, today);
    return variant;
}

Variant variantFrom(const Preset &preset, const Profile &profile, const QString &language,
                    Section::Order order, const Environment &environment)
{
    return fittedToPageLimit(
        {profile, unfittedVariantFrom(preset, profile, language, order, environment.today),
         environment});
}

Variant documentFrom(const Preset &preset, const Profile &profile, const Variant &model,
                     const QString &language, QDate today)
{
    Variant variant = unfittedVariantFrom(
        preset, profile, preset.group == Preset::Group::Funder ? QString("en") : language,
        Section::Order::Newest, today);
    if (preset.group == Preset::Group::Funder) {
        variant.funderRules = preset.key;
        variant.paper = funderRules(preset.key)["paper"] == "letter" ? Paper::Letter : Paper::A4;
        return variant;
    }
    const Variant &letterhead = model.funderRules.isEmpty() ? model : profile.fullVariant();
    variant.theme = letterhead.theme;
    variant.themeOverrides = withoutProseKeys(letterhead.themeOverrides);
    variant.paper = letterhead.paper;
    variant.citationStyle = letterhead.citationStyle;
    variant.headline = letterhead.headline;
    variant.contacts = letterhead.contacts;
    variant.hiddenContacts += letterhead.hiddenContacts;
    variant.hiddenFields += letterhead.hiddenFields;
    variant.hiddenFields.removeDuplicates();
    if (variant.type == Variant::Type::Letter)
        variant.closing.signature = letterhead.closing.signature;
    if (variant.isPacket())
        variant.parts = usualPartsOf(profile, model);
    if (preset.key == "biography") {
        Variant full = profile.fullVariant();
        full.language = language;
        variant.sections.first().intro = draftBiography(select(profile, full, today));
    }
    return variant;
}

} // namespace cursus
