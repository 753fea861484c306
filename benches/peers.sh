#!/usr/bin/env bash
# Times the command beside other people's programs, and on its other targets.
# Usage: benches/peers.sh DATA, where DATA holds peers/, samples/ and boards/.
# Needs hyperfine, GNU time, Graphviz, g++, a static C library, a JDK and Python.
set -euo pipefail
data=$(realpath "$1")
cd "$(dirname "$0")/.."
cargo build --release --quiet
PATH=$PWD/target/release:$PATH
record=$PWD/examples/boards/record.in
work=$PWD/target/peers
RUSTFLAGS='-C target-feature=+crt-static -C relocation-model=static' \
  cargo install --locked --quiet --path . --target host-tuple --root "$work/static"
mkdir -p "$work" && cd "$work"

g++ -O2 -o plain_solve "$data/peers/plain_solve.cpp"
g++ -O3 -march=native -o plain_census "$data/peers/plain_census.cpp"
javac -d . "$data/peers/Main.java"
cp -rp "$data/peers/stateright" .
grep -q workspace stateright/Cargo.toml || echo '[workspace]' >> stateright/Cargo.toml
cargo build --release --quiet --manifest-path stateright/Cargo.toml
cp "$data/peers/dfs.py" "$data/boards/large-100x100.in" "$record" .
cp "$data/samples/13460/sample-2.in" sample.in
tiltgraph generate --size 10x10 --count 100000 -o many.in
mkdir -p pairs
head -110000 many.in | split -l 11 -d -a 5 --additional-suffix .in - pairs/
head -110000 many.in | tiltgraph solve | split -l 1 -d -a 5 --additional-suffix .out - pairs/

race() { hyperfine --shell none --style basic "$@"; }
once() { /usr/bin/time -f "%C: %e s, %M KiB" "$@" >/dev/null; }

hyperfine --style basic --warmup 5 --min-runs 200 'tiltgraph solve <sample.in' 'static/bin/tiltgraph solve <sample.in' \
  './plain_solve <sample.in' 'java Main <sample.in'
hyperfine --style basic --warmup 2 'tiltgraph solve <many.in' './plain_solve <many.in'
race 'tiltgraph stats large-100x100.in' 'stateright/target/release/stateright-peer large-100x100.in'
once tiltgraph stats large-100x100.in
for board in hard-94-moves large-32x32; do
  race "tiltgraph graph $data/boards/$board.in --view map --format json"
done
tiltgraph graph "$data/boards/hard-94-moves.in" --view full -o hard.dot
race 'neato -Tplain hard.dot'
race 'tiltgraph census 6x7'
once ./plain_census 6 7
race 'tiltgraph census 7x7'
once tiltgraph census 7x7
race --warmup 1 'tiltgraph explain record.in' 'tiltgraph verify pairs'
race 'tiltgraph generate --size 10x10 --moves 11 --count 100' 'tiltgraph generate --size 10x10 --moves 60'
once tiltgraph judge -- ./plain_solve
once tiltgraph judge -- java Main
once tiltgraph judge -- python3 dfs.py
