#pragma once

#include "workflows/file_reading.h"
#include "workflows/incoming.h"

// Reading for callers that have no user to ask.

namespace cursus {

struct LookupOutcome;

/// Reads a profile in any format, recognised by content. `folder` is where its pictures may lie.
Result<Warned<Profile>> readProfile(const QByteArray &bytes,
                                    const std::optional<QDir> &folder = {});

/// Merges the files, and takes every guess.
Incoming readFiles(const QStringList &paths, const ReadOptions &options = {});

/// The publications that were found, and an error for each identifier that was not.
QList<Result<Reading>> readingsOf(const LookupOutcome &outcome);

/// Every publication of the files, in their order and with any repeats. One bad file fails all.
Result<Warned<QList<Fields>>> readPublications(const QStringList &paths,
                                               const ReadOptions &options = {});

/// A made-up researcher's profile, which uses every kind of entry.
Profile sampleProfile();

} // namespace cursus
