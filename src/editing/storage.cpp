#include "editing/storage.h"

#include <QFileInfo>

namespace cursus {

Storage::Storage(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath())
{
}

Storage::~Storage()
{
    m_thread.run([this] { m_library.reset(); });
}

QFuture<Result<std::optional<Storage::Damage>>> Storage::start()
{
    return m_thread.run([this]() -> Result<std::optional<Damage>> {
        const Backups backups(m_path);
        if (backups.isLibraryDamaged())
            return Damage{backups.isLibraryLost(), backups.newestGood()};
        return open(Library::IfMissing::Create).transform([] { return std::optional<Damage>(); });
    });
}

QFuture<Result<>> Storage::replace(const std::optional<Backups::Backup> &backup)
{
    return m_thread.run([this, backup] {
        m_library.reset();
        return Backups(m_path).replaceLibrary(backup);
    });
}

void Storage::waitForDone()
{
    m_thread.run([] {}).waitForFinished();
}

Result<> Storage::open(Library::IfMissing ifMissing)
{
    if (m_library)
        return {};
    return Library::open(m_path, ifMissing).transform([this](Library &&library) {
        m_library = std::move(library);
    });
}

} // namespace cursus
