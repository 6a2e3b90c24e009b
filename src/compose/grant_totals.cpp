#include "compose/grant_totals.h"

#include "base/plain_text.h"
#include "compose/table_columns.h"
#include "record/status.h"

namespace cursus {

namespace {

/// Empty for text, and for a number so long that a sum might overflow.
std::optional<qint64> centsOf(const Money &money)
{
    constexpr qsizetype mostDigits = 12;
    const QString whole = money.value.section(u'.', 0, 0);
    if (!money.isNumber() || whole.size() > mostDigits)
        return std::nullopt;
    return (whole + money.value.section(u'.', 1).leftJustified(2, u'0', true)).toLongLong();
}

using Grants = QList<EntryPtr>;

Grants withFigure(Grants grants, const QString &key)
{
    grants.removeIf(
        [&](const EntryPtr &grant) { return !centsOf(grant->fields.get<Money>(key).inFull()); });
    return grants;
}

/// "€200,000 + $50,000"
QString sumOf(const Grants &grants, const QString &key, const Vocabulary &words)
{
    QMap<QString, qint64> byCurrency;
    for (const EntryPtr &grant : grants) {
        const Money money = grant->fields.get<Money>(key).inFull();
        byCurrency[money.currency.trimmed().toUpper()] += centsOf(money).value_or(0);
    }
    QStringList sums;
    for (const auto &[currency, cents] : byCurrency.asKeyValueRange())
        sums.append(words.format(
            Money{QString::asprintf("%lld.%02lld", cents / 100, std::abs(cents % 100)), currency}));
    return sums.join(" + ");
}

/// Equal for "Co-PI" and "Co-Principal Investigator".
QString roleKey(const QString &role)
{
    return matchForm(role).replace("principalinvestigator", "pi").replace("investigator", "i");
}

Grants withRole(Grants grants, const QString &role)
{
    const QString wanted = roleKey(role);
    grants.removeIf(
        [&](const EntryPtr &grant) { return roleKey(grant->fields.text(key::role)) != wanted; });
    return grants;
}

/// One wording of each role, with the leading roles first.
QStringList rolesIn(const Grants &grants)
{
    QMap<QString, QString> byKey;
    for (const EntryPtr &grant : grants) {
        const QString role = grant->fields.text(key::role).trimmed();
        if (!byKey.contains(roleKey(role)))
            byKey.insert(roleKey(role), role);
    }
    QStringList roles = byKey.values();
    std::ranges::sort(roles, {}, [](const QString &role) {
        return std::tuple(role.isEmpty(), role.startsWith("co", Qt::CaseInsensitive), role);
    });
    return roles;
}

/// The grants under each column's word. Every column has a figure.
QList<std::pair<QString, Grants>> grantsByColumn(const QList<EntryPtr> &entries, QDate today)
{
    QHash<QString, Grants> byStatus;
    for (const EntryPtr &entry : entries) {
        if (entry->kind->id == KindId::Grant)
            byStatus[statusOf(*entry, today)].append(entry);
    }
    QList<std::pair<QString, Grants>> columns;
    // A grant with neither a status nor dates was awarded, but may or may not have ended.
    const Grants awarded =
        byStatus.value("active") + byStatus.value("completed") + byStatus.value({});
    if (awarded != byStatus.value("active") && awarded != byStatus.value("completed"))
        columns.append({"awarded", awarded});
    for (const QString &status : QStringList{"active", "completed", "pending"})
        columns.append({status, byStatus.value(status)});
    columns.removeIf(
        [](const auto &column) { return withFigure(column.second, key::amount).isEmpty(); });
    return columns;
}

} // namespace

std::shared_ptr<const DocumentSection> grantTotalsOf(const QList<EntryPtr> &entries,
                                                     const Wording &wording)
{
    const Vocabulary &words = wording.vocabulary;
    const auto columns = grantsByColumn(entries, wording.today);
    if (columns.isEmpty())
        return nullptr;

    DocumentSection table;
    // `cellOf` is given a column's grants that have an amount, and the number of all its grants.
    const auto addRow = [&](const RichText &label, const auto &cellOf) {
        Item row{.cells = {asParagraphs({label})}};
        for (const auto &[word, grants] : columns)
            row.cells.append(
                asParagraphs({cellOf(withFigure(grants, key::amount), grants.size())}));
        if (!std::ranges::all_of(row.cells.mid(1), &LongText::isEmpty))
            table.items.append({.item = std::make_shared<const Item>(row)});
    };
    Grants all;
    for (const auto &[word, grants] : columns)
        all += withFigure(grants, key::amount);
    const QStringList roles = rolesIn(all);
    if (roles.size() > 1) {
        for (const QString &role : roles) {
            addRow(role.isEmpty() ? words.word("other") : role,
                   [&](const Grants &counted, qsizetype) {
                       return RichText(sumOf(withRole(counted, role), key::amount, words));
                   });
        }
    }
    const auto strong = [&](const RichText &text) {
        return wording.design.bold ? text.bold() : text;
    };
    const bool hasOneRole = roles.size() == 1 && !roles.first().isEmpty();
    addRow(strong(hasOneRole ? roles.first() : words.word("total")),
           [&](const Grants &counted, qsizetype) {
               return strong(sumOf(counted, key::amount, words));
           });
    addRow(words.word("ownShare"), [&](const Grants &counted, qsizetype) {
        const bool isKnown = withFigure(counted, key::share).size() == counted.size();
        return RichText(isKnown ? sumOf(counted, key::share, words) : QString());
    });
    addRow(words.word("withoutAmount"), [](const Grants &counted, qsizetype count) {
        return RichText(count > counted.size() ? QString::number(count - counted.size())
                                               : QString());
    });

    table.columns = {{words.word("role")}};
    for (const auto &[word, grants] : columns)
        table.columns.append({words.word(word), table.columns.size(), true});
    for (TableColumn &column : table.columns)
        measureColumn(column, {table});
    return std::make_shared<const DocumentSection>(table);
}

} // namespace cursus
