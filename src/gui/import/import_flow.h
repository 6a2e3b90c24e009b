#pragma once

#include "editing/workspace.h"
#include "store/upkeep.h"
#include "workflows/environment.h"
#include "workflows/import.h"

#include <QObject>

namespace cursus {

/// Takes an Import through its states, with a dialog for each one that needs the user.
class ImportFlow : public QObject
{
    Q_OBJECT

public:
    ImportFlow(Workspace &workspace, const Environment &environment, QWidget *window);

    void chooseFiles();
    void chooseFolder();
    void importFiles(const QStringList &paths);
    /// As importFiles(), but the review proposes to keep the file linked.
    void importToLink(const QString &path);

    void askForText();
    /// `kind` is that of the section that the text was pasted into, if it was.
    void importText(const QString &text, const Kind *kind = nullptr);

    /// Reviews the text that an entry of the open profile was imported from.
    void readAgain(const EntryId &id);

    /// Asks for an iD, and only then uses the network.
    void askForOrcid();

    /// For what came over the network.
    void importReadings(const QList<Result<Reading>> &readings);
    /// For a plan that the caller has had reviewed, and has applied to `before`, the open profile.
    void takeMerged(const Profile &merged, const Profile &before);

signals:
    /// To the profile that is then in front.
    void linked(const cursus::LinkedFile &link);
    /// `before` is empty if the import made a new profile.
    void imported(const cursus::Profile &before);

private:
    /// What belongs to one import. Another, such as a look-up, may begin while its dialog is open.
    struct Wishes
    {
        /// The CVs to which the entries of pasted text belong; empty for all.
        QList<VariantId> home;
        /// The section that the text was pasted into, if any.
        SectionId section;
        /// How the file is read, if it is a single one.
        LinkedFile link;
        bool wantsLink = false;
    };

    void readFiles(const QStringList &paths, bool wantsLink);
    void fetchOrcid(const QString &id);
    /// Runs a step off the window's thread, and then answers the state that it leads to.
    void advance(const Wishes &wishes, const std::function<Import()> &step);
    /// Opens the dialog for the state that the import is in.
    void answer(const Wishes &wishes, const Import &import);
    void askEncoding(const Wishes &wishes, const Import &import, const NeedsEncoding &file);
    void askColumns(const Wishes &wishes, const Import &import, const NeedsColumns &file);
    void askForReview(const Wishes &wishes, const Import &import, const NeedsReview &file);
    void chooseDestination(const Wishes &wishes, const Import &import,
                           const NeedsDestination &read);
    void plan(const Wishes &wishes, const Import &import);
    void confirm(const Wishes &wishes, const Planned &planned, const Destination &destination);
    void create(const Wishes &wishes, const Incoming &incoming, const ImportPlan &plan);
    void merge(const Wishes &wishes, const Incoming &incoming, const ImportPlan &plan,
               const Destination &destination);
    void apply(const Wishes &wishes, const Profile &merged, const Destination &destination);
    void reportImported(const Wishes &wishes, const Profile &before);
    void showErrors(const QList<Problem> &errors);

    Workspace &m_workspace;
    const Environment &m_environment;
    QWidget *m_window;
};

} // namespace cursus
