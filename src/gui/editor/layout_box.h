#pragma once

#include "editing/open_profile.h"
#include "editing/worker_thread.h"

#include <QComboBox>

namespace cursus {

/// The layouts that suit a section. Opened, it shows each as a picture of the section's entries.
class LayoutBox : public QComboBox
{
    Q_OBJECT

public:
    LayoutBox(OpenProfile &open, QWidget *parent);

    void showSection(const Section &section);
    Section::Layout layoutAt(int index) const;
    void showPopup() override;

protected:
    void initStyleOption(QStyleOptionComboBox *option) const override;

private:
    static QString labelOf(Section::Layout layout);

    OpenProfile &m_open;
    QList<Section::Layout> m_layouts;
    /// Made when the box is first opened.
    std::optional<WorkerThread> m_worker;
};

} // namespace cursus
