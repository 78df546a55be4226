# These are the functions that the checks share. Each check is run by its make target, from the top of the tree.
set -eu

work=$(mktemp -d)
chmod 755 "$work"
trap 'rm -rf --one-file-system "$work"' EXIT

fail() { echo "$0: $*" >&2 && exit 1; }

deb_for() {
	deb=$PWD/dist/snake-sdl_${VERSION}_$1.deb
	[ -f "$deb" ] || fail "there is no $deb: run make dist-all or make container-check first"
	echo "$deb"
}

# new_root NAME [RELEASE] unpacks a minimal Debian at $work/NAME, which reaches
# the network as this machine does. MIRROR names another mirror than this machine's.
new_root() {
	[ "$(id -u)" = 0 ] || fail "this check needs root"
	release=${2:-bookworm}
	archive=build/debian-root${2:+-$2}.tar
	if [ ! -f "$archive" ]; then
		mirror=${MIRROR:-$(apt-cache madison base-files | awk '$6 ~ /^bookworm\// { print $5; exit }')}
		debootstrap --variant=minbase --include=ca-certificates \
			"$release" "$work/fresh" ${mirror:+"$mirror"} >/dev/null
		rm "$work"/fresh/var/cache/apt/archives/*.deb
		tar -C "$work/fresh" -cf "$work/fresh.tar" .
		rm -rf --one-file-system "$work/fresh"
		mv "$work/fresh.tar" "$archive"
	fi
	mkdir "$work/$1"
	tar -C "$work/$1" -xf "$archive"
	cp -L /etc/hosts /etc/resolv.conf "$work/$1/etc"
	cp -L "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$work/$1/etc/host-ca.crt"
}

add_go() { cp -aL "$(go env GOROOT)" "$work/$1/usr/local/go"; }

# inside NAME COMMAND runs a shell command in a root.
inside() {
	env -i DEBIAN_FRONTEND=noninteractive SSL_CERT_FILE=/etc/host-ca.crt GOPROXY="$(go env GOPROXY)" \
		checks/enter "$work/$1" sh -ec "$2"
}

# install_inside NAME PACKAGE... installs packages in a root, by name or by the path of a file.
install_inside() {
	root=$1
	packages=
	shift
	for package; do
		case $package in /*) cp "$package" "$work/$root/tmp" && package=/tmp/${package##*/} ;; esac
		packages="$packages $package"
	done
	install="apt-get update -qq && apt-get install -y -qq --no-install-recommends $packages"
	inside "$root" "$install" >"$work/apt.log" 2>&1 || fail "$(tail -n 20 "$work/apt.log")"
}

# play_inside NAME COMMAND... plays a game that is in a root, on a display outside it.
play_inside() {
	root=$work/$1
	shift
	build/playcheck checks/enter "$root" "$@"
}
