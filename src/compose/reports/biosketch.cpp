#include "compose/reports/biosketch.h"

#include "compose/reports/excerpt.h"
#include "compose/reports/funder_rules.h"
#include "compose/reports/people.h"
#include "core/publication/standing.h"
#include "core/select/entry_order.h"
#include "core/select/owner_names.h"
#include "core/tr.h"
#include "core/values/orcid_id.h"
#include <QJsonArray>
#include <QRegularExpression>

namespace cursus {

namespace {

/// The form orders by start, and has no room for more than the facts.
QList<EntryPtr> latestStartFirst(QList<EntryPtr> entries)
{
    for (EntryPtr &shared : entries) {
        Entry entry = *shared;
        for (const QString &key : QStringList{"text", "keywords", "links", "fields", "about",
                                              "advisors", "thesis", "courses", "grade"})
            entry.fields.remove(key);
        shared = share(entry);
    }
    std::ranges::stable_sort(entries, std::greater(), [](const EntryPtr &entry) {
        return periodOf(entry->dates()).value_or(Period()).first;
    });
    return entries;
}

bool isTraining(const EntryPtr &position)
{
    static const QRegularExpression postdoc(R"(post-? ?do[ck]|\bresiden(?:t|cy)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return position->fields.text("role").contains(postdoc);
}

/// A product must be citable, which a manuscript is only as a preprint.
QList<EntryPtr> productsOf(const Selection &selection)
{
    QList<EntryPtr> products =
        selection.entriesOf(publicationKind()) + selection.entriesOf(*findKind("patent"));
    products.removeIf([](const EntryPtr &entry) {
        return standingOf(entry->fields) == Standing::Unaccepted
               && entry->fields.text("type") != "preprint";
    });
    sortEntries(products, {});
    return products;
}

/// The related products and the others, by their tags.
std::pair<QList<EntryPtr>, QList<EntryPtr>> taggedProducts(const Profile &profile,
                                                           const QList<EntryPtr> &products)
{
    const auto record = entriesById(profile.entries);
    std::pair<QList<EntryPtr>, QList<EntryPtr>> tagged;
    for (const EntryPtr &product : products) {
        const auto &tags = record.value(product->id)->fields.get<QStringList>("tags");
        if (tags.contains(Biosketch::relatedTag, Qt::CaseInsensitive))
            tagged.first.append(product);
        else if (tags.contains(Biosketch::otherTag, Qt::CaseInsensitive))
            tagged.second.append(product);
    }
    return tagged;
}

QList<EntryPtr> ledFirst(QList<EntryPtr> products, const OwnerNames &owner)
{
    std::ranges::stable_partition(products, [&](const EntryPtr &product) {
        const auto &authors = product->fields.get<Names>("authors");
        return !authors.isEmpty()
               && (owner.isFirstAmong(authors) || owner.indexIn(authors) == authors.size() - 1);
    });
    return products;
}

Details identityOf(const Fields &person, const Fields &position)
{
    QString orcid;
    for (const Link &link : person.get<Links>("links")) {
        if (isOrcidLink(link))
            orcid = findOrcidId(link.url + u' ' + link.handle);
    }
    return {{"Name", lastNameFirst(person.get<PersonName>("name"))},
            {"Persistent Identifier (ORCID iD)", orcid},
            {"Position Title",
             position.contains("role") ? position.text("role") : person.text("headline")}};
}

FilledSection sectionOf(const Biosketch::Part &part)
{
    // Numbered, so that roles at one employer stay apart, as the form has them.
    Section section{.title = part.title,
                    .emptyText = part.facts.isEmpty() ? QString("—") : QString(),
                    .repeats = true,
                    .order = Section::Order::Entered,
                    .arranged = idsOf(part.entries),
                    .numbering = Section::Numbering::Up};
    if (!part.note.isEmpty())
        section.intro.append({RichText(part.note).emphasised()});
    for (const Detail &fact : part.facts)
        section.intro.append({RichText(fact.label + ": ").bold()
                              + (fact.value.isEmpty() ? QString("—") : fact.value)});
    return {section, part.entries};
}

} // namespace

Biosketch biosketchOf(const Profile &profile, QDate today)
{
    const QJsonObject rules = funderRules("biosketch");
    Selection selection = select(profile, profile.fullVariant(), today);
    selection.variant.language = "en";
    selection.variant.dateFormat = DateFormat::Numeric;
    selection.variant.numberedHeadings = false;
    selection.variant.markStudents = false;
    Biosketch sketch{.notice = rules["notice"].toString(), .products = productsOf(selection)};

    const QList<EntryPtr> positions = latestStartFirst(selection.entriesOf(*findKind("position")));
    const auto current = std::ranges::find_if(positions, [&](const EntryPtr &entry) {
        const auto period = periodOf(entry->dates());
        return period && period->first <= today && today <= period->last;
    });
    const Fields position = current == positions.end() ? Fields() : (*current)->fields;
    QList<EntryPtr> training = selection.entriesOf(*findKind("education"));
    std::ranges::copy_if(positions, std::back_inserter(training), isTraining);
    const auto [related, other] = taggedProducts(profile, sketch.products);
    const QHash<QString, Biosketch::Part> contents{
        {"identity", {.facts = identityOf(selection.person->fields, position)}},
        {"organization",
         {.facts = {{"Name", position.text("organization")},
                    {"Location", position.text("place")}}}},
        {"preparation", {.entries = latestStartFirst(training)}},
        {"appointments", {.entries = positions}},
        {"related", {.entries = related}},
        {"other", {.entries = other}},
        {"honors", {.entries = latestStartFirst(selection.entriesOf(*findKind("award")))}},
    };

    QList<EntryPtr> suggestions = related.isEmpty() && other.isEmpty()
                                      ? ledFirst(sketch.products, OwnerNames(*selection.person))
                                      : QList<EntryPtr>();
    QList<FilledSection> sections{
        {{.title = "SciENcv",
          .intro = {{RichText(sketch.notice).bold()}, {sourceOfRules("biosketch")}}}}};
    for (const auto &value : rules["parts"].toArray()) {
        const QJsonObject rule = value.toObject();
        Biosketch::Part part = contents.value(rule["key"].toString());
        part.key = rule["key"].toString();
        part.title = rule["title"].toString();
        part.most = rule["most"].toInt();
        if ((part.key == "related" || part.key == "other") && !suggestions.isEmpty()) {
            part.entries = suggestions.mid(0, part.most);
            part.note = Tr::tr("Suggested: the newest, with those that you led first. Choose your "
                               "own for each proposal.");
            suggestions = suggestions.mid(part.most);
        }
        if (part.most > 0 && part.entries.size() > part.most) {
            part.note = Tr::tr("The form takes %1, so these are the newest of %2.")
                            .arg(part.most)
                            .arg(part.entries.size());
            part.entries.resize(part.most);
        }
        sketch.parts.append(part);
        sections.append(sectionOf(part));
    }
    sketch.excerpt = excerptOf(profile, selection, rules["title"].toString(), sections);
    return sketch;
}

} // namespace cursus
