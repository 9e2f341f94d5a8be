//! A move beside another, in a review, in practice and on the command line.

use super::{Block, Boards, Figure, Item, Mark, Place, TextStyle, Tone};
use crate::coach::MoveFeedback;
use crate::text::Language;

#[derive(Debug)]
pub struct Explanation {
    pub feedback: MoveFeedback,
    pub beside: ComparedWith,
}

/// What the move that was played is set beside.
#[derive(Clone, Copy, Debug)]
pub enum ComparedWith {
    /// The player may yet find the best move.
    Nothing,
    /// The best move, if the played one was an error.
    Best,
    /// An error that was avoided.
    Error(MoveFeedback),
}

impl Explanation {
    /// A heading, the boards, and at `place` the words.
    pub(crate) fn items(
        &self,
        (title, words): (String, String),
        place: Place,
        language: Language,
    ) -> Vec<Item<'static>> {
        let heading = TextStyle::Heading(Tone::of(self.feedback.judgement.grade));
        vec![
            Block::text(heading, title).announced_at(Place::Main),
            Block::Boards(Boards { slots: 3, ..Boards::new(self.figures(language)) })
                .at(Place::Main),
            Block::text(TextStyle::Caption, words).announced_at(place),
        ]
    }

    /// The position, and the board after each move's slide. An error's has the cells marked that its
    /// reason speaks of.
    pub fn figures(&self, language: Language) -> Vec<Figure> {
        let MoveFeedback { rules, board, judgement } = self.feedback;
        let figure = |direction, tone, caption: String, error: Option<MoveFeedback>| {
            let after = rules.slide(&board, direction).map_or(board, |(after, _)| after);
            let cells = error.and_then(|it| it.evidence()).into_iter().flat_map(|it| it.cells);
            let figure = Figure::new(&after).captioned(caption, tone);
            let marks = cells.map(Mark::Highlight).collect();
            ((direction, tone), Figure { marks, is_optional: error.is_none(), ..figure })
        };
        let (played, best, is_error) =
            (judgement.played, judgement.best, judgement.grade.is_error());
        let other = match self.beside {
            ComparedWith::Best if is_error => {
                Some(figure(best, Tone::Good, language.after_best(language.direction(best)), None))
            }
            ComparedWith::Error(error @ MoveFeedback { judgement: it, .. }) => {
                let caption = language.after_worse(language.direction(it.played));
                Some(figure(it.played, Tone::of(it.grade), caption, Some(error)))
            }
            ComparedWith::Best | ComparedWith::Nothing => None,
        };
        let caption = language.after_played(language.direction(played));
        let main = (is_error || other.is_none()).then_some(self.feedback);
        let moves = [figure(played, Tone::of(judgement.grade), caption, main)];
        let (arrows, slid): (_, Vec<_>) = moves.into_iter().chain(other).unzip();
        let before = Figure::new(&board).captioned(language.position_before(), Tone::Muted);
        [Figure { arrows, is_optional: true, ..before }].into_iter().chain(slid).collect()
    }
}
