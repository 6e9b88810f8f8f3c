# shellcheck shell=bash
# Sourced by the other scripts. Moves to the project's root, and puts on PATH a Rust toolchain that
# has the WebAssembly target, installing one if need be.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

wasm_target=wasm32-unknown-unknown
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/kindling
conda_rust_version=1.96.0
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

has_wasm_target() {
  local libraries version
  libraries=$("$1" --print target-libdir --target "$wasm_target" 2>/dev/null) || return 1
  version=$("$1" --version | cut -d ' ' -f 2)
  [ -d "$libraries" ] && printf '%s\n' "$oldest_rust" "$version" | sort -C -t . -k 1,1n -k 2,2n
}

# conda_install FOLDER PACKAGE...: fails if there is no conda-like installer.
conda_install() {
  local folder=$1 installer
  shift
  for installer in micromamba mamba conda; do
    command -v "$installer" >/dev/null || continue
    echo "Installing $* into $folder" >&2
    "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 && return
  done
  return 1
}

find_toolchain() {
  local cached=$tool_cache/rust-$conda_rust_version
  has_wasm_target rustc && return
  if has_wasm_target "$cached/bin/rustc" ||
    conda_install "$cached" "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version"; then
    export PATH=$cached/bin:$PATH
    return
  fi
  command -v rustup >/dev/null && rustup target add "$wasm_target" >&2 && has_wasm_target rustc && return
  echo "Kindling needs Rust $oldest_rust or newer with the $wasm_target target." >&2
  echo "Install or update rustup (https://rustup.rs), or install micromamba, and run this again." >&2
  exit 1
}

# build_kindling PROFILE: builds the binary, and sets KINDLING_BINARY to its path.
build_kindling() {
  local profile=$1
  export KINDLING_BINARY=${CARGO_TARGET_DIR:-$PWD/target}/$profile/kindling
  # Cargo hides a build script's output, so the browser's part of the build reports through a pipe.
  KINDLING_PROGRESS=/dev/fd/3 cargo build --profile "$profile" --locked 3> >(cat >&2)
}

find_toolchain
