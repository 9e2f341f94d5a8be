#!/usr/bin/env bash
# Builds the web game into dist/web, which any file server can host under any path.
# Needs the standard library for wasm32: rustup target add wasm32-unknown-unknown
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
out=dist/web

cargo build --locked -p gui --bin game2048-gui --profile web --target wasm32-unknown-unknown

# The tool has to be of the very version of the library.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
PATH=$target/tools/bin:$PATH
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$target/tools"
fi

rm -rf "$out"
wasm-bindgen "$target/wasm32-unknown-unknown/web/game2048-gui.wasm" \
    --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$out" --out-name game2048
cp crates/gui/web/* crates/solver/weights/classic.weights "$out"
cat LICENSE-MIT crates/app/fonts/LICENSE >"$out/LICENSE.txt"
build=$(cat "$out"/* | cksum | tr ' ' -)
sed "s/@BUILD@/$build/" crates/gui/web/offline.js >"$out/offline.js"
echo "Built $out. To try it: python3 -m http.server --directory $out"
