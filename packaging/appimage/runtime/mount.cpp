#include "mount.h"

#include "read_ahead.h"

// squashfuse's headers have chosen the version of FUSE's interface.
#include <fuse3/fuse.h>
#include <fuse3/fuse_lowlevel.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace {

/// The kernel then asks for a stretch in several requests, and the application goes on as soon as
/// its own page is there, while other threads unpack the rest.
constexpr unsigned largestRead = blockSize;
constexpr int keptMemory = 8 << 20;

/// FUSE's callbacks have no argument for it.
Image *served = nullptr;

const sqfs_inode *inodeAt(const char *path)
{
    const auto found = served->inodes().find(path);
    return found == served->inodes().end() ? nullptr : &found->second;
}

void *start(fuse_conn_info *connection, fuse_config *config)
{
    constexpr double forEver = 1e9;
    connection->max_read = largestRead;
    // The log is for what the application needs, and not for what the kernel guesses.
    if (logsReads())
        connection->max_readahead = 0;
    config->kernel_cache = 1;
    config->entry_timeout = config->attr_timeout = config->negative_timeout = forEver;
    return nullptr;
}

int describe(const char *path, struct stat *status, fuse_file_info * /*file*/)
{
    const sqfs_inode *inode = inodeAt(path);
    if (!inode)
        return -ENOENT;
    *status = {};
    status->st_mode = inode->base.mode;
    status->st_nlink = 1;
    status->st_mtime = inode->base.mtime;
    if (S_ISREG(inode->base.mode))
        status->st_size = off_t(inode->xtra.reg.file_size);
    return 0;
}

int readLink(const char *path, char *buffer, size_t size)
{
    buffer[served->linkTarget(*inodeAt(path)).copy(buffer, size - 1)] = '\0';
    return 0;
}

int readFile(const char *path, char *buffer, size_t size, off_t offset, fuse_file_info * /*file*/)
{
    logRead(path, offset);
    const int length = served->read(*inodeAt(path), offset, size, buffer);
    return length < 0 ? -EIO : length;
}

int readFolder(const char *path, void *list, fuse_fill_dir_t add, off_t /*offset*/,
               fuse_file_info * /*file*/, fuse_readdir_flags /*flags*/)
{
    for (const auto &[name, inode] : served->inodes()) {
        if (const std::filesystem::path entry(name);
            entry.has_filename() && entry.parent_path() == path)
            add(list, entry.filename().c_str(), nullptr, 0, {});
    }
    return 0;
}

void answerRequests(fuse_session *session)
{
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): no flags means plain memory.
    fuse_buf request{};
    while (true) {
        const int received = fuse_session_receive_buf(session, &request);
        if (received > 0)
            fuse_session_process_buf(session, &request);
        else if (received != -EINTR && received != -EAGAIN)
            return;
    }
}

} // namespace

bool serve(Image &image, const std::filesystem::path &folder, const std::function<void()> &mounted,
           int lifeline)
{
    // Each block takes and frees a decompressor, whose memory must not go back to the system.
    mallopt(M_MMAP_THRESHOLD, keptMemory);
    mallopt(M_TRIM_THRESHOLD, keptMemory);
    served = &image;
    const fuse_operations operations{.getattr = describe,
                                     .readlink = readLink,
                                     .read = readFile,
                                     .readdir = readFolder,
                                     .init = start};
    fuse_args arguments{};
    fuse_opt_add_arg(&arguments, "AppImage");
    fuse_opt_add_arg(&arguments, ("-oro,max_read=" + std::to_string(largestRead)).c_str());
    fuse *system = fuse_new(&arguments, &operations, sizeof operations, nullptr);
    if (!system || fuse_mount(system, folder.c_str()) != 0)
        return false;
    // They end with the process.
    for (unsigned i = 0; i < std::clamp(std::thread::hardware_concurrency(), 1U, 4U); ++i)
        std::thread(answerRequests, fuse_get_session(system)).detach();
    mounted();
    char byte = 0;
    std::ignore = read(lifeline, &byte, 1);
    fuse_unmount(system);
    return true;
}
