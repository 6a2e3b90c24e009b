#pragma once

#include "cite/citation_style.h"
#include "formats/bibtex/reader.h"
#include "formats/bibtex/writer.h"
#include "formats/csljson/writer.h"
#include "merge/entry_matching.h"
#include "merge/import_plan.h"
#include "native/json_printer.h"
#include "native/native_json.h"

#include <QGuiApplication>

// What the fuzz targets share. libFuzzer chooses the entry point's name.

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size);

namespace cursus::test {

/// Qt's parsers of HTML and Markdown need its fonts.
inline void startQt(const char *platform = "minimal")
{
    static int count = 1;
    static std::array<char, 1> name{};
    static char *arguments = name.data();
    qputenv("QT_QPA_PLATFORM", platform);
    static const auto *const application = new QGuiApplication(count, &arguments);
    Q_UNUSED(application)
}

/// Takes what a reader accepted through all that follows: matching, styles and writers. Aborts
/// unless the BibTeX that is written has every entry when it is read back.
inline void exercise(const Result<Warned<Profile>> &read)
{
    static const QList<CitationStyle> styles{CitationStyle(),
                                             CitationStyle::named("nature").value()};
    if (!read)
        return;
    QList<EntryPtr> publications = read->value.entries;
    publications.removeIf([](const EntryPtr &entry) { return entry->kind != &publicationKind(); });
    findFirstRecords(publications);
    Profile whole = read->value;
    completeProfile(whole);
    applyImport(planImport(applyImport(planImport(newProfile("Own"), whole)), whole));
    findRepeats(read->value.entries);
    printJson(writeNativeJson(read->value));
    csljson::write(publications);

    for (const CitationStyle &style : styles) {
        for (const EntryPtr &entry : publications.mid(0, 1))
            style.bibliography({entry->fields});
    }
    const auto again = bibtex::read(QString::fromUtf8(bibtex::write(publications)));
    if ((again ? again->value.entries.size() : 0) != publications.size())
        qFatal("the BibTeX that was written does not read back");
}

} // namespace cursus::test
