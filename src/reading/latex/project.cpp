#include "reading/latex/project.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/text_decoding.h"
#include "base/tr.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

int likelihoodOfBeingCv(const QString &path)
{
    static const QRegularExpression cv("cv|r[eé]sum[eé]|vita|lebenslauf",
                                       QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other("letter|sample|example|template|old|short",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString name = path.section(u'/', -1);
    return (name == "main.tex" ? 3 : 0) + (name.contains(cv) ? 2 : 0)
           - (path.contains(other) ? 4 : 0) - int(path.count(u'/'));
}

} // namespace

LatexProject LatexProject::inFolder(const QDir &folder, const QString &encoding)
{
    LatexProject project;
    project.m_encoding = encoding;
    project.m_open =
        [root = folder.canonicalPath()](const QString &path) -> std::optional<Result<QByteArray>> {
        const QFileInfo found(QDir(root).filePath(path));
        if (!found.isFile())
            return std::nullopt;
        // Neither the path nor a link may lead out. On another drive, the path stays absolute.
        const QString inside = QDir(root).relativeFilePath(found.canonicalFilePath());
        if (inside.startsWith("..") || QDir::isAbsolutePath(inside))
            return std::nullopt;
        QFile file(found.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return failure(Tr::tr("the file cannot be read: %1").arg(file.errorString()));
        // More would pass the limit on the whole document anyway.
        return file.read(limits::fileBytes);
    };
    return project;
}

LatexProject LatexProject::among(const Members &members, const QString &mainPath)
{
    LatexProject project;
    project.m_open = [members, folder = mainPath.left(mainPath.lastIndexOf(u'/') + 1)](
                         const QString &path) -> std::optional<Result<QByteArray>> {
        // Overleaf finds a file from the project's top, and TeX from the main file's folder.
        for (const QString &member : {QDir::cleanPath(folder + path), path}) {
            if (members.paths.contains(member))
                return members.read(member);
        }
        return std::nullopt;
    };
    return project;
}

std::optional<Result<QString>> LatexProject::read(const QString &name,
                                                  const QString &extension) const
{
    // Only what LaTeX documents are made of, so that no CV can print a key or a letter beside it.
    static const QStringList extensions{"tex", "bib", "bbl", "cls", "sty", "ltx", "def", "csv"};
    for (const QString &path : {QDir::cleanPath(name + u'.' + extension), QDir::cleanPath(name)}) {
        if (!m_open || QDir::isAbsolutePath(path) || !extensions.contains(QFileInfo(path).suffix()))
            continue;
        if (const auto bytes = m_open(path)) {
            if (*bytes && (*bytes)->trimmed().isEmpty())
                return QString();
            return bytes
                ->and_then([this](const QByteArray &content) {
                    return m_encoding.isEmpty() ? decodeToUtf8(content)
                                                : decodeToUtf8From(m_encoding, content);
                })
                .transform([](const QByteArray &utf8) {
                    return QString::fromUtf8(utf8).replace("\r\n", "\n");
                })
                .transform_error([&](const Problem &problem) {
                    return Problem{problem.cause, joinFilled({path, problem.place}, ":")};
                });
        }
    }
    return std::nullopt;
}

bool isLatexDocument(const QString &text)
{
    static const QRegularExpression start(
        R"(^[^%\n]{0,200}\\(?:documentclass\b|begin\s*\{document\}))",
        QRegularExpression::MultilineOption);
    return text.contains(start);
}

QString mainLatexFile(const Members &members)
{
    QStringList paths = members.paths;
    paths.removeIf([](const QString &path) { return !path.endsWith(".tex"); });
    std::ranges::stable_sort(paths, std::greater(), likelihoodOfBeingCv);
    for (const QString &path : std::as_const(paths)) {
        if (members.read(path).value_or(QByteArray()).contains("\\begin{document}"))
            return path;
    }
    return {};
}

} // namespace cursus::reading
