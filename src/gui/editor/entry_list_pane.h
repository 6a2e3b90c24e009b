#pragma once

#include "editing/models/entry_list_model.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class EntryListPane;
}

/// The list of a section's entries, or of search results, with the actions on them.
class EntryListPane : public QWidget
{
    Q_OBJECT

public:
    explicit EntryListPane(OpenProfile &open, QWidget *parent = nullptr);
    ~EntryListPane() override;

    QList<QAction *> menuActions() const;

    void setQuery(const QString &query);
    bool isSearching() const { return m_model.isSearching(); }
    /// Opens the first entry that the search has found.
    void openFirstResult();

signals:
    /// The user wants to go on to the entry's form.
    void entryActivated();
    void publicationsWanted();
    /// The user wants the text that the entry was imported from read again.
    void readingWanted(const cursus::EntryId &id);
    void selectionCounted(int count);
    /// `kind` is that of the section, if the user is in one.
    void textPasted(const QString &text, const cursus::Kind *kind);

private:
    void connectActions();
    void connectTagging();
    QMenu *makeMoveMenu();
    QMenu *makeKindMenu();
    void showPlace();
    void refresh();
    void fold(bool isFolded);
    void goToRow(const QModelIndex &index);
    void move(int by);
    QList<EntryPtr> selectedEntries() const;
    QList<EntryId> selectedIds() const;

    std::unique_ptr<Ui::EntryListPane> m_ui;
    OpenProfile &m_open;
    EntryListModel m_model;
    /// Those that need a selected entry.
    QList<QAction *> m_entryActions;
    /// The list and the place each follow the other; these keep that from going round.
    bool m_isFollowingUser = false;
    bool m_isFollowingPlace = false;
};

} // namespace cursus
