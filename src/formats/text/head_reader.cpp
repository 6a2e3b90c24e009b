#include "formats/text/head_reader.h"

#include "formats/text/lexicon.h"
#include "formats/text/line_shapes.h"
#include "formats/text/remainder.h"
#include "formats/text/segments.h"
#include "record/values/money.h"

namespace cursus::text {

namespace {

using Test = bool (*)(const QString &);

/// A field, and how to tell the segment that belongs in it.
struct Slot
{
    QString field;
    /// Null for a field that takes whatever comes next.
    Test test = nullptr;
    /// Takes the next segment if none passes the test.
    bool isNeeded = false;
};

bool isDegree(const QString &text)
{
    return degreeLength(text) > 0;
}

bool isLevel(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"(\b(?:postdoc\w*|doctoral|undergraduate|graduate|student|candidate|fellow|resident|promotion|\w+arbeit)\b)");
    return isDegree(text) || text.contains(words);
}

bool isOutcome(const QString &text)
{
    static const QRegularExpression words =
        anyCase(R"(^(?:now|currently|then|next|jetzt|heute)\b)");
    return text.contains(words);
}

bool isNumber(const QString &text)
{
    static const QRegularExpression code = exactCase(
        R"(^(?:(?:[Nn]o\.|#|Grant|Award) ?)?(?=\S*\d{3}|\S+ \S*\d{3})[\p{Lu}\d][\p{Lu}\d/.-]*(?: [\p{Lu}\d/.-]+)?$)");
    return text.contains(code);
}

bool isBodyOfUnit(const QString &text)
{
    return isOrganization(text) && !isUnit(text) && !isRole(text);
}

bool isFunder(const QString &text)
{
    static const QRegularExpression acronym = exactCase(R"(^\p{Lu}{3,6}(?:/\p{Lu}{2,6})*$)");
    return text.contains(acronym) || (isOrganization(text) && !isAward(text));
}

bool isShortRole(const QString &text)
{
    return isRole(text) && text.count(u' ') < 4 && !text.contains(u':') && !isAward(text)
           && !text.endsWith("Grant");
}

/// The first slot names the entry.
QList<Slot> slotsOf(KindId kind)
{
    static const QHash<KindId, QList<Slot>> all{
        {KindId::Education,
         {{key::degree, isDegree, true},
          {key::institution, isBodyOfUnit, true},
          {key::unit, isUnit},
          {key::grade, isGrade},
          {key::field}}},
        {KindId::Position,
         {{key::role, isRole, true},
          {key::organization, isBodyOfUnit, true},
          {key::unit, isUnit, true}}},
        {KindId::Award, {{key::title, isAward, true}, {key::awarder, isOrganization, true}}},
        {KindId::Grant,
         {{key::title},
          {key::funder, isFunder, true},
          {key::role, isShortRole},
          {key::number, isNumber}}},
        {KindId::Talk, {{key::title}, {key::event}}},
        {KindId::Teaching, {{key::title}, {key::role, isShortRole}, {key::institution, isSchool}}},
        {KindId::Advising, {{key::person}, {key::outcome, isOutcome}, {key::level, isLevel}}},
        {KindId::Project, {{key::name}, {key::role, isShortRole}, {key::context}}},
        {KindId::Patent, {{key::title}, {key::number, isNumber}, {key::office}}},
        {KindId::Service, {{key::role, isRole}, {key::body}}},
        {KindId::Membership, {{key::body}, {key::role, isShortRole}}},
        {KindId::Certificate, {{key::title}, {key::issuer, isOrganization, true}}},
        {KindId::Reference, {{key::person}, {key::role, isRole}, {key::organization}}},
    };
    return all.value(kind, {{key::title}, {key::subtitle}});
}

RichText withoutTitles(const RichText &names)
{
    static const QRegularExpression titles =
        exactCase(R"(\b(?:Prof|Professor|Dr|PD|Mr|Mrs|Ms)\b\.? |\b(?:rer|nat|phil|med)\. ?)");
    return names.toString().remove(titles);
}

class HeadReader
{
public:
    HeadReader(EntryBuilder &entry, const RichText &head)
        : m_entry(entry)
        , m_slots(slotsOf(entry.kind().id))
        , m_segments(segmentsOf(head))
        , m_hasLines(head.toString().trimmed().contains(u'\n'))
    {
    }

    bool read();

private:
    const Slot *slotFor(const Segment &segment) const;
    bool isTown(const Segment &segment) const;
    void splitAt(const QRegularExpression &word, Test isLeft);
    void splitOffTown();
    void takePlace();
    void joinParts();
    qsizetype likeliestName() const;
    bool continues(const Slot &slot, const Segment &next) const;
    void takeKnown();
    bool takeRest();
    void fill(const QString &field, const RichText &text);

    EntryBuilder &m_entry;
    QList<Slot> m_slots;
    QList<Segment> m_segments;
    bool m_hasLines;
};

const Slot *HeadReader::slotFor(const Segment &segment) const
{
    const auto found = std::ranges::find_if(
        m_slots, [&](const Slot &slot) { return slot.test && slot.test(segment.plain()); });
    return found == m_slots.end() ? nullptr : &*found;
}

bool HeadReader::isTown(const Segment &segment) const
{
    static const QRegularExpression town =
        exactCase(R"(^\p{Lu}[\p{L}.'’-]+(?: \p{Lu}[\p{L}.'’-]+){0,2}$)");
    const QString plain = segment.plain();
    return plain.contains(town) && !slotFor(segment) && !isOrganization(plain) && !isSubject(plain);
}

/// "Lecturer at Northfield University"
void HeadReader::splitAt(const QRegularExpression &word, Test isLeft)
{
    for (qsizetype i = 0; i < m_segments.size(); ++i) {
        const RichText text = m_segments[i].text;
        const QRegularExpressionMatch match = word.match(text.toString());
        if (match.hasMatch() && isLeft(text.toString().first(match.capturedStart()))) {
            m_segments[i].text = sliced(text, 0, match.capturedStart());
            m_segments.insert(++i, {sliced(text, match.capturedEnd(), text.toString().size())});
        }
    }
}

/// Text from a PDF has only a space between columns: "Arden University Palo Alto, CA".
void HeadReader::splitOffTown()
{
    for (qsizetype i = m_segments.size() - 1; i > 0 && m_hasLines; --i) {
        const QString state = m_segments[i].plain();
        const RichText text = m_segments[i - 1].text;
        const qsizetype start = m_segments[i].afterComma && state.size() == 2 && isRegion(state)
                                    ? townStart(text.toString())
                                    : -1;
        // Two words are more likely a town than an employer and a town.
        if (start > 0 && text.toString().count(u' ') > 1
            && (degreeLength(state) == 0 || isOrganization(text.toString()))) {
            m_segments[i - 1].text = bare(sliced(text, 0, start));
            m_segments.insert(i, {sliced(text, start, text.toString().size()), true});
            return;
        }
    }
}

/// A region, with the town before it.
void HeadReader::takePlace()
{
    for (qsizetype end = m_segments.size(); end > 1 && m_entry.isFree(key::place); --end) {
        const Segment &last = m_segments[end - 1];
        const bool followsOrganization =
            last.afterComma && isOrganization(m_segments[end - 2].plain());
        const bool isLoneTown = end == m_segments.size() && followsOrganization && isTown(last)
                                && last.plain().count(u' ') < 2;
        qsizetype start = end - 1;
        // A post needs its role and its employer more than a town.
        const qsizetype needed = m_slots.first().isNeeded ? 2 : 1;
        while (start > 1 && m_segments.size() - (end - start) > needed
               && m_segments[start].afterComma && isRegion(m_segments[start].plain())
               && (isTown(m_segments[start - 1]) || isRegion(m_segments[start - 1].plain())))
            --start;
        // "MA" and "MD" are degrees unless a town stands before them.
        if (!isLoneTown
            && (!isRegion(last.plain()) || (start == end - 1 && isDegree(last.plain()))))
            continue;
        QStringList parts;
        for (const Segment &segment : m_segments.sliced(start, end - start))
            parts.append(segment.plain());
        m_entry.add(key::place, parts.join(", "));
        m_segments.remove(start, end - start);
    }
}

/// A comma inside a title does not part it, nor a dot several roles in one post.
void HeadReader::joinParts()
{
    static const QRegularExpression goesOn = exactCase(R"(^(?:\d+\b|and |or |und |&))");
    for (qsizetype i = m_segments.size() - 1; i > 0; --i) {
        Segment &left = m_segments[i - 1];
        const Segment &right = m_segments[i];
        const Slot *slot = slotFor(right);
        const bool isOneTitle =
            right.afterComma && !slot
            && (right.plain().contains(goesOn) || (m_hasLines && !slotFor(left)));
        const bool areRoles = slot && slot->field == key::role && slot == slotFor(left)
                              && !right.afterComma && !right.isAside
                              && m_entry.kind().id == KindId::Position;
        if (isOneTitle || areRoles) {
            left.text += RichText(isOneTitle ? QString(", ") : QString(" · ")) + right.text;
            m_segments.removeAt(i);
        }
    }
}

void HeadReader::fill(const QString &field, const RichText &text)
{
    static const QRegularExpression in = exactCase(R"(^[\s,:]*(?:(?:in|of) )?)");
    const QString plain = text.toString();
    const qsizetype length = field == key::degree ? degreeLength(plain) : 0;
    if (length > 0 && length < plain.size() && m_entry.isFree(key::field)) {
        m_entry.add(field, plain.first(length));
        m_entry.add(key::field, plain.sliced(length).remove(in));
    } else if (field == key::field && isSchool(plain) && !isSubject(plain)
               && m_entry.isFree(key::unit)) {
        m_entry.add(key::unit, unstyled(text));
    } else {
        m_entry.add(field, field == key::person ? withoutTitles(text) : unstyled(text));
    }
}

/// Among segments that all fit other fields. Of two that fit the same, as "Trust in young children"
/// and "Arden Foundation" do, it is the one that is less capitalised.
qsizetype HeadReader::likeliestName() const
{
    static const QRegularExpression lowerWord = exactCase(R"((?<!\S)\p{Ll}{4})");
    QHash<const Slot *, int> claims;
    for (const Segment &segment : m_segments)
        ++claims[slotFor(segment)];
    const auto likeness = [&](const Segment &segment) {
        const bool hasRival = !segment.isAside && claims.value(slotFor(segment)) > 1;
        return hasRival ? segment.plain().count(lowerWord) : 0;
    };
    return std::ranges::max_element(m_segments, {}, likeness) - m_segments.begin();
}

/// As a second grade does, or the town after an awarder, for which an award has no field.
bool HeadReader::continues(const Slot &slot, const Segment &next) const
{
    if (slot.field == key::grade)
        return slotFor(next) == &slot;
    if (slot.field == key::awarder) {
        const bool isOnlyTitleLeft = m_entry.isFree(key::title) && &next == &m_segments.first();
        return next.afterComma && !isOnlyTitleLeft && isTown(next);
    }
    return slot.field == key::outcome && next.afterComma;
}

void HeadReader::takeKnown()
{
    // An entry's own name may have any word in it, so something must be left to be that.
    const Slot &naming = m_slots.first();
    const auto couldName = [&](const Segment &segment) {
        return !segment.isAside && (!slotFor(segment) || slotFor(segment) == &naming);
    };
    if (m_entry.isFree(naming.field) && (naming.isNeeded || !naming.test)
        && std::ranges::none_of(m_segments, couldName) && !m_segments.isEmpty()
        && m_entry.kind().id != KindId::Position && m_entry.kind().id != KindId::Education)
        fill(naming.field, m_segments.takeAt(likeliestName()).text);

    for (qsizetype i = 0; i < m_segments.size();) {
        const Slot *slot = slotFor(m_segments[i]);
        const bool namesFirst =
            i == 0 && naming.field == key::person && m_entry.isFree(naming.field);
        if (!slot || namesFirst || !m_entry.isFree(slot->field)) {
            ++i;
            continue;
        }
        RichText text = m_segments.takeAt(i).text;
        while (i < m_segments.size() && continues(*slot, m_segments[i]))
            text += RichText(QString(", ")) + m_segments.takeAt(i).text;
        fill(slot->field, text);
    }
}

/// Returns whether every segment found a place.
bool HeadReader::takeRest()
{
    static const QStringList gathering{key::body,    key::event,        key::subtitle,
                                       key::awarder, key::organization, key::issuer};
    static const QRegularExpression phrase = exactCase(R"(^\p{Ll}\S* \S+ \S+|^with |^mit )");
    const auto isName = [&](const Segment &segment) {
        return !segment.plain().contains(phrase) && !isProse(segment.plain());
    };
    for (const Slot &slot : std::as_const(m_slots)) {
        const bool namesEntry = &slot == &m_slots.first();
        auto next = std::ranges::find_if(m_segments, [&](const Segment &segment) {
            return (namesEntry || isName(segment))
                   && (!segment.isAside || slot.field == key::field);
        });
        if (!m_entry.isFree(slot.field) || (slot.test && !slot.isNeeded)
            || next == m_segments.end())
            continue;
        RichText text = next->text;
        for (next = m_segments.erase(next);
             gathering.contains(slot.field) && (!namesEntry) && next != m_segments.end()
             && !next->isAside && isName(*next);
             next = m_segments.erase(next))
            text += RichText(QString(", ")) + next->text;
        fill(slot.field, text);
    }
    if (m_entry.isFree(key::organization) && m_entry.fields().contains(key::unit)) {
        m_entry.set(key::organization, m_entry.fields().value(key::unit));
        m_entry.set(key::unit, {});
    }

    // Of a centre and its university, the university is the employer.
    if (const Fields fields = m_entry.fields();
        fields.contains(key::organization) && isSchool(fields.text(key::unit))
        && !isUnit(fields.text(key::unit)) && !isSchool(fields.text(key::organization))) {
        m_entry.set(key::organization, fields.value(key::unit));
        m_entry.set(key::unit, fields.value(key::organization));
    }

    QList<RichText> rest;
    for (const Segment &segment : std::as_const(m_segments))
        rest.append(segment.text);
    m_entry.add(key::text, RichText::join(rest, ", "));
    return rest.isEmpty();
}

bool HeadReader::read()
{
    static const QRegularExpression at =
        exactCase(R"( (?:at|@|am|an der|beim?|bei der|im) (?:the )?(?=\p{Lu}))");
    static const QRegularExpression of =
        exactCase(R"(:\s| (?:of|for|on|der|des|für) (?:the )?(?=\p{Lu}))");
    static const QRegularExpression colon = exactCase(R"(:\s)");
    const KindId kind = m_entry.kind().id;
    m_segments.removeIf(
        [this](const Segment &segment) { return readLabelled(m_entry, segment.text); });
    if (kind == KindId::Position || kind == KindId::Education)
        splitAt(at, kind == KindId::Position ? isRole : isDegree);
    else if (kind == KindId::Membership || kind == KindId::Service)
        splitAt(of, [](const QString &left) {
            return isShortRole(left)
                   && left.contains(
                       anyCase("(?:member|fellow|reviewer|referee|mitglied|gutachter(?:in)?)$"));
        });
    if (kind == KindId::Project || kind == KindId::Service || kind == KindId::Teaching)
        splitAt(colon, kind == KindId::Project
                           ? +[](const QString &left) { return !left.contains(u' '); }
                           : isShortRole);

    splitOffTown();
    takePlace();
    joinParts();
    const bool isNamed = !m_entry.isFree(m_slots.first().field) || !m_slots.first().test;
    takeKnown();
    const bool isSure = isNamed || !m_entry.isFree(m_slots.first().field);
    return takeRest() && isSure;
}

} // namespace

bool readLabelled(EntryBuilder &entry, const RichText &text)
{
    const Label label = labelOf(text.toString());
    const QString field =
        label.field == key::thesis && entry.isFree(key::topic) ? QString(key::topic) : label.field;
    if (!entry.isFree(field))
        return false;
    Remainder value(sliced(text, label.length, text.toString().size()));
    if (field == key::thesis || field == key::topic || field == key::title) {
        const RichText title = value.takeQuoted();
        entry.add(field, unstyled(title.isBlank() ? bare(value.text()) : title));
        if (const RichText rest = bare(value.text());
            !title.isBlank() && !readLabelled(entry, rest))
            entry.add(key::text, rest);
    } else {
        entry.add(field,
                  field == key::advisors ? withoutTitles(bare(value.text())) : bare(value.text()));
    }
    return true;
}

bool readHead(EntryBuilder &entry, const RichText &head)
{
    return HeadReader(entry, head).read();
}

} // namespace cursus::text
