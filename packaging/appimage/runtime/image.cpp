#include "image.h"

#include <elf.h>
#include <sys/stat.h>

#include <fstream>
#include <utility>
#include <vector>

namespace {

void require(bool isFine)
{
    if (!isFine)
        throw std::runtime_error("the file is damaged or incomplete; download it again");
}

} // namespace

size_t Image::offsetIn(const std::filesystem::path &file)
{
    Elf64_Ehdr header{};
    require(bool(std::ifstream(file, std::ios::binary)
                     .read(reinterpret_cast<char *>(&header), sizeof header)));
    return header.e_shoff + (size_t(header.e_shentsize) * header.e_shnum);
}

Image::Image(const std::filesystem::path &file)
{
    require(sqfs_open_image(&m_fs, file.c_str(), offsetIn(file)) == SQFS_OK);
    require(sqfs_inode_get(&m_fs, &m_inodes["/"], sqfs_inode_root(&m_fs)) == SQFS_OK);

    sqfs_traverse walk{};
    sqfs_err error = sqfs_traverse_open(&walk, &m_fs, sqfs_inode_root(&m_fs));
    while (error == SQFS_OK && sqfs_traverse_next(&walk, &error)) {
        if (!walk.dir_end)
            error =
                sqfs_inode_get(&m_fs, &m_inodes[std::string("/") + walk.path], walk.entry.inode);
    }
    sqfs_traverse_close(&walk);
    require(error == SQFS_OK);
}

Image::~Image()
{
    sqfs_destroy(&m_fs);
    sqfs_fd_close(m_fs.fd);
}

int Image::read(sqfs_inode inode, off_t start, size_t size, char *buffer)
{
    if (std::cmp_greater_equal(start, inode.xtra.reg.file_size))
        return 0;
    auto length = sqfs_off_t(size);
    return sqfs_read_range(&m_fs, &inode, start, &length, buffer) == SQFS_OK ? int(length) : -1;
}

std::string Image::linkTarget(sqfs_inode inode)
{
    std::vector<char> target(inode.xtra.symlink_size + 1);
    size_t size = target.size();
    return sqfs_readlink(&m_fs, &inode, target.data(), &size) == SQFS_OK ? target.data() : "";
}

void Image::extractTo(const std::filesystem::path &folder)
{
    constexpr size_t mebibyte = 1 << 20;
    std::vector<char> buffer(mebibyte);
    for (const auto &[name, inode] : m_inodes) {
        const std::filesystem::path path = folder.string() + name;
        if (S_ISDIR(inode.base.mode)) {
            std::filesystem::create_directories(path);
            continue;
        }
        std::filesystem::remove(path);
        if (S_ISLNK(inode.base.mode)) {
            std::filesystem::create_symlink(linkTarget(inode), path);
            continue;
        }
        std::ofstream file(path, std::ios::binary);
        for (off_t done = 0; std::cmp_less(done, inode.xtra.reg.file_size);) {
            const int length = read(inode, done, buffer.size(), buffer.data());
            require(length > 0);
            file.write(buffer.data(), length);
            done += length;
        }
        if (!file.flush())
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write " + path.string());
        std::filesystem::permissions(path, std::filesystem::perms(inode.base.mode & ACCESSPERMS));
    }
}
