#include "compose/reference_text.h"

#include "base/writing.h"
#include "cite/manuscript.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

using namespace Qt::StringLiterals;

namespace cursus {

namespace {

Fields preparedForStyle(Fields fields, const Wording &wording)
{
    // A date that only repeats the status would print it twice.
    if (fields.contains(key::status)
        && splitStatus(fields.text(key::dates)).first == fields.text(key::status))
        fields.remove(key::dates);
    return withNamesMarked(fields, wording);
}

/// "Under review at *Nature*". The reference itself names no venue that has not taken the work.
RichText statusOf(const Phrases &entry, bool isInReference)
{
    const Fields &fields = entry.fields();
    const QString status = fields.text(key::status);
    const QString venue = entry.plain(fields.contains(key::venue) ? key::venue : key::venueShort);
    if (isManuscript(fields) && !venue.isEmpty())
        return RichText(entry.words().word(status + "-at").arg(venue)).emphasised();
    if (status == u"published" || isInReference)
        return {};
    return entry.wording().tiedWhole(entry[key::status]).emphasised();
}

/// Many styles print neither the id nor the server of a preprint, which is then not to be found.
RichText missingSourceOf(const Phrases &entry, const QString &reference)
{
    if (entry.fields().text(key::type) != u"preprint")
        return {};
    const QList<Identifier> identifiers = identifiersOf(entry.fields());
    if (!identifiers.isEmpty()
        && !reference.contains(identifiers.first().value, Qt::CaseInsensitive))
        return RichText(identifiers.first().toString()).linked(identifiers.first().url());
    const bool saysSo = reference.contains(entry.plain(key::type), Qt::CaseInsensitive)
                        || reference.contains(u"rxiv"_s, Qt::CaseInsensitive);
    return saysSo ? RichText() : entry[key::type];
}

QString doiLinkOf(const Phrases &entry)
{
    const auto doi = Identifier::find(Identifier::Scheme::Doi, entry.fields().text(key::doi));
    return doi ? doi->url() : QString();
}

bool linksTitle(const Phrases &entry, const Arrangement &arrangement)
{
    return arrangement.doi == Section::DoiForm::Title && entry.fields().contains(key::title);
}

RichText textOfPart(const ReferencePart &part, const Phrases &entry, const Arrangement &arrangement)
{
    static const QStringList prose{"title", "container-title", "collection-title", "publisher",
                                   "event-title"};
    const Wording &wording = entry.wording();
    if (part.name)
        return withMarks(wording.refined(part.text), *part.name, wording);
    RichText text = prose.contains(part.variable) ? wording.refined(part.text) : part.text;
    if (part.variable == key::status)
        text = wording.tiedWhole(text);
    if (part.variable == key::title && linksTitle(entry, arrangement))
        text = text.linked(doiLinkOf(entry));
    const bool isBold = !arrangement.bold.isEmpty() && !part.variable.isEmpty()
                        && part.variable == cslVariableFor(arrangement.bold);
    return isBold ? text.bold() : text;
}

RichText withSentences(const RichText &reference, const QList<RichText> &sentences)
{
    RichText text = reference;
    for (const RichText &sentence : sentences)
        text = RichText::join({text, sentence}, endsSentence(text.toString()) ? u" "_s : u". "_s);
    if (text != reference && text.toString().back().isLetterOrNumber()
        && text.spans().last().link.isEmpty())
        text += u"."_s;
    return text;
}

} // namespace

ReferenceText referenceOf(const Phrases &entry, const Arrangement &arrangement, bool withTitle)
{
    const Wording &wording = entry.wording();
    Fields fields = preparedForStyle(entry.fields(), wording);
    const QString doi = arrangement.doi == Section::DoiForm::Full ? QString() : doiLinkOf(entry);
    if (!doi.isEmpty())
        fields.remove(key::doi);
    if (!withTitle)
        fields.remove(key::title);

    ReferenceText reference;
    bool showsStatus = false;
    for (const ReferencePart &part :
         wording.style.format(fields, entry.words(), wording.maxAuthors)) {
        reference.text += textOfPart(part, entry, arrangement);
        reference.marks += part.name ? part.name->markSigns() : QString();
        showsStatus = showsStatus || part.variable == key::status;
    }
    const RichText styled = withLiveLinks(reference.text.simplified());
    reference.text =
        withSentences(styled, {missingSourceOf(entry, styled.toString()),
                               statusOf(entry, showsStatus), entry[key::distinction].bold(),
                               entry[key::note], RichText::join(entry.metrics(), "; ")});
    if (!doi.isEmpty() && !linksTitle(entry, arrangement))
        reference.text = RichText::join({reference.text, Span{.text = "↗", .link = doi}}, " ");
    return reference;
}

RichText linkedTitleOf(const Phrases &entry, const Arrangement &arrangement)
{
    return entry[key::title].linked(linksTitle(entry, arrangement) ? doiLinkOf(entry) : QString());
}

RichText publicationStatusOf(const Phrases &entry)
{
    return statusOf(entry, false);
}

Fields withNamesMarked(Fields fields, const Wording &wording)
{
    const auto period = periodOf(fields[key::dates]);
    // An undated work counts as of this year, unless it is published.
    int year = 0;
    if (period)
        year = period->first.year();
    else if (standingOf(fields) != Standing::Published)
        year = wording.today.year();
    for (const QString &key : QStringList{key::authors, key::editors, key::translators}) {
        Names names = withOwnerMarked(fields.get<Names>(key), wording.owner);
        for (PersonName &name : names) {
            if (key == key::authors && name.owner == false && wording.students.includes(name, year))
                name.student = true;
        }
        fields.set(key, names);
    }
    return fields;
}

} // namespace cursus
