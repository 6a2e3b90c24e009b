#include "gui/shell/variant_box.h"

namespace cursus {

VariantBox::VariantBox(Workspace &workspace, QWidget *parent)
    : QComboBox(parent)
    , m_workspace(workspace)
{
    setObjectName("variantBox");
    setAccessibleName(tr("CV"));
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::activated, this,
            [this] { m_workspace.current()->setVariant(VariantId(currentData().toString())); });
}

void VariantBox::refresh()
{
    const OpenProfile *open = m_workspace.current();
    const QList<Variant> variants = open ? open->profile().variants : QList<Variant>();
    while (count() > variants.size())
        removeItem(count() - 1);
    for (int i = 0; i < variants.size(); ++i) {
        if (i == count())
            addItem({});
        setItemText(i, tr("CV: %1").arg(variants[i].name));
        setItemData(i, variants[i].id.toString());
    }
    setCurrentIndex(open ? findData(open->variant().id.toString()) : -1);
}

} // namespace cursus
