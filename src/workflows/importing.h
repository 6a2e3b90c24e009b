#pragma once

#include "core/merge/import_plan.h"
#include "core/problem.h"
#include "workflows/input_formats.h"

#include <QDir>

namespace cursus {

struct LookupOutcome;

/// Reads a profile in any format, recognised by content. `folder` is where its pictures may lie.
Result<Warned<Profile>> readProfile(const QByteArray &bytes,
                                    const std::optional<QDir> &folder = {});

/// What some files hold together. Every error and warning names its file.
struct Incoming
{
    /// The files, each merged into the first profile. Empty if none could be read.
    std::optional<Profile> profile;
    Warnings warnings;
    /// One for each file that could not be read.
    QList<Problem> errors;
    /// Names each two records, of one file or of two, that were merged into one entry.
    Warnings merges;
    /// Set if the one file is a bundle; see BundleHistory.
    std::optional<QStringList> lineage;
    Ledger ledger;
    /// The one file is native JSON.
    bool isNativeJson = false;
    /// Holds corrections by the user, which reading the files again would not bring back.
    bool isCorrected = false;
};

/// One file, or one pasted text, before it is merged with any other.
struct Reading
{
    Profile profile;
    Warnings warnings;
    bool isBibliography = false;
    /// Empty for pasted text.
    QString path;
    /// If set, the file is not read yet, and waits for the user.
    InputFormat::Review review = InputFormat::Review::None;
    InputFile file;
    /// The user has changed what was read, in a review.
    bool isCorrected = false;
    InputFormat::Native native = InputFormat::Native::No;
};

struct ReadOptions
{
    /// For the entries of a spreadsheet, or of a text without headings.
    const Kind *kind = nullptr;
    /// Leaves the formats that have a review for the user to read.
    bool defersReviews = false;
    /// For a text file that is not in UTF-8 and has no byte order mark.
    QString encoding;
};

/// A path may be a folder. An error names its file.
Result<Reading> readPath(const QString &path, const ReadOptions &options = {});
/// Text that is in no other format counts as a CV, or as entries of the kind.
Result<Reading> readPasted(const QString &text, const ReadOptions &options = {});

Incoming mergeReadings(const QList<Result<Reading>> &readings);
Incoming readFiles(const QStringList &paths, const ReadOptions &options = {});

/// The label of the format that the text is in, if that is one that leaves nothing to guess.
QString formatOfPastedText(const QString &text);

Incoming incomingFrom(const LookupOutcome &outcome);

/// Every publication of the files, in their order and with any repeats. One bad file fails all.
Result<Warned<QList<Fields>>> readPublications(const QStringList &paths,
                                               const ReadOptions &options = {});

/// Applies a plan, unless the profile would grow past the limit.
Result<Profile> mergeWithinLimits(const ImportPlan &plan);

/// A made-up researcher's profile, which uses every kind of entry.
Profile sampleProfile();

} // namespace cursus
