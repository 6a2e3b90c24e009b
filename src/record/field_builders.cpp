#include "record/field_builders.h"

#include "base/tr.h"

namespace cursus::kinds {

Field makeField(const QString &key, const Value &blank, Translatable label,
                const FieldOptions &options)
{
    // Of the types that share an alternative of Value, the plainest comes first.
    auto type = ValueType::Text;
    while (defaultValue(type).index() != blank.index())
        type = ValueType(int(type) + 1);
    return {.key = key,
            .label = label,
            .type = options.choices.isEmpty() ? type : ValueType::Choice,
            .group = options.group,
            .example = options.example,
            .hint = options.hint,
            .choices = options.choices,
            .traits = options.traits};
}

Field title(Field::Traits traits)
{
    return field(key::title, Tr::noop("Title"), {.traits = traits});
}

Field person()
{
    return field(key::person, Tr::noop("Person"));
}

Field role(Translatable example)
{
    return field(key::role, Tr::noop("Role"), {.example = example, .traits = SameInRepeats});
}

Field organization()
{
    return field(key::organization, Tr::noop("Organization"),
                 {.example = Tr::noop("Northfield Lab"),
                  .traits = ProperName | Abbreviated | NamesOrganization});
}

Field institution()
{
    return field(key::institution, Tr::noop("Institution"),
                 {.example = Tr::noop("Northfield University"),
                  .traits = ProperName | Abbreviated | NamesOrganization});
}

Field unit()
{
    return field(key::unit, Tr::noop("Unit"),
                 {.group = More, .hint = Tr::noop("Department, faculty or team")});
}

Field body()
{
    return field(key::body, Tr::noop("Body"),
                 {.hint = Tr::noop("Journal, society or committee"),
                  .traits = ProperName | Abbreviated | NamesOrganization | NamesVenue});
}

Field place(Field::Group group)
{
    return field(key::place, Tr::noop("Place"),
                 {.group = group,
                  .example = Tr::noop("Bergen, Norway"),
                  .traits = Abbreviated | SameInRepeats});
}

Field when()
{
    return field(key::dates, Tr::noop("Date"),
                 {.example = Tr::noop("May 2025"), .traits = Expected});
}

Field period()
{
    return field(key::dates, Tr::noop("Dates"),
                 {.example = Tr::noop("Sep 2021 – present"), .traits = Expected});
}

Field advisors()
{
    return field(key::advisors, Tr::noop("Advisors"),
                 {.group = More, .example = Tr::noop("Teo Marn, Uma Pell")});
}

Field amount(Field::Group group)
{
    return field(key::amount, Tr::noop("Amount"), {.group = group, .example = Tr::noop("125,000")});
}

Field keywords(Field::Group group)
{
    return field(key::keywords, Tr::noop("Keywords"),
                 {.group = group, .example = Tr::noop("Python, C++, Remote sensing")});
}

Field text(Field::Group group)
{
    return field(key::text, Tr::noop("Text"),
                 {.group = group, .hint = Tr::noop("Paragraphs or bullets")});
}

Field metric(Key<QString> key, Translatable label, const char *example)
{
    return field(
        key, label,
        {.group = More, .example = {example}, .traits = Field::Traits(Verbatim) | Field::IsMetric});
}

Field picture(Translatable label)
{
    Field result = field(key::photo, label, {.group = More});
    result.type = ValueType::Picture;
    return result;
}

Field altText()
{
    return field(key::altText, Tr::noop("What the picture shows"),
                 {.group = More, .hint = Tr::noop("For readers who cannot see it")});
}

Field contacts()
{
    return field(key::contacts, Tr::noop("Contacts"));
}

Field links(Field::Group group)
{
    return field(key::links, Tr::noop("Links"), {.group = group});
}

Field ownFields()
{
    return field(key::ownFields, Tr::noop("Own fields"), {.group = More});
}

Field notes()
{
    return field(key::notes, Tr::noop("Private notes"),
                 {.group = Private, .hint = Tr::noop("Never printed")});
}

} // namespace cursus::kinds
