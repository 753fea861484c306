//! The state graph as GraphML, for Gephi and networkx.

use std::fmt::Display;
use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesComment, BytesDecl, BytesText, Event};

use super::node_link::{self, NodeJson, Place, Spoilers};
use crate::draw::Style;
use crate::draw::svg::{SIGNATURE, escape};
use crate::layout::{Edge, Excerpt, Selection, View};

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
const MAP_KEYS: [(&str, &str, &str); 2] = [("x", "node", "double"), ("y", "node", "double")];
/// The attributes that give the solution away. A worksheet has none of them.
const SPOILER_KEYS: [(&str, &str, &str); 5] = [
    ("tilts_to_win", "node", "int"),
    ("dead", "node", "boolean"),
    ("on_solution", "node", "boolean"),
    ("wins", "node", "string"),
    ("losses", "node", "string"),
];

pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut xml = Writer::new(out);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    end_line(&mut xml)?;
    let signature = format!(" {SIGNATURE} ");
    let comment = BytesComment::new(&signature).expect("it has no double hyphen");
    xml.write_event(Event::Comment(comment))?;
    end_line(&mut xml)?;
    let root = xml
        .create_element("graphml")
        .with_attribute(("xmlns", "http://graphml.graphdrawing.org/xmlns"));
    root.write_inner_content(|xml| {
        end_line(xml)?;
        for &(name, owner, kind) in KEYS
            .iter()
            .chain(SPOILER_KEYS.iter().filter(|_| selection.spoilers))
            .chain(MAP_KEYS.iter().filter(|_| selection.view == View::Map))
        {
            let attributes =
                [("id", name), ("for", owner), ("attr.name", name), ("attr.type", kind)];
            end_line(xml.create_element("key").with_attributes(attributes).write_empty()?)?;
        }
        let element = xml.create_element("graph").with_attribute(("edgedefault", "directed"));
        end_line(element.write_inner_content(|xml| graph(xml, &selection.complete(), style))?)
    })?;
    end_line(&mut xml)
}

fn graph(xml: &mut Writer<impl Write>, excerpt: &Excerpt<'_>, style: Style<'_>) -> io::Result<()> {
    end_line(xml)?;
    data(xml, "name", style.name)?;
    data(xml, "board", excerpt.selection.graph.board().rows().join("/"))?;
    data(xml, "omitted", excerpt.omissions(style.lang).join(" "))?;
    end_line(xml)?;
    let places = node_link::places(excerpt);
    for &id in excerpt.shown() {
        let element = xml.create_element("node").with_attribute(("id", &*id.to_string()));
        end_line(
            element.write_inner_content(|xml| node(xml, NodeJson::new(excerpt, &places, id)))?,
        )?;
    }
    for Edge { from, to, tilt, .. } in excerpt.edges() {
        let ends = [("source", &*from.to_string()), ("target", &*to.to_string())];
        let element = xml.create_element("edge").with_attributes(ends);
        end_line(element.write_inner_content(|xml| data(xml, "tilt", tilt))?)?;
    }
    Ok(())
}

fn node(
    xml: &mut Writer<impl Write>,
    NodeJson { red, blue, depth, place, spoilers, .. }: NodeJson,
) -> io::Result<()> {
    data(xml, "label", format_args!("R{red:?} B{blue:?}"))?;
    for (key, value) in [
        ("red_row", red[0]),
        ("red_column", red[1]),
        ("blue_row", blue[0]),
        ("blue_column", blue[1]),
    ] {
        data(xml, key, value)?;
    }
    data(xml, "depth", depth)?;
    if let Some(Place { x, y }) = place {
        data(xml, "x", x)?;
        data(xml, "y", y)?;
    }
    if let Some(Spoilers { tilts_to_win, dead, on_solution, wins, losses }) = spoilers {
        tilts_to_win.map_or(Ok(()), |tilts| data(xml, "tilts_to_win", tilts))?;
        data(xml, "dead", dead)?;
        data(xml, "on_solution", on_solution)?;
        data(xml, "wins", wins)?;
        data(xml, "losses", losses)?;
    }
    Ok(())
}

fn data(xml: &mut Writer<impl Write>, key: &str, value: impl Display) -> io::Result<()> {
    let text = BytesText::from_escaped(escape(&value.to_string()));
    xml.create_element("data").with_attribute(("key", key)).write_text_content(text).map(drop)
}

fn end_line(xml: &mut Writer<impl Write>) -> io::Result<()> {
    writeln!(xml.get_mut())
}
