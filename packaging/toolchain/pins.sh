# Every version and checksum that the build depends on.

# Everything in this environment runs on glibc 2.28.
toolchain_packages=(
    qt6-main=6.8.3 qt6-wayland=6.8.3 qpdf=12.2.0 zlib=1.3 libgl-devel=1.7
    gxx_linux-64=14 sysroot_linux-64=2.28 cmake=4.2 ninja=1.13 ccache=4 pkg-config=0.29
)
# From version 22, clang-tidy skips system headers, which makes it several times faster on Qt code.
linter_packages=(clang-tools=22.1.0 clangxx=22.1.0)
judge_packages=(poppler=26.09 check-jsonschema=0.35 nodejs=22)

debian_suite=trixie

kde_version=6.13.0
kde_downloads=https://download.kde.org/stable/frameworks/6.13
declare -A kde_sums=(
    [extra-cmake-modules]=7006017c00c817ff4c056995146d271791d1487a398d39ea6cac1cd59a8bf402
    [karchive]=3c9b5dcf3abdfe2761e2153d70d9d667f1ff0fd2f6c80addba7549da954fcc90
)

# Debian packages whose files are built into the program, as "name=version sha256".
data_packages=(
    "fonts-linuxlibertine=5.3.0-6 5c77471e910189b3e4e2eda2b1c5f549ddcaf4de8f9640b97773643970d29087"
)

json_resume_schema=@jsonresume/schema@1.3.1
json_resume_schema_sum=1d3ab18bc81ca9ccd7abce46e1ef80ac1afad49f48e1d711412bb4775a3e402d
