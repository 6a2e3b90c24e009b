#include "reading/text/lexicon.h"

#include "base/plain_text.h"
#include "reading/text/patterns.h"
#include "reading/text/word_lists.h"

#include <QLocale>
#include <QSet>

namespace cursus::reading {

namespace {

const WordList &roleWords()
{
    static const WordList words = WordList::named("role");
    return words;
}

const WordList &organizationWords()
{
    static const WordList words = WordList::named("organization");
    return words;
}

QString personalTitlePattern()
{
    return R"((?:Prof|Professor|Dr|PD|Mr|Mrs|Ms)\b\.? )";
}

QSet<QString> regionNames()
{
    QSet<QString> names;
    for (int territory = 1; territory <= QLocale::LastTerritory; ++territory)
        names.insert(matchForm(QLocale::territoryToString(QLocale::Territory(territory))));
    for (const QLocale &locale : QLocale::matchingLocales(
             QLocale::AnyLanguage, QLocale::LatinScript, QLocale::AnyTerritory))
        names.insert(matchForm(locale.nativeTerritoryName()));
    names.remove({});
    names.remove("world");
    return names;
}

QSet<QString> languageNames()
{
    QSet<QString> names;
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language)
        names.insert(
            folded(QLocale::languageToString(QLocale::Language(language))).section(u' ', -1));
    return names.unite({"mandarin",  "farsi",    "norwegian", "deutsch",  "latein",
                        "ancient",   "francais", "anglais",   "allemand", "espagnol",
                        "ingles",    "espanol",  "aleman",    "frances",  "cantonese",
                        "classical", "modern",   "old",       "american", "british"});
}

} // namespace

bool isRole(const QString &text)
{
    static const WordList prepositions = WordList::named("preposition");
    const QList<WordList::Match> roles = roleWords().findIn(text);
    if (roles.isEmpty())
        return false;
    const QList<WordList::Match> organizations = organizationWords().findIn(text);
    if (organizations.isEmpty())
        return true;
    // "Center Director" is a role, and "Director's Fund" and "School of Nurse Education" are not.
    const qsizetype role = roles.first().start;
    const qsizetype organization = organizations.first().start;
    if (organization > role)
        return roles.last().end == text.size()
               || prepositions.isIn(text.sliced(role, organization - role));
    return !prepositions.isIn(text.sliced(organization, role - organization))
           || roles.last().end == text.size();
}

bool isHelpingRole(const QString &text)
{
    static const WordList words = WordList::named("helping");
    return text.count(u' ') < 6 && words.isIn(text) && isRole(text);
}

qsizetype roleEnd(const QString &text)
{
    const QList<WordList::Match> roles = roleWords().findIn(text);
    return roles.isEmpty() ? 0 : roles.last().end;
}

bool isOrganization(const QString &text)
{
    return organizationWords().isIn(text);
}

bool isSchool(const QString &text)
{
    static const WordList words = WordList::named("school");
    return words.isIn(text);
}

QString schoolAfterAt(const QString &text)
{
    static const QRegularExpression at = exactCase(R"(^At (?:the )?(\p{Lu}[^\d\t:]{1,50})$)");
    const QString name = at.match(text).captured(1);
    return !name.contains(u' ') || name.contains("Universi") || name.contains("College")
               ? name
               : QString();
}

bool isUnit(const QString &text)
{
    static const WordList words = WordList::named("unit");
    static const QRegularExpression end =
        anyCase(R"(\b(?:department|directorate|division|group|team|unit)$)");
    return words.findIn(text).value(0, {.start = -1}).start == 0 || text.contains(end);
}

bool isEvent(const QString &text)
{
    static const WordList words = WordList::named("event");
    return words.isIn(text);
}

bool isRegion(const QString &text)
{
    static const QSet<QString> names = regionNames();
    static const QRegularExpression state = exactCase(
        // The codes of American, Canadian and Australian states, perhaps with a postcode
        R"(^(?:A[BKLRZ]|BC|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST])"
        R"(|N[CDEHJMVY]|NSW|O[HKNR]|PA|QC|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])(?: [\d-]{5,10})?$)");
    static const WordList others = WordList::named("region");
    return text.contains(state) || names.contains(matchForm(text)) || others.isAllOf(text);
}

bool isTown(const QString &text)
{
    static const WordList towns = WordList::named("town");
    return towns.isAllOf(text);
}

bool isAward(const QString &text)
{
    static const WordList words = WordList::named("award");
    return words.isIn(text);
}

bool isGrade(const QString &text)
{
    static const QRegularExpression words =
        anyCase(R"(cum laude|\b[CS]?GPA\b|\bCPI\b|(?:first|second)[ -]class)"
                R"(|^(?:with )?(?:high(?:est)? )?(?:distinction|honou?rs|merit)$)"
                R"(|^(?:\w*note):? \d|mit auszeichnung)"
                // "3.9 / 4.0", "91.4%"
                R"(|^\d[.,]\d\d? ?/ ?\d\d?(?:[.,]0+)?$|^\d\d(?:[.,]\d\d?)? ?%$)");
    return text.contains(words);
}

bool isSubject(const QString &text)
{
    static const QRegularExpression words =
        anyCase(R"((?:olog[yi]e?|ics|nomy|graphy|sophy|istry|)"
                R"(\b(?:sciences?|studies|engineering|history|literature|law|medicine|nursing|)"
                R"(education|music|arts?|finance|business|management|architecture|policy|health|)"
                R"(english|german|french|spanish))$)");
    return text.contains(words);
}

bool isJournal(const QString &text)
{
    static const QRegularExpression words =
        exactCase(R"(\b(?:Journal|Letters|Transactions|Reviews?|Quarterly|Bulletin|Annals|Acta)"
                  R"(|\w*[Zz]eitschrift|Revue|Revista)\b)");
    return text.contains(words);
}

bool isPublisher(const QString &text)
{
    static const QRegularExpression words =
        exactCase(R"(\b(?:(?<!Free |Associated )Press|\w*[Vv]erlag|Publish(?:ers?|ing)|Books|)"
                  R"(Routledge|Springer|Wiley|S(?:age|AGE)(?: Publications)?|Elsevier|Palgrave|)"
                  R"(Macmillan|Bloomsbury|Brill|Gruyter|Erlbaum|Norton|Pearson|Blackwell)$)");
    return text.contains(words) && !isJournal(text);
}

bool isLanguage(const QString &text)
{
    static const QSet<QString> names = languageNames();
    static const QRegularExpression firstWord = exactCase(R"(^\W*(\p{L}+))");
    const QString word = folded(firstWord.match(text).captured(1));
    return names.contains(word) || word.endsWith("isch");
}

qsizetype degreeLength(const QString &text)
{
    static const WordList words = WordList::named("degree");
    static const QRegularExpression spelledOut = exactCase(
        // "Master of Fine Arts", up to any "in"
        R"(^(?i:(?:bachelor|master|doctor|associate)(?:['’]?s)? of) \p{Lu}\p{L}+)"
        R"((?: (?!(?i:in)\b)(?:and )?\p{Lu}\p{L}+)*)"
        // "Bachelor's degree", "Graduate Certificate", "Diplom-Physiker"
        R"(|^(?i:(?:bachelor|master)(?:['’]?s)? degree)"
        R"(|(?:postgraduate |graduate |high school )(?:diploma|certificate)|diplom-\p{L}+))");
    static const QRegularExpression abbreviated = exactCase(
        // German ones
        R"(^(?:Dipl\.-\p{L}+\.|Dr\.(?: ?-?(?:rer|nat|phil|med|jur|iur|pol|oec|soc|Ing|habil)\.)+)"
        // Those that may be in any case
        R"(|(?:(?i:Ph\.? ?D|D\.?Phil|[BMD]\.? ?(?:Sc|Eng|Phil|Tech)))"
        // "MRes", "LL.M.", "PsyD"
        R"(|[BMD]\.? ?(?:Ed|Res|Chem|Phys|Math|Div|Sci|Mus|Com|Arch|St))"
        R"(|LL\.? ?[BMD]|(?:Ed|Sc|Psy|Pharm)\.?D)"
        R"(|S\.?J\.?D|J\.?D|A\.?B|PG(?:CE|Dip|Cert)|MBBS|BCL)"
        // Two or three capitals, as in "MBA" and "B.S."
        R"(|[ABMD]\.?[A-Z]\.?[ADEHNPSWM]|[BM]\.? ?[ASEDM]))"
        R"(\.?(?: ?\(Hons\.?\))?)(?![\p{L}.]))");
    static const QRegularExpression qualifier =
        exactCase(R"(^(?:The |(?:Hon(?:ou?rs|s?\.)|Joint|Dual|Double|Integrated) ?(?=\p{Lu})))");
    const qsizetype before = qualifier.match(text.left(12)).capturedLength();
    const QString start = text.mid(before, 80);
    const WordList::Match word = words.findIn(start).value(0);
    // The Chinese for a postdoc begins with the word for a doctorate.
    const bool isPostdoc = start.startsWith("博士后");
    const qsizetype length = std::max({spelledOut.match(start).capturedLength(),
                                       abbreviated.match(start).capturedLength(),
                                       word.start == 0 && !isPostdoc ? word.end : 0});
    return length > 0 ? before + length : 0;
}

qsizetype townStart(const QString &text)
{
    static const QRegularExpression town = exactCase(
        R"((?<!\S)(?:(?:San|Santa|New|Los|Las|St\.?|Saint|Fort|West|East|Salt Lake|El|La)"
        R"(|Palo|Ann|Baton|Oak|Woods|Notre|Des) )?)"
        R"(\p{Lu}\p{Ll}+(?: (?:Park|View|City|Hill|Station|Beach|Springs|Falls|Heights|Creek))?$)");
    static const QRegularExpression noTown =
        exactCase(R"((?:(?:\b(?:of|at|in|for|and)|&) \S+)"
                  R"(|Research|Tech\w*|Systems|State|ics|ices|ions|ies|ing|ital|ware)$)");
    const QRegularExpressionMatch match = town.match(text);
    if (!match.hasMatch())
        return -1;
    const QString last = text.section(u' ', -1);
    if (isOrganization(last) || isRole(last)
        || QString(text.first(match.capturedStart()) + last).contains(noTown))
        return -1;
    return match.capturedStart();
}

bool hasFormOfName(const QString &text)
{
    static const QRegularExpression form = exactCase(
        // A word with a capital, and up to four more or particles
        R"(^\p{Lu}[\p{L}\p{M}'’.-]*)"
        R"((?: (?:\p{Lu}[\p{L}\p{M}'’.-]*|v[ao]n|de[lnr]?|d[aiu]|dos|la|bin|al|y|zu)){1,4}$)"
        // A Chinese name
        R"(|^\p{Han}{2,4}$)");
    return text.contains(form);
}

bool isPersonName(const QString &text)
{
    return hasFormOfName(text) && !roleWords().isIn(text) && !isOrganization(text) && !isUnit(text)
           && !isRegion(text);
}

QString withoutTitles(const QString &names)
{
    static const QRegularExpression titles =
        exactCase(R"(\b)" + personalTitlePattern() + R"(|\b(?:rer|nat|phil|med)\. ?)");
    return QString(names).remove(titles);
}

QString withoutLeadingTitles(const QString &name)
{
    static const QRegularExpression titles = exactCase("^(?:" + personalTitlePattern() + ")+");
    return QString(name).remove(titles);
}

bool isRemarkOnSelf(const QString &text)
{
    static const QRegularExpression remark = exactCase(
        // An opening phrase,
        R"(^(?:In|Since|From|Between|During|On|As|For|Over|At) [^“"‘\t.:]{0,60}?)"
        // and then ", I have", "2010 I taught" or "my students have".
        R"((?:[,\d] I \p{Ll}{2}| my \p{Ll}[\w-]+ (?:is|are|was|were|has|have) ).*\.$)");
    return text.contains(remark);
}

bool isProse(const QString &text)
{
    static const QRegularExpression lowerWord = exactCase(R"((?<!\S)\p{Ll})");
    static const QRegularExpression sentenceEnd = exactCase(R"(\p{L}[)”"]?[.!:]$|[\d%)]\.$)");
    // Counting a pattern takes quadratic time, and the start of a paragraph tells enough.
    const QString start = text.left(1000);
    const qsizetype words = start.count(u' ') + 1;
    const qsizetype lower = start.count(lowerWord);
    // "Built a radar for deep cores"
    static const QRegularExpression deed = exactCase(
        R"(^(?:\p{Lu}\p{Ll}{2,}ed|Led|Built|Wrote|Taught|Ran|Oversaw|Responsible) (?!by |in |at )(?:\p{Ll}|\d))");
    const bool isMostlyLowerCase = 2 * lower >= words;
    const bool isDeed = words >= 5 && isMostlyLowerCase && text.contains(deed);
    const bool isParagraph = words >= 22 && 5 * lower >= 2 * words;
    return isDeed || isParagraph || text.startsWith("I ")
           || (words >= 7 && isMostlyLowerCase && text.contains(sentenceEnd));
}

} // namespace cursus::reading
