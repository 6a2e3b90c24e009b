#pragma once

#include "compose/reports/collaborators.h"

// Finding the collaborators again in a table that was made earlier, or by hand.

namespace cursus {

/// Reads a name as a table has it: "Voss, Ila K.", "Voss, Ila, K" or "Ila Voss".
PersonName nameInCell(const QString &cell);

/// For each name, the place of the one person whom it means, or else -1. Where the record has only
/// "J. Wang", that is neither "Wang, Jian" nor "Wang, Jun" if the table has both.
QList<qsizetype> matchNames(const QStringList &names, const QList<Collaborator> &people);

/// A person's row in such a table.
struct ListedAffiliation
{
    QString name;
    QString affiliation;
};

/// What stands below any head that has a column for names and one for affiliations.
QList<ListedAffiliation> affiliationsIn(const QList<QStringList> &rows);

/// The first affiliation that the list has for each person, by the person's place.
QMap<qsizetype, QString> matchAffiliations(const QList<ListedAffiliation> &list,
                                           const QList<Collaborator> &people);

/// The same, without the people to whom the user has already given one.
QMap<qsizetype, QString> newAffiliations(const QList<ListedAffiliation> &list,
                                         const QList<Collaborator> &people);

} // namespace cursus
