# What it takes to build for other machines on Debian. `packaging/build` and `.ci/` source this.

# Installs those of these Debian packages that are missing.
install_packages() {
    local missing=() name sudo=
    for name; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] ||
            missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Debian's name for the processor of a Linux target.
debian_architecture() {
    case $1 in
    x86_64-unknown-linux-gnu) echo amd64 ;;
    aarch64-unknown-linux-gnu) echo arm64 ;;
    armv7-unknown-linux-gnueabihf) echo armhf ;;
    *)
        echo "error: there is no recipe for the target $1" >&2
        return 2
        ;;
    esac
}

# The prefix of a Linux target's compiler, and the folder under /usr that has its C library.
gnu_name() {
    dpkg-architecture -A "$(debian_architecture "$1")" -q DEB_TARGET_GNU_TYPE
}

# Installs the standard library and the C compiler for each target, and has Cargo link with it.
prepare_targets() {
    local target architecture compiler variable packages=(jq)
    for target; do
        if [ "$target" = x86_64-pc-windows-gnu ]; then
            packages+=(gcc-mingw-w64-x86-64-win32)
            continue
        fi
        architecture=$(debian_architecture "$target")
        [ "$architecture" != "$(dpkg --print-architecture)" ] || continue
        compiler=$(gnu_name "$target")
        packages+=("gcc-${compiler//_/-}" "libc6-dev-$architecture-cross")
        variable=CARGO_TARGET_${target//-/_}_LINKER
        export "${variable^^}=$compiler-gcc"
    done
    install_packages "${packages[@]}"
    rustup --quiet target add "$@"
}

# Builds the program for a target, with any more flags for Cargo, and prints its path.
compile() {
    # Panic messages would otherwise name the builder's home folder.
    local remap="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    cargo build --locked --package tuicade --bin tuicade --config "build.rustflags=['$remap']" \
        --message-format json-render-diagnostics --target "$@" | jq -r '.executable // empty'
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { echo "$output" >&2 && return 1; }
}
