#pragma once

#include "merge/parts.h"

namespace cursus {

/// Each names one batch of edits: all that one copy of a profile changed between two exchanges.
/// A stamp sorts after every stamp that its copy had seen.
using Stamps = QStringList;

/// Which edits a copy of a profile has seen, and which of them gave each cell its value.
///
/// Two ledgers tell whether one value replaced the other or both were written unawares, however
/// late, often or crosswise the bundles arrive. Edits are found by comparing digests at each
/// exchange, so nothing need be noted while the user types.
struct Ledger
{
    /// What the ledger knows of one part.
    struct Page
    {
        /// For every cell, filled or not, that `changed` does not list. A cell has several stamps
        /// where several copies wrote the same value.
        Stamps created;
        QMap<QString, Stamps> changed;
        /// Of the cells' values at the last exchange. For an order, the ids themselves.
        QMap<QString, QString> digests;

        Stamps stampsOf(const QString &cell) const { return changed.value(cell, created); }
        bool operator==(const Page &) const = default;
    };

    /// Sorted.
    Stamps seen;
    /// By the key of the part.
    QMap<QString, Page> pages;

    bool hasSeenAny(const Stamps &stamps) const;
    bool operator==(const Ledger &) const = default;
};

/// True for the stamp on all that a copy held at its first exchange, which tells nothing of what
/// came before.
bool isFoundingStamp(const QString &stamp);

QMap<QString, QString> digestsOf(const Cells &cells);

/// Whether two digests of orders have the ids that they share in different orders.
bool isReordered(const QString &before, const QString &after);

/// The ledger with a new stamp on all that the profile has changed since, if there is any.
Ledger stamped(Ledger ledger, const Profile &profile);

QByteArray writeLedger(const Ledger &ledger);
/// What is no ledger reads as an empty one, which makes the next merge ask more and lose nothing.
Ledger readLedger(const QByteArray &json);

} // namespace cursus
