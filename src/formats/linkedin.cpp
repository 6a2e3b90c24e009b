#include "formats/linkedin.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/building/entry_builder.h"
#include "formats/building/profile_builder.h"
#include "formats/table/conventions.h"
#include "formats/table/reader.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

namespace cursus::linkedin {

namespace {

constexpr QLatin1StringView formatName("linkedin");

/// One of the export's files, whose rows are entries of one kind.
struct List
{
    QString file;
    KindId kind = KindId::Custom;
    /// The columns that a spreadsheet's names would not place, or would misplace.
    QHash<QString, QString> targets;
    /// The heading, for custom entries.
    QString category;
};

const QList<List> &lists()
{
    static const QList<List> all{
        {"positions", KindId::Position},
        {"education", KindId::Education, {{"notes", key::text}}},
        {"publications", KindId::Publication, {{"publisher", key::venue}}},
        {"projects", KindId::Project},
        {"patents",
         KindId::Patent,
         {{"issuer", key::office},
          {"applicationnumber", key::number},
          {"filedon", key::filed},
          {"issuedon", key::granted}}},
        {"honors", KindId::Award},
        {"certifications", KindId::Certificate},
        {"volunteering", KindId::Service, {{"companyname", key::body}}},
        {"organizations", KindId::Membership},
        {"languages", KindId::Language},
        {"courses", KindId::Custom, {{"number", key::subtitle}}, "Courses"},
        {"testscores", KindId::Custom, {{"testedon", key::dates}}, "Test Scores"},
    };
    return all;
}

QString pathOf(const Members &members, const QString &file)
{
    const auto found = std::ranges::find_if(members.paths, [&](const QString &path) {
        return matchForm(path.section(u'/', -1)) == file + "csv" && !path.contains("__MACOSX");
    });
    return found == members.paths.end() ? QString() : *found;
}

class Reader
{
public:
    explicit Reader(const Members &members)
        : m_members(members)
    {
    }

    Result<Warned<Profile>> read();

private:
    /// Cells by the match form of their column's name.
    using Record = QMap<QString, QString>;

    table::Sheet sheetOf(const QString &file);
    QList<Record> recordsOf(const QString &file);
    Entry readPerson();
    void readList(const List &list);

    const Members &m_members;
    ProfileBuilder m_builder;
    Warnings m_warnings;
};

table::Sheet Reader::sheetOf(const QString &file)
{
    const QString path = pathOf(m_members, file);
    if (path.isEmpty())
        return {};
    // An empty file is no fault, but one that cannot be read gets its warning below.
    if (const auto bytes = m_members.read(path); bytes && bytes->trimmed().isEmpty())
        return {};
    const auto sheet = m_members.readText(path).and_then(table::readSheet);
    if (!sheet)
        m_warnings.append({sheet.error().cause, path});
    return sheet.value_or(table::Sheet());
}

QList<Reader::Record> Reader::recordsOf(const QString &file)
{
    const QList<table::Row> rows = sheetOf(file).rows;
    QList<Record> records;
    for (const table::Row &row : rows.mid(1)) {
        Record &record = records.emplace_back();
        for (qsizetype i = 0; i < row.cells.size(); ++i)
            record.insert(matchForm(rows.first().cells.value(i)), row.cells[i]);
    }
    return records;
}

Entry Reader::readPerson()
{
    static const QRegularExpression site(R"((?:([A-Z_]+):)?((?:https?://|www\.)[^\s,\]]+))");
    EntryBuilder person(personKind());
    Record profile = recordsOf("profile").value(0);
    // People put their degrees after their last name.
    const QString given = profile.take("firstname");
    const QString family = profile.take("lastname");
    person.set(key::name, parseName(joinFilled({family.section(u',', 0, 0), given}, ", ")));
    person.add(key::postNominals, family.section(u',', 1));
    if (const QString maiden = profile.take("maidenname"); !maiden.isEmpty())
        person.add(key::otherNames, given + u' ' + maiden);
    person.add(key::headline, profile.take("headline"));
    const QString summary = profile.take("summary");
    const QString second = recordsOf("profilesummary").value(0).value("profilesummary");
    person.add(key::summary, summary.isEmpty() ? second : summary);
    person.keep("profile summary", summary.isEmpty() || summary == second ? QString() : second);
    person.addOwn("Born", profile.take("birthdate"), key::details);

    for (const Record &email : recordsOf("emailaddresses")) {
        if (email.value("primary").compare("no", Qt::CaseInsensitive) == 0)
            person.add(key::notes, email.value("emailaddress"));
        else
            person.addContact({Contact::Type::Email, email.value("emailaddress")});
    }
    // LinkedIn keeps every number that was ever given to it, so only the first prints.
    bool hasPhone = false;
    for (const Record &phone : recordsOf("phonenumbers")) {
        const QString number = joinFilled({phone.value("extension"), phone.value("number")}, " ");
        if (number.isEmpty())
            continue;
        if (hasPhone)
            person.add(key::notes, joinFilled({phone.value("type"), number}, ": "));
        else
            person.addContact({Contact::Type::Phone, number});
        hasPhone = true;
    }
    const QString addressColumn =
        profile.value("geolocation").isEmpty() ? QString("address") : QString("geolocation");
    person.addContact({Contact::Type::Address, profile.take(addressColumn)});
    const QString sites = profile.take("websites");
    for (const QRegularExpressionMatch &match : site.globalMatch(sites))
        person.addLink({.url = match.captured(2)});
    profile.insert("websites", sites);
    for (const auto &[column, value] : profile.asKeyValueRange())
        person.keep(column, value);
    return person.finish(formatName);
}

void Reader::readList(const List &list)
{
    const table::Sheet sheet = sheetOf(list.file);
    table::Mapping mapping = table::guessMapping(sheet, &kindOf(list.kind), "en");
    const QStringList header = sheet.rows.value(mapping.headerRow).cells;
    for (qsizetype i = 0; i < mapping.targets.size(); ++i)
        mapping.targets[i] = list.targets.value(matchForm(header.value(i)), mapping.targets[i]);
    table::settleConventions(mapping, sheet);
    mapping.isDayFirst = mapping.isDayFirst.value_or(false);

    for (Entry entry : table::readRows(sheet, mapping, formatName).entries) {
        entry.fields.set(key::category, list.category);
        if (list.file == "volunteering")
            entry.fields.set(key::type, QString("volunteer"));
        entry.origin.imported = entry.fields;
        m_builder.add(entry);
    }
}

Result<Warned<Profile>> Reader::read()
{
    const Entry person = readPerson();
    for (const List &list : lists())
        readList(list);

    QStringList names;
    for (const Record &skill : recordsOf("skills"))
        names.append(skill.value("name"));
    EntryBuilder skills(kindOf(KindId::Skill));
    skills.set(key::keywords, names);
    Entry entry = skills.finish(formatName);
    // So that a later export with one more skill updates this entry.
    entry.id = EntryId::derived({formatName, "skills", person.fields.text(key::name)});
    m_builder.add(entry);

    const Profile profile = m_builder.finish({.person = share(person)});
    if (profile.entries.isEmpty() && person.fields.isEmpty())
        return std::unexpected(
            m_warnings.value(0, {Tr::tr("this LinkedIn export holds nothing to import")}));
    return Warned<Profile>{profile, m_warnings};
}

} // namespace

bool recognises(const Members &members)
{
    static const QStringList telling{"profile", "positions", "education", "skills"};
    return std::ranges::any_of(
        telling, [&](const QString &file) { return !pathOf(members, file).isEmpty(); });
}

Result<Warned<Profile>> read(const Members &members)
{
    return Reader(members).read();
}

} // namespace cursus::linkedin
