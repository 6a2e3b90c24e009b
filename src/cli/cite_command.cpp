#include "base/tr.h"
#include "cite/citation_style.h"
#include "cli/command.h"
#include "workflows/own_styles.h"

namespace cursus {

namespace {

ExitCode runCite(const Invocation &call)
{
    if (call.operands().isEmpty())
        return call.refuse(Tr::tr("name at least one file with publications"));

    const QString name =
        call.parser.isSet("style") ? call.parser.value("style") : Variant().citationStyle;
    const auto style = readStyleOption(name).and_then([&](const QByteArray &file) {
        return file.isEmpty() ? CitationStyle::named(name) : CitationStyle::fromCsl(file);
    });
    if (!style)
        return console::fail(style.error());
    auto publications = readPublications(call.operands(), call.readOptions());
    if (!publications)
        return console::fail(publications.error());
    if (publications->value.isEmpty())
        publications->warnings.append(
            {Tr::tr("there are no publications to cite"), {}, call.operands().first()});
    if (const auto warned = console::warn(publications->warnings, call.isStrict()); !warned)
        return console::fail(warned.error());

    QStringList lines;
    for (const RichText &reference : style->bibliography(publications->value))
        lines.append(reference.toString());
    return console::printLines(lines);
}

} // namespace

Command citeCommand()
{
    return {"cite",
            "FILE...",
            Tr::tr("Print every reference on a line, as the style has it."),
            {styleOption(), kindOption(), encodingOption()},
            runCite};
}

} // namespace cursus
