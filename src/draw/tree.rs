//! The state graph with no Graphviz: mini boards by depth, along the search tree.

mod drawing;
mod edges;
mod moves;
mod on_sheet;
mod shape;

pub(crate) use drawing::Drawing;
pub(super) use on_sheet::Tree;
pub(crate) use shape::{Shape, Shapes};
