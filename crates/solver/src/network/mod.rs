//! The learned evaluation: an n-tuple network for one size of board.

pub mod file;
mod format_1;
pub mod layout;
mod shape_weights;
pub mod varint;

use std::ops::RangeInclusive;

use engine::{Rules, Size};

use crate::Level;
use crate::chances::ChanceNetwork;
use crate::chances::features::FeatureExtractor;
use crate::goal::default_goal;
use crate::moves::{LargeMoves, Moves, SmallMoves};
use layout::{Features, Layout, MAX_SHAPES, Ranking, STAGES, SYMMETRIES, Shape};
use shape_weights::ShapeWeights;

/// The rules that a network was trained for, and its structure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkSpec {
    /// No taller than it is wide. The network serves both orientations.
    pub size: Size,
    /// Whether merges chain.
    pub chain: bool,
    /// The chances of a 4, in percent.
    pub four_percents: RangeInclusive<u32>,
    /// A value is the chance of outlasting a game that is stopped at random, after this many moves
    /// on average.
    pub horizon: u16,
    /// The value of a board whose weights add up to 0, in thousandths. It is at least 1.
    pub softness: u8,
    /// Whose play its values and chances are for.
    pub level: Level,
    /// From one to `MAX_SHAPES`.
    pub shapes: Vec<Shape>,
}

impl NetworkSpec {
    /// Whether it can read the boards of these rules, whatever their chance of a 4.
    pub fn fits(&self, rules: Rules) -> bool {
        (landscape(rules.size()), rules.chain()) == (self.size, self.chain) && rules.walls() == 0
    }

    /// The exponent of its minimum goal.
    pub fn min_goal(&self) -> u8 {
        match self.level {
            Level::Coach => default_goal(self.size),
            level => level.min_goal().exponent(),
        }
    }

    /// The value that a sum of weights stands for. It follows the sum, but bends so as to stay
    /// above 0. Otherwise a hard formation can come out as lost, and then losing it seems to cost
    /// nothing.
    #[inline]
    pub fn value(&self, sum: f32) -> f32 {
        let (half, softness) = (0.5 * sum, f32::from(self.softness) * 0.001);
        half + (half * half + softness * softness).sqrt()
    }
}

/// The size with its longer side as the width.
pub fn landscape(size: Size) -> Size {
    Size::new(size.width().max(size.height()), size.width().min(size.height())).unwrap_or(size)
}

/// The value of a board, from that of the board one move later.
pub fn discount(value: f32, horizon: f32) -> f32 {
    value + (1.0 - value) * (1.0 / horizon)
}

/// How a board is read for its value, and for its chances.
type Layouts = (Layout, FeatureExtractor);

/// A value network. Its weights are integers, so that a sum is the same on every platform.
#[derive(derive_more::Debug)]
#[debug("Network {{ spec: {spec:?}, .. }}")]
pub struct Network {
    spec: NetworkSpec,
    /// For landscape boards, and for portrait ones.
    layouts: [Layouts; 2],
    tables: Vec<ShapeWeights>,
    stages: Box<[i16; STAGES]>,
    /// What a weight of 1 is worth.
    unit: f32,
    chances: Option<ChanceNetwork>,
}

impl Network {
    /// `steps` is the weight that stands for a value of 1.
    fn new(
        spec: NetworkSpec,
        ranking: Ranking,
        tables: Vec<ShapeWeights>,
        stages: Box<[i16; STAGES]>,
        steps: i16,
    ) -> Self {
        let portrait = Size::new(spec.size.height(), spec.size.width()).unwrap_or(spec.size);
        let layouts = [spec.size, portrait].map(|size| {
            match SmallMoves::new(Rules::default().with_size(size)) {
                Some(_) => layouts::<SmallMoves>(size, &spec, ranking.clone()),
                None => layouts::<LargeMoves>(size, &spec, ranking.clone()),
            }
        });
        Self { spec, layouts, tables, stages, unit: 1.0 / f32::from(steps), chances: None }
    }

    /// The rules that it was trained for, and its structure.
    pub fn spec(&self) -> &NetworkSpec {
        &self.spec
    }

    /// Whether it can be written to a file, which always implies the usual ranking for its size.
    pub fn is_encodable(&self) -> bool {
        self.layouts[0].0.ranking == Ranking::for_size(self.spec.size)
    }

    pub(crate) fn chances(&self) -> Option<&ChanceNetwork> {
        self.chances.as_ref()
    }

    #[inline]
    fn layouts(&self, moves: &impl Moves) -> &Layouts {
        let size = moves.rules().size();
        &self.layouts[usize::from(size.width() < size.height())]
    }

    /// The chance of the goal, from a board after its slide that has this value. It is 0 for a
    /// network with no chances.
    #[inline]
    pub(crate) fn chance<M: Moves>(&self, moves: &M, board: &M::Board, value: f32) -> f32 {
        self.chances().map_or(0.0, |it| it.estimate::<M>(&self.layouts(moves).1, board, value))
    }

    /// The value of a board after its slide. It is an estimate, so it may stray above 1.
    /// `moves` are [`SmallMoves`] if the size allows.
    #[inline]
    pub fn evaluate<M: Moves>(&self, moves: &M, board: &M::Board) -> f32 {
        let (layout, mut features) = (&self.layouts(moves).0, Features::default());
        layout.read::<M>(board, &mut features);
        let mut sum = i32::from(self.stages[features.stage % STAGES]);
        // All the blocks first, so that no detail's read from memory has to wait for its block.
        let mut places = [[0_u32; SYMMETRIES]; MAX_SHAPES];
        for (shape, (table, places)) in self.tables.iter().zip(&mut places).enumerate() {
            let lanes = features.blocks[shape].iter().zip(&features.details[shape]);
            for (place, (&block, &detail)) in places.iter_mut().zip(lanes).take(layout.symmetries())
            {
                let block = table.blocks[usize::from(block)];
                sum += i32::from(block.weight);
                *place = block.place(detail as u8);
            }
        }
        for (ShapeWeights { details, .. }, places) in self.tables.iter().zip(&places) {
            sum += places.iter().map(|&place| i32::from(details[place as usize])).sum::<i32>();
        }
        self.spec.value(sum as f32 * self.unit)
    }
}

fn layouts<M: Moves>(size: Size, spec: &NetworkSpec, ranking: Ranking) -> Layouts {
    let layout = Layout::new::<M>(size, &spec.shapes, ranking);
    (layout, FeatureExtractor::new::<M>(size, spec.min_goal()))
}
