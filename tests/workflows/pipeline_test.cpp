#include "output/pdf/pdf_writer.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "workflows/pipeline.h"

#include <QTest>
#include <QThreadPool>

using namespace cursus;
using namespace cursus::test;

class PipelineTest : public QObject
{
    Q_OBJECT

private slots:
    void keptAndThreadedLayoutEqualsAFreshOne_data();
    void keptAndThreadedLayoutEqualsAFreshOne();
    void readingOnThreadsGivesTheSameProfile();
    void keptLinesMoveWhenTheirNumbersWiden();
};

namespace {

/// The PDF holds every glyph's place, text, tag and link. The rest is what a click opens.
QByteArray allOf(const Pages &pages)
{
    QByteArray bytes = writePdf(pages).value();
    for (const Page &page : pages.pages) {
        for (const Line &line : page.lines)
            bytes += (line.entry.toString() + line.section.toString() + u' ').toUtf8();
    }
    return bytes + QByteArray::number(pages.linesOverLimit);
}

void changeAtRandom(CvRequest &request, QRandomGenerator &random)
{
    const auto anyOf = [&](const auto &list) { return list.at(random.bounded(list.size())); };
    QList<EntryPtr> &entries = request.profile.entries;
    Entry entry = *anyOf(entries);
    const Field field = anyOf(entry.kind->fields.first(3));
    entry.fields.set(field.key, randomValue(field, random));
    switch (random.bounded(9)) {
    case 0:
        request.variant.theme = anyOf(Theme::names());
        break;
    case 1:
        request.variant.citationStyle = anyOf(CitationStyle::names());
        break;
    case 2:
        request.variant.language = anyOf(Vocabulary::languages());
        break;
    case 3:
        request.variant.themeOverrides = {{"justify", random.bounded(2) == 0}};
        break;
    case 4:
        entries.remove(random.bounded(entries.size()));
        break;
    case 5:
        entry.id = EntryId(QString::number(random.generate()));
        entries.append(share(entry));
        break;
    default:
        request.profile.replace(entry);
    }
}

QByteArray bibtexOfPapers(int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        text += QString(R"(@article{k%1, author = {M{\"u}ller, Teo and Voss, Ila}, year = %2,
                           title = {On {ice} no. %1}, journal = {Firn}, doi = {10.5555/%1}})")
                    .arg(i % (count - 5))
                    .arg(2000 + (i % (count - 5) % 20))
                    .toUtf8();
    }
    return text;
}

void useThreads(int count)
{
    QThreadPool::globalInstance()->setMaxThreadCount(count);
}

} // namespace

void PipelineTest::keptAndThreadedLayoutEqualsAFreshOne_data()
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= 3; ++seed)
        QTest::addRow("%d", seed) << seed;
}

void PipelineTest::keptAndThreadedLayoutEqualsAFreshOne()
{
    QFETCH(int, seed);
    QRandomGenerator random(seed);
    Profile profile = randomProfile(random, 60);
    profile.entries += read(bibtexOfPapers(80)).entries;
    CvRequest request = requestFor(profile);
    request.variant.maxPages = seed == 3 ? std::optional(9) : std::nullopt;
    Pipeline kept;
    for (int round = 0; round < (request.variant.maxPages ? 3 : 10); ++round) {
        useThreads(4);
        const QByteArray threaded = allOf(kept.pages(request).value());
        useThreads(1);
        QVERIFY2(threaded == allOf(Pipeline().pages(request).value()),
                 qPrintable(QString::number(round)));
        changeAtRandom(request, random);
    }
}

void PipelineTest::readingOnThreadsGivesTheSameProfile()
{
    useThreads(4);
    const Profile threaded = read(bibtexOfPapers(400));
    useThreads(1);
    QCOMPARE(threaded.entries.size(), 395);
    QCOMPARE(nativeJson(threaded), nativeJson(read(bibtexOfPapers(400))));
}

void PipelineTest::keptLinesMoveWhenTheirNumbersWiden()
{
    CvRequest request = requestFor(read(bibtexOfPapers(15)));
    const EntryPtr tenth = request.profile.entries.takeLast();
    Pipeline kept;
    kept.pages(request).value();
    request.profile.entries.append(tenth);
    QVERIFY(allOf(kept.pages(request).value()) == allOf(Pipeline().pages(request).value()));
}

CURSUS_TEST(PipelineTest)
#include "pipeline_test.moc"
