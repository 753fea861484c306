//! The graph by depth, for `dot` to lay out quickly and legibly.
//!
//! Labels on every edge, self loops or one node for all losses each keep `dot` busy for minutes,
//! and labels on edges within a rank can crash it. So only onward edges have a label, the others an
//! external one, and wins and losses are marked on their states.

use std::io::{self, Write};

use itertools::{Itertools, chain};

use super::paper::{Paper, TYPE};
use super::plan::{self, KEY, Look, Plan};
use super::text::{self, Entry, coloured};
use super::{boards, classes, heading};
use crate::draw::legend::Key;
use crate::draw::svg::SIGNATURE;
use crate::draw::{Colour, Style, Theme, layers};
use crate::explore::Id;
use crate::layout::{Direction, EdgeRole, Excerpt, Moves};
use crate::puzzle::{State, Step, Tilt};
use crate::text::{Annotation, Caption, Say};

const WIN_MARK: char = '✓';
const LOSS_MARK: char = '✕';
const LEAST_GRIDDED_CELL: f64 = 24.0;

pub(super) fn write(
    excerpt: &Excerpt<'_>,
    plan: Plan,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (paper, lettering) = (plan.paper(style), text::lettering(style));
    let ranked = Ranked { excerpt, plan, paper, style };
    let way = if plan.direction == Direction::Down { "TB" } else { "LR" };
    let node = match plan.look {
        Look::Dots { width } => format!(
            r#"shape=circle, style=filled, label="", width={}, fixedsize=shape, fontsize=12"#,
            paper.inches(width)
        ),
        Look::Boards { .. } | Look::Cells => "shape=plain".into(),
    };
    // A key takes a rank of its own between two depths.
    let is_keyed =
        excerpt.edges().any(|edge| edge.role != EdgeRole::Back && plan.has_key(edge.role));
    let between = paper.inches(plan.gap.x - if is_keyed { KEY } else { 0.0 });
    let needs_board = !matches!(plan.look, Look::Boards { .. });

    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    let spacing = format!("nodesep={}, ranksep={between}", paper.inches(plan.gap.y));
    writeln!(out, "  graph [rankdir={way}, {spacing}, {}];", paper.attributes())?;
    if ranked.has_dots() && excerpt.moves == Moves::Every {
        // Among close dots, `dot` can fail to find a curve for a move back.
        writeln!(out, "  splines=line;")?;
    }
    writeln!(out, "  label=<{}>;", heading::label(excerpt, &ranked.keys(), needs_board, paper))?;
    writeln!(out, "  node [{node}, {lettering}];")?;
    writeln!(
        out,
        r#"  edge [{lettering}, fontsize={}, color="{}", penwidth={}, arrowsize=0.7];"#,
        paper.ems(1.0),
        style.theme.muted,
        paper.points(1.6)
    )?;
    ranked.ranks(out)?;
    // A move and the one that undoes it are one edge, with two heads.
    for edge in
        excerpt.edges().filter(|&edge| edge.role != EdgeRole::Back || !excerpt.is_two_way(edge))
    {
        let both_ways = if excerpt.is_two_way(edge) { ", dir=both" } else { "" };
        writeln!(
            out,
            "  s{} -> s{} [{}{both_ways}];",
            edge.from,
            edge.to,
            ranked.edge(edge.tilt, edge.role)
        )?;
    }
    if let Some((last, tilt, _)) = excerpt.shown_finish() {
        writeln!(out, "  s{last} -> win [{}];", ranked.edge(tilt, EdgeRole::Solution))?;
    }
    writeln!(out, "}}")
}

#[derive(Debug, Clone, Copy)]
struct Ranked<'a> {
    excerpt: &'a Excerpt<'a>,
    plan: Plan,
    paper: Paper<'a>,
    style: Style<'a>,
}

impl Ranked<'_> {
    fn has_dots(self) -> bool {
        matches!(self.plan.look, Look::Dots { .. })
    }

    fn has_grid(self) -> bool {
        matches!(self.plan.look, Look::Boards { cell } if cell >= LEAST_GRIDDED_CELL)
    }

    /// One rank a depth, each with its mark on the ruler.
    fn ranks(self, out: &mut dyn Write) -> io::Result<()> {
        let (excerpt, Style { lang, theme, limit, .. }) = (self.excerpt, self.style);
        let win_depth = excerpt.shown_finish().map(|(_, _, moves)| moves);
        let layers = excerpt.shown_layers().chain(std::iter::repeat(&[][..]));
        for (depth, ids) in (0..plan::ranks(excerpt)).zip(layers) {
            let is_over = depth > limit.most();
            if is_over {
                // Clusters hold whole ranks, so the limit's line runs the height of the drawing.
                writeln!(out, "  subgraph cluster_over_limit {{")?;
            }
            if is_over && depth - 1 == limit.most() {
                // Where depth runs down, a long label would reach into the moves that cross the limit.
                let label = match self.plan.direction {
                    Direction::Right => Caption::PastLimit { limit: depth - 1 },
                    Direction::Down => Caption::Past { limit: depth - 1 },
                };
                let label = label.say(lang);
                let colours = format!(
                    r#"fontcolor="{0}"; color="{0}"; bgcolor="{1}""#,
                    theme.limit, theme.past_limit
                );
                writeln!(out, r#"  label="{label}"; {colours}; style=dashed; penwidth=2;"#)?;
            }
            writeln!(out, "  {{ rank=same;")?;
            writeln!(out, "    d{depth} [{}];", self.depth_mark(depth, win_depth == Some(depth)))?;
            for &id in ids {
                writeln!(out, "    s{id} [{}];", self.state(id))?;
            }
            if win_depth == Some(depth) {
                writeln!(out, "    win [{}];", self.win(depth))?;
            }
            writeln!(out, "  }}{}", if is_over { " }" } else { "" })?;
            if depth > 0 {
                // The ruler's edge outweighs every other, so that the ruler stays straight.
                writeln!(out, "  d{} -> d{depth} [style=invis, weight=1000];", depth - 1)?;
            }
        }
        Ok(())
    }

    fn depth_mark(self, depth: u32, wins: bool) -> String {
        let Style { lang, theme, limit, .. } = self.style;
        let is_dense =
            !self.plan.has_key(EdgeRole::Solution) && self.plan.direction == Direction::Right;
        let label = match depth {
            0 => Caption::DepthZero.say(lang),
            _ if is_dense && !depth.is_multiple_of(5) && !wins => "·".into(),
            _ => depth.to_string(),
        };
        let colour = if depth > limit.most() { theme.limit } else { theme.muted };
        format!(
            r#"label="{label}", group=ruler, shape=plain, style="", fixedsize=false, fontsize={}, fontcolor="{colour}""#,
            self.paper.ems(1.0)
        )
    }

    fn win(self, moves: u32) -> String {
        let Style { lang, theme, .. } = self.style;
        let pill = r#"shape=box, style="rounded,filled", fixedsize=false, width=0, height=0"#;
        format!(
            r#"group=solution, label="{}", {pill}, margin=0.08, fontsize={}, color="{}", fontcolor="{}", {}"#,
            Caption::Win.say(lang),
            self.paper.ems(1.0),
            self.style.win_colour(moves),
            theme.paper,
            classes::of_node("win", moves, &[], self.style)
        )
    }

    fn state(self, id: Id) -> String {
        let look =
            if self.has_dots() { self.dot(id) } else { format!("label=<{}>", self.table(id)) };
        let group = if self.excerpt.solution_tilt(id).is_some() { "group=solution, " } else { "" };
        let State { red, blue } = self.excerpt.selection.graph.state(id);
        let classes = classes::of_state(self.excerpt, id, self.style);
        format!(r#"{group}{look}, tooltip="R {red} B {blue}", {classes}"#)
    }

    fn dot(self, id: Id) -> String {
        let (fill, rim) = layers::colours(self.excerpt, id, self.style);
        let number = match self.style.has_ids {
            true => format!(r#", label={id}, width=0.42, fontcolor="{}""#, Theme::text_on(fill)),
            false => String::new(),
        };
        format!(r#"fillcolor="{fill}", color="{rim}"{number}"#)
    }

    /// A state as a table. Its marks are inside the border, so that arrows reach the state.
    fn table(self, id: Id) -> String {
        let (excerpt, theme) = (self.excerpt, self.style.theme);
        let (graph, is_dead) = (excerpt.selection.graph, excerpt.is_dead(id));
        let (floor, wall) =
            if is_dead { (theme.rule, theme.faint) } else { (theme.floor, theme.wall) };
        let (border, colour) =
            excerpt.solution_tilt(id).map_or((2.0, wall), |_| (4.0, theme.solution));
        let (border, type_size, state) =
            (self.paper.points(border), self.paper.points(TYPE), graph.state(id));
        let (rows, columns, size) = match self.plan.look {
            Look::Boards { cell } => (
                boards::mini_rows(
                    graph.board().layout(),
                    state,
                    self.paper.points(cell),
                    (wall, self.has_grid().then_some(floor)),
                    theme,
                ),
                graph.board().size().columns - 2,
                self.paper.points(0.7 * cell),
            ),
            Look::Cells | Look::Dots { .. } => {
                let red = coloured(theme.red, &format!("R {}", state.red));
                let blue = coloured(theme.blue_edge, &format!("B {}", state.blue));
                (format!(r#"<TR><TD CELLPADDING="3">{red}<BR/>{blue}</TD></TR>"#), 1, type_size)
            }
        };
        let marks = match self.marks(id) {
            marks if marks.is_empty() => marks,
            marks => format!(
                r#"<TR><TD COLSPAN="{columns}" BGCOLOR="{}" BORDER="2" SIDES="T" COLOR="{wall}"><FONT POINT-SIZE="{}"><B>{marks}</B></FONT></TD></TR>"#,
                theme.paper,
                self.paper.ems(1.0)
            ),
        };
        // The cells of a large board are parted by lines, which are the table's colour showing through.
        let (spacing, floor) = if self.has_grid() { (1, theme.grid) } else { (0, floor) };
        let dashes = if is_dead { r#" STYLE="dashed""# } else { "" };
        format!(
            r#"<FONT POINT-SIZE="{size}"><TABLE BORDER="{border}" COLOR="{colour}" BGCOLOR="{floor}" CELLBORDER="0" CELLSPACING="{spacing}" CELLPADDING="0"{dashes}>{rows}{marks}</TABLE></FONT>"#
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

    fn edge(self, tilt: Tilt, role: EdgeRole) -> String {
        let theme = self.style.theme;
        let line = match role {
            EdgeRole::Solution => format!(
                r#"color="{}", penwidth={}, weight=50, "#,
                theme.solution,
                self.paper.points(4.0)
            ),
            EdgeRole::Onward => String::new(),
            EdgeRole::Back => {
                format!(r#"style=dashed, color="{}", constraint=false, "#, theme.blue_edge)
            }
        };
        let key = match role {
            _ if !self.plan.has_key(role) => String::new(),
            // Graphviz may set it beside another edge, so it has the colour of its own.
            EdgeRole::Back => {
                format!("xlabel=<{}>, ", self.arrow_key(tilt, theme.blue_edge, theme.paper))
            }
            EdgeRole::Solution | EdgeRole::Onward => {
                format!("label=<{}>, ", self.arrow_key(tilt, theme.paper, theme.ink))
            }
        };
        let head = if self.has_dots() && role != EdgeRole::Back { "arrowhead=none, " } else { "" };
        format!(
            r#"{key}{line}{head}tooltip="{} {tilt}", {}"#,
            tilt.arrow(),
            classes::of_move(tilt, role)
        )
    }

    /// A tilt, set apart from the edge that it labels. Its letter would not do, since `R` is red.
    fn arrow_key(self, tilt: Tilt, fill: Colour, ink: Colour) -> String {
        format!(
            r#"<TABLE BORDER="1" COLOR="{}" BGCOLOR="{fill}" CELLBORDER="0" CELLSPACING="0" CELLPADDING="0"><TR><TD WIDTH="{}"><B>{}</B></TD></TR></TABLE>"#,
            self.style.theme.muted,
            self.paper.ems((KEY - 2.0) / TYPE),
            coloured(ink, &tilt.arrow().to_string())
        )
    }

    fn keys(self) -> Vec<Entry> {
        let (excerpt, style @ Style { theme, lang, .. }) = (self.excerpt, self.style);
        let entry = |key: Key| {
            let (colour, sample) = match key {
                Key::Solution => (theme.solution, "▬".into()),
                Key::BackMove if excerpt.lone_moves_back() > 0 => (theme.blue_edge, "- - -".into()),
                _ if self.has_dots() => return None,
                Key::Dead => (theme.faint, "■".into()),
                Key::WinningTilt => (theme.win, format!("←{WIN_MARK}")),
                Key::LateTilt => (theme.limit, format!("←{WIN_MARK}")),
                Key::LosingTilt => (theme.loss, format!("←{LOSS_MARK}")),
                Key::Red | Key::Blue | Key::Hole | Key::BackMove | Key::Bottleneck => return None,
            };
            Some((colour, sample, key.caption().say(lang)))
        };
        let dots = layers::kinds(excerpt, style).into_iter().filter(|_| self.has_dots());
        let has_two_way = excerpt.edges().any(|edge| excerpt.is_two_way(edge));
        chain!(
            boards::keys(style),
            Key::needed(excerpt, style.limit).into_iter().filter_map(entry),
            dots.map(|((fill, _), words)| (fill, "●".into(), words)),
            has_two_way.then(|| (theme.muted, "◀─▶".into(), Annotation::Undone.say(lang))),
        )
        .collect()
    }
}
