#include "cite/csl/bibliography.h"

#include "base/plain_text.h"
#include "cite/csl/finishing.h"
#include "cite/csl/renderer.h"

#include <algorithm>

namespace cursus::csl {

namespace {

/// An item of the bibliography that is being made.
struct Listed
{
    const CslItem *item = nullptr;
    Circumstances circumstances;
    QStringList sortKeys;
};

/// Letters and digits without case or accents, word by word.
QString comparable(const QString &text)
{
    QString result = folded(text);
    for (QChar &character : result) {
        if (character.isPunct() && character != u'-')
            character = u' ';
    }
    return result.simplified();
}

void sort(QList<Listed> &entries, const Style &style, const Locale &locale)
{
    const std::vector<Node> &keys = style.bibliography.sortKeys;
    for (Listed &entry : entries) {
        for (const Node &key : keys)
            entry.sortKeys.append(comparable(
                Renderer(style, style.bibliography, locale, *entry.item, entry.circumstances)
                    .sortKey(key)));
    }
    std::ranges::stable_sort(entries, [&](const Listed &left, const Listed &right) {
        const auto [ours, theirs] = std::ranges::mismatch(left.sortKeys, right.sortKeys);
        if (ours == left.sortKeys.end())
            return false;
        // An empty variable sorts last. As in pandoc, an empty macro sorts as any other text.
        const Node &key = keys[ours - left.sortKeys.begin()];
        if (!key.macro && (ours->isEmpty() || theirs->isEmpty()))
            return theirs->isEmpty();
        return key["sort"] == "descending" ? *theirs < *ours : *ours < *theirs;
    });
}

/// "a" to "z", then "aa".
QString yearSuffixAt(qsizetype index)
{
    constexpr int letters = 26;
    return (index >= letters ? yearSuffixAt((index / letters) - 1) : QString())
           + QChar(u'a' + int(index % letters));
}

/// What a citation of the item says once the style has shown as much of its names as it may.
QString citationOf(const Listed &entry, const Style &style, const Locale &locale)
{
    const QHash<QString, QString> &options = style.citation.options;
    const bool addsNames = options.value("disambiguate-add-names") == "true";
    const bool addsGiven = options.value("disambiguate-add-givenname") == "true";
    const bool isFirstOnly =
        options.value("givenname-disambiguation-rule").startsWith("primary-name");

    const Output output =
        Renderer(style, style.citation, locale, *entry.item, entry.circumstances).renderLayout();
    QString text = plainText(output);
    const auto leading = std::ranges::find_if(output, &Piece::name);
    if (leading == output.end())
        return text;
    const Names &names = *entry.item->names.constFind(
        leading->variable == "editortranslator" ? QString("editor") : leading->variable);
    for (const PersonName &name : names) {
        if (!addsNames && !std::ranges::contains(output, &name, &Piece::name))
            break;
        const bool showsGiven = addsGiven && (!isFirstOnly || &name == names.data());
        text += u'|';
        text += showsGiven ? name.toString() : name.literal + name.particleAndFamily();
    }
    return text;
}

void addYearSuffixes(QList<Listed> &entries, const Style &style, const Locale &locale)
{
    QHash<QString, QList<Listed *>> alike;
    for (Listed &entry : entries)
        alike[citationOf(entry, style, locale)].append(&entry);
    for (const QList<Listed *> &group : std::as_const(alike)) {
        if (group.size() < 2)
            continue;
        for (qsizetype i = 0; i < group.size(); ++i)
            group[i]->circumstances.yearSuffix = yearSuffixAt(i);
    }
}

} // namespace

QList<Reference> bibliographyOf(const QList<CslItem> &items, const Style &style,
                                const Locale &locale)
{
    QList<Listed> entries;
    for (const CslItem &item : items)
        entries.append({&item, {.number = entries.size() + 1}});
    sort(entries, style, locale);
    const std::vector<Node> &keys = style.bibliography.sortKeys;
    if (keys.empty() || keys.front().variables != QStringList{"citation-number"}) {
        for (qsizetype i = 0; i < entries.size(); ++i)
            entries[i].circumstances.number = i + 1;
    }
    if (style.citation.options.value("disambiguate-add-year-suffix") == "true")
        addYearSuffixes(entries, style, locale);

    QList<Reference> references;
    QStringList previousNames;
    for (Listed &entry : entries) {
        entry.circumstances.previousNames = previousNames;
        Renderer renderer(style, style.bibliography, locale, *entry.item, entry.circumstances);
        references.append(toReference(renderer.renderLayout(), locale));
        previousNames = renderer.leadingNames();
    }
    return references;
}

} // namespace cursus::csl
