#include "layout/contact_icons.h"

namespace cursus {

QPainterPath iconOf(HeaderContact::Type type)
{
    QPainterPath path;
    switch (type) {
    case HeaderContact::Type::Email:
        path.addRoundedRect(0.02, 0.15, 0.96, 0.7, 0.08, 0.08);
        path.addPolygon(QPolygonF(QList<QPointF>{{0.06, 0.22}, {0.5, 0.56}, {0.94, 0.22}}));
        break;
    case HeaderContact::Type::Phone:
        path.addRoundedRect(0.22, 0.02, 0.56, 0.96, 0.1, 0.1);
        path.addPolygon(QPolygonF(QList<QPointF>{{0.43, 0.8}, {0.57, 0.8}}));
        break;
    case HeaderContact::Type::Address:
        path.moveTo(0.5, 1);
        path.arcTo(0.15, 0.02, 0.7, 0.7, -32, 244);
        path.closeSubpath();
        path.addEllipse({0.5, 0.37}, 0.11, 0.11);
        break;
    case HeaderContact::Type::Link:
        path.addEllipse({0.5, 0.5}, 0.46, 0.46);
        path.addEllipse({0.5, 0.5}, 0.2, 0.46);
        path.addPolygon(QPolygonF(QList<QPointF>{{0.04, 0.5}, {0.96, 0.5}}));
        break;
    }
    return path;
}

} // namespace cursus
