// The part of the kind table that describes people: the profile's owner, and colleagues.

#include "base/tr.h"
#include "record/field_builders.h"
#include "record/kind.h"

namespace cursus {

const Kind &personKind()
{
    using namespace kinds;
    static const QList<Field> fields{
        field(key::name, Tr::noop("Name"),
              {.hint = Tr::noop("Your name, as it should print"), .traits = AlwaysShown}),
        field(key::prefix, Tr::noop("Prefix"),
              {.group = More, .example = Tr::noop("Prof. Dr."), .traits = Verbatim}),
        field(key::postNominals, Tr::noop("Post-nominals"),
              {.group = More, .example = Tr::noop("PhD, FRS"), .traits = Verbatim}),
        field(key::otherNames, Tr::noop("Other names in print"),
              {.group = More, .example = Tr::noop("Ila Voss-Renn"), .traits = AlwaysShown}),
        field(key::headline, Tr::noop("Headline"),
              {.example = Tr::noop("PhD student in Geophysics")}),
        field(key::affiliations, Tr::noop("Affiliations"),
              {.hint = Tr::noop("Department and university, one a line")}),
        contacts(),
        links(Usual),
        picture(Tr::noop("Photo")),
        field(key::summary, Tr::noop("Summary"),
              {.hint = Tr::noop("A few sentences on your work")}),
        field(key::availability, Tr::noop("Availability"),
              {.group = More, .example = Tr::noop("Open to internships in summer 2027")}),
        field(key::details, Tr::noop("Personal details"), {.group = More}),
        metric(key::hIndex, Tr::noop("h-index"), "21 (Scopus, 2026-03)"),
        metric(key::totalCitations, Tr::noop("Total citations"), "1,830 (Scopus, 2026-03)"),
        ownFields(),
        notes(),
        field(key::knownWords, Tr::noop("My words"),
              {.group = Private, .hint = Tr::noop("The spelling check accepts these")}),
    };
    static const Kind kind{.id = KindId::Person,
                           .key = "person",
                           .label = Tr::noop("Header"),
                           .identity = {key::name},
                           .fields = fields};
    return kind;
}

const Kind &colleagueKind()
{
    using namespace kinds;
    static const QList<Field> fields{
        field(key::name, Tr::noop("Name")),
        field(key::spellings, Tr::noop("Other spellings")),
        field(key::affiliation, Tr::noop("Affiliation")),
        field(key::student, Tr::noop("My student")),
        notes(),
    };
    static const Kind kind{.id = KindId::Colleague,
                           .key = "colleague",
                           .label = Tr::noop("Colleague"),
                           .identity = {key::name},
                           .fields = fields};
    return kind;
}

} // namespace cursus
