#include "support/computer.h"

#include "merge/refusals.h"
#include "support/profiles.h"
#include "workflows/exchange.h"
#include "workflows/importing.h"

namespace cursus::test {
namespace {

Library libraryIn(const Scratch &scratch, const QByteArray &content)
{
    if (!content.isEmpty())
        scratch.write("library.sqlite", content);
    return scratch.library();
}

} // namespace

Computer::Computer(const QByteArray &library)
    : m_library(libraryIn(m_scratch, library))
{
}

Profile Computer::profile()
{
    return m_library.find("P").value().value().profile;
}

ImportOutcome Computer::import(const QByteArray &bytes, const QString &fileName)
{
    QFile file(m_scratch.path(fileName));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("the file was not written");
    const Incoming incoming = readFiles({file.fileName()});
    if (!incoming.profile)
        qFatal("%s", qPrintable(incoming.errors.first().toString()));
    return importIntoLibrary(
               m_library, incoming,
               {.name = incoming.lineage ? QString() : QString("P"), .today = today()})
        .value();
}

QByteArray Computer::bundle()
{
    const StoredProfile stored = m_library.find("P").value().value();
    return writeBundle(stored.profile, noteExport(m_library, stored.key, stored.profile)).value();
}

void Computer::edit(const std::function<void(Profile &)> &change)
{
    const StoredProfile stored = m_library.find("P").value().value();
    Profile edited = stored.profile;
    change(edited);
    m_library.save(stored, edited).value();
}

void Computer::setField(const QString &id, const QString &key, const QString &text)
{
    edit([&](Profile &profile) {
        Entry entry = *profile.entry(EntryId(id));
        entry.fields.set(key, entry.kind->field(key)->fromTypedText(text));
        entry.edited = QDateTime::currentDateTimeUtc();
        profile.replace(entry);
    });
}

void Computer::remove(const QString &id)
{
    edit([&](Profile &profile) {
        deleteEntries(profile, {EntryId(id)}, QDateTime::currentDateTimeUtc());
    });
}

QString Computer::text(const QString &variant)
{
    return QString::fromUtf8(exported(requestForDocument(profile(), variant), "txt"));
}

} // namespace cursus::test
