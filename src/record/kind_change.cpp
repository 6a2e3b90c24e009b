#include "record/kind_change.h"

#include "record/translation_age.h"

#include <algorithm>

namespace cursus {
namespace {

bool isOneLine(ValueType type)
{
    return type == ValueType::Text || type == ValueType::Title || type == ValueType::Name;
}

bool isPrivate(const Field &field)
{
    return field.group == Field::Group::Private;
}

/// A metric prints only where a CV asks for it, and a picture's value is the name of an asset.
bool mustNotBecomeOwnField(const Field &field)
{
    return isPrivate(field) || field.is(Field::IsMetric) || field.type == ValueType::Picture
           || field.key == key::altText;
}

/// The first of the kind's naming fields that is still empty, and that `from` does not share.
const Field *freeNamingField(const Kind &kind, const Kind &from, const Fields &fields)
{
    for (const QString &key : kind.identity) {
        const Field *field = kind.field(key);
        if (!fields.contains(key) && !from.field(key) && isOneLine(field->type))
            return field;
    }
    return nullptr;
}

/// Takes back from the notes what an earlier change of kind put there.
void restorePrivateFields(Fields &fields, const Kind &kind)
{
    LongText notes = fields[key::notes];
    for (const Field &field : kind.fields) {
        const QString start = field.label.english() + ": ";
        const bool isRestored =
            isPrivate(field) ? field.type == ValueType::Names : mustNotBecomeOwnField(field);
        if (!isRestored || fields.contains(field.key))
            continue;
        const auto note = std::ranges::find_if(
            notes, [&](const Block &block) { return block.text.toString().startsWith(start); });
        if (note != notes.end()) {
            const QString text = note->text.toString().sliced(start.size());
            fields.set(field.key,
                       field.type == ValueType::Picture ? text : field.fromTypedText(text));
            notes.erase(note);
        }
    }
    fields.set(key::notes, notes);
}

/// Fills the fields that both kinds have, and returns the others that are filled and not private.
QList<const Field *> carryOver(const Fields &fields, const Kind &from, const Kind &to,
                               Fields &result)
{
    QList<const Field *> homeless;
    LongText privateNotes;
    for (const Field &field : from.fields) {
        const Field *twin = &field == makersFieldOf(from) ? makersFieldOf(to) : to.field(field.key);
        if (!fields.contains(field.key))
            continue;
        if (twin && isPrivate(*twin) != isPrivate(field))
            twin = nullptr;
        // What is private must not become something that prints.
        if (mustNotBecomeOwnField(field) && !twin)
            privateNotes.append({QString(field.label.english() + ": "
                                         + field.toTypedText(fields.value(field.key)))});
        else if (twin && twin->type == field.type)
            result.set(twin->key, fields.value(field.key));
        else if (twin && isOneLine(twin->type) && isOneLine(field.type))
            result.set(field.key, twin->fromTypedText(fields.text(field.key)));
        else
            homeless.append(&field);
    }
    restorePrivateFields(result, to);
    result.set(key::notes, result[key::notes] + privateNotes);
    return homeless;
}

Fields converted(const Fields &fields, const Kind &from, const Kind &to)
{
    Fields result;
    QList<const Field *> homeless = carryOver(fields, from, to, result);
    std::ranges::stable_sort(homeless, {},
                             [&](const Field *field) { return from.identity.indexOf(field->key); });

    Details own;
    for (const Detail &detail : fields[key::ownFields]) {
        const auto home = std::ranges::find_if(to.fields, [&](const Field &field) {
            return field.label.inAllLanguages().contains(detail.label);
        });
        const bool isFree = home != to.fields.end() && !result.contains(home->key);
        const Value value = isFree ? home->fromTypedText(detail.value) : Value();
        if (!isEmpty(value))
            result.set(home->key, value);
        else
            own.append(detail);
    }
    for (const Field *field : std::as_const(homeless)) {
        const Value &value = fields.value(field->key);
        const Field *place =
            from.identity.contains(field->key) ? freeNamingField(to, from, result) : nullptr;
        if (!place)
            own.append({field->label.english(), field->toTypedText(value)});
        else if (place->type == field->type)
            result.set(place->key, value);
        else
            result.set(place->key, place->fromTypedText(toPlainText(value)));
    }
    result.set(key::ownFields, own);

    QJsonObject unknown = fields.unknown();
    unknown.remove("kind");
    for (const Field &field : from.fields + to.fields) {
        if (fields.contains(field.key) || result.contains(field.key))
            unknown.remove(field.key);
    }
    result.setUnknown(unknown);
    return result;
}

} // namespace

const Field *makersFieldOf(const Kind &kind)
{
    for (const QString &key :
         QStringList{key::authors, key::speakers, key::inventors, key::investigators}) {
        if (const Field *field = kind.field(key))
            return field;
    }
    return nullptr;
}

Entry withKind(const Entry &entry, const Kind &kind)
{
    if (entry.kind == &kind)
        return entry;
    Entry result = entry;
    result.kind = &kind;
    result.fields = converted(entry.fields, *entry.kind, kind);
    result.origin.imported = converted(entry.origin.imported, *entry.kind, kind);
    for (Origin &later : result.laterOrigins)
        later.imported = converted(later.imported, *entry.kind, kind);
    for (Fields &translation : result.translations)
        translation = converted(translation, *entry.kind, kind);
    dateTranslations(result);
    return result;
}

} // namespace cursus
