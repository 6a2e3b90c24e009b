# Every version and checksum that the build depends on.

# Everything in this environment runs on glibc 2.28.
toolchain_packages=(
    qt6-main=6.8.3 qt6-wayland=6.8.3 qpdf=12.2.0 hyphen=2.8.8 hunspell=1.7.2 yaml-cpp=0.8.0
    zlib=1.3 libgl-devel=1.7 gxx_linux-64=14 sysroot_linux-64=2.28 cmake=4.2 ninja=1.13 ccache=4 pkg-config=0.29
)
# From version 22, clang-tidy skips system headers, which makes it several times faster on Qt code.
linter_packages=(clang-tools=22.1.0 clangxx=22.1.0)
fuzzer_packages=(clangxx=22.1.0 compiler-rt=22.1.0)
judge_packages=(poppler=26.09 check-jsonschema=0.35 nodejs=22 pandoc=3.12)
# Apart, because their libraries conflict with poppler's.
pdf_judge_packages=(mupdf=1.27 verapdf=1.31)
peer_packages=(typst=0.15)
# These come only from the system's package manager.
system_judges=(
    chromium:chromium lowriter:libreoffice-writer localc:libreoffice-calc pdflatex:texlive-latex-base
    lwarpmk:texlive-latex-recommended luaotfload-tool:texlive-luatex
)

debian_suite=trixie

kde_version=6.13.0
kde_downloads=https://download.kde.org/stable/frameworks/6.13

# Debian's source packages that are built here, each with its maker's tarball and that file's sum.
declare -A sources=(
    [kf6-extra-cmake-modules]="6.13.0.orig.tar.xz 7006017c00c817ff4c056995146d271791d1487a398d39ea6cac1cd59a8bf402"
    [kf6-karchive]="6.13.0.orig.tar.xz 3c9b5dcf3abdfe2761e2153d70d9d667f1ff0fd2f6c80addba7549da954fcc90"
    [qt6-base]="6.8.2+dfsg.orig.tar.xz e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8"
    [qt6-svg]="6.8.2.orig.tar.xz aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa"
    [sqlite3]="3.46.1.orig.tar.xz d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c"
    [zlib]="1.3.dfsg+really1.3.1.orig.tar.gz 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"
    [libjpeg-turbo]="2.1.5.orig.tar.gz 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c"
    [hyphen]="2.8.8.orig.tar.gz 304636d4eccd81a14b6914d07b84c79ebb815288c76fe027b9ebff6ff24d5705"
    [hunspell]="1.7.2+really1.7.2.orig.tar.gz 11ddfa39afe28c28539fe65fc4f1592d410c1e9b6dd7d8a91ca25d85e9ec65b8"
    [harfbuzz]="10.2.0.orig.tar.xz 620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227"
    [yaml-cpp]="0.8.0+dfsg.orig.tar.xz 32c85a5f36633a9005b20261b35fccb0d8ec69e9ef16c67de7d5d007944e3709"
    [qpdf]="12.2.0.orig.tar.gz b3d1575b2218badc3549d6977524bb0f8c468c6528eebc8967bbe3078cf2cace"
)

windows_compiler_packages=(gxx_win-64=14.3)
# The newer glibc is linked statically into the AppImage's runtime, because Debian's libraries need it.
packager_packages=(
    squashfs-tools=4.7 patchelf=0.19 librsvg=2.62 msitools=0.106 bubblewrap=0.11 zstd-static=1.5
    sysroot_linux-64=2.39
)
runtime_packages=(
    "libsquashfuse-dev=0.5.2-0.2+b2 19f06a62baef3b9def3bc8bfe501559a4184037fd17e9041283a713334d4c3d1"
    "libfuse3-dev=3.17.2-3 ed2a1a9ce9cea889aa29cd5dd2124d0f31c8a9e7b1b9578615a5b1ff316e6d54"
)

# Debian packages whose files are built into the program, as "name=version sha256".
data_packages=(
    "fonts-linuxlibertine=5.3.0-6 5c77471e910189b3e4e2eda2b1c5f549ddcaf4de8f9640b97773643970d29087"
    "fonts-cmu=0.7.0-5 1bb92b7040b2737740cb77d0a89a830bf3824a2d20b20f039856b20f8349804d"
    "fonts-lato=2.015-1 0bd1c095d4646f51ce3e5c002df3cd322c0fbabf13c76a694a0360e1191221e8"
    "fonts-sil-charis=6.200-1 32dfad16433ca969f37b8ed0cda053b8493c50bab3310d973d2d89724902f45e"
    "fonts-texgyre-math=20180621-6 e038d58c66f907173319ffa994a9dce8a88f3c409dec80efeaf24f51d037a9d9"
    "fonts-texgyre=20180621-6 e7230e2dee0030c440ee841de04ef9254aa1fec73ccba93a3e1f637fa868a99a"
    "fonts-lmodern=2.005-1 027cd4ddc91b9254bd7fd9b9ce55d58c095319f691d4d7cbd09d2e4a99c58398"
    "fonts-inter=4.1+ds-1 a4dbb3dc2f8b012a881cd2be5b39e14b779a69dc9c1688eb15a8ea13f33fcb96"
    "fonts-roboto-unhinted=2:0~20170802-4 048f1e05cfb1ad1e5cd1c283cd61f2276c6a36f75e85032ddfd65db252b4634e"
    "fonts-roboto-slab=1.100263+20170512-2 bbc315d672de850a7c980bc2283e41b4f322fd5a2b2bb2d00f07c15983b950b1"
    "hyphen-en-gb=1:25.2.3-1 af8187b8199904054a594d9ab1766537c47f6fcbd05ebf9405521e10af68ba43"
    "hyphen-en-us=2.8.8-7 04898d274f0ce015d504d4c594e63a2b7829e09b97f5c3179a7ccb6b53094be8"
    "hyphen-de=1:25.2.3-1 12e094032d889402b0715127bddd97038986a1fa079a9cbd8e53ab155d32b242"
    "hyphen-es=1:25.2.3-1 a90dfae4d9d22b884eaba51ad410ea6fa127c887f6a159a16c5a22df411194ec"
    "hyphen-fr=1:25.2.3-1 a7051fc5b2c2be21b32a786e6b910844e5283ca7ab3792c234e3750c4c5c6b59"
    "hunspell-en-gb=1:25.2.3-1 8f92b18ac39cf606e899bb526971091b870c95f0155eee328fb92b08f7169baa"
    "hunspell-en-us=1:2020.12.07-4 962d774fd74f94ea8e781291319706fc5172d7d02c806e4c3a0c6af3ec9ccdc7"
    "hunspell-es=1:25.2.3-1 47d81d5d888c206c62305331e75ca4789d830070c9e6374af6ae9e77295b24cf"
    "hunspell-fr-classical=1:7.0-3 188ba594a75271107b0589aa4704cbe83060ec210cda40e9566890c7ddbd0b4a"
    "citation-style-language-styles=0.0.404-1 5a19ca24188c7d8db8bd0d939da860cea30b06ce03f022a57e8bc357ab900b61"
    "citation-style-language-locales=0.0.18-1 c1c6641ad8d825aee6527ad3f77671cc5e36709118025f2b3a0d09066a5d092e"
)
# A file of each, which shows whether a system without apt has it.
declare -A data_samples=(
    [fonts-linuxlibertine]=LinLibertine_R.otf [fonts-cmu]=cmunss.ttf [fonts-lato]=Lato-Regular.ttf
    [fonts-sil-charis]=CharisSIL-Regular.ttf [hyphen-en-us]=hyph_en_US.dic [hyphen-de]=hyph_de_DE.dic
    [hyphen-es]=hyph_es_ES.dic [hyphen-fr]=hyph_fr.dic [citation-style-language-styles]=apa.csl
    [citation-style-language-locales]=locales-en-US.xml [fonts-texgyre-math]=texgyretermes-math.otf
    [fonts-texgyre]=texgyrepagella-regular.otf [fonts-lmodern]=latinmodern-math.otf
    [fonts-inter]=Inter-Regular.otf [hyphen-en-gb]=hyph_en_GB.dic
    [fonts-roboto-unhinted]=Roboto-Regular.ttf [fonts-roboto-slab]=RobotoSlab-Regular.otf
    [hunspell-en-gb]=en_GB.aff [hunspell-en-us]=en_US.aff [hunspell-es]=es_ES.aff
    [hunspell-fr-classical]=fr.aff
)
# Fallback fonts for checking other scripts, so that the result does not depend on the machine's.
script_font_packages=(
    "fonts-liberation=1:2.1.5-3 3d5c47480067b9615f6bf9b0eda6eefcab9d837af609827015445e8e759b5b8c"
    "fonts-noto-core=20201225-2 97978d09b68445fcf85342b106cd2e812d7813e3d5626f9884a5f344c3a55973"
    "fonts-noto-color-emoji=2.051-0+deb13u1 03141cd51c0e9ff8ad858fcf2d8234f8a00ae4d7a0872df43a71519359c54e8c"
    "fonts-wqy-microhei=0.2.0-beta-4 3fb0ff79033124b863bf9d28af56c62646d5b74774d26be0ce8a5beefe2fed55"
)

# npm packages, as "name@version sha256".
axe_package="axe-core@4.10.3 0f2b4d7dcdf7d1219df8d1959ad68e565f51d14c3f0d88bb71cd59abeb956292"
json_resume_package="@jsonresume/schema@1.3.1 1d3ab18bc81ca9ccd7abce46e1ef80ac1afad49f48e1d711412bb4775a3e402d"
