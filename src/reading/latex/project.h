#pragma once

#include "base/problem.h"
#include "formats/members.h"

#include <QDir>

namespace cursus::reading {

/// The files that a LaTeX document may refer to. None outside its folder or archive is ever read.
class LatexProject
{
public:
    /// For a document by itself, as when it is pasted.
    LatexProject() = default;
    /// `encoding` is for the files that are not in UTF-8.
    static LatexProject inFolder(const QDir &folder, const QString &encoding = {});
    /// `mainPath` is one of the members.
    static LatexProject among(const Members &members, const QString &mainPath);

    /// Tries the name with the extension, and then as it is. Empty if there is no such file.
    std::optional<Result<QString>> read(const QString &name, const QString &extension) const;

private:
    /// Takes a clean relative path.
    std::function<std::optional<Result<QByteArray>>(const QString &)> m_open;
    QString m_encoding;
};

bool isLatexDocument(const QString &text);

/// The member that is the CV: a whole document, and by its name no letter. Empty if there is none.
QString mainLatexFile(const Members &members);

} // namespace cursus::reading
