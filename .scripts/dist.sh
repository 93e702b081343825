#!/bin/sh
# Packs a static tarball and a .deb for this machine's architecture, with
# checksums, in dist/. "make dist" runs it.
set -eu
umask 022
go=${GO:-go}
make="${MAKE:-make} --no-print-directory -s"

fail() {
  echo "dist: $1" >&2
  exit 1
}

[ "$("$go" env GOOS)" = linux ] || fail "the packages are for Linux, and must be built there"
command -v dpkg-deb >/dev/null || fail "the .deb needs dpkg-deb: install dpkg"
maintainer=${MAINTAINER:-$(git log -1 --format='%cn <%ce>' 2>/dev/null)} ||
  fail "outside a git checkout, set MAINTAINER to 'NAME <ADDRESS>'"

$make bin/arcade-static
version=$(bin/arcade-static --version)
version=${version#arcade }
version=${version#v}
case $version in
  [0-9]*) ;;
  *) fail "$version is no version for a package: run make dist VERSION=v1.2.3" ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
.scripts/notices.sh bin/arcade-static >"$work/notices"
rm -rf dist
mkdir dist

# stage FOLDER PREFIX [SETTING...] installs what both packages hold.
stage() {
  folder=$1 prefix=$2
  shift 2
  $make -o bin/arcade -o bin/share install program=bin/arcade-static DESTDIR="$folder" PREFIX="$prefix" "$@"
  docs=$folder$prefix/share/doc/arcade
  mkdir -p "$docs"
  for item in ./*.md docs; do
    [ ! -e "$item" ] || cp -R "$item" "$docs"
  done
  cp "$work/notices" "$docs/THIRD-PARTY-NOTICES"
  install -D -m 644 .scripts/arcade.service "$folder$prefix/lib/systemd/system/arcade.service"
  chmod -R u=rwX,go=rX "$folder"
  find "$folder" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
}

name=arcade-$version-linux-$("$go" env GOARCH)
stage "$work/$name" ""
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner -cf "dist/$name.tar" "$name"
gzip -9n "dist/$name.tar"

deb=$work/deb
stage "$deb" /usr ZSHDIR=/usr/share/zsh/vendor-completions
gzip -9n "$deb"/usr/share/man/man6/*.6
# Debian's tools look for the terms under this name, and slim images keep no other.
mv "$deb/usr/share/doc/arcade/THIRD-PARTY-NOTICES" "$deb/usr/share/doc/arcade/copyright"
size=$(du -sk --apparent-size "$deb" | cut -f 1)
mkdir "$deb/DEBIAN"
(cd "$deb" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
# With a tilde, dpkg sorts a pre-release before its release, as Go does.
version=$(echo "$version" | tr - '~')
cat >"$deb/DEBIAN/control" <<CONTROL
Package: arcade
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $size
Section: games
Priority: optional
Description: terminal games that save every move
 Minesweeper, 2048, Sudoku, Sokoban, Nonogram and Snake, full screen or line
 by line, in English or Simplified Chinese, with points, hints and replays.
CONTROL
dpkg-deb --root-owner-group -Zxz --build "$deb" dist >/dev/null

cd dist
sha256sum arcade* >SHA256SUMS
cat SHA256SUMS
