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

/// For a field whose label is translated where it is described, because the translator needs a
/// hint.
Field inEnglish(const QString &label, Field field)
{
    field.englishLabel = label;
    return field;
}

template <class Labelled>
void translateLabel(Labelled &thing)
{
    if (!thing.englishLabel.isEmpty())
        return;
    thing.englishLabel = thing.label;
    thing.label = Tr::tr(thing.englishLabel.toUtf8().constData());
}

Kind translated(Kind kind)
{
    for (Field &field : kind.fields) {
        translateLabel(field);
        for (Choice &choice : field.choices)
            translateLabel(choice);
    }
    return kind;
}

Field title()
{
    return {"title", QT_TRANSLATE_NOOP("cursus::Tr", "Title"), Type::Title, Usual};
}

Field person()
{
    return {"person", QT_TRANSLATE_NOOP("cursus::Tr", "Person"), Type::Name, Usual};
}

Field role(const QString &example)
{
    return {"role", QT_TRANSLATE_NOOP("cursus::Tr", "Role"), Type::Text, Usual, like(example)};
}

Field organization()
{
    return {"organization", QT_TRANSLATE_NOOP("cursus::Tr", "Organization"), Type::Text, Usual,
            like(Tr::tr("Northfield Lab"))};
}

Field institution()
{
    return {"institution", QT_TRANSLATE_NOOP("cursus::Tr", "Institution"), Type::Text, Usual,
            like(Tr::tr("Northfield University"))};
}

Field unit()
{
    return {"unit", QT_TRANSLATE_NOOP("cursus::Tr", "Unit"), Type::Text, More,
            Tr::tr("Department, faculty or team")};
}

Field body()
{
    return {"body", QT_TRANSLATE_NOOP("cursus::Tr", "Body"), Type::Text, Usual,
            Tr::tr("Journal, society or committee")};
}

Field place(Field::Group group)
{
    return {"place", QT_TRANSLATE_NOOP("cursus::Tr", "Place"), Type::Text, group,
            like(Tr::tr("Bergen, Norway"))};
}

Field when()
{
    return {"dates", QT_TRANSLATE_NOOP("cursus::Tr", "Date"), Type::Dates, Usual,
            like(Tr::tr("May 2025"))};
}

Field period()
{
    return {"dates", QT_TRANSLATE_NOOP("cursus::Tr", "Dates"), Type::Dates, Usual,
            like(Tr::tr("Sep 2021 – present"))};
}

Field advisors()
{
    return {"advisors", QT_TRANSLATE_NOOP("cursus::Tr", "Advisors"), Type::Names, More,
            like(Tr::tr("Teo Marn, Uma Pell"))};
}

Field amount(Field::Group group)
{
    return {"amount", QT_TRANSLATE_NOOP("cursus::Tr", "Amount"), Type::Money, group,
            like(Tr::tr("125,000"))};
}

Field keywords(Field::Group group)
{
    return {"keywords", QT_TRANSLATE_NOOP("cursus::Tr", "Keywords"), Type::Words, group,
            like(Tr::tr("Python, C++, Remote sensing"))};
}

Field text(Field::Group group)
{
    return {"text", QT_TRANSLATE_NOOP("cursus::Tr", "Text"), Type::LongText, group,
            Tr::tr("Paragraphs or bullets")};
}

Field contacts()
{
    return {"contacts", QT_TRANSLATE_NOOP("cursus::Tr", "Contacts"), Type::Contacts, Usual};
}

Field links(Field::Group group)
{
    return {"links", QT_TRANSLATE_NOOP("cursus::Tr", "Links"), Type::Links, group};
}

Field ownFields()
{
    return {"fields", QT_TRANSLATE_NOOP("cursus::Tr", "Own fields"), Type::Details, More};
}

Field notes()
{
    return {"notes", QT_TRANSLATE_NOOP("cursus::Tr", "Private notes"), Type::LongText, Private,
            Tr::tr("Never printed")};
}

Kind withCommonFields(Kind kind)
{
    kind.fields += QList<Field>{
        links(More),
        {"category", QT_TRANSLATE_NOOP("cursus::Tr", "Category"), Type::Text, More,
         Tr::tr("For sorting entries into sections")},
        ownFields(),
        {"tags", QT_TRANSLATE_NOOP("cursus::Tr", "Tags"), Type::Words, Private,
         like(Tr::tr("selected, industry"))},
        notes(),
        {"needsReview", QT_TRANSLATE_NOOP("cursus::Tr", "Needs review"), Type::Flag, Private},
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
        inEnglish("Name", {"name", Tr::tr("Name", "of a thing"), Type::Text, Usual,
                           like(Tr::tr("Ice-sheet dynamics"))}),
        keywords(Usual),
        text(More),
    };
    return {"interest", Tr::tr("Interest"), Tr::tr("Interests"), {"name"}, fields};
}

Kind educationEntry()
{
    const QList<Field> fields{
        {"degree", QT_TRANSLATE_NOOP("cursus::Tr", "Degree"), Type::Text, Usual,
         like(Tr::tr("PhD"))},
        {"field", QT_TRANSLATE_NOOP("cursus::Tr", "Field"), Type::Text, Usual,
         like(Tr::tr("Geophysics"))},
        institution(),
        unit(),
        place(Usual),
        period(),
        {"grade", QT_TRANSLATE_NOOP("cursus::Tr", "Grade"), Type::Text, More,
         like(Tr::tr("With distinction"))},
        advisors(),
        {"thesis", QT_TRANSLATE_NOOP("cursus::Tr", "Thesis"), Type::Title, More,
         Tr::tr("Title of the thesis")},
        {"courses", QT_TRANSLATE_NOOP("cursus::Tr", "Courses"), Type::Words, More,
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
        {"about", QT_TRANSLATE_NOOP("cursus::Tr", "About the organization"), Type::Text, More,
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
        {"authors", QT_TRANSLATE_NOOP("cursus::Tr", "Authors"), Type::Names, Usual,
         like(Tr::tr("Ila Voss*, Teo Marn*, Uma Pell"))},
        {"type",
         QT_TRANSLATE_NOOP("cursus::Tr", "Type"),
         Type::Choice,
         Usual,
         {},
         {{"article", QT_TRANSLATE_NOOP("cursus::Tr", "Journal article")},
          {"conference", QT_TRANSLATE_NOOP("cursus::Tr", "Conference paper")},
          {"workshop", QT_TRANSLATE_NOOP("cursus::Tr", "Workshop paper")},
          {"poster", QT_TRANSLATE_NOOP("cursus::Tr", "Poster")},
          {"book", QT_TRANSLATE_NOOP("cursus::Tr", "Book")},
          {"edited-volume", QT_TRANSLATE_NOOP("cursus::Tr", "Edited volume")},
          {"chapter", QT_TRANSLATE_NOOP("cursus::Tr", "Chapter")},
          {"review", QT_TRANSLATE_NOOP("cursus::Tr", "Review")},
          {"translation", QT_TRANSLATE_NOOP("cursus::Tr", "Translation")},
          {"preprint", QT_TRANSLATE_NOOP("cursus::Tr", "Preprint")},
          {"thesis", QT_TRANSLATE_NOOP("cursus::Tr", "Thesis")},
          {"report", QT_TRANSLATE_NOOP("cursus::Tr", "Report")},
          {"dataset", QT_TRANSLATE_NOOP("cursus::Tr", "Data set")},
          {"software", QT_TRANSLATE_NOOP("cursus::Tr", "Software")}}},
        {"venue", QT_TRANSLATE_NOOP("cursus::Tr", "Venue"), Type::Text, Usual,
         Tr::tr("Journal, conference or book")},
        when(),
        {"status",
         QT_TRANSLATE_NOOP("cursus::Tr", "Status"),
         Type::Choice,
         Usual,
         {},
         {{"published", QT_TRANSLATE_NOOP("cursus::Tr", "Published")},
          {"in-press", QT_TRANSLATE_NOOP("cursus::Tr", "In press")},
          {"forthcoming", QT_TRANSLATE_NOOP("cursus::Tr", "Forthcoming")},
          {"accepted", QT_TRANSLATE_NOOP("cursus::Tr", "Accepted")},
          {"under-review", QT_TRANSLATE_NOOP("cursus::Tr", "Under review")},
          {"submitted", QT_TRANSLATE_NOOP("cursus::Tr", "Submitted")},
          {"in-preparation", QT_TRANSLATE_NOOP("cursus::Tr", "In preparation")}}},
        {"doi", QT_TRANSLATE_NOOP("cursus::Tr", "DOI"), Type::Text, Usual,
         like("10.5555/12345678")},
        {"venueShort", QT_TRANSLATE_NOOP("cursus::Tr", "Short venue"), Type::Text, More,
         like("ICG ’25")},
        {"volume", QT_TRANSLATE_NOOP("cursus::Tr", "Volume"), Type::Text, More},
        {"issue", QT_TRANSLATE_NOOP("cursus::Tr", "Issue"), Type::Text, More},
        {"pages", QT_TRANSLATE_NOOP("cursus::Tr", "Pages"), Type::Text, More, like("101–118")},
        {"editors", QT_TRANSLATE_NOOP("cursus::Tr", "Editors"), Type::Names, More},
        {"translators", QT_TRANSLATE_NOOP("cursus::Tr", "Translators"), Type::Names, More},
        {"publisher", QT_TRANSLATE_NOOP("cursus::Tr", "Publisher"), Type::Text, More},
        place(More),
        {"series", QT_TRANSLATE_NOOP("cursus::Tr", "Series"), Type::Text, More},
        {"edition", QT_TRANSLATE_NOOP("cursus::Tr", "Edition"), Type::Text, More},
        {"isbn", QT_TRANSLATE_NOOP("cursus::Tr", "ISBN"), Type::Text, More},
        {"arxiv", QT_TRANSLATE_NOOP("cursus::Tr", "arXiv"), Type::Text, More, like("2501.01234")},
        {"pmid", QT_TRANSLATE_NOOP("cursus::Tr", "PMID"), Type::Text, More},
        {"peerReviewed", QT_TRANSLATE_NOOP("cursus::Tr", "Peer reviewed"), Type::Flag, More},
        {"distinction", QT_TRANSLATE_NOOP("cursus::Tr", "Distinction"), Type::Text, More,
         like(Tr::tr("Best Paper"))},
        {"original", QT_TRANSLATE_NOOP("cursus::Tr", "Work reviewed or translated"), Type::Title,
         More},
        {"note", QT_TRANSLATE_NOOP("cursus::Tr", "Note"), Type::Title, More,
         Tr::tr("Printed after the reference")},
        text(More),
        {"variables", QT_TRANSLATE_NOOP("cursus::Tr", "Other CSL variables"), Type::Details, More},
    };
    return {
        "publication", Tr::tr("Publication"), Tr::tr("Publications"), {"title", "venue"}, fields};
}

Kind grantEntry()
{
    const QList<Field> fields{
        title(),
        {"funder", QT_TRANSLATE_NOOP("cursus::Tr", "Funder"), Type::Text, Usual,
         like(Tr::tr("Polar Research Council"))},
        {"number", QT_TRANSLATE_NOOP("cursus::Tr", "Number"), Type::Text, More},
        role(Tr::tr("Principal investigator")),
        {"status",
         QT_TRANSLATE_NOOP("cursus::Tr", "Status"),
         Type::Choice,
         More,
         {},
         {{"active", QT_TRANSLATE_NOOP("cursus::Tr", "Active")},
          {"pending", QT_TRANSLATE_NOOP("cursus::Tr", "Pending")},
          {"completed", QT_TRANSLATE_NOOP("cursus::Tr", "Completed")},
          {"not-funded", QT_TRANSLATE_NOOP("cursus::Tr", "Not funded")}}},
        amount(Usual),
        {"share", QT_TRANSLATE_NOOP("cursus::Tr", "Own share"), Type::Money, More},
        period(),
        {"leaders", QT_TRANSLATE_NOOP("cursus::Tr", "Principal investigators"), Type::Names, More},
        {"investigators", QT_TRANSLATE_NOOP("cursus::Tr", "Co-investigators"), Type::Names, More},
        text(Usual),
    };
    return {"grant", Tr::tr("Grant"), Tr::tr("Grants"), {"title", "funder"}, fields};
}

Kind awardEntry()
{
    const QList<Field> fields{
        title(),
        {"awarder", QT_TRANSLATE_NOOP("cursus::Tr", "Awarded by"), Type::Text, Usual,
         like(Tr::tr("Glaciological Union"))},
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
         QT_TRANSLATE_NOOP("cursus::Tr", "Type"),
         Type::Choice,
         Usual,
         {},
         {{"keynote", QT_TRANSLATE_NOOP("cursus::Tr", "Keynote")},
          {"invited", QT_TRANSLATE_NOOP("cursus::Tr", "Invited talk")},
          {"contributed", QT_TRANSLATE_NOOP("cursus::Tr", "Contributed talk")},
          {"poster", QT_TRANSLATE_NOOP("cursus::Tr", "Poster")}}},
        {"event", QT_TRANSLATE_NOOP("cursus::Tr", "Event"), Type::Text, Usual,
         Tr::tr("Conference or seminar")},
        place(Usual),
        when(),
        {"speakers", QT_TRANSLATE_NOOP("cursus::Tr", "Speakers"), Type::Names, More},
        text(More),
    };
    return {"talk", Tr::tr("Talk"), Tr::tr("Talks"), {"title", "event"}, fields};
}

Kind teachingEntry()
{
    const QList<Field> fields{
        {"code", QT_TRANSLATE_NOOP("cursus::Tr", "Course code"), Type::Text, Usual,
         like("GEO 204")},
        title(),
        role(Tr::tr("Instructor")),
        institution(),
        {"level", QT_TRANSLATE_NOOP("cursus::Tr", "Level"), Type::Text, More,
         like(Tr::tr("Undergraduate"))},
        {"dates", QT_TRANSLATE_NOOP("cursus::Tr", "Terms"), Type::Dates, Usual,
         like(Tr::tr("Fall 2023; Fall 2024"))},
        {"enrolment", QT_TRANSLATE_NOOP("cursus::Tr", "Enrolment"), Type::Text, More, like("85")},
        {"evaluation", QT_TRANSLATE_NOOP("cursus::Tr", "Evaluation"), Type::Text, More,
         like("4.7/5")},
        text(More),
    };
    return {
        "teaching", Tr::tr("Course"), Tr::tr("Teaching"), {"title", "institution", "code"}, fields};
}

Kind advisingEntry()
{
    const QList<Field> fields{
        person(),
        {"level", QT_TRANSLATE_NOOP("cursus::Tr", "Level"), Type::Text, Usual, like(Tr::tr("PhD"))},
        role(Tr::tr("Main advisor")),
        {"topic", QT_TRANSLATE_NOOP("cursus::Tr", "Topic"), Type::Title, Usual},
        period(),
        {"outcome", QT_TRANSLATE_NOOP("cursus::Tr", "Outcome"), Type::Text, Usual,
         like(Tr::tr("Now a postdoc at Northfield Lab"))},
        text(More),
    };
    return {"advising", Tr::tr("Advisee"), Tr::tr("Advising"), {"person", "level"}, fields};
}

Kind projectEntry()
{
    const QList<Field> fields{
        inEnglish("Name", {"name", Tr::tr("Name", "of a thing"), Type::Title, Usual}),
        {"context", QT_TRANSLATE_NOOP("cursus::Tr", "Context"), Type::Text, Usual,
         Tr::tr("Lab, company or course")},
        role(Tr::tr("Maintainer")),
        {"number", QT_TRANSLATE_NOOP("cursus::Tr", "Number"), Type::Text, More,
         Tr::tr("A trial’s registry id")},
        period(),
        {"distinction", QT_TRANSLATE_NOOP("cursus::Tr", "Distinction"), Type::Text, More,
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
        {"inventors", QT_TRANSLATE_NOOP("cursus::Tr", "Inventors"), Type::Names, Usual},
        {"number", QT_TRANSLATE_NOOP("cursus::Tr", "Number"), Type::Text, Usual},
        {"office", QT_TRANSLATE_NOOP("cursus::Tr", "Office"), Type::Text, Usual,
         like(Tr::tr("European Patent Office"))},
        {"status",
         QT_TRANSLATE_NOOP("cursus::Tr", "Status"),
         Type::Choice,
         More,
         {},
         {{"pending", QT_TRANSLATE_NOOP("cursus::Tr", "Pending")},
          {"granted", QT_TRANSLATE_NOOP("cursus::Tr", "Granted")},
          {"expired", QT_TRANSLATE_NOOP("cursus::Tr", "Expired")}}},
        {"filed", QT_TRANSLATE_NOOP("cursus::Tr", "Filed"), Type::Dates, Usual},
        inEnglish("Granted", {"granted", Tr::tr("Granted", "on this date"), Type::Dates, Usual}),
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
         QT_TRANSLATE_NOOP("cursus::Tr", "Type"),
         Type::Choice,
         Usual,
         {},
         {{"editorial", QT_TRANSLATE_NOOP("cursus::Tr", "Editorial")},
          {"committee", QT_TRANSLATE_NOOP("cursus::Tr", "Committee")},
          {"reviewing", QT_TRANSLATE_NOOP("cursus::Tr", "Reviewing")},
          {"institutional", QT_TRANSLATE_NOOP("cursus::Tr", "Institutional")},
          {"leadership", QT_TRANSLATE_NOOP("cursus::Tr", "Leadership")},
          {"outreach", QT_TRANSLATE_NOOP("cursus::Tr", "Outreach")},
          {"volunteer", QT_TRANSLATE_NOOP("cursus::Tr", "Volunteer")}}},
        place(More),
        period(),
        text(Usual),
        {"editors", QT_TRANSLATE_NOOP("cursus::Tr", "Editors you work with"), Type::Names, Private,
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
         QT_TRANSLATE_NOOP("cursus::Tr", "Type"),
         Type::Choice,
         More,
         {},
         {{"certificate", QT_TRANSLATE_NOOP("cursus::Tr", "Certificate")},
          {"licence", QT_TRANSLATE_NOOP("cursus::Tr", "Licence")},
          {"board", QT_TRANSLATE_NOOP("cursus::Tr", "Board certification")}}},
        {"issuer", QT_TRANSLATE_NOOP("cursus::Tr", "Issued by"), Type::Text, Usual},
        {"number", QT_TRANSLATE_NOOP("cursus::Tr", "Number"), Type::Text, More},
        {"jurisdiction", QT_TRANSLATE_NOOP("cursus::Tr", "Jurisdiction"), Type::Text, More},
        when(),
        text(More),
    };
    return {
        "certificate", Tr::tr("Certificate"), Tr::tr("Certificates"), {"title", "issuer"}, fields};
}

Kind skillEntry()
{
    const QList<Field> fields{
        {"group", QT_TRANSLATE_NOOP("cursus::Tr", "Group"), Type::Text, Usual,
         like(Tr::tr("Programming"))},
        keywords(Usual),
        inEnglish("Level", {"level", Tr::tr("Level", "of ability"), Type::Text, Usual,
                            like(Tr::tr("Expert"))}),
        text(More),
    };
    return {"skill", Tr::tr("Skill"), Tr::tr("Skills"), {"group"}, fields};
}

Kind languageEntry()
{
    const QList<Field> fields{
        {"language", QT_TRANSLATE_NOOP("cursus::Tr", "Language"), Type::Text, Usual,
         like(Tr::tr("Spanish"))},
        inEnglish("Level", {"level", Tr::tr("Level", "of ability"), Type::Text, Usual,
                            like(Tr::tr("Fluent"))}),
        text(More),
    };
    return {"language", Tr::tr("Language"), Tr::tr("Languages"), {"language"}, fields};
}

Kind customEntry()
{
    const QList<Field> fields{
        title(),      {"subtitle", QT_TRANSLATE_NOOP("cursus::Tr", "Subtitle"), Type::Title, Usual},
        place(Usual), period(),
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
            kind = translated(withCommonFields(kind));
        return all;
    }();
    return kinds;
}

const Kind &personKind()
{
    static const QList<Field> fields{
        {"name", QT_TRANSLATE_NOOP("cursus::Tr", "Name"), Type::Name, Usual,
         Tr::tr("Your name, as it should print")},
        {"prefix", QT_TRANSLATE_NOOP("cursus::Tr", "Prefix"), Type::Text, More,
         like(Tr::tr("Prof. Dr."))},
        {"postNominals", QT_TRANSLATE_NOOP("cursus::Tr", "Post-nominals"), Type::Text, More,
         like(Tr::tr("PhD, FRS"))},
        {"otherNames", QT_TRANSLATE_NOOP("cursus::Tr", "Other names in print"), Type::Names, More,
         like(Tr::tr("Ila Voss-Renn"))},
        {"headline", QT_TRANSLATE_NOOP("cursus::Tr", "Headline"), Type::Title, Usual,
         like(Tr::tr("PhD student in Geophysics"))},
        {"affiliations", QT_TRANSLATE_NOOP("cursus::Tr", "Affiliations"), Type::LongText, Usual,
         Tr::tr("Department and university, one a line")},
        contacts(),
        links(Usual),
        {"photo", QT_TRANSLATE_NOOP("cursus::Tr", "Photo"), Type::Picture, More},
        {"summary", QT_TRANSLATE_NOOP("cursus::Tr", "Summary"), Type::LongText, Usual,
         Tr::tr("A few sentences on your work")},
        {"availability", QT_TRANSLATE_NOOP("cursus::Tr", "Availability"), Type::Title, More,
         like(Tr::tr("Open to internships in summer 2027"))},
        {"details", QT_TRANSLATE_NOOP("cursus::Tr", "Personal details"), Type::Details, More},
        ownFields(),
        notes(),
    };
    static const Kind kind = translated({"person", Tr::tr("Header"), {}, {"name"}, fields});
    return kind;
}

const Kind &colleagueKind()
{
    static const QList<Field> fields{
        {"name", QT_TRANSLATE_NOOP("cursus::Tr", "Name"), Type::Name, Usual},
        {"spellings", QT_TRANSLATE_NOOP("cursus::Tr", "Other spellings"), Type::Names, Usual},
        {"affiliation", QT_TRANSLATE_NOOP("cursus::Tr", "Affiliation"), Type::Text, Usual},
        {"student", QT_TRANSLATE_NOOP("cursus::Tr", "My student"), Type::Dates, Usual},
        notes(),
    };
    static const Kind kind = translated({"colleague", Tr::tr("Colleague"), {}, {"name"}, fields});
    return kind;
}

} // namespace cursus
