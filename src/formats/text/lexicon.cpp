#include "formats/text/lexicon.h"

#include "base/plain_text.h"
#include "formats/text/patterns.h"
#include <QLocale>
#include <QSet>

namespace cursus::text {

namespace {

const QRegularExpression &roleWords()
{
    static const QRegularExpression words = anyCase(
        R"(\b(?:professor|lecturer|instructor|reader|fellow|postdoc|post-doc|researcher|scientist|scholar|assistant|associate|intern|engineer|developer|)"
        R"(architect|analyst|consultant|manager|director|head|chief|dean|president|officer|coordinator|lead|leader|founder|editor|reviewer|referee|)"
        R"(chair|chairman|chairperson|member|organi[sz]er|conven[eo]r|secretary|treasurer|representative|trustee|volunteer|mentor|tutor|teacher|)"
        R"(preceptor|demonstrator|examiner|panell?ist|advis[eo]r|investigator|resident|physician|surgeon|nurse|practitioner|specialist|educator|)"
        R"(technician|clerk|attorney|counsel|solicitor|barrister|partner|economist|ecologist|curator|librarian|archivist|student|candidate|)"
        R"((?-i:PI|CoI|Co-I|TA|CEO|CTO)|\w*(?:professor|mitarbeiter|leiter|dozent|doktorand|wissenschaftler|assistent|sprecher|gutachter|herausgeber|)"
        R"(praktikant|stipendiat|organisator|vertreter|ingenieur)(?:in)?|\w*beauftragter?|hilfskraft|\w*mitglied|vorsitzender?|r[aä]t(?:in)?|\w*leitung)\b)");
    return words;
}

const QRegularExpression &organizationWords()
{
    static const QRegularExpression words = anyCase(
        R"(\b(?:univ\w*|college|school|institut\w*|academy|polytechnic|lab|labs|laborator\w+|cent(?:er|re)|hospital|clinic|infirmary|museum|library|)"
        R"(observatory|foundation|trust|fund|council|agency|administration|ministry|commission|society|association|union|guild|federation|network|)"
        R"(committee|court|bank|company|corporation|corp|inc|ltd|llc|llp|plc|gmbh|endowment|\w*hochschule|\w*schule|gymnasium|\w*universität|\w*zentrum|)"
        R"(\w*stiftung|\w*gesellschaft|\w*gemeinschaft|\w*vereinigung|\w*fonds|\w*institut|\w*ministerium|\w*klinikum|\w*bibliothek|bibliot(?:hèque|eca)|akademie|école)\b)");
    return words;
}

QSet<QString> regionNames()
{
    QSet<QString> names;
    for (int territory = 1; territory <= QLocale::LastTerritory; ++territory)
        names.insert(matchForm(QLocale::territoryToString(QLocale::Territory(territory))));
    const QString others = "usa us uk england scotland wales korea turkey remote online "
                           "deutschland osterreich schweiz frankreich italien spanien "
                           "grossbritannien großbritannien niederlande schweden norwegen danemark "
                           "kanada alabama alaska arizona arkansas california colorado "
                           "connecticut delaware florida hawaii idaho illinois indiana iowa kansas "
                           "kentucky louisiana maine maryland massachusetts "
                           "michigan minnesota mississippi missouri montana nebraska nevada "
                           "newhampshire newjersey newmexico newyork northcarolina "
                           "northdakota ohio oklahoma oregon pennsylvania rhodeisland "
                           "southcarolina southdakota tennessee texas utah vermont virginia "
                           "washington westvirginia wisconsin wyoming ontario quebec";
    for (const QString &name : others.split(u' '))
        names.insert(name);
    names.remove("world");
    return names;
}

QSet<QString> languageNames()
{
    QSet<QString> names;
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language)
        names.insert(
            folded(QLocale::languageToString(QLocale::Language(language))).section(u' ', -1));
    return names.unite({"mandarin", "farsi", "norwegian", "deutsch", "latein", "ancient",
                        "classical", "modern", "old", "american", "british"});
}

} // namespace

bool isRole(const QString &text)
{
    const QRegularExpressionMatch role = roleWords().match(text);
    const qsizetype organization = text.indexOf(organizationWords());
    // "Center Director" is a role, and "Director's Fund" and "School of Nurse Education" are not.
    const bool isOrganizationLast = organization > role.capturedStart()
                                    && !text.first(organization).contains(" of ")
                                    && !text.first(organization).contains(" de");
    return role.hasMatch()
           && (organization < 0 || role.capturedEnd() == text.size()
               || (organization > role.capturedStart() && !isOrganizationLast));
}

bool isOrganization(const QString &text)
{
    return text.contains(organizationWords());
}

bool isSchool(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"(\b(?:univ\w*|college|school|institute|polytechnic|academy|\w*hochschule|\w*universität|gymnasium)\b)");
    return text.contains(words);
}

bool isUnit(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"(^(?:department|dept|division|faculty of|school of|college of|institut für|lehrstuhl|fachbereich|fakultät|abteilung|arbeitsgruppe)\b|\b(?:department|directorate|division|group|team|unit)$)");
    return text.contains(words);
}

bool isRegion(const QString &text)
{
    static const QSet<QString> names = regionNames();
    static const QRegularExpression state = exactCase(
        R"(^(?:A[BKLRZ]|BC|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|NSW|O[HKNR]|PA|QC|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])(?: [\d-]{5,10})?$)");
    return text.contains(state) || names.contains(matchForm(text));
}

bool isAward(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"(\b(?:award|prize|medal|fellowship|scholarship|studentship|bursary|honou?r roll|dean['’]?s (?:honou?r )?list|\w*preis|\w*stipendium|\w*medaille)\b)");
    return text.contains(words);
}

bool isGrade(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"(cum laude|\bGPA\b|(?:first|second)[ -]class|^(?:with )?(?:high(?:est)? )?(?:distinction|honou?rs|merit)$|^(?:\w*note):? \d|mit auszeichnung|^\d[.,]\d\d? ?/ ?\d\d?(?:[.,]0+)?$)");
    return text.contains(words);
}

bool isSubject(const QString &text)
{
    static const QRegularExpression words = anyCase(
        R"((?:olog[yi]e?|ics|nomy|graphy|sophy|istry|\b(?:sciences?|studies|engineering|history|literature|law|medicine|nursing|)"
        R"(education|music|arts?|finance|business|management|architecture|policy|health|english|german|french|spanish))$)");
    return text.contains(words);
}

bool isJournal(const QString &text)
{
    static const QRegularExpression words = exactCase(
        R"(\b(?:Journal|Letters|Transactions|Reviews?|Quarterly|Bulletin|Annals|Acta|\w*[Zz]eitschrift|Revue|Revista)\b)");
    return text.contains(words);
}

bool isPublisher(const QString &text)
{
    static const QRegularExpression words = exactCase(
        R"(\b(?:(?<!Free |Associated )Press|\w*[Vv]erlag|Publish(?:ers?|ing)|Books|Routledge|Springer|Wiley|S(?:age|AGE)(?: Publications)?|Elsevier|Palgrave|)"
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
    static const QRegularExpression degree = exactCase(
        R"(^(?:(?i:(?:bachelor|master|doctor|associate)(?:['’]?s)?) of (?:\p{Lu}\p{L}+)(?: (?!in\b)(?:and )?\p{Lu}\p{L}+)*)"
        R"(|(?i:(?:bachelor|master)(?:['’]?s)?(?: degree)?|doctorate|juris doctor|(?:postgraduate |graduate |high school )?(?:diploma|certificate)|habilitation|promotion|abitur|magister(?: artium)?|staatsexamen|licentiate|diplom(?:-\p{L}+)?))"
        R"(|Dipl\.-\p{L}+\.|Dr\.(?: ?-?(?:rer|nat|phil|med|jur|iur|pol|oec|Ing|habil)\.)+)"
        R"(|(?:Ph\.? ?D|D\.?Phil|[BMD]\.? ?(?:Sc|Eng|Ed|Phil|Res|Chem|Phys|Math|Tech|Com|Arch|St)|LL\.? ?[BMD]|(?:Ed|Sc|Psy|Pharm)\.?D|S\.?J\.?D|J\.?D|A\.?B|PG(?:CE|Dip|Cert)|MBBS|BCL|[ABMD]\.?[A-Z]\.?[AEHNPSWM]|[BM]\.? ?[ASED])\.?(?: ?\(Hons\.?\))?)(?![\p{L}.]))");
    return degree.match(text).capturedLength();
}

qsizetype townStart(const QString &text)
{
    static const QRegularExpression town = exactCase(
        R"((?<!\S)(?:(?:San|Santa|New|Los|Las|St\.?|Saint|Fort|West|East|Salt Lake|El|La|Palo|Ann|Baton|Oak|Woods|Notre|Des) )?)"
        R"(\p{Lu}\p{Ll}+(?: (?:Park|View|City|Hill|Station|Beach|Springs|Falls|Heights|Creek))?$)");
    static const QRegularExpression noTown = exactCase(
        R"((?:(?:\b(?:of|at|in|for|and)|&) \S+|Research|Tech\w*|Systems|State|ics|ices|ions|ies|ing|ital|ware)$)");
    const QRegularExpressionMatch match = town.match(text);
    const QString last = text.section(u' ', -1);
    return !match.hasMatch() || isOrganization(last) || isRole(last)
                   || QString(text.first(match.capturedStart()) + last).contains(noTown)
               ? -1
               : match.capturedStart();
}

bool isPersonName(const QString &text)
{
    static const QRegularExpression form = exactCase(
        R"(^\p{Lu}[\p{L}\p{M}'’.-]*(?: (?:\p{Lu}[\p{L}\p{M}'’.-]*|v[ao]n|de[lnr]?|d[aiu]|dos|la|bin|al|y|zu)){1,4}$|^\p{Han}{2,4}$)");
    return text.contains(form) && !text.contains(roleWords()) && !isOrganization(text)
           && !isUnit(text) && !isRegion(text);
}

bool isProse(const QString &text)
{
    static const QRegularExpression lowerWord = exactCase(R"((?<!\S)\p{Ll})");
    static const QRegularExpression sentenceEnd = exactCase(R"(\p{L}[)”"]?[.!:]$|[\d%)]\.$)");
    const qsizetype words = text.count(u' ') + 1;
    const qsizetype lower = text.count(lowerWord);
    return (words >= 22 && 5 * lower >= 2 * words)
           || (words >= 7 && 2 * lower >= words && text.contains(sentenceEnd))
           || text.startsWith("I ");
}

} // namespace cursus::text
