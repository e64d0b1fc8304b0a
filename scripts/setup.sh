# shellcheck shell=bash disable=SC2034  # The scripts that source this file use its variables.
# What run, test and lint have in common. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# Debian 12's names.
build_packages=(
    g++ cmake ninja-build pkg-config ccache
    qt6-base-dev qt6-3d-dev qt6-svg-dev libqt6opengl6-dev libxkbcommon-x11-dev
    libbullet-dev libyaml-cpp-dev libfmt-dev libexpected-dev nlohmann-json3-dev
    zlib1g-dev libzstd-dev libzip-dev
    libtinygltf-dev libtinyobjloader-dev libsdl2-dev
    # Loaded at run time: the X11 and Wayland platforms, SVG icons, OpenGL drivers and a font.
    qt6-qpa-plugins qt6-wayland libqt6svg6 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core
)
test_packages=(xvfb xauth xdotool x11-xkb-utils openbox python3-yaml python3-jsonschema assimp-utils zip unzip)
lint_packages=(clang-format-14 clang-tidy-14 shellcheck)
packing_packages=(dpkg-dev file)
fuzz_packages=(clang-14 libclang-rt-14-dev)

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_missing PACKAGE...
install_missing() {
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! is_debian_12; then
        echo "Packages are installed for you only on Debian 12. If the next step fails, install"
        echo "your system's equivalents of these (Qt 6.4 or later, Bullet in double precision):"
        echo "  ${missing[*]}"
        return 0
    fi
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Run this as root, then try again:"
            echo "  apt-get update && apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable third-party source should not stop the installation.
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}"
} >&2

# configure PRESET. Once that has worked, the build repeats it when it is needed.
configure() {
    [[ -f $root/build/$1/build.ninja ]] || cmake -S "$root" --preset "$1" --log-level=WARNING
} >&2

# build PRESET [OPTION...]
build() {
    configure "$1"
    cmake --build "$root/build/$1" "${@:2}"
} >&2

# on_own_display COMMAND... The editor's tests move the pointer and read the screen, so they get an X server to themselves.
on_own_display() {
    if command -v xvfb-run >/dev/null; then
        env -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM -u QT_QPA_PLATFORMTHEME -u QT_SCALE_FACTOR XDG_SESSION_TYPE=x11 \
            xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' "$@"
    else
        "$@"
    fi
}
