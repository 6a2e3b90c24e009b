#include "output/latex/latex_needs.h"

#include "base/writing.h"
#include "maths/symbols.h"

#include <QRegularExpression>

#include <set>

namespace cursus {
namespace {

/// Those that LaTeX knows in the encodings T1 and TS1.
bool isLatinForLatex(char32_t code)
{
    const QString character = QString::fromUcs4(&code, 1);
    return (code < 0x17f && !QStringView(u"ĦħĸĿŀŉŦŧ").contains(character))
           || QStringView(u"ȘșȚț–—‘’‚“”„†‡•…‰‹›€™№℃←→↑↓").contains(character);
}

/// Null if pdfLaTeX has no way to set it.
QString standInFor(char32_t code)
{
    if (const QChar::Decomposition tag = QChar::decompositionTag(code);
        tag == QChar::Super || tag == QChar::Sub) {
        const QString base = QChar::decomposition(code).replace(u'−', u'–');
        if (base.size() == 1 && isLatinForLatex(base.front().unicode()))
            return (tag == QChar::Super ? QString("\\textsuperscript{")
                                        : QString("\\textsubscript{"))
                   + base + u'}';
    }
    const maths::Symbol *symbol = maths::symbolOf(QString::fromUcs4(&code, 1));
    if (code == U'−')
        return "\\textminus";
    if (code == U'√')
        return "\\ensuremath{\\surd}";
    return symbol && symbol->isBuiltIn && symbol->use == maths::Symbol::Use::Maths
               ? QString("\\ensuremath{\\" + symbol->command + u'}')
               : QString();
}

} // namespace

LatexNeeds needsOf(const QString &latex)
{
    // A word in Greek is text, and no row of symbols.
    static const QRegularExpression greekWord(R"(\p{Greek}{4})");
    std::set<char32_t> others;
    for (const char32_t code : latex.toUcs4()) {
        if (code >= 0x80)
            others.insert(code);
    }
    LatexNeeds needs{.needsLua = latex.contains(greekWord)};
    for (const char32_t code : others) {
        const QString standIn = isLatinForLatex(code) ? QString() : standInFor(code);
        if (!standIn.isEmpty())
            needs.declarations +=
                QString("\\DeclareUnicodeCharacter{%1}{%2}\n")
                    .arg(QString::number(code, 16).toUpper().rightJustified(4, u'0'), standIn);
        needs.needsLua = needs.needsLua || (standIn.isEmpty() && !isLatinForLatex(code));
        needs.hasRightToLeft = needs.hasRightToLeft || QChar::direction(code) == QChar::DirR
                               || QChar::direction(code) == QChar::DirAL;
        needs.hasEastAsian = needs.hasEastAsian || isEastAsian(code);
    }
    return needs;
}

} // namespace cursus
