#include "layout/missing_characters.h"

#include "base/tr.h"

namespace cursus {

namespace {

void collectMissing(const GlyphRun &run, QStringList &missing)
{
    if (!std::ranges::contains(run.glyphs, 0U, &Glyph::index))
        return;
    qsizetype start = 0;
    QStringView cluster;
    for (const Glyph &glyph : run.glyphs) {
        if (glyph.textLength > 0)
            cluster = QStringView(run.text).sliced(start, glyph.textLength);
        if (glyph.index == 0 && cluster != u" ")
            missing.append(cluster.toString());
        start += glyph.textLength;
    }
}

} // namespace

QList<MissingCharacters> findMissing(const QList<Page> &pages)
{
    QList<MissingCharacters> all;
    for (const Page &page : pages) {
        for (const Line &line : page.lines) {
            QStringList characters;
            for (const GlyphRun &run : line.runs)
                collectMissing(run, characters);
            if (characters.isEmpty())
                continue;
            if (all.isEmpty() || all.last().entry != line.entry
                || all.last().section != line.section)
                all.append({line.entry, line.section});
            all.last().characters += characters;
            all.last().characters.removeDuplicates();
        }
    }
    return all;
}

Warnings warningsFor(const QList<MissingCharacters> &all)
{
    constexpr qsizetype mostNamed = 40;
    QStringList missing;
    for (const MissingCharacters &some : all)
        missing += some.characters;
    if (missing.isEmpty())
        return {};
    missing.removeDuplicates();
    if (missing.size() > mostNamed)
        missing = missing.first(mostNamed) << "…";
    return {{Tr::tr("no installed font has these characters, so they print as boxes: %1")
                 .arg(missing.join(u' '))}};
}

} // namespace cursus
