#include "store/history.h"
#include "store/sent_files.h"
#include "store/trash.h"
#include "store/upkeep.h"
#include "support/profiles.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "workflows/files.h"
#include "workflows/importing.h"
#include "workflows/own_themes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QTimeZone>

using namespace cursus;
using namespace cursus::test;

class StoredFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void nativeJsonAndBundleOpenWhole();
    void theLibraryOpensWithItsHistoryAndTrash();
    void everyKeyOfTheThemeTakesEffect();
    void nativeJsonAndBundleOfVersion2OpenWhole();
    void theLibraryOfVersion2OpensWithItsLinksAndSentFiles();
    void aBundleOfVersion2CarriesEditsAndDeletions();
    void everyKeyOfTheThemeOfVersion2TakesEffect();
};

namespace {

// Cursus 1.0 made these files, with every field that it has. Never change them: a later format adds
// a folder of its own.
QByteArray stored(const QString &name)
{
    return readFile(fixture("format-1/" + name)).value();
}

// The same for Cursus 2.0.
QByteArray storedByVersion2(const QString &name)
{
    return readFile(fixture("format-2/" + name)).value();
}

/// The paths at which `actual` lacks what `promised` holds. It may hold more.
QStringList lossesOf(const QJsonValue &promised, const QJsonValue &actual, const QString &path)
{
    QStringList losses;
    if (promised.isObject()) {
        for (const QString &key : promised.toObject().keys())
            losses += lossesOf(promised[key], actual[key], path + u'.' + key);
    } else if (promised.isArray() && promised.toArray().size() == actual.toArray().size()) {
        for (qsizetype i = 0; i < promised.toArray().size(); ++i)
            losses += lossesOf(promised[i], actual[i], path + u'.' + QString::number(i));
    } else if (promised != actual && path != "$.version") {
        losses.append(path);
    }
    return losses;
}

/// The stored JSON as version 2 has it, which hides a contact by its id and no longer by its text.
QJsonObject withContactIds(QJsonObject json, const Profile &profile)
{
    QHash<QString, QString> ids;
    for (const Contact &contact : profile.person->fields[key::contacts])
        ids.insert(contact.value, contact.id.toString());
    for (const Link &link : profile.person->fields[key::links])
        ids.insert(link.url, link.id.toString());
    QJsonArray variants;
    for (const auto &value : json.value("variants").toArray()) {
        QJsonObject variant = value.toObject();
        QJsonArray hidden;
        for (const auto &text : variant.value("hiddenContacts").toArray())
            hidden.append(ids.value(text.toString(), text.toString()));
        if (!hidden.isEmpty())
            variant.insert("hiddenContacts", hidden);
        variants.append(variant);
    }
    json.insert("variants", variants);
    return json;
}

/// A key that is only carried along, and no longer understood, shows as a warning.
QString lossesOf(const Profile &profile)
{
    const QByteArray json = nativeJson(profile);
    QStringList losses =
        lossesOf(withContactIds(QJsonDocument::fromJson(stored("profile.json")).object(), profile),
                 QJsonDocument::fromJson(json).object(), "$");
    const auto again = readProfile(json);
    for (const Problem &warning : again.value().warnings)
        losses.append(warning.toString());
    return losses.join(u'\n');
}

QString lossesSinceVersion2(const Profile &profile)
{
    return lossesOf(QJsonDocument::fromJson(storedByVersion2("profile.json")).object(),
                    QJsonDocument::fromJson(nativeJson(profile)).object(), "$")
        .join(u'\n');
}

} // namespace

void StoredFormatsTest::nativeJsonAndBundleOpenWhole()
{
    for (const QString &name : QStringList{"profile.json", "profile.cursus"}) {
        const auto read = readProfile(stored(name));
        QVERIFY(read);
        QCOMPARE(read->warnings, Warnings());
        QCOMPARE(lossesOf(read->value), QString());
        for (const Variant &variant : read->value.variants)
            QVERIFY(exported({read->value, variant, {today()}}, "pdf").startsWith("%PDF"));
    }
}

void StoredFormatsTest::theLibraryOpensWithItsHistoryAndTrash()
{
    const Scratch scratch;
    scratch.write("library.sqlite", stored("library.sqlite"));
    Library library =
        scratch.library([] { return QDateTime(QDate(2026, 3, 2), {}, QTimeZone::UTC); });
    QCOMPARE(library.profiles().value().size(), 1);
    const StoredProfile opened = library.find("Every field").value().value();
    QCOMPARE(lossesOf(opened.profile), QString());

    QList<History::Reason> reasons;
    for (const History::Version &version :
         History(library).versions(opened.key).value_or(QList<History::Version>())) {
        reasons.append(version.reason);
        QCOMPARE_GE(History(library).load(version.key).value().entries.size(),
                    opened.profile.entries.size());
    }
    QCOMPARE(reasons, (QList{History::Reason::BundleExported, History::Reason::Named,
                             History::Reason::Automatic}));
    QCOMPARE(Trash(library).entries(opened.key).value().first().entry->fields.text(key::title),
             "Deleted medal");
    QCOMPARE(Trash(library).profiles().value().first().profile.name, "Deleted profile");

    const QStringList lineage = readFiles({fixture("format-1/profile.cursus")}).lineage.value();
    QCOMPARE(History(library).sharedState(opened.key, lineage), opened.profile);
}

void StoredFormatsTest::everyKeyOfTheThemeTakesEffect()
{
    const ThemeSource source = readThemeFile(stored("theme.json")).value();
    QCOMPARE(source.keys.size(), 32);
    const Theme theme = Theme::named(source.base, source.keys).value();
    for (const QString &key : source.keys.keys()) {
        QJsonObject others = source.keys;
        others.remove(key);
        QVERIFY2(Theme::named(source.base, others).value() != theme, qPrintable(key));
    }
}

void StoredFormatsTest::nativeJsonAndBundleOfVersion2OpenWhole()
{
    for (const QString &name : QStringList{"profile.json", "profile.cursus"}) {
        const auto read = readProfile(storedByVersion2(name));
        QVERIFY(read);
        QCOMPARE(read->warnings, Warnings());
        QCOMPARE(lossesSinceVersion2(read->value), QString());
        for (const Variant &variant : read->value.variants)
            QVERIFY(exported({read->value, variant, {today()}}, "pdf").startsWith("%PDF"));
    }
}

void StoredFormatsTest::theLibraryOfVersion2OpensWithItsLinksAndSentFiles()
{
    const Scratch scratch;
    scratch.write("library.sqlite", storedByVersion2("library.sqlite"));
    Library library = scratch.library();
    const StoredProfile opened = library.find("Every field").value().value();
    QCOMPARE(lossesSinceVersion2(opened.profile), QString());

    const Upkeep upkeep = Upkeeps(library).of(opened.key).value();
    QCOMPARE(upkeep.links.value(0).path, "/home/ila/cv/papers.bib");
    QCOMPARE(upkeep.links.value(0).encoding, "windows-1252");
    QCOMPARE(upkeep.exports.value(0).path, "/home/ila/cv/letter.txt");
    QCOMPARE(upkeep.exports.value(0).options.value("width"), "60");
    const SentFiles::File sent = SentFiles(library).list(opened.key).value().first();
    QCOMPARE(sent.name, "Cover letter");
    QVERIFY(SentFiles(library).bytesOf(sent).value().contains("Dear Committee"));
    QCOMPARE(History(library).load(sent.version).value().entries.size(),
             opened.profile.entries.size());
}

void StoredFormatsTest::aBundleOfVersion2CarriesEditsAndDeletions()
{
    const Scratch scratch;
    scratch.write("library.sqlite", storedByVersion2("library.sqlite"));
    const auto textAfterImporting = [&](const QString &bundle) {
        scratch.cursus({"import", fixture("format-2/" + bundle)});
        return textOf(scratch.library().find("Every field").value().value().profile);
    };
    QVERIFY(textAfterImporting("profile.cursus").contains("Fleeting Medal"));
    const QString later = textAfterImporting("later.cursus");
    QVERIFY(later.contains("Lasting Medal"));
    QVERIFY(!later.contains("Fleeting Medal"));
    QCOMPARE(scratch.library().profiles().value().size(), 1);
}

void StoredFormatsTest::everyKeyOfTheThemeOfVersion2TakesEffect()
{
    const ThemeSource source = readThemeFile(storedByVersion2("theme.json")).value();
    QCOMPARE(source.keys.size(), 9);
    const Theme theme = Theme::named(source.base, source.keys).value();
    for (const QString &key : source.keys.keys()) {
        QJsonObject others = source.keys;
        others.remove(key);
        QVERIFY2(Theme::named(source.base, others).value() != theme, qPrintable(key));
    }
}

CURSUS_TEST(StoredFormatsTest)
#include "stored_formats_test.moc"
