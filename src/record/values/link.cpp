#include "record/values/link.h"

#include <QRegularExpression>
#include <QUrl>

namespace cursus {

QString liveTarget(const QString &url)
{
    // "cv.pdf" is a file, and no host.
    static const QRegularExpression bareHost(
        R"(^[\w-]+(?:\.[\w-]+)*\.(?!(?:pdf|html?|php|docx?|pptx?|bib|txt)\b)\p{L}{2,}(?:[/?#]|$))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QString text = url.trimmed();
    const QUrl parsed(bareHost.match(text).hasMatch() ? "https://" + text : text);
    const QString scheme = parsed.scheme();
    const bool isWeb = (scheme == "https" || scheme == "http") && !parsed.host().isEmpty();
    const bool isContact = (scheme == "mailto" || scheme == "tel") && !parsed.path().isEmpty();
    if (!parsed.isValid() || !(isWeb || isContact))
        return {};
    return QString::fromLatin1(parsed.toEncoded());
}

QString shortUrl(const QString &url)
{
    static const QRegularExpression clutter(R"(^(?:https?://(?:www\.)?|mailto:|tel:)|/$)");
    return url.trimmed().remove(clutter);
}

} // namespace cursus
