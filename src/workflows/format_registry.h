#pragma once

#include "workflows/pipeline.h"

#include <QDir>

#include "formats/members.h"
#include "formats/text/line.h"
#include <functional>

// The one list of the formats that Cursus reads and writes. Commands, menus and file dialogs are
// all built from it.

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
};

/// The text of a document in any of the formats that are read by rules.
Result<text::Lines> linesOf(const InputFile &file);

struct InputFormat
{
    /// What the window lets the user correct before anything is imported.
    enum class Review { None, Columns, Text };

    QString label;
    /// Only for the file dialog: a file is recognised by its content.
    QStringList extensions;
    std::function<bool(const InputFile &)> recognises;
    std::function<Result<Warned<Profile>>(const InputFile &)> read;
    /// It holds only publications, some perhaps twice, and no person.
    bool isBibliography = false;
    Review review = Review::None;
};

struct Exported
{
    QByteArray bytes;
    Warnings warnings;
    int linesOverLimit = 0;
};

struct OutputFormat
{
    /// As `--format` takes it.
    QString name;
    QString label;
    /// The usual one first.
    QStringList extensions;
    /// True for a copy of the record, or a file for another tool, as opposed to a CV to be read.
    bool isData = false;
    std::function<Result<Exported>(const CvRequest &)> write;

    /// True for the backups, which hold what a CV hides too.
    bool holdsWholeProfile() const { return name == "json" || name == "cursus"; }
    /// True for the bundle, which another computer can merge and send back.
    bool carriesLineage() const { return name == "cursus"; }
};

const QList<InputFormat> &inputFormats();
const QList<OutputFormat> &outputFormats();

/// Null if there is no such format.
const OutputFormat *outputFormatNamed(const QString &name);
const OutputFormat *outputFormatForPath(const QString &path);

} // namespace cursus
