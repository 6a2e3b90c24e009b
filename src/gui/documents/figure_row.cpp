#include "gui/documents/figure_row.h"

#include "base/tr.h"
#include "editing/section_edits.h"
#include "gui/fields/line_editors.h"
#include "gui/fields/text_editors.h"
#include "gui/fields/tool_button.h"
#include "layout/picture_cache.h"
#include "record/documents.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace cursus {
namespace {

constexpr QSize thumbnailSize(84, 84);

} // namespace

FigureRow::FigureRow(OpenProfile &open, qsizetype index, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_index(index)
    , m_picture(new QLabel(this))
    , m_caption(new TitleEditor({"caption", Tr::noop("Caption"), ValueType::Title}, this))
    , m_description(new QLineEdit(this))
    , m_width(new QSpinBox(this))
    , m_after(new QSpinBox(this))
{
    m_picture->setFixedWidth(thumbnailSize.width());
    m_caption->setObjectName("caption");
    m_caption->checkSpelling(open.spelling());
    m_description->setPlaceholderText(tr("For readers who cannot see it"));
    m_width->setRange(10, 100);
    m_width->setSingleStep(10);
    m_width->setSuffix(" %");
    m_after->setSpecialValueText(tr("Before the text"));
    for (QSpinBox *box : {m_width, m_after})
        box->setKeyboardTracking(false);
    QToolButton *remove = makeToolButton("remove", tr("Remove Figure"), this);
    remove->setObjectName("removeFigure");

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Caption"), m_caption);
    form->addRow(tr("Description"), m_description);
    form->addRow(tr("Width"), m_width);
    form->addRow(tr("After paragraph"), m_after);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 6, 0, 0);
    row->addWidget(m_picture, 0, Qt::AlignTop);
    row->addLayout(form);
    row->addWidget(remove, 0, Qt::AlignTop);

    connect(m_caption, &FieldEditor::edited, this, [this](const Value &value) {
        m_shown.caption = std::get<RichText>(value);
        change("caption", [this](Figure &figure) { figure.caption = m_shown.caption; });
    });
    connect(m_description, &QLineEdit::textEdited, this, [this](const QString &text) {
        change("description", [&](Figure &figure) { figure.description = text; });
    });
    connect(m_width, &QSpinBox::valueChanged, this,
            [this](int width) { change("width", [&](Figure &figure) { figure.width = width; }); });
    connect(m_after, &QSpinBox::valueChanged, this,
            [this](int after) { change("after", [&](Figure &figure) { figure.after = after; }); });
    connect(remove, &QAbstractButton::clicked, this, [this] {
        changeSection(
            m_open, m_open.place().section, tr("Remove Figure"),
            [this](Section &section) { section.figures.removeAt(m_index); }, m_shown.picture);
    });
}

void FigureRow::showFigure(const Figure &figure, const LongText &text)
{
    if (figure.picture != m_shown.picture) {
        QImage image =
            decodePicture(m_open.profile().assets.value(figure.picture).data).value_or(QImage());
        if (!image.isNull())
            image = image.scaled(thumbnailSize * devicePixelRatio(), Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(QPixmap::fromImage(image));
    }
    if (figure.caption != m_shown.caption)
        m_caption->setValue(figure.caption);
    m_shown = figure;
    showText(m_description, figure.description);
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietAfter(m_after);
    m_width->setValue(figure.width);
    m_after->setMaximum(int(text.size()));
    m_after->setValue(figure.after.value_or(int(text.size())));
}

void FigureRow::change(const QString &setting, const std::function<void(Figure &)> &edit)
{
    changeSection(
        m_open, m_open.place().section, tr("Edit Figure"),
        [&](Section &section) { edit(section.figures[m_index]); },
        setting + QString::number(m_index));
}

} // namespace cursus
