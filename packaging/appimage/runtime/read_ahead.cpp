#include "read_ahead.h"

#include <fcntl.h>

#include <cstdio>
#include <fstream>
#include <map>

namespace {

int readLog()
{
    static const char *name = getenv("APPIMAGE_READ_LOG");
    static const int log = name ? open(name, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    return log;
}

} // namespace

bool logsReads()
{
    return readLog() >= 0;
}

void logRead(const char *path, off_t offset)
{
    if (logsReads())
        dprintf(readLog(), "%ld %s\n", offset - (offset % blockSize), path);
}

void readAhead(const std::filesystem::path &folder, const char *list)
{
    std::ifstream lines(folder / ".read-ahead" / list);
    // They are closed when this process ends.
    std::map<std::string, int> files;
    off_t offset = 0;
    for (std::string path; lines >> offset && std::getline(lines >> std::ws, path);) {
        if (!files.contains(path))
            files[path] = open((folder.string() + path).c_str(), O_RDONLY);
        posix_fadvise(files[path], offset, blockSize, POSIX_FADV_WILLNEED);
    }
}
