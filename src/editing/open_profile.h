#pragma once

#include "editing/place.h"
#include "select/assignment.h"
#include "select/translation.h"
#include "store/library.h"

#include <QObject>
#include <QUndoStack>

namespace cursus {

class LiveSpelling;

/// The profile that is being edited: its present state, its undo history, and where in it the user
/// is. The changes themselves are in entry_edits.h and the other files named like it.
class OpenProfile : public QObject
{
    Q_OBJECT

public:
    /// One step of the undo history.
    struct Edit
    {
        QString name;
        Profile after;
        /// What to show once the step is done, undone or redone.
        Place place;
        /// Steps in a row with one key, such as keystrokes in one field, become one step.
        QString mergeKey;
        /// The variant that the step turns to. Null to stay with the present one.
        VariantId variant;
    };

    OpenProfile(const Profile &profile, QDate today, const Library::Clock &clock,
                QObject *parent = nullptr);

    const Profile &profile() const { return m_profile; }
    const Variant &variant() const;
    void setVariant(const VariantId &id);
    /// The variant's sections with their entries, hidden ones included.
    const QList<FilledSection> &sections() const { return m_assignment.sections(); }
    const QList<LeftOut> &leftOut() const { return m_assignment.leftOut(); }
    /// The entries that only its limit keeps out of a section, in its order.
    QList<EntryPtr> pastLimitOf(const Section &section) const;
    const QList<Untranslated> &untranslated() const { return m_untranslated; }

    QDate today() const { return m_today; }
    void setToday(QDate today);
    QDateTime now() const { return m_clock(); }

    const Place &place() const { return m_place; }
    /// Finds the entry's section, unless the one that is named shows it.
    void goTo(Place place);
    /// Stays at the section and the entry, and shows another view of them.
    void show(Place::View view);

    /// It is off until it is switched on.
    LiveSpelling &spelling() const { return *m_spelling; }

    QUndoStack *undoStack() { return &m_undoStack; }
    void apply(const Edit &edit);
    /// For an edit that was worked out from an earlier state, as an import is.
    void apply(const Edit &edit, const Profile &before);

    /// Takes another writer's changes, or a setting that is no edit, outside the undo history.
    void adopt(const Profile &profile);

signals:
    /// The profile, the choice of variant or the day is different.
    void changed();
    void placeChanged();
    /// A step other than typing has been done, for the first time.
    void stepDone(const QString &name);
    /// An edit was not made, because the profile would have grown past a limit.
    void refused(const cursus::Problem &problem);

private:
    class Step;

    void setProfile(const Profile &profile);
    void turnToPartWith(const SectionId &section);
    Place validPlace(Place place) const;

    Profile m_profile;
    VariantId m_variant;
    Assignment m_assignment;
    QList<Untranslated> m_untranslated;
    Place m_place;
    QDate m_today;
    Library::Clock m_clock;
    QUndoStack m_undoStack;
    LiveSpelling *m_spelling = nullptr;
};

} // namespace cursus
