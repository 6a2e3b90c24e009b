#pragma once

#include "formats/bibtex/latex_macros.h"
#include "record/values/rich_text.h"

namespace cursus::bibtex {

/// Turns the LaTeX of a field into text: accents, symbols, dashes, quotation marks, styles and
/// formulas. A command that it does not know stays as it was typed.
class LatexReader
{
public:
    /// Learns the `\newcommand`s of a file's `@preamble`.
    explicit LatexReader(const QString &preamble = {});

    /// Lower-case words in braces keep their case in every style.
    RichText read(const QString &latex);
    QString plain(const QString &latex) { return read(latex).toString(); }

    LatexMacros &macros() { return m_macros; }
    /// Those that were met since the last call, each once and with its backslash.
    QStringList takeUnknownCommands();
    /// Set once a limit is passed; what was read since is incomplete.
    std::optional<Problem> failure() const { return m_failure ? m_failure : m_macros.failure(); }

private:
    class Scanner;

    LatexMacros m_macros;
    QStringList m_unknown;
    std::optional<Problem> m_failure;
};

/// An address or an identifier, in which only braces and escapes are markup.
QString readVerbatim(const QString &latex);

} // namespace cursus::bibtex
