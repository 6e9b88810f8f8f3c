# shellcheck shell=bash
# Sourced after toolchain.sh by the scripts that drive a browser. Installs what is missing.

# apt_install PACKAGE...: fails where there is no apt, or no right to use it.
apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# need COMMAND DEBIAN_PACKAGE [CONDA_PACKAGE]
need() {
  local cached=${tool_cache:?}/$1
  command -v "$1" >/dev/null && return
  if [ -x "$cached/bin/$1" ] || { [ $# = 3 ] && conda_install "$cached" "$3"; }; then
    export PATH=$cached/bin:$PATH
  elif ! apt_install "$2"; then
    echo "Install $1, and run this again." >&2
    exit 1
  fi
}

need npm npm nodejs
[ end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ] || npm --prefix end2end ci
export PATH=$PWD/end2end/node_modules/.bin:$PATH

find_chromium() { command -v chromium || command -v google-chrome; }

# Without CHROMIUM, Playwright uses the browser that it downloads itself.
need_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! find_chromium >/dev/null; then
    apt_install chromium || playwright install chromium
  fi
  CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  # Only Debian has this, and the tests do without it.
  command -v chromium-headless-shell >/dev/null || apt_install chromium-headless-shell || true
  CHROMIUM_SHELL=${CHROMIUM_SHELL:-$(command -v chromium-headless-shell || true)}
  export CHROMIUM CHROMIUM_SHELL
}
