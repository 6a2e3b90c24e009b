#include "formats/table/column_names.h"

#include "base/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::table {

namespace {

/// By target, what people call its column, besides the field's own key and label. Where a name
/// means several, the first that the kind has counts.
const QList<std::pair<QString, QString>> &usualNames()
{
    static const QList<std::pair<QString, QString>> names{
        {Mapping::start, "start startdate startyear startedon from begin beginn von anfang since "
                         "datefrom projectstart"},
        {Mapping::end,
         "end enddate endyear finishedon to until ende bis dateto projectend graduation graduated"},
        {Mapping::currency, "currency cur wahrung"},
        {Mapping::firstPage, "pagestart startpage firstpage"},
        {Mapping::lastPage, "pageend endpage lastpage"},
        {Mapping::given, "firstname givenname given vorname"},
        {Mapping::family, "lastname familyname surname family nachname"},
        {key::dates,
         "date dates year years when period duration term terms semester quarter month datum jahr "
         "zeitraum laufzeit publishedon issuedon publicationyear academicyear projectperiod"},
        {key::code, "code coursecode coursenumber courseno number no nr"},
        {key::person, "name student studentname advisee mentee trainee candidate"},
        {key::title,
         "name titel project projecttitle projekt projekttitel granttitle grant course "
         "coursetitle coursename kurs veranstaltung lehrveranstaltung award prize honor "
         "honour preis talk talktitle vortrag paper papertitle articletitle certificate"},
        {key::name, "title titel project projekt interest"},
        {key::role, "rolle position jobtitle title function funktion myrole"},
        {key::funder, "sponsor agency fundingagency fundingbody fundingsource funding source "
                      "organization organisation forderer geldgeber mittelgeber drittmittelgeber"},
        {key::amount, "total totalamount totalaward totalcosts totalfunding budget value sum "
                      "awardamount awarded betrag summe fordersumme volumen"},
        {key::share, "share myshare anteil eigenanteil"},
        {key::number, "no nr id ref reference grantnumber grantno grantid awardnumber awardno "
                      "patentnumber licensenumber nummer kennzeichen forderkennzeichen"},
        {key::issue, "number no heft"},
        // Not a bare "PI", which may hold a role, or yes and no.
        {key::leaders, "piname leadpi principalinvestigator projektleitung"},
        {key::investigators,
         "copi copis coi cois coinvestigator otherpi otherpis otherinvestigators "
         "collaborators partners mitantragsteller"},
        {key::organization,
         "organisation company companyname employer institution university arbeitgeber firma"},
        {key::institution,
         "university school schoolname organization organisation hochschule universitat"},
        {key::awarder, "organization organisation institution issuer by from awardingbody"},
        {key::issuer, "organization organisation authority"},
        {key::body,
         "organization organisation committee journal society association institution name "
         "gremium"},
        {key::event,
         "conference meeting venue host seminar occasion veranstaltung konferenz tagung"},
        {key::venue, "journal booktitle conference source sourcetitle publication publicationtitle "
                     "publishedin zeitschrift"},
        {key::authors, "author autoren autor"},
        {key::speakers, "speaker presenter presenters authors"},
        {key::inventors, "inventor authors"},
        {key::place, "location city where country ort stadt"},
        {key::unit, "department dept faculty abteilung"},
        {key::degree, "degreename qualification abschluss"},
        {key::field, "subject major fieldofstudy fach"},
        {key::grade, "gpa"},
        {key::level, "degree program programme proficiency niveau abschluss"},
        {key::topic, "title thesis thesistitle dissertation project thema"},
        {key::outcome, "currentposition placement now verbleib"},
        {key::enrolment, "enrollment students size enrolled teilnehmer teilnehmende"},
        {key::evaluation, "rating score eval"},
        {key::group, "name skill category"},
        {key::language, "name sprache"},
        {key::keywords, "skills technologies"},
        {key::type, "kind typ art format"},
        {key::status, "state"},
        {key::peerReviewed, "refereed"},
        {key::links, "link url website"},
        {key::notes, "note notes comment comments notiz notizen bemerkung bemerkungen kommentar"},
        {key::text, "description summary details abstract news caption beschreibung"},
    };
    return names;
}

QString targetFor(const QString &header, const Kind &kind, const QList<Choice> &targets,
                  const QString &language)
{
    static const QRegularExpression aside(R"([(\[].*|\b(?:in )?[A-Z]{3}$|\p{Sc})");
    for (const QString &name : {header, QString(header).remove(aside)}) {
        const QString form = matchForm(name).remove(u'#');
        const auto named = std::ranges::find_if(kind.fields, [&](const Field &field) {
            return form == field.key.toLower() || form == matchForm(field.label.english())
                   || form == matchForm(field.label.in(language));
        });
        if (named != kind.fields.end() && std::ranges::contains(targets, named->key, &Choice::key))
            return named->key;
        for (const auto &[target, names] : usualNames()) {
            if (!form.isEmpty() && QString(u' ' + names + u' ').contains(u' ' + form + u' ')
                && std::ranges::contains(targets, target, &Choice::key))
                return target;
        }
    }
    return Mapping::own;
}

/// By a header's last words, as in "Total Award Amount" or "Sponsor Name".
QString likelyTargetFor(const QString &header, const Kind &kind, const QList<Choice> &targets,
                        const QString &language)
{
    constexpr qsizetype mostWords = 4;
    static const QStringList vague{"name", "title", "number", "no",   "id", "date",
                                   "year", "type",  "by",     "from", "to", "total"};
    QStringList words = header.toLower().simplified().split(u' ');
    if (words.last() == "name")
        words.removeLast();
    for (; !words.isEmpty() && words.size() <= mostWords; words.removeFirst()) {
        const QString name = words.join(u' ');
        if (vague.contains(name))
            continue;
        if (QString target = targetFor(name, kind, targets, language); target != Mapping::own)
            return target;
    }
    return Mapping::own;
}

/// Whether a column is for its author's eyes, given the target that its name has found.
bool isPrivate(const QString &header, const QString &target)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression marked(
        R"((?:^|\()(?:privat|private|intern|internal|confidential|vertraulich)(?:$|\)))"
        R"(|(?:not|n.t) print)",
        anyCase);
    static const QRegularExpression remark(
        R"(\b(?:notes?|notiz(?:en)?|comments?|kommentare?|remarks?|(?:be|an)merkung(?:en)?|to-?do)\b)",
        anyCase);
    return header.contains(marked) || (target == Mapping::own && header.contains(remark));
}

} // namespace

QStringList targetsOf(const Row &header, const Kind &kind, const QString &language)
{
    constexpr qsizetype longestName = 60;
    const QList<Choice> targets = targetsFor(kind);
    QStringList all;
    for (const QString &cell : header.cells)
        all.append(cell.size() > longestName ? Mapping::own
                                             : targetFor(cell, kind, targets, language));
    // Only in a row that is surely a header, and for a field that has no column yet.
    if (all.count(Mapping::own) == all.size())
        return all;
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (isPrivate(header.cells[i], all.at(i)))
            all[i] = key::notes;
        if (all.at(i) != Mapping::own || header.cells[i].size() > longestName)
            continue;
        if (const QString likely = likelyTargetFor(header.cells[i], kind, targets, language);
            !all.contains(likely))
            all[i] = likely;
    }
    return all;
}

} // namespace cursus::table
