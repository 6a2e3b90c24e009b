#include "layout/contact_icons.h"

#include <QRegularExpression>

namespace cursus {
namespace {

enum class Service { None, Orcid, LinkedIn, Code, Scholar, Social };

struct Account
{
    Service service = Service::None;
    QString name;
};

Account accountOf(const HeaderContact &contact)
{
    static const std::pair<Service, QRegularExpression> services[] = {
        {Service::Orcid, QRegularExpression(R"(//(?:www\.)?orcid\.org/([\dX-]+)/?$)")},
        {Service::LinkedIn, QRegularExpression(R"(//(?:\w+\.)?linkedin\.com/in/([\w-]+)/?$)")},
        {Service::Code,
         QRegularExpression(
             R"(//(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org)/([\w.-]+)/?$)")},
        {Service::Scholar, QRegularExpression(R"(//scholar\.google\.)")},
        {Service::Social, QRegularExpression(R"(//(?:www\.)?(?:x\.com|twitter\.com|bsky\.app)/)")}};
    for (const auto &[service, address] : services) {
        if (const auto match = address.match(contact.text.spans().last().link); match.hasMatch())
            return {service, match.captured(1)};
    }
    return {};
}

QPainterPath iconOf(Service service)
{
    QPainterPath path;
    const auto stroke = [&](const QList<QPointF> &points) { path.addPolygon(QPolygonF(points)); };
    switch (service) {
    case Service::Orcid:
        path.addEllipse({0.5, 0.5}, 0.48, 0.48);
        stroke({{0.3, 0.44}, {0.3, 0.7}});
        stroke({{0.3, 0.3}, {0.3, 0.31}});
        path.moveTo(0.46, 0.7);
        path.lineTo(0.46, 0.34);
        path.cubicTo(0.86, 0.3, 0.86, 0.74, 0.46, 0.7);
        break;
    case Service::LinkedIn:
        path.addRoundedRect(0.03, 0.03, 0.94, 0.94, 0.14, 0.14);
        stroke({{0.28, 0.44}, {0.28, 0.76}});
        stroke({{0.28, 0.27}, {0.28, 0.28}});
        stroke({{0.47, 0.44}, {0.47, 0.76}});
        path.moveTo(0.47, 0.56);
        path.cubicTo(0.52, 0.4, 0.74, 0.4, 0.74, 0.56);
        path.lineTo(0.74, 0.76);
        break;
    case Service::Code:
        for (const QPointF commit : {QPointF(0.25, 0.14), QPointF(0.25, 0.86), QPointF(0.78, 0.28)})
            path.addEllipse(commit, 0.12, 0.12);
        stroke({{0.25, 0.26}, {0.25, 0.74}});
        path.moveTo(0.78, 0.4);
        path.cubicTo(0.78, 0.62, 0.25, 0.5, 0.25, 0.72);
        break;
    case Service::Scholar:
        stroke({{0.5, 0.15}, {1, 0.4}, {0.5, 0.65}, {0, 0.4}, {0.5, 0.15}});
        path.moveTo(0.22, 0.53);
        path.lineTo(0.22, 0.76);
        path.quadTo(0.5, 0.98, 0.78, 0.76);
        path.lineTo(0.78, 0.53);
        break;
    case Service::Social:
        stroke({{0.04, 0.12},
                {0.96, 0.12},
                {0.96, 0.72},
                {0.46, 0.72},
                {0.22, 0.94},
                {0.22, 0.72},
                {0.04, 0.72},
                {0.04, 0.12}});
        break;
    case Service::None:
        break;
    }
    return path;
}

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

} // namespace

QPainterPath iconOf(const HeaderContact &contact)
{
    const Service service = accountOf(contact).service;
    return service == Service::None ? iconOf(contact.type) : iconOf(service);
}

RichText handleOf(const HeaderContact &contact)
{
    const QString name = accountOf(contact).name;
    return name.isEmpty() ? contact.text : RichText(name).linked(contact.text.spans().last().link);
}

} // namespace cursus
