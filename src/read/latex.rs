//! A LaTeX source as the words that it prints.

use super::flattened::Flattened;
use super::ignore::IGNORE_PREFIX;

const VERBATIM: [&str; 5] = ["verbatim", "verbatim*", "Verbatim", "lstlisting", "minted"];
/// The commands whose first argument is not printed.
const SILENT: [&str; 9] = [
    "color",
    "textcolor",
    "cellcolor",
    "label",
    "ref",
    "hspace",
    "vspace",
    "includegraphics",
    "sout",
];
/// The commands that only change how their argument looks.
const STYLES: [&str; 14] = [
    "textbf",
    "textit",
    "texttt",
    "textsf",
    "textrm",
    "text",
    "emph",
    "underline",
    "mathbf",
    "mathrm",
    "boxed",
    "fbox",
    "num",
    "uline",
];

pub(super) fn is_latex(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(2000)];
    !opening.contains("```") && opening.lines().any(|line| line.starts_with(r"\documentclass"))
}

pub(super) fn flatten(source: &str) -> Flattened {
    let mut flat = Flattened::default();
    let mut rest = source;
    while let Some(at) = rest.find(['\\', '%', '{', '}', '$', '&', '~']) {
        flat.copy(source, &rest[..at]);
        let (special, after) = rest[at..].split_at(1);
        rest = match special {
            "\\" => command(source, after, &mut flat),
            "%" => {
                let (comment, after) = after.split_at(after.find('\n').unwrap_or(after.len()));
                if comment.contains(IGNORE_PREFIX) {
                    flat.copy(source, comment);
                }
                after
            }
            "&" | "~" => {
                flat.text.push(' ');
                after
            }
            _ => after,
        };
    }
    flat.copy(source, rest);
    flat
}

/// Reads what follows a backslash, and returns the text after it.
fn command<'a>(source: &str, text: &'a str, flat: &mut Flattened) -> &'a str {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text.split_at(text.ceil_char_boundary(letters.max(1)));
    match name {
        "#" | "%" | "&" | "_" => flat.copy(source, name),
        "textminus" | "textendash" => flat.substitute(source, name, "-"),
        "rightarrow" | "Rightarrow" | "to" => flat.text.push('→'),
        "dots" | "ldots" => flat.substitute(source, name, "..."),
        "newpage" | "clearpage" => flat.text.push_str("\n\x0c"),
        "section" | "subsection" | "subsubsection" | "frametitle" => flat.heading(),
        "\\" | "newline" | "par" | "item" => {
            flat.end_line();
            return skip_group(rest, '[', ']').trim_start_matches([' ', '\r', '\n']);
        }
        "verb" => {
            let delimiter = rest.chars().next().unwrap_or('|');
            let inside = rest.strip_prefix(delimiter).and_then(|rest| rest.split_once(delimiter));
            let (words, after) = inside.unwrap_or((&rest[..0], rest));
            flat.copy(source, words);
            return after;
        }
        "iffalse" => {
            return rest.split_once(r"\fi").map_or(&rest[rest.len()..], |(_, after)| after);
        }
        "begin" => return environment(source, rest, flat),
        _ if name == "end" || SILENT.contains(&name) => {
            return skip_group(skip_group(rest, '[', ']'), '{', '}');
        }
        " " | "," | ";" | "quad" | "qquad" => flat.text.push(' '),
        "le" | "leq" => flat.text.push('≤'),
        "ge" | "geq" => flat.text.push('≥'),
        // What `\cite{3}` prints is not known, so the command's name is kept before the number.
        _ if !STYLES.contains(&name) && takes_number(rest) => flat.text.extend([name, " "]),
        _ => {}
    }
    rest.strip_prefix('*').unwrap_or(rest)
}

fn takes_number(text: &str) -> bool {
    let argument = text.strip_prefix('{').map(|inside| inside.trim_start_matches('-'));
    argument.is_some_and(|inside| inside.starts_with(|c: char| c.is_ascii_digit()))
}

fn environment<'a>(source: &str, text: &'a str, flat: &mut Flattened) -> &'a str {
    let after_name = skip_group(text, '{', '}');
    let name = text[..text.len() - after_name.len()].trim_matches(['{', '}']);
    let rest = skip_group(after_name, '[', ']');
    let rest = if matches!(name, "tabular" | "array" | "minted" | "minipage" | "column") {
        skip_group(rest, '{', '}')
    } else {
        rest
    };
    if !VERBATIM.contains(&name) {
        return rest;
    }
    let (words, after) =
        rest.split_once(&format!(r"\end{{{name}}}")).unwrap_or((rest, &rest[rest.len()..]));
    flat.fence();
    flat.copy(source, words.trim_start_matches(['\r', '\n']));
    flat.fence();
    after.trim_start_matches(['\r', '\n'])
}

/// `text` after the bracketed group that it starts with, if it starts with a short one.
fn skip_group(text: &str, open: char, close: char) -> &str {
    let mut depth = 0;
    for (at, c) in text.char_indices().take(200) {
        if c == open {
            depth += 1;
        } else if c == close {
            depth -= 1;
        }
        if depth <= 0 {
            return if at == 0 { text } else { &text[at + 1..] };
        }
    }
    text
}
