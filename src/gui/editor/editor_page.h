#pragma once

#include "editing/open_profile.h"
#include "workflows/environment.h"

#include <QWidget>

#include <memory>

namespace cursus {

namespace Ui {
class EditorPage;
}

class EntryForm;
class EntryListPane;
class PreviewPane;
class SectionForm;
class SectionPane;

/// The three panes for one open profile: sections, entries with their form, and the preview.
class EditorPage : public QWidget
{
    Q_OBJECT

public:
    EditorPage(OpenProfile &open, const Environment &environment, QWidget *parent = nullptr);
    ~EditorPage() override;

    OpenProfile &openProfile() const { return m_open; }
    SectionPane *sectionPane() const { return m_sections; }
    EntryListPane *entryPane() const { return m_entries; }
    PreviewPane *previewPane() const { return m_preview; }

    /// A blank query ends the search.
    void search(const QString &query);
    /// From left to right, whether shown or not.
    QList<QWidget *> panes() const;
    void focusNextPane();

    QByteArray paneSizes() const;
    void setPaneSizes(const QByteArray &sizes);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showPlace();

    std::unique_ptr<Ui::EditorPage> m_ui;
    OpenProfile &m_open;
    SectionPane *m_sections;
    EntryListPane *m_entries;
    EntryForm *m_entryForm;
    SectionForm *m_sectionForm;
    QWidget *m_design;
    PreviewPane *m_preview;
};

} // namespace cursus
