#pragma once

#include "formats/table/mapping.h"
#include "workflows/input_formats.h"

// The steps by which one file becomes a profile. Each error names its file.

namespace cursus {

/// What the user says about files that do not say it themselves.
struct ReadOptions
{
    /// For the entries of a spreadsheet, or of a text without headings.
    const Kind *kind = nullptr;
    /// For a text file that is not in UTF-8 and has no byte order mark.
    QString encoding;
    /// The user's: for the names of columns, and for the values that messages quote.
    QString language = "en";
};

/// One file, or one pasted text, before it is merged with any other.
struct Reading
{
    Profile profile;
    Warnings warnings;
    bool isBibliography = false;
    /// Empty for pasted text.
    QString path;
    InputFormat::Native native = InputFormat::Native::No;
    /// The file itself, if it is a bundle.
    QByteArray bundle;
    enum class Review { None, Accepted, Corrected };
    Review review = Review::None;
    bool isSpreadsheet = false;

    /// Other tools keep such files up to date, and they can be read without a review.
    bool isLinkable() const { return !path.isEmpty() && (isBibliography || isSpreadsheet); }
};

// What a file may need of the user before it is read.

struct NeedsEncoding
{
    QString path;
    QByteArray bytes;
    /// Why the file is not UTF-8.
    Problem problem;
};

struct NeedsColumns
{
    QString path;
    /// With the mappings that were guessed.
    QList<table::MappedSheet> sheets;
};

struct NeedsReview
{
    QString path;
    reading::Draft draft;
    /// On what the draft lacks or keeps private.
    Warnings warnings;
};

using FileState = std::variant<Reading, NeedsEncoding, NeedsColumns, NeedsReview>;

/// A path may be a folder.
Result<FileState> startReading(const QString &path, const ReadOptions &options);
/// `folder` is where the file's pictures may lie.
Result<FileState> startReading(const QByteArray &bytes, const std::optional<QDir> &folder,
                               const ReadOptions &options);
/// Text that is in no other format counts as a CV, or as entries of the kind.
Result<FileState> startReadingPasted(const QString &text, const ReadOptions &options);

/// Reads the sheets with the mappings that they have.
Result<Reading> readColumns(const NeedsColumns &file);

/// Goes on as if the user had agreed to every guess. An encoding is never guessed.
Result<Reading> acceptGuesses(const FileState &state);

} // namespace cursus
