#include "formats/jsonresume/reader.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/jsonresume/item_reader.h"
#include "formats/picture.h"
#include "record/values/typed_names.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace cursus::jsonresume {
namespace {

Links readLinks(LooseObject &basics, QJsonObject &kept)
{
    Links links;
    if (const QString url = flatten(basics.takeFirst({"url", "website"})); !url.isEmpty())
        links.append({.url = url});
    for (const auto &json : itemsOf(basics.take("profiles"))) {
        LooseObject profile(json.toObject());
        const Link link{.label = flatten(profile.take("network")),
                        .url = flatten(json.isObject() ? profile.take("url") : QJsonValue(json)),
                        .handle = flatten(profile.take("username"))};
        if (link != Link())
            links.append(link);
        if (!profile.rest().isEmpty()) {
            QJsonObject byNetwork = kept.value("profiles").toObject();
            byNetwork.insert(link.label, profile.rest());
            kept.insert("profiles", byNetwork);
        }
    }
    return links;
}

Contacts readContacts(LooseObject &basics, QJsonObject &kept)
{
    Contacts contacts;
    const auto add = [&](Contact::Type type, const QJsonValue &json) {
        for (const auto &item : itemsOf(json)) {
            if (const QString value = flatten(item); !value.isEmpty())
                contacts.append({type, value});
        }
    };
    add(Contact::Type::Email, basics.take("email"));
    add(Contact::Type::Phone, basics.take("phone"));
    const QJsonValue location = basics.take("location");
    add(Contact::Type::Address, location);
    // The parts of the address are written back for as long as the user leaves it as it is.
    if (location.isObject())
        kept.insert("location", location);
    return contacts;
}

/// The person's origin keeps what is left of the whole file, in the file's own shape.
Entry readBasics(const QJsonValue &json, const QStringList &ownKeys, Profile &profile,
                 const std::optional<QDir> &folder)
{
    LooseObject basics(json.isObject() ? json.toObject() : QJsonObject{{"summary", json}});
    QJsonObject kept;
    Entry person = *profile.person;
    Fields &fields = person.fields;

    const TitledName name = parseTitledName(flatten(basics.take("name")));
    fields.set(key::prefix, name.prefix);
    fields.set(key::name, name.name);
    fields.set(key::postNominals, name.postNominals);
    fields.set(key::headline, RichText(flatten(basics.take("label"))));
    fields.set(key::summary, paragraphsOf(basics.take("summary")));
    fields.set(key::contacts, readContacts(basics, kept));
    fields.set(key::links, readLinks(basics, kept));

    const QString image = flatten(basics.takeFirst({"image", "picture", "photo"}));
    if (const auto photo = pictureAt(image, folder)) {
        profile.assets.insert(photo->name(), *photo);
        fields.set(key::photo, photo->name());
    } else if (!image.isEmpty()) {
        kept.insert("image", image);
    }

    const QJsonObject extra = readExtraKeys(basics, person, ownKeys);
    for (const QString &key : extra.keys())
        kept.insert(key, extra.value(key));
    if (!kept.isEmpty())
        person.origin.kept.insert("basics", kept);
    return person;
}

EntryPtr imported(Entry entry)
{
    entry.origin.source = formatName;
    entry.origin.imported = entry.fields;
    return share(std::move(entry));
}

void readList(const QJsonValue &json, const List &list, const QStringList &ownKeys,
              const JsonPlace &place, Profile &profile)
{
    const QJsonArray items = itemsOf(json);
    for (qsizetype i = 0; i < items.size(); ++i) {
        Entry entry = readItem(items[i], list, ownKeys, place.index(i));
        if (entry.fields.isEmpty())
            continue;
        if (entry.kind == &customKind() && !entry.fields.contains(key::category))
            entry.fields.set(key::category, labelForKey(list.name));
        profile.entries.append(imported(entry));
    }
}

/// A list that the schema lacks is a section of a theme's own, unless its name says otherwise.
bool isSection(const QString &key, const QJsonValue &value)
{
    static const QRegularExpression aside(
        R"(note|comment|private|secret|hidden|internal|todo|draft|unused|archive|disabled)",
        QRegularExpression::CaseInsensitiveOption);
    return !isBookkeeping(key, value) && value.isArray() && !key.contains(aside);
}

Warnings noticesOn(const Profile &profile)
{
    QList<QJsonObject> kept{profile.person->origin.kept,
                            profile.person->origin.kept["basics"].toObject()};
    for (const EntryPtr &entry : profile.entries)
        kept.append(entry->origin.kept);
    QMap<QString, bool> keys;
    for (const QJsonObject &object : std::as_const(kept)) {
        for (auto item = object.begin(); item != object.end(); ++item) {
            static const QStringList placed{"basics", "location", "profiles"};
            if (!isBookkeeping(item.key(), item.value()) && !placed.contains(item.key()))
                keys.insert(item.key(), true);
        }
    }
    if (keys.isEmpty())
        return {};
    return {makeNotice(Tr::tr("these keys are not part of JSON Resume, so they are kept and not "
                              "printed: %1")
                           .arg(keys.keys().join(", ")))};
}

} // namespace

bool recognises(const QJsonValue &json)
{
    // Reactive Resume has `basics` too, but keeps its lists under `sections`.
    if (!json.isObject() || json["sections"].isObject())
        return false;
    LooseObject resume(json.toObject());
    return resume.take("basics").isObject() || std::ranges::any_of(lists(), [&](const List &list) {
               return list.isStandard() && resume.take(list.name)[0].isObject();
           });
}

Warned<Profile> read(const QJsonObject &json, const std::optional<QDir> &folder)
{
    JsonNotes notes;
    const JsonPlace root(notes);
    LooseObject resume(json);
    Profile profile;
    const QStringList ownKeys = json["meta"][ownKeysKey].toVariant().toStringList();
    Entry person = readBasics(resume.take("basics"), ownKeys, profile, folder);
    for (const List &list : lists())
        readList(resume.take(list.name), list, ownKeys, root.key(list.name), profile);

    for (const QString &key : resume.rest().keys()) {
        const QJsonValue value = resume.rest().value(key);
        if (!isSection(key, value))
            person.origin.kept.insert(key, value);
        else
            readList(value, {.name = key, .kind = KindId::Custom}, ownKeys, root.key(key), profile);
    }
    profile.person = imported(person);
    return {profile, notes.warnings + noticesOn(profile)};
}

} // namespace cursus::jsonresume
