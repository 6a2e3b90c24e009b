// The table of kinds and their fields. A new kind needs an id in kind.h, a description here and its
// layouts in resources/layouts.json; it needs no migration. The publication is described in
// publication_kind.cpp, and the person and colleagues in person_kinds.cpp.

#include "base/tr.h"
#include "record/field_builders.h"
#include "record/kind.h"
#include "record/publication_kind.h"

namespace cursus::kinds {
namespace {

Kind withCommonFields(Kind kind)
{
    kind.fields += QList<Field>{
        links(More),
        field(key::category, Tr::noop("Category"),
              {.group = More,
               .hint = Tr::noop("For sorting entries into sections"),
               .traits = Verbatim | AlwaysShown}),
        ownFields(),
        field(key::starred, Tr::noop("Starred"), {.group = Private}),
        field(key::tags, Tr::noop("Tags"),
              {.group = Private, .example = Tr::noop("selected, industry")}),
        notes(),
        field(key::needsReview, Tr::noop("Needs review"), {.group = Private}),
    };
    return kind;
}

Kind newsEntry()
{
    const QList<Field> fields{
        when(),
        text(Usual),
    };
    return {.id = KindId::News,
            .key = "news",
            .label = Tr::noop("News item"),
            .pluralLabel = Tr::noop("News"),
            .identity = {key::text},
            .fields = fields};
}

Kind interestEntry()
{
    const QList<Field> fields{
        field(key::interestName, Tr::noop("Name", "of a thing"),
              {.example = Tr::noop("Ice-sheet dynamics")}),
        keywords(Usual),
        text(More),
    };
    return {.id = KindId::Interest,
            .key = "interest",
            .label = Tr::noop("Interest"),
            .pluralLabel = Tr::noop("Interests"),
            .identity = {key::interestName},
            .fields = fields};
}

Kind educationEntry()
{
    const QList<Field> fields{
        field(key::degree, Tr::noop("Degree"), {.example = Tr::noop("PhD")}),
        field(key::field, Tr::noop("Field"), {.example = Tr::noop("Geophysics")}),
        institution(),
        unit(),
        place(Usual),
        period(),
        field(key::grade, Tr::noop("Grade"),
              {.group = More, .example = Tr::noop("With distinction")}),
        advisors(),
        field(key::thesis, Tr::noop("Thesis"),
              {.group = More, .hint = Tr::noop("Title of the thesis"), .traits = ProperName}),
        field(key::courses, Tr::noop("Courses"),
              {.group = More, .example = Tr::noop("Fluid dynamics, Inverse problems")}),
        text(Usual),
    };
    return {.id = KindId::Education,
            .key = "education",
            .label = Tr::noop("Degree"),
            .pluralLabel = Tr::noop("Education"),
            .identity = {key::degree, key::field, key::institution},
            .fields = fields,
            .traits = Kind::Lasting};
}

Kind positionEntry()
{
    const QList<Field> fields{
        role(Tr::noop("Postdoctoral researcher")),
        organization(),
        unit(),
        place(Usual),
        period(),
        field(key::type, Tr::noop("Type"),
              {.group = More,
               .choices = {{"employment", Tr::noop("Employment")}, {"visit", Tr::noop("Visit")}}}),
        advisors(),
        field(key::about, Tr::noop("About the organization"),
              {.group = More, .hint = Tr::noop("A few words on what it does")}),
        text(Usual),
        keywords(More),
    };
    return {.id = KindId::Position,
            .key = "position",
            .label = Tr::noop("Position"),
            .pluralLabel = Tr::noop("Experience"),
            .identity = {key::role, key::organization},
            .fields = fields,
            .traits = Kind::Lasting};
}

Kind grantEntry()
{
    const QList<Field> fields{
        title(ProperName),
        field(key::funder, Tr::noop("Funder"),
              {.example = Tr::noop("Polar Research Council"),
               .traits = ProperName | Abbreviated | NamesOrganization}),
        field(key::number, Tr::noop("Number"), {.group = More, .traits = Verbatim}),
        role(Tr::noop("Principal investigator")),
        field(key::status, Tr::noop("Status"),
              {.group = More,
               .choices = {{"active", Tr::noop("Active")},
                           {"pending", Tr::noop("Pending")},
                           {"completed", Tr::noop("Completed")},
                           {"not-funded", Tr::noop("Not funded")}},
               .traits = AlwaysShown}),
        amount(Usual),
        field(key::share, Tr::noop("Own share"), {.group = More}),
        period(),
        field(key::leaders, Tr::noop("Principal investigators"), {.group = More}),
        field(key::investigators, Tr::noop("Co-investigators"), {.group = More}),
        text(Usual),
        field(key::personMonths, Tr::noop("Person-months by year"), {.group = Private}),
        field(key::objectives, Tr::noop("Overall objectives"),
              {.group = Private, .hint = Tr::noop("What the project sets out to do")}),
        field(key::overlap, Tr::noop("Potential overlap"),
              {.group = Private, .hint = Tr::noop("In scope, budget or time; or “None”")}),
    };
    return {.id = KindId::Grant,
            .key = "grant",
            .label = Tr::noop("Grant"),
            .pluralLabel = Tr::noop("Grants"),
            .identity = {key::title, key::funder},
            .fields = fields};
}

Kind awardEntry()
{
    const QList<Field> fields{
        title(),
        field(key::awarder, Tr::noop("Awarded by"),
              {.example = Tr::noop("Glaciological Union"),
               .traits = ProperName | Abbreviated | NamesOrganization}),
        when(),
        amount(More),
        text(Usual),
    };
    return {.id = KindId::Award,
            .key = "award",
            .label = Tr::noop("Award"),
            .pluralLabel = Tr::noop("Awards"),
            .identity = {key::title, key::awarder},
            .fields = fields};
}

Kind talkEntry()
{
    const QList<Field> fields{
        title(ProperName),
        field(key::type, Tr::noop("Type"),
              {.choices = {{"keynote", Tr::noop("Keynote")},
                           {"invited", Tr::noop("Invited talk")},
                           {"contributed", Tr::noop("Contributed talk")},
                           {"poster", Tr::noop("Poster")}}}),
        field(key::event, Tr::noop("Event"),
              {.hint = Tr::noop("Conference or seminar"),
               .traits = ProperName | Abbreviated | NamesVenue}),
        place(Usual),
        when(),
        field(key::speakers, Tr::noop("Speakers"), {.group = More}),
        field(key::distinction, Tr::noop("Distinction"),
              {.group = More, .example = Tr::noop("Best Poster finalist")}),
        text(More),
    };
    return {.id = KindId::Talk,
            .key = "talk",
            .label = Tr::noop("Talk"),
            .pluralLabel = Tr::noop("Talks"),
            .identity = {key::title, key::event},
            .fields = fields};
}

Kind teachingEntry()
{
    const QList<Field> fields{
        field(key::code, Tr::noop("Course code"), {.example = {"GEO 204"}, .traits = Verbatim}),
        title(),
        role(Tr::noop("Instructor")),
        institution(),
        field(key::level, Tr::noop("Level"),
              {.group = More, .example = Tr::noop("Undergraduate"), .traits = SameInRepeats}),
        field(key::dates, Tr::noop("Terms"),
              {.example = Tr::noop("Fall 2023; Fall 2024"), .traits = Expected}),
        field(key::enrolment, Tr::noop("Enrolment"),
              {.group = More, .example = {"85"}, .traits = Verbatim}),
        field(key::evaluation, Tr::noop("Evaluation"),
              {.group = More, .example = {"4.7/5"}, .traits = Verbatim}),
        text(More),
    };
    return {.id = KindId::Teaching,
            .key = "teaching",
            .label = Tr::noop("Course"),
            .pluralLabel = Tr::noop("Teaching"),
            .identity = {key::title, key::institution, key::code},
            .fields = fields,
            .traits = Kind::Recurring};
}

Kind advisingEntry()
{
    const QList<Field> fields{
        person(),
        field(key::level, Tr::noop("Level"), {.example = Tr::noop("PhD")}),
        role(Tr::noop("Main advisor")),
        field(key::topic, Tr::noop("Topic"), {.traits = ProperName}),
        period(),
        field(key::outcome, Tr::noop("Outcome"),
              {.example = Tr::noop("Now a postdoc at Northfield Lab")}),
        text(More),
        picture(Tr::noop("Picture")),
    };
    return {.id = KindId::Advising,
            .key = "advising",
            .label = Tr::noop("Advisee"),
            .pluralLabel = Tr::noop("Advising"),
            .identity = {key::person, key::level},
            .fields = fields,
            .traits = Kind::Lasting};
}

Kind projectEntry()
{
    const QList<Field> fields{
        field(key::projectName, Tr::noop("Name", "of a thing"), {.traits = ProperName}),
        field(
            key::context, Tr::noop("Context"),
            {.hint = Tr::noop("Lab, company or course"), .traits = ProperName | NamesOrganization}),
        role(Tr::noop("Maintainer")),
        field(key::number, Tr::noop("Number"),
              {.group = More, .hint = Tr::noop("A trial’s registry id"), .traits = Verbatim}),
        period(),
        field(key::distinction, Tr::noop("Distinction"),
              {.group = More, .example = Tr::noop("Best Poster finalist")}),
        text(Usual),
        keywords(Usual),
        picture(Tr::noop("Picture")),
        altText(),
    };
    return {.id = KindId::Project,
            .key = "project",
            .label = Tr::noop("Project"),
            .pluralLabel = Tr::noop("Projects"),
            .identity = {key::projectName, key::context},
            .fields = fields,
            .traits = Kind::Lasting};
}

Kind patentEntry()
{
    const QList<Field> fields{
        title(ProperName),
        field(key::inventors, Tr::noop("Inventors")),
        field(key::number, Tr::noop("Number"), {.traits = Verbatim}),
        field(key::office, Tr::noop("Office"),
              {.example = Tr::noop("European Patent Office"), .traits = Abbreviated}),
        field(key::status, Tr::noop("Status"),
              {.group = More,
               .choices = {{"pending", Tr::noop("Pending")},
                           {"granted", Tr::noop("Granted")},
                           {"expired", Tr::noop("Expired")}},
               .traits = AlwaysShown}),
        field(key::filed, Tr::noop("Filed")),
        field(key::granted, Tr::noop("Granted", "on this date")),
        text(More),
    };
    return {.id = KindId::Patent,
            .key = "patent",
            .label = Tr::noop("Patent"),
            .pluralLabel = Tr::noop("Patents"),
            .identity = {key::title, key::office, key::number},
            .fields = fields};
}

Kind serviceEntry()
{
    const QList<Field> fields{
        role(Tr::noop("Associate editor")),
        body(),
        field(key::type, Tr::noop("Type"),
              {.choices = {{"editorial", Tr::noop("Editorial")},
                           {"committee", Tr::noop("Committee")},
                           {"reviewing", Tr::noop("Reviewing")},
                           {"institutional", Tr::noop("Institutional")},
                           {"leadership", Tr::noop("Leadership")},
                           {"outreach", Tr::noop("Outreach")},
                           {"volunteer", Tr::noop("Volunteer")}},
               .traits = SameInRepeats}),
        place(More),
        period(),
        text(Usual),
        field(key::editors, Tr::noop("Editors you work with"),
              {.group = Private, .hint = Tr::noop("For the list of collaborators; never printed")}),
    };
    return {.id = KindId::Service,
            .key = "service",
            .label = Tr::noop("Service role"),
            .pluralLabel = Tr::noop("Service"),
            .identity = {key::role, key::body},
            .fields = fields,
            .traits = Kind::Lasting | Kind::Recurring};
}

Kind membershipEntry()
{
    const QList<Field> fields{
        body(),
        role(Tr::noop("Fellow")),
        period(),
        text(More),
    };
    return {.id = KindId::Membership,
            .key = "membership",
            .label = Tr::noop("Membership"),
            .pluralLabel = Tr::noop("Memberships"),
            .identity = {key::body, key::role},
            .fields = fields,
            .traits = Kind::Lasting};
}

Kind certificateEntry()
{
    const QList<Field> fields{
        title(),
        field(key::type, Tr::noop("Type"),
              {.group = More,
               .choices = {{"certificate", Tr::noop("Certificate")},
                           {"licence", Tr::noop("Licence")},
                           {"board", Tr::noop("Board certification")}}}),
        field(key::issuer, Tr::noop("Issued by"),
              {.traits = ProperName | Abbreviated | NamesOrganization}),
        field(key::number, Tr::noop("Number"), {.group = More, .traits = Verbatim}),
        field(key::jurisdiction, Tr::noop("Jurisdiction"), {.group = More}),
        when(),
        text(More),
    };
    return {.id = KindId::Certificate,
            .key = "certificate",
            .label = Tr::noop("Certificate"),
            .pluralLabel = Tr::noop("Certificates"),
            .identity = {key::title, key::issuer},
            .fields = fields};
}

Kind trainingEntry()
{
    const QList<Field> fields{
        title(),
        field(key::provider, Tr::noop("Provider"),
              {.example = Tr::noop("Northfield University"),
               .traits = ProperName | Abbreviated | NamesOrganization}),
        place(More),
        period(),
        text(More),
    };
    return {.id = KindId::Training,
            .key = "training",
            .label = Tr::noop("Training"),
            .pluralLabel = Tr::noop("Further Training"),
            .identity = {key::title, key::provider},
            .fields = fields};
}

Kind mediaEntry()
{
    const QList<Field> fields{
        title(ProperName),
        field(key::outlet, Tr::noop("Outlet"),
              {.hint = Tr::noop("Newspaper, station or podcast"),
               .traits = ProperName | Abbreviated}),
        when(),
        text(More),
    };
    return {.id = KindId::Media,
            .key = "media",
            .label = Tr::noop("Media appearance"),
            .pluralLabel = Tr::noop("In the Media"),
            .identity = {key::title, key::outlet},
            .fields = fields};
}

Kind skillEntry()
{
    const QList<Field> fields{
        field(key::group, Tr::noop("Group"), {.example = Tr::noop("Programming")}),
        keywords(Usual),
        field(key::level, Tr::noop("Level", "of ability"), {.example = Tr::noop("Expert")}),
        text(More),
    };
    return {.id = KindId::Skill,
            .key = "skill",
            .label = Tr::noop("Skill"),
            .pluralLabel = Tr::noop("Skills"),
            .identity = {key::group},
            .fields = fields};
}

Kind languageEntry()
{
    const QList<Field> fields{
        field(key::language, Tr::noop("Language"), {.example = Tr::noop("Spanish")}),
        field(key::level, Tr::noop("Level", "of ability"), {.example = Tr::noop("Fluent")}),
        text(More),
    };
    return {.id = KindId::Language,
            .key = "language",
            .label = Tr::noop("Language"),
            .pluralLabel = Tr::noop("Languages"),
            .identity = {key::language},
            .fields = fields};
}

Kind customEntry()
{
    const QList<Field> fields{
        title(), field(key::subtitle, Tr::noop("Subtitle")), place(Usual), period(), text(Usual),
    };
    return {.id = KindId::Custom,
            .key = "custom",
            .label = Tr::noop("Custom entry"),
            .pluralLabel = Tr::noop("Other"),
            .identity = {key::title, key::subtitle},
            .fields = fields};
}

Kind referenceEntry()
{
    const QList<Field> fields{
        person(), role(Tr::noop("Professor")), organization(), contacts(), text(Usual),
    };
    return {.id = KindId::Reference,
            .key = "reference",
            .label = Tr::noop("Reference"),
            .pluralLabel = Tr::noop("References"),
            .identity = {key::person, key::organization},
            .fields = fields};
}

} // namespace
} // namespace cursus::kinds

namespace cursus {

const QList<Kind> &entryKinds()
{
    using namespace kinds;
    static const QList<Kind> table = [] {
        QList<Kind> all{newsEntry(),       educationEntry(),   positionEntry(), publicationEntry(),
                        grantEntry(),      awardEntry(),       talkEntry(),     teachingEntry(),
                        advisingEntry(),   projectEntry(),     patentEntry(),   serviceEntry(),
                        membershipEntry(), certificateEntry(), trainingEntry(), skillEntry(),
                        languageEntry(),   interestEntry(),    mediaEntry(),    customEntry(),
                        referenceEntry()};
        for (Kind &kind : all)
            kind = withCommonFields(kind);
        return all;
    }();
    return table;
}

} // namespace cursus
