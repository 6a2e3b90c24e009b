#include "base/plain_text.h"
#include "base/tr.h"
#include "cli/command.h"
#include "workflows/checks.h"
#include "workflows/pipeline.h"

namespace cursus {

namespace {

QString lineFor(const Finding &finding, const QHash<EntryId, EntryPtr> &entries)
{
    const EntryPtr entry = entries.value(finding.entry);
    const Field *field = entry ? entry->kind->field(finding.field) : nullptr;
    return joinFilled(
               {finding.subject, field ? field->label.translated() : QString(), finding.text}, ": ")
        .simplified();
}

ExitCode runCheck(const Invocation &call)
{
    if (const auto source = call.checkSource(call.operands()); !source)
        return call.refuse(source.error().cause);
    Environment environment = call.environment;
    environment.checksSpelling = call.parser.isSet("spelling");
    const auto profile = call.source(call.operands());
    if (!profile)
        return console::fail(profile.error());
    const auto variant = call.variantOf(*profile);
    if (!variant)
        return console::fail(variant.error());
    const CvRequest request{*profile, *variant, environment};
    const auto pages = Pipeline().pages(request);
    if (!pages)
        return console::fail(pages.error());

    const auto entries = entriesById(profile->entries + QList{profile->person});
    QStringList lines;
    for (const Finding &finding : checkCv(request, *pages))
        lines.append(lineFor(finding, entries));
    const ExitCode printed = console::printLines(lines);
    return printed == ExitCode::Done && !lines.isEmpty() ? ExitCode::NeedsAttention : printed;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "(FILE... | --profile NAME)",
            Tr::tr("Print what looks wrong in a CV; exit 3 if anything does."),
            {{"profile", Tr::tr("Check this profile of the library."), "NAME"},
             {"variant", Tr::tr("The CV to check; else Full."), "NAME"},
             {"spelling", Tr::tr("Look for typing errors too.")},
             kindOption(),
             encodingOption()},
            runCheck};
}

} // namespace cursus
