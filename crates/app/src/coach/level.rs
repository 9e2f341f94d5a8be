//! Which level the screens advise at.

use engine::{Rules, Tile};
use solver::Level;
use store::Catalog;

use crate::prefs::LevelChoice;

/// So many of the last finished games tell how well somebody plays.
const RECENT: usize = 10;

/// For each level above the first: the mean score from which a player is nearer to it than to the
/// one below, and the tile from which a game has outgrown the one below.
const STEPS: [(Level, u64, u64); 3] =
    [(Level::Regular, 7_000, 1024), (Level::Strong, 22_000, 2048), (Level::Coach, 120_000, 8192)];

/// `top` is the largest tile of the game that is to be advised on.
pub(crate) fn level_for(choice: LevelChoice, catalog: &Catalog, rules: Rules, top: Tile) -> Level {
    let level = match choice {
        LevelChoice::Auto => {
            let mean = recent_mean(catalog);
            let reached =
                STEPS.iter().rfind(|&&(_, score, tile)| mean >= score || top.value() >= tile);
            reached.map_or(Level::Beginner, |&(level, ..)| level)
        }
        LevelChoice::Beginner => Level::Beginner,
        LevelChoice::Regular => Level::Regular,
        LevelChoice::Strong => Level::Strong,
        LevelChoice::Coach => Level::Coach,
    };
    if level.fits(rules) { level } else { Level::Coach }
}

/// Of classic games, as far as they went without help. 0 if there are none.
fn recent_mean(catalog: &Catalog) -> u64 {
    let history = catalog.stats(Rules::default().into()).history;
    let recent = &history[history.len().saturating_sub(RECENT)..];
    recent.iter().map(|game| game.best.score / recent.len() as u64).sum()
}
