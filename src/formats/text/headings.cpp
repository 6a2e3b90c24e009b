#include "formats/text/headings.h"

#include "base/plain_text.h"
#include "formats/text/patterns.h"

namespace cursus::text {

namespace {

using Table = QList<std::pair<QString, QRegularExpression>>;

Table tableOf(const QList<std::pair<QString, QString>> &rows)
{
    Table table;
    for (const auto &[key, words] : rows)
        table.append({key, exactCase(words)});
    return table;
}

QString firstMatch(const Table &table, const QString &text)
{
    const auto found =
        std::ranges::find_if(table, [&](const auto &row) { return text.contains(row.second); });
    return found == table.end() ? QString() : found->first;
}

/// For folded text. The first row that matches counts, so "Teaching Experience" is teaching.
const Table &topics()
{
    static const Table table = tableOf({
        {"#summary",
         R"(^(?:\w+ )?(?:about(?: me)?|summary|profile?|bio(?:graphy)?|objective|overview|introduction)$|^(?:personal statement|uber mich|kurzprofil)$)"},
        {"#contact",
         R"(contact|get in touch|kontakt|personal(?: details| information| data)?$|personliche|zur person|personalien)"},
        {"interest",
         R"(interests?\b|interessen|(?:research|focus|teaching) (?:areas|fields|focus)|^(?:areas|fields)\b|speciali[sz]ations?|schwerpunkte|forschungsgebiete|hobbies)"},
        {"news", R"(\bnews\b|\bupdates\b|aktuelles)"},
        {"reference", R"(^(?:\w+ )?(?:references|referees|referenzen)$)"},
        {"patent", "patent"},
        {"advising",
         R"(advis(?:ing|ees?|ed)|supervis|mentor(?:ing|ship|ed)|mentees|\bstudents\b|trainees|betreu)"},
        {"award", R"(teaching (?:awards|honou?rs)|^(?:honou?rs|awards)\b)"},
        {"teaching",
         R"(teaching|\bcourses\b|\blehre\b|lehr(?:veranstaltung|erfahrung|tatigkeit|auftrag)|docencia|enseignement)"},
        {"talk",
         R"(\btalks\b|lectures|presentations?\b|vortrag|seminars|colloqui|kolloqui|posters|speaking|keynotes|\bconferences\b|tagungsbeitrag)"},
        {"service", R"(editorial|reviewing|peer review$|refereeing)"},
        {"publication",
         R"(publi[ck]a[tc]i|bibliograph|articles|\bbooks?\b|\bpapers?\b|chapters|schriften|aufsatze|monogra|preprints|veroffentlich|rezensionen|manuscripts|works? in progress|\bwritings?\b|^scholarship$|proceedings)"},
        {"grant",
         R"(\bgrants?\b|funding|funded|(?:research|external|financial) support|drittmittel|forderung)"},
        {"award",
         R"(awards|honou?rs|prizes|fellowships|scholarships|distinctions|achievements|accomplishments|recognition|preise|auszeichnung|stipendien|ehrungen|premios)"},
        {"certificate",
         R"(certifica|licen[cs]|admissions?\b|credentials|registrations?\b|zertifikate|(?:weiter|fort)bildung)"},
        {"membership",
         R"(memberships?|affiliations|societies|associations|organi[sz]ations$|mitglied)"},
        {"service",
         R"(service|committees?|leadership|outreach|volunteer|activit(?:y|ies)|administrati|selbstverwaltung|gremien|engagement|ehrenamt|gutachter|\bamter\b)"},
        {"education",
         R"(^(?:higher |academic )?education|degrees|qualifications|academic background|ausbildung|studium|bildung|forma[tc]ion)"},
        {"position",
         R"(experience|experiencia|employment|appointments?|positions?\b|career|work history|^work$|internships|clerkships|practice|training|werdegang|laufbahn|beruf|anstellung|tatigkeiten|praktika|aufenthalte)"},
        {"education", "education"},
        {"skill",
         R"(skills|programming|technolog|competenc|\btools\b|tooling|expertise|(?<!sprach)kenntnisse|fahigkeiten)"},
        {"project", R"(projects?\b|software|featured|portfolio|projekte)"},
        {"language", "languages|sprach|langues|idiomas"},
    });
    return table;
}

const Table &typesOf(KindId kind)
{
    static const QHash<KindId, Table> tables{
        {KindId::Publication,
         tableOf({{"chapter", "chapters|sammelband|buchbeitrag"},
                  {"edited-volume", "edited|herausgeb"},
                  {"review", "book reviews|rezension"},
                  {"book", R"(^(?:\w+ )?books?$|monogra|bucher)"},
                  {"preprint", R"(preprints|(?:working|discussion|job market) papers?)"},
                  {"workshop", "workshop"},
                  {"conference", "conference|proceedings|konferenz"},
                  {"article", "journal|articles|original research|zeitschrift|aufsatze|artikel"},
                  {"report", "reports|berichte"},
                  {"poster", "posters"},
                  {"thesis", "theses|thesis"}})},
        {KindId::Talk,
         tableOf({{"keynote", "keynote|plenary"},
                  {"invited",
                   "^invited (?:talks|lectures|seminars|presentations)$|^invited$|^eingeladene"},
                  {"poster", "^posters?"},
                  {"contributed", "^contributed"}})},
        {KindId::Service, tableOf({{"editorial", "^editor"},
                                   {"reviewing", "^(?:peer |journal )?review|^referee|^gutachter"},
                                   {"outreach", "^outreach"},
                                   {"volunteer", "^volunteer|^ehrenamt"}})},
    };
    static const Table none;
    return tables.contains(kind) ? *tables.constFind(kind) : none;
}

QString statusNamed(KindId kind, const QString &text)
{
    static const Table ofPapers = tableOf({{"under-review", "under review|in review"},
                                           {"submitted", "submitted"},
                                           {"in-preparation", "in preparation|in progress"},
                                           {"in-press", "in press"},
                                           {"forthcoming", "forthcoming"}});
    static const Table ofGrants =
        tableOf({{"active", R"(^(?:current|active|ongoing|laufend))"},
                 {"pending", "^(?:pending|submitted|beantragt)"},
                 {"completed", "^(?:completed|past|previous|abgeschlossen)"},
                 {"not-funded", "not funded|unfunded"}});
    // "Current and Pending Support" is neither.
    if (text.contains(" and ") || text.contains(u'&'))
        return {};
    return kind == KindId::Publication ? firstMatch(ofPapers, text)
           : kind == KindId::Grant     ? firstMatch(ofGrants, text)
                                       : QString();
}

} // namespace

Topic topicOf(const QString &heading)
{
    static const QRegularExpression aside = exactCase(R"(\s*\(.*|[^\w)]+$|^\W+)");
    const QString text = folded(heading).remove(aside).simplified();
    const QString key = firstMatch(topics(), text);
    if (key.startsWith(u'#'))
        return {.part = key == "#summary" ? Topic::Part::Summary : Topic::Part::Contact};
    const Kind *kind = findKind(key);
    if (!kind)
        return {};
    const bool isMixed = text.contains(" and ") || text.contains(u'&');
    return {kind, isMixed ? QString() : firstMatch(typesOf(kind->id), text),
            statusNamed(kind->id, text)};
}

bool isUsualHeading(const QString &line)
{
    static const QRegularExpression aside = exactCase(R"(\(.*)");
    static const QRegularExpression word = exactCase(R"([\w@]+)");
    static const QRegularExpression filler =
        exactCase("^(?:and|of|in|to|the|my|me|get|touch|about|selected|select|recent|other|further|"
                  "additional|key|relevant|current|past|previous|academic|"
                  "professional|research|scientific|scholarly|technical|personal|invited|peer|"
                  "upcoming|program(?:me)?|extracurricular|reviewed|reviews?|refereed|edited|"
                  "essays|journal|conference|university|"
                  "departmental|institutional|community|public|industry|clinical|legal|"
                  "postgraduate|graduate|doctoral|phd|board|bar|work|works|"
                  "history|taught|roles|areas|fields|focus|support|external|information|details|"
                  "data|statement|background|computer|language|working|"
                  "progress|job|market|editing|mentored|student|und|zur|person|uber|mich|daten|"
                  "angaben|auswahl|ausgewahlte|akademische[r]?|wissenschaftliche[r]?)$");
    const QString text = folded(line).remove(aside);
    int count = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (++count > 7
            || (!match.captured().contains(filler)
                && firstMatch(topics(), match.captured()).isEmpty()))
            return false;
    }
    return !text.contains(u'\t') && !text.trimmed().chopped(count > 0 ? 1 : 0).contains(u':')
           && topicOf(line).isKnown();
}

bool namesGroup(const Topic &topic, const QString &line)
{
    const auto listOf = [](const QString &qualifiers, const QString &names) {
        const QString item = "(?:(?:" + qualifiers + ") )*(?:" + names + ")";
        return exactCase(u'^' + item + "(?:(?:,? and|,| &) " + item + ")*$");
    };
    static const QRegularExpression genres = listOf(
        "other|selected|invited|short|book|review|encyclopa?edia|dictionary|reference|critical|"
        "meeting|published|popular",
        "reviews|essays|translations|commentaries|comments|editorials|letters|abstracts|entries|"
        "editions|op-eds|interviews|datasets|others?");
    static const QRegularExpression levels =
        listOf("advanced|other", "(?:under|post)?graduate|doctoral|postdoctoral|master['’]?s");
    const auto kind = idOf(topic.kind);
    return kind == KindId::Publication ? folded(line).contains(genres)
                                       : (kind == KindId::Teaching || kind == KindId::Advising)
                                             && folded(line).contains(levels);
}

std::optional<Topic> narrowed(const Topic &topic, const QString &subheading)
{
    if (!topic.kind)
        return std::nullopt;
    const QString text = folded(subheading).simplified();
    const Topic inner{topic.kind, firstMatch(typesOf(topic.kind->id), text),
                      statusNamed(topic.kind->id, text)};
    return inner.type.isEmpty() && inner.status.isEmpty() ? std::nullopt : std::optional(inner);
}

bool isGermanHeading(const QString &heading)
{
    static const QRegularExpression german = exactCase(
        R"(bildung|werdegang|beruf|publikation|kenntnisse|vortrage|\blehre|\bund\b|studium|drittmittel|sprach)");
    return folded(heading).contains(german);
}

} // namespace cursus::text
