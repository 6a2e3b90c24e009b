#include "compose/reports/collaborators.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/reports/funder_rules.h"
#include "compose/reports/mentions.h"
#include "compose/reports/people.h"

namespace cursus {

namespace {

/// Empty if none of the mentions counts.
std::optional<Collaborator> collaboratorFrom(const People::Person &person, QList<Mention> mentions,
                                             const QString &employer)
{
    Collaborator row{.spellings = person.spellings};
    for (const Mention &mention : std::as_const(mentions))
        row.lastActive = std::max(row.lastActive, mention.day);
    mentions.removeIf([](const Mention &mention) { return !mention.counts; });
    if (mentions.isEmpty())
        return std::nullopt;

    const Mention &closest = *std::ranges::min_element(mentions, {}, [](const Mention &mention) {
        return std::pair(mention.tie, !mention.remark.isEmpty());
    });
    row.tie = closest.tie;
    row.journal = row.table() == 5 ? closest.journal : QString();
    if (person.note) {
        row.note = person.note->id;
        row.affiliation = person.note->fields.text(key::affiliation).trimmed();
    }
    row.isAffiliationGiven = !row.affiliation.isEmpty();
    if (!row.isAffiliationGiven)
        row.affiliation = employer.isEmpty() ? closest.affiliation : employer;
    row.doubt = closest.remark;
    if (!closest.remark.isEmpty())
        row.remarks.append(closest.remark);
    if (person.isAmbiguous)
        row.remarks.append(Tr::tr("The initials fit several people"));
    if (person.spellings.size() > 1)
        row.remarks.append(Tr::tr("Also spelled %1").arg(toPlainText(person.spellings.mid(1))));
    return row;
}

} // namespace

CoaWindows::CoaWindows(QDate submission, QDate from)
    : day(submission)
{
    const QJsonObject rules = funderRules("coa");
    affiliationFrom = day.addMonths(-rules["affiliationMonths"].toInt());
    workFrom = from.isValid() ? from : day.addMonths(-rules["collaborationMonths"].toInt());
    editingFrom = day.addMonths(-rules["editorialMonths"].toInt());
}

int Collaborator::table() const
{
    if (tie == Tie::Advisor || tie == Tie::Advisee)
        return 3;
    return tie == Tie::CoAuthor || tie == Tie::ProjectPartner ? 4 : 5;
}

QStringList Collaborator::cells() const
{
    // NSF's letter for each Tie, in their order.
    const QChar code = QStringView(u"GTACBE")[int(tie)];
    return {QString(code) + u':', lastNameFirst(spellings.value(0)), affiliation, journal,
            lastActive.toString("MM/dd/yyyy")};
}

Warned<QList<Collaborator>> findCollaborators(const Profile &profile, QDate day, QDate from)
{
    Mentions found = mentionsIn(profile, CoaWindows(day, from));
    QList<EntryPtr> referees = profile.entries;
    referees.removeIf([](const EntryPtr &entry) { return entry->kind->id != KindId::Reference; });

    QList<Collaborator> rows;
    for (const Mention &mention : std::as_const(found.all)) {
        if (mention.name.toString().isEmpty() && mention.counts
            && !std::ranges::contains(rows, mention.journal, &Collaborator::journal))
            rows.append(
                {.tie = mention.tie,
                 .journal = mention.journal,
                 .lastActive = mention.day,
                 .remarks = {Tr::tr(
                     "Name missing: add the editors whom you work with to this service role")}});
    }
    for (const EntryPtr &referee : std::as_const(referees))
        found.lists.append({referee->fields[key::person]});

    const People people(profile.colleagues, found.lists);
    QHash<qsizetype, QString> employers;
    for (const EntryPtr &referee : std::as_const(referees))
        employers.insert(people.indexOf(referee->fields[key::person]),
                         referee->fields.text(key::organization));
    QMap<qsizetype, QList<Mention>> byPerson;
    for (const Mention &mention : std::as_const(found.all)) {
        if (!mention.name.toString().isEmpty())
            byPerson[people.indexOf(mention.name)].append(mention);
    }
    for (const auto &[index, mentions] : byPerson.asKeyValueRange()) {
        if (const auto row =
                collaboratorFrom(people.all().at(index), mentions, employers.value(index)))
            rows.append(*row);
    }

    std::ranges::stable_sort(rows, {}, [](const Collaborator &row) {
        return std::pair(row.table(), folded(lastNameFirst(row.spellings.value(0))));
    });
    return {rows, found.warnings};
}

QList<QStringList> collaboratorTable(const QList<Collaborator> &people)
{
    // The template is in English, whatever the window's language.
    QList<QStringList> rows{{"Type", "Name", "Organizational Affiliation", "Journal/Collection",
                             "Last Active", "Table", "Note"}};
    for (const Collaborator &person : people) {
        const QString flag =
            person.affiliation.isEmpty() ? Tr::tr("Affiliation missing") : QString();
        rows.append(person.cells()
                    + QStringList{QString::number(person.table()),
                                  joinFilled(QStringList{flag} + person.remarks, ". ")});
    }
    return rows;
}

} // namespace cursus
