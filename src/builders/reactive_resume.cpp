#include "builders/reactive_resume.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "base/tree.h"
#include "builders/item_keys.h"
#include "formats/building/profile_builder.h"
#include "formats/jsonresume/mapping.h"
#include "formats/picture.h"
#include "reading/sources/markup.h"

#include <QJsonObject>

namespace cursus::reactive {

namespace {

constexpr QLatin1StringView formatName("reactive-resume");

bool isHidden(const Tree &node)
{
    return node["hidden"].text == "true" || node["visible"].text == "false";
}

Link linkOf(const Tree &website)
{
    const QString url =
        joinFilled({website["href"].value(), website["url"].value(), website.text}, {});
    const QString label = website["label"].value();
    return {label == shortUrl(url) ? QString() : label, url};
}

class Reader
{
public:
    Result<Warned<Profile>> read(const Tree &file, const std::optional<QDir> &folder);

private:
    LongText fromHtml(const QString &html);
    void readBasics(const Tree &basics);
    void readSection(const QString &type, const Tree &section);
    void readKey(EntryBuilder &entry, const Tree &key);
    void readItem(const Kind &kind, const Tree &item);

    EntryBuilder m_person{personKind()};
    ProfileBuilder m_builder;
    std::optional<Problem> m_fault;
};

LongText Reader::fromHtml(const QString &html)
{
    if (!html.trimmed().startsWith(u'<'))
        return longTextFromLines(html);
    const auto lines = reading::linesFromHtml(html);
    if (!lines)
        m_fault = Problem{lines.error().cause};
    return reading::longTextOf(lines.value_or(reading::Lines()));
}

void Reader::readBasics(const Tree &basics)
{
    m_person.setName(basics["name"].value());
    m_person.add(key::headline, basics["headline"].value());
    m_person.addContact({Contact::Type::Email, basics["email"].value()});
    m_person.addContact({Contact::Type::Phone, basics["phone"].value()});
    m_person.addContact({Contact::Type::Address, basics["location"].value()});
    m_person.addLink(linkOf(basics.has("url") ? basics["url"] : basics["website"]));
    for (const Tree &field : basics.all("customFields")) {
        if (const QString url = field["link"].value(); !url.isEmpty())
            m_person.addLink(linkOf({.text = url, .children = {{"label", field["text"].value()}}}));
        else
            m_person.addOwn(field["name"].value(), field["value"].value() + field["text"].value());
    }
}

void Reader::readKey(EntryBuilder &entry, const Tree &key)
{
    static const QStringList ofTheTool{"id",        "visible", "hidden", "icon",
                                       "iconColor", "roles",   "options"};
    static const QStringList prose{"summary", "description", "content", "recipient"};
    // Version 4 has a line of description beside the summary, which means something else in each.
    static const QHash<KindId, QString> descriptions{{KindId::Skill, key::level},
                                                     {KindId::Language, key::level},
                                                     {KindId::Project, key::context},
                                                     {KindId::Reference, key::role},
                                                     {KindId::Custom, key::subtitle}};
    const QString value = key.flattened();
    const KindId kind = entry.kind().id;
    if (ofTheTool.contains(key.name) || value.isEmpty())
        return;
    if (key.name == "url" || key.name == "website")
        entry.addLink(linkOf(key));
    else if (key.name == "level")
        entry.keep(key.name, value == "0" ? QString() : value);
    else if (key.name == "keywords" && entry.kind().field(key.name))
        entry.set(key.name, entry.fields().get<QStringList>(key.name) + QStringList{value});
    else if (key.name == "description" && !value.startsWith(u'<') && descriptions.contains(kind))
        entry.add(descriptions.value(kind), value);
    else if (prose.contains(key.name))
        entry.addText(fromHtml(value));
    else if (!isShownKey(entry.kind(), key.name))
        entry.keep(key.name, value);
    else
        entry.add(fieldForKey(entry.kind(), key.name), value, jsonresume::labelForKey(key.name));
}

/// Several roles at one employer become an entry each.
void Reader::readItem(const Kind &kind, const Tree &item)
{
    static const QStringList shared{"company", "location", "website"};
    const QList<Tree> roles = item.all("roles");
    EntryBuilder whole(kind);
    // A letter's recipient comes before its text, though after it in the alphabet.
    QList<Tree> keys = item.children;
    std::ranges::stable_partition(keys, [](const Tree &key) { return key.name == "recipient"; });
    for (const Tree &key : std::as_const(keys))
        readKey(whole, key);
    if (roles.isEmpty() || whole.fields().contains(key::role) || whole.fields().contains(key::text))
        m_builder.add(whole.finish(formatName), isHidden(item));

    for (const Tree &role : roles) {
        EntryBuilder entry(kind);
        for (const QString &name : shared)
            readKey(entry, item[name]);
        for (const Tree &key : role.children)
            readKey(entry, key);
        m_builder.add(entry.finish(formatName), isHidden(item));
    }
}

void Reader::readSection(const QString &type, const Tree &section)
{
    static const QHash<QString, KindId> kinds{{"experience", KindId::Position},
                                              {"education", KindId::Education},
                                              {"projects", KindId::Project},
                                              {"skills", KindId::Skill},
                                              {"languages", KindId::Language},
                                              {"interests", KindId::Interest},
                                              {"awards", KindId::Award},
                                              {"certifications", KindId::Certificate},
                                              {"publications", KindId::Publication},
                                              {"volunteer", KindId::Service},
                                              {"references", KindId::Reference}};
    if (section.has("content")) {
        m_person.addText(fromHtml(section["content"].value()),
                         isHidden(section) ? key::notes : key::summary);
        return;
    }
    // Version 5 leaves a title empty for as long as it is the usual one.
    const QString title = section["name"].value() + section["title"].value();
    m_builder.startSection(
        title.isEmpty() ? jsonresume::labelForKey(QString(type).replace(u'-', u'_')) : title,
        isHidden(section) || type == "cover-letter");
    for (const Tree &item : section.all("items")) {
        const Link link{item["network"].value(),
                        linkOf(item.has("url") ? item["url"] : item["website"]).url,
                        item["username"].value()};
        if (type != "profiles")
            readItem(kindOf(kinds.value(type, KindId::Custom)), item);
        else if (isHidden(section) || isHidden(item))
            m_person.add(key::notes, joinFilled({link.label, link.handle, link.url}, " "));
        else
            m_person.addLink(link);
    }
}

/// The ids of the sections that a page of the layout names, in their order.
void gatherSectionIds(const Tree &node, QStringList &ids)
{
    ids.append(node.text.section("custom.", -1));
    for (const Tree &child : node.children)
        gatherSectionIds(child, ids);
}

Result<Warned<Profile>> Reader::read(const Tree &file, const std::optional<QDir> &folder)
{
    Profile start;
    readBasics(file["basics"]);
    const Tree &picture = file.has("picture") ? file["picture"] : file["basics"]["picture"];
    const auto photo = pictureAt(picture["url"].value(), folder);
    if (photo && !isHidden(picture) && !isHidden(picture["effects"])) {
        start.assets.insert(photo->name(), *photo);
        m_person.set(key::photo, photo->name());
    } else {
        m_person.keep("picture", picture["url"].value());
    }

    QList<Tree> sections = file.all("summary") + file["sections"].children
                           + file["sections"]["custom"].children + file.all("customSections");
    QStringList layout;
    for (const Tree &page : file["metadata"].all("layout"))
        gatherSectionIds(page, layout);
    // Unsigned, so that a section that the layout does not name comes last.
    const auto placeOf = [&](const Tree &section) {
        return size_t(
            layout.indexOf(section.name == "customSections" ? section["id"].text : section.name));
    };
    std::ranges::stable_sort(sections, {}, placeOf);
    for (const Tree &section : std::as_const(sections))
        readSection(section.has("type") ? section["type"].text : section.name, section);

    m_person.addText(fromHtml(file["metadata"]["notes"].value()), key::notes);
    start.person = share(m_person.finish(formatName));
    if (m_fault)
        return std::unexpected(*m_fault);
    return Warned<Profile>{m_builder.finish(start)};
}

/// The service's own API wraps the résumé.
QJsonValue resumeIn(const QJsonValue &json)
{
    return json["data"]["basics"].isObject() ? json["data"] : json;
}

} // namespace

bool recognises(const QJsonValue &json)
{
    const QJsonValue resume = resumeIn(json);
    return resume["basics"].isObject() && !resume["sections"].toObject().isEmpty();
}

Result<Warned<Profile>> read(const QJsonValue &json, const std::optional<QDir> &folder)
{
    if (resumeIn(json)["sections"]["work"].isObject())
        return failure(Tr::tr("this is from Reactive Resume 3. Import it into a newer Reactive "
                              "Resume, and export it from there"),
                       "$.sections.work");
    return Reader().read(treeFromJson(resumeIn(json)), folder);
}

} // namespace cursus::reactive
