use engine::{Rules, Size, Tile};

/// The rules that records are kept apart by. The target is not one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    pub size: Size,
    pub four_percent: u32,
    pub chain: bool,
}

impl RuleSet {
    /// The tile that counts as a win.
    pub fn target(self) -> Tile {
        Rules::default().with_size(self.size).target()
    }
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        Self { size: rules.size(), four_percent: rules.four_percent(), chain: rules.chain() }
    }
}

/// The largest tile that a game from a seeded opening can make: each tile on the way to it needs a
/// cell of its own. `None` if that is the target or more.
pub fn ceiling_below_target(rules: Rules) -> Option<Tile> {
    let exponent = rules.size().area() as u8 + u8::from(rules.four_percent() > 0);
    Tile::from_exponent(exponent).ok().filter(|&ceiling| ceiling < rules.target())
}
