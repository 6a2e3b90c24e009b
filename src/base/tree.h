#pragma once

#include "base/problem.h"

#include <QHash>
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
    bool isAttribute = false;

    /// The first child of that name, or an empty tree.
    const Tree &operator[](QAnyStringView child) const;
    QList<Tree> all(QAnyStringView child) const;
    bool has(QAnyStringView child) const { return !(*this)[child].name.isEmpty(); }

    /// Its own text, or else that of a child "value", as ORCID's JSON wraps it.
    QString value() const;
    /// All the text in it, between commas.
    QString flattened() const;

    // For XML in which an attribute and an element may have the same name.
    QHash<QString, QString> attributes() const;
    QString attribute(QAnyStringView wanted) const;
    QList<Tree> elements() const;
    /// Null if there is no such element.
    const Tree *element(QAnyStringView wanted) const;
};

Tree treeFromJson(const QJsonValue &json, const QString &name = {});

} // namespace cursus
