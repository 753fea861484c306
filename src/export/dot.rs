//! The state graph as DOT that Graphviz draws quickly and legibly.
//!
//! Labels on every edge, self loops or one node for all losses each keep `dot` busy for minutes,
//! and labels on edges within a rank can crash it. So only onward edges have a label, the others a
//! tail label, and wins and losses are marked on their states.

use std::io::{self, Write};

use crate::draw::legend::Key;
use crate::draw::svg::{self, SIGNATURE};
use crate::draw::{Colour, Style, Theme, heading};
use crate::explore::Id;
use crate::layout::Direction;
use crate::layout::{Edge, EdgeRole, Excerpt, Room, Selection, View};
use crate::puzzle::Tilt;
use crate::puzzle::{Layout, State, Step};
use crate::text::{Caption, Say};

/// viz-js warns at a list of fonts.
const FONT: &str = "Helvetica";
const WIN_MARK: char = '✓';
const LOSS_MARK: char = '✕';
const MOST_MINI_BOARDS: usize = 64;
const LONGEST_MINI_SIDE: u16 = 14;

pub(super) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let theme = style.theme;
    // Whoever names a view wants all of it.
    let excerpt = Excerpt::new(
        selection,
        if selection.view == View::Auto {
            Room { whole: Room::POSTER.whole, ..Room::SLIDE }
        } else {
            Room::UNBOUNDED
        },
    );
    let (ink, muted) = (theme.ink, theme.muted);

    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    let lettering = format!(r#"fontname="{FONT}", fontcolor="{ink}""#);
    let way = if style.direction == Some(Direction::Down) { "TB" } else { "LR" };
    let paper = if style.is_transparent { "transparent".into() } else { theme.paper.to_string() };
    // Tail labels get no room of their own.
    let (nodesep, ranksep) = if excerpt.view == View::Full { (0.5, 0.6) } else { (0.16, 0.22) };
    let spacing = format!(
        r#"rankdir={way}, nodesep={nodesep}, ranksep={ranksep}, pad=0.3, bgcolor="{paper}""#
    );
    writeln!(out, "  graph [{spacing}, {lettering}, labelloc=t, labeljust=l];")?;
    writeln!(out, "  label=<{}>;", heading(&excerpt, style))?;
    writeln!(out, "  node [shape=plain, {lettering}];")?;
    writeln!(
        out,
        r#"  edge [fontname="{FONT}", fontsize=15, fontcolor="{ink}", color="{muted}", arrowsize=0.7];"#
    )?;
    ranks(out, &excerpt, style)?;
    for Edge { from, to, tilt, role } in excerpt.edges() {
        let style = match role {
            EdgeRole::Solution => format!("label={tilt}, {}", solution_style(theme)),
            EdgeRole::Onward => format!("label={tilt}"),
            EdgeRole::Back => format!(
                r#"taillabel={tilt}, labeldistance=1.8, style=dashed, color="{0}", fontcolor="{0}", constraint=false"#,
                theme.blue_edge
            ),
        };
        writeln!(out, "  s{from} -> s{to} [{style}];")?;
    }
    if let Some((last, tilt, _)) = excerpt.shown_finish() {
        writeln!(out, "  s{last} -> win [label={tilt}, {}];", solution_style(theme))?;
    }
    writeln!(out, "}}")
}

fn solution_style(theme: &Theme) -> String {
    format!(r#"color="{}", penwidth=4, weight=20"#, theme.solution)
}

/// One rank a depth, each with its mark on the ruler.
fn ranks(out: &mut dyn Write, excerpt: &Excerpt<'_>, style: Style<'_>) -> io::Result<()> {
    let (graph, Style { limit, lang, theme, .. }) = (excerpt.selection.graph, style);
    let limit = excerpt.marked_limit(limit);
    let has_mini_boards = excerpt.shown().len() <= MOST_MINI_BOARDS
        && graph.board().size().longer_side() <= LONGEST_MINI_SIDE;
    let mut layers: Vec<&[Id]> =
        excerpt.shown().chunk_by(|&a, &b| graph.depth_of(a) == graph.depth_of(b)).collect();
    let win_depth = excerpt.shown_finish().map(|(_, _, moves)| moves);
    if win_depth == Some(layers.len() as u32) {
        layers.push(&[]);
    }
    for (depth, ids) in (0..).zip(layers) {
        let label = if depth == 0 { Caption::DepthZero.say(lang) } else { depth.to_string() };
        let colour = if depth > limit.most() { theme.limit } else { theme.muted };
        let is_first_over = depth > 0 && limit.0 == Some(depth - 1);
        if limit.0.is_some_and(|most| depth > most) {
            // Clusters hold whole ranks, so the limit's line runs the height of the drawing.
            writeln!(out, "  subgraph cluster_over_limit {{")?;
            if is_first_over {
                let label = Caption::PastLimit { limit: depth - 1 }.say(lang);
                writeln!(
                    out,
                    r#"  label="{label}"; fontsize=18; fontcolor="{0}"; color="{0}"; bgcolor="{1}"; style=dashed; penwidth=2;"#,
                    theme.limit, theme.past_limit
                )?;
            }
        }
        writeln!(out, "  {{ rank=same;")?;
        writeln!(
            out,
            r#"    d{depth} [label="{label}", shape=plaintext, width=0.3, fontsize=18, fontcolor="{colour}"];"#
        )?;
        for &id in ids {
            let group = if excerpt.solution_tilt(id).is_some() { "group=solution, " } else { "" };
            writeln!(
                out,
                "    s{id} [{group}label=<{}>];",
                node(excerpt, id, has_mini_boards, style)
            )?;
        }
        if win_depth == Some(depth) {
            let (label, fill) = (Caption::Win.say(lang), theme.win);
            writeln!(
                out,
                r#"    win [group=solution, label="{label}", shape=box, style="rounded,filled", color="{fill}", fontcolor="{}", fontsize=18];"#,
                theme.paper
            )?;
        }
        writeln!(out, "  }}{}", if depth > limit.most() { " }" } else { "" })?;
        if depth > 0 {
            writeln!(
                out,
                r#"  d{} -> d{depth} [arrowhead=none, color="{}", weight=40];"#,
                depth - 1,
                theme.faint
            )?;
        }
    }
    Ok(())
}

fn node(excerpt: &Excerpt<'_>, id: Id, is_mini_board: bool, style: Style<'_>) -> String {
    let (graph, theme) = (excerpt.selection.graph, style.theme);
    let (state, is_dead) = (graph.state(id), excerpt.is_dead(id));
    let (floor, wall) = if is_dead { (theme.rule, theme.faint) } else { (theme.floor, theme.wall) };
    let (border, colour) = match excerpt.solution_tilt(id) {
        Some(_) => (4, theme.solution),
        None => (if is_mini_board { 2 } else { 1 }, wall),
    };
    let rows = if is_mini_board {
        mini_board(graph.board().layout(), state, wall, theme)
    } else {
        let (red, blue) = (
            coloured(theme.red, &format!("R {}", state.red)),
            coloured(theme.blue_edge, &format!("B {}", state.blue)),
        );
        format!(r#"<TR><TD CELLPADDING="3">{red}<BR/>{blue}</TD></TR>"#)
    };
    let (size, dashes) =
        (if is_mini_board { 8 } else { 11 }, if is_dead { r#" STYLE="dashed""# } else { "" });
    let face = format!(
        r#"<FONT POINT-SIZE="{size}"><TABLE BORDER="{border}" COLOR="{colour}" BGCOLOR="{floor}" CELLBORDER="0" CELLSPACING="0" CELLPADDING="0"{dashes}>{rows}</TABLE></FONT>"#
    );
    let ends = [(Step::Win, theme.win, WIN_MARK), (Step::Loss, theme.loss, LOSS_MARK)];
    let marks = ends.into_iter().filter_map(|(end, colour, mark)| {
        Some(excerpt.endings(id, end).into_iter().map(Tilt::arrow).collect::<String>())
            .filter(|letters| !letters.is_empty())
            .map(|letters| coloured(colour, &format!("{letters}{mark}")))
    });
    // The row is there even when it is empty, so that all boards stand at the same height.
    let number = style.has_ids.then(|| format!("#{id}"));
    let marks = number.into_iter().chain(marks).collect::<Vec<_>>().join(" ");
    format!(
        r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0"><TR><TD>{face}</TD></TR><TR><TD HEIGHT="16">{marks}</TD></TR></TABLE>"#
    )
}

fn mini_board(layout: &Layout, state: State, wall: Colour, theme: &Theme) -> String {
    let size = layout.size();
    let mut rows = String::new();
    for cell in size.interior() {
        let (fill, text) = match cell {
            _ if cell == state.red => token(Key::Red, theme),
            _ if cell == state.blue => token(Key::Blue, theme),
            _ if cell == layout.hole() => token(Key::Hole, theme),
            _ if layout.is_wall(cell) => (format!(r#" BGCOLOR="{wall}""#), String::new()),
            _ => Default::default(),
        };
        // The first row and column size the rest.
        let width = if cell.row == 1 { r#" WIDTH="12""# } else { "" };
        let (open, height) = if cell.column == 1 { ("<TR>", r#" HEIGHT="12""#) } else { ("", "") };
        let close = if cell.column == size.columns - 2 { "</TR>" } else { "" };
        rows += &format!("{open}<TD{width}{height}{fill}>{text}</TD>{close}");
    }
    rows
}

/// The attributes and content of the table cell that stands for a key.
fn token(key: Key, theme: &Theme) -> (String, String) {
    let (fill, ink, text) = match key {
        Key::Red => (theme.red, theme.paper, "R".into()),
        Key::Blue => (theme.blue, theme.blue_edge, "B".into()),
        Key::Hole => (theme.ink, theme.paper, "O".into()),
        Key::Solution | Key::Bottleneck => (theme.solution, theme.solution, " ".into()),
        Key::WinningTilt => (theme.paper, theme.win, format!("←{WIN_MARK}")),
        Key::LosingTilt => (theme.paper, theme.loss, format!("←{LOSS_MARK}")),
        Key::Dead => (theme.rule, theme.rule, " ".into()),
        Key::BackMove => (theme.paper, theme.blue_edge, "- - -".into()),
    };
    (format!(r#" BGCOLOR="{fill}""#), coloured(ink, &text))
}

/// The title, the legend and the notes.
fn heading(excerpt: &Excerpt<'_>, style: Style<'_>) -> String {
    let Style { lang, theme, .. } = style;
    let key = |key: Key| {
        let (fill, text) = token(key, theme);
        format!(
            r#"<TD WIDTH="20"{fill}>{text}</TD><TD>{}  </TD>"#,
            escape(&key.caption().say(lang))
        )
    };
    let keys: String = Key::needed(excerpt).into_iter().map(key).collect();
    let title =
        format!(r#"<FONT POINT-SIZE="24"><B>{}</B></FONT>"#, escape(&heading::title(style)));
    let legend = format!(
        r#"<TABLE BORDER="0" ALIGN="LEFT" CELLSPACING="2" CELLPADDING="1"><TR>{keys}</TR></TABLE>"#
    );
    let notes = excerpt.notes(lang).into_iter().map(|note| coloured(theme.muted, &note));
    let titles = [title, coloured(theme.muted, &heading::subtitle(excerpt.selection, style))];
    let titles = titles.into_iter().filter(|_| style.title != Some(""));
    let lines = titles.chain(style.has_legend.then_some(legend)).chain(notes);
    let rows: String =
        lines.map(|line| format!(r#"<TR><TD ALIGN="LEFT">{line}</TD></TR>"#)).collect();
    // Graphviz refuses a table without rows.
    if rows.is_empty() {
        rows
    } else {
        format!(r#"<TABLE BORDER="0" CELLSPACING="3">{rows}</TABLE>"#)
    }
}

fn coloured(colour: Colour, text: &str) -> String {
    format!(r#"<FONT COLOR="{colour}">{}</FONT>"#, escape(text))
}

/// Graphviz expands `\N` and `\G` even inside HTML labels.
pub(super) fn escape(text: &str) -> String {
    svg::escape(text).replace('\\', r"\\")
}
