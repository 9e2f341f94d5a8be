#!/usr/bin/env bash
# Builds the web game into dist/web, which any file server can host under any path.
# Needs the standard library for wasm32: rustup target add wasm32-unknown-unknown
set -euo pipefail
cd "$(dirname "$0")/.."
target=${CARGO_TARGET_DIR:-target}
out=dist/web

built=$(cargo build --locked -p gui --bin game2048-gui --profile web --target wasm32-unknown-unknown \
    --message-format json-render-diagnostics)
# The build script of `app` has joined each language's Fluent files into one.
phrases=$(sed -n 's|.*/app#.*"out_dir":"\([^"]*\)".*|\1|p' <<<"$built")

rm -rf "$out"
cargo run --locked -p bindgen -- "$target/wasm32-unknown-unknown/web/game2048-gui.wasm" "$out"
cp crates/gui/web/* crates/solver/weights/* "$phrases"/*.ftl crates/app/fonts/*-{Medium,Bold}.otf "$out"
# These are built in.
rm "$out"/{en.ftl,Inter-*}
cat LICENSE-MIT crates/app/fonts/LICENSE >"$out/LICENSE.txt"
digests=$(cd "$out" && sha256sum -- * | sed 's/ ./:/' | tr '\n' ' ')
build=$(cksum <<<"$digests" | tr ' ' -)
sed -e "s/@BUILD@/$build/" -e "s/@DIGESTS@/$digests/" crates/gui/web/offline.js >"$out/offline.js"
echo "Built $out. To try it: python3 -m http.server --directory $out"
