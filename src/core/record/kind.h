#pragma once

#include "core/values/value.h"

namespace cursus {

/// How a field is edited and written. Several types share one alternative of Value.
enum class ValueType {
    Text,
    Title,
    LongText,
    Dates,
    Name,
    Names,
    Choice,
    Flag,
    Money,
    Words,
    Links,
    Contacts,
    Details,
    /// The name of one of the profile's assets.
    Picture,
};

/// The alternative of Value that fields of this type hold, at its default.
Value defaultValue(ValueType type);

/// One of the usual values of a Choice field. Any other text is allowed too.
struct Choice
{
    QString key;
    QString label;
    QString englishLabel;
};

/// The description of one field, which the form, native JSON, its schema and search all read.
struct Field
{
    enum class Group {
        Usual,
        /// Behind "More" in the form.
        More,
        /// For the owner alone: no CV holds it.
        Private,
    };

    QString key;
    QString label;
    ValueType type = ValueType::Text;
    Group group = Group::Usual;
    QString example;
    QList<Choice> choices;
    /// For text that goes into the record, which must not depend on the window's language.
    QString englishLabel;

    /// The label of the choice with this key, or else the text itself.
    QString choiceLabel(const QString &text) const;
    /// A value of this field on one line, as the user would type it.
    QString toTypedText(const Value &value) const;
    /// The same in English, whatever the window's language.
    QString toEnglishText(const Value &value) const;
    /// Reads either. Empty for a type that one line cannot describe.
    Value fromTypedText(const QString &text) const;
};

/// A kind of entry: a table of fields.
struct Kind
{
    QString key;
    QString label;
    /// The title of a section of such entries, in the window's language.
    QString pluralLabel;
    /// The fields that, with the dates, tell one entry from another. They also name it in lists.
    QStringList identity;
    QList<Field> fields;

    const Field *field(const QString &fieldKey) const;
};

/// Every kind of entry, in the order in which a CV usually has them.
const QList<Kind> &entryKinds();

/// Null if no kind of entry has this key.
const Kind *findKind(const QString &key);

const Kind &publicationKind();

/// The kind for whatever fits no other.
const Kind &customKind();

/// The fields of the profile's owner.
const Kind &personKind();

/// The fields of a note on another person, such as a co-author or a student.
const Kind &colleagueKind();

} // namespace cursus
