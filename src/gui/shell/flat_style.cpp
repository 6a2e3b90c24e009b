#include "gui/shell/flat_style.h"

#include "gui/shell/flat_shapes.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextEdit>

namespace cursus {
namespace {

constexpr int menuArrowWidth = 14;

bool hasProperty(const QWidget *widget, const char *name)
{
    return widget && widget->property(name).toBool();
}

bool isPrimary(const QStyleOption *option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return option->state.testFlag(QStyle::State_Enabled)
           && (hasProperty(widget, "primary")
               || (button && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

/// Icons that stand alone, such as "More", need no arrow.
bool showsMenuArrow(const QStyleOptionToolButton &option)
{
    return option.features.testFlag(QStyleOptionToolButton::HasMenu)
           && option.toolButtonStyle != Qt::ToolButtonIconOnly;
}

/// The box around such a line edit has been drawn already.
bool isInsideBox(const QWidget *edit)
{
    const QWidget *box = edit ? edit->parentWidget() : nullptr;
    return box && (box->inherits("QComboBox") || box->inherits("QAbstractSpinBox"));
}

void drawFocusRing(const QStyleOption &option, QPainter *painter, const QWidget *widget)
{
    const bool isInView = qobject_cast<const QAbstractItemView *>(widget) != nullptr;
    if (!isInView && !option.state.testFlag(QStyle::State_KeyboardFocusChange))
        return;
    // These have a ring around the whole of them.
    if (widget && (widget->inherits("QPushButton") || widget->inherits("QComboBox")))
        return;
    flat::drawBox(painter, option.rect, {}, option.palette.accent().color(), 1.5);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("fusion")
{
}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    m_wheelGuard.watch(widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
        || hint == SH_ComboBox_Popup)
        return 0;
    if (hint == SH_Table_GridLineColor && option)
        return int(flat::mixed(option->palette.mid().color(), option->palette.base().color(), 0.55)
                       .rgba());
    return QProxyStyle::styleHint(hint, option, widget, data);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
        return 4;
    case PM_DefaultFrameWidth:
        return qobject_cast<const QTextEdit *>(widget) ? 2 : 1;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        button && type == CT_ToolButton) {
        const bool isLarge = hasProperty(widget, "primary") || hasProperty(widget, "framed");
        return usual
               + QSize((showsMenuArrow(*button) ? menuArrowWidth : 0) + (isLarge ? 10 : 0), 0);
    }
    const bool isRoomy =
        type == CT_LineEdit || type == CT_ComboBox || type == CT_PushButton || type == CT_SpinBox;
    return usual + QSize(type == CT_PushButton ? 8 : 0, isRoomy ? 3 : 0);
}

/// A scroll bar is only its groove and its slider.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                SubControl part, const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    const bool isUpright = bar->orientation == Qt::Vertical;
    const int length = isUpright ? bar->rect.height() : bar->rect.width();
    const double shown =
        bar->pageStep / std::max(double(bar->maximum) - bar->minimum + bar->pageStep, 1.0);
    const int size = std::min(std::max(qRound(length * shown), 32), length);
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition,
                                              length - size, bar->upsideDown);
    const auto stretch = [&](int from, int to) {
        return isUpright ? QRect(0, from, bar->rect.width(), to - from)
                         : QRect(from, 0, to - from, bar->rect.height());
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return stretch(0, length);
    case SC_ScrollBarSlider:
        return stretch(start, start + size);
    case SC_ScrollBarSubPage:
        return stretch(0, start);
    case SC_ScrollBarAddPage:
        return stretch(start + size, length);
    default:
        return {};
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return flat::drawButton(painter, *option, isPrimary(option, widget),
                                button && button->features.testFlag(QStyleOptionButton::Flat));
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            flat::drawField(painter, *option);
        else if (!isInsideBox(widget))
            painter->fillRect(option->rect, option->palette.base());
        return;
    case PE_Frame:
        if (qobject_cast<const QTextEdit *>(widget))
            return flat::drawField(painter, *option);
        return flat::drawBox(painter, option->rect, {}, option->palette.mid().color());
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return flat::drawTick(painter, *option, element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        return drawFocusRing(*option, painter, widget);
    case PE_IndicatorToolBarSeparator:
        return flat::drawEdge(painter, *option, Qt::RightEdge);
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_PanelItemViewRow:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (element == CE_PushButtonLabel && button && isPrimary(option, widget)) {
        QStyleOptionButton inverse = *button;
        inverse.palette.setBrush(QPalette::ButtonText, option->palette.light());
        return QProxyStyle::drawControl(element, &inverse, painter, widget);
    }
    switch (element) {
    case CE_TabBarTabShape:
        return flat::drawTab(painter, *option);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
    case CE_ToolBar:
        painter->fillRect(option->rect, option->palette.window());
        flat::drawEdge(painter, *option, Qt::BottomEdge);
        if (element == CE_HeaderSection)
            flat::drawEdge(painter, *option, Qt::RightEdge);
        return;
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(option->rect, option->state.testFlag(State_Selected)
                                            ? option->palette.highlight()
                                            : option->palette.window());
        if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option))
            drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                         item->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawToolButton(const QStyleOptionToolButton &option, QPainter *painter,
                               const QWidget *widget) const
{
    const bool isMain = isPrimary(&option, widget);
    const bool isFramed = hasProperty(widget, "framed");
    QStyleOptionToolButton label = option;
    label.state.setFlag(State_On, isFramed || option.state.testFlag(State_On));
    flat::drawButton(painter, label, isMain, option.state.testFlag(State_AutoRaise) && !isMain);
    if (isMain)
        label.palette.setBrush(QPalette::ButtonText, option.palette.light());
    const int padding = isMain || isFramed ? 6 : 1;
    label.rect.adjust(padding, 1, -padding, -1);
    if (showsMenuArrow(option)) {
        label.rect.adjust(0, 0, -menuArrowWidth, 0);
        flat::drawChevron(
            painter, {label.rect.right(), option.rect.top(), menuArrowWidth, option.rect.height()},
            Qt::DownArrow, label.palette.buttonText().color());
    }
    proxy()->drawControl(CE_ToolButtonLabel, &label, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const auto partRect = [&](SubControl part) {
        return proxy()->subControlRect(control, option, part, widget);
    };
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
        drawToolButton(*button, painter, widget);
    } else if (control == CC_ComboBox) {
        flat::drawField(painter, *option);
        flat::drawChevron(painter, partRect(SC_ComboBoxArrow), Qt::DownArrow,
                          palette.text().color());
    } else if (control == CC_SpinBox) {
        flat::drawField(painter, *option);
        flat::drawChevron(painter, partRect(SC_SpinBoxUp), Qt::UpArrow, palette.text().color());
        flat::drawChevron(painter, partRect(SC_SpinBoxDown), Qt::DownArrow, palette.text().color());
    } else if (control == CC_ScrollBar) {
        const bool isUsed = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        painter->fillRect(option->rect, palette.window());
        flat::drawBox(
            painter, partRect(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
            flat::mixed(palette.window().color(), palette.text().color(), isUsed ? 0.45 : 0.25));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace cursus
