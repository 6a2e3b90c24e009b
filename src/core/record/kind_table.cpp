// The one table of kinds and their fields. A new kind needs a description here and a function
// that composes it in compose/entry_items.cpp; it needs no migration.

#include "core/record/kind.h"
#include "core/tr.h"

namespace cursus {
namespace {

using Type = ValueType;
using enum Field::Group;

/// An example, which must not be taken for something that was typed.
QString like(const QString &example)
{
    return Tr::tr("e.g. %1").arg(example);
}

Field title()
{
    return {"title", Tr::tr("Title"), Type::Title, Usual};
}

Field person()
{
    return {"person", Tr::tr("Person"), Type::Name, Usual};
}

Field role(const QString &example)
{
    return {"role", Tr::tr("Role"), Type::Text, Usual, like(example)};
}

Field organization()
{
    return {"organization", Tr::tr("Organization"), Type::Text, Usual,
            like(Tr::tr("Northfield Lab"))};
}

Field institution()
{
    return {"institution", Tr::tr("Institution"), Type::Text, Usual,
            like(Tr::tr("Northfield University"))};
}

Field unit()
{
    return {"unit", Tr::tr("Unit"), Type::Text, More, Tr::tr("Department, faculty or team")};
}

Field body()
{
    return {"body", Tr::tr("Body"), Type::Text, Usual, Tr::tr("Journal, society or committee")};
}

Field place(Field::Group group)
{
    return {"place", Tr::tr("Place"), Type::Text, group, like(Tr::tr("Bergen, Norway"))};
}

Field when()
{
    return {"dates", Tr::tr("Date"), Type::Dates, Usual, like(Tr::tr("May 2025"))};
}

Field period()
{
    return {"dates", Tr::tr("Dates"), Type::Dates, Usual, like(Tr::tr("Sep 2021 – present"))};
}

Field advisors()
{
    return {"advisors", Tr::tr("Advisors"), Type::Names, More, like(Tr::tr("Teo Marn, Uma Pell"))};
}

Field amount(Field::Group group)
{
    return {"amount", Tr::tr("Amount"), Type::Money, group, like(Tr::tr("125,000"))};
}

Field keywords(Field::Group group)
{
    return {"keywords", Tr::tr("Keywords"), Type::Words, group,
            like(Tr::tr("Python, C++, Remote sensing"))};
}

Field text(Field::Group group)
{
    return {"text", Tr::tr("Text"), Type::LongText, group, Tr::tr("Paragraphs or bullets")};
}

Field contacts()
{
    return {"contacts", Tr::tr("Contacts"), Type::Contacts, Usual};
}

Field links(Field::Group group)
{
    return {"links", Tr::tr("Links"), Type::Links, group};
}

Field ownFields()
{
    return {"fields", Tr::tr("Own fields"), Type::Details, More};
}

Field notes()
{
    return {"notes", Tr::tr("Private notes"), Type::LongText, Private, Tr::tr("Never printed")};
}

Kind withCommonFields(Kind kind)
{
    kind.fields += QList<Field>{
        links(More),
        {"category", Tr::tr("Category"), Type::Text, More,
         Tr::tr("For sorting entries into sections")},
        ownFields(),
        {"tags", Tr::tr("Tags"), Type::Words, Private, like(Tr::tr("selected, industry"))},
        notes(),
        {"needsReview", Tr::tr("Needs review"), Type::Flag, Private},
    };
    return kind;
}

Kind newsEntry()
{
    const QList<Field> fields{
        when(),
        text(Usual),
    };
    return {"news", Tr::tr("News item"), Tr::tr("News"), {"text"}, fields};
}

Kind interestEntry()
{
    const QList<Field> fields{
        {"name", Tr::tr("Name", "of a thing"), Type::Text, Usual,
         like(Tr::tr("Ice-sheet dynamics"))},
        keywords(Usual),
        text(More),
    };
    return {"interest", Tr::tr("Interest"), Tr::tr("Interests"), {"name"}, fields};
}

Kind educationEntry()
{
    const QList<Field> fields{
        {"degree", Tr::tr("Degree"), Type::Text, Usual, like(Tr::tr("PhD"))},
        {"field", Tr::tr("Field"), Type::Text, Usual, like(Tr::tr("Geophysics"))},
        institution(),
        unit(),
        place(Usual),
        period(),
        {"grade", Tr::tr("Grade"), Type::Text, More, like(Tr::tr("With distinction"))},
        advisors(),
        {"thesis", Tr::tr("Thesis"), Type::Title, More, Tr::tr("Title of the thesis")},
        {"courses", Tr::tr("Courses"), Type::Words, More,
         like(Tr::tr("Fluid dynamics, Inverse problems"))},
        text(Usual),
    };
    return {"education",
            Tr::tr("Degree"),
            Tr::tr("Education"),
            {"degree", "field", "institution"},
            fields};
}

Kind positionEntry()
{
    const QList<Field> fields{
        role(Tr::tr("Postdoctoral researcher")),
        organization(),
        unit(),
        place(Usual),
        period(),
        advisors(),
        {"about", Tr::tr("About the organization"), Type::Text, More,
         Tr::tr("A few words on what it does")},
        text(Usual),
        keywords(More),
    };
    return {"position", Tr::tr("Position"), Tr::tr("Experience"), {"role", "organization"}, fields};
}

Kind publicationEntry()
{
    const QList<Field> fields{
        title(),
        {"authors", Tr::tr("Authors"), Type::Names, Usual,
         like(Tr::tr("Ila Voss*, Teo Marn*, Uma Pell"))},
        {"type",
         Tr::tr("Type"),
         Type::Choice,
         Usual,
         {},
         {{"article", Tr::tr("Journal article")},
          {"conference", Tr::tr("Conference paper")},
          {"workshop", Tr::tr("Workshop paper")},
          {"poster", Tr::tr("Poster")},
          {"book", Tr::tr("Book")},
          {"edited-volume", Tr::tr("Edited volume")},
          {"chapter", Tr::tr("Chapter")},
          {"review", Tr::tr("Review")},
          {"translation", Tr::tr("Translation")},
          {"preprint", Tr::tr("Preprint")},
          {"thesis", Tr::tr("Thesis")},
          {"report", Tr::tr("Report")},
          {"dataset", Tr::tr("Data set")},
          {"software", Tr::tr("Software")}}},
        {"venue", Tr::tr("Venue"), Type::Text, Usual, Tr::tr("Journal, conference or book")},
        when(),
        {"status",
         Tr::tr("Status"),
         Type::Choice,
         Usual,
         {},
         {{"published", Tr::tr("Published")},
          {"in-press", Tr::tr("In press")},
          {"forthcoming", Tr::tr("Forthcoming")},
          {"accepted", Tr::tr("Accepted")},
          {"under-review", Tr::tr("Under review")},
          {"submitted", Tr::tr("Submitted")},
          {"in-preparation", Tr::tr("In preparation")}}},
        {"doi", Tr::tr("DOI"), Type::Text, Usual, like("10.5555/12345678")},
        {"venueShort", Tr::tr("Short venue"), Type::Text, More, like("ICG ’25")},
        {"volume", Tr::tr("Volume"), Type::Text, More},
        {"issue", Tr::tr("Issue"), Type::Text, More},
        {"pages", Tr::tr("Pages"), Type::Text, More, like("101–118")},
        {"editors", Tr::tr("Editors"), Type::Names, More},
        {"translators", Tr::tr("Translators"), Type::Names, More},
        {"publisher", Tr::tr("Publisher"), Type::Text, More},
        place(More),
        {"series", Tr::tr("Series"), Type::Text, More},
        {"edition", Tr::tr("Edition"), Type::Text, More},
        {"isbn", Tr::tr("ISBN"), Type::Text, More},
        {"arxiv", Tr::tr("arXiv"), Type::Text, More, like("2501.01234")},
        {"pmid", Tr::tr("PMID"), Type::Text, More},
        {"peerReviewed", Tr::tr("Peer reviewed"), Type::Flag, More},
        {"distinction", Tr::tr("Distinction"), Type::Text, More, like(Tr::tr("Best Paper"))},
        {"original", Tr::tr("Work reviewed or translated"), Type::Title, More},
        {"note", Tr::tr("Note"), Type::Title, More, Tr::tr("Printed after the reference")},
        text(More),
        {"variables", Tr::tr("Other CSL variables"), Type::Details, More},
    };
    return {
        "publication", Tr::tr("Publication"), Tr::tr("Publications"), {"title", "venue"}, fields};
}

Kind grantEntry()
{
    const QList<Field> fields{
        title(),
        {"funder", Tr::tr("Funder"), Type::Text, Usual, like(Tr::tr("Polar Research Council"))},
        {"number", Tr::tr("Number"), Type::Text, More},
        role(Tr::tr("Principal investigator")),
        {"status",
         Tr::tr("Status"),
         Type::Choice,
         More,
         {},
         {{"active", Tr::tr("Active")},
          {"pending", Tr::tr("Pending")},
          {"completed", Tr::tr("Completed")},
          {"not-funded", Tr::tr("Not funded")}}},
        amount(Usual),
        {"share", Tr::tr("Own share"), Type::Money, More},
        period(),
        {"leaders", Tr::tr("Principal investigators"), Type::Names, More},
        {"investigators", Tr::tr("Co-investigators"), Type::Names, More},
        text(Usual),
    };
    return {"grant", Tr::tr("Grant"), Tr::tr("Grants"), {"title", "funder"}, fields};
}

Kind awardEntry()
{
    const QList<Field> fields{
        title(),
        {"awarder", Tr::tr("Awarded by"), Type::Text, Usual, like(Tr::tr("Glaciological Union"))},
        when(),
        amount(More),
        text(Usual),
    };
    return {"award", Tr::tr("Award"), Tr::tr("Awards"), {"title", "awarder"}, fields};
}

Kind talkEntry()
{
    const QList<Field> fields{
        title(),
        {"type",
         Tr::tr("Type"),
         Type::Choice,
         Usual,
         {},
         {{"keynote", Tr::tr("Keynote")},
          {"invited", Tr::tr("Invited talk")},
          {"contributed", Tr::tr("Contributed talk")},
          {"poster", Tr::tr("Poster")}}},
        {"event", Tr::tr("Event"), Type::Text, Usual, Tr::tr("Conference or seminar")},
        place(Usual),
        when(),
        {"speakers", Tr::tr("Speakers"), Type::Names, More},
        text(More),
    };
    return {"talk", Tr::tr("Talk"), Tr::tr("Talks"), {"title", "event"}, fields};
}

Kind teachingEntry()
{
    const QList<Field> fields{
        {"code", Tr::tr("Course code"), Type::Text, Usual, like("GEO 204")},
        title(),
        role(Tr::tr("Instructor")),
        institution(),
        {"level", Tr::tr("Level"), Type::Text, More, like(Tr::tr("Undergraduate"))},
        {"dates", Tr::tr("Terms"), Type::Dates, Usual, like(Tr::tr("Fall 2023; Fall 2024"))},
        {"enrolment", Tr::tr("Enrolment"), Type::Text, More, like("85")},
        {"evaluation", Tr::tr("Evaluation"), Type::Text, More, like("4.7/5")},
        text(More),
    };
    return {
        "teaching", Tr::tr("Course"), Tr::tr("Teaching"), {"title", "institution", "code"}, fields};
}

Kind advisingEntry()
{
    const QList<Field> fields{
        person(),
        {"level", Tr::tr("Level"), Type::Text, Usual, like(Tr::tr("PhD"))},
        role(Tr::tr("Main advisor")),
        {"topic", Tr::tr("Topic"), Type::Title, Usual},
        period(),
        {"outcome", Tr::tr("Outcome"), Type::Text, Usual,
         like(Tr::tr("Now a postdoc at Northfield Lab"))},
        text(More),
    };
    return {"advising", Tr::tr("Advisee"), Tr::tr("Advising"), {"person", "level"}, fields};
}

Kind projectEntry()
{
    const QList<Field> fields{
        {"name", Tr::tr("Name", "of a thing"), Type::Title, Usual},
        {"context", Tr::tr("Context"), Type::Text, Usual, Tr::tr("Lab, company or course")},
        role(Tr::tr("Maintainer")),
        {"number", Tr::tr("Number"), Type::Text, More, Tr::tr("A trial’s registry id")},
        period(),
        {"distinction", Tr::tr("Distinction"), Type::Text, More,
         like(Tr::tr("Best Poster finalist"))},
        text(Usual),
        keywords(Usual),
    };
    return {"project", Tr::tr("Project"), Tr::tr("Projects"), {"name", "context"}, fields};
}

Kind patentEntry()
{
    const QList<Field> fields{
        title(),
        {"inventors", Tr::tr("Inventors"), Type::Names, Usual},
        {"number", Tr::tr("Number"), Type::Text, Usual},
        {"office", Tr::tr("Office"), Type::Text, Usual, like(Tr::tr("European Patent Office"))},
        {"status",
         Tr::tr("Status"),
         Type::Choice,
         More,
         {},
         {{"pending", Tr::tr("Pending")},
          {"granted", Tr::tr("Granted")},
          {"expired", Tr::tr("Expired")}}},
        {"filed", Tr::tr("Filed"), Type::Dates, Usual},
        {"granted", Tr::tr("Granted", "on this date"), Type::Dates, Usual},
        text(More),
    };
    return {"patent", Tr::tr("Patent"), Tr::tr("Patents"), {"title", "office", "number"}, fields};
}

Kind serviceEntry()
{
    const QList<Field> fields{
        role(Tr::tr("Associate editor")),
        body(),
        {"type",
         Tr::tr("Type"),
         Type::Choice,
         Usual,
         {},
         {{"editorial", Tr::tr("Editorial")},
          {"committee", Tr::tr("Committee")},
          {"reviewing", Tr::tr("Reviewing")},
          {"institutional", Tr::tr("Institutional")},
          {"leadership", Tr::tr("Leadership")},
          {"outreach", Tr::tr("Outreach")},
          {"volunteer", Tr::tr("Volunteer")}}},
        place(More),
        period(),
        text(Usual),
        {"editors", Tr::tr("Editors you work with"), Type::Names, Private,
         Tr::tr("For the list of collaborators; never printed")},
    };
    return {"service", Tr::tr("Service role"), Tr::tr("Service"), {"role", "body"}, fields};
}

Kind membershipEntry()
{
    const QList<Field> fields{
        body(),
        role(Tr::tr("Fellow")),
        period(),
        text(More),
    };
    return {"membership", Tr::tr("Membership"), Tr::tr("Memberships"), {"body", "role"}, fields};
}

Kind certificateEntry()
{
    const QList<Field> fields{
        title(),
        {"type",
         Tr::tr("Type"),
         Type::Choice,
         More,
         {},
         {{"certificate", Tr::tr("Certificate")},
          {"licence", Tr::tr("Licence")},
          {"board", Tr::tr("Board certification")}}},
        {"issuer", Tr::tr("Issued by"), Type::Text, Usual},
        {"number", Tr::tr("Number"), Type::Text, More},
        {"jurisdiction", Tr::tr("Jurisdiction"), Type::Text, More},
        when(),
        text(More),
    };
    return {
        "certificate", Tr::tr("Certificate"), Tr::tr("Certificates"), {"title", "issuer"}, fields};
}

Kind skillEntry()
{
    const QList<Field> fields{
        {"group", Tr::tr("Group"), Type::Text, Usual, like(Tr::tr("Programming"))},
        keywords(Usual),
        {"level", Tr::tr("Level", "of ability"), Type::Text, Usual, like(Tr::tr("Expert"))},
        text(More),
    };
    return {"skill", Tr::tr("Skill"), Tr::tr("Skills"), {"group"}, fields};
}

Kind languageEntry()
{
    const QList<Field> fields{
        {"language", Tr::tr("Language"), Type::Text, Usual, like(Tr::tr("Spanish"))},
        {"level", Tr::tr("Level", "of ability"), Type::Text, Usual, like(Tr::tr("Fluent"))},
        text(More),
    };
    return {"language", Tr::tr("Language"), Tr::tr("Languages"), {"language"}, fields};
}

Kind customEntry()
{
    const QList<Field> fields{
        title(),     {"subtitle", Tr::tr("Subtitle"), Type::Title, Usual}, place(Usual), period(),
        text(Usual),
    };
    return {"custom", Tr::tr("Custom entry"), Tr::tr("Other"), {"title", "subtitle"}, fields};
}

Kind referenceEntry()
{
    const QList<Field> fields{
        person(), role(Tr::tr("Professor")), organization(), contacts(), text(Usual),
    };
    return {
        "reference", Tr::tr("Reference"), Tr::tr("References"), {"person", "organization"}, fields};
}

} // namespace

const QList<Kind> &entryKinds()
{
    static const QList<Kind> kinds = [] {
        QList<Kind> all{newsEntry(),       educationEntry(),   positionEntry(), publicationEntry(),
                        grantEntry(),      awardEntry(),       talkEntry(),     teachingEntry(),
                        advisingEntry(),   projectEntry(),     patentEntry(),   serviceEntry(),
                        membershipEntry(), certificateEntry(), skillEntry(),    languageEntry(),
                        interestEntry(),   customEntry(),      referenceEntry()};
        for (Kind &kind : all)
            kind = withCommonFields(kind);
        return all;
    }();
    return kinds;
}

const Kind &personKind()
{
    static const QList<Field> fields{
        {"name", Tr::tr("Name"), Type::Name, Usual, Tr::tr("Your name, as it should print")},
        {"prefix", Tr::tr("Prefix"), Type::Text, More, like(Tr::tr("Prof. Dr."))},
        {"postNominals", Tr::tr("Post-nominals"), Type::Text, More, like(Tr::tr("PhD, FRS"))},
        {"otherNames", Tr::tr("Other names in print"), Type::Names, More,
         like(Tr::tr("Ila Voss-Renn"))},
        {"headline", Tr::tr("Headline"), Type::Title, Usual,
         like(Tr::tr("PhD student in Geophysics"))},
        {"affiliations", Tr::tr("Affiliations"), Type::LongText, Usual,
         Tr::tr("Department and university, one a line")},
        contacts(),
        links(Usual),
        {"photo", Tr::tr("Photo"), Type::Picture, More},
        {"summary", Tr::tr("Summary"), Type::LongText, Usual,
         Tr::tr("A few sentences on your work")},
        {"availability", Tr::tr("Availability"), Type::Title, More,
         like(Tr::tr("Open to internships in summer 2027"))},
        {"details", Tr::tr("Personal details"), Type::Details, More},
        ownFields(),
        notes(),
    };
    static const Kind kind{"person", Tr::tr("Header"), {}, {"name"}, fields};
    return kind;
}

const Kind &colleagueKind()
{
    static const QList<Field> fields{
        {"name", Tr::tr("Name"), Type::Name, Usual},
        {"spellings", Tr::tr("Other spellings"), Type::Names, Usual},
        {"affiliation", Tr::tr("Affiliation"), Type::Text, Usual},
        {"student", Tr::tr("My student"), Type::Dates, Usual},
        notes(),
    };
    static const Kind kind{"colleague", Tr::tr("Colleague"), {}, {"name"}, fields};
    return kind;
}

} // namespace cursus
