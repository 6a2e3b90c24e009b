#include "check/speller.h"

#include "check/slips.h"

#include <QRegularExpression>

namespace cursus {
namespace {

/// The words in Latin letters that are no part of an address, a file's name or a code.
QStringList spelledWordsIn(const QString &text)
{
    static const QRegularExpression word(
        // An address, a file's name or a code, which is matched only to be passed over.
        R"(\S*[@/\\_\d]\S*|\S*\w\.\w\S*)"
        // 1: a word, up to any apostrophe.
        R"(|(?<![\p{L}\p{M}])(\p{Latin}{3,40})(?:['’]\p{L}+)?(?![\p{L}\p{M}]))");
    QStringList words;
    for (const QStringView piece : QStringView(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        constexpr qsizetype longestPiece = 100;
        if (piece.size() > longestPiece)
            continue;
        for (const QRegularExpressionMatch &match : word.globalMatchView(piece)) {
            if (match.hasCaptured(1) && match.capturedLength(1) == match.capturedLength())
                words.append(match.captured(1));
        }
    }
    return words;
}

/// Without code and formulas, nor a few words in italics, such as the name of a species.
QString spelledTextOf(const RichText &text)
{
    QString prose;
    for (const Span &span : text.spans()) {
        const bool isSetOff = span.italic && span.text.count(u' ') < 3;
        const bool isSkipped =
            span.code || span.isFormula() || span.superscript || span.subscript || isSetOff;
        // A digit makes a code of whatever the span touches, so that is passed over too.
        prose += isSkipped ? QString("0") : span.text;
    }
    return prose.simplified();
}

QStringList paragraphsToSpell(const Value &value)
{
    if (const auto *title = std::get_if<RichText>(&value))
        return {spelledTextOf(*title)};
    const auto *text = std::get_if<LongText>(&value);
    if (!text)
        return {toPlainText(value).simplified()};
    QStringList paragraphs;
    for (const Block &block : *text)
        paragraphs.append(spelledTextOf(block.text));
    return paragraphs;
}

bool isCapitalised(const QString &word)
{
    return word.front().isUpper();
}

/// A capital marks a name, except at the start and in a text that has them throughout.
QStringList doubtableWords(QStringList words, const QString &language)
{
    constexpr qsizetype shortestWord = 4;
    constexpr qsizetype shortestCapitalised = 6;
    const QString first = words.value(0);
    words.removeIf([](const QString &word) { return word.size() < shortestWord; });
    const bool hasCapitals = language.startsWith("de")
                             || 3 * std::ranges::count_if(words, isCapitalised) > 2 * words.size();
    words.removeIf([&](const QString &word) {
        const bool mayBeName = word.size() < shortestCapitalised || (!hasCapitals && word != first);
        return !QStringView(word).sliced(1).isLower() || (isCapitalised(word) && mayBeName);
    });
    return words;
}

} // namespace

bool isSpellChecked(const Field &field)
{
    const bool isName =
        field.traits.testAnyFlags(Field::Verbatim | Field::ProperName | Field::Abbreviated);
    return field.group != Field::Group::Private && field.key != key::affiliations
           && (field.type == ValueType::Title || field.type == ValueType::LongText
               || (field.type == ValueType::Text && !isName));
}

Speller::Speller(const Profile &profile)
{
    // A duplicate of an entry repeats its slips, so each text counts once.
    QSet<QString> texts;
    QSet<QString> names;
    for (const EntryPtr &entry : QList{profile.person} + profile.entries + profile.colleagues) {
        for (const Field &field : entry->kind->fields) {
            if (!entry->fields.contains(field.key) || field.key == key::notes)
                continue;
            const QString text = entry->fields.text(field.key).simplified().toLower();
            if (isSpellChecked(field))
                texts.insert(text);
            else
                names.insert(text);
        }
    }
    for (const QString &name : std::as_const(names)) {
        for (const QString &word : spelledWordsIn(name))
            m_learned.insert(word);
    }
    for (const QString &text : std::as_const(texts)) {
        QStringList words = spelledWordsIn(text);
        words.removeDuplicates();
        for (const QString &word : std::as_const(words)) {
            if (m_used.contains(word))
                m_learned.insert(word);
            else
                m_used.insert(word);
        }
    }
}

const QList<std::shared_ptr<Dictionary>> &Speller::dictionaries(const QString &language)
{
    if (!m_dictionaries.contains(language))
        m_dictionaries.insert(language, Dictionary::of(language));
    return m_dictionaries[language];
}

bool Speller::isInDictionary(const QString &word, const QString &language)
{
    // In capitals, Hunspell accepts a word whatever case it is listed in.
    const QString capitals = word.toUpper();
    return std::ranges::any_of(dictionaries(language), [&](const auto &dictionary) {
        return dictionary->knows(word) || dictionary->knows(capitals);
    });
}

bool Speller::isKnown(const QString &word, const QString &language)
{
    return m_learned.contains(word.toLower()) || isInDictionary(word, language);
}

/// Made of known parts, as "nonlocal", "workflow" and "tokenizer" are.
bool Speller::isDerived(const QString &word, const QString &language)
{
    static const QRegularExpression prefix(
        "^(?:bi|bio|co|de|di|eco|geo|iso|mis|neo|non|pre|re|sub|tri|un)");
    static const QRegularExpression suffix(
        "(?:s|ed|ers?|ing|ly|al|ic|ity|ness|able|i[sz](?:e[ds]?|ers?|ing|ations?))$");
    constexpr qsizetype shortestPart = 4;
    const QString lower = word.toLower();
    const auto isPart = [&](const QString &part) {
        return part.size() >= shortestPart && isKnown(part, language);
    };
    // A second part may be shorter only if it is one of these, as in "backend" and "roadmap".
    static const QRegularExpression shortPart("(?:end|set|map|kit|box|log|net|web|out|off)s?$");
    if (const qsizetype length = shortPart.match(lower).capturedLength();
        length > 0 && isPart(lower.chopped(length)))
        return true;
    const qsizetype ending = suffix.match(lower).capturedLength();
    // "occured" and "runing" lack a doubled letter, which the caller has looked for.
    if (isPart(lower.sliced(prefix.match(lower).capturedLength())) || isPart(lower.chopped(ending)))
        return true;
    for (qsizetype split = shortestPart; split + shortestPart <= lower.size(); ++split) {
        if (isPart(lower.first(split)) && isPart(lower.sliced(split)))
            return true;
    }
    return false;
}

/// Empty if no dictionary has most of the words.
QString Speller::languageOf(const QStringList &words, const QString &expected)
{
    const auto unknownIn = [&](const QString &language) {
        return std::ranges::count_if(
            words, [&](const QString &word) { return !isInDictionary(word, language); });
    };
    // Two slips in a short title do not make it foreign.
    const auto isSlip = [&](const QString &word) {
        return std::ranges::any_of(commonSlipsOf(word), [&](const QString &meant) {
            return isInDictionary(meant, expected);
        });
    };
    const auto isLearned = [&](const QString &word) { return isKnown(word, expected); };
    const qsizetype unknown = std::ranges::count_if(words, [&](const QString &word) {
        return !isInDictionary(word, expected) && !isSlip(word);
    });
    // The expected language may lack a third of the words, and another one only a quarter.
    if (hasDictionary(expected) && (unknown < 2 || 3 * unknown <= words.size()))
        return expected;
    for (const QString &language : QStringList{"en", "es", "fr", "de"}) {
        if (hasDictionary(language) && 4 * unknownIn(language) <= words.size())
            return language;
    }
    // It may lack half of them if the profile's own words bring the known ones to three quarters.
    const bool hasTerms = 2 * unknown <= words.size()
                          && 4 * std::ranges::count_if(words, isLearned) >= 3 * words.size();
    return hasDictionary(expected) && hasTerms ? expected : QString();
}

QStringList Speller::suggestionsFor(const QString &word, const QString &language)
{
    constexpr qsizetype mostSuggestions = 3;
    // English names are no candidates: they are near any other name.
    const QString spelling = language.startsWith("de") ? word : word.toLower();
    QStringList near;
    for (const std::shared_ptr<Dictionary> &dictionary : dictionaries(language))
        near += dictionary->wordsNear(spelling);
    const QStringList common = commonSlipsOf(spelling);
    for (const QString &slip : common) {
        if (m_learned.contains(slip.toLower()))
            near.append(slip);
    }
    near.removeDuplicates();
    const auto isCommon = [&](const QString &one) { return common.contains(one); };
    const auto isUsed = [this](const QString &one) { return m_used.contains(one.toLower()); };
    constexpr qsizetype shortestWithAnySlip = 6;
    if (std::ranges::none_of(near, isCommon)
        && (word.size() < shortestWithAnySlip || isDerived(word, language)))
        return {};
    std::ranges::stable_partition(near, isUsed);
    std::ranges::stable_partition(near, isCommon);
    near = near.mid(0, mostSuggestions);
    for (QString &one : near)
        one.front() = word.front();
    return near;
}

QList<Misspelling> Speller::check(const Value &value, const QString &language)
{
    QList<Misspelling> found;
    QSet<QString> seen;
    for (const QString &paragraph : paragraphsToSpell(value)) {
        const QStringList words = spelledWordsIn(paragraph);
        const QString own = words.isEmpty() ? QString() : languageOf(words, language);
        if (own.isEmpty())
            continue;
        for (const QString &word : doubtableWords(words, own)) {
            if (seen.contains(word) || isKnown(word, own))
                continue;
            seen.insert(word);
            if (const QStringList suggestions = suggestionsFor(word, own); !suggestions.isEmpty())
                found.append({word, suggestions});
        }
    }
    return found;
}

} // namespace cursus
