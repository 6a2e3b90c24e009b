#pragma once

#include "base/problem.h"

/// The most that Cursus reads. Past one of these, a file is refused by name of the limit.
namespace cursus::limits {

constexpr qint64 mebibyte = 1024LL * 1024;

constexpr qint64 fileBytes = 64 * mebibyte;
constexpr qint64 archiveBytes = 256 * mebibyte;
/// What an import may make of a profile, as sizeOf() counts it.
constexpr qint64 profileBytes = 1024 * mebibyte;
/// For the JSON and the bundles that Cursus itself wrote. No profile's are as large.
constexpr qint64 backupBytes = 2000 * mebibyte;
constexpr int archiveMembers = 10'000;
constexpr int nesting = 128;
constexpr qint64 fieldBytes = mebibyte;
constexpr int entries = 100'000;
constexpr int authors = 20'000;
constexpr qint64 photoPixels = 50'000'000;

Result<> checkEntryCount(qsizetype count);

/// The refusals, for readers that meet a limit at a line.
Problem tooDeep(const QString &place);
Problem tooLong(const QString &place);

} // namespace cursus::limits
