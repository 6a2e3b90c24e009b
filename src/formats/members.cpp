#include "formats/members.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/text_decoding.h"
#include "base/tr.h"
#include "formats/zip_reader.h"

#include <QDir>
#include <QDirIterator>

namespace cursus {

Result<QString> Members::readText(const QString &path) const
{
    const auto text = read(path).and_then(decodeToUtf8);
    if (!text)
        return failure(text.error().cause, joinFilled({path, text.error().place}, ":"));
    return QString::fromUtf8(*text);
}

Result<Members> Members::ofZip(const QByteArray &bytes)
{
    const auto zip = std::make_shared<ZipReader>(bytes);
    return zip->open().transform([&] {
        return Members{zip->paths(), [zip](const QString &path) { return zip->read(path); }};
    });
}

Result<Members> Members::ofFolder(const QString &folder)
{
    const QDir root(QDir(folder).absolutePath());
    Members members;
    for (QDirIterator files(root.path(), QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        members.paths.append(root.relativeFilePath(files.next()));
        if (members.paths.size() > limits::archiveMembers)
            return failure(Tr::tr("the folder has too many files: the limit is %1")
                               .arg(limits::archiveMembers));
    }
    members.paths.sort();
    members.read = [root, room = std::make_shared<qint64>(limits::archiveBytes)](
                       const QString &path) -> Result<QByteArray> {
        QFile file(root.filePath(path));
        if (!file.open(QIODevice::ReadOnly))
            return failure(Tr::tr("the file cannot be read: %1").arg(file.errorString()), path);
        *room -= file.size();
        if (*room < 0)
            return failure(Tr::tr("the folder holds too much: the limit is %1 MiB")
                               .arg(limits::archiveBytes / limits::mebibyte),
                           path);
        return file.readAll();
    };
    return members;
}

} // namespace cursus
