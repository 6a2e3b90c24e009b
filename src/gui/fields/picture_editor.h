#pragma once

#include "gui/fields/field_editor.h"

class QPushButton;

namespace cursus {

class CropView;

/// Chooses, crops and removes a picture. It is stored at the size that print needs, and without
/// what the camera noted, such as the place.
class PictureEditor : public FieldEditor
{
    Q_OBJECT

public:
    PictureEditor(const Field &field, const FieldContext &context, QWidget *parent);
    void setValue(const Value &value) override;

private:
    void load(const QString &path);
    void store(const QImage &image) const;

    FieldContext m_context;
    CropView *m_view;
    QPushButton *m_choose;
    QPushButton *m_crop;
    QPushButton *m_remove;
};

} // namespace cursus
