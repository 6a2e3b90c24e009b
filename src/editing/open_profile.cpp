#include "editing/open_profile.h"

#include "base/limits.h"
#include "editing/live_spelling.h"
#include "merge/rebase.h"
#include "record/documents.h"
#include "select/entry_order.h"

#include <algorithm>

namespace cursus {
namespace {

constexpr int undoLimit = 1000;

bool shows(const FilledSection &filled, const EntryId &entry)
{
    return std::ranges::contains(filled.entries, entry, &Entry::id);
}

SectionId sectionShowing(const QList<FilledSection> &sections, const EntryId &entry)
{
    for (const FilledSection &filled : sections) {
        const SectionId found =
            shows(filled, entry) ? filled.section.id : sectionShowing(filled.subsections, entry);
        if (!found.isNull())
            return found;
    }
    return {};
}

} // namespace

/// Holds the profile before and after, which share all entries but those that changed. Doing and
/// undoing carry the difference, by id, onto the present state, and so leave others' changes alone.
class OpenProfile::Step : public QUndoCommand
{
public:
    Step(OpenProfile &open, const Profile &before, const Edit &edit)
        : QUndoCommand(edit.name)
        , m_open(open)
        , m_before(before)
        , m_edit(edit)
        , m_origin(open.m_place)
        , m_variant(open.m_variant)
    {
    }

    void redo() override
    {
        const bool isFirst = !std::exchange(m_isDone, true);
        m_open.m_variant = m_edit.variant.isNull() ? m_variant : m_edit.variant;
        carry(m_before, m_edit.after, isFirst ? Winner::Change : Winner::Current);
        // An entry that is being typed in stays where it is, even if it now passes another rule.
        if (!isFirst || m_edit.mergeKey.isEmpty())
            m_open.goTo(m_edit.place);
    }

    void undo() override
    {
        m_open.m_variant = m_variant;
        carry(m_edit.after, m_before, Winner::Current);
        const bool showsChange =
            !m_edit.mergeKey.isEmpty() || m_edit.place.view != Place::View::Entries;
        m_open.goTo(showsChange ? m_edit.place : m_origin);
    }

    int id() const override { return m_edit.mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Step *>(command);
        if (next.m_edit.mergeKey != m_edit.mergeKey || next.m_variant != m_variant
            || next.m_before != m_edit.after)
            return false;
        m_edit.after = next.m_edit.after;
        return true;
    }

private:
    void carry(const Profile &from, const Profile &to, Winner winner)
    {
        m_open.setProfile(rebase(from, to, m_open.m_profile, winner).profile);
    }

    OpenProfile &m_open;
    Profile m_before;
    Edit m_edit;
    Place m_origin;
    VariantId m_variant;
    bool m_isDone = false;
};

OpenProfile::OpenProfile(const Profile &profile, QDate today, const Library::Clock &clock,
                         QObject *parent)
    : QObject(parent)
    , m_place{.entry = Profile::personId()}
    , m_today(today)
    , m_clock(clock)
{
    m_undoStack.setUndoLimit(undoLimit);
    setProfile(profile);
    m_spelling = new LiveSpelling(*this, this);
}

const Variant &OpenProfile::variant() const
{
    const Variant *chosen = m_profile.variant(m_variant);
    return chosen ? *chosen : m_profile.fullVariant();
}

void OpenProfile::setVariant(const VariantId &id)
{
    m_variant = id;
    setProfile(m_profile);
    // The entry stays open if this CV has it too.
    const bool isShown = !sectionShowing(sections(), m_place.entry).isNull();
    Place place{.entry = isShown ? m_place.entry : Profile::personId(),
                .view = m_place.view == Place::View::Design ? m_place.view : Place::View::Entries};
    if (variant().isProse() && !isShown)
        place = {.section = variant().sections.value(0).id, .view = place.view};
    goTo(place);
}

QList<EntryPtr> OpenProfile::pastLimitOf(const Section &section) const
{
    QList<EntryPtr> entries;
    for (const LeftOut &left : leftOut()) {
        if (left.reason == LeftOut::Reason::PastLimit && left.section == section.id)
            entries.append(left.entry);
    }
    sortEntries(entries, section);
    return entries;
}

void OpenProfile::setToday(QDate today)
{
    m_today = today;
    setProfile(m_profile);
}

/// A packet has no sections, so one that is named is in one of its parts.
void OpenProfile::turnToPartWith(const SectionId &section)
{
    for (const PacketPart &part : partsOf(variant(), m_profile)) {
        const Variant *document = m_profile.variant(part.document);
        if (document && findSection(fillSections(m_profile, *document, m_today), section)) {
            m_variant = document->id;
            return setProfile(m_profile);
        }
    }
}

void OpenProfile::goTo(Place place)
{
    if (!place.section.isNull())
        turnToPartWith(place.section);
    const FilledSection *named = findSection(sections(), place.section);
    const auto isPastLimit = [&](const LeftOut &left) {
        return left.entry->id == place.entry && left.reason == LeftOut::Reason::PastLimit
               && left.section == place.section;
    };
    const bool isListed =
        place.isInList()
        || (named
            && (place.view == Place::View::SectionSettings || shows(*named, place.entry)
                || std::ranges::any_of(leftOut(), isPastLimit)));
    if (!isListed && m_profile.entry(place.entry))
        place.section = sectionShowing(sections(), place.entry);
    m_place = validPlace(place);
    emit placeChanged();
    m_place.startsTyping = false;
}

void OpenProfile::show(Place::View view)
{
    m_place = validPlace({.section = m_place.section, .entry = m_place.entry, .view = view});
    emit placeChanged();
}

void OpenProfile::apply(const Edit &edit)
{
    apply(edit, m_profile);
}

void OpenProfile::apply(const Edit &edit, const Profile &before)
{
    if (edit.after == before)
        return;
    if (const auto allowed = limits::checkEntryCount(edit.after.entries.size());
        !allowed && edit.after.entries.size() > before.entries.size()) {
        emit refused(allowed.error());
        return;
    }
    m_undoStack.push(new Step(*this, before, edit));
    if (edit.mergeKey.isEmpty())
        emit stepDone(edit.name);
}

void OpenProfile::adopt(const Profile &profile)
{
    setProfile(profile);
}

void OpenProfile::setProfile(const Profile &profile)
{
    m_profile = profile;
    m_assignment.update(m_profile, variant(), m_today);
    m_untranslated = findUntranslated(m_profile, variant(), sections());
    const Place before = std::exchange(m_place, validPlace(m_place));
    emit changed();
    if (m_place != before)
        emit placeChanged();
}

Place OpenProfile::validPlace(Place place) const
{
    if (!place.entry.isNull() && !m_profile.entry(place.entry))
        place.entry = {};
    if (!findSection(sections(), place.section)) {
        if (!place.isInList())
            place.section = sectionShowing(sections(), place.entry);
        if (place.section.isNull()
            && std::ranges::contains(m_profile.entries, place.entry, &Entry::id))
            place.section = Place::leftOut();
        if (place.view == Place::View::SectionSettings)
            place.view = Place::View::Entries;
    }
    if (place.section.isNull() && place.entry.isNull())
        place.entry = Profile::personId();
    return place;
}

} // namespace cursus
