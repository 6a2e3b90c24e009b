#include "formats/bibliography/formula_spans.h"

#include "base/xml_tree.h"
#include "maths/mathml_reader.h"
#include "maths/node.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::bibliography {

namespace {

using MathsType = maths::Node::Type;

/// Empty unless the part is only figures, upright words and the signs of charges and footnotes.
QString asUprightText(const maths::Node &part)
{
    static const QStringList ordinals{"st", "nd", "rd", "th"};
    QString text;
    bool isUpright = true;
    const QList<maths::Node> atoms = part.type == MathsType::Row ? part.parts : QList{part};
    for (const maths::Node &atom : atoms) {
        if (atom.type != MathsType::Words && atom.type != MathsType::Symbol)
            return {};
        isUpright =
            isUpright && atom.alphabet == maths::Alphabet::Upright
            && atom.spacing != maths::Spacing::Operator
            && (atom.type == MathsType::Words || QStringView(u"+−∗†‡§,.").contains(atom.text));
        text += atom.text;
    }
    return isUpright || ordinals.contains(text) ? text : QString();
}

} // namespace

Span spanFor(const Formula &formula, const Span &style)
{
    const maths::Node &tree = formula.tree();
    Span span = style;
    const bool isKeyboardSign = tree.type == MathsType::Symbol && tree.text.front() < QChar(0x80)
                                && !tree.text.front().isLetterOrNumber();
    if (isKeyboardSign || tree.isNumber() || tree.text == u'°') {
        span.text = tree.text;
        return tree.alphabet == maths::Alphabet::Upright ? span : style.showing(formula);
    }
    const bool isOneScript = tree.type == MathsType::Scripts && tree.parts[0].isEmpty()
                             && tree.parts[1].isEmpty() != tree.parts[2].isEmpty();
    if (!isOneScript)
        return style.showing(formula);
    const bool isRaised = tree.parts[1].isEmpty();
    span.text = asUprightText(tree.parts[isRaised ? 2 : 1]).replace(u'∗', u'*');
    // An asterisk stands high by itself.
    span.superscript = isRaised && span.text != u'*';
    span.subscript = !isRaised;
    return span.text.isEmpty() ? style.showing(formula) : span;
}

QList<FoundMathml> findMathml(const QString &text)
{
    static const QRegularExpression open(R"(<(\w{1,8}:|)math(?:\s[^<>]{0,300})?>)");
    static const QRegularExpression prefix(R"((?<=<|</)\w{1,8}:)");
    static const QRegularExpression repeatedTex(
        R"((?:<[\w:]*tex-math[^<>]*>[^<>]*</[\w:]*tex-math>|\$\$[^$]+\$\$)\s*$)");
    constexpr qsizetype longestTex = 2000;
    QList<FoundMathml> found;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : open.globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        if (start < done)
            continue;
        const QString close = "</" + match.captured(1) + "math>";
        const qsizetype closeAt = text.indexOf(close, match.capturedEnd());
        if (closeAt < 0)
            break;
        const QString before = text.sliced(done, start - done).right(longestTex);
        done = closeAt + close.size();
        const QString content = text.sliced(match.capturedEnd(), closeAt - match.capturedEnd());
        if (const auto tree =
                treeFromMixedXml("<math>" + QString(content).remove(prefix) + "</math>"))
            found.append({start - repeatedTex.match(before).capturedLength(), done,
                          maths::texOfMathml(*tree)});
    }
    return found;
}

RichText withDollarMathsRead(const RichText &title)
{
    static const QRegularExpression betweenDollars(
        // Anything between double signs.
        R"(\$\$([^$]++)\$\$)"
        // Between single signs, what has TeX's own signs,
        R"(|\$([^$\\^_]*+[\\^_][^$]*+)"
        // or one short term that is no sum such as "5k".
        R"(|(?=\S{0,2}\p{L})(?!\d+[kKMB])[^$\s]{1,24}+)\$(?!\d))");
    RichText result;
    for (const Span &span : title.spans()) {
        if (span.isFormula()) {
            result += span;
            continue;
        }
        Span text = span;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : betweenDollars.globalMatch(span.text)) {
            const Formula formula(match.captured(1) + match.captured(2));
            if (formula.isNull())
                continue;
            text.text = span.text.sliced(done, match.capturedStart() - done);
            result += text;
            result += spanFor(formula, span);
            done = match.capturedEnd();
        }
        text.text = span.text.sliced(done);
        result += text;
    }
    return result;
}

} // namespace cursus::bibliography
