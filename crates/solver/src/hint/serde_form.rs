//! A hint's serde form, which is checked as it is read.

use std::collections::BTreeMap;

use engine::{Direction, Tile};
use serde::{Deserialize, Serialize};

use super::{BLOCKED, Hint};
use crate::Depth;

type ByMove = BTreeMap<Direction, f32>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Hint")]
pub struct HintForm {
    best: Option<Direction>,
    values: ByMove,
    depth: Depth,
    goal: Option<Tile>,
    chances: Option<ByMove>,
    scale: f32,
}

impl From<Hint> for HintForm {
    fn from(hint: Hint) -> Self {
        let legal =
            |numbers: [f32; 4]| hint.values().map(|(to, _)| (to, numbers[to as usize])).collect();
        let Hint { best, depth, goal, min_value: scale, .. } = hint;
        let chances = hint.chances.map(legal);
        Self { best, values: legal(hint.values), depth, goal, chances, scale }
    }
}

impl TryFrom<HintForm> for Hint {
    type Error = &'static str;

    fn try_from(form: HintForm) -> Result<Self, Self::Error> {
        let HintForm { best, values, depth, goal, chances, scale } = form;
        let mut shares = chances.iter().flat_map(ByMove::values).chain([&scale]);
        if !shares.all(|it| (0.0..=1.0).contains(it))
            || !values.values().all(|it| (0.0..=f32::MAX).contains(it))
        {
            return Err("a hint has a number out of range");
        } else if chances.as_ref().is_some_and(|it| !it.keys().eq(values.keys())) {
            return Err("a hint's chances are for other moves than its values");
        } else if best.map(|it| values.get(&it).copied())
            != values.values().copied().reduce(f32::max).map(Some)
        {
            return Err("a hint's best move does not have its highest value");
        }
        let all = |numbers: &ByMove, blocked| {
            Direction::ALL.map(|to| *numbers.get(&to).unwrap_or(&blocked))
        };
        let chances = chances.as_ref().map(|chances| all(chances, 0.0));
        Ok(Self { values: all(&values, BLOCKED), best, depth, goal, chances, min_value: scale })
    }
}
