#!/bin/sh
# Installs what is missing of the named groups, and says so first.
# Usage: tools/setup.sh GROUP...
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv
cross=${CROSS_PREFIX:-arm-none-eabi-}
missing=
requirements=

want() { # PACKAGE TEST...: notes the Debian package unless the test succeeds
    package=$1
    shift
    "$@" >/dev/null 2>&1 || case "$missing " in *" $package "*) ;; *) missing="$missing $package" ;; esac
}
tool() { want "$1" command -v "${2:-$1}"; }
has_file() { test -f "$("$1" -print-file-name="$2")"; }
has_header() { echo "#include <$2>" | "$1" -E -x c -; }
has_fuzzer() { ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*; }
arm() { # A toolchain that the user has named is not ours to install.
    if [ "$cross" = arm-none-eabi- ]; then
        tool gcc-arm-none-eabi "${cross}gcc" && want libnewlib-arm-none-eabi has_file "${cross}gcc" libc.a
    elif ! command -v "${cross}gcc" >/dev/null && ! ${cross}gcc --version >/dev/null 2>&1; then
        echo "setup: CROSS_PREFIX is '$cross', but there is no ${cross}gcc" >&2 && exit 1
    fi
}
libcrypto() { want libssl-dev has_header cc openssl/core.h; } # which came with version 3.0
aarch64_gcc() { # On an AArch64 machine, gcc itself has this name too.
    if [ "$(uname -m)" = aarch64 ]; then
        tool gcc aarch64-linux-gnu-gcc && want libc6-dev has_file aarch64-linux-gnu-gcc libc.a
    else
        tool gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc &&
            want libc6-dev-arm64-cross has_header aarch64-linux-gnu-gcc gnu/stubs-lp64.h
    fi
}
python() {
    tool python3
    want python3-venv python3 -c 'import ensurepip'
    want ca-certificates test -d /etc/ssl/certs
    requirements="$requirements $1"
}

for group in "$@"; do
    case $group in
    host) tool make && tool gcc cc && want libc6-dev has_header cc stdio.h && tool python3 ;;
    libcrypto) libcrypto ;;
    arm) arm ;;
    qemu) tool qemu-system-arm ;;
    ccache | openocd | valgrind | git) tool "$group" ;;
    stlink) tool stlink-tools st-flash ;;
    clang) tool clang && tool lld ld.lld && tool llvm llvm-cov && want libclang-rt-dev has_fuzzer &&
        libcrypto ;; # for the fuzzers
    packaging) tool cmake && tool g++ && tool pkg-config && tool git ;;
    big-endian) tool gcc-powerpc-linux-gnu powerpc-linux-gnu-gcc && tool qemu-user qemu-ppc &&
        want libc6-dev-powerpc-cross has_file powerpc-linux-gnu-gcc libc.a ;;
    aarch64-gcc) aarch64_gcc ;;
    aarch64) aarch64_gcc && tool qemu-user qemu-aarch64 ;;
    lint) tool clang-format && tool clang-tidy && tool git && libcrypto ;;
    python) python requirements.txt ;;
    python-dev) python "requirements-dev.txt requirements-falcon.txt" ;;
    *) echo "setup: no group called '$group'" >&2 && exit 2 ;;
    esac
done

# Parallel make jobs take turns. The second one finds nothing left to do.
if command -v flock >/dev/null; then
    exec 9<"$0"
    flock 9
fi

if [ -n "$missing" ]; then
    if ! command -v apt-get >/dev/null; then
        echo "setup: install your system's equivalents of these Debian packages:$missing" >&2
        exit 1
    fi
    sudo=
    if [ "$(id -u)" != 0 ]; then
        sudo=sudo
        command -v sudo >/dev/null || {
            echo "setup: as root, run: apt-get install$missing" >&2
            exit 1
        }
    fi
    echo "setup: installing with ${sudo:+sudo }apt-get:$missing" >&2
    $sudo apt-get update -qq >&2
    # Where there is no such package, as on Ubuntu 22.04, clang brings these libraries itself.
    apt-cache show libclang-rt-dev 2>/dev/null | grep -q . ||
        missing=$(echo "$missing" | sed 's/ libclang-rt-dev/ clang/')
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2
fi

make_venv() { # A broken .venv is emptied only if this script filled it.
    if ls "$venv"/requirements*.done >/dev/null 2>&1; then set -- --clear; fi
    python3 -m venv "$@" "$venv"
}
install() { # FILE
    # Two versions of pqcrypto cannot share an environment, so this one gets a folder.
    case $1 in *-falcon.txt) set -- "$1" --upgrade --target "$venv/falcon-signer" ;; esac
    "$venv/bin/python" -m pip install -q --disable-pip-version-check -r "$@" >&2
}

for file in $requirements; do
    wanted=$(cat "$root/requirements.txt" "$root/$file" | cksum)
    if [ "$wanted" != "$(cat "$venv/$file.done" 2>/dev/null)" ] || ! "$venv/bin/python" -c '' 2>/dev/null; then
        echo "setup: installing the Python packages of $file into .venv" >&2
        "$venv/bin/python" -m pip --version >/dev/null 2>&1 || make_venv
        install "$root/$file"
        echo "$wanted" >"$venv/$file.done"
    fi
done
