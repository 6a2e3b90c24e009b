#include "cite/csl/locale.h"

#include "base/plain_text.h"
#include "base/xml_tree.h"

#include <QDir>
#include <QFile>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::csl {

namespace {

QString pathOf(const QString &dialect)
{
    return ":/csl/locales/locales-" + dialect + ".xml";
}

QString primaryDialectOf(const QString &language)
{
    static const QHash<QString, QString> unusual{{"en", "en-US"}, {"zh", "zh-CN"}};
    if (const QString usual = unusual.value(language, language + u'-' + language.toUpper());
        QFile::exists(pathOf(usual)))
        return usual;
    for (const QString &file : QDir(":/csl/locales").entryList()) {
        const QString dialect = file.section(u'-', 1).section(u'.', 0, 0);
        if (baseLanguageOf(dialect) == language)
            return dialect;
    }
    return "en-US";
}

/// The form to try for a term that lacks this one. Empty stands for "long".
QString longerFormThan(const QString &form)
{
    if (form == u"verb-short")
        return u"verb"_s;
    return form == u"symbol" ? u"short"_s : QString();
}

QString singularOf(const Tree &term)
{
    if (const Tree *single = term.element("single"))
        return single->text;
    // Spaces around a term are meant, unless they indent the XML.
    return term.text.contains(u'\n') ? term.text.trimmed() : term.text;
}

} // namespace

Locale::Locale(const Style &style, const QString &language)
{
    const QString primary = primaryDialectOf(baseLanguageOf(language));
    m_dialect = !language.contains(u'/') && QFile::exists(pathOf(language)) ? language : primary;

    QStringList files{"en-US", primary, m_dialect};
    files.removeDuplicates();
    for (const QString &dialect : std::as_const(files)) {
        QFile file(pathOf(dialect));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        if (const auto locale = treeFromXml(QString::fromUtf8(file.readAll())))
            apply(*locale);
    }
    // Styles label authors and editors with one element, and count on authors having no label.
    m_terms.removeIf([](const auto &term) { return term.key().startsWith(u"author/"_s); });
    for (const QString &code : {QString(), baseLanguageOf(m_dialect), m_dialect}) {
        for (const Tree &own : style.locales) {
            if (own.attribute("lang") == code)
                apply(own);
        }
    }
}

void Locale::apply(const Tree &locale)
{
    for (const Tree &part : locale.elements()) {
        if (part.name == u"terms")
            applyTerms(part);
        else if (part.name == u"style-options")
            m_options.insert(part.attributes());
        else if (part.name == u"date" && part.attribute("form") == u"numeric")
            m_numericDate = Node(part);
        else if (part.name == u"date")
            m_textDate = Node(part);
    }
}

void Locale::applyTerms(const Tree &terms)
{
    // The ordinals are replaced as a set.
    if (std::ranges::any_of(terms.elements(), [](const Tree &term) {
            return term.attribute("name").startsWith(u"ordinal"_s);
        }))
        m_terms.removeIf([](const auto &term) { return term.key().startsWith(u"ordinal"_s); });

    for (const Tree &term : terms.elements()) {
        const Tree *multiple = term.element("multiple");
        const QString text = singularOf(term);
        const QHash<QString, QString> attributes = term.attributes();
        const QString form =
            attributes.value(u"gender-form"_s, attributes.value(u"form"_s, "long"));
        m_terms.insert(term.attribute("name") + u'/' + form,
                       {text, multiple ? multiple->text : text, term.attribute("gender"),
                        term.attribute("match")});
    }
}

const Locale::Term *Locale::find(const QString &name, const QString &form) const
{
    const auto found = m_terms.constFind(name + u'/' + form);
    return found == m_terms.cend() ? nullptr : &*found;
}

QString Locale::term(const QString &name, const QString &form, bool isPlural) const
{
    if (const Term *found = find(name, form.isEmpty() ? u"long"_s : form))
        return QString(isPlural ? found->multiple : found->single).replace(u'\'', u'’');
    if (form.isEmpty() || form == u"long")
        return {};
    return term(name, longerFormThan(form), isPlural);
}

const Locale::Term *Locale::findInGenderOf(const QString &name, const QString &noun) const
{
    const Term *nounTerm = find(noun, "long");
    for (const QString &form :
         {nounTerm ? nounTerm->gender : QString(), u"long"_s, u"masculine"_s}) {
        if (const Term *found = find(name, form))
            return found;
    }
    return nullptr;
}

const Locale::Term *Locale::findOrdinalSuffix(qint64 number, const QString &noun) const
{
    const auto numbered = [&](qint64 ending) {
        return findInGenderOf(QString::asprintf("ordinal-%02lld", ending), noun);
    };
    const Term *general = findInGenderOf("ordinal", noun);
    const qint64 lastDigit = number % 10;
    const qint64 lastTwo = number % 100;
    // CSL 1.0 has no general term. Its first three are "st", "nd" and "rd", and its fourth is "th".
    constexpr qint64 fourth = 4;
    if (!general && numbered(fourth)) {
        const bool isTeen = lastTwo / 10 == 1;
        const bool takesFourth = isTeen || lastDigit == 0 || lastDigit >= fourth;
        if (const Term *suffix = numbered(takesFourth ? fourth : lastDigit))
            return suffix;
    }
    for (const qint64 ending : {lastTwo, lastDigit}) {
        const Term *suffix = numbered(ending);
        if (suffix && (suffix->match != u"whole-number" || number == ending)
            && (suffix->match != u"last-two-digits" || lastTwo == ending))
            return suffix;
    }
    return general;
}

QString Locale::ordinal(qint64 number, const QString &noun) const
{
    const Term *suffix = findOrdinalSuffix(number, noun);
    return QString::number(number) + (suffix ? suffix->single : QString());
}

QString Locale::longOrdinal(qint64 number, const QString &noun) const
{
    const Term *word = findInGenderOf(QString::asprintf("long-ordinal-%02lld", number), noun);
    return word ? word->single : ordinal(number, noun);
}

} // namespace cursus::csl
