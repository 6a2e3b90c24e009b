#include "check/letter_checks.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "record/documents.h"

#include <QRegularExpression>

namespace cursus {
namespace {

bool hasWords(const QString &text, const QString &words)
{
    // Chinese has no spaces that would tell where a name ends.
    const QString letter = R"([\p{Latin}\p{Greek}\p{Cyrillic}\p{N}])";
    return text.simplified().contains(QRegularExpression(
        "(?<!" + letter + u')' + QRegularExpression::escape(words) + "(?!" + letter + u')'));
}

/// The words of a name that do not merely say what kind of place it is.
QStringList distinctiveWordsOf(const QString &institution)
{
    static const QRegularExpression word(R"(\p{Lu}\p{L}{2,})");
    static const QRegularExpression general(
        "^(?:The|New|San|Universi|Colleg|Collèg|Institut|School|École|Escuela|Hochschul|Department"
        "|Départ|Facult|Fakult|Cent|Zentrum|Laborator|Academ|Akadem|Technolog|Techni|Polytechn"
        "|Scien|State|Nation|Nacional|Royal|Federal|Research|Medic|Applied|Engineering|Foundation"
        "|Council|North$|South$|East$|West$)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(institution)) {
        if (!match.captured().contains(general))
            words.append(match.captured());
    }
    return words;
}

QString ownInstitutionsOf(const Profile &profile)
{
    QStringList names{profile.person->fields.text(key::affiliations)};
    for (const EntryPtr &entry : profile.entries) {
        if (entry->kind->isOneOf({KindId::Position, KindId::Education}))
            names << entry->fields.text(key::organization) << entry->fields.text(key::institution);
    }
    return names.join(u'\n');
}

/// The whole name first, then the words that would pass for it.
QStringList namesToLookFor(const QString &former, const Letter &letter, const QString &own)
{
    const QString addressee =
        letter.institution + u'\n' + letter.recipient + u'\n' + letter.address;
    QStringList names = distinctiveWordsOf(former);
    names.removeIf([&](const QString &word) { return hasWords(own, word); });
    names.prepend(former.simplified());
    names.removeIf(
        [&](const QString &name) { return name.isEmpty() || hasWords(addressee, name); });
    return names;
}

} // namespace

QList<Finding> checkFormerInstitutions(const Profile &profile, const Letter &letter,
                                       const Variant &document)
{
    QList<Finding> findings;
    const QString own =
        letter.formerInstitutions.isEmpty() ? QString() : ownInstitutionsOf(profile);
    for (const QString &former : letter.formerInstitutions) {
        const QStringList names = namesToLookFor(former, letter, own);
        const auto lookIn = [&](const QStringList &texts, const SectionId &section,
                                bool canReplace) {
            const QString text = texts.join(u'\n');
            const auto name = std::ranges::find_if(
                names, [&](const QString &each) { return hasWords(text, each); });
            if (name == names.end())
                return;
            findings.append({findingKey("former", {section.toString(), *name, letter.institution,
                                                   QString::number(int(canReplace))}),
                             document.name,
                             Tr::tr("The text still names “%1”, from the letter that this "
                                    "application was copied from.")
                                 .arg(*name),
                             {},
                             {},
                             section});
            if (canReplace && !isBlank(letter.institution))
                findings.last().fix = {Fix::Action::Replace, {}, *name, {letter.institution}};
        };
        lookIn({document.title, document.letter.salutation, document.letter.enclosures},
               document.sections.value(0).id, false);
        forEachSection(document.sections, [&](const Section &section) {
            QStringList texts{section.title};
            if (section.id == document.sections.first().id)
                texts.append(document.letter.subject.toString());
            forEachText(section, [&](const RichText &text) { texts.append(text.toString()); });
            lookIn(texts, section.id, true);
        });
    }
    return findings;
}

} // namespace cursus
