#include "compose/reports/coa_tables.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/reports/affiliations.h"
#include "compose/reports/funder_rules.h"
#include "compose/reports/own_affiliations.h"
#include "compose/reports/people.h"
#include "record/values/typed_dates.h"
#include "select/owner_names.h"

#include <QRegularExpression>

namespace cursus {

namespace {

enum CoaCell {
    CodeCell,
    NameCell,
    AffiliationCell,
    /// The journal in table 5, and the user's own remark in tables 2 to 4.
    JournalCell,
    LastActiveCell,
    /// Table 1 has its dates one column earlier.
    OwnLastActiveCell = JournalCell,
};

/// The blank template has codes in some of its empty rows.
bool isVacant(const QStringList &row)
{
    return row.mid(NameCell).join(QString()).isEmpty();
}

/// The last day that the text allows. Invalid if it is no date.
QDate dateInCell(const QString &text)
{
    // The template's dates are American, and a short year is in this century.
    constexpr int century = 2000;
    for (const QString &format : QStringList{"M/d/yyyy", "M/d/yy"}) {
        if (const QDate date = QDate::fromString(text, format, century); date.isValid())
            return date;
    }
    const auto date = parseDate(text);
    return date ? date->lastDay() : QDate();
}

/// A note must fit into a message box.
QString firstFewOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 30;
    if (names.size() <= mostNamed)
        return names.join("; ");
    return names.first(mostNamed).join("; ") + QString("; … (%1)").arg(names.size());
}

/// One run of updateCoaTables().
class CoaUpdate
{
public:
    CoaUpdate(const CoaTables &held, const CoaWindows &windows)
        : m_tables(held)
        , m_windows(windows)
    {
    }

    void clearExamples();
    void updateOwner(const Profile &profile);
    void updatePeople(const QList<Collaborator> &people);
    Warned<CoaTables> result() const { return {m_tables, m_warnings + m_notices}; }

private:
    /// Tables count from 1, as in the template.
    QList<QStringList> &rowsOf(int table) { return m_tables.at(table - 1); }

    void updateTable(int table, const QList<Collaborator> &people, const QList<qsizetype> &places);
    void updateRow(QStringList &row, const Collaborator &person);
    void keepOrClear(int table, const QList<qsizetype> &unknownRows);
    void addRows(int table, const QList<QStringList> &added);
    void warnOfGaps();

    CoaTables m_tables;
    CoaWindows m_windows;
    Warnings m_warnings;
    Warnings m_notices;
};

void CoaUpdate::clearExamples()
{
    const QJsonObject rules = funderRules("coa");
    const QRegularExpression name(rules["exampleName"].toString());
    const QRegularExpression affiliation(rules["exampleAffiliation"].toString());
    for (QList<QStringList> &rows : m_tables) {
        for (QStringList &row : rows) {
            const bool isExample = row[NameCell].isEmpty()
                                       ? row[AffiliationCell].contains(affiliation)
                                       : row[NameCell].contains(name);
            if (isExample || isVacant(row))
                row.fill({});
            else if (row[AffiliationCell].contains(affiliation))
                row[AffiliationCell].clear();
        }
    }
}

void CoaUpdate::updateOwner(const Profile &profile)
{
    QList<QStringList> &rows = rowsOf(1);
    // The name stands once, beside the first affiliation, and must outlast that one.
    QString name = lastNameFirst(profile.person->fields[key::name]);
    const auto named =
        std::ranges::find_if(rows, [](const QStringList &row) { return !row[NameCell].isEmpty(); });
    if (named != rows.end()) {
        name = named->at(NameCell);
        (*named)[NameCell].clear();
        if (!OwnerNames(*profile.person).matches(nameInCell(name)))
            m_warnings.append({Tr::tr("table 1 names “%1”. If this is somebody else’s copy, start "
                                      "from a blank template")
                                   .arg(name)});
    }

    QList<OwnAffiliation> unlisted = ownAffiliationsOf(profile, m_windows.day);
    QList<qsizetype> unknownRows;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const auto own = std::ranges::find_if(unlisted, [&](const OwnAffiliation &one) {
            return one.isNamedBy(rows[i][AffiliationCell]);
        });
        const bool isKnown = own != unlisted.end();
        QString &date = rows[i][OwnLastActiveCell];
        if (isKnown && (!own->ended.isValid() || dateInCell(date) < own->ended))
            date = own->ended.toString(Qt::ISODate);
        if (!isKnown || (own->ended.isValid() && own->ended < m_windows.affiliationFrom))
            unknownRows.append(i);
        if (isKnown)
            unlisted.removeAt(own - unlisted.begin());
    }
    keepOrClear(1, unknownRows);

    QList<QStringList> added;
    for (const auto &[organization, ended] : std::as_const(unlisted)) {
        if (!ended.isValid() || ended >= m_windows.affiliationFrom)
            added.append({{}, {}, organization, ended.toString(Qt::ISODate), {}});
    }
    addRows(1, added);
    const auto first = std::ranges::find_if_not(rows, isVacant);
    if (first != rows.end()) {
        (*first)[NameCell] = name;
        return;
    }
    addRows(1, {{{}, name, {}, {}, {}}});
    m_warnings.append(
        {Tr::tr("table 1 lacks your affiliation, because your profile has no current position")});
}

void CoaUpdate::updatePeople(const QList<Collaborator> &people)
{
    QStringList names;
    QList<ListedAffiliation> listed;
    for (const int table : {3, 4, 5}) {
        for (const QStringList &row : std::as_const(rowsOf(table))) {
            names.append(row[NameCell]);
            listed.append({row[NameCell], row[AffiliationCell]});
        }
    }
    // An affiliation follows a person whose tie has changed into the other table.
    QList<Collaborator> completed = people;
    for (const auto &[place, affiliation] : newAffiliations(listed, people).asKeyValueRange())
        completed[place].affiliation = affiliation;

    QList<qsizetype> places = matchNames(names, people);
    for (const int table : {3, 4, 5}) {
        const qsizetype count = rowsOf(table).size();
        updateTable(table, completed, places.first(count));
        places.remove(0, count);
    }
    warnOfGaps();
}

/// `places` says which of the people each of the table's rows names.
void CoaUpdate::updateTable(int table, const QList<Collaborator> &people,
                            const QList<qsizetype> &places)
{
    QList<QStringList> &rows = rowsOf(table);
    QList<qsizetype> unknownRows;
    for (qsizetype i = 0; i < rows.size(); ++i)
        unknownRows.append(i);
    QList<QStringList> added;
    for (qsizetype place = 0; place < people.size(); ++place) {
        const Collaborator &person = people[place];
        if (person.table() != table)
            continue;
        const auto found = std::ranges::find_if(unknownRows, [&](qsizetype i) {
            const QString &journal = rows.at(i)[JournalCell];
            const bool isSameJournal =
                table == 5 && matchForm(journal) == matchForm(person.journal);
            // The record may know of a journal whose editor only the table names.
            if (person.spellings.isEmpty())
                return isSameJournal && !isVacant(rows.at(i));
            return places[i] == place && (table != 5 || isSameJournal || journal.isEmpty());
        });
        if (found != unknownRows.end()) {
            updateRow(rows[*found], person);
            unknownRows.removeAt(found - unknownRows.begin());
            continue;
        }
        added.append(person.cells());
        added.last()[LastActiveCell] = person.lastActive.toString(Qt::ISODate);
        if (!person.doubt.isEmpty())
            m_notices.append(
                makeNotice(Tr::tr("check “%1” in table %2: %3")
                               .arg(added.last()[NameCell], QString::number(table), person.doubt)));
    }
    keepOrClear(table, unknownRows);
    addRows(table, added);
}

void CoaUpdate::updateRow(QStringList &row, const Collaborator &person)
{
    const QStringList cells = person.cells();
    for (const CoaCell cell : {CodeCell, AffiliationCell, JournalCell}) {
        if (row[cell].isEmpty())
            row[cell] = cells[cell];
    }
    if (person.isAffiliationGiven && row[AffiliationCell].simplified() != person.affiliation) {
        m_notices.append(
            makeNotice(Tr::tr("the affiliation of “%1” is now “%2”, and was “%3”")
                           .arg(row[NameCell], person.affiliation, row[AffiliationCell])));
        row[AffiliationCell] = person.affiliation;
    }
    // A blank date says that the tie goes on, which only the user can know.
    const QDate stated = dateInCell(row[LastActiveCell]);
    if (stated.isValid() && stated < person.lastActive)
        row[LastActiveCell] = person.lastActive.toString(Qt::ISODate);
}

/// For the rows that the record gives no reason for.
void CoaUpdate::keepOrClear(int table, const QList<qsizetype> &unknownRows)
{
    // Advisors and advisees count for ever.
    const QDate from = QHash<int, QDate>{{1, m_windows.affiliationFrom},
                                         {4, m_windows.workFrom},
                                         {5, m_windows.editingFrom}}
                           .value(table);
    QStringList kept;
    QStringList cleared;
    for (const qsizetype i : unknownRows) {
        QStringList &row = rowsOf(table)[i];
        if (isVacant(row))
            continue;
        const QString label =
            row[NameCell].isEmpty() ? joinFilled(row.mid(AffiliationCell), ", ") : row[NameCell];
        const QDate last = dateInCell(row[table == 1 ? OwnLastActiveCell : LastActiveCell]);
        if (last.isValid() && last < from) {
            cleared.append(label);
            row.fill({});
        } else {
            kept.append(label);
        }
    }
    if (!cleared.isEmpty())
        m_notices.append(makeNotice(
            Tr::tr("removed from table %1, because they were last active before %2: %3")
                .arg(QString::number(table), from.toString(Qt::ISODate), firstFewOf(cleared))));
    if (!kept.isEmpty())
        m_notices.append(makeNotice(Tr::tr("kept in table %1, although they are not from your "
                                           "profile: %2")
                                        .arg(QString::number(table), firstFewOf(kept))));
}

void CoaUpdate::addRows(int table, const QList<QStringList> &added)
{
    QList<QStringList> &rows = rowsOf(table);
    qsizetype next = 0;
    for (QStringList &row : rows) {
        if (next < added.size() && isVacant(row))
            row = added[next++];
    }
    rows += added.sliced(next);
}

void CoaUpdate::warnOfGaps()
{
    int missing = 0;
    for (const int table : {3, 4, 5}) {
        for (const QStringList &row : std::as_const(rowsOf(table))) {
            if (!row[NameCell].isEmpty() && row[AffiliationCell].isEmpty())
                ++missing;
            if (table == 5 && row[NameCell].isEmpty() && !row[JournalCell].isEmpty())
                m_warnings.append(
                    {Tr::tr("table 5 lacks the name of the editor of “%1”").arg(row[JournalCell])});
        }
    }
    if (missing > 0)
        m_warnings.append(
            {Tr::tr("%n people in tables 3 to 5 lack an affiliation", nullptr, missing)});
    if (std::ranges::all_of(rowsOf(2), isVacant))
        m_notices.prepend(makeNotice(Tr::tr("table 2 is empty. Only you can list your personal, "
                                            "family and business relationships there")));
}

} // namespace

Warned<CoaTables> updateCoaTables(const CoaTables &held, const Profile &profile,
                                  const QList<Collaborator> &people, const CoaWindows &windows)
{
    CoaUpdate update(held, windows);
    update.clearExamples();
    update.updateOwner(profile);
    update.updatePeople(people);
    return update.result();
}

} // namespace cursus
