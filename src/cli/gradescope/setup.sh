#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image on Ubuntu.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

# Empty for a class that writes TypeScript.
jdk=openjdk-17-jdk-headless

apt-get update
apt-get install -y --no-install-recommends $jdk bubblewrap ca-certificates curl

has_node() { node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; }

# Ubuntu's own Node is older than 20, so Node's official build is installed.
if ! has_node; then
  release=https://nodejs.org/dist/latest-v22.x
  case "$(uname -m)" in
    aarch64) arch=arm64 ;;
    *) arch=x64 ;;
  esac
  download=$(mktemp -d)
  cd "$download"
  curl -fsSL --retry 3 "$release/SHASUMS256.txt" | grep "linux-$arch.tar.gz\$" >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSL --retry 3 -o "$archive" "$release/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C "${NODE_PREFIX:-/usr/local}" --strip-components=1 --no-same-owner
  cd /
  rm -r "$download"
  hash -r
fi

has_node
[ -z "$jdk" ] || javac -version
