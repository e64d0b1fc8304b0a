# shellcheck shell=bash disable=SC2034  # The scripts that source this file use its variables.
# What run, test and lint have in common. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# An active conda environment takes apt's place if it holds Qt 3D. Others, such as `base`, are not meant for this.
preset=release
if [[ -n ${CONDA_PREFIX:-} ]] && compgen -G "$CONDA_PREFIX/conda-meta/qt6-3d-*" >/dev/null; then preset=conda; fi

oldest_qt=6.4
# The names of Debian and Ubuntu. environment.yml has those of conda-forge.
build_packages=(
    g++ cmake ninja-build pkg-config ccache
    qt6-base-dev qt6-3d-dev qt6-svg-dev libqt6opengl6-dev libxkbcommon-x11-dev
    libbullet-dev libyaml-cpp-dev libfmt-dev libexpected-dev nlohmann-json3-dev
    zlib1g-dev libzstd-dev libzip-dev
    libtinyobjloader-dev libsdl2-dev
    # Loaded at run time: the X11 and Wayland platforms, SVG icons, OpenGL drivers and a font.
    qt6-qpa-plugins qt6-wayland qt6-svg-plugins libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core
)
test_packages=(
    xvfb xauth xdotool x11-xkb-utils openbox python3-yaml python3-jsonschema assimp-utils zip unzip
    desktop-file-utils shared-mime-info libglib2.0-bin
)
lint_packages=(clang-format-14 clang-tidy-14 shellcheck)
packing_packages=(dpkg-dev file)
fuzz_packages=(clang-14 libclang-rt-14-dev)

# Some releases have no such package, and keep its files in another one of the list. For those, this prints one file.
telltale_of() {
    case $1 in
        libqt6opengl6-dev) echo '/usr/lib/*/cmake/Qt6OpenGL' ;;
        qt6-svg-plugins) echo '/usr/lib/*/qt6/plugins/imageformats/libqsvg.so' ;;
    esac
}

is_installed() {
    local telltale
    telltale=$(telltale_of "$1")
    if [[ -n $telltale ]]; then
        compgen -G "$telltale" >/dev/null
    else
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
    fi
}

# The version that apt would install, or nothing.
offered_version() {
    LC_ALL=C apt-cache policy "$1" | awk -v heading="$1:" '
        /^[^ ]/ { is_it = $1 == heading }
        is_it && $1 == "Candidate:" && $2 != "(none)" { print $2 }'
}

require_recent_qt() {
    local qt
    qt=$(offered_version qt6-base-dev)
    if dpkg --compare-versions "${qt:-0}" ge "$oldest_qt"; then return 0; fi
    echo "Mazewright needs Qt $oldest_qt or later, and this system's apt offers ${qt:-no Qt 6}. Nothing was installed."
    echo "Debian 12, Ubuntu 24.04 and later releases have it. Here, use a conda environment: see docs/install.md."
    return 1
}

# install_with_apt PACKAGE...
install_with_apt() {
    local package offered=() unknown=() as_root=(env)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Installing packages needs root, and there is no sudo. Run this as root, then try again:"
            echo "  bash -c 'source \"\$0\" && install_missing $*' $(printf %q "$root/scripts/setup.sh")"
            return 1
        fi
        as_root=(sudo env)
    fi
    # One unreachable third-party source should not stop the installation.
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed."
    require_recent_qt || return
    for package; do
        if [[ -n $(offered_version "$package") ]]; then
            offered+=("$package")
        elif [[ -z $(telltale_of "$package") ]]; then
            unknown+=("$package")
        fi
    done
    if ((${#unknown[@]} > 0)); then
        echo "This system's apt does not offer ${unknown[*]}. Nothing was installed. See docs/install.md."
        return 1
    fi
    ((${#offered[@]} > 0)) || return 0
    echo "Installing: ${offered[*]}"
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=120 "${offered[@]}"
}

# install_missing PACKAGE...
install_missing() {
    local package missing=()
    [[ $preset != conda ]] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt, so nothing is installed for you. If the next step fails, make the conda"
        echo "environment of environment.yml, or install the libraries that docs/install.md lists."
        return 0
    fi
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} == 0)) || install_with_apt "${missing[@]}"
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
