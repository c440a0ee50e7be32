# shellcheck shell=bash
# Finds or installs Node.js, and package.json's tools.

NODE_VERSION=22.20.0

# Unpacks the build that its makers publish. NODEJS_ORG_MIRROR names another place that has their files.
download_node() {
  local system download archive folder=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$NODE_VERSION
  [[ -e $CACHE/node/ready ]] && return
  have curl || need_packages curl ca-certificates
  system=$(uname -sm | tr 'A-Z ' a-z- | sed -e s/x86_64/x64/ -e s/aarch64/arm64/)
  archive=node-v$NODE_VERSION-$system.tar.gz
  download=$CACHE/node-download
  say "Downloading Node.js $NODE_VERSION into $CACHE/node"
  mkdir -p "$download" "$CACHE/node"
  (cd "$download" && curl -fsSL --connect-timeout 15 -O "$folder/SHASUMS256.txt" -O "$folder/$archive") || return
  if ! grep -qxF "$(cd "$download" && cmake -E sha256sum "$archive")" "$download/SHASUMS256.txt"; then
    say "$archive does not have its published checksum"
    return 1
  fi
  tar -xf "$download/$archive" -C "$CACHE/node" --strip-components=1 && rm -r "$download" && touch "$CACHE/node/ready"
}

# Puts a node that will do on PATH, if one can be had: the system's, or else one of our own.
need_node() {
  node_will_do && return
  if ! have node && node_version_will_do "$(apt_candidate nodejs | version_in)"; then
    need_packages nodejs
  elif with_cache_lock need_from_conda node "nodejs=${NODE_VERSION%%.*}" || with_cache_lock download_node; then
    # In a folder of their own, since conda-forge's has other programs that would hide the system's.
    mkdir -p "$CACHE/node/alone"
    ln -sf "$CACHE"/node/bin/{node,npm,npx} "$CACHE/node/alone"
    PATH=$CACHE/node/alone:$PATH
  fi
}

# Installs package.json's tools, unless node_modules is up to date.
need_node_modules() {
  need_tools node
  have npm || need_packages npm || return
  cmp -s "$ROOT/package-lock.json" "$ROOT/node_modules/.installed-from" && return
  say "Installing npm packages"
  (cd "$ROOT" && quietly npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed-from)
}
