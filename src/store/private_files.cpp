#include "store/private_files.h"

#include <QDir>
#include <QFile>

namespace cursus {

void createPrivateFile(const QString &path)
{
    // If this fails, so does whatever opens the file next, and that names the cause.
    std::ignore = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly,
                                   QFile::ReadOwner | QFile::WriteOwner);
}

bool createPrivateFolder(const QString &path)
{
    const QFileInfo folder(QDir(path).absolutePath());
    if (!folder.exists() && folder.dir().mkpath("."))
        QDir().mkdir(folder.filePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QDir(path).exists();
}

void restrictToOwner(const QString &path)
{
    constexpr QFile::Permissions ofOwner = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    constexpr QFile::Permissions ofOthers = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup
                                            | QFile::ReadOther | QFile::WriteOther
                                            | QFile::ExeOther;
    const QFile::Permissions permissions = QFile::permissions(path);
    if (permissions.testAnyFlags(ofOthers))
        QFile::setPermissions(path, permissions & ofOwner);
}

} // namespace cursus
