use engine::{Rules, Tile};

/// The rules that records are kept apart by. The target is not one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleSet(Rules);

impl RuleSet {
    /// They have the default target, which is the tile that counts as a win.
    pub fn rules(self) -> Rules {
        self.0
    }

    pub fn target(self) -> Tile {
        self.0.target()
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        Self(rules.with_default_target())
    }
}

/// The largest tile that a game from a seeded opening can make: each tile on the way to it needs a
/// cell of its own. `None` if that is the target or more.
pub fn ceiling_below_target(rules: Rules) -> Option<Tile> {
    let exponent = (rules.size().area() - rules.walls()) as u8 + u8::from(rules.four_percent() > 0);
    Tile::from_exponent(exponent).ok().filter(|&ceiling| ceiling < rules.target())
}
