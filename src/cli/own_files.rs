//! Telling tiltgraph's own output from files that people wrote, which may mention or quote it.

use std::path::Path;

use crate::draw::svg::SIGNATURE;

/// How much of a file shows whose it is.
pub(super) const OPENING: usize = 400;

/// The field that follows `format` in each kind of JSON.
const JSON_KEYS: [&str; 7] = ["board", "limit", "directed", "size", "cut", "problem", "program"];

/// Whether a file that starts like this is a page, a picture, a graph or JSON that tiltgraph wrote,
/// in this or an earlier release.
pub(super) fn is_own(path: &Path, start: &[u8]) -> bool {
    let start = &String::from_utf8_lossy(&start[..start.len().min(OPENING)]);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    // People paste our output at the top of their own documents.
    match extension.to_str() {
        Some("md" | "markdown") => false,
        Some("html" | "htm") => is_page(start),
        _ => is_page(start) || is_xml(start) || is_dot(start) || is_json(start),
    }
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
