#pragma once

#include "record/values/rich_text.h"

// The commands of LaTeX's text that are neither symbols nor accents.

namespace cursus::bibtex {

/// What a command such as `\emph` or `\url` does to the text that follows it.
struct TextCommand
{
    enum class Effect {
        /// It lasts to the end of its group, as `\bf` does, or does nothing that shows.
        Declaration,
        /// Its argument is printed.
        Wrapper,
        Space,
        /// Its argument is not printed. A second one is, as that of `\textcolor`.
        SkipsArgument,
        /// Its argument is an address.
        Verbatim,
        Quotation,
    };

    Effect effect = Effect::Declaration;
    /// The style that it sets, if any.
    bool Span::*style = nullptr;
};

/// Null for any other command.
const TextCommand *textCommandNamed(const QString &name);

} // namespace cursus::bibtex
