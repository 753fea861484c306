#!/usr/bin/env bash
# Builds the studio's engine, by default into src/tools/studio/engine.wasm.gz, which is committed.
# It needs the target's standard library: `rustup target add wasm32-unknown-unknown`.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
engine=${1:-$root/src/tools/studio/engine.wasm.gz}
target=${CARGO_TARGET_DIR:-$root/target}/studio

# Panic messages hold source paths, which must not be the builder's own.
flags=("--remap-path-prefix=$root=tiltgraph")
cargo fetch --locked --quiet --manifest-path "$here/Cargo.toml"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=("--remap-path-prefix=$registry=crates")
done
flags+=("--remap-path-prefix=$(rustc --print sysroot)=rust")

CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
  cargo build --locked --release --manifest-path "$here/Cargo.toml" \
  --target wasm32-unknown-unknown --target-dir "$target"
gzip -9 --no-name <"$target/wasm32-unknown-unknown/release/tiltgraph_studio.wasm" >"$engine"
