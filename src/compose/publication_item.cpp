#include "compose/publication_item.h"

#include "base/writing.h"
#include "record/identifier.h"
#include "record/publication/standing.h"

namespace cursus {

namespace {

Fields preparedForStyle(Fields fields, const Wording &wording)
{
    // A date that only repeats the status would print it twice.
    if (fields.contains(key::status)
        && splitStatus(fields.text(key::dates)).first == fields.text(key::status))
        fields.remove(key::dates);
    const auto period = periodOf(fields[key::dates]);
    const bool isOut = standingOf(fields) == Standing::Published;
    const int year = period ? period->first.year() : isOut ? 0 : wording.today.year();
    for (const QString &key : QStringList{key::authors, key::editors, key::translators}) {
        Names names = withOwnerMarked(fields.get<Names>(key), wording.owner);
        for (PersonName &name : names)
            name.student = name.student
                           || (key == key::authors && name.owner == false
                               && wording.students.includes(name, year));
        fields.set(key, names);
    }
    return fields;
}

/// "Under review at *Nature*". The reference itself names no venue that has not taken the work.
RichText statusOf(const Phrases &entry, bool isInReference)
{
    const Fields &fields = entry.fields();
    const QString status = fields.text(key::status);
    const QString venue = entry.plain(fields.contains(key::venue) ? key::venue : key::venueShort);
    if (standingOf(fields) == Standing::Unaccepted && !venue.isEmpty()
        && fields.text(key::type) != "preprint")
        return RichText(entry.words().word(status + "-at").arg(venue)).emphasised();
    return status == "published" || isInReference ? RichText() : entry[key::status].emphasised();
}

/// Many styles print neither the id nor the server of a preprint, which is then not to be found.
RichText missingSourceOf(const Phrases &entry, const QString &reference)
{
    if (entry.fields().text(key::type) != "preprint")
        return {};
    const QList<Identifier> identifiers = identifiersOf(entry.fields());
    if (!identifiers.isEmpty()
        && !reference.contains(identifiers.first().value, Qt::CaseInsensitive))
        return RichText(identifiers.first().toString()).linked(identifiers.first().url());
    const bool saysSo = reference.contains(entry.plain(key::type), Qt::CaseInsensitive)
                        || reference.contains("rxiv", Qt::CaseInsensitive);
    return saysSo ? RichText() : entry[key::type];
}

} // namespace

Item publicationItem(const Phrases &entry)
{
    const Wording &wording = entry.wording();
    Item item{.shape = Item::Shape::Reference};
    RichText reference;
    bool showsStatus = false;
    for (const ReferencePart &part : wording.style.format(preparedForStyle(entry.fields(), wording),
                                                          entry.words(), wording.maxAuthors)) {
        reference += part.name ? withMarks(part.text, *part.name) : part.text;
        item.marks += part.name ? part.name->markSigns() : QString();
        showsStatus = showsStatus || part.variable == key::status;
    }

    const RichText bare = withLiveLinks(reference.simplified());
    item.title = bare;
    for (const RichText &addition :
         {missingSourceOf(entry, bare.toString()), statusOf(entry, showsStatus),
          entry[key::distinction].bold(), entry[key::note]})
        item.title =
            RichText::join({item.title, addition},
                           endsSentence(item.title.toString()) ? QString(" ") : QString(". "));
    if (item.title != bare && item.title.toString().back().isLetterOrNumber()
        && item.title.spans().last().link.isEmpty())
        item.title += QString(".");
    return item;
}

} // namespace cursus
