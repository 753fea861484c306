//! Telling tiltgraph's own output from files that people wrote, which may mention or quote it.

use std::path::Path;

use crate::draw::svg::SIGNATURE;

/// How much of a file shows whose it is.
pub(super) const OPENING: usize = 400;

/// Whether a file that starts like this was written by tiltgraph, in this or an earlier release.
pub(super) fn is_own(path: &Path, start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&start[..start.len().min(OPENING)]);
    let has_comment = start.lines().nth(1) == Some(&format!("<!-- {SIGNATURE} -->"));
    match path
        .extension()
        .and_then(|extension| extension.to_str())
        .map(str::to_ascii_lowercase)
        .as_deref()
    {
        Some("md" | "markdown") => false,
        Some("html" | "htm") => {
            start.contains(&format!(r#"<meta name="generator" content="{SIGNATURE}">"#))
        }
        _ => {
            let is_json = ["board", "limit", "directed", "size", "cut", "problem", "program"]
                .iter()
                .any(|key| start.starts_with(&format!(r#"{{"format":1,"{key}":"#)));
            let is_dot = start.starts_with(&format!("// {SIGNATURE}\ndigraph"));
            is_json
                || is_dot
                || has_comment
                || start.starts_with(&format!("{SIGNATURE} (--problem"))
        }
    }
}

/// Whether it says so near its top. Commands that take boards pass over these in a folder.
pub(super) fn is_signed(start: &[u8]) -> bool {
    let start = &start[..start.len().min(OPENING)];
    start.starts_with(br#"{"format":1,"#)
        || memchr::memmem::find(start, SIGNATURE.as_bytes()).is_some()
}
