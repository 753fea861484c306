#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tiltgraph::read_anything(bytes));
