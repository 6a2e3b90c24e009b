#include "editing/note_edits.h"

#include "base/tr.h"
#include "editing/bulk_edits.h"

namespace cursus {

namespace {

/// Takes the note on this person out of the profile, or else makes a new one.
Entry takeNote(Profile &profile, const KnownPerson &person, const QDateTime &now)
{
    const auto found = std::ranges::find(profile.colleagues, person.note, &Entry::id);
    Entry note{.id = EntryId::random(), .kind = &colleagueKind()};
    if (found == profile.colleagues.end())
        note.fields.set(key::name, person.spellings.value(0));
    else
        note = *profile.colleagues.takeAt(found - profile.colleagues.begin());
    note.edited = now;
    return note;
}

} // namespace

void dismiss(OpenProfile &open, const QStringList &keys, const QString &stepName)
{
    Profile after = open.profile();
    after.dismissedChecks += keys;
    open.apply({stepName,
                after,
                {.section = open.place().section,
                 .entry = open.place().entry,
                 .view = open.place().view}});
}

void forgetDismissals(OpenProfile &open)
{
    Profile after = open.profile();
    after.dismissedChecks.clear();
    open.apply({Tr::tr("Bring Back Dismissed"), after, open.place()});
}

void learnWord(OpenProfile &open, const QString &word)
{
    const QStringList words = open.profile().person->fields[key::knownWords] + QStringList{word};
    setValues(open, {{{Profile::personId(), key::knownWords}, words}}, Tr::tr("Add to My Words"));
}

void setAffiliations(OpenProfile &open, const QList<std::pair<KnownPerson, QString>> &affiliations)
{
    if (affiliations.isEmpty())
        return;
    Profile after = open.profile();
    for (const auto &[person, affiliation] : affiliations) {
        Entry note = takeNote(after, person, open.now());
        note.fields.set(key::affiliation, affiliation.simplified());
        after.colleagues.append(share(note));
    }
    open.apply({Tr::tr("Note Affiliation"), after, open.place()});
}

void mergePeople(OpenProfile &open, const QList<KnownPerson> &people)
{
    if (people.size() < 2)
        return;
    Profile after = open.profile();
    Entry note = takeNote(after, people.first(), open.now());
    Fields &fields = note.fields;
    for (const KnownPerson &person : people.mid(1)) {
        const Fields other = takeNote(after, person, open.now()).fields;
        fields.set(key::spellings, fields[key::spellings] + person.spellings);
        fields.set(key::student, fields[key::student] + other[key::student]);
        fields.set(key::notes, fields[key::notes] + other[key::notes]);
        if (!fields.contains(key::affiliation))
            fields.set(key::affiliation, other.value(key::affiliation));
    }
    after.colleagues.append(share(note));
    open.apply({Tr::tr("Merge People"), after, open.place()});
}

void forgetSpellings(OpenProfile &open, const EntryId &note)
{
    Profile after = open.profile();
    Entry parted = takeNote(after, {note}, open.now());
    parted.fields.remove(key::spellings);
    after.colleagues.append(share(parted));
    open.apply({Tr::tr("Separate People"), after, open.place()});
}

} // namespace cursus
