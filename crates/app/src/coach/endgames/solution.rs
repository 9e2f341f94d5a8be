use engine::{Board4, Rules};
use serde::{Deserialize, Serialize};
use solver::internals::{CERTAIN, Numbering, Small, Solving};

use super::Formation;

/// A chance in thousandths. It is 0 or 1,000 only where that is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Permille(pub u32);

impl Permille {
    pub(super) const CERTAIN: Self = Self(1000);
}

/// For each of a formation's boards that awaits its spawn, the chance under perfect play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution(Vec<u16>);

impl Solution {
    /// `after` is what a slide that left the wall standing has made.
    pub(super) fn chance(&self, numbering: &Numbering, after: &Board4) -> Permille {
        let exact = numbering.number(after).and_then(|number| self.0.get(number as usize));
        match exact.map_or(0, |&chance| chance) {
            0 => Permille(0),
            CERTAIN => Permille::CERTAIN,
            chance => {
                let whole = u32::from(CERTAIN);
                Permille(((1000 * u32::from(chance) + whole / 2) / whole).clamp(1, 999))
            }
        }
    }
}

/// Solves a formation a little at a time.
#[derive(Debug)]
pub struct Tabulator {
    solving: Option<Solving>,
    /// The chances of the layers that are done, which are the last ones.
    layers: Vec<Vec<u16>>,
}

impl Tabulator {
    pub fn new(formation: Formation) -> Self {
        let moves = Small::new(Rules::default());
        Self {
            solving: moves.map(|it| Solving::new(formation.numbering(), it)),
            layers: Vec::new(),
        }
    }

    pub fn percent(&self) -> usize {
        self.solving.as_ref().map_or(100, Solving::percent)
    }

    /// Does about a millisecond of work, or gives the solution if none is left.
    pub fn step(&mut self) -> Option<Solution> {
        if self.solving.is_none() {
            return Some(Solution(self.layers.drain(..).rev().flatten().collect()));
        }
        let (solved, below) = self.solving.take_if(|solving| !solving.work())?.finish_layer();
        self.layers.push(solved.chances);
        self.solving = below;
        None
    }
}
