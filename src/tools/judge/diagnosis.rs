//! Finding out why a program fails, by giving it more boards.

pub(super) mod diagnose;
mod extra_text;
mod isolate;
pub(super) mod lab;
pub(super) mod observation;
mod patterns;
mod plain_questions;
mod shrink;
mod suspects;
