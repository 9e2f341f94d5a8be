use engine::{Game, Rules};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rand_chacha::rand_core::Rng;
use store::{GameId, Provenance, StoredGame, daily_seed};

/// A game to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A new game that the player did not ask for. It is not kept until it is played.
    Offered(Rules),
    /// A new game with a random seed.
    Random(Rules),
    Chosen(Box<Game>),
    /// The game of a day, begun in a time zone of this offset.
    Daily(Date, Offset),
    /// A stored game, whose lock is held.
    Resume(Box<StoredGame>),
    /// A game that was left before its first move. Other programs may have it too.
    Unplayed(Box<StoredGame>),
    /// A named save, which is continued in a copy.
    Load(Box<StoredGame>),
    /// A position from a replay or a review, in the family of the game that it was cut from.
    PlayOn(Box<Game>, Option<GameId>),
    /// A board that the player has set up. It gets a random seed.
    SetUp(Box<Game>, SetUpMode),
}

/// What a board is set up for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpMode {
    Play,
    /// To play it with hints left on.
    Analyse,
    /// To follow a game elsewhere, with hints left on.
    Follow,
}

impl Opening {
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self::Chosen(Box::new(Game::with_rules(rules, seed)))
    }

    /// Whether the player has played this game before.
    pub fn is_return(&self) -> bool {
        matches!(self, Self::Resume(_) | Self::Load(_))
    }

    pub(super) fn into_stored(self, id: GameId, rng: &mut impl Rng, now: Timestamp) -> StoredGame {
        match self {
            Self::Offered(rules) | Self::Random(rules) => {
                StoredGame::new(id, Game::with_rules(rules, rng.next_u64()), now)
            }
            Self::Chosen(game) => StoredGame::new(id, *game, now),
            Self::Daily(date, offset) => {
                let mut stored = StoredGame::new(id, Game::new(daily_seed(date)), now);
                stored.meta.offset = Some(offset);
                stored
            }
            Self::Resume(stored) => *stored,
            Self::Unplayed(mut stored) => {
                stored.meta.id = id;
                *stored
            }
            Self::Load(mut save) => {
                // Going back to a save is as good as an undo, which a game with a time limit does not allow.
                save.meta.run.end();
                save.meta.assisted |= save.game.rules().time_limit().is_some();
                save.into_copy(id, None, now)
            }
            Self::PlayOn(game, family) => {
                let mut stored = StoredGame::assisted(id, *game, now);
                stored.meta.copy_of = family;
                stored
            }
            Self::SetUp(game, mode) => {
                let mut stored = StoredGame::assisted(id, game.fork(rng.next_u64()), now);
                stored.meta.keeps_hints = mode != SetUpMode::Play;
                stored.meta.provenance =
                    if mode == SetUpMode::Follow { Provenance::Followed } else { Provenance::Here };
                stored
            }
        }
    }
}
