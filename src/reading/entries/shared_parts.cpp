#include "reading/entries/shared_parts.h"

#include "formats/building/found_dates.h"
#include "reading/text/headings.h"
#include "reading/text/lexicon.h"
#include "reading/text/patterns.h"
#include "reading/text/remainder.h"
#include "reading/text/segments.h"

namespace cursus::reading {
namespace {

QString organizationFieldOf(const Kind &kind)
{
    return kind.field(key::organization) ? QString(key::organization) : QString(key::institution);
}

/// "Ph.D." for "Ph.D. Students"; empty unless the heading names one level.
QString levelNamedBy(const QString &heading)
{
    static const QRegularExpression group =
        anyCase(R"(^(?:(?:current|former|past) )?(.+?)(?: research)?)"
                R"((?: (?:students|advisees|researchers|fellows|scholars|theses))?$)");
    static const QRegularExpression level =
        anyCase(R"(^(post-?doc(?:toral)?|(?:under)?graduate|doctoral|high[ -]school)s?$)");
    const QString words = group.match(heading).captured(1);
    if (degreeLength(words) == words.size())
        return words;
    return level.match(words).captured(1);
}

} // namespace

SharedParts::SharedParts(const Passage &passage)
    : m_level(levelNamedBy(passage.subheading))
    , m_dates(passage.year)
{
    Remainder lead(passage.subheading);
    m_dates += lead.takeDates();
    for (const Segment &segment : segmentsOf(lead.text())) {
        const QString words = segment.plain();
        if (isRole(words) && m_role.isEmpty()
            && (roleEnd(words) == words.size() || !topicOf(words).isKnown()))
            m_role = words;
        else if (const QString school = schoolAfterAt(words); !school.isEmpty())
            m_school = school;
        else if (isSchool(words) && !isUnit(words) && words.contains(u' ')
                 && !topicOf(words).isKnown())
            m_school = words;
    }
    if (m_role.isEmpty() && !isUsualHeading(passage.subheading))
        m_body = bare(lead.text()).toString();
}

void SharedParts::applyTo(ReadEntry &read, const Lines &lines)
{
    if (read.doubt && read.doubt->other) {
        Entry other{.kind = read.entry.kind, .fields = *read.doubt->other};
        SharedParts(*this).applyTo(other, lines);
        read.doubt->other = other.fields;
    }
    applyTo(read.entry, lines);
    if (read.doubt && read.doubt->cause == Doubt::Cause::Missing
        && read.entry.fields.contains(read.doubt->field)) {
        read.doubt.reset();
        read.entry.fields.remove(key::needsReview);
    }
}

void SharedParts::applyTo(Entry &entry, const Lines &lines)
{
    const auto offer = [&](const QString &field, const Value &value) {
        if (entry.kind->field(field) && !entry.fields.contains(field))
            entry.fields.set(field, value);
    };
    offer(organizationFieldOf(*entry.kind), m_school);
    offer(key::dates, m_dates);
    if (entry.kind->id == KindId::Advising)
        offer(key::level, m_level);
    else
        offer(key::role, m_role);
    offer(key::body, m_body);
    if (entry.kind->isOneOf({KindId::Position, KindId::Education, KindId::Teaching}))
        shareOrganization(entry, lines);
    if (!entry.kind->isOneOf({KindId::Position, KindId::Education})
        && entry.kind->field(key::dates))
        shareYear(entry, lines);
}

void SharedParts::shareOrganization(Entry &entry, const Lines &lines)
{
    Fields &fields = entry.fields;
    const QString field = organizationFieldOf(*entry.kind);
    // A template's place for the employer may hold the name of a team.
    if (lines.first().opensEntry && !fields.contains(field) && !m_leader.contains(field)) {
        fields.set(field, fields.value(key::unit));
        fields.remove(key::unit);
    }
    const QString first = lines.first().plain();
    const QString own = fields.text(field);
    const QString name = fields.text(entry.kind->identity.first());
    if (!own.isEmpty() && first.contains(own) && (name.isEmpty() || !first.contains(name))) {
        m_leader = fields;
    } else if (lines.first().opensEntry && own.isEmpty() && !m_leader.contains(field)
               && !fields.contains(key::place)) {
        // An entry of a template leaves the place blank that it shares with the one before.
        fields.set(field, m_lastOrganization);
    } else if (isSchool(own) || fields.contains(key::place)
               || (entry.kind->id != KindId::Position && !own.isEmpty())
               || (isOrganization(own) && !isUnit(own) && !isSchool(m_leader.text(field)))) {
        m_leader = {};
    } else if (m_leader.contains(field)) {
        fields.set(field, m_leader.value(field));
        fields.set(key::place, m_leader.value(key::place));
        // What the entry named as its organization is a unit of the leader's.
        const bool sharesUnit = own.isEmpty() && entry.kind->id == KindId::Position;
        if (!fields.contains(key::unit) && entry.kind->field(key::unit))
            fields.set(key::unit, sharesUnit ? m_leader.text(key::unit) : own);
        else if (!own.isEmpty())
            fields.set(key::unit, own + ", " + fields.text(key::unit));
    }
    m_lastOrganization = entry.kind->id == KindId::Teaching ? QString() : fields.text(field);
}

void SharedParts::shareYear(Entry &entry, const Lines &lines)
{
    const QString first = lines.first().plain();
    const FoundDates found = findDates(first).value(0, {.start = -1});
    const bool isOwnColumn =
        found.start == 0 && (found.end == first.size() || first[found.end] == u'\t');
    if (isOwnColumn)
        m_year = found.dates;
    else if (entry.fields.contains(key::dates))
        m_year.clear();
    else
        entry.fields.set(key::dates, m_year);
}

} // namespace cursus::reading
