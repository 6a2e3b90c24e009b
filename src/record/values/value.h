#pragma once

#include "record/values/link.h"
#include "record/values/money.h"
#include "record/values/partial_date.h"
#include "record/values/person_name.h"
#include "record/values/rich_text.h"

#include <variant>

namespace cursus {

/// A way to reach someone. The value is any text: nothing checks a phone number's form.
struct Contact
{
    enum class Type { Email, Phone, Address };

    Type type = Type::Email;
    QString value;
    QString label;
    /// Only the person's contacts have one.
    ContactId id;

    bool operator==(const Contact &) const = default;
};

using Contacts = QList<Contact>;

/// A fact under a label of the user's own.
struct Detail
{
    QString label;
    QString value;

    bool operator==(const Detail &) const = default;
};

using Details = QList<Detail>;

/// What one field holds. A field that is not filled in holds `std::monostate`.
using Value = std::variant<std::monostate, QString, RichText, LongText, Dates, PersonName, Names,
                           bool, Money, QStringList, Links, Contacts, Details>;

/// True if the value is absent or equals its type's default, and so need not be stored.
bool isEmpty(const Value &value);

/// All the words of a value on one line, for lists, searching and matching.
QString toPlainText(const Value &value);

/// The value without the ids of its bullets, contacts or links, and without what keeps a bullet to
/// some CVs.
Value contentOf(Value value);

/// Equal as far as contentOf() goes.
bool hasSameContent(const Value &left, const Value &right);

} // namespace cursus
