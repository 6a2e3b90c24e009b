#include "workflows/checks.h"

#include "base/tr.h"
#include "check/letter_checks.h"
#include "check/record_checks.h"
#include "check/spelling_checks.h"
#include "compose/reports/funder_rules.h"
#include "select/redaction.h"
#include "workflows/packets.h"

#include <QSet>

namespace cursus {

namespace {

Finding findingFor(const MissingCharacters &missing, const EntryPtr &entry, const Variant &variant)
{
    const QString characters = missing.characters.join(u' ');
    Finding finding{findingKey("font", {missing.entry.toString(), characters}),
                    variant.name,
                    Tr::tr("No installed font has these characters, so they print as boxes: %1")
                        .arg(characters),
                    missing.entry,
                    {},
                    missing.section};
    if (!entry)
        return finding;
    finding.subject = entry->caption();
    const Fields shown = redacted(*entry, variant, {}).fields;
    const auto field = std::ranges::find_if(entry->kind->fields, [&](const Field &candidate) {
        return shown.text(candidate.key).contains(missing.characters.first());
    });
    if (field != entry->kind->fields.end())
        finding.field = field->key;
    return finding;
}

/// Counts the outputs of each list of publications, or the examples in a list of the text.
QList<Finding> checkFunderRules(const CvRequest &request)
{
    if (request.variant.funderRules.isEmpty())
        return {};
    const QJsonObject rules = funderRules(request.variant.funderRules);
    QList<Finding> findings;
    const auto check = [&](const Section &section, qsizetype count, const QJsonValue &most) {
        if (most.isDouble() && count > most.toInt())
            findings.append({findingKey("most", {section.id.toString(), QString::number(count)}),
                             section.title.isEmpty() ? request.variant.name : section.title,
                             Tr::tr("The list has %1 items, and the funder allows %2.")
                                 .arg(count)
                                 .arg(most.toInt()),
                             {},
                             {},
                             section.id});
    };
    const Selection selection = request.selection();
    forEachSection(selection.sections, [&](const FilledSection &filled) {
        const Section &section = filled.section;
        if (section.rule.kinds.contains(publicationKind().key))
            check(section, filled.entries.size(), rules["mostOutputs"]);
        check(section, std::ranges::count(section.intro, Block::Level::Bullet, &Block::level),
              rules["mostExamples"]);
    });
    return findings;
}

QList<Finding> checkContent(const CvRequest &request)
{
    const Profile &profile = request.profile;
    const Variant &variant = request.variant;
    const Environment &environment = request.environment;
    QList<Finding> findings = checkRecord(profile, variant, environment.today, environment.language)
                              + checkFormerInstitutions(profile, variant.letter, variant)
                              + checkFunderRules(request);
    if (environment.checksSpelling)
        findings += checkSpelling(profile, variant, environment.today);
    return findings;
}

QList<Finding> checkPacket(const CvRequest &request)
{
    const QList<CvRequest> documents = documentsOf(request);
    QList<Finding> findings;
    for (const CvRequest &document : documents) {
        findings += checkContent(document);
        for (const CvRequest &other : documents) {
            if (other.variant.type == Variant::Type::Statement)
                findings += checkFormerInstitutions(request.profile, document.variant.letter,
                                                    other.variant);
        }
    }
    // All parts have the header, and may have the same entries.
    QSet<QString> keys;
    QList<Finding> distinct;
    for (const Finding &finding : std::as_const(findings)) {
        if (!keys.contains(finding.key))
            distinct.append(finding);
        keys.insert(finding.key);
    }
    return distinct;
}

} // namespace

QList<Finding> checkCv(const CvRequest &request, const Pages &pages)
{
    const Profile &profile = request.profile;
    const Variant &variant = request.variant;
    QList<Finding> findings = variant.isPacket() ? checkPacket(request) : checkContent(request);
    if (!pages.missing.isEmpty()) {
        const auto entries = entriesById(profile.entries + QList{profile.person});
        for (const MissingCharacters &missing : pages.missing)
            findings.append(findingFor(missing, entries.value(missing.entry), variant));
    }
    for (const QString &overrun : pages.overruns)
        findings.append(
            {findingKey("limit", {variant.id.toString(), overrun}), variant.name, overrun});

    const QSet<QString> dismissed(profile.dismissedChecks.begin(), profile.dismissedChecks.end());
    findings.removeIf([&](const Finding &finding) { return dismissed.contains(finding.key); });
    return findings;
}

} // namespace cursus
