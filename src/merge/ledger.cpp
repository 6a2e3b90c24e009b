#include "merge/ledger.h"

#include "native/codec.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSet>
#include <QtConcurrentMap>

#include <algorithm>

namespace cursus {

template <>
struct Shape<Ledger::Page>
{
    static constexpr auto name = "page";
    static constexpr std::tuple members{Member{"created", &Ledger::Page::created},
                                        Member{"changed", &Ledger::Page::changed},
                                        Member{"digests", &Ledger::Page::digests}};
};

template <>
struct Shape<Ledger>
{
    static constexpr auto name = "ledger";
    static constexpr std::tuple members{Member{"seen", &Ledger::seen},
                                        Member{"pages", &Ledger::pages}};
};

namespace {

constexpr int countDigits = 8;

int countOf(const QString &stamp)
{
    return stamp.left(countDigits).toInt();
}

/// Follows from all that it stamps and has seen, so a library that is copied or restored from a
/// backup never gives one stamp to two different edits.
QString nextStamp(const Ledger &ledger, const QStringList &edits)
{
    constexpr qsizetype digestLength = 16;
    const int count = ledger.seen.isEmpty() ? 1 : countOf(ledger.seen.last()) + 1;
    return QString("%1-%2")
        .arg(count, countDigits, 10, QChar(u'0'))
        .arg(derivedIdText(ledger.seen + edits).first(digestLength));
}

QStringList changedCells(const QMap<QString, QString> &before, const QMap<QString, QString> &after)
{
    QStringList cells;
    for (const QString &cell : before.keys() + after.keys()) {
        const bool isChanged = cell == Part::orderCell
                                   ? isReordered(before.value(cell), after.value(cell))
                                   : before.value(cell) != after.value(cell);
        if (isChanged)
            cells.append(cell);
    }
    return cells;
}

} // namespace

bool Ledger::hasSeenAny(const Stamps &stamps) const
{
    return std::ranges::any_of(
        stamps, [&](const QString &stamp) { return std::ranges::binary_search(seen, stamp); });
}

bool isFoundingStamp(const QString &stamp)
{
    return countOf(stamp) == 1;
}

QMap<QString, QString> digestsOf(const Cells &cells)
{
    constexpr qsizetype digestBytes = 9;
    QMap<QString, QString> digests;
    for (const auto &[name, value] : cells.asKeyValueRange()) {
        if (name == Part::orderCell) {
            digests.insert(name, value.toVariant().toStringList().join(u'\n'));
            continue;
        }
        const QByteArray json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        const QByteArray digest = QCryptographicHash::hash(json, QCryptographicHash::Sha1);
        digests.insert(name, QString::fromLatin1(digest.first(digestBytes).toBase64()));
    }
    return digests;
}

bool isReordered(const QString &before, const QString &after)
{
    const auto sharedOf = [](const QString &order, const QString &other) {
        const QStringList otherIds = other.split(u'\n');
        const QSet<QString> known(otherIds.begin(), otherIds.end());
        QStringList ids = order.split(u'\n');
        ids.removeIf([&](const QString &id) { return !known.contains(id); });
        return ids;
    };
    return before != after && sharedOf(before, after) != sharedOf(after, before);
}

Ledger stamped(Ledger ledger, const Profile &profile)
{
    const Parts parts = partsOf(profile);
    const QStringList keys = parts.keys();
    const auto digests = QtConcurrent::blockingMapped(
        keys, [&](const QString &key) { return digestsOf(parts.value(key).cells()); });

    QStringList edits;
    QHash<QString, QStringList> changes;
    for (qsizetype i = 0; i < keys.size(); ++i) {
        const auto page = ledger.pages.constFind(keys[i]);
        if (page != ledger.pages.cend() && !page->created.isEmpty()) {
            const QStringList cells = changedCells(page->digests, digests[i]);
            if (cells.isEmpty())
                continue;
            changes.insert(keys[i], cells);
        }
        edits.append(derivedIdText(QStringList{keys[i]} + digests[i].keys() + digests[i].values()));
    }
    const QString stamp = nextStamp(ledger, edits + QStringList{profile.name});

    QMap<QString, Ledger::Page> pages;
    for (qsizetype i = 0; i < keys.size(); ++i) {
        Ledger::Page page = ledger.pages.value(keys[i]);
        if (page.created.isEmpty())
            page = {.created = {stamp}};
        for (const QString &cell : changes.value(keys[i]))
            page.changed.insert(cell, {stamp});
        page.digests = digests[i];
        pages.insert(keys[i], page);
    }
    ledger.pages = pages;
    if (!edits.isEmpty())
        ledger.seen.append(stamp);
    return ledger;
}

QByteArray writeLedger(const Ledger &ledger)
{
    return QJsonDocument(toJson(ledger).toJsonValue().toObject()).toJson(QJsonDocument::Compact);
}

Ledger readLedger(const QByteArray &json)
{
    Ledger ledger;
    JsonNotes notes;
    fromJson(QJsonDocument::fromJson(json).object(), ledger, JsonPlace(notes));
    const auto isWhole = [](const Ledger::Page &page) {
        return !page.created.isEmpty() && !page.changed.values().contains(Stamps());
    };
    const bool isSound = notes.warnings.isEmpty() && std::ranges::is_sorted(ledger.seen)
                         && std::ranges::all_of(std::as_const(ledger.pages), isWhole);
    return isSound ? ledger : Ledger();
}

} // namespace cursus
