#include "gui/fields/picture_editor.h"

#include "gui/fields/crop_view.h"
#include "gui/shell/prompts.h"
#include "layout/picture_cache.h"
#include "workflows/files.h"

#include <QBuffer>
#include <QPushButton>
#include <QVBoxLayout>

namespace cursus {

PictureEditor::PictureEditor(const Field &field, const FieldContext &context, QWidget *parent)
    : FieldEditor(parent)
    , m_context(context)
    , m_view(new CropView(this))
    , m_choose(new QPushButton(tr("Choose…"), this))
    , m_crop(new QPushButton(tr("Crop"), this))
    , m_remove(new QPushButton(tr("Remove"), this))
{
    m_choose->setObjectName("choose");
    m_choose->setAccessibleName(tr("Choose: %1").arg(field.label.translated()));
    m_crop->setObjectName("crop");
    m_crop->setToolTip(m_view->toolTip());
    setFocusProxy(m_choose);
    auto *buttons = new QVBoxLayout;
    for (QPushButton *button : {m_choose, m_crop, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_view);
    layout->addLayout(buttons);
    layout->addStretch();

    connect(m_choose, &QAbstractButton::clicked, this, [this] {
        askFilesToOpen(
            this, tr("Choose a Picture"), tr("Pictures (*.jpg *.jpeg *.png);;All files (*)"),
            QFileDialog::ExistingFile, [this](const QStringList &paths) { load(paths.value(0)); });
    });
    connect(m_view, &CropView::frameChanged, this,
            [this] { m_crop->setEnabled(m_view->isCropping()); });
    connect(m_crop, &QAbstractButton::clicked, this, [this] { store(m_view->cropped()); });
    connect(m_remove, &QAbstractButton::clicked, this, [this] { m_context.setPicture({}); });
}

void PictureEditor::setValue(const Value &value)
{
    QImage image;
    if (!isEmpty(value))
        image = decodePicture(m_context.assetNamed(held<QString>(value)).data).value_or(QImage());
    m_view->setImage(image);
    m_view->setVisible(!image.isNull());
    m_crop->setVisible(!image.isNull());
    m_remove->setVisible(!isEmpty(value));
}

void PictureEditor::load(const QString &path)
{
    if (const auto image = readFile(path).and_then(decodePicture))
        store(*image);
    else
        showProblem(this, tr("The picture could not be used."), {image.error().cause, {}, path});
}

void PictureEditor::store(const QImage &image) const
{
    constexpr int jpegQuality = 92;
    QBuffer buffer;
    const bool isSaved = image.hasAlphaChannel() ? image.save(&buffer, "PNG")
                                                 : image.save(&buffer, "JPEG", jpegQuality);
    if (isSaved)
        m_context.setPicture(Asset::picture(buffer.data()));
}

} // namespace cursus
