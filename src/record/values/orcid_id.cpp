#include "record/values/orcid_id.h"

#include <QRegularExpression>
#include <QUrl>

namespace cursus {

QString findOrcidId(const QString &text)
{
    static const QRegularExpression shape(
        R"((?<![\w-])(\d{4})[- ]?(\d{4})[- ]?(\d{4})[- ]?(\d{3}[\dXx])(?![\w-]))");
    const QStringList groups = shape.match(text).capturedTexts().mid(1);
    const QString digits = groups.join(QString()).toUpper();
    if (digits.isEmpty())
        return {};
    // ISO 7064 MOD 11-2
    int sum = 0;
    for (const QChar digit : digits.chopped(1))
        sum = (sum + digit.digitValue()) * 2 % 11;
    const int check = (12 - sum) % 11;
    const QChar checkDigit = check == 10 ? QChar(u'X') : QChar(u'0' + check);
    return digits.back() == checkDigit ? groups.join(u'-').toUpper() : QString();
}

bool isOrcidLink(const Link &link)
{
    const QString host = QUrl(liveTarget(link.url)).host();
    return link.label.trimmed().startsWith("orcid", Qt::CaseInsensitive) || host == "orcid.org"
           || host == "www.orcid.org";
}

} // namespace cursus
