#include "formats/orcid/reader.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "base/xml_tree.h"
#include "formats/building/profile_builder.h"
#include "formats/orcid/activities.h"
#include "formats/orcid/person.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace cursus::orcid {

namespace {

/// The versions of one activity, the preferred one first.
using Group = QList<Tree>;

/// "work" for a work or its summary; empty for what is no activity.
QString typeOf(const Tree &node)
{
    constexpr QLatin1StringView suffix("-summary");
    const QString type = node.name.endsWith(suffix) ? node.name.chopped(suffix.size()) : node.name;
    return isActivityType(type) ? type : QString();
}

/// JSON does not name its root, so a single activity is told by its keys.
QString typeByKeys(const Tree &root)
{
    if (const QString named = root["path"].text.section(u'/', 2, 2);
        root.has("put-code") && isActivityType(named))
        return named;
    if (root.has("review-group-id"))
        return "peer-review";
    if (root.has("title"))
        return root.has("organization") ? QString("funding") : QString("work");
    return root.has("organization") ? QString("employment") : QString();
}

void gatherVersions(const Tree &node, Group &group)
{
    if (!typeOf(node).isEmpty())
        return group.append(node);
    for (const Tree &child : node.children)
        gatherVersions(child, group);
}

/// The person and the activities that some documents hold.
struct Gathered
{
    QList<Group> groups;
    /// Activities outside any group, as a download has them.
    QList<Tree> loose;
    Tree person;
    QString id;

    void gather(const Tree &node);
    void groupLoose();
};

void Gathered::gather(const Tree &node)
{
    if (node.name == "group" || node.name == "affiliation-group") {
        Group group;
        gatherVersions(node, group);
        std::ranges::stable_sort(group, std::greater(), [](const Tree &version) {
            return version["display-index"].value().toInt();
        });
        if (!group.isEmpty())
            groups.append(group);
    } else if (!typeOf(node).isEmpty()) {
        loose.append(node);
    } else if (node.name == "person" || node["name"].has("given-names")) {
        person = node;
    } else if (node.name == "orcid-identifier") {
        id = node["uri"].value() + u' ' + node["path"].value();
    } else {
        for (const Tree &child : node.children)
            gather(child);
    }
}

/// As ORCID does: by the identifiers that name the activity itself.
void Gathered::groupLoose()
{
    const auto codeOf = [](const Tree &version) {
        return typeOf(version) + u'#' + version["put-code"].value();
    };
    QHash<QString, qsizetype> byCode;
    for (qsizetype i = 0; i < groups.size(); ++i) {
        for (const Tree &version : std::as_const(groups[i]))
            byCode.insert(version.has("put-code") ? codeOf(version) : QString(), i);
    }

    QHash<QString, qsizetype> byKey;
    for (const Tree &version : std::as_const(loose)) {
        if (const qsizetype summary = byCode.value(codeOf(version), -1); summary >= 0) {
            groups[summary].prepend(version);
            continue;
        }
        const QStringList keys = groupingKeysOf(typeOf(version), version);
        const auto shared =
            std::ranges::find_if(keys, [&](const QString &key) { return byKey.contains(key); });
        const qsizetype index = shared == keys.end() ? groups.size() : byKey.value(*shared);
        groups.resize(std::max(groups.size(), index + 1));
        groups[index].append(version);
        for (const QString &key : keys)
            byKey.insert(key, index);
    }
}

QStringList xmlPathsOf(const Members &members)
{
    static const QRegularExpression part(
        R"((?:^|/)(?:person|(?:affiliations/\w+|fundings|peer_reviews|works|research_resources)/[^/.][^/]*)\.xml$)");
    return members.paths.filter(part);
}

} // namespace

bool recognises(const QJsonValue &json)
{
    static const QStringList own{
        "orcid-identifier",   "activities-summary", "affiliation-group", "bulk",
        "put-code",           "external-ids",       "researcher-urls",   "education-summary",
        "employment-summary", "journal-title",      "role-title"};
    const QJsonObject object = json.isArray() ? json[0].toObject() : json.toObject();
    return std::ranges::any_of(own, [&](const QString &key) { return object.contains(key); })
           || (object["group"].isArray()
               && (object.contains("path")
                   || object["group"].toArray().at(0).toObject().keys().join(u' ').contains(
                       "-summary")));
}

bool recognises(const QString &xml)
{
    return rootNamespaceOf(xml).contains("//www.orcid.org/ns/");
}

bool recognises(const Members &members)
{
    return !xmlPathsOf(members).isEmpty();
}

Result<Warned<Profile>> read(const QList<Tree> &documents)
{
    Gathered all;
    for (const Tree &document : documents) {
        const QList<Tree> roots = document.has("item") ? document.children : QList{document};
        for (Tree root : roots) {
            if (root.name.isEmpty() || root.name == "item")
                root.name = typeByKeys(root);
            all.gather(root);
        }
    }
    all.groupLoose();

    ProfileBuilder builder;
    int hidden = 0;
    for (Group group : std::as_const(all.groups)) {
        const bool isHidden = std::ranges::none_of(group, isPublic);
        if (!isHidden)
            group.removeIf(std::not_fn(isPublic));
        builder.add(readActivity(typeOf(group.first()), group), isHidden);
        hidden += isHidden ? 1 : 0;
    }
    builder.add(readKeywords(all.person));

    const Profile profile = builder.finish({.person = share(readPerson(all.person, all.id))});
    if (profile.entries.isEmpty() && profile.person->fields.isEmpty())
        return failure(joinFilled({Tr::tr("this ORCID record holds nothing to import"),
                                   documents.value(0)["user-message"].value()},
                                  ": "));
    Warnings warnings;
    if (hidden > 0)
        warnings.append({Tr::tr(
            "%n items are not public on ORCID, so they are hidden; to print one, tick it under "
            "“Not on this CV”",
            nullptr, hidden)});
    return Warned<Profile>{profile, warnings};
}

Result<Warned<Profile>> read(const Members &members)
{
    QList<Tree> documents;
    Warnings unread;
    for (const QString &path : xmlPathsOf(members)) {
        if (const auto tree = members.readText(path).and_then(treeFromXml))
            documents.append(*tree);
        else
            unread.append({tree.error().cause, path});
    }
    if (documents.isEmpty() && !unread.isEmpty())
        return std::unexpected(unread.first());
    return read(documents).transform([&](const Warned<Profile> &record) {
        return Warned<Profile>{record.value, unread + record.warnings};
    });
}

QStringList workCodesOf(const Tree &record)
{
    Gathered all;
    all.gather(record);
    QStringList codes;
    for (const Group &group : std::as_const(all.groups)) {
        if (const qint64 code = group.first()["put-code"].value().toLongLong();
            code > 0 && typeOf(group.first()) == "work")
            codes.append(QString::number(code));
    }
    return codes;
}

} // namespace cursus::orcid
