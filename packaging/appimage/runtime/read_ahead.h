#pragma once

#include <filesystem>

// A program that waits for each page in turn leaves the other cores idle. So the image lists the
// blocks that a start reads, and they are all asked for at once. Each line of the list has a
// block's offset in its file, a space and the file's path in the image.

/// The size of the image's blocks.
constexpr unsigned blockSize = 32 << 10;

/// Whether APPIMAGE_READ_LOG names a file to write such a list to, as it does during packaging.
bool logsReads();
/// Adds a line to that file, if there is one. Any thread may call it.
void logRead(const char *path, off_t offset);

/// Asks the kernel for the blocks of the image that is mounted at `folder`. Its folder
/// `.read-ahead` has the lists, "command" and "window".
void readAhead(const std::filesystem::path &folder, const char *list);
