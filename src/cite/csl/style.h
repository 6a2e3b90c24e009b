#pragma once

#include "base/tree.h"
#include "cite/csl/output.h"

#include <map>
#include <memory>

namespace cursus::csl {

/// A rendering element, with what every reference needs of it worked out once.
struct Node
{
    enum class Element {
        Other,
        Text,
        Date,
        DatePart,
        Number,
        Names,
        Name,
        NamePart,
        EtAl,
        Substitute,
        Label,
        Group,
        Choose,
        Branch,
    };

    /// One test of a branch: "type" and "book".
    struct Condition
    {
        enum class Test { Type, Variable, IsNumeric, IsUncertainDate, Position, Never };

        Test test = Test::Never;
        QString value;
    };

    Node() = default;
    explicit Node(const Tree &xml);

    QString operator[](const QString &attribute) const { return attributes.value(attribute); }
    /// Null if there is no such child.
    const Node *child(Element wanted) const;

    Element element = Element::Other;
    QHash<QString, QString> attributes;
    Decoration decoration;
    QString delimiter;
    QString form;
    QStringList variables;
    QList<Condition> conditions;
    /// The macro that a text element calls.
    const Node *macro = nullptr;
    std::vector<Node> children;
    qint64 line = 0;
};

/// A style's citation or bibliography.
struct Context
{
    /// Its attributes over those of the style, which names inherit.
    QHash<QString, QString> options;
    Node layout;
    std::vector<Node> sortKeys;
};

/// A parsed CSL 1.0 style. It never changes, so threads share it.
struct Style
{
    /// Refuses macros that are missing, call each other in a circle, or expand past the limits.
    static Result<std::shared_ptr<const Style>> parse(const QByteArray &utf8);

    QString title;
    QString defaultLocale;
    /// For a dependent style, the last part of its parent's address. It then has no layouts.
    QString parent;
    std::vector<Tree> locales;
    std::map<QString, Node> macros;
    Context citation;
    /// The citation again for a style that has only notes.
    Context bibliography;
    /// True if the style says itself where the "a" of "2020a" goes.
    bool placesYearSuffix = false;
};

} // namespace cursus::csl
