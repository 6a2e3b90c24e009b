// The first part of a type-2 AppImage: it makes the rest of the file available, and runs AppRun.

#include "mount.h"
#include "read_ahead.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>

namespace {

namespace fs = std::filesystem;

void check(bool isFine, const std::string &action)
{
    if (!isFine)
        throw std::system_error(errno, std::generic_category(), action);
}

/// Does the work in a process that is no child of the application. That process holds none of the
/// caller's streams, so a pipe from the application can end.
void detach(const std::function<void()> &work)
{
    const pid_t child = fork();
    check(child >= 0, "cannot start a process");
    if (child > 0) {
        waitpid(child, nullptr, 0);
        return;
    }
    if (fork() == 0) {
        setsid();
        const int nothing = open("/dev/null", O_RDWR);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            nothing < 0 ? close(stream) : dup2(nothing, stream);
        std::error_code ignored;
        fs::current_path("/", ignored);
        work();
    }
    _exit(0);
}

/// Keeps the folder, mounted or not, until the application has ended in whatever way, and then
/// removes it.
void keep(Image &image, const fs::path &folder, bool mayMount, int report, int lifeline)
{
    char byte = 0;
    const auto announce = [&] { std::ignore = write(report, &byte, 1); };
    if (!mayMount || !serve(image, folder, announce, lifeline)) {
        close(report);
        std::ignore = read(lifeline, &byte, 1);
    }
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

/// Mounts the image where FUSE allows it, and otherwise unpacks it.
fs::path provide(const fs::path &file, bool mayMount, const char *blockList)
{
    std::string folder = fs::absolute(fs::temp_directory_path()) / ".mount_CursusXXXXXX";
    check(mkdtemp(folder.data()) != nullptr,
          "cannot make a folder in " + fs::temp_directory_path().string());
    std::array<int, 2> report{};
    std::array<int, 2> lifeline{};
    check(pipe2(report.data(), O_CLOEXEC) == 0 && pipe(lifeline.data()) == 0, "cannot make a pipe");

    Image image(file);
    detach([&] {
        close(lifeline[1]);
        keep(image, folder, mayMount, report[1], lifeline[0]);
    });
    close(report[1]);
    close(lifeline[0]);
    if (char byte = 0; read(report[0], &byte, 1) != 1)
        image.extractTo(folder);
    else
        detach([&] { readAhead(folder, blockList); });
    return folder;
}

int run(char **arguments)
{
    const fs::path file = fs::canonical("/proc/self/exe");
    const std::string option = arguments[1] ? arguments[1] : "";
    if (option == "--appimage-offset") {
        std::cout << Image::offsetIn(file) << '\n';
        return 0;
    }
    if (option == "--appimage-extract") {
        Image(file).extractTo("squashfs-root");
        return 0;
    }
    if (option == "--appimage-help") {
        std::cout << "--appimage-extract-and-run  run without FUSE\n"
                     "--appimage-extract          unpack into squashfs-root\n"
                     "--appimage-offset           print where the SquashFS image starts\n";
        return 0;
    }

    const bool asksToExtract = option == "--appimage-extract-and-run";
    const bool mayMount = !asksToExtract && !getenv("APPIMAGE_EXTRACT_AND_RUN");
    // A wrong guess only makes the start slower.
    const bool opensWindow = option.empty() || option.contains('/');
    const fs::path folder = provide(file, mayMount, opensWindow ? "window" : "command");
    setenv("APPIMAGE", file.c_str(), 1);
    setenv("APPDIR", folder.c_str(), 1);
    setenv("ARGV0", arguments[0], 1);
    if (asksToExtract) {
        arguments[1] = arguments[0];
        ++arguments;
    }
    execv((folder / "AppRun").c_str(), arguments);
    throw std::system_error(errno, std::generic_category(),
                            "cannot run programs in " + folder.string()
                                + "; set TMPDIR to another folder");
}

} // namespace

int main(int /*count*/, char **arguments)
{
    try {
        return run(arguments);
    } catch (const std::exception &error) {
        constexpr int cannotRun = 127;
        std::cerr << arguments[0] << ": " << error.what() << '\n';
        return cannotRun;
    }
}
