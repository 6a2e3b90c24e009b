#include "record/publication_kind.h"

#include "base/tr.h"
#include "record/field_builders.h"

namespace cursus::kinds {
namespace {

/// A work is cited in its own language, so only what stands beside the reference is translated.
QList<Field> asCited(QList<Field> fields)
{
    const QStringList besideReference{key::distinction, key::note, key::text};
    for (Field &field : fields)
        field.traits.setFlag(Verbatim, !besideReference.contains(field.key));
    return fields;
}

} // namespace

Kind publicationEntry()
{
    const QList<Field> fields{
        title(),
        field(key::authors, Tr::noop("Authors"),
              {.example = Tr::noop("Ila Voss*, Teo Marn*, Uma Pell"), .traits = Expected}),
        field(key::type, Tr::noop("Type"),
              {.choices = {{"article", Tr::noop("Journal article")},
                           {"conference", Tr::noop("Conference paper")},
                           {"workshop", Tr::noop("Workshop paper")},
                           {"poster", Tr::noop("Poster")},
                           {"book", Tr::noop("Book")},
                           {"edited-volume", Tr::noop("Edited volume")},
                           {"chapter", Tr::noop("Chapter")},
                           {"review", Tr::noop("Review")},
                           {"translation", Tr::noop("Translation")},
                           {"preprint", Tr::noop("Preprint")},
                           {"thesis", Tr::noop("Thesis")},
                           {"report", Tr::noop("Report")},
                           {"dataset", Tr::noop("Data set")},
                           {"software", Tr::noop("Software")}}}),
        field(
            key::venue, Tr::noop("Venue"),
            {.hint = Tr::noop("Journal, conference or book"), .traits = Abbreviated | NamesVenue}),
        when(),
        field(key::status, Tr::noop("Status"),
              {.choices = {{"published", Tr::noop("Published")},
                           {"in-press", Tr::noop("In press")},
                           {"forthcoming", Tr::noop("Forthcoming")},
                           {"accepted", Tr::noop("Accepted")},
                           {"under-review", Tr::noop("Under review")},
                           {"submitted", Tr::noop("Submitted")},
                           {"in-preparation", Tr::noop("In preparation")}},
               .traits = AlwaysShown}),
        field(key::doi, Tr::noop("DOI"), {.example = {"10.5555/12345678"}}),
        field(key::venueShort, Tr::noop("Short venue"), {.group = More, .example = {"ICG ’25"}}),
        field(key::volume, Tr::noop("Volume"), {.group = More}),
        field(key::issue, Tr::noop("Issue"), {.group = More}),
        field(key::pages, Tr::noop("Pages"), {.group = More, .example = {"101–118"}}),
        field(key::editors, Tr::noop("Editors"), {.group = More}),
        field(key::translators, Tr::noop("Translators"), {.group = More}),
        field(key::publisher, Tr::noop("Publisher"), {.group = More, .traits = Abbreviated}),
        place(More),
        field(key::series, Tr::noop("Series"), {.group = More}),
        field(key::edition, Tr::noop("Edition"), {.group = More}),
        field(key::isbn, Tr::noop("ISBN"), {.group = More}),
        field(key::arxiv, Tr::noop("arXiv"), {.group = More, .example = {"2501.01234"}}),
        field(key::pmid, Tr::noop("PMID"), {.group = More}),
        field(key::peerReviewed, Tr::noop("Peer reviewed"), {.group = More, .traits = AlwaysShown}),
        field(key::distinction, Tr::noop("Distinction"),
              {.group = More, .example = Tr::noop("Best Paper")}),
        field(key::original, Tr::noop("Work reviewed or translated"), {.group = More}),
        field(key::note, Tr::noop("Note"),
              {.group = More, .hint = Tr::noop("Printed after the reference")}),
        text(More),
        picture(Tr::noop("Picture")),
        altText(),
        metric(key::citations, Tr::noop("Citations"), "142 (Google Scholar, 2026-03)"),
        metric(key::acceptanceRate, Tr::noop("Acceptance rate"), "23%"),
        field(key::variables, Tr::noop("Other CSL variables"), {.group = More}),
    };
    return {.id = KindId::Publication,
            .key = "publication",
            .label = Tr::noop("Publication"),
            .pluralLabel = Tr::noop("Publications"),
            .identity = {key::title, key::venue},
            .fields = asCited(fields)};
}

} // namespace cursus::kinds
