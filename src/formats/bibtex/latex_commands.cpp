#include "formats/bibtex/latex_commands.h"

#include "base/word_tables.h"

namespace cursus::bibtex {

const TextCommand *textCommandNamed(const QString &name)
{
    using enum TextCommand::Effect;
    static const auto table = tableOfGroups<TextCommand>(
        {{"em it itshape sl slshape", {Declaration, &Span::italic}},
         {"bf bfseries", {Declaration, &Span::bold}},
         {"tt ttfamily", {Declaration, &Span::code}},
         {"sc scshape", {Declaration, &Span::smallCaps}},
         {"rm sf cal upshape mdseries rmfamily sffamily normalfont tiny scriptsize footnotesize "
          "small normalsize large Large LARGE huge relax protect left right big Big "
          "displaystyle boldmath unboldmath xspace allowbreak unskip nobreak ignorespaces "
          "leavevmode noindent sloppy selectfont cyrchar nopunct isdot - / ! @",
          {Declaration}},
         {"emph textit textsl mkbibemph mkbibitalic", {Wrapper, &Span::italic}},
         {"textbf mkbibbold", {Wrapper, &Span::bold}},
         {"texttt code lstinline", {Wrapper, &Span::code}},
         {"textsc", {Wrapper, &Span::smallCaps}},
         {"underline uline ul", {Wrapper, &Span::underline}},
         {"textsuperscript mkbibsuperscript", {Wrapper, &Span::superscript}},
         {"textsubscript mkbibsubscript", {Wrapper, &Span::subscript}},
         {"NoCaseChange", {Wrapper, &Span::keepCase}},
         {"text textrm textsf textup textmd textnormal mbox hbox makebox fbox hl textcyrillic "
          "textgreek textlatin textenglish textgerman textfrench textspanish textrussian "
          "MakeUppercase MakeLowercase uppercase lowercase MakeCapital autocap acro "
          "mkbibacro pkg proglang BibEmph",
          {Wrapper}},
         {"quad qquad space newline thinspace enspace addspace par linebreak break hfill "
          "nobreakspace textvisiblespace",
          {Space}},
         {"noopsort hspace vspace label index color textcolor colorbox raisebox href "
          "foreignlanguage selectlanguage fontencoding phantom vphantom thanks footnote inst "
          "orcidlink bibinfo bibfield",
          {SkipsArgument}},
         {"url path doi nolinkurl", {Verbatim}},
         {"enquote mkbibquote", {Quotation}}});
    const auto found = table.constFind(name);
    return found == table.cend() ? nullptr : &*found;
}

} // namespace cursus::bibtex
