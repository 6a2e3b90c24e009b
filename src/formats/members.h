#pragma once

#include "base/problem.h"

#include <functional>

namespace cursus {

/// The files of an archive or a folder. A reader opens only those that it needs.
struct Members
{
    /// With forward slashes.
    QStringList paths;
    std::function<Result<QByteArray>(const QString &path)> read;

    /// In UTF-8, or as its byte order mark says.
    Result<QString> readText(const QString &path) const;

    static Result<Members> ofZip(const QByteArray &bytes);
    /// Follows no links.
    static Result<Members> ofFolder(const QString &folder);
};

} // namespace cursus
