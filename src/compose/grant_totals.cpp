#include "compose/grant_totals.h"

#include "base/plain_text.h"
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

/// "€200,000 + $50,000"
QString sumOf(const QList<EntryPtr> &grants, const QString &key, const Vocabulary &words)
{
    QMap<QString, qint64> byCurrency;
    for (const EntryPtr &grant : grants) {
        const auto &money = grant->fields.get<Money>(key);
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

/// "Principal investigator: €200,000" for each role, or the one role alone.
QStringList sumsByRole(const QList<EntryPtr> &grants, const Vocabulary &words)
{
    QStringList roles;
    QHash<QString, QList<EntryPtr>> byRole;
    for (const EntryPtr &grant : grants) {
        const QString role = grant->fields.text(key::role).trimmed();
        if (!byRole.contains(roleKey(role)))
            roles.append(role);
        byRole[roleKey(role)].append(grant);
    }
    if (roles.size() == 1)
        return roles;
    // In one order on every line, with the leading roles first.
    std::ranges::sort(roles, {}, [](const QString &role) {
        return std::tuple(role.isEmpty(), role.startsWith("co", Qt::CaseInsensitive), role);
    });
    QStringList sums;
    for (const QString &role : std::as_const(roles))
        sums.append(words
                        .labelled(role.isEmpty() ? words.word("other") : role,
                                  sumOf(byRole.value(roleKey(role)), key::amount, words))
                        .toString());
    return sums;
}

RichText lineFor(const QString &label, QList<EntryPtr> grants, const Vocabulary &words)
{
    const auto lacks = [](const QString &key) {
        return [key](const EntryPtr &grant) { return !centsOf(grant->fields.get<Money>(key)); };
    };
    const qsizetype uncounted = grants.removeIf(lacks(key::amount));
    if (grants.isEmpty())
        return {};
    QStringList asides = sumsByRole(grants, words);
    if (std::ranges::none_of(grants, lacks(key::share)))
        asides.append(
            words.labelled(words.word("share"), sumOf(grants, key::share, words)).toString());
    if (uncounted > 0)
        asides.append(words.word("withoutAmount").arg(uncounted));
    const QString aside = joinFilled(asides, "; ");
    return words.labelled(label, RichText(sumOf(grants, key::amount, words)).bold()
                                     + (aside.isEmpty() ? aside : " (" + aside + u')'));
}

} // namespace

LongText grantTotalsOf(const QList<EntryPtr> &entries, const Wording &wording)
{
    QHash<QString, QList<EntryPtr>> byStatus;
    for (const EntryPtr &entry : entries) {
        if (entry->kind->id == KindId::Grant)
            byStatus[statusOf(*entry, wording.today)].append(entry);
    }

    const Vocabulary &words = wording.vocabulary;
    QList<RichText> lines;
    // A grant with neither a status nor dates was awarded, but may or may not have ended.
    const QList<EntryPtr> awarded =
        byStatus.value("active") + byStatus.value("completed") + byStatus.value({});
    if (awarded != byStatus.value("active") && awarded != byStatus.value("completed"))
        lines.append(lineFor(words.word("awarded"), awarded, words));
    for (const QString &status : QStringList{"active", "pending", "completed"})
        lines.append(lineFor(words.word(status), byStatus.value(status), words));
    return asParagraphs(lines);
}

} // namespace cursus
