#pragma once

#include "record/kind.h"

// The parts from which the kinds of entry, the person and colleagues are described.

namespace cursus::kinds {

using enum Field::Group;
using enum Field::Trait;

/// What a field may have besides its key and its label. See Field.
struct FieldOptions
{
    Field::Group group = Usual;
    Translatable example;
    Translatable hint;
    QList<Choice> choices;
    Field::Traits traits;
};

/// `blank` is the default of the alternative of Value that the field holds.
Field makeField(const QString &key, const Value &blank, Translatable label,
                const FieldOptions &options);

/// The field's type follows from its key's, so the two cannot disagree.
template <class T>
Field field(Key<T> key, Translatable label, const FieldOptions &options = {})
{
    return makeField(key, T(), label, options);
}

// The fields that several kinds have.

Field title(Field::Traits traits = {});
Field person();
Field role(Translatable example);
Field organization();
Field institution();
Field unit();
Field body();
Field place(Field::Group group);
/// The dates of what happens once.
Field when();
/// The dates of what lasts.
Field period();
Field advisors();
Field amount(Field::Group group);
Field keywords(Field::Group group);
Field text(Field::Group group);
Field metric(Key<QString> key, Translatable label, const char *example);
/// The person's photo, or an entry's picture. Only a home page shows the latter.
Field picture(Translatable label);
Field altText();
Field contacts();
Field links(Field::Group group);
Field ownFields();
Field notes();

} // namespace cursus::kinds
