#include "workflows/export_options.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "record/documents.h"
#include "select/translation.h"
#include "select/vocabulary.h"
#include "workflows/files.h"
#include "workflows/own_styles.h"
#include "workflows/own_themes.h"
#include "workflows/web_site.h"

#include <QDir>

namespace cursus {
namespace {

std::optional<int> numberAmong(const ExportOptions &options, const QString &name)
{
    bool isNumber = false;
    const int number = options.value(name).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// The value of a WebDesign, or -1 for an unknown name.
qsizetype webDesignAmong(const ExportOptions &options)
{
    return QStringList{"plain", "column", "bar"}.indexOf(options.value("web-design").toLower());
}

Result<> applyThemeOption(const QString &name, CvRequest &request)
{
    useTheme(request.variant, name);
    if (const QString path = request.variant.theme;
        !themeNames(request.profile).contains(path) && QFileInfo::exists(path)) {
        const auto source = readFile(path).and_then(readThemeFile);
        if (!source)
            return failure(source.error().cause, source.error().place, path);
        request.variant.theme = source->base;
        request.variant.themeOverrides = source->keys;
    }
    return request.theme().transform([](const Theme &) {});
}

Result<CvRequest> withOptions(const ExportOptions &options, CvRequest request)
{
    Variant &variant = request.variant;
    request.since = numberAmong(options, "since");
    request.textWidth = numberAmong(options, "width").value_or(CvRequest::defaultTextWidth);
    variant.wordFont = options.value("word-font", variant.wordFont);
    if (options.contains("max-pages"))
        variant.maxPages = numberAmong(options, "max-pages");
    if (options.contains("paper"))
        variant.paper = options["paper"].toLower() == "a4" ? Paper::A4 : Paper::Letter;
    if (options.contains("web-design"))
        variant.webDesign = WebDesign(webDesignAmong(options));
    if (options.contains("style")) {
        variant.citationStyle = options["style"];
        const auto file = readStyleOption(variant.citationStyle, request.profile);
        if (!file)
            return std::unexpected(file.error());
        request.styleFile = *file;
    }
    if (options.contains("download")) {
        const Variant *offered = request.profile.variantNamed(options["download"]);
        if (!offered)
            return failure(Tr::tr("the profile has no CV “%1” to offer for download")
                               .arg(options["download"]));
        variant.download = offered->id;
    }
    if (options.contains("language")) {
        setLanguage(variant, options["language"]);
        if (!Vocabulary::languages().contains(baseLanguageOf(variant.language)))
            return failure(Tr::tr("there is no language “%1”; the languages are: %2")
                               .arg(variant.language, Vocabulary::languages().join(", ")));
    }
    if (!options.contains("theme"))
        return request;
    return applyThemeOption(options["theme"], request).transform([&] { return request; });
}

} // namespace

const QStringList &exportOptionNames()
{
    static const QStringList names{"theme", "paper", "language",   "style",    "max-pages",
                                   "since", "width", "web-design", "download", "word-font"};
    return names;
}

Result<> checkExportOptions(const ExportOptions &options)
{
    if (!QStringList{"a4", "letter"}.contains(options.value("paper", "a4").toLower()))
        return failure(Tr::tr("--paper takes a4 or letter, not “%1”").arg(options["paper"]));
    if (options.contains("web-design") && webDesignAmong(options) < 0)
        return failure(
            Tr::tr("--web-design takes plain, column or bar, not “%1”").arg(options["web-design"]));
    const std::pair<QString, int> numbers[] = {{"max-pages", 1}, {"since", 1}, {"width", 0}};
    for (const auto &[name, least] : numbers) {
        if (options.contains(name) && numberAmong(options, name).value_or(-1) < least)
            return failure(Tr::tr("--%1 takes a whole number from %2, not “%3”")
                               .arg(name, QString::number(least), options[name]));
    }
    return {};
}

Result<CvRequest> requestWith(const ExportOptions &options, const Profile &profile,
                              const Variant &document, const Environment &environment)
{
    auto request = withOptions(options, {profile, document, environment});
    if (!request)
        return request;
    ExportOptions forParts = options;
    forParts.remove("max-pages");
    for (const PacketPart &part : partsOf(document, profile)) {
        if (part.document.isNull())
            continue;
        const auto own =
            withOptions(forParts, {profile, *profile.variant(part.document), environment});
        if (!own)
            return own;
        *request->profile.variant(part.document) = own->variant;
    }
    return request;
}

bool namesFolder(const QString &path)
{
    return QDir::fromNativeSeparators(path).endsWith(u'/') || QFileInfo(path).isDir();
}

Result<QList<NamedExport>> exportsTo(const QString &path, const CvRequest &request,
                                     const OutputFormat &format)
{
    if (request.variant.isPacket() && !format.isData && namesFolder(path)) {
        return exportParts(request, format).transform([&](const QList<NamedExport> &parts) {
            return inFolder(parts, path);
        });
    }
    if (format.name == "html" && namesFolder(path)) {
        const auto site = exportWebSite(request);
        if (!site)
            return std::unexpected(site.error());
        return checkSiteFolder(path, *site).transform([&] { return inFolder(*site, path); });
    }
    return format.write(request).transform([&](const Exported &content) {
        return QList<NamedExport>{
            {path, content, format.isData ? VariantId() : request.variant.id}};
    });
}

QList<NamedExport> inFolder(QList<NamedExport> files, const QString &folder)
{
    for (NamedExport &file : files)
        file.fileName = QDir(folder).filePath(file.fileName);
    return files;
}

} // namespace cursus
