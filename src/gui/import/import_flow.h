#pragma once

#include "editing/workspace.h"
#include "workflows/environment.h"
#include "workflows/importing.h"

#include <QObject>

namespace cursus {

/// Takes files from a dialog, a drop or the command line through reading, review and merging.
class ImportFlow : public QObject
{
    Q_OBJECT

public:
    ImportFlow(Workspace &workspace, const Environment &environment, QWidget *window);

    void chooseFiles();
    void chooseFolder();
    void importFiles(const QStringList &paths);

    void askForText();
    /// `kind` is that of the section that the text was pasted into, if it was.
    void importText(const QString &text, const Kind *kind = nullptr);

    /// Asks for an iD, and only then uses the network.
    void askForOrcid();

    /// `read` runs off the window's thread. A bundle goes to the profile that it is a copy of.
    void import(const std::function<Incoming()> &read);

signals:
    /// `before` is empty if the import made a new profile.
    void imported(const cursus::Profile &before);

private:
    using Readings = QList<Result<Reading>>;

    /// Opens a dialog for the first reading that waits for the user, or else goes on to the import.
    void settle(const Readings &readings);
    void askEncoding(const Readings &readings, qsizetype index);
    void readAgain(const Readings &readings, qsizetype index, const ReadOptions &options);
    void askColumns(const Readings &readings, qsizetype index);
    void reviewText(const Readings &readings, qsizetype index);
    void create(const Incoming &incoming);
    void resume(Readings readings, qsizetype index, const Result<Warned<Profile>> &read);
    void fetchOrcid(const QString &id);
    void review(const Incoming &incoming, const std::optional<ImportPlan> &merge,
                const Profile &before);
    /// Without a key, as a new profile.
    Result<> keep(std::optional<ProfileKey> key, const Profile &before, const Profile &after,
                  const Incoming &incoming, const ImportPlan &plan);

    Workspace &m_workspace;
    const Environment &m_environment;
    QWidget *m_window;
    /// The CVs to which the entries of the text that is being pasted belong; empty for all.
    QList<VariantId> m_home;
};

} // namespace cursus
