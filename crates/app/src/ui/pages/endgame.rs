use engine::Direction;
use solver::EndgameSolution;
use store::journal::JournalEntry;

use super::{Page, PageEvent, PageNeeds};
use crate::coach::{Answer, EndgameAttempt, EndgameState, Formation, Permille, Question};
use crate::play::{BoardView, LastMove};
use crate::prefs::Key;
use crate::protocol::{Block, Boards, Figure, Item, PageView, Place, TextStyle, Tone};
use crate::text::Fact;
use crate::ui::{Action, Command, Context, Control};

const AGAIN_KEY: Key = Key::Char('n');

/// A solved formation, played out with the exact chance of each move.
#[derive(Debug)]
pub struct EndgamePage {
    formation: Formation,
    attempt: EndgameAttempt,
    /// Whether the chances of the move to come are shown, and not those of the last.
    shows_hint: bool,
    /// A move that was asked for just now, and would have shifted the wall.
    refused: Option<Direction>,
    animation: Option<LastMove>,
}

impl EndgamePage {
    pub fn new(formation: Formation, cx: Context<'_>) -> Self {
        Self::seeded(formation, cx.now.wall.as_millisecond() as u64)
    }

    fn seeded(formation: Formation, seed: u64) -> Self {
        let attempt = EndgameAttempt::new(formation, seed);
        Self { formation, attempt, shows_hint: false, refused: None, animation: None }
    }

    fn solution<'a>(&self, cx: Context<'a>) -> Option<&'a EndgameSolution> {
        let answer = cx.coach.answer(Question::Endgame(self.formation))?;
        if let Answer::Endgame(solution) = answer { Some(solution) } else { None }
    }

    fn play(&mut self, direction: Direction, solution: &EndgameSolution, cx: Context<'_>) {
        let legal = self.attempt.game().board().legal_mask();
        let Some(outcome) = self.attempt.play(direction, solution) else {
            let is_open = self.attempt.is_open(solution);
            return self.refused = (is_open && legal.contains(direction)).then_some(direction);
        };
        self.animation = cx.animate(outcome);
        (self.shows_hint, self.refused) = (false, None);
    }

    fn items(&self, solution: &EndgameSolution, cx: Context<'_>) -> Vec<Item<'static>> {
        let (language, attempt, target) = (cx.language, &self.attempt, self.formation.target());
        let (heading, tone, chance) = match attempt.state(solution) {
            EndgameState::Open(chance) => {
                (language.endgame_goal(target), Tone::Plain, Some(chance))
            }
            EndgameState::Made => (language.endgame_made(target), Tone::Good, None),
            EndgameState::Lost => (language.endgame_lost().into(), Tone::Bad, None),
        };
        let figure =
            |chance: Option<Permille>| chance.map_or("-".into(), |it| language.exact_chance(it));
        let totals = vec![
            Fact::new(language.chance_now(), figure(chance)),
            Fact::new(language.given_away(), language.exact_chance(attempt.given_away())),
            Fact::new(language.moves(), attempt.game().move_count()),
        ];
        let words = match (self.refused, attempt.last_move()) {
            (Some(direction), _) => language.would_shift_wall(direction),
            (None, Some(choice)) => language.choice(choice),
            (None, None) => language.endgame_rule().into(),
        };
        let (legend, chances) = match attempt.last_move() {
            _ if self.shows_hint => (language.chances_of_next_move(), attempt.chances(solution)),
            Some(choice) => (language.chances_of_last_move(), choice.chances),
            None => ("", [None; 4]),
        };
        let by_move = Direction::ALL
            .map(|to| Fact::new(language.direction(to), figure(chances[to as usize])));
        let board = BoardView::at(attempt.game().board(), self.animation, cx.now);
        vec![
            Block::text(TextStyle::Heading(tone), heading).announced_at(Place::Main),
            Block::Boards(Boards::new(vec![Figure::new(board)])).at(Place::Main),
            Block::Facts(totals).announced_at(Place::Side),
            Block::text(TextStyle::Caption, words).announced_at(Place::Side),
            Block::text(TextStyle::Legend, legend).at(Place::Side),
            Item { is_announced: self.shows_hint, ..Block::Facts(by_move.into()).at(Place::Side) },
        ]
    }

    fn controls(&self, solution: &EndgameSolution, cx: Context<'_>) -> Vec<Control> {
        let is_open = self.attempt.is_open(solution);
        let again = || Control::for_key(cx.language.start_over(), AGAIN_KEY);
        let first = if is_open { cx.page_control(Command::Hint) } else { again() };
        let controls =
            [first.main(), cx.page_control(Command::Undo), again().enabled_if(is_open), cx.close()];
        controls.into_iter().chain(cx.moves(|_| is_open)).collect()
    }
}

impl Page for EndgamePage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let solution = self.solution(cx)?;
        match event {
            PageEvent::Key(Key::Arrow(direction)) | PageEvent::Swipe(direction) => {
                self.play(direction, solution, cx);
                if self.attempt.state(solution) == EndgameState::Made {
                    let entry = JournalEntry::WonEndgame(self.formation as u8);
                    return Some(vec![Action::Journal(entry)]);
                }
            }
            PageEvent::Command(Command::Hint) => self.shows_hint = self.attempt.is_open(solution),
            PageEvent::Command(Command::Undo) => {
                self.attempt.undo();
                (self.shows_hint, self.refused, self.animation) = (false, None, None);
            }
            PageEvent::Key(AGAIN_KEY) => {
                *self = Self::seeded(self.formation, self.attempt.game().seed().wrapping_add(1));
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, percent) = (cx.language, cx.coach.percent());
        match self.solution(cx) {
            Some(it) => {
                PageView::new(language.endgames(), self.items(it, cx), self.controls(it, cx))
            }
            None => super::waiting(language.endgames(), percent, language.solving(percent), cx),
        }
    }

    fn needs(&self, _: Context<'_>) -> PageNeeds<'_> {
        PageNeeds { question: Some(Question::Endgame(self.formation)), ..PageNeeds::default() }
    }
}
