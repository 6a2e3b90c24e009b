#include "check/spelling_checks.h"

#include "base/tr.h"
#include "check/speller.h"
#include "record/documents.h"
#include "select/selection.h"
#include "select/vocabulary.h"

#include <QDir>

namespace cursus {
namespace {

Finding missingDictionary(const Variant &variant)
{
    return {findingKey("dictionary", {variant.language}), variant.label(),
            Tr::tr("Text in %1 is not checked for spelling, because there is no dictionary for it. "
                   "Put a Hunspell dictionary, such as %2.aff with %2.dic, into the folder %3.")
                .arg(Vocabulary(variant.language).languageName(), QLocale(variant.language).name(),
                     QDir::toNativeSeparators(Dictionary::userFolder()))};
}

} // namespace

QList<Finding> checkSpelling(const Profile &profile, const Variant &variant, QDate today)
{
    Speller speller(profile);
    QList<Finding> findings;
    const bool isSpelled = QLocale(variant.language).script() == QLocale::LatinScript;
    if (isSpelled && !speller.hasDictionary(variant.language))
        findings.append(missingDictionary(variant));

    const auto check = [&](const Value &value, Finding finding) {
        for (const auto &[word, suggestions] : speller.check(value, variant.language)) {
            finding.key = findingKey("spelling",
                                     {finding.entry.toString(), finding.section.toString(), word});
            finding.text =
                Tr::tr("“%1” may be a misspelling of “%2”.").arg(word, suggestions.first());
            finding.fix = {Fix::Action::Respell, {}, word, suggestions};
            findings.append(finding);
        }
    };
    const Selection selection = select(profile, variant, today);
    for (const EntryPtr &entry : QList{selection.person} + entriesIn(selection.sections)) {
        const QString caption = entry->caption();
        for (const Field &field : entry->kind->fields) {
            if (isSpellChecked(field) && entry->fields.contains(field.key))
                check(entry->fields.value(field.key),
                      {.subject = caption, .entry = entry->id, .field = field.key});
        }
    }
    forEachSection(selection.sections, [&](const FilledSection &filled) {
        const Section &section = filled.section;
        LongText texts{{section.title}};
        forEachText(section, [&](const RichText &text) { texts.append({text}); });
        check(texts, {.subject = section.title.isEmpty() ? variant.label() : section.title,
                      .section = section.id});
    });
    return findings;
}

} // namespace cursus
