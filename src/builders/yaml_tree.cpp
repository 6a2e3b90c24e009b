#include "builders/yaml_tree.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QSet>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

namespace cursus {

namespace {

/// Copies YAML's nodes into a Tree, and stops when aliases make it too large.
class Expander
{
public:
    /// Aliases may add this much to what the file spells out.
    explicit Expander(qsizetype fileSize)
        : m_room((nodeCost * fileSize) + limits::fileBytes)
    {
    }

    Result<> add(Tree &parent, const QString &name, const YAML::Node &node, int depth);

private:
    static constexpr qsizetype nodeCost = 128;

    Result<> addMembers(Tree &tree, const YAML::Node &map, int depth);

    qsizetype m_room;
};

Result<> Expander::add(Tree &parent, const QString &name, const YAML::Node &node, int depth)
{
    const int line = node.Mark().line + 1;
    const qsizetype length = node.IsScalar() ? std::ssize(node.Scalar()) : 0;
    m_room -= nodeCost + length + name.size();
    if (depth > limits::nesting)
        return std::unexpected(limits::tooDeep(QString::number(line)));
    if (length > limits::fieldBytes)
        return std::unexpected(limits::tooLong(QString::number(line)));
    if (m_room < 0)
        return failure(Tr::tr("the aliases expand to too much: the limit is %1 MiB")
                           .arg(limits::fileBytes / limits::mebibyte),
                       QString::number(line));

    if (node.IsSequence()) {
        for (const YAML::Node &item : node) {
            if (const auto added = add(parent, name, item, depth + 1); !added)
                return added;
        }
    } else if (!node.IsNull()) {
        parent.children.append(
            {name, node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString(), {}, line});
    }
    return node.IsMap() ? addMembers(parent.children.last(), node, depth) : Result<>();
}

Result<> Expander::addMembers(Tree &tree, const YAML::Node &map, int depth)
{
    Tree merged;
    for (const auto &member : map) {
        const QString key =
            member.first.IsScalar() ? QString::fromStdString(member.first.Scalar()) : QString();
        Tree &parent = key == "<<" ? merged : tree;
        if (const auto added = add(parent, key, member.second, depth + 1); !added)
            return added;
    }
    if (merged.children.isEmpty())
        return {};

    // The map's own keys win over those that it merges in.
    QSet<QString> own;
    for (const Tree &child : std::as_const(tree.children))
        own.insert(child.name);
    for (const Tree &base : std::as_const(merged.children))
        std::ranges::copy_if(base.children, std::back_inserter(tree.children),
                             [&](const Tree &child) { return !own.contains(child.name); });
    return {};
}

} // namespace

Result<Tree> treeFromYaml(const QByteArray &utf8)
{
    try {
        Tree root;
        return Expander(utf8.size())
            .add(root, {}, YAML::Load(utf8.toStdString()), 0)
            .transform([&] { return root.children.value(0); });
    } catch (const YAML::DeepRecursion &error) {
        return std::unexpected(limits::tooDeep(QString::number(error.mark.line + 1)));
    } catch (const YAML::Exception &error) {
        return failure(Tr::tr("this is not valid YAML: %1").arg(QString::fromStdString(error.msg)),
                       QString::number(error.mark.line + 1));
    }
}

} // namespace cursus
