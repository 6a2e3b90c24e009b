#pragma once

#include "base/problem.h"

#include <QHash>

namespace cursus::bibtex {

/// The commands that a file's `@preamble` defines.
class LatexMacros
{
public:
    explicit LatexMacros(const QString &preamble);

    bool isEmpty() const { return m_macros.isEmpty(); }
    /// With each of these commands replaced by what it stands for.
    QString expanded(const QString &latex);
    /// Set once the commands have expanded past a limit; what was expanded since is incomplete.
    const std::optional<Problem> &failure() const { return m_failure; }

private:
    struct Macro
    {
        int arguments = 0;
        QString body;
    };

    QString expanded(QStringView rest, int depth);
    QString takeCall(const Macro &macro, QStringView &rest);

    QHash<QString, Macro> m_macros;
    qint64 m_expanded = 0;
    std::optional<Problem> m_failure;
};

} // namespace cursus::bibtex
