//! The graph by depth, for `dot` to lay out quickly and legibly.
//!
//! Labels on every edge, self loops or one node for all losses each keep `dot` busy for minutes,
//! and labels on edges within a rank can crash it. So only onward edges have a label, the others an
//! external one, and wins and losses are marked on their states.

use std::io::{self, Write};

use itertools::Itertools;

use super::boards::{self, Token, token};
use super::heading;
use super::plan::{self, DOT, Extent, MINI_CELL};
use super::text::{self, coloured};
use crate::draw::legend::Key;
use crate::draw::svg::SIGNATURE;
use crate::draw::{Style, Theme, layers};
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Moves, Point};
use crate::puzzle::{Marble, Step, Tilt};
use crate::text::{Annotation, Caption, Say};

const WIN_MARK: char = '✓';
const LOSS_MARK: char = '✕';
/// The least width in points of a column of dots that has room for a tilt and its depth's number.
const LEAST_LABELLED_COLUMN: f64 = 50.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Boards,
    /// The state is written as the marbles' rows and columns.
    Cells,
    Dots,
}

impl Look {
    /// What a state takes with its gaps, in points.
    pub fn room(self, excerpt: &Excerpt<'_>) -> Point {
        let size = excerpt.selection.graph.board().size();
        let inside = Point::new(size.columns - 2, size.rows - 2) * MINI_CELL as f64;
        match self {
            Self::Boards => inside + Point::new(85, 40),
            Self::Cells => Point::new(150, 65),
            Self::Dots => Point::new(Extent::new(excerpt).column_of_dots(), DOT),
        }
    }
}

pub(super) fn write(
    excerpt: &Excerpt<'_>,
    look: Look,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let room = look.room(excerpt);
    let type_size = plan::type_size(Extent::new(excerpt).shrinking(room));
    let is_dense = room.x < LEAST_LABELLED_COLUMN;
    let (theme, ranked) = (style.theme, Ranked { excerpt, look, is_dense, type_size, style });
    let way = if style.direction == Some(Direction::Down) { "TB" } else { "LR" };
    let (spacing, node) = match look {
        Look::Dots => {
            // A tilt takes a rank of its own between two depths.
            let tilt = if is_dense || excerpt.solution_tilt(0).is_none() { 0.0 } else { 22.0 };
            let inches = ((room.x - DOT - tilt) / 72.0).max(0.08);
            let dot =
                r#"shape=circle, style=filled, label="", width=0.3, fixedsize=shape, fontsize=13"#;
            (format!("nodesep=0.1, ranksep={inches:.2}"), dot)
        }
        Look::Boards | Look::Cells => ("nodesep=0.25, ranksep=0.3".into(), "shape=plain"),
    };
    let (paper, lettering) = (text::paper(style), text::lettering(style));
    let board = boards::ruled(excerpt.selection.graph.board(), type_size, theme)
        .filter(|_| look != Look::Boards);

    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    writeln!(out, "  graph [rankdir={way}, {spacing}, {paper}, fontsize={type_size}];")?;
    writeln!(
        out,
        "  label=<{}>;",
        heading::label(excerpt, ranked.keys(), board, type_size, style)
    )?;
    writeln!(out, "  node [{node}, {lettering}];")?;
    writeln!(
        out,
        r#"  edge [{lettering}, fontsize={}, color="{}", arrowsize=0.8];"#,
        type_size.min(28),
        theme.muted
    )?;
    ranked.ranks(out)?;
    for edge in excerpt.edges().filter(|&edge| !ranked.is_drawn_by_its_twin(edge)) {
        writeln!(out, "  s{} -> s{} [{}];", edge.from, edge.to, ranked.edge(edge))?;
    }
    if let Some((last, tilt, _)) = excerpt.shown_finish() {
        writeln!(out, "  s{last} -> win [{}];", ranked.solution_edge(tilt))?;
    }
    writeln!(out, "}}")
}

#[derive(Debug, Clone, Copy)]
struct Ranked<'a> {
    excerpt: &'a Excerpt<'a>,
    look: Look,
    /// Whether the columns are too narrow for labels.
    is_dense: bool,
    type_size: u32,
    style: Style<'a>,
}

impl Ranked<'_> {
    /// One rank a depth, each with its mark on the ruler.
    fn ranks(self, out: &mut dyn Write) -> io::Result<()> {
        let (excerpt, Style { lang, theme, .. }) = (self.excerpt, self.style);
        let (limit, type_size) = (self.style.limit, self.type_size);
        let mut layers = excerpt.shown_layers().collect_vec();
        let win_depth = excerpt.shown_finish().map(|(_, _, moves)| moves);
        // The win, or else the far side of the limit, may lie one past the last state.
        if win_depth == Some(layers.len() as u32) {
            layers.push(&[]);
        }
        if limit.0 == Some(layers.len() as u32 - 1) {
            layers.push(&[]);
        }
        for (depth, ids) in (0..).zip(layers) {
            let is_over = depth > limit.most();
            if is_over {
                // Clusters hold whole ranks, so the limit's line runs the height of the drawing.
                writeln!(out, "  subgraph cluster_over_limit {{")?;
            }
            if is_over && depth - 1 == limit.most() {
                let label = Caption::PastLimit { limit: depth - 1 }.say(lang);
                let colours = format!(
                    r#"fontcolor="{0}"; color="{0}"; bgcolor="{1}""#,
                    theme.limit, theme.past_limit
                );
                writeln!(out, r#"  label="{label}"; {colours}; style=dashed; penwidth=2;"#)?;
            }
            writeln!(out, "  {{ rank=same;")?;
            let label = match depth {
                0 => Caption::DepthZero.say(lang),
                _ if self.is_dense && depth % 5 != 0 && win_depth != Some(depth) => "·".into(),
                _ => depth.to_string(),
            };
            let colour = if is_over { theme.limit } else { theme.muted };
            let mark = format!(
                r#"group=ruler, shape=plain, style="", fixedsize=false, fontsize={type_size}"#
            );
            writeln!(out, r#"    d{depth} [label="{label}", {mark}, fontcolor="{colour}"];"#)?;
            for &id in ids {
                let group =
                    if excerpt.solution_tilt(id).is_some() { "group=solution, " } else { "" };
                writeln!(out, "    s{id} [{group}{}];", self.state(id))?;
            }
            if win_depth == Some(depth) {
                let (label, fill) = (Caption::Win.say(lang), self.style.win_colour(depth));
                let pill = format!(
                    r#"shape=box, style="rounded,filled", fixedsize=false, fontsize={type_size}"#
                );
                writeln!(
                    out,
                    r#"    win [group=solution, label="{label}", {pill}, color="{fill}", fontcolor="{}"];"#,
                    theme.paper
                )?;
            }
            writeln!(out, "  }}{}", if is_over { " }" } else { "" })?;
            if depth > 0 {
                // The ruler's edge outweighs every other, so that the ruler stays straight.
                writeln!(
                    out,
                    r#"  d{} -> d{depth} [arrowhead=none, color="{}", weight=1000];"#,
                    depth - 1,
                    theme.faint
                )?;
            }
        }
        Ok(())
    }

    fn state(self, id: Id) -> String {
        match self.look {
            Look::Dots => self.dot(id),
            Look::Boards | Look::Cells => format!("label=<{}>", self.table(id)),
        }
    }

    fn dot(self, id: Id) -> String {
        let graph = self.excerpt.selection.graph;
        let (fill, rim) = layers::colours(self.excerpt, id, self.style);
        let number = match self.style.has_ids {
            true => format!(r#", label={id}, width=0.42, fontcolor="{}""#, Theme::text_on(fill)),
            false => String::new(),
        };
        let state = graph.state(id);
        format!(
            r#"fillcolor="{fill}", color="{rim}", tooltip="R {} B {}"{number}"#,
            state.red, state.blue
        )
    }

    /// A state as a table. Its marks are inside the border, so that arrows reach the state.
    fn table(self, id: Id) -> String {
        let (excerpt, theme) = (self.excerpt, self.style.theme);
        let (graph, is_dead) = (excerpt.selection.graph, excerpt.is_dead(id));
        let (floor, wall) =
            if is_dead { (theme.rule, theme.faint) } else { (theme.floor, theme.wall) };
        let (border, colour) = excerpt.solution_tilt(id).map_or((2, wall), |_| (5, theme.solution));
        let state = graph.state(id);
        let (rows, columns, size) = match self.look {
            Look::Boards => (
                boards::mini_rows(graph.board().layout(), state, wall, theme),
                graph.board().size().columns - 2,
                12,
            ),
            Look::Cells | Look::Dots => {
                let red = coloured(theme.red, &format!("R {}", state.red));
                let blue = coloured(theme.blue_edge, &format!("B {}", state.blue));
                (format!(r#"<TR><TD CELLPADDING="3">{red}<BR/>{blue}</TD></TR>"#), 1, 16)
            }
        };
        let marks = match self.marks(id) {
            marks if marks.is_empty() => marks,
            marks => format!(
                r#"<TR><TD COLSPAN="{columns}" BGCOLOR="{}" BORDER="2" SIDES="T" COLOR="{wall}"><FONT POINT-SIZE="17">{marks}</FONT></TD></TR>"#,
                theme.paper
            ),
        };
        let dashes = if is_dead { r#" STYLE="dashed""# } else { "" };
        format!(
            r#"<FONT POINT-SIZE="{size}"><TABLE BORDER="{border}" COLOR="{colour}" BGCOLOR="{floor}" CELLBORDER="0" CELLSPACING="0" CELLPADDING="0"{dashes}>{rows}{marks}</TABLE></FONT>"#
        )
    }

    /// The state's number, and the tilts that end play.
    fn marks(self, id: Id) -> String {
        let win = self.style.win_colour(self.excerpt.selection.graph.depth_of(id) + 1);
        let ends = [(Step::Win, win, WIN_MARK), (Step::Loss, self.style.theme.loss, LOSS_MARK)];
        let marks = ends.into_iter().filter_map(|(end, colour, mark)| {
            let arrows: String =
                self.excerpt.endings(id, end).into_iter().map(Tilt::arrow).collect();
            (!arrows.is_empty()).then(|| coloured(colour, &format!("{arrows}{mark}")))
        });
        self.style.has_ids.then(|| format!("#{id}")).into_iter().chain(marks).join(" ")
    }

    /// A move and the one that undoes it are one edge, which runs from the earlier state.
    fn is_drawn_by_its_twin(self, edge: Edge) -> bool {
        edge.from > edge.to && self.is_two_way(edge)
    }

    fn is_two_way(self, Edge { from, to, .. }: Edge) -> bool {
        self.excerpt.moves == Moves::Every
            && self.excerpt.selection.graph.moves(to).any(|(_, back)| back == from)
    }

    fn edge(self, edge: Edge) -> String {
        let look = match (edge.role, self.look) {
            (EdgeRole::Solution, _) => self.solution_edge(edge.tilt),
            (EdgeRole::Onward, Look::Dots) => "arrowhead=none".into(),
            (EdgeRole::Onward, _) => format!("label=<{}>", self.arrow_key(edge.tilt)),
            (EdgeRole::Back, _) => format!(
                r#"xlabel=<{}>, style=dashed, color="{}", constraint=false"#,
                self.arrow_key(edge.tilt),
                self.style.theme.blue_edge
            ),
        };
        if self.is_two_way(edge) { look + ", dir=both, arrowtail=empty" } else { look }
    }

    fn solution_edge(self, tilt: Tilt) -> String {
        let head = if self.look == Look::Dots { "arrowhead=none" } else { "arrowsize=0.6" };
        let line =
            format!(r#"color="{}", penwidth=5, weight=50, {head}"#, self.style.theme.solution);
        if self.is_dense { line } else { format!("label=<{}>, {line}", self.arrow_key(tilt)) }
    }

    /// A tilt, set apart from the edge that it labels. Its letter would not do, since `R` is red.
    fn arrow_key(self, tilt: Tilt) -> String {
        let Theme { paper, faint, .. } = self.style.theme;
        format!(
            r#"<TABLE BORDER="1" COLOR="{faint}" BGCOLOR="{paper}" CELLBORDER="0" CELLSPACING="0" CELLPADDING="0"><TR><TD WIDTH="22">{}</TD></TR></TABLE>"#,
            tilt.arrow()
        )
    }

    fn keys(self) -> Vec<(Token, String)> {
        let (excerpt, Style { theme, lang, .. }) = (self.excerpt, self.style);
        let bare = |colour, text: &str| (String::new(), coloured(colour, text));
        let sample = |key| match (key, self.look) {
            (Key::Red, _) => Some(boards::marble_token(Marble::Red, theme)),
            (Key::Blue, _) => Some(boards::marble_token(Marble::Blue, theme)),
            (Key::Hole, _) => Some(boards::hole_token(theme)),
            (Key::Solution | Key::Bottleneck, _) => Some(bare(theme.solution, "▬")),
            (Key::Dead, Look::Dots) => Some(bare(theme.muted, "○")),
            (_, Look::Dots) => None,
            (Key::Dead, _) => Some(token(theme.rule, theme.rule, " ")),
            (Key::WinningTilt, _) => Some(bare(theme.win, &format!("←{WIN_MARK}"))),
            (Key::LateTilt, _) => Some(bare(theme.limit, &format!("←{WIN_MARK}"))),
            (Key::LosingTilt, _) => Some(bare(theme.loss, &format!("←{LOSS_MARK}"))),
            (Key::BackMove, _) => Some(bare(theme.blue_edge, "- - -")),
        };
        let is_drawn = |&key: &Key| {
            key != Key::BackMove
                || excerpt
                    .edges()
                    .any(|edge| edge.role == EdgeRole::Back && !self.is_drawn_by_its_twin(edge))
        };
        let keys = Key::needed(excerpt, self.style.limit).into_iter().filter(is_drawn);
        let keys = keys.filter_map(|key| Some((sample(key)?, key.caption().say(lang))));
        let dot = (self.look == Look::Dots)
            .then(|| (bare(theme.live, "●"), Annotation::AState.say(lang)));
        let two_way = excerpt.edges().any(|edge| self.is_two_way(edge));
        keys.chain(dot)
            .chain(two_way.then(|| (bare(theme.muted, "◁─"), Annotation::Undone.say(lang))))
            .collect()
    }
}
