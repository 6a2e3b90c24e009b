#include "workflows/encoding_choices.h"

#include "base/plain_text.h"
#include "base/text_decoding.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

struct UsualEncoding
{
    QString name;
    QString hint;
    /// Languages, or whole locales, for which Windows saves text in it.
    QStringList locales;
};

QList<UsualEncoding> usualEncodings()
{
    const QList<UsualEncoding> wide{{"UTF-16LE"}, {"UTF-16BE"}};
    // Without ICU, as on Windows, Qt has only the system's own.
    if (!isEncoding("windows-1252"))
        return QList<UsualEncoding>{{"Locale"}, {"ISO-8859-1"}} + wide;
    return QList<UsualEncoding>{
               {"windows-1252", "English, Deutsch, français, español"},
               {"windows-1250",
                "polski, čeština, magyar",
                {"pl", "cs", "hu", "sk", "ro", "hr", "sl"}},
               {"windows-1251", "русский, українська", {"ru", "uk", "bg", "sr", "be", "mk"}},
               {"windows-1253", "Ελληνικά", {"el"}},
               {"windows-1254", "Türkçe", {"tr"}},
               {"windows-1255", "עברית", {"he"}},
               {"windows-1256", "العربية", {"ar", "fa", "ur"}},
               {"windows-1257", "lietuvių, latviešu, eesti", {"lt", "lv", "et"}},
               {"windows-1258", "Tiếng Việt", {"vi"}},
               {"windows-874", "ไทย", {"th"}},
               {"GB18030", "简体中文", {"zh_CN", "zh_SG"}},
               {"Big5", "繁體中文", {"zh_TW", "zh_HK", "zh_MO"}},
               {"Shift_JIS", "日本語", {"ja"}},
               {"windows-949", "한국어", {"ko"}},
               {"macintosh"}}
           + wide;
}

QString previewOf(const QString &text)
{
    constexpr qsizetype mostLines = 20;
    constexpr qsizetype lead = 40;
    constexpr qsizetype longest = 200;
    static const QRegularExpression line(R"(([^\r\n]*+)(?:\r\n?|\n|\z))");
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    const bool isAllAscii = !text.contains(beyondAscii);
    QStringList shown;
    int number = 0;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        const QString words = match.captured(1);
        const qsizetype first = words.indexOf(beyondAscii);
        ++number;
        if (first >= 0 || (isAllAscii && !words.isEmpty())) {
            const QString part = words.mid(std::max<qsizetype>(first - lead, 0), longest);
            shown.append(QString::number(number) + ": " + (first > lead ? u'…' + part : part));
        }
        if (shown.size() == mostLines)
            break;
    }
    return shown.join(u'\n');
}

} // namespace

QList<EncodingChoice> encodingChoices(const QByteArray &bytes, const QLocale &locale)
{
    QList<UsualEncoding> encodings = usualEncodings();
    std::ranges::stable_partition(encodings, [&](const UsualEncoding &usual) {
        return usual.locales.contains(locale.name())
               || usual.locales.contains(QLocale::languageToCode(locale.language()));
    });
    QList<EncodingChoice> choices;
    for (const UsualEncoding &usual : std::as_const(encodings)) {
        if (!isEncoding(usual.name))
            continue;
        if (const auto utf8 = decodeToUtf8From(usual.name, bytes))
            choices.append({usual.name, joinFilled({usual.name, usual.hint}, " · "),
                            previewOf(QString::fromUtf8(*utf8))});
    }
    return choices;
}

} // namespace cursus
