#pragma once

#include "editing/open_profile.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QMenu;

namespace cursus {

/// The parts of the packet that is in front, in their order.
class PacketForm : public QWidget
{
    Q_OBJECT

public:
    PacketForm(OpenProfile &open, Paper usualPaper, QWidget *parent = nullptr);

private:
    void makeActions();
    void buildLayout();
    void fillAddMenu(QMenu *menu);
    void chooseAttachments();
    void changeParts(const QString &stepName,
                     const std::function<void(QList<PacketPart> &)> &change);
    void move(int by);
    void refresh();
    void refreshSelection();

    OpenProfile &m_open;
    Paper m_usualPaper;
    QList<PacketPart> m_parts;
    QListWidget *m_list;
    QLineEdit *m_name;
    QComboBox *m_paper;
    QAction *m_editAction = nullptr;
    QAction *m_upAction = nullptr;
    QAction *m_downAction = nullptr;
    QAction *m_removeAction = nullptr;
};

} // namespace cursus
