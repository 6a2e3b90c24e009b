#pragma once

#include "core/problem.h"
#include <QJsonValue>

namespace cursus {

/// XML, YAML or JSON in one shape, with every scalar as text. An attribute is a child, and a list
/// is several children of one name, in the file's order.
struct Tree
{
    QString name;
    QString text;
    QList<Tree> children;
    /// 0 for JSON.
    int line = 0;

    /// The first child of that name, or an empty tree.
    const Tree &operator[](QAnyStringView child) const;
    QList<Tree> all(QAnyStringView child) const;
    bool has(QAnyStringView child) const { return !(*this)[child].name.isEmpty(); }

    /// Its own text, or else that of a child "value", as ORCID's JSON wraps it.
    QString value() const;
    /// All the text in it, between commas.
    QString flattened() const;
};

Tree treeFromJson(const QJsonValue &json, const QString &name = {});

/// Names lose their prefixes. No external entity is read, and the others expand within the limits.
Result<Tree> treeFromXml(const QString &xml);

/// The namespace of the first element, which tells what an XML file is. Empty for any other text.
QString rootNamespaceOf(const QString &xml);

/// Aliases and merge keys expand within the limits.
Result<Tree> treeFromYaml(const QByteArray &utf8);

} // namespace cursus
