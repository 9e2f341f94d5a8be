use std::cmp::Reverse;
use std::collections::BTreeMap;

use engine::Tile;
use jiff::Timestamp;

use crate::{Best, Catalog, GameId, GameRecord, Outcome, RuleSet, Split};

/// The best scores under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HighScores {
    pub score: u64,
    pub without_undo: u64,
}

impl HighScores {
    #[must_use]
    pub fn with(self, game: &GameRecord) -> Self {
        let score = |best: Option<Best>| best.map_or(0, |best| best.score);
        Self {
            score: self.score.max(score(game.before_assistance)),
            without_undo: self.without_undo.max(score(game.before_undo)),
        }
    }
}

/// Where a score stands among the player's games, itself included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub of: usize,
}

/// A game and its copies, counted as one, as far as it got without assistance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopGame {
    pub best: Best,
    pub when: Timestamp,
    /// Of a game that has no file, `when` is right only to within a day.
    pub has_file: bool,
    /// A win in any copy wins it, and otherwise a loss in any loses it.
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    pub rules: RuleSet,
    pub high_scores: HighScores,
    pub best_tile: Option<Tile>,
    pub wins: usize,
    /// Games that were left, or handed to the solver, before they were finished.
    pub unfinished: usize,
    /// The ten best games that scored, finished or not, best first.
    pub top: Vec<TopGame>,
    /// How many finished games had each top tile, largest tile first.
    pub top_tiles: Vec<(Tile, usize)>,
    /// The finished games, oldest first.
    pub history: Vec<TopGame>,
    pub fastest: Vec<Split>,
    /// Whether some game was played for a target of its own, which the wins take no notice of.
    pub has_other_targets: bool,
}

impl Stats {
    /// The number of finished games.
    pub fn games(&self) -> usize {
        self.history.len()
    }

    /// The share of finished games that were won, in whole percent.
    pub fn win_percent(&self) -> Option<usize> {
        (self.wins * 100 + self.games() / 2).checked_div(self.games())
    }
}

/// What the player made of a game. `None` if the solver had it before the first point.
fn own_best(game: &GameRecord) -> Option<Best> {
    game.before_assistance.filter(|best| best.score > 0 || !game.assisted)
}

impl Catalog {
    /// The scores that the game `except` has to beat.
    pub fn high_scores(&self, rules: RuleSet, except: Option<GameId>) -> HighScores {
        let others = self.under(rules).filter(|game| Some(game.id) != except);
        others.fold(HighScores::default(), HighScores::with)
    }

    /// Each set of rules that has a game which counts, the most played first.
    pub fn rule_sets(&self) -> Vec<RuleSet> {
        let mut counts = BTreeMap::<RuleSet, usize>::new();
        for game in self.records().filter(|game| own_best(game).is_some()) {
            *counts.entry(game.rules).or_default() += 1;
        }
        let mut sets: Vec<_> = counts.keys().copied().collect();
        sets.sort_by_key(|set| Reverse(counts[set]));
        sets
    }

    /// Among the other games of these rules that scored, finished or not, as Statistics lists them.
    pub fn rank(&self, rules: RuleSet, family: GameId, score: u64) -> Rank {
        let mut others = self.families(rules);
        others.retain(|&id, game| id != family && game.best.score > 0);
        let ahead = others.values().filter(|game| game.best.score > score).count();
        Rank { place: ahead + 1, of: others.len() + 1 }
    }

    pub fn stats(&self, rules: RuleSet) -> Stats {
        let mut games: Vec<_> = self.families(rules).into_values().collect();
        games.sort_by_key(|game| game.when);
        let history: Vec<_> =
            games.iter().copied().filter(|game| game.outcome != Outcome::Unfinished).collect();
        let mut top_tiles = BTreeMap::<Tile, usize>::new();
        for game in &history {
            *top_tiles.entry(game.best.tile).or_default() += 1;
        }
        games.sort_by_key(|game| Reverse(game.best.score));
        Stats {
            rules,
            high_scores: self.high_scores(rules, None),
            best_tile: games.iter().map(|game| game.best.tile).max(),
            wins: history.iter().filter(|game| game.outcome == Outcome::Won).count(),
            unfinished: games.len() - history.len(),
            top: games.into_iter().filter(|game| game.best.score > 0).take(10).collect(),
            top_tiles: top_tiles.into_iter().rev().collect(),
            history,
            fastest: self.fastest(rules, None),
            has_other_targets: self.under(rules).any(|game| game.has_other_target),
        }
    }

    fn families(&self, rules: RuleSet) -> BTreeMap<GameId, TopGame> {
        let mut families = BTreeMap::<GameId, TopGame>::new();
        for record @ &GameRecord { id, when, outcome, .. } in self.under(rules) {
            let Some(best) = own_best(record) else { continue };
            let game = TopGame { best, when, has_file: self.summary(id).is_some(), outcome };
            let family = families.entry(record.family).or_insert(game);
            // The date is that of the first copy to reach the best score, of those with a file.
            let rank = |it: &TopGame| (it.best.score, it.has_file, Reverse(it.when));
            if rank(&game) > rank(family) {
                (family.when, family.has_file) = (when, game.has_file);
            }
            family.best = family.best.max(best);
            family.outcome = family.outcome.max(outcome);
        }
        families
    }

    pub(crate) fn under(&self, rules: RuleSet) -> impl Iterator<Item = &GameRecord> {
        self.records().filter(move |game| game.rules == rules)
    }
}
