//! petgraph's visit traits, straight over the table of links.

use std::iter::Map;
use std::ops::Range;

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::{Directed, Direction, visit};

use super::links::{self, Slot};
use super::{Id, Node, StateGraph};
use crate::puzzle::Tilt;

/// A tilt that rolls a marble.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    slot: Slot,
    target: Id,
    tilt: Tilt,
}

impl visit::EdgeRef for Edge {
    type NodeId = NodeIndex;
    type EdgeId = EdgeIndex;
    type Weight = Tilt;

    fn source(&self) -> NodeIndex {
        self.slot.source().into()
    }

    fn target(&self) -> NodeIndex {
        self.target.into()
    }

    fn weight(&self) -> &Tilt {
        &self.tilt
    }

    fn id(&self) -> EdgeIndex {
        EdgeIndex::new(self.slot.index())
    }
}

#[derive(Debug, Clone)]
pub struct Edges<'a> {
    graph: &'a StateGraph,
    slots: Slots,
}

#[derive(Debug, Clone)]
enum Slots {
    InOrder(Range<u32>),
    Incoming(Option<Slot>),
}

impl Iterator for Edges<'_> {
    type Item = Edge;

    fn next(&mut self) -> Option<Edge> {
        let graph = self.graph;
        let edge = |slot: Slot| {
            let target = links::target(graph.step(slot.source(), slot.tilt()), graph.len())?;
            Some(Edge { slot, target, tilt: slot.tilt() })
        };
        match &mut self.slots {
            Slots::InOrder(slots) => slots.map(Slot).find_map(edge),
            Slots::Incoming(next) => {
                let slot = (*next)?;
                *next = graph.incoming().after(slot);
                edge(slot)
            }
        }
    }
}

/// A node with its weight, which the graph does not store.
#[derive(Debug, Clone, Copy)]
pub struct Weighted(NodeIndex, Node);

impl visit::NodeRef for Weighted {
    type NodeId = NodeIndex;
    type Weight = Node;

    fn id(&self) -> NodeIndex {
        self.0
    }

    fn weight(&self) -> &Node {
        &self.1
    }
}

impl visit::GraphBase for StateGraph {
    type NodeId = NodeIndex;
    type EdgeId = EdgeIndex;
}

impl visit::GraphProp for StateGraph {
    type EdgeType = Directed;
}

impl visit::Data for StateGraph {
    type NodeWeight = Node;
    type EdgeWeight = Tilt;
}

impl visit::NodeCount for StateGraph {
    fn node_count(&self) -> usize {
        self.loss().index() + 1
    }
}

impl visit::NodeIndexable for StateGraph {
    fn node_bound(&self) -> usize {
        visit::NodeCount::node_count(self)
    }

    fn to_index(&self, node: NodeIndex) -> usize {
        node.index()
    }

    fn from_index(&self, index: usize) -> NodeIndex {
        NodeIndex::new(index)
    }
}

impl visit::NodeCompactIndexable for StateGraph {}

impl visit::Visitable for StateGraph {
    type Map = <DiGraph<Node, Tilt> as visit::Visitable>::Map;

    fn visit_map(&self) -> Self::Map {
        Self::Map::with_capacity(visit::NodeCount::node_count(self))
    }

    fn reset_map(&self, map: &mut Self::Map) {
        map.clear();
        map.grow(visit::NodeCount::node_count(self));
    }
}

impl visit::IntoNodeIdentifiers for &StateGraph {
    type NodeIdentifiers = Map<Range<usize>, fn(usize) -> NodeIndex>;

    fn node_identifiers(self) -> Self::NodeIdentifiers {
        (0..visit::NodeCount::node_count(self)).map(NodeIndex::new)
    }
}

impl<'a> visit::IntoNodeReferences for &'a StateGraph {
    type NodeRef = Weighted;
    type NodeReferences = Box<dyn Iterator<Item = Weighted> + 'a>;

    fn node_references(self) -> Self::NodeReferences {
        let nodes = visit::IntoNodeIdentifiers::node_identifiers(self);
        Box::new(nodes.map(|index| Weighted(index, self.node(index))))
    }
}

impl<'a> visit::IntoEdgeReferences for &'a StateGraph {
    type EdgeRef = Edge;
    type EdgeReferences = Edges<'a>;

    fn edge_references(self) -> Edges<'a> {
        Edges { graph: self, slots: Slots::InOrder(0..4 * self.len() as u32) }
    }
}

impl<'a> visit::IntoEdges for &'a StateGraph {
    type Edges = Edges<'a>;

    fn edges(self, node: NodeIndex) -> Edges<'a> {
        // The win and the loss lie past the table, and have no edge out.
        let first_slot = |node: usize| 4 * node.min(self.len()) as u32;
        let slots = first_slot(node.index())..first_slot(node.index() + 1);
        Edges { graph: self, slots: Slots::InOrder(slots) }
    }
}

impl<'a> visit::IntoEdgesDirected for &'a StateGraph {
    type EdgesDirected = Edges<'a>;

    fn edges_directed(self, node: NodeIndex, direction: Direction) -> Edges<'a> {
        match direction {
            Direction::Outgoing => visit::IntoEdges::edges(self, node),
            Direction::Incoming => {
                let first = self.incoming().first(node.index() as Id);
                Edges { graph: self, slots: Slots::Incoming(first) }
            }
        }
    }
}

type Neighbours<'a> = Map<Edges<'a>, fn(Edge) -> NodeIndex>;

impl<'a> visit::IntoNeighbors for &'a StateGraph {
    type Neighbors = Neighbours<'a>;

    fn neighbors(self, node: NodeIndex) -> Neighbours<'a> {
        visit::IntoNeighborsDirected::neighbors_directed(self, node, Direction::Outgoing)
    }
}

impl<'a> visit::IntoNeighborsDirected for &'a StateGraph {
    type NeighborsDirected = Neighbours<'a>;

    fn neighbors_directed(self, node: NodeIndex, direction: Direction) -> Neighbours<'a> {
        let far_end: fn(Edge) -> NodeIndex = match direction {
            Direction::Outgoing => |edge| edge.target.into(),
            Direction::Incoming => |edge| edge.slot.source().into(),
        };
        visit::IntoEdgesDirected::edges_directed(self, node, direction).map(far_end)
    }
}
