#pragma once

#include "editing/workspace.h"

#include <QComboBox>

namespace cursus {

/// Chooses which of the open profile's CVs is shown.
class VariantBox : public QComboBox
{
    Q_OBJECT

public:
    explicit VariantBox(Workspace &workspace, QWidget *parent = nullptr);

    void refresh();

private:
    Workspace &m_workspace;
};

} // namespace cursus
