#pragma once

#include <QStringList>

#include <memory>

namespace cursus {

namespace maths {
struct Node;
}

/// Mathematics or chemistry in a line of text. Its TeX is what is stored, and all else follows from
/// that. Copies share what was worked out.
class Formula
{
public:
    /// No formula at all.
    Formula() = default;
    /// From what stands between dollar signs. Null if that prints nothing.
    explicit Formula(const QString &source);
    /// A part of another formula, which has no source of its own.
    explicit Formula(const maths::Node &tree);

    bool isNull() const { return !m_data; }
    QString source() const;
    /// As one line of Unicode, such as "√(n+1)".
    QString text() const;
    const maths::Node &tree() const;

    /// With their backslashes. They print as they were typed.
    QStringList unknownCommands() const;
    /// False if TeX would stop at it, as at a brace without its partner.
    bool isWellFormed() const;

    bool operator==(const Formula &other) const;

private:
    struct Data;

    const Data &data() const;

    std::shared_ptr<const Data> m_data;
};

} // namespace cursus
