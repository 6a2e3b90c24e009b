#include "reading/text/symbol_font.h"

namespace cursus::reading {

QString symbolFontText(uint code)
{
    constexpr QStringView fromSpace =
        u" !∀#∃%&∋()∗+,−./"
        u"0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼";
    constexpr QStringView fromEuro =
        u"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";
    constexpr uint euro = 0xa0;
    if (code >= euro)
        return fromEuro.mid(code - euro, 1).toString();
    return code >= ' ' ? fromSpace.mid(code - ' ', 1).toString() : QString();
}

} // namespace cursus::reading
