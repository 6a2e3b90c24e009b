#include "support/test_list.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFolderIsALayer();
    void includesFollowTheArrows();
    void noFoldersIncludeEachOther();
    void onlyTheWindowKnowsItsLanguage();
};

namespace {

/// The layers that each is built on directly. It may include whatever those may.
const QMap<QString, QStringList> &foundations()
{
    static const QMap<QString, QStringList> layers{
        {"base", {}},
        {"maths", {"base"}},
        {"record", {"maths"}},
        {"native", {"record"}},
        {"select", {"record"}},
        {"merge", {"native", "select"}},
        {"check", {"merge"}},
        {"store", {"merge"}},
        {"formats", {"merge"}},
        {"reading", {"formats"}},
        {"builders", {"reading"}},
        {"lookup", {"formats"}},
        {"cite", {"select"}},
        {"compose", {"cite"}},
        {"layout", {"compose", "native"}},
        {"output", {"layout"}},
        {"workflows", {"builders", "check", "lookup", "output", "store"}},
        {"editing", {"check", "store"}},
        {"cli", {"workflows"}},
        {"gui", {"editing", "workflows"}},
    };
    return layers;
}

/// All that one or more arrows lead to.
QSet<QString> reachable(const QMap<QString, QStringList> &arrows, const QString &start)
{
    QSet<QString> reached;
    QStringList open = arrows.value(start);
    while (!open.isEmpty()) {
        const QString next = open.takeLast();
        if (!reached.contains(next))
            open += arrows.value(next);
        reached.insert(next);
    }
    return reached;
}

/// The text of every file in a layer, by its path from src/.
QMap<QString, QString> sources()
{
    const QDir root(CURSUS_SOURCE_DIR "/src");
    QMap<QString, QString> texts;
    QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        QFile file(files.next());
        const QString path = root.relativeFilePath(file.fileName());
        if (path.contains(u'/') && file.open(QIODevice::ReadOnly))
            texts.insert(path, QString::fromUtf8(file.readAll()));
    }
    return texts;
}

QString layerOf(const QString &path)
{
    return path.section(u'/', 0, 0);
}

/// The project's folders from which a source includes a header.
QStringList includedFolders(const QString &text)
{
    static const QRegularExpression include(R"re(^\s*#\s*include\s*["<]([^">]*)/)re",
                                            QRegularExpression::MultilineOption);
    QStringList folders;
    for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
        const QString folder = match.captured(1);
        if (folder.startsWith(u'.') || foundations().contains(layerOf(folder)))
            folders.append(folder);
    }
    return folders;
}

} // namespace

void LayersTest::everyFolderIsALayer()
{
    QCOMPARE(QDir(CURSUS_SOURCE_DIR "/src").entryList(QDir::Dirs | QDir::NoDotAndDotDot),
             foundations().keys());
}

void LayersTest::includesFollowTheArrows()
{
    int checked = 0;
    for (const auto &[path, text] : sources().asKeyValueRange()) {
        const QSet<QString> allowed = reachable(foundations(), layerOf(path)) << layerOf(path);
        for (const QString &folder : includedFolders(text)) {
            QVERIFY2(allowed.contains(layerOf(folder)), qPrintable(path + " includes " + folder));
            ++checked;
        }
    }
    QCOMPARE_GT(checked, 100);
}

void LayersTest::noFoldersIncludeEachOther()
{
    QMap<QString, QStringList> arrows;
    for (const auto &[path, text] : sources().asKeyValueRange()) {
        const QString own = path.section(u'/', 0, -2);
        arrows[own] += includedFolders(text);
        arrows[own].removeAll(own);
    }
    QVERIFY(arrows.value("gui").contains("gui/editor"));
    for (const QString &folder : arrows.keys()) {
        QVERIFY2(!reachable(arrows, folder).contains(folder),
                 qPrintable(folder + " includes a folder that leads back to it"));
    }
}

void LayersTest::onlyTheWindowKnowsItsLanguage()
{
    // Qt's default locale follows the window's language too, and the catalogues set it.
    static const QRegularExpression question(R"(windowLanguage|QLocale\(\))");
    for (const auto &[path, text] : sources().asKeyValueRange()) {
        const bool mayAsk =
            layerOf(path) == "editing" || layerOf(path) == "gui" || path == "base/catalogues.cpp";
        QVERIFY2(mayAsk || !text.contains(question), qPrintable(path));
    }
}

CURSUS_TEST(LayersTest)
#include "layers_test.moc"
