#include "editing/replacements.h"

#include "base/replacing.h"
#include "base/tr.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

namespace cursus {
namespace {

QRegularExpression patternFor(const TextSearch &search)
{
    QString pattern = QRegularExpression::escape(search.text);
    if (search.matchesWholeWords)
        pattern = R"((?<![\p{L}\p{N}]))" + pattern + R"((?![\p{L}\p{N}]))";
    return QRegularExpression(pattern, search.matchesCase
                                           ? QRegularExpression::NoPatternOption
                                           : QRegularExpression::CaseInsensitiveOption);
}

/// Replaces in each type of value that holds the user's words.
struct Replacer
{
    QRegularExpression pattern;
    QString replacement;

    void operator()(QString &text) const
    {
        text = withEachReplaced(text, pattern, [this](const auto &) { return replacement; });
    }

    /// A match may run over several spans. Its replacement has the style of its first letter.
    void operator()(RichText &text) const
    {
        QString masked;
        for (const Span &span : text.spans())
            masked += span.isFormula()
                          ? QString(span.text.size(), QChar::ObjectReplacementCharacter)
                          : span.text;
        std::map<qsizetype, QString> changes;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(masked)) {
            for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at)
                changes.insert_or_assign(at, at == match.capturedStart() ? replacement : QString());
        }
        text = text.withCharactersReplaced(changes);
    }

    void operator()(PersonName &name) const
    {
        QString whole = name.toString();
        (*this)(whole);
        if (whole == name.toString())
            return;
        // The parts stay as they are, unless the match runs over several.
        PersonName inParts = name;
        for (QString *part : {&inParts.given, &inParts.particle, &inParts.family, &inParts.suffix,
                              &inParts.literal})
            (*this)(*part);
        name = inParts.toString() == whole ? inParts : name.respelled(parseNameAsWritten(whole));
    }

    void operator()(Block &block) const { (*this)(block.text); }

    void operator()(Link &link) const
    {
        for (QString *part : {&link.label, &link.handle, &link.url})
            (*this)(*part);
    }

    // A CV hides an own field by its label, which therefore stays.
    void operator()(Detail &detail) const { (*this)(detail.value); }
    void operator()(Contact &contact) const { (*this)(contact.value); }

    template <class T>
    void operator()(QList<T> &items) const
    {
        for (T &item : items)
            (*this)(item);
    }

    void operator()(std::monostate) const {}
    void operator()(bool) const {}
    void operator()(DateRange &) const {}
    void operator()(Money &) const {}
};

class ReplacementFinder
{
public:
    explicit ReplacementFinder(const TextSearch &search)
        : m_search(search)
        , m_replacer{patternFor(search), search.replacement}
    {
    }

    void lookIn(const Entry &entry);
    void lookIn(const Variant &variant);

    QList<Replacement> found;

private:
    void add(const Site &site, const Value &value, const std::function<QString()> &subject,
             const Translatable &label);

    const TextSearch &m_search;
    Replacer m_replacer;
};

void ReplacementFinder::add(const Site &site, const Value &value,
                            const std::function<QString()> &subject, const Translatable &label)
{
    if (!m_search.field.isEmpty() && site.key != m_search.field)
        return;
    const QString before = toPlainText(value);
    const qsizetype at = before.indexOf(m_replacer.pattern);
    if (at < 0)
        return;
    Value changed = value;
    std::visit(m_replacer, changed);
    if (changed == value)
        return;
    constexpr qsizetype lead = 24;
    constexpr qsizetype length = 200;
    const qsizetype start = at > lead ? before.lastIndexOf(u' ', at - (lead / 2)) + 1 : 0;
    const QString ellipsis = start > 0 ? QString(QChar(u'…')) : QString();
    const auto excerpt = [&](const QString &text) {
        return QString(ellipsis + text.mid(start, length).simplified());
    };
    const QString language = site.language.isEmpty() ? QString() : " (" + site.language + u')';
    found.append({{site, changed},
                  subject(),
                  label.translated() + language,
                  excerpt(before),
                  excerpt(toPlainText(changed))});
}

void ReplacementFinder::lookIn(const Entry &entry)
{
    const auto caption = [&] { return entry.caption(); };
    for (const Field &field : entry.kind->fields) {
        // Sections take their entries by category and tag, and would lose them.
        const bool isForRules = field.key == key::category || field.key == key::tags;
        if (field.type == ValueType::Picture || (isForRules && m_search.field != field.key)
            || field.choice(entry.fields.get<QString>(field.key)))
            continue;
        if (entry.fields.contains(field.key))
            add({entry.id, field.key}, entry.fields.value(field.key), caption, field.label);
        for (const auto &[language, fields] : entry.translations.asKeyValueRange())
            add({entry.id, field.key, language}, fields.value(field.key), caption, field.label);
    }
}

void ReplacementFinder::lookIn(const Variant &variant)
{
    const auto name = [&] { return variant.label(); };
    if (m_search.section.isNull()) {
        add({.key = key::headline, .variant = variant.id}, variant.headline, name,
            Tr::noop("Headline"));
        add({.key = key::summary, .variant = variant.id}, variant.summary, name,
            Tr::noop("Summary"));
    }
    // A letter's subject counts as a part of its first section.
    if (m_search.entry.isNull()
        && (m_search.section.isNull() || m_search.section == variant.sections.value(0).id))
        add({.key = Site::subjectKey, .variant = variant.id}, variant.letter.subject, name,
            Tr::noop("Subject line"));
    forEachSection(variant.sections, [&](const Section &section) {
        if (!m_search.entry.isNull()
            || (!m_search.section.isNull() && section.id != m_search.section))
            return;
        add({.key = key::title, .variant = variant.id, .section = section.id}, section.title, name,
            Tr::noop("Title"));
        add({.key = key::text, .variant = variant.id, .section = section.id}, section.intro, name,
            Tr::noop("Text"));
        for (qsizetype i = 0; i < section.figures.size(); ++i)
            add({.key = Site::captionKey,
                 .variant = variant.id,
                 .section = section.id,
                 .figure = i},
                section.figures[i].caption, name, Tr::noop("Caption"));
    });
}

} // namespace

QList<Replacement> findReplacements(const Profile &profile, const TextSearch &search)
{
    if (search.text.isEmpty())
        return {};
    ReplacementFinder finder(search);
    for (const EntryPtr &entry : QList{profile.person} + profile.entries) {
        if (search.section.isNull() && (search.entry.isNull() || search.entry == entry->id))
            finder.lookIn(*entry);
    }
    // A CV's own headline and summary belong to the header.
    if (search.entry.isNull() || search.entry == Profile::personId()) {
        for (const Variant &variant : profile.variants)
            finder.lookIn(variant);
    }
    return finder.found;
}

QList<SiteValue> changesOf(const QList<Replacement> &replacements)
{
    QList<SiteValue> changes;
    changes.reserve(replacements.size());
    for (const Replacement &replacement : replacements)
        changes.append(replacement.change);
    return changes;
}

} // namespace cursus
