//! The state graph as GraphML, for Gephi and networkx.

use std::io::{self, Write};

use super::node_link::{NodeJson, Spoilers};
use super::{Excerpt, Export, SIGNATURE, svg};

/// Each attribute's name, what it belongs to, and its type.
const KEYS: [(&str, &str, &str); 10] = [
    ("name", "graph", "string"),
    ("board", "graph", "string"),
    ("omitted", "graph", "string"),
    ("label", "node", "string"),
    ("red_row", "node", "int"),
    ("red_column", "node", "int"),
    ("blue_row", "node", "int"),
    ("blue_column", "node", "int"),
    ("depth", "node", "int"),
    ("tilt", "edge", "string"),
];
/// A worksheet has none of these.
const SPOILER_KEYS: [(&str, &str, &str); 5] = [
    ("tilts_to_win", "node", "int"),
    ("dead", "node", "boolean"),
    ("on_solution", "node", "boolean"),
    ("wins", "node", "string"),
    ("losses", "node", "string"),
];

pub(crate) fn write(export: &Export<'_>, mut out: impl Write) -> io::Result<()> {
    let excerpt = Excerpt::complete(export);
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- {SIGNATURE} -->")?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    for (name, owner, kind) in KEYS.iter().chain(SPOILER_KEYS.iter().filter(|_| export.spoilers)) {
        writeln!(out, r#"<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>"#)?;
    }
    writeln!(out, r#"<graph edgedefault="directed">"#)?;
    data(&mut out, "name", svg::escape(export.name))?;
    data(&mut out, "board", export.graph.board().rows().join("/"))?;
    data(&mut out, "omitted", svg::escape(&excerpt.notes().join(" ")))?;
    writeln!(out)?;
    for &id in excerpt.shown() {
        node(&mut out, NodeJson::new(&excerpt, id))?;
    }
    for edge in excerpt.edges() {
        writeln!(
            out,
            r#"<edge source="{}" target="{}"><data key="tilt">{}</data></edge>"#,
            edge.from, edge.to, edge.tilt
        )?;
    }
    writeln!(out, "</graph>\n</graphml>")
}

fn node(out: &mut impl Write, NodeJson { id, red, blue, depth, spoilers }: NodeJson) -> io::Result<()> {
    write!(out, r#"<node id="{id}">"#)?;
    data(out, "label", format_args!("R{red:?} B{blue:?}"))?;
    for (key, value) in [("red_row", red[0]), ("red_column", red[1]), ("blue_row", blue[0]), ("blue_column", blue[1])] {
        data(out, key, value)?;
    }
    data(out, "depth", depth)?;
    if let Some(Spoilers { tilts_to_win, dead, on_solution, wins, losses }) = spoilers {
        tilts_to_win.map_or(Ok(()), |tilts| data(out, "tilts_to_win", tilts))?;
        data(out, "dead", dead)?;
        data(out, "on_solution", on_solution)?;
        data(out, "wins", wins)?;
        data(out, "losses", losses)?;
    }
    writeln!(out, "</node>")
}

fn data(out: &mut impl Write, key: &str, value: impl std::fmt::Display) -> io::Result<()> {
    write!(out, r#"<data key="{key}">{value}</data>"#)
}
