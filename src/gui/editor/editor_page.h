#pragma once

#include "editing/open_profile.h"
#include "workflows/environment.h"

#include <QWidget>

#include <memory>

class QTabBar;

namespace cursus {

namespace Ui {
class EditorPage;
}

class ChecksPane;
class EntryForm;
class EntryListPane;
class PreviewPane;
class ProseForm;
class SectionForm;
class SectionPane;
class SelectionForm;
class SentenceForm;
class WindowMemory;

/// The three panes for one open profile: sections, entries with their form, and the preview.
/// When the entries are a table, the form stands beside them in the preview's place.
class EditorPage : public QWidget
{
    Q_OBJECT

public:
    EditorPage(OpenProfile &open, const Environment &environment, WindowMemory &memory,
               QWidget *parent = nullptr);
    ~EditorPage() override;

    OpenProfile &openProfile() const { return m_open; }
    SectionPane *sectionPane() const { return m_sections; }
    EntryListPane *entryPane() const { return m_entries; }
    PreviewPane *previewPane() const { return m_preview; }
    ChecksPane *checksPane() const { return m_checks; }

    /// A blank query ends the search.
    void search(const QString &query);
    /// From left to right, whether shown or not.
    QList<QWidget *> panes() const;
    void focusNextPane();

    QByteArray paneSizes() const;
    void setPaneSizes(const QByteArray &sizes);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void buildLayout();
    void connectPanes();
    void showPlace();
    void showForms();
    void arrangePanes();
    void shareHeight();

    std::unique_ptr<Ui::EditorPage> m_ui;
    OpenProfile &m_open;
    SectionPane *m_sections;
    EntryListPane *m_entries;
    /// Chooses between the person's form and that of this CV's header.
    QTabBar *m_headerTabs;
    EntryForm *m_entryForm;
    SelectionForm *m_selectionForm;
    QWidget *m_placement;
    QWidget *m_header;
    SectionForm *m_sectionForm;
    SentenceForm *m_sentence;
    ProseForm *m_prose;
    QWidget *m_packet;
    QWidget *m_design;
    PreviewPane *m_preview;
    ChecksPane *m_checks;
    Place m_shownPlace;
    bool m_isTableShown = false;
    /// The user has dragged the line between the list and the form.
    bool m_hasOwnHeights = false;
};

} // namespace cursus
