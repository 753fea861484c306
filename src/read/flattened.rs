//! A text without its markup, which remembers where each part came from.

use super::span::{Span, span_in};

#[derive(Debug, Default)]
pub(super) struct Flattened {
    /// What is pushed here directly has no place in the source.
    pub text: String,
    pub origins: Origins,
}

#[derive(Debug, Default)]
pub(super) struct Origins {
    runs: Vec<Run>,
}

/// A stretch of the flattened text, and what it came from.
#[derive(Debug, Clone, Default)]
struct Run {
    start: usize,
    source: Span,
    /// Whether the run copies its source byte for byte, rather than replacing it, as for an entity.
    is_copy: bool,
}

impl Flattened {
    /// Appends `part`, which must be a slice of `source`.
    pub fn copy(&mut self, source: &str, part: &str) {
        self.push(part, span_in(source, part), true);
    }

    pub fn substitute(&mut self, source: &str, part: &str, meaning: &str) {
        self.push(meaning, span_in(source, part), false);
    }

    pub fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with(['\n', '\r']) {
            self.text.push('\n');
        }
    }

    /// Opens a heading, as Markdown does.
    pub fn heading(&mut self) {
        self.end_line();
        self.text.push_str("## ");
    }

    /// Marks the start or end of preformatted text, as Markdown does.
    pub fn fence(&mut self) {
        self.end_line();
        self.text.push_str("```\n");
    }

    fn push(&mut self, text: &str, source: Span, is_copy: bool) {
        self.origins.runs.push(Run { start: self.text.len(), source, is_copy });
        self.text.push_str(text);
    }
}

impl Origins {
    pub fn in_source(&self, span: Span) -> Span {
        let source_of = |offset: usize| {
            let index = self.runs.partition_point(|run| run.start <= offset).saturating_sub(1);
            let Run { start, source, is_copy } = self.runs.get(index).cloned().unwrap_or_default();
            let byte = source.start + offset.saturating_sub(start);
            if is_copy { byte.min(source.end)..(byte + 1).min(source.end) } else { source }
        };
        let start = source_of(span.start).start;
        start..if span.is_empty() { start } else { source_of(span.end - 1).end.max(start) }
    }
}
