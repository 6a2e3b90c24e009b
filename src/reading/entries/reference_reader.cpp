#include "reading/entries/reference_reader.h"

#include "reading/entries/container_reader.h"
#include "reading/entries/reference_parts.h"
#include "reading/text/remainder.h"
#include "record/identifier.h"

namespace cursus::reading {
namespace {

void takeIdentifiers(Remainder &text, EntryBuilder &entry)
{
    static const QRegularExpression doi =
        anyCase(R"((?:(?:https?://)?(?:dx\.)?doi\.org/|doi:? ?)?(10\.\d{4,9}/\S*[^\s.,;)\]]))");
    static const QRegularExpression arxiv = anyCase(
        R"((?:https?://)?arxiv(?: preprint arxiv)?(?::|\.org/abs/| ) ?(\d{4}\.\d{4,5})(?:v\d)?)");
    static const QRegularExpression pmid = anyCase(R"(PMID:? ?(\d{4,9}))");
    static const QRegularExpression isbn = anyCase(R"(ISBN(?:-1[03])?:? ?(\d[\d-]{8,15}[\dX]))");
    entry.add(key::doi, text.take(doi));
    entry.add(key::isbn, text.take(isbn));
    entry.add(key::arxiv, text.take(arxiv));
    entry.add(key::pmid, text.take(pmid));
    for (const Link &link : text.takeLinks())
        entry.addLink(link);
}

} // namespace

MaybeDoubt readReference(EntryBuilder &entry, const RichText &text, Rank rank)
{
    static const QRegularExpression deadLinks =
        anyCase(R"((?: ?\[(?:pdf|paper|code|slides|video|poster|data|bib(?:tex)?|arxiv)\])+\s*$)");
    // Where the owner's name is left out, the others' come first: "(ed., with Teo Marn) *Ice*".
    static const QRegularExpression role =
        anyCase(R"(^\(((?:(?:co-?)?ed(?:s?\.|itor|ited)|with\b)[^()]*)\)[.,]? )");
    static const QRegularExpression editing = anyCase("^(?:co-?)?ed");
    // A column in the margin may have each venue's short name.
    static const QRegularExpression badge =
        exactCase(R"(^(\p{Lu}{2}[\p{L}&/-]{0,8}(?: \p{Lu}[\p{L}&/-]{1,8})?)\t(?=.{30}))");
    // Or it repeats the year, and a number may follow that.
    static const QRegularExpression marginYear =
        exactCase(R"(^((?:19|20)\d\d)\t(?:\[\w{1,6}\]\s)?(?=.*\b\1\b))");
    Remainder whole(
        sliced(text, marginYear.match(text.toString()).capturedLength(), text.toString().size()));
    takeIdentifiers(whole, entry);
    whole.take(deadLinks);
    const QString others = whole.take(role);
    if (findDates(whole.plain().section(u'\t', 0, 0)).isEmpty())
        entry.add(key::venueShort, whole.take(badge));

    const ReferenceParts parts =
        cutReference(bare(whole.text()).isBlank() ? text : whole.text().trimmed(), rank);
    entry.set(parts.areEditors ? key::editors : key::authors, parts.authors);
    if (parts.areEditors || others.contains(editing))
        entry.set(key::type, QString("edited-volume"));
    entry.add(key::title, parts.title);
    entry.add(key::venue, parts.venue.toString());
    entry.set(key::dates, parts.dates);
    readContainer(entry, Remainder(parts.rest), parts.isTitleItalic, others);
    // A meeting's year is often only in its name.
    if (entry.isFree(key::dates))
        entry.set(key::dates, findDates(parts.venue.toString()).value(0).dates);
    return parts.confidence < leastConfidence ? MaybeDoubt({.field = key::title}) : std::nullopt;
}

} // namespace cursus::reading
