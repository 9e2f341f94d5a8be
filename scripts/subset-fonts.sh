#!/usr/bin/env bash
# Cuts the fonts in crates/app/fonts down to the characters that the game shows.
# Needs fonttools (pip), and Debian's fonts-inter and fonts-noto-cjk-extra.
set -euo pipefail
cd "$(dirname "$0")/../crates/app"
inter=/usr/share/fonts/opentype/inter/Inter
noto=/usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc

# subset SOURCE NAME [FLAG]... writes fonts/NAME.otf
subset() {
    pyftsubset "$1" --output-file="fonts/$2.otf" --layout-features=kern --no-hinting --name-IDs='*' "${@:3}"
}

# What a language's screens have beyond ASCII.
characters() {
    find "locales/$1" -name '*.ftl' ! -name command-line.ftl -exec cat {} + | tr -d '\000-\177'
}

own_name() {
    sed -n 's/^language-name = //p' "locales/$1/language.ftl"
}

for weight in Bold Medium; do
    subset "$inter-$weight.otf" "Inter-$weight" --text="$(own_name ru)" \
        --unicodes='20-7e,a0-17f,2013-2026,2039-203a,2190-2193,2212,25a1,fffd'
    subset "$inter-$weight.otf" "ru-$weight" --unicodes='401,410-44f,451,2116'
done

# Each region has its own forms of the characters, in its own font of the collection.
for language in ja:0 ko:1 zh:2 zh-Hant:3; do
    tag=${language%:*}
    flags=(--font-number="${language#*:}" --layout-features= --desubroutinize)
    subset "$noto" "$tag-Medium" "${flags[@]}" --text="$(characters "$tag")"
    subset "$noto" "$tag-Name" "${flags[@]}" --text="$(own_name "$tag")"
done
