#include "base/tr.h"
#include "cli/command.h"
#include "workflows/output_formats.h"
#include "workflows/own_styles.h"
#include "workflows/own_themes.h"

namespace cursus {
namespace {

template <class T>
QStringList namesOf(const QList<T> &things)
{
    QStringList names;
    for (const T &thing : things)
        names.append(thing.name);
    return names;
}

ExitCode runList(const Invocation &call)
{
    const QString what = call.operands().size() == 1 ? call.operands().first() : QString();
    Result<QStringList> names;
    if (what == "profiles") {
        names = call.library().and_then(&Library::profiles).transform(namesOf<Library::Listing>);
    } else if (what == "variants") {
        if (!call.parser.isSet("profile"))
            return call.refuse(Tr::tr("name the profile with --profile"));
        names = call.storedProfile().transform(
            [](const StoredProfile &stored) { return namesOf(stored.profile.variants); });
    } else if (what == "themes" || what == "styles") {
        Profile profile;
        if (call.parser.isSet("profile")) {
            const auto stored = call.storedProfile();
            if (!stored)
                return console::fail(stored.error());
            profile = stored->profile;
        }
        names = what == "themes" ? themeNames(profile) : styleNames(profile);
    } else if (what == "formats") {
        names = namesOf(outputFormats());
    } else {
        return call.refuse(
            Tr::tr("say what to list: profiles, variants, themes, styles or formats"));
    }
    return names ? console::printLines(*names) : console::fail(names.error());
}

} // namespace

Command listCommand()
{
    return {"list",
            "profiles|variants|themes|styles|formats",
            Tr::tr("Print one name a line."),
            {{"profile", Tr::tr("The profile whose variants, themes or styles to list."), "NAME"}},
            runList};
}

} // namespace cursus
