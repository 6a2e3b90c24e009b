#include "layout/text_font.h"

#include "layout/fonts.h"

namespace cursus {
namespace {

QFont fontFor(const FontChoice &choice)
{
    QFont font = designFont(choice.family, choice.size);
    font.setBold(choice.bold);
    font.setItalic(choice.italic);
    // This family has a design for each size, and would otherwise mix them.
    if (choice.family.startsWith("Latin Modern")) {
        static const QStringList styles{"10 Regular", "10 Italic", "10 Bold", "10 Bold Italic"};
        font.setStyleName(styles.at((choice.bold ? 2 : 0) + (choice.italic ? 1 : 0)));
    }
    if (choice.tabularFigures)
        font.setFeature("tnum", 1);
    if (choice.oldStyleFigures)
        font.setFeature("onum", 1);
    if (choice.smallCaps)
        font.setFeature("smcp", 1);
    return font;
}

} // namespace

TextFont textFontFor(const FontChoice &choice)
{
    // One theme has about twenty. Trying out sizes must not gather them without end.
    constexpr size_t mostKept = 100;
    thread_local std::vector<std::pair<FontChoice, TextFont>> known;
    for (const auto &[chosen, font] : known) {
        if (chosen == choice)
            return font;
    }
    if (known.size() == mostKept)
        known.clear();
    TextFont made{fontFor(choice)};
    made.format.setFont(made.font);
    return known.emplace_back(choice, made).second;
}

} // namespace cursus
