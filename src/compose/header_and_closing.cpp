#include "compose/header_and_closing.h"

#include "base/plain_text.h"

namespace cursus {

DocumentHeader composeHeader(const Selection &selection, const Wording &wording)
{
    const Phrases person(*selection.person, wording);
    DocumentHeader header{
        .title = selection.variant.title.simplified(),
        .name = joinFilled({joinFilled({person.plain(key::prefix), person.plain(key::name)}, " "),
                            person.plain(key::postNominals)},
                           ", "),
        .familyName = selection.person->fields[key::name].family,
        .headline = person[key::headline],
        .details = person.details(key::details) + person.details(key::ownFields) + person.metrics(),
        .summary = wording.tied(person.longText(key::summary))
                   + asParagraphs({person[key::availability].emphasised()}),
        .photo = selection.photo,
        .photoDescription =
            wording.vocabulary.labelled(wording.vocabulary.word("photo"), person[key::name])
                .toString(),
    };
    for (const Contact::Type type :
         {Contact::Type::Email, Contact::Type::Phone, Contact::Type::Address}) {
        for (const RichText &text : person.contacts(type))
            header.contacts.append({HeaderContact::Type(type), text});
    }
    for (const RichText &text : person.links())
        header.contacts.append({HeaderContact::Type::Link, text});
    for (const Block &line : person.longText(key::affiliations))
        header.affiliations.append(line.text);
    return header;
}

QString todayInWords(const Selection &selection)
{
    const QDate day = selection.today;
    const auto today = PartialDate::fromParts(day.year(), day.month(), day.day());
    return today ? Vocabulary(selection.variant.language, DateFormat::Day).format(*today)
                 : QString();
}

DocumentClosing composeClosing(const Selection &selection, const QString &today,
                               const Vocabulary &words)
{
    const Closing &closing = selection.variant.closing;
    return {joinFilled({closing.place, closing.dated ? today : QString()}, ", "),
            selection.signature, words.word("signature")};
}

} // namespace cursus
