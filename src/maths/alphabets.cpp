#include "maths/alphabets.h"

#include <algorithm>

namespace cursus::maths {
namespace {

/// Where an alphabet's Latin letters, Greek letters and digits begin; 0 if it has none.
struct AlphabetBlock
{
    Alphabet alphabet = Alphabet::Upright;
    char32_t latin = 0;
    char32_t greek = 0;
    char32_t digits = 0;
    /// Pairs of a letter and its form, for the forms that Unicode had before it had the alphabet.
    QStringView older;
};

constexpr AlphabetBlock alphabetBlocks[] = {
    {Alphabet::Italic, 0x1d434, 0x1d6e2, 0, u"hℎ"},
    {Alphabet::Bold, 0x1d400, 0x1d6a8, 0x1d7ce, u""},
    {Alphabet::BoldItalic, 0x1d468, 0x1d71c, 0x1d7ce, u""},
    {Alphabet::Script, 0x1d49c, 0, 0, u"BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"},
    {Alphabet::Fraktur, 0x1d504, 0, 0, u"CℭHℌIℑRℜZℨ"},
    {Alphabet::DoubleStruck, 0x1d538, 0, 0x1d7d8, u"CℂHℍNℕPℙQℚRℝZℤ"},
    {Alphabet::SansSerif, 0x1d5a0, 0, 0x1d7e2, u""},
    {Alphabet::Monospace, 0x1d670, 0, 0x1d7f6, u""},
};

// Each in the order of Unicode's blocks.
constexpr QStringView latinLetters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr QStringView greekLetters = u"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";
constexpr QStringView digitSigns = u"0123456789";

} // namespace

QString inAlphabet(const QString &letter, Alphabet alphabet)
{
    const auto *block = std::ranges::find(alphabetBlocks, alphabet, &AlphabetBlock::alphabet);
    if (block == std::end(alphabetBlocks) || letter.size() != 1)
        return letter;
    if (const qsizetype index = block->older.indexOf(letter); index >= 0 && index % 2 == 0)
        return block->older.sliced(index + 1, 1).toString();
    const std::pair<QStringView, char32_t> ranges[] = {
        {latinLetters, block->latin}, {greekLetters, block->greek}, {digitSigns, block->digits}};
    for (const auto &[letters, first] : ranges) {
        if (const qsizetype index = letters.indexOf(letter); index >= 0 && first != 0) {
            const char32_t code = first + char32_t(index);
            return QString::fromUcs4(&code, 1);
        }
    }
    return letter;
}

std::pair<QString, Alphabet> splitAlphabet(const QString &character)
{
    const QString letter = character.normalized(QString::NormalizationForm_KC);
    for (const AlphabetBlock &block : alphabetBlocks) {
        if (letter != character && inAlphabet(letter, block.alphabet) == character)
            return {letter, block.alphabet};
    }
    return {character, Alphabet::Upright};
}

Alphabet usualAlphabetOf(const QString &character)
{
    const bool leans = latinLetters.contains(character)
                       || greekLetters.indexOf(character) >= greekLetters.indexOf(u'α');
    return character.size() == 1 && leans ? Alphabet::Italic : Alphabet::Upright;
}

} // namespace cursus::maths
