#include "workflows/export_all.h"

#include "base/plain_text.h"
#include <QRegularExpression>

namespace cursus {

QString fileNameFor(const Profile &profile, const Variant &variant, const OutputFormat &format)
{
    constexpr qsizetype longest = 80;
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s\x00-\x1f]+|^\.+)");
    const QString owner = profile.person->fields.text(key::name);
    QString name = format.holdsWholeProfile()
                       ? profile.name
                       : (owner.isEmpty() ? profile.name : owner).left(longest / 2) + u' '
                             + (variant.complete ? QString("CV") : variant.name);
    name = name.replace(forbidden, " ").left(longest).trimmed();
    return name + (format.name == "jsonresume" ? QString(".resume.") : QString("."))
           + format.extensions.first();
}

Result<QList<NamedExport>> exportEach(const QList<CvRequest> &requests, const OutputFormat *format)
{
    QList<NamedExport> files;
    QStringList stems;
    for (const CvRequest &request : requests) {
        const OutputFormat *last = outputFormatNamed(request.variant.exportFormat);
        const OutputFormat &chosen = format                  ? *format
                                     : last && !last->isData ? *last
                                                             : outputFormats().first();
        const auto content = chosen.write(request);
        if (!content)
            return failure(request.variant.name + ": " + content.error().cause,
                           content.error().place);
        const QString name = fileNameFor(request.profile, request.variant, chosen);
        stems.append(uniqueName(name.section(u'.', 0, -2), stems));
        files.append({stems.last() + u'.' + chosen.extensions.first(), *content});
    }
    return files;
}

} // namespace cursus
