#include "formats/orcid/activities.h"

#include "base/plain_text.h"
#include "formats/orcid/works.h"
#include "record/values/typed_dates.h"

namespace cursus::orcid {

namespace {

struct Affiliation
{
    KindId kind = KindId::Position;
    /// The fields for ORCID's role and its organization.
    QString role;
    QString organization;
    /// Whether it goes on if it has no end.
    bool lasts = true;
};

const QHash<QString, Affiliation> &affiliations()
{
    static const QHash<QString, Affiliation> all{
        {"education", {KindId::Education, key::degree, key::institution}},
        {"qualification", {KindId::Certificate, key::title, key::issuer, false}},
        {"employment", {KindId::Position, key::role, key::organization}},
        {"invited-position", {KindId::Position, key::role, key::organization}},
        {"distinction", {KindId::Award, key::title, key::awarder, false}},
        {"membership", {KindId::Membership, key::role, key::body}},
        {"service", {KindId::Service, key::role, key::body}},
    };
    return all;
}

EntryBuilder readAffiliation(const Affiliation &form, const Tree &item)
{
    EntryBuilder entry(kindOf(form.kind));
    const QString unit = item["department-name"].value();
    const bool hasUnit = entry.isFree(key::unit);
    entry.add(form.role, item["role-title"].value());
    entry.add(form.organization,
              joinFilled({item["organization"]["name"].value(), hasUnit ? QString() : unit}, ", "));
    entry.add(key::unit, hasUnit ? unit : QString());
    if (entry.isFree(key::place))
        entry.add(key::place, placeOf(item["organization"]));
    else
        entry.keep("place", placeOf(item["organization"]));
    entry.setPeriod(isoDateOf(item["start-date"]), isoDateOf(item["end-date"]), form.lasts);
    entry.add(key::links, item["url"].value());
    keepRest(entry, item,
             {"role-title", "department-name", "organization", "start-date", "end-date", "url"});
    return entry;
}

EntryBuilder readFunding(const Tree &item)
{
    EntryBuilder entry(kindOf(KindId::Grant));
    entry.add(key::title, item["title"]["title"].value());
    entry.keep("translated-title", item["title"]["translated-title"].value());
    entry.add(key::funder, item["organization"]["name"].value());
    if (const QString amount = item["amount"].value(); !amount.isEmpty())
        entry.set(key::amount, Money{amount, item["amount"]["currency-code"].value()});
    for (const auto &[type, value] : ownIdsOf(item)) {
        if (type == "grant-number" && entry.isFree(key::number))
            entry.add(key::number, value);
    }
    entry.set(key::investigators, contributorsOf(item));
    entry.setPeriod(isoDateOf(item["start-date"]), isoDateOf(item["end-date"]), false);
    entry.add(key::text, item["short-description"].value());
    entry.add(key::links, item["url"].value());
    keepRest(entry, item,
             {"title", "organization", "amount", "contributors", "start-date", "end-date",
              "short-description", "url"});
    return entry;
}

EntryBuilder readResource(const Tree &item)
{
    const Tree &proposal = item["proposal"];
    EntryBuilder entry(kindOf(KindId::Grant));
    QStringList hosts;
    for (const Tree &host : proposal["hosts"].all("organization"))
        hosts.append(host["name"].value());
    entry.add(key::title, proposal["title"]["title"].value());
    entry.add(key::funder, hosts.join(", "));
    entry.setPeriod(isoDateOf(proposal["start-date"]), isoDateOf(proposal["end-date"]), false);
    entry.add(key::links, proposal["url"].value());
    for (const Tree &resource : item["resource-items"].children + item.all("resource-item"))
        entry.addOwn("Resource", resource["resource-name"].value());
    keepRest(entry, proposal, {"title", "hosts", "start-date", "end-date", "url"});
    return entry;
}

/// What was reviewed is confidential, so it is only kept.
EntryBuilder readReviews(const QList<Tree> &reviews)
{
    const Tree &first = reviews.first();
    EntryBuilder entry(kindOf(KindId::Service));
    const QString role =
        first.has("reviewer-role") ? keywordOf(first["reviewer-role"]) : QString("reviewer");
    const QString group = first["review-group-id"].value();
    const QString organization = first["convening-organization"]["name"].value();
    const QString journal = first["subject-container-name"].value();
    entry.add(key::role, role.left(1).toUpper() + role.mid(1));
    entry.set(key::type, role == "editor" ? QString("editorial") : QString("reviewing"));
    constexpr QLatin1StringView issnPrefix("issn:");
    QString body = organization;
    if (!journal.isEmpty())
        body = journal;
    else if (group.startsWith(issnPrefix))
        body += " (ISSN " + group.mid(issnPrefix.size()) + u')';
    entry.add(key::body, body);

    QStringList years;
    for (const Tree &review : reviews) {
        const Tree &date = review.has("completion-date") ? review["completion-date"]
                                                         : review["review-completion-date"];
        years.append(date["year"].value());
        entry.keep("subject-name", review["subject-name"]["title"].value());
    }
    years.sort();
    years.removeDuplicates();
    entry.set(key::dates, parseDates(years.join(u';')));
    if (reviews.size() > 1)
        entry.addOwn("Reviews", QString::number(reviews.size()));
    entry.keep("review-group-id", group);
    entry.keep("convening-organization", journal.isEmpty() ? QString() : organization);
    return entry;
}

EntryBuilder readByType(const QString &type, const QList<Tree> &versions)
{
    if (type == "work")
        return readWork(versions);
    if (type == "funding")
        return readFunding(versions.first());
    if (type == "peer-review")
        return readReviews(versions);
    if (type == "research-resource")
        return readResource(versions.first());
    return readAffiliation(affiliations().value(type), versions.first());
}

} // namespace

bool isActivityType(const QString &type)
{
    static const QStringList others{"work", "funding", "peer-review", "research-resource"};
    return others.contains(type) || affiliations().contains(type);
}

QStringList groupingKeysOf(const QString &type, const Tree &version)
{
    if (type == "peer-review")
        return {type + version["review-group-id"].value()};
    if (type != "work" && type != "funding")
        return {};
    QStringList keys;
    for (const auto &[scheme, value] : ownIdsOf(version)) {
        // A journal's number, or a source's own, is no name of one work.
        if (!value.isEmpty() && scheme != "issn" && scheme != "source-work-id")
            keys.append(type + scheme + u':' + value.toLower().section("doi.org/", -1));
    }
    return keys;
}

Entry readActivity(const QString &type, const QList<Tree> &versions)
{
    return readByType(type, versions).finish(formatName, versions.first()["put-code"].value());
}

} // namespace cursus::orcid
