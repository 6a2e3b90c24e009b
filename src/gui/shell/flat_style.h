#pragma once

#include "gui/shell/wheel_guard.h"

#include <QProxyStyle>

namespace cursus {

/// Fusion's measures and behaviour with flat surfaces, thin borders and one accent. The focus is a
/// ring in the accent. A dialog's default button, and one with the property "primary", is filled
/// with it; a tool button with the property "framed" is tinted.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle();

    using QProxyStyle::polish;
    /// Qt calls this for every widget, so no form has to guard its own boxes against the wheel.
    void polish(QWidget *widget) override;

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;

private:
    void drawToolButton(const QStyleOptionToolButton &option, QPainter *painter,
                        const QWidget *widget) const;

    WheelGuard m_wheelGuard;
};

} // namespace cursus
