//! The state graph as a Mermaid flowchart, which GitHub draws in Markdown.

use std::fmt::Write;

use itertools::{Itertools, chain};

use crate::draw::svg::SIGNATURE;
use crate::draw::{Colour, Style, Theme, heading};
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Medium, Room, Selection};
use crate::puzzle::{Board, Cell, Step};
use crate::text::{Annotation, Caption, Nth, Say, printable};

/// Mermaid's `maxEdges` and `maxTextSize`, which a chart cannot raise for itself.
const MOST_EDGES: usize = 500;
const MOST_TEXT: usize = 50_000;
/// The longest side of a board drawn in emoji, whose rulers have only the keycaps 1 to 9.
const LONGEST_DRAWN_SIDE: u16 = 11;

/// The flowchart of as much of the view as Mermaid will draw.
pub(crate) fn chart(selection: Selection<'_>, style: Style<'_>) -> String {
    let moves = selection.candidates(Medium::Mermaid).fallback.moves;
    let mut states = MOST_EDGES;
    loop {
        let excerpt =
            Excerpt::new(selection, moves, Room { whole: states, part: states.div_ceil(2) });
        let (text, edges) = Flowchart { excerpt: &excerpt, style }.text();
        if (edges <= MOST_EDGES && text.encode_utf16().count() <= MOST_TEXT) || states == 1 {
            return text;
        }
        states = states * 7 / 8;
    }
}

#[derive(Debug, Clone, Copy)]
struct Flowchart<'a> {
    excerpt: &'a Excerpt<'a>,
    style: Style<'a>,
}

impl Flowchart<'_> {
    /// The text of the flowchart, and the number of its edges.
    fn text(self) -> (String, usize) {
        let (Self { excerpt, style }, edges) = (self, self.edges());
        let way = if style.direction == Some(Direction::Right) { "LR" } else { "TB" };
        let mut lines = vec![self.front_matter()];
        lines.extend([format!("flowchart {way}"), format!("%% {SIGNATURE}"), self.about()]);
        lines.extend(self.states());
        lines.extend(edges.iter().map(|(line, _)| line.clone()));
        let solution = edges.iter().positions(|&(_, role)| role == EdgeRole::Solution).join(",");
        if !solution.is_empty() {
            lines.push(format!(
                "linkStyle {solution} stroke:{},stroke-width:4px",
                style.theme.solution
            ));
        }
        // This invisible link comes last, since `linkStyle` goes by the order of the links.
        lines.push(format!("about ~~~ s{}", excerpt.shown()[0]));
        lines.extend(self.classes());
        (lines.join("\n") + "\n", edges.len() + 1)
    }

    fn front_matter(self) -> String {
        let title = Some(self.title()).filter(|title| can_stand_above(title)).unwrap_or_default();
        // A string of JSON is one of YAML too.
        let title = serde_json::Value::from(title);
        // At its usual width, a label would break the board's rows.
        format!("---\ntitle: {title}\nconfig:\n  flowchart:\n    wrappingWidth: 320\n---")
    }

    fn title(self) -> String {
        printable(&heading::title(self.style))
    }

    /// The board, the verdict and the notes. A title that cannot stand above the chart stands here.
    fn about(self) -> String {
        let (Self { excerpt, style }, title) = (self, self.title());
        let lines = chain!(
            (!can_stand_above(&title)).then(|| format!("<b>{}</b>", in_label(&title))),
            drawn(excerpt.selection.graph.board()),
            [heading::subtitle(excerpt.selection, style)],
            excerpt.notes(style.lang),
        );
        format!(r#"about["{}"]:::about"#, lines.format("<br>"))
    }

    /// The lines of the states and the win. Those past the limit stand in a box.
    fn states(self) -> Vec<String> {
        let Self { excerpt, style } = self;
        let (graph, limit) = (excerpt.selection.graph, style.limit.most());
        let states = excerpt.shown().iter().map(|&id| (graph.depth_of(id), self.state(id)));
        let win = excerpt.shown_finish().map(|(_, _, moves)| {
            (
                moves,
                format!(
                    r#"win(["{}"]):::win"#,
                    Annotation::Wins { step: Nth(moves as usize) }.say(style.lang)
                ),
            )
        });
        let (within, over): (Vec<_>, Vec<_>) =
            states.chain(win).partition(|&(depth, _)| depth <= limit);
        let mut lines = within.into_iter().map(|(_, line)| line).collect_vec();
        if !over.is_empty() {
            lines.push(format!(
                r#"subgraph over["{}"]"#,
                Caption::PastLimit { limit }.say(style.lang)
            ));
            lines.extend(over.into_iter().map(|(_, line)| line));
            let Theme { past_limit, limit, .. } = style.theme;
            lines.extend([
                "end".into(),
                format!(
                    "style over fill:{past_limit},stroke:{limit},color:{limit},stroke-dasharray:6 4"
                ),
            ]);
        }
        lines
    }

    fn state(self, id: Id) -> String {
        let (excerpt, state) = (self.excerpt, self.excerpt.selection.graph.state(id));
        // `#35;` is how Mermaid spells `#`.
        let number = if self.style.has_ids { format!("#35;{id}<br>") } else { String::new() };
        let mut label = format!("{number}🔴 {}<br>🔵 {}", state.red, state.blue);
        for (end, mark) in [(Step::Win, '✓'), (Step::Loss, '✕')] {
            for tilt in excerpt.endings(id, end) {
                write!(label, "<br>{}{mark}", tilt.arrow()).expect("a string takes any text");
            }
        }
        let class = match excerpt.solution_tilt(id) {
            _ if excerpt.is_dead(id) => ":::dead",
            Some(_) => ":::solution",
            None => "",
        };
        format!(r#"s{id}["{label}"]{class}"#)
    }

    fn edges(self) -> Vec<(String, EdgeRole)> {
        let line = |Edge { from, to, tilt, role }| {
            let arrow = if role == EdgeRole::Back { "-.->" } else { "-->" };
            (format!("s{from} {arrow}|{}| s{to}", tilt.arrow()), role)
        };
        let win = self.excerpt.shown_finish();
        let win = win.map(|(last, tilt, _)| {
            (format!("s{last} -->|{}| win", tilt.arrow()), EdgeRole::Solution)
        });
        self.excerpt.edges().map(line).chain(win).collect()
    }

    fn classes(self) -> Vec<String> {
        let theme = self.style.theme;
        let class = |name: &str, fill: Colour, stroke: Colour, ink: Colour, more: &str| {
            format!("classDef {name} fill:{fill},stroke:{stroke},color:{ink}{more}")
        };
        let win = self.excerpt.shown_finish().map(|(_, _, moves)| self.style.win_colour(moves));
        let mut classes = vec![
            class("default", theme.floor, theme.wall, theme.ink, ""),
            class("about", theme.paper, theme.faint, theme.ink, ""),
        ];
        if self.excerpt.selection.spoilers {
            classes.push(class(
                "solution",
                theme.floor,
                theme.solution,
                theme.ink,
                ",stroke-width:4px",
            ));
            classes.push(class(
                "dead",
                theme.rule,
                theme.faint,
                theme.muted,
                ",stroke-dasharray:4 3",
            ));
        }
        classes.extend(win.map(|colour| class("win", colour, colour, theme.paper, "")));
        classes
    }
}

/// Mermaid reads `\n`, tags and entities in a title, and has no way to escape them there.
fn can_stand_above(title: &str) -> bool {
    !title.contains(['\\', '<', '>', '#', '&'])
}

/// Text for a label, with all its punctuation as Mermaid's codes, so that none is read as markup.
fn in_label(text: &str) -> String {
    let coded =
        |c: char| if c.is_ascii_punctuation() { format!("#{};", u32::from(c)) } else { c.into() };
    text.chars().map(coded).collect()
}

/// The board's rows in emoji, which are all of one width; none if the board is too large.
fn drawn(board: &Board) -> Vec<String> {
    let (size, layout) = (board.size(), board.layout());
    let keycap = |number: u16| format!("{number}\u{fe0f}\u{20e3}");
    let emoji = |cell: Cell| match (cell.row, cell.column) {
        (0, column) if (1..size.columns - 1).contains(&column) => keycap(column),
        (row, 0) if (1..size.rows - 1).contains(&row) => keycap(row),
        _ if cell == board.start().red => "🔴".into(),
        _ if cell == board.start().blue => "🔵".into(),
        // Without the selector, some fonts set it as narrow text.
        _ if cell == board.hole() => "⚫\u{fe0f}".into(),
        _ if layout.is_wall(cell) => "🟫".into(),
        _ => "⬜\u{fe0f}".into(),
    };
    let row = |row| (0..size.columns).map(|column| emoji(Cell { row, column })).join("");
    (0..size.rows).filter(|_| size.longer_side() <= LONGEST_DRAWN_SIDE).map(row).collect()
}
