#pragma once

#include "core/problem.h"
#include "core/record/profile.h"
#include "formats/members.h"
#include "formats/text/line.h"

#include <QDir>

#include <functional>

// The one list of the formats that Cursus reads. Commands and file dialogs are built from it.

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
    /// For an archive or a folder.
    Members members;
    /// What the user says its entries are, for the formats that do not say.
    const Kind *kind = nullptr;
    /// The user says that it is a CV, or some entries of one, whatever it looks like.
    bool isCv = false;
    /// Cursus wrote it, as JSON or as a bundle. If it is large, only `bytes` holds it.
    bool isBackup = false;
};

/// The text of a document in any of the formats that are read by rules.
Result<text::Lines> linesOf(const InputFile &file);

struct InputFormat
{
    /// What the window lets the user correct before anything is imported.
    enum class Review { None, Encoding, Columns, Text };

    QString label;
    /// Only for the file dialog: a file is recognised by its content.
    QStringList extensions;
    std::function<bool(const InputFile &)> recognises;
    std::function<Result<Warned<Profile>>(const InputFile &)> read;
    /// It holds only publications, some perhaps twice, and no person.
    bool isBibliography = false;
    Review review = Review::None;

    enum class Native { No, Json, Bundle };
    Native native = Native::No;
};

/// The first that recognises a file reads it.
const QList<InputFormat> &inputFormats();

} // namespace cursus
