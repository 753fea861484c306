//! A handout's blocks as a file.

use std::io::{Cursor, Write};

use itertools::Itertools;

use super::layouts::{Block, Layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Markdown,
    WindowsText,
    Html,
    Latex,
    JavaComment,
    Word,
}

impl Format {
    pub const ALL: [Self; 6] =
        [Self::Markdown, Self::WindowsText, Self::Html, Self::Latex, Self::JavaComment, Self::Word];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::WindowsText => "txt",
            Self::Html => "html",
            Self::Latex => "tex",
            Self::JavaComment => "java",
            Self::Word => "docx",
        }
    }

    pub fn suits(self, layout: Layout) -> bool {
        match self {
            Self::Markdown | Self::Html | Self::Word => true,
            Self::Latex => !matches!(layout, Layout::Table | Layout::TwoBoardsARow),
            Self::WindowsText | Self::JavaComment => !layout.has_table(),
        }
    }

    pub fn write(self, blocks: &[Block]) -> Vec<u8> {
        let body = |block: fn(&Block) -> String| blocks.iter().map(block).join("\n");
        match self {
            Self::Markdown => body(markdown).into(),
            Self::WindowsText => format!("\u{feff}{}", body(plain)).replace('\n', "\r\n").into(),
            Self::Html => format!("<!DOCTYPE html>\n<body>\n{}</body>", body(html)).into(),
            Self::Latex => {
                format!("\\begin{{document}}\n{}\\end{{document}}\n", body(latex)).into()
            }
            Self::JavaComment => {
                let comment = body(plain).lines().map(|line| format!(" * {line}\n")).join("");
                format!("/*\n{comment} */\nclass Main {{ int answer = 0; }}\n").into()
            }
            Self::Word => docx(&body(word)),
        }
    }
}

fn plain(block: &Block) -> String {
    match block {
        Block::Heading(text) | Block::Paragraph(text) => format!("{text}\n"),
        Block::Preformatted(text) => text.clone(),
        Block::NumberedList(items) => {
            (1..).zip(items).map(|(number, item)| format!("{number}. {item}\n")).join("")
        }
        Block::Table(_) => unreachable!("plain text has no tables"),
    }
}

fn markdown(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("## {text}\n"),
        Block::Preformatted(text) => format!("```\n{text}```\n"),
        Block::Table(rows) => {
            let row = |cells: &Vec<String>| {
                format!("| {} |\n", cells.iter().map(|cell| cell.lines().join("<br>")).join(" | "))
            };
            let rule = format!("|{}\n", "---|".repeat(rows[0].len()));
            [row(&rows[0]), rule, rows[1..].iter().map(row).join("")].concat()
        }
        _ => plain(block),
    }
}

fn html(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{text}</h2>"),
        Block::Paragraph(text) => format!("<p>{text}</p>"),
        Block::Preformatted(text) => format!("<pre><code>{text}</code></pre>"),
        Block::NumberedList(items) => format!("<ol><li>{}</li></ol>", items.join("</li>\n<li>")),
        Block::Table(rows) => {
            let row = |cells: &Vec<String>| {
                cells.iter().map(|cell| format!("<td>{}</td>", cell.lines().join("<br>"))).join("")
            };
            format!("<table><tr>{}</tr></table>", rows.iter().map(row).join("</tr>\n<tr>"))
        }
    }
}

fn latex(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\\section*{{{text}}}\n"),
        Block::Paragraph(text) => format!("{}\n", text.replace('%', "\\%")),
        Block::Preformatted(text) => format!("\\begin{{verbatim}}\n{text}\\end{{verbatim}}\n"),
        Block::NumberedList(items) => format!(
            "\\begin{{enumerate}}\n\\item {}\n\\end{{enumerate}}\n",
            items.join("\n\\item ")
        ),
        Block::Table(rows) => {
            let rows =
                rows.iter().map(|cells| format!("{} \\\\ \\hline\n", cells.join(" & "))).join("");
            format!("\\begin{{tabular}}{{ccccc}}\n{rows}\\end{{tabular}}\n")
        }
    }
}

/// Word numbers a list itself, so its numbers are not in the text.
fn word(block: &Block) -> String {
    let paragraphs = |text: &str| {
        text.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).join("")
    };
    match block {
        Block::Heading(text) | Block::Paragraph(text) | Block::Preformatted(text) => {
            paragraphs(text)
        }
        Block::NumberedList(items) => paragraphs(&items.join("\n")),
        Block::Table(rows) => {
            let row = |cells: &Vec<String>| {
                cells.iter().map(|cell| format!("<w:tc>{}</w:tc>", paragraphs(cell))).join("")
            };
            format!("<w:tbl><w:tr>{}</w:tr></w:tbl>", rows.iter().map(row).join("</w:tr><w:tr>"))
        }
    }
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    archive.start_file("word/document.xml", options).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}
