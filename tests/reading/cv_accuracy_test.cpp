#include "base/plain_text.h"
#include "reading/reader.h"
#include "record/values/typed_dates.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Scores the reader on the whole CVs in tests/fixtures/cvs.
class CvAccuracyTest : public QObject
{
    Q_OBJECT

private slots:
    /// A pattern with a mistake never matches, and Qt only warns of it.
    void init() { QTest::failOnWarning(); }
    void mostEntriesGetTheirKindTitleAndDates_data();
    void mostEntriesGetTheirKindTitleAndDates();
    void noWordIsDropped();
};

namespace {

/// An academic year equals the period of its two years.
QString spanOf(const Dates &dates, bool isYearOnly)
{
    QStringList parts;
    for (const DateRange &range : dates) {
        const bool isAcademic =
            range.start && range.start->precision() == PartialDate::Precision::AcademicYear;
        if (range.start && isYearOnly)
            parts.append(QString::number(range.start->year()));
        else if (isAcademic && !range.end)
            parts.append(QString("%1 – %2").arg(range.start->year()).arg(range.start->year() + 1));
        else
            parts.append(
                toTypedText({{range.start, range.end, range.ongoing, false, range.literal}}));
    }
    parts.sort();
    return parts.join(u';');
}

/// How many of a CV's labelled entries were read with their kind, title and dates, and of how many.
/// Each entry that is read beyond the labelled ones counts as one more that is wrong.
std::pair<qsizetype, qsizetype> scoreOf(const QFileInfo &cv)
{
    QList<EntryPtr> entries = read(readFile(cv.filePath()).value()).entries;
    const QJsonArray answers =
        QJsonDocument::fromJson(
            readFile(cv.dir().filePath(cv.baseName() + ".answers.json")).value())
            .array();
    const qsizetype all = std::max(entries.size(), answers.size());
    qsizetype right = 0;
    for (const auto &value : answers) {
        const QJsonObject answer = value.toObject();
        const bool isPaper = answer["kind"] == "publication";
        const auto found = std::ranges::find_if(entries, [&](const EntryPtr &entry) {
            return entry->kind->key == answer["kind"].toString()
                   && matchForm(entry->fields.text(entry->kind->identity.first()))
                          == matchForm(answer["title"].toString())
                   && spanOf(entry->dates(), isPaper)
                          == spanOf(parseDates(answer["dates"].toString()), isPaper);
        });
        if (found != entries.end()) {
            entries.erase(found);
            ++right;
        } else if (cv.dir().dirName() == "studied") {
            qInfo() << "missed:" << answer;
        }
    }
    return {right, all};
}

QFileInfoList cvsIn(const QString &folder)
{
    return QDir(fixture("cvs/" + folder)).entryInfoList({"*.txt", "*.md", "*.html"});
}

QStringList wordsOf(const QString &text)
{
    return folded(text).split(QRegularExpression(R"([^\p{L}]+)"), Qt::SkipEmptyParts);
}

} // namespace

void CvAccuracyTest::mostEntriesGetTheirKindTitleAndDates_data()
{
    QTest::addColumn<QString>("folder");
    QTest::addColumn<int>("percent");
    QTest::newRow("studied") << "studied" << 95;
    QTest::newRow("held out") << "held-out" << 80;
}

void CvAccuracyTest::mostEntriesGetTheirKindTitleAndDates()
{
    QFETCH(QString, folder);
    QFETCH(int, percent);
    qsizetype right = 0;
    qsizetype all = 0;
    for (const QFileInfo &cv : cvsIn(folder)) {
        const auto [found, labelled] = scoreOf(cv);
        right += found;
        all += labelled;
    }
    qInfo() << folder << right << "of" << all;
    QCOMPARE_GT(all, 100);
    QCOMPARE_GE(100 * right, percent * all);
}

void CvAccuracyTest::noWordIsDropped()
{
    // These are said by the field that their value went into.
    const QStringList labels =
        wordsOf("and und et al in of the at am im for der des by no nr vol pp doi https www org "
                "edited eds ed editors hrsg tel phone telefon mail email "
                "thesis dissertation advisor advisors supervisor role total costs amount note "
                "grade prof professor dr present since seit heute bis expected enrollment "
                "sose wise sept june july march april marz mai juni juli january february august "
                "september october november december januar februar oktober dezember");
    QVERIFY(!cvsIn("studied").isEmpty());
    for (const QFileInfo &cv : cvsIn("studied")) {
        const reading::Lines lines =
            reading::linesOf(QString::fromUtf8(readFile(cv.filePath()).value())).value();
        const reading::Draft draft = reading::draftOf(lines).value();
        const Profile profile = reading::finished(draft.profile);
        // What prints, and what the review shows. Private notes do not count.
        const QStringList kept =
            wordsOf((summariesOf(profile)
                     << textOf(profile) << draft.leftOut << profile.person->fields.text(key::name))
                        .join(u' '));
        const QString source = reading::Draft{lines}.source();
        QStringList lost = wordsOf(source);
        lost.removeIf([&](const QString &word) {
            return word.size() < 2 || kept.contains(word) || labels.contains(word);
        });
        QCOMPARE(lost.join(u' '), QString());
    }
}

CURSUS_TEST(CvAccuracyTest)
#include "cv_accuracy_test.moc"
