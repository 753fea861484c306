//! The state graph with no Graphviz: mini boards by depth, along the search tree.

mod drawing;
mod edges;
mod shape;
mod whole;

pub(crate) use drawing::Drawing;
pub(crate) use shape::Shape;
pub(super) use whole::Tree;
