#pragma once

#include "base/problem.h"
#include "formats/members.h"
#include "record/kind.h"

#include <QDir>
#include <QJsonValue>

namespace cursus {

/// A file to import, read as far as all formats have in common.
struct InputFile
{
    QByteArray bytes;
    /// Null unless the file is JSON.
    QJsonValue json;
    std::optional<QDir> folder;
    /// Empty for an archive or JSON.
    QString text;
    /// The one that the user named for the text, if any.
    QString encoding;
    /// For an archive or a folder.
    Members members;
    /// What the user says its entries are, for the formats that do not say.
    const Kind *kind = nullptr;
    /// The user's language, in which a spreadsheet may name its columns.
    QString language;
    /// The user says that it is a CV, or some entries of one, whatever it looks like.
    bool isCv = false;
    /// Cursus wrote it, as JSON or as a bundle. If it is large, only `bytes` holds it.
    bool isBackup = false;
};

/// Unpacks an archive, or decodes a text and parses it if it is JSON. `encoding` is for a text that
/// is not in UTF-8 and has no byte order mark.
Result<Warned<InputFile>> decodeInput(const QByteArray &bytes, const QString &encoding = {});

} // namespace cursus
