#include "bench/workload.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace cursus::bench {
namespace {

QString anyOf(const QString &choices, QRandomGenerator &random)
{
    const QList<QStringView> all = QStringView(choices).split(u'|');
    return all[random.bounded(all.size())].toString();
}

QString sentence(int words, QRandomGenerator &random)
{
    static const QString vocabulary =
        "seasonal|subglacial|drainage|sediment|transport|offshore|reflectance|firn|densification|"
        "calving|fjord|circulation|inversion|uncertainty|borehole|temperature|efficient|satellite|"
        "altimetry|meltwater|routing|basal|friction|ensemble|forecasts|isotope|stratigraphy";
    QStringList picked;
    while (picked.size() < words)
        picked.append(anyOf(vocabulary, random));
    const QString text = picked.join(u' ');
    return text.first(1).toUpper() + text.sliced(1);
}

/// Its number is its seed, so it is the same in every file.
struct Paper
{
    explicit Paper(int number);

    QString bibtex() const;
    QString typst() const;

    QString key;
    QString title;
    QList<std::pair<QString, QString>> authors;
    bool isArticle = false;
    QString venue;
    QString year;
    QString pages;
    QString doi;
};

Paper::Paper(int number)
    : key(QString("W%1").arg(number, 5, 10, QChar(u'0')))
    , doi("10.5555/" + key.toLower())
{
    QRandomGenerator random(number);
    title = sentence(random.bounded(6, 13), random);
    for (int others = random.bounded(1, 6); others > 0; --others) {
        const QString given = anyOf("Åsa|Bo|Chidi|Dóra|Eun|Farid|Gwen|Håkon|Iris|João|Kai", random);
        authors.append(
            {given, anyOf("Aldana|Brånd|Cissé|Dahl|Eze|Ferrer|Grüber|Huang|Iyer", random)});
    }
    authors.insert(random.bounded(authors.size() + 1), {"Ila", "Voss"});
    isArticle = random.bounded(5) < 2;
    venue = isArticle
                ? anyOf("Journal of Polar Methods|Cryosphere Letters|Annals of Ice", random)
                : anyOf("International Symposium on Ice and Climate|Conference on Remote Sensing",
                        random);
    year = QString::number(random.bounded(1998, 2027));
    const int first = random.bounded(1, 900);
    pages = QString("%1--%2").arg(first).arg(first + random.bounded(4, 20));
}

QString Paper::bibtex() const
{
    QStringList names;
    for (const auto &[given, family] : authors)
        names.append(family + ", " + given);
    return QString("@%1{%2,\n  author = {%3},\n  title = {%4 {%2}},\n  %5 = {%6},\n"
                   "  year = {%7},\n  pages = {%8},\n  doi = {%9}\n}\n\n")
        .arg(isArticle ? QString("article") : QString("inproceedings"), key, names.join(" and "),
             title, isArticle ? QString("journal") : QString("booktitle"), venue, year, pages, doi);
}

QString Paper::typst() const
{
    QStringList names;
    for (const auto &[given, family] : authors) {
        const QString name = given.first(1) + ".~" + family;
        names.append(family == "Voss" ? "#strong[" + name + "]" : name);
    }
    return QString(
               "+ %1, “%2 %3,” #emph[%4], %5, pp.~%6, doi: #link(\"https://doi.org/%7\")[%7].\n")
        .arg(names.join(", "), title, key, venue, year, pages, doi);
}

/// All but the publications, as JSON Resume and in Typst's markup.
std::pair<QJsonObject, QString> career()
{
    QRandomGenerator random(0);
    const QString summary = sentence(60, random) + u'.';
    QString typst =
        "#set document(title: \"Ila Voss\")\n#set page(numbering: \"1\", margin: 25mm)\n"
        "#set text(size: 10pt)\n= Ila Voss\n"
        + summary + "\n\n== Experience\n";
    const auto addLine = [&](const QString &title, const QString &place, int year) {
        typst += QString("#strong[%1], %2 #h(1fr) %3\n\n").arg(title, place).arg(year);
    };

    QJsonArray work;
    for (int year = 2022; year > 2004; year -= 3) {
        const QString employer = sentence(2, random) + " Centre";
        addLine("Scientist", employer, year);
        QJsonArray highlights;
        while (highlights.size() < 3) {
            highlights.append(sentence(random.bounded(14, 29), random) + u'.');
            typst += "- " + highlights.last().toString() + "\n\n";
        }
        work.append(QJsonObject{{"name", employer},
                                {"position", "Scientist"},
                                {"startDate", QString::number(year)},
                                {"endDate", QString::number(year + 3)},
                                {"highlights", highlights}});
    }
    typst += "== Education\n";
    QJsonArray education;
    for (const QString &degree : QStringList{"PhD", "MSc", "BSc"}) {
        const int year = 2006 - (3 * int(education.size()));
        addLine(degree, "Arden University", year);
        education.append(QJsonObject{{"institution", "Arden University"},
                                     {"studyType", degree},
                                     {"endDate", QString::number(year)}});
    }
    typst += "== Awards\n";
    QJsonArray awards;
    for (int year = 2025; year > 2015; --year) {
        const QString title = sentence(3, random) + " medal";
        addLine(title, "Polar Society", year);
        awards.append(QJsonObject{
            {"title", title}, {"awarder", "Polar Society"}, {"date", QString::number(year)}});
    }
    const QJsonObject basics{
        {"name", "Ila Voss"}, {"email", "ila@example.org"}, {"summary", summary}};
    return {{{"basics", basics}, {"work", work}, {"education", education}, {"awards", awards}},
            typst};
}

QString papers(int first, int count, QString (Paper::*write)() const)
{
    QString text;
    for (int number = first; number < first + count; ++number)
        text += (Paper(number).*write)();
    return text;
}

} // namespace

void writeWorkload(const QDir &folder, int publications)
{
    const auto write = [&](const QString &name, const QString &text) {
        writeFile(folder.filePath(name), text.toUtf8());
    };
    const auto [resume, typst] = career();
    folder.mkpath(".");
    writeFile(folder.filePath("resume.json"), QJsonDocument(resume).toJson());
    write("papers.bib", papers(1, publications, &Paper::bibtex));
    write("more.bib", papers(1 + (publications / 2), publications, &Paper::bibtex));
    write("cv.typ", typst + "#bibliography(\"papers.bib\", style: \"ieee\", full: true)\n");
    write("cv-plain.typ", typst + "== Publications\n" + papers(1, publications, &Paper::typst));
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(path));
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read", qPrintable(path));
    return file.readAll();
}

} // namespace cursus::bench
