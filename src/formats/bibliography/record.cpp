#include "formats/bibliography/record.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/status_words.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

namespace cursus::bibliography {

namespace {

using Scheme = Identifier::Scheme;

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

void tidyIdentifiers(Fields &fields)
{
    for (const Scheme scheme : {Scheme::Doi, Scheme::Arxiv, Scheme::Pmid}) {
        const QString key = Identifier{scheme}.fieldKey();
        if (const auto found = Identifier::find(scheme, fields.text(key)))
            fields.set(key, found->value);
    }
    const QString url = cslVariableOf(fields, "URL");
    if (const auto doi = doiInAddress(url)) {
        offer(fields, key::doi, *doi);
        if (fields.text(key::doi).compare(*doi, Qt::CaseInsensitive) == 0)
            removeCslVariable(fields, "URL");
    }
    for (const QString &text :
         {fields.text(key::doi), fields.text(key::venue), fields.text(key::volume), url}) {
        if (!text.contains("arxiv", Qt::CaseInsensitive) && !text.startsWith("abs/"))
            continue;
        if (const auto arxiv = Identifier::find(Scheme::Arxiv, text))
            offer(fields, key::arxiv, arxiv->value);
    }
}

} // namespace

void offer(Fields &fields, const QString &key, const RichText &text)
{
    if (!text.isBlank() && !fields.contains(key))
        fields.set(key, publicationKind().field(key)->type == ValueType::Title
                            ? Value(text.trimmed())
                            : Value(text.toString().trimmed()));
}

std::optional<QString> doiInAddress(const QString &url)
{
    if (!url.contains("doi.org/"))
        return std::nullopt;
    if (const auto doi = Identifier::find(Scheme::Doi, url))
        return doi->value;
    return std::nullopt;
}

void tidyPreprint(Fields &fields)
{
    static const QRegularExpression arxiv(R"(^(?:arxiv\b|corr$))", anyCase);
    static const QRegularExpression server(
        R"(^(?:[a-z]{2,6}a?rxiv\b|(?:available at )?ssrn\b|research square|preprints?(?:\.org)?$))",
        anyCase);
    static const QStringList vague{"", "article", "report"};
    const QString venue = fields.text(key::venue);
    const bool isOnArxiv =
        venue.contains(arxiv)
        || (venue.isEmpty() && fields.contains(key::arxiv) && !fields.contains(key::volume));
    if (!vague.contains(fields.text(key::type)) || !(isOnArxiv || venue.contains(server)))
        return;

    fields.set(key::type, QString("preprint"));
    removeCslVariable(fields, "type");
    // Google Scholar gives a part of bioRxiv's DOI as the pages.
    if (venue.contains("rxiv", Qt::CaseInsensitive) && !fields.contains(key::volume))
        fields.remove(key::pages);
    if (isOnArxiv && fields.contains(key::arxiv)) {
        // The id says all that these repeat.
        for (const QString &key :
             QStringList{key::venue, key::volume, key::pages, key::publisher}) {
            if (key == key::venue || fields.text(key).contains("arxiv", Qt::CaseInsensitive)
                || fields.text(key).contains(fields.text(key::arxiv)))
                fields.remove(key);
        }
    }
}

void tidy(Fields &fields)
{
    static const QRegularExpression range(R"(^(\w+) ?(?:-+|[‐‑‒–—−]) ?(\w+)$)");
    static const QRegularExpression nothing("^(?:n/a|none|null|-+)(?:[-–]+n/a)?$", anyCase);
    for (const QString &key :
         QStringList{key::volume, key::issue, key::pages, key::doi, key::publisher}) {
        if (fields.contains(key) && fields.text(key).contains(nothing))
            fields.remove(key);
    }
    tidyIdentifiers(fields);
    tidyStatus(fields);
    tidyPreprint(fields);
    if (fields.contains(key::pages))
        fields.set(key::pages, fields.text(key::pages).replace(range, R"(\1–\2)"));
    if (cslVariableOf(fields, "type") == "manuscript" && standingOf(fields) == Standing::Published)
        addCslVariable(fields, "genre", "Unpublished manuscript");
    if (fields.text(key::type) == "book" && !fields.contains(key::authors)
        && fields.contains(key::editors))
        fields.set(key::type, QString("edited-volume"));
}

PersonName withMarksRead(PersonName name)
{
    for (QString *part : {&name.given, &name.particle, &name.family, &name.suffix, &name.literal}) {
        const auto takes = [part](QChar sign) {
            const qsizetype size = part->size();
            return part->remove(sign).size() < size;
        };
        name.equalContribution = takes(u'*') || name.equalContribution;
        name.equalContribution = takes(u'∗') || name.equalContribution;
        name.corresponding = takes(u'†') || name.corresponding;
        name.student = takes(u'‡') || name.student;
        *part = std::move(*part).simplified();
    }
    name.given.replace(". -", ".-");
    return name;
}

PersonName withCapitalParticle(PersonName name)
{
    static const QRegularExpression particle(
        R"( ((?:Van|Von|De|Del|Della|Di|Da|Dos|La|Le)(?: De[nr]?| La)?)$)");
    if (const auto match = particle.match(name.given); match.hasMatch()) {
        name.family = joinFilled({match.captured(1), name.particle, name.family}, " ");
        name.particle.clear();
        name.given.chop(match.capturedLength());
    }
    return name;
}

PersonName nameFromText(const QString &text)
{
    const QString name = text.trimmed();
    // EndNote ends an organization's name with a comma.
    if (name.endsWith(u',') && name.count(u',') == 1)
        return withMarksRead({.literal = name.chopped(1)});
    const bool isSentence = !name.contains(u',') && name.count(u' ') > 3;
    if (isSentence)
        return withMarksRead({.literal = name});
    return withMarksRead(name.contains(u',') ? parseName(name)
                                             : withCapitalParticle(parseName(name)));
}

EntryPtr makeEntry(const Fields &fields, const QString &source, const QString &id,
                   const QJsonObject &kept)
{
    return share(
        {.kind = &publicationKind(), .fields = fields, .origin = {source, id, fields, kept}});
}

QString unknownCommandsWarning(const QStringList &commands)
{
    constexpr qsizetype mostNamed = 10;
    return Tr::tr("Cursus does not know %1, and prints it as typed")
        .arg(commands.mid(0, mostNamed).join(", "));
}

Result<Warned<Profile>> makeProfile(const QList<EntryPtr> &entries, Warnings warnings)
{
    if (entries.isEmpty())
        return std::unexpected(warnings.value(0, {Tr::tr("the bibliography has no entries"), "1"}));
    return Warned<Profile>{{.entries = entries}, std::move(warnings)};
}

} // namespace cursus::bibliography
