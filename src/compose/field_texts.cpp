#include "compose/field_texts.h"

#include "base/plain_text.h"
#include "cite/manuscript.h"
#include "compose/entry_layouts.h"
#include "compose/reference_text.h"
#include "record/status.h"
#include "select/redaction.h"

namespace cursus {

FieldTexts::FieldTexts(const Entry &entry, const Wording &wording, const Arrangement &arrangement)
    : m_phrases(entry, wording)
    , m_arrangement(arrangement)
    , m_ownFields(entry.fields[key::ownFields])
{
}

LongText FieldTexts::take(const QString &field)
{
    if (isTaken(field))
        return {};
    skip(field);
    const Field *known = m_phrases.kind().field(field);
    if (!known && !computedFieldsOf(m_phrases.kind()).contains(field))
        return asParagraphs(takeOwnFields(field));
    if (known && (known->group == Field::Group::Private || known->type == ValueType::Picture))
        return {};
    if (field == key::ownFields)
        return asParagraphs(takeOwnFields({}));
    if (known && known->type == ValueType::LongText)
        return m_phrases.longText(field);
    return asParagraphs(
        {m_phrases.kind().id == KindId::Publication ? publicationLineOf(field) : lineOf(field)});
}

QList<RichText> FieldTexts::links() const
{
    QList<RichText> all = m_phrases.links();
    all.removeIf([this](const RichText &link) {
        const Span address = link.spans().value(0);
        return link.spans().size() == 1 && address.text == shortUrl(address.link)
               && std::ranges::contains(m_reference.spans(), address.link, &Span::link);
    });
    return all;
}

bool FieldTexts::hasObviousStatus() const
{
    const Fields &fields = m_phrases.fields();
    const QString status = fields.text(key::status);
    if (m_phrases.kind().id == KindId::Patent)
        return status == "granted" && fields.contains(key::granted);
    return m_phrases.kind().id == KindId::Publication ? status == "published"
                                                      : goesWithoutSaying(status);
}

RichText FieldTexts::lineOf(const QString &field)
{
    if (field == computed::year)
        return m_phrases.wording().years.format(m_phrases.fields()[key::dates]);
    if (field == computed::course)
        return RichText::join({take(key::code).value(0).text, take(key::title).value(0).text}, " ");
    if (field == key::links)
        return RichText::join(links(), " · ");
    if (field == key::contacts)
        return RichText::join(m_phrases.contacts(), " · ");
    for (const PersonName &name : m_phrases.fields().get<Names>(field))
        m_marks += name.markSigns();
    if (field == key::leaders || field == key::investigators)
        return team(field);
    return m_phrases[field];
}

RichText FieldTexts::publicationLineOf(const QString &field)
{
    if (field == computed::reference || field == computed::citation) {
        const ReferenceText reference =
            referenceOf(m_phrases, m_arrangement, field == computed::reference);
        m_marks += reference.marks;
        m_reference = reference.text;
        skip(key::status);
        return reference.text;
    }
    if (field == key::title)
        return linkedTitleOf(m_phrases, m_arrangement);
    // A venue that has not taken the work is named only together with the status.
    const bool isVenue = field == key::venue || field == key::venueShort;
    if (isVenue && isManuscript(m_phrases.fields()))
        return take(key::status).value(0).text;
    return field == key::status && !hasObviousStatus() ? publicationStatusOf(m_phrases)
                                                       : lineOf(field);
}

/// The people of a grant or a project. The owner is left out of the investigators, and out of the
/// leaders if the entry gives a role. A column that the user picked lists everybody.
RichText FieldTexts::team(const QString &field) const
{
    Names names = m_phrases.fields().get<Names>(field);
    const bool isPicked = !m_arrangement.columns.isEmpty() && !m_arrangement.hasUsualColumns;
    if (!isPicked && (field == key::investigators || m_phrases.fields().contains(key::role)))
        names.removeIf(
            [&](const PersonName &name) { return m_phrases.wording().owner.matches(name); });
    Entry others{.kind = &m_phrases.kind()};
    others.fields.set(field, names);
    return Phrases(others, m_phrases.wording())[field];
}

/// The values under one label, or all that are left with their labels.
QList<RichText> FieldTexts::takeOwnFields(const std::optional<QString> &label)
{
    QList<RichText> lines;
    const Details untaken = std::exchange(m_ownFields, {});
    for (const Detail &own : untaken) {
        if (label && !isHidden(own, {*label}))
            m_ownFields.append(own);
        else if (!isBlank(own.value))
            lines.append(m_phrases.wording().refined(
                m_phrases.words().labelled(label ? QString() : own.label, own.value)));
    }
    return lines;
}

} // namespace cursus
