#include "base/tree.h"

#include "base/plain_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cursus {

namespace {

void addJson(Tree &parent, const QString &name, const QJsonValue &json)
{
    if (!json.isArray()) {
        if (!json.isNull())
            parent.children.append(treeFromJson(json, name));
        return;
    }
    for (const auto &item : json.toArray())
        addJson(parent, name, item);
}

} // namespace

const Tree &Tree::operator[](QAnyStringView child) const
{
    static const Tree none;
    const auto found =
        std::ranges::find_if(children, [&](const Tree &one) { return one.name == child; });
    return found == children.end() ? none : *found;
}

QList<Tree> Tree::all(QAnyStringView child) const
{
    QList<Tree> found = children;
    found.removeIf([&](const Tree &one) { return one.name != child; });
    return found;
}

QString Tree::value() const
{
    return isBlank(text) ? (*this)["value"].text.trimmed() : text.trimmed();
}

QString Tree::flattened() const
{
    QStringList parts{text.trimmed()};
    for (const Tree &child : children)
        parts.append(child.flattened());
    return joinFilled(parts, ", ");
}

QHash<QString, QString> Tree::attributes() const
{
    QHash<QString, QString> found;
    for (const Tree &child : children) {
        if (child.isAttribute)
            found.insert(child.name, child.text);
    }
    return found;
}

QString Tree::attribute(QAnyStringView wanted) const
{
    const auto found = std::ranges::find_if(
        children, [&](const Tree &child) { return child.isAttribute && child.name == wanted; });
    return found == children.end() ? QString() : found->text;
}

QList<Tree> Tree::elements() const
{
    QList<Tree> found = children;
    found.removeIf([](const Tree &child) { return child.isAttribute; });
    return found;
}

const Tree *Tree::element(QAnyStringView wanted) const
{
    const auto found = std::ranges::find_if(
        children, [&](const Tree &child) { return !child.isAttribute && child.name == wanted; });
    return found == children.end() ? nullptr : &*found;
}

Tree treeFromJson(const QJsonValue &json, const QString &name)
{
    Tree tree{name, json.isObject() || json.isArray() ? QString() : json.toVariant().toString()};
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        addJson(tree, member.key(), member.value());
    if (json.isArray())
        addJson(tree, "item", json);
    return tree;
}

} // namespace cursus
