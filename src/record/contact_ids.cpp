#include "record/contact_ids.h"

#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

QString prefixOf(Contact::Type type)
{
    static const QStringList prefixes{"email-", "phone-", "address-"};
    return prefixes.at(int(type));
}

QString prefixOf(const Contact &contact)
{
    return prefixOf(contact.type);
}

QString prefixOf(const Link &link)
{
    return shortUrl(link.url).section(u'/', 0, 0).toLower() + "-link-";
}

QString textOf(const Contact &contact)
{
    return contact.value;
}

QString textOf(const Link &link)
{
    return link.url;
}

/// Also adds each id to `idsByText`, under the text of its item.
template <class Items>
void completeIds(Entry &person, const QString &key, QMultiHash<QString, ContactId> &idsByText)
{
    Items items = person.fields.get<Items>(key);
    QSet<ContactId> taken;
    for (auto &item : items) {
        if (taken.contains(item.id))
            item.id = {};
        taken.insert(item.id);
    }
    QHash<QString, int> counts;
    for (auto &item : items) {
        while (item.id.isNull()) {
            const QString prefix = prefixOf(item);
            const int number = ++counts[prefix];
            if (const ContactId id(prefix + QString::number(number)); !taken.contains(id))
                item.id = id;
        }
        idsByText.insert(textOf(item), item.id);
    }
    if (items == person.fields.get<Items>(key))
        return;
    const QJsonObject unknown = person.fields.unknown();
    person.fields.set(key, items);
    person.fields.setUnknown(unknown);
}

} // namespace

ContactId newContactId(Contact::Type type)
{
    return ContactId(prefixOf(type) + randomIdText());
}

void completeContactIds(Profile &profile)
{
    Entry person = *profile.person;
    QMultiHash<QString, ContactId> idsByText;
    completeIds<Contacts>(person, key::contacts, idsByText);
    completeIds<Links>(person, key::links, idsByText);
    if (person != *profile.person)
        profile.person = share(person);

    for (Variant &variant : profile.variants) {
        QList<ContactId> hidden;
        for (const ContactId &named : std::as_const(variant.hiddenContacts)) {
            const QList<ContactId> ids = idsByText.values(named.toString());
            hidden += ids.isEmpty() ? QList{named} : ids;
        }
        variant.hiddenContacts = hidden;
    }
}

void hideReplacingContacts(Profile &profile, const Entry &before)
{
    const auto &earlier = before.fields[key::contacts];
    const auto &contacts = profile.person->fields[key::contacts];
    for (const Contact &contact : contacts) {
        if (std::ranges::contains(earlier, contact.id, &Contact::id))
            continue;
        const auto isReplaced = [&](const ContactId &id) {
            const auto old = std::ranges::find(earlier, id, &Contact::id);
            const bool isOfType = old == earlier.end() ? id.toString().startsWith(prefixOf(contact))
                                                       : old->type == contact.type;
            return isOfType && !std::ranges::contains(contacts, id, &Contact::id);
        };
        for (Variant &variant : profile.variants) {
            if (!variant.hiddenContacts.contains(contact.id)
                && std::ranges::any_of(variant.hiddenContacts, isReplaced))
                variant.hiddenContacts.append(contact.id);
        }
    }
}

} // namespace cursus
