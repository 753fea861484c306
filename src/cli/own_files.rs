//! Telling tiltgraph's own output from files that people wrote, which may mention or quote it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::draw::svg::SIGNATURE;

/// This much of a file shows whose it is, unless it is a report, which is signed at its end.
const OPENING: usize = 400;

/// The field that follows `format` in each kind of JSON.
const JSON_KEYS: [&str; 7] = ["board", "limit", "directed", "size", "cut", "problem", "program"];

/// How the headers of the tables that hold boards begin: those of `stats` and `judge --summary`.
const TABLE_HEADERS: [&str; 2] = [
    "name,rows,columns,walls,verdict,answer,shortest,solution,states,dead_states,free_stop,",
    "program,verdict,passed,tests,seconds,memory,diagnosis,observations,",
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Tiltgraph,
    User,
}

/// `None` if there is no such file.
pub(super) fn whose(path: &Path) -> Option<Owner> {
    path.symlink_metadata().ok()?;
    let wanted = if has_extension(path, &["txt"]) { u64::MAX } else { OPENING as u64 };
    let mut bytes = Vec::new();
    let read = |file: File| file.take(wanted).read_to_end(&mut bytes);
    let is_read = path.is_file() && File::open(path).and_then(read).is_ok();
    Some(if is_read && is_own(path, &bytes) { Owner::Tiltgraph } else { Owner::User })
}

/// Whether these bytes of a file show that tiltgraph wrote it, in this or an earlier release.
pub(super) fn is_own(path: &Path, bytes: &[u8]) -> bool {
    let start = &String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING)]);
    // People paste our output at the top of their own documents.
    if has_extension(path, &["md", "markdown"]) {
        false
    } else if has_extension(path, &["html", "htm"]) {
        is_page(start)
    } else {
        [is_page, is_xml, is_dot, is_json, is_table, is_png].iter().any(|is_kind| is_kind(start))
            || has_extension(path, &["txt"]) && program_of_report(bytes).is_some()
    }
}

/// Adds a last line with a checksum, so that a report on which a teacher has written is theirs.
pub(super) fn signed_report(report: &str, program: &str) -> String {
    let body = format!("{report}\n{SIGNATURE} for {program}");
    format!("{body} {}\n", checksum(&body))
}

/// The program that a report is about, if the report is as tiltgraph wrote it.
pub(super) fn program_of_report(bytes: &[u8]) -> Option<&str> {
    let (body, sum) = str::from_utf8(bytes).ok()?.strip_suffix('\n')?.rsplit_once(' ')?;
    let (_, last_line) = body.rsplit_once('\n')?;
    last_line.strip_prefix(SIGNATURE)?.strip_prefix(" for ").filter(|_| sum == checksum(body))
}

fn checksum(text: &str) -> String {
    format!("[{:08x}]", miniz_oxide::mz_adler32_oxide(1, text.as_bytes()))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|end| extensions.iter().any(|one| end.eq_ignore_ascii_case(one)))
}

fn is_page(start: &str) -> bool {
    start.starts_with('<')
        && start.contains(&format!(r#"<meta name="generator" content="{SIGNATURE}">"#))
}

/// SVG or GraphML.
fn is_xml(start: &str) -> bool {
    (start.starts_with("<svg") || start.starts_with("<?xml"))
        && start.lines().nth(1) == Some(&format!("<!-- {SIGNATURE} -->"))
}

fn is_dot(start: &str) -> bool {
    start.lines().take(2).eq([&format!("// {SIGNATURE}"), "digraph states {"])
}

fn is_json(start: &str) -> bool {
    JSON_KEYS.iter().any(|key| start.starts_with(&format!(r#"{{"format":1,"{key}":"#)))
}

fn is_table(start: &str) -> bool {
    TABLE_HEADERS.iter().any(|header| start.trim_start_matches('\u{feff}').starts_with(header))
}

fn is_png(start: &str) -> bool {
    start.starts_with("\u{fffd}PNG") && start.contains(&format!("tEXtSoftware\0{SIGNATURE}"))
}
