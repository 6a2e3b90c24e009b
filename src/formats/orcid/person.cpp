#include "formats/orcid/person.h"

#include "base/plain_text.h"
#include "formats/orcid/values.h"
#include "record/profile.h"
#include "record/values/orcid_id.h"
#include "record/values/typed_names.h"

namespace cursus::orcid {

namespace {

void readName(EntryBuilder &entry, const Tree &name)
{
    const QString family = name["family-name"].value();
    const QString given = name["given-names"].value();
    const PersonName parts = family.isEmpty() ? parseName(given) : parseName(family + ", " + given);
    // The published name may have more given names, but does not say where the family name begins.
    const QString published = name["credit-name"].value();
    const bool isFuller = !family.isEmpty() && published.endsWith(u' ' + family)
                          && published.size() > parts.toString().size();
    entry.set(key::name,
              isFuller ? parseName(family + ", " + published.chopped(family.size())) : parts);
    if (!isFuller && published != parts.toString())
        entry.add(key::otherNames, published);
}

} // namespace

Entry readPerson(const Tree &person, const QString &id)
{
    EntryBuilder entry(personKind());
    // What is not public becomes a private note instead.
    const auto showOrNote = [&](const Tree &item, const QString &text) {
        if (!isPublic(item))
            entry.add(key::notes, QString("Not public on ORCID: " + text));
        return isPublic(item);
    };
    readName(entry, person["name"]);
    for (const Tree &other : person["other-names"].all("other-name"))
        entry.set(key::otherNames,
                  entry.fields()[key::otherNames] + Names{parseName(other["content"].value())});
    if (const QString text = person["biography"]["content"].value();
        !text.isEmpty() && showOrNote(person["biography"], text))
        entry.add(key::summary, text);
    for (const Tree &email : person["emails"].all("email")) {
        if (showOrNote(email, email["email"].value()))
            entry.addContact({Contact::Type::Email, email["email"].value()});
    }
    for (const Tree &address : person["addresses"].all("address")) {
        if (const QString country = countryNamed(address["country"].value());
            showOrNote(address, country))
            entry.addContact({Contact::Type::Address, country});
    }
    for (const Tree &keyword : person["keywords"].all("keyword"))
        showOrNote(keyword, keyword["content"].value());

    if (const QString orcid =
            findOrcidId(id + u' ' + person["path"].value() + u' ' + person["name"]["path"].value());
        !orcid.isEmpty())
        entry.addLink({"ORCID", "https://orcid.org/" + orcid, orcid});
    for (const Tree &site : person["researcher-urls"].all("researcher-url")) {
        if (showOrNote(site, site["url"].value()))
            entry.addLink({site["url-name"].value(), site["url"].value()});
    }
    for (const Tree &other : person["external-identifiers"].all("external-identifier")) {
        const Link link{other["external-id-type"].value(), other["external-id-url"].value(),
                        other["external-id-value"].value()};
        if (showOrNote(other, link.label + u' ' + link.handle))
            entry.addLink(link);
    }
    return entry.finish(formatName);
}

Entry readKeywords(const Tree &person)
{
    EntryBuilder entry(kindOf(KindId::Interest));
    for (const Tree &keyword : person["keywords"].all("keyword")) {
        if (isPublic(keyword))
            entry.add(key::keywords, keyword["content"].value());
    }
    return entry.finish(formatName);
}

} // namespace cursus::orcid
