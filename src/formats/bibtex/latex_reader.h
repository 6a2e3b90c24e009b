#pragma once

#include "base/problem.h"
#include "record/values/rich_text.h"
#include <QHash>

namespace cursus::bibtex {

/// Turns the LaTeX of a field into text: accents, symbols, dashes, quotation marks, italics and
/// simple maths. Of an unknown command, the argument stays, or the name if it has none.
class LatexReader
{
public:
    /// Learns the `\newcommand`s of a file's `@preamble`.
    explicit LatexReader(const QString &preamble = {});

    /// Lower-case words in braces or maths keep their case in every style.
    RichText read(const QString &latex);
    QString plain(const QString &latex) { return read(latex).toString(); }

    /// Set once a command has expanded past a limit; what was read since is incomplete.
    const std::optional<Problem> &failure() const { return m_failure; }

private:
    struct Macro
    {
        int arguments = 0;
        QString body;
    };

    class Scanner;

    QHash<QString, Macro> m_macros;
    qint64 m_expanded = 0;
    std::optional<Problem> m_failure;
};

/// An address or an identifier, in which only braces and escapes are markup.
QString readVerbatim(const QString &latex);

} // namespace cursus::bibtex
