#include "merge/entry_update.h"

#include "merge/fuller_value.h"
#include "merge/list_update.h"
#include "record/kind_change.h"
#include "record/publication/standing.h"
#include "record/translation_age.h"
#include "record/values/agreement.h"

#include <algorithm>

namespace cursus {

namespace {

/// A bibliography may repeat one record without end.
constexpr qsizetype mostOrigins = 32;

/// What the sources of an entry said. One of Cursus's own files counts as a source too.
QList<Origin> accountsOf(const Entry &entry)
{
    if (isForeign(entry))
        return entry.origins();
    return {{.source = "cursus", .imported = entry.fields}};
}

/// How sure it is that `account` is a newer state of what `known` said: 4 for the same values,
/// 3 for the same id and file, 2 for the same id, 1 for the same file or a likely successor, and
/// else 0.
int kinshipOf(const Origin &known, const Origin &account, const Kind &kind)
{
    const bool isOtherPerson =
        &kind == &personKind()
        && known.imported.value(key::name) != account.imported.value(key::name);
    if (known.source != account.source || isOtherPerson)
        return 0;
    if (known.imported == account.imported)
        return 4;
    // Two pasted texts about one person are seldom two states of one document.
    if (&kind == &personKind() && account.file.isEmpty() && account.kept.contains("source"))
        return 0;
    if (areSame(known.id, account.id) || areSame(known.file, account.file))
        return (known.id == account.id ? 2 : 0) + (known.file == account.file ? 1 : 0);
    // A file under another name may be newer, but not one that lacks what the first had.
    const auto isGiven = [&](const QString &key) {
        return account.imported.contains(key) || key == key::needsReview || key == key::status;
    };
    const bool isUnkeyed = known.id.isEmpty() && account.id.isEmpty();
    return isUnkeyed && std::ranges::all_of(known.imported.keys(), isGiven) ? 1 : 0;
}

/// An older file must not take a publication back. A record that only lacked its status may gain
/// it.
bool isOutdated(const Fields &known, const Fields &reported)
{
    const auto isPlaced = [](const Fields &fields) {
        return fields.contains(key::volume) || fields.contains(key::pages)
               || fields.contains(key::doi);
    };
    const Standing standing = standingOf(reported);
    return standing < standingOf(known)
           && (standing == Standing::Preprint || standingOf(known) != Standing::Published
               || (isPlaced(known) && !isPlaced(reported)));
}

/// Takes what sources say into an entry, one source after the other.
class Update
{
public:
    explicit Update(const Entry &entry)
        : m_result{entry}
        , m_origins(entry.origins())
    {
    }

    void takeAsNewer(const Origin &account);
    void takeAsFurther(const Origin &account);
    UpdatedEntry result();

private:
    /// One source's statement, beside its last one.
    struct Statement
    {
        Fields says;
        Fields said;
        /// The source's place among the entry's origins, which is their end for a new one.
        qsizetype place = 0;
        /// It knows of the work's acceptance or publication, which the entry does not.
        bool isFurtherOn = false;
    };

    void take(const Origin &account, qsizetype place);
    void takeValue(const Field &field, const Statement &statement);
    void takeList(const Field &field, const Statement &statement);
    /// The place of the first origin that gave the value which the field has, or -1.
    qsizetype supplierOf(const QString &key) const;
    bool mayReplace(const QString &key, const Statement &statement) const;
    void leave(const Field &field, const Value &value);
    Fields &fields() { return m_result.entry.fields; }

    UpdatedEntry m_result;
    QList<Origin> m_origins;
    /// The origins that this update has written, so that two records do not take one place.
    QList<qsizetype> m_written;
};

void Update::takeAsNewer(const Origin &account)
{
    qsizetype place = m_origins.size();
    int closest = 0;
    for (qsizetype i = 0; i < m_origins.size(); ++i) {
        const int kinship = kinshipOf(m_origins[i], account, *m_result.entry.kind);
        if (kinship > closest && !m_written.contains(i)) {
            closest = kinship;
            place = i;
        }
    }
    if (place == m_origins.size() || m_result.entry.kind != &publicationKind()
        || !isOutdated(m_origins[place].imported, account.imported))
        return take(account, place);
    for (const Field &field : m_result.entry.kind->fields) {
        const Value &value = account.imported.value(field.key);
        if (!isEmpty(value) && !hasSameContent(value, fields().value(field.key)))
            leave(field, value);
    }
}

void Update::takeAsFurther(const Origin &account)
{
    const auto saysSame = [&](const Origin &known) {
        return known.imported == account.imported && known.kept == account.kept;
    };
    if (std::ranges::none_of(m_origins, saysSame))
        take(account, m_origins.size());
}

void Update::take(const Origin &account, qsizetype place)
{
    const bool isFurtherOn = m_result.entry.kind == &publicationKind()
                             && account.imported.contains(key::venue)
                             && standingOf(account.imported) > standingOf(fields());
    const Statement statement{account.imported, m_origins.value(place).imported, place,
                              isFurtherOn};
    m_written.append(place);
    if (place < m_origins.size() && statement.says == statement.said
        && account.kept == m_origins[place].kept)
        return;

    for (const Field &field : m_result.entry.kind->fields) {
        const Value &value = statement.says.value(field.key);
        if (isEmpty(value) || hasSameContent(value, statement.said.value(field.key))
            || hasSameContent(value, fields().value(field.key)))
            continue;
        if (isList(value))
            takeList(field, statement);
        else
            takeValue(field, statement);
    }
    // A work without a status is published, so to leave the status out is to say that.
    if (m_result.entry.kind == &publicationKind() && fields().contains(key::status)
        && !statement.says.contains(key::status) && mayReplace(key::status, statement))
        fields().remove(key::status);

    if (place < m_origins.size())
        m_origins[place] = account;
    else if (m_origins.size() < mostOrigins)
        m_origins.append(account);
}

qsizetype Update::supplierOf(const QString &key) const
{
    const auto found = std::ranges::find_if(m_origins, [&](const Origin &origin) {
        return hasSameContent(origin.imported.value(key), m_result.entry.fields.value(key));
    });
    return found == m_origins.end() ? -1 : found - m_origins.begin();
}

bool Update::mayReplace(const QString &key, const Statement &statement) const
{
    const qsizetype supplier = supplierOf(key);
    return supplier == statement.place || (supplier >= 0 && statement.isFurtherOn);
}

void Update::takeValue(const Field &field, const Statement &statement)
{
    const QString &key = field.key;
    const Value own = fields().value(key);
    const Value &value = statement.says.value(key);
    const bool isUncorrected = supplierOf(key) >= 0 || !m_result.entry.edited.isValid();
    if (isEmpty(own)) {
        const bool wasEmptied = std::ranges::any_of(
            m_origins, [&](const Origin &origin) { return origin.imported.contains(key); });
        const bool isBlankMeant =
            key == key::needsReview
            || (key == key::status && m_result.entry.kind == &publicationKind());
        if (!wasEmptied && (!isBlankMeant || mayReplace(key, statement)))
            fields().set(key, value);
        else if (key != key::needsReview)
            leave(field, value);
    } else if (mayReplace(key, statement)) {
        fields().set(key, value);
    } else if (const auto fuller = fullerOf(field, own, value)) {
        // The user's own abbreviation is meant, but nobody prefers a colleague's initials.
        if (isUncorrected || field.type == ValueType::Names || field.type == ValueType::Name)
            fields().set(key, *fuller);
    } else {
        leave(field, value);
    }
}

void Update::takeList(const Field &field, const Statement &statement)
{
    const QString &key = field.key;
    ListChange change{.own = fields().value(key),
                      .said = statement.said.value(key),
                      .says = statement.says.value(key),
                      .takesAllParagraphs = field.group == Field::Group::Private};
    for (qsizetype i = 0; i < m_origins.size(); ++i) {
        if (i != statement.place)
            change.saidByOthers.append(m_origins[i].imported.value(key));
    }
    const UpdatedList updated = updatedList(change);
    fields().set(key, updated.value);
    if (updated.leavesSome)
        leave(field, change.says);
}

void Update::leave(const Field &field, const Value &value)
{
    m_result.untaken.append(FieldChange::of(field, fields().value(field.key), value));
}

UpdatedEntry Update::result()
{
    if (!m_origins.isEmpty()) {
        m_result.entry.origin = m_origins.first();
        m_result.entry.laterOrigins = m_origins.sliced(1);
    }
    return m_result;
}

} // namespace

bool isForeign(const Entry &entry)
{
    if (entry.origin.source.isEmpty() || entry.edited.isValid())
        return false;
    // A correction by hand in native JSON leaves no time of editing, so it shows only in that the
    // sources do not account for it.
    Update replay({.kind = entry.kind, .fields = entry.origin.imported, .origin = entry.origin});
    for (const Origin &later : entry.laterOrigins)
        replay.takeAsFurther(later);
    const Fields imported = replay.result().entry.fields;
    return std::ranges::all_of(entry.fields.keys(), [&](const QString &key) {
        return hasSameContent(entry.fields.value(key), imported.value(key));
    });
}

UpdatedEntry updatedBySource(const Entry &existing, const Entry &incoming)
{
    const Entry alike = withKind(incoming, *existing.kind);
    Update update(existing);
    for (const Origin &account : accountsOf(alike))
        update.takeAsNewer(account);
    UpdatedEntry result = update.result();
    for (const auto &[language, fields] : alike.translations.asKeyValueRange()) {
        if (!result.entry.translations.contains(language))
            result.entry.translations.insert(language, fields);
    }
    deriveBulletIds(result.entry);
    dateTranslations(result.entry);
    return result;
}

UpdatedEntry updatedByRepeat(const Entry &first, const Entry &repeat)
{
    Update update(first);
    update.takeAsFurther(repeat.origin);
    return update.result();
}

UpdatedEntry updatedByCopy(const Entry &existing, const Entry &incoming)
{
    const Entry alike = withKind(incoming, *existing.kind);
    const bool isNewer = incoming.edited >= existing.edited;
    UpdatedEntry result{existing};
    Entry &entry = result.entry;
    for (const Field &field : existing.kind->fields) {
        const Value &own = existing.fields.value(field.key);
        const Value &value = alike.fields.value(field.key);
        if (isEmpty(value) || hasSameContent(own, value))
            continue;
        if (!isNewer && !isEmpty(own))
            result.untaken.append(FieldChange::of(field, own, value));
        else
            entry.fields.set(field.key,
                             isList(value) ? updatedList({own, own, value}).value : value);
    }
    for (const auto &[language, fields] : alike.translations.asKeyValueRange()) {
        if (isNewer || !entry.translations.contains(language)) {
            entry.translations.insert(language, fields);
            entry.translatedFrom.insert(language, alike.translatedFrom.value(language));
        }
    }
    deriveBulletIds(entry);
    dateTranslations(entry);
    if (entry != existing)
        entry.edited = std::max(existing.edited, incoming.edited);
    return result;
}

} // namespace cursus
