#!/usr/bin/env bash
# Builds both programs into dist/: a zip for Windows, otherwise a tarball, and on Debian and its
# kin a .deb as well.
#
#     scripts/package.sh [TARGET]     a target of rustc's; unset, this machine's
#
# PROFILE=dev packs unoptimised programs, which is quicker for trying the packages.
# MAINTAINER is the .deb's, as `Name <address>`; unset, the author of the last commit.
set -euo pipefail
cd "$(dirname "$0")/.."
cross=${1:-}
triple=${cross:-$(rustc --print host-tuple)}
profile=${PROFILE:-release}
built=${CARGO_TARGET_DIR:-target}/$cross/${profile/dev/debug}
export CARGO_PROFILE_RELEASE_STRIP=true
version=$(cargo pkgid cli | sed 's/.*[#@]//')
name=game2048-$version-$triple
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/$name
umask 022
mkdir -p dist "$root"

copy_documents() {
    mkdir -p "$1"
    cp -R README.md CHANGELOG.md docs LICENSE-APACHE LICENSE-MIT "$1"
    cp crates/app/fonts/LICENSE "$1/LICENSE-FONTS"
    cargo tree --locked -p cli -p gui --target "$triple" --edges normal,no-proc-macro \
        --prefix none --format '{p} {l} {r}' | grep -vF -e '(*)' -e "($PWD" | sort -u >"$1/CRATES.txt"
}

make_deb() {
    local deb=$stage/deb architecture libc maintainer
    architecture=$(dpkg --print-architecture)
    libc=$(objdump -T "$root"/bin/* | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2 | sort -V | tail -n 1)
    maintainer=${MAINTAINER:-$(git log -1 --format='%an <%ae>')}
    fill() {
        sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@LIBC@/$libc/" \
            -e "s/@SIZE@/$(du -sk "$deb/usr" | cut -f1)/; s|@MAINTAINER@|$maintainer|" \
            -e "s/@DATE@/$(date -R)/" "packaging/debian/$1"
    }
    mkdir -p "$deb/DEBIAN"
    cp -R "$root" "$deb/usr"
    gzip -9n "$deb"/usr/share/man/man1/*
    cat packaging/debian/copyright LICENSE-MIT >"$deb/usr/share/doc/game2048/copyright"
    fill changelog | gzip -9n >"$deb/usr/share/doc/game2048/changelog.gz"
    install -Dm644 packaging/debian/lintian-overrides "$deb/usr/share/lintian/overrides/game2048"
    fill control >"$deb/DEBIAN/control"
    (cd "$deb" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zgzip --build "$deb" dist
}

# One at a time, so that the terminal game gets none of the features that the window asks for.
for package in cli gui; do
    cargo build --locked --profile "$profile" -p $package ${cross:+--target "$cross"}
done

if [[ $triple == *windows* ]]; then
    cp "$built"/game2048{,-gui}.exe "$root"
    copy_documents "$root"
    (cd "$stage" && zip -qr - "$name") >"dist/$name.zip"
else
    mkdir "$root/bin"
    cp "$built"/game2048{,-gui} "$root/bin"
    # With no settings and no locale, the manual pages are in English.
    LANGUAGE=en LC_ALL=C GAME2048_DATA_DIR=$stage \
        cargo run --locked --profile "$profile" -p cli --example extras -- "$root/share"
    mkdir "$root/share/applications"
    cp packaging/game2048-gui.desktop "$root/share/applications"
    copy_documents "$root/share/doc/game2048"
    tar -C "$stage" -czf "dist/$name.tar.gz" "$name"
    if [[ -z $cross && $triple == *linux* ]] && command -v dpkg-deb >/dev/null; then
        make_deb
    fi
fi
ls dist/game2048*
