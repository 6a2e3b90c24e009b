#include "compose/reports/biosketch.h"

#include "base/tr.h"
#include "cite/manuscript.h"
#include "compose/reports/excerpt.h"
#include "compose/reports/funder_rules.h"
#include "compose/reports/people.h"
#include "record/values/orcid_id.h"
#include "select/entry_order.h"
#include "select/owner_names.h"
#include "select/redaction.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace cursus {

namespace {

/// The form orders by start, and has no room for more than the facts.
QList<EntryPtr> latestStartFirst(QList<EntryPtr> entries)
{
    for (EntryPtr &shared : entries) {
        Entry entry = *shared;
        for (const QString &key :
             QStringList{key::text, key::keywords, key::links, key::ownFields, key::about,
                         key::advisors, key::thesis, key::courses, key::grade})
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
    return position->fields.text(key::role).contains(postdoc);
}

bool isHeldOn(const Entry &position, QDate day)
{
    return std::ranges::any_of(position.dates(), [&](const DateRange &range) {
        const auto period = periodOf({range});
        return period && period->first <= day && day <= period->last;
    });
}

/// Higher for the post that is more likely a person's employment.
int weightOf(const EntryPtr &position)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression secondary(
        R"(affiliat|adjunct|honorar|visiting|courtesy|guest|\bgast|external|consult|advis[eo]r|)"
        R"(member|editor|part-time|faculty associate|associated|joint|secondary)",
        anyCase);
    static const QRegularExpression academic(
        R"(profess|lecturer|reader|scientist|researcher|post-? ?do[ck])", anyCase);
    const QString role = position->fields.text(key::role);
    if (role.contains(secondary))
        return 0;
    return role.contains(academic) ? 2 : 1;
}

/// The posts that the worksheet lists, and what it says of the others.
class Posts
{
public:
    Posts(const Profile &profile, const Selection &selection);

    QList<EntryPtr> listed;
    /// The main one first.
    QList<EntryPtr> current;
    QString noteOnMain;
    QString noteOnHidden;
};

Posts::Posts(const Profile &profile, const Selection &selection)
    : listed(selection.entriesOf(kindOf(KindId::Position)))
{
    const auto shown = entriesById(listed);
    QSet<EntryId> chosen;
    QStringList added;
    int omitted = 0;
    for (const EntryPtr &entry : profile.entries) {
        if (entry->kind->id != KindId::Position)
            continue;
        if (entry->fields[key::tags].contains(Biosketch::mainPostTag, Qt::CaseInsensitive))
            chosen.insert(entry->id);
        if (shown.contains(entry->id))
            continue;
        if (isHeldOn(*entry, selection.today)) {
            listed.append(share(redacted(*entry, profile.fullVariant(), {})));
            added.append(listed.last()->caption());
        } else {
            ++omitted;
        }
    }
    listed = latestStartFirst(listed);
    std::ranges::copy_if(listed, std::back_inserter(current),
                         [&](const EntryPtr &entry) { return isHeldOn(*entry, selection.today); });
    std::ranges::stable_sort(current, std::greater(), [&](const EntryPtr &entry) {
        return std::tuple(chosen.contains(entry->id), shown.contains(entry->id), weightOf(entry));
    });

    if (current.size() > 1 && !chosen.contains(current.first()->id))
        noteOnMain = Tr::tr("You hold %n posts. This seems to be the main one; the window lets you "
                            "choose another.",
                            nullptr, int(current.size()));
    QStringList notes;
    if (!added.isEmpty())
        notes.append(Tr::tr("Listed although Full hides it, because funders ask for every current "
                            "post: %1.")
                         .arg(added.join("; ")));
    if (omitted > 0)
        notes.append(Tr::tr("%n earlier or undated posts that Full hides are not listed.", nullptr,
                            omitted));
    noteOnHidden = notes.join(u' ');
}

QString noteOnHiddenDegrees(const Profile &profile, qsizetype shown)
{
    const qsizetype all =
        std::ranges::count(profile.entries, &kindOf(KindId::Education), &Entry::kind);
    return all > shown
               ? Tr::tr("%n degrees that Full hides are not listed.", nullptr, int(all - shown))
               : QString();
}

/// A product must be citable, which a manuscript is only as a preprint.
QList<EntryPtr> productsOf(const Selection &selection)
{
    QList<EntryPtr> products =
        selection.entriesOf(publicationKind()) + selection.entriesOf(kindOf(KindId::Patent));
    products.removeIf([](const EntryPtr &entry) { return isManuscript(entry->fields); });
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
        const auto &tags = record.value(product->id)->fields[key::tags];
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
        const auto &authors = product->fields[key::authors];
        return !authors.isEmpty()
               && (owner.isFirstAmong(authors) || owner.indexIn(authors) == authors.size() - 1);
    });
    return products;
}

Details identityOf(const Fields &person, const Fields &position)
{
    QString orcid;
    for (const Link &link : person[key::links]) {
        if (isOrcidLink(link))
            orcid = findOrcidId(link.url + u' ' + link.handle);
    }
    return {{"Name", lastNameFirst(person[key::name])},
            {"Persistent Identifier (ORCID iD)", orcid},
            {"Position Title",
             position.contains(key::role) ? position.text(key::role) : person.text(key::headline)}};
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
    Variant full = profile.fullVariant();
    full.showMetrics = false;
    Selection selection = select(profile, full, today);
    selection.variant.language = "en";
    selection.variant.dateFormat = DateFormat::Numeric;
    selection.variant.numberedHeadings = false;
    selection.variant.markStudents = false;
    Biosketch sketch{.notice = rules["notice"].toString(), .products = productsOf(selection)};

    const Posts posts(profile, selection);
    sketch.currentPosts = posts.current;
    const Fields position = posts.current.isEmpty() ? Fields() : posts.current.first()->fields;
    QList<EntryPtr> training = selection.entriesOf(kindOf(KindId::Education));
    const QString noteOnDegrees = noteOnHiddenDegrees(profile, training.size());
    std::ranges::copy_if(posts.listed, std::back_inserter(training), isTraining);
    const auto [related, other] = taggedProducts(profile, sketch.products);
    const QHash<QString, Biosketch::Part> contents{
        {"identity",
         {.note = posts.noteOnMain, .facts = identityOf(selection.person->fields, position)}},
        {"organization",
         {.facts = {{"Name", position.text(key::organization)},
                    {"Location", position.text(key::place)}}}},
        {"preparation", {.note = noteOnDegrees, .entries = latestStartFirst(training)}},
        {"appointments", {.note = posts.noteOnHidden, .entries = posts.listed}},
        {"related", {.entries = related}},
        {"other", {.entries = other}},
        {"honors", {.entries = latestStartFirst(selection.entriesOf(kindOf(KindId::Award)))}},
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
