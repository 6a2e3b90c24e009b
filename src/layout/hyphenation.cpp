#include "layout/hyphenation.h"

#include "base/plain_text.h"
#include "select/vocabulary.h"

#include <QFile>
#include <QRegularExpression>

#include <hyphen.h>

#include <cstdio>
#include <map>
#include <memory>
#include <mutex>

namespace cursus {
namespace {

using Patterns =
    std::unique_ptr<HyphenDict,
                    decltype([](HyphenDict *dictionary) { hnj_hyphen_free(dictionary); })>;

Patterns load(const QString &language)
{
    QFile resource(":/hyphenation/" + language + ".dic");
    if (!resource.open(QIODevice::ReadOnly))
        return nullptr;
    // The library reads only from a FILE.
    const std::unique_ptr<FILE, decltype([](FILE *open) { std::fclose(open); })> file(
        std::tmpfile());
    const QByteArray bytes = resource.readAll();
    if (!file || std::fwrite(bytes.constData(), bytes.size(), 1, file.get()) != 1
        || std::fseek(file.get(), 0, SEEK_SET) != 0)
        return nullptr;
    return Patterns(hnj_hyphen_load_file(file.get()));
}

HyphenDict *patternsFor(const QString &language)
{
    static std::mutex mutex;
    static std::map<QString, Patterns> loaded;
    const std::scoped_lock lock(mutex);
    if (!loaded.contains(language))
        loaded.emplace(language, load(language));
    return loaded.at(language).get();
}

QString withSoftHyphens(const QString &word, HyphenDict *patterns)
{
    constexpr int fewestLetters = 3;
    const QByteArray bytes =
        patterns->utf8 != 0 ? word.toLower().toUtf8() : word.toLower().toLatin1();
    QByteArray breaks(bytes.size() + 5, '0');
    // These would describe breaks that change the spelling, which no bundled language has.
    char **replacements = nullptr;
    int *positions = nullptr;
    int *cuts = nullptr;
    hnj_hyphen_hyphenate2(patterns, bytes.constData(), int(bytes.size()), breaks.data(), nullptr,
                          &replacements, &positions, &cuts);

    QString result;
    for (qsizetype i = 0; i < word.size(); ++i) {
        result += word[i];
        if ((breaks.at(i) & 1) != 0 && i + 1 >= fewestLetters && word.size() - i > fewestLetters)
            result += QChar(QChar::SoftHyphen);
    }
    return result;
}

} // namespace

RichText withSoftHyphens(const RichText &text, const QString &language)
{
    // German capitalises every noun, but hardly any name is as long as its compounds.
    static const QRegularExpression lowerCase(
        R"((?<![^\s(“„"])\p{Ll}{6,40}(?=[.,;:!?)”“"]*(?:\s|$)))");
    static const QRegularExpression orLongNoun(
        R"((?<![^\s(“„"])(?:\p{Ll}{6,40}|\p{Lu}\p{Ll}{14,40})(?=[.,;:!?)”“"]*(?:\s|$)))");
    HyphenDict *patterns =
        patternsFor(Vocabulary::nearestLanguage(language) == "en-GB" ? QString("en-GB")
                                                                     : baseLanguageOf(language));
    if (!patterns)
        return text;

    RichText result;
    for (Span span : text.spans()) {
        if (span.link.isEmpty() && !span.code && !span.isFormula()) {
            const QString whole = std::exchange(span.text, {});
            qsizetype done = 0;
            for (const QRegularExpressionMatch &word :
                 (language.startsWith("de") ? orLongNoun : lowerCase).globalMatch(whole)) {
                span.text += whole.sliced(done, word.capturedStart() - done)
                             + withSoftHyphens(word.captured(), patterns);
                done = word.capturedEnd();
            }
            span.text += whole.sliced(done);
        }
        result += span;
    }
    return result;
}

} // namespace cursus
