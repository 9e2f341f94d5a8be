#!/usr/bin/env bash
# Builds the web game into dist/web, which any file server can host under any path.
# Needs the standard library for wasm32: rustup target add wasm32-unknown-unknown
# With wasm-opt from Binaryen 121 or later on the path, the download is a little smaller.
set -euo pipefail
cd "$(dirname "$0")/.."
modules=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web
out=dist/web

built=$(cargo build --locked -p web --features browser --profile web --target wasm32-unknown-unknown \
    --message-format json-render-diagnostics)
# The build script of `app` has joined each language's Fluent files into one.
phrases=$(sed -n 's|.*/app#.*"out_dir":"\([^"]*\)".*|\1|p' <<<"$built")

rm -rf "$out"
site=(cargo run --locked -p web --features site --bin site -- "$modules" "$out/new")
if command -v wasm-opt >/dev/null; then
    "${site[@]}" --keep-names
    # By name, the copies of a generic function lie side by side, where gzip finds what they share.
    for module in "$out"/new/*.wasm; do
        wasm-opt -O2 --one-caller-inline-max-function-size 0 --reorder-functions-by-name "$module" -o "$module"
    done
else
    "${site[@]}"
fi
cp crates/web/static/*.{js,json,png} crates/solver/weights/* "$phrases"/*.ftl "$out/new"
cp LICENSE-MIT "$out/LICENSE.txt"
cd "$out"
# English is built in, and so is the script that starts the page.
rm new/en.ftl new/start.js
# All but these few files go in a folder that is named for the build.
build=$(cat new/* | sha256sum | cut -c1-12)
for file in index.html offline.js; do
    sed "s/@BUILD@/$build/g" "new/$file" >"$file"
    rm "new/$file"
done
mv new/{icon.png,manifest.json} .
mv new "$build"
digests=$(sha256sum index.html icon.png manifest.json "$build"/* | sed 's/ ./:/' | paste -sd' ' -)
worker=$(<offline.js)
echo "${worker/@DIGESTS@/$digests}" >offline.js
echo "Built $out. To try it: python3 -m http.server --directory $out"
