#include "merge/edited_row.h"

#include "base/plain_text.h"
#include "merge/list_update.h"
#include "record/translation_age.h"

#include <QCryptographicHash>
#include <QSet>
#include <QTimeZone>

#include <algorithm>

namespace cursus {

namespace {

template <class Items>
concept IsListInCell =
    std::same_as<Items, LongText> || std::same_as<Items, Links> || std::same_as<Items, Details>;

/// What a cell shows of an item.
QString wordsInCell(const Block &block)
{
    return block.text.toString().simplified();
}

QString wordsInCell(const Link &link)
{
    return link.url.simplified();
}

QString wordsInCell(const Detail &detail)
{
    return (detail.label + u' ' + detail.value).simplified();
}

QStringList digestsOfItems(const Value &value)
{
    QStringList digests;
    std::visit(
        [&]<class Items>(const Items &items) {
            if constexpr (IsListInCell<Items>) {
                for (const auto &item : items)
                    digests.append(digestOfCell({}, wordsInCell(item)));
            }
        },
        value);
    return digests;
}

/// The cell stands for the items that were written into it, and for no others.
template <class Items>
Value editedList(const Items &own, Items inRow, const QSet<QString> &stamp)
{
    Items written;
    QHash<QString, typename Items::value_type> byWords;
    for (const auto &item : own) {
        if (stamp.contains(digestOfCell({}, wordsInCell(item)))) {
            written.append(item);
            byWords.insert(wordsInCell(item), item);
        }
    }
    for (auto &item : inRow)
        item = byWords.value(wordsInCell(item), item);
    return updatedList({.own = own, .said = written, .says = inRow, .takesAllParagraphs = true})
        .value;
}

Value editedValue(const Fields &fields, const QString &key, const Value &inRow,
                  const QSet<QString> &stamp)
{
    return std::visit(
        [&]<class Items>(const Items &items) {
            if constexpr (IsListInCell<Items>)
                return editedList(fields.get<Items>(key), items, stamp);
            else
                return inRow;
        },
        inRow);
}

} // namespace

QString digestOfCell(const QString &header, const QString &text)
{
    const QByteArray words = QString(header.simplified() + u'\n' + text.simplified()).toUtf8();
    const QByteArray digest = QCryptographicHash::hash(words, QCryptographicHash::Sha1);
    return QString::fromLatin1(digest.first(3).toHex());
}

QString stampOf(const Entry &entry, const QStringList &header, const QStringList &cells)
{
    QStringList parts{QString::fromLatin1(entry.id.toString().toUtf8().toPercentEncoding())};
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (!cells[i].isEmpty())
            parts.append(digestOfCell(header[i], cells[i]));
    }
    for (const Value &value : entry.fields.values())
        parts += digestsOfItems(value);
    return parts.join(u' ');
}

bool isEditedRowOf(const Entry &row, const Entry &existing)
{
    return row.origin.source == editedRowSource && !row.edited.isValid() && row.id == existing.id
           && row.kind == existing.kind;
}

UpdatedEntry updatedByEditedRow(const Entry &existing, const Entry &row, QDate today)
{
    const QStringList digests = row.origin.id.split(u' ');
    const QSet<QString> stamp(digests.begin(), digests.end());
    Entry entry = existing;
    for (const auto &[key, value] : row.fields.items()) {
        if (key != key::needsReview && !hasSameContent(value, row.origin.imported.value(key)))
            entry.fields.set(key, editedValue(existing.fields, key, value, stamp));
    }
    if (entry.fields == existing.fields)
        return {existing};
    deriveBulletIds(entry);
    dateTranslations(entry);
    entry.edited = std::max(existing.edited, today.startOfDay(QTimeZone::UTC));
    return {entry};
}

} // namespace cursus
