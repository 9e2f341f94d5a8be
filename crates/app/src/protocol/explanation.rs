//! A move beside the best one, in a review, in practice and on the command line.

use engine::{Board, Direction, Tile};
use solver::{Foresight, Grade, Hazard};

use super::{Block, Boards, Figure, Item, Mark, Place, TextStyle, Tone};
use crate::chars::arrow;
use crate::coach::Verdict;
use crate::text::Language;

#[derive(Debug)]
pub struct Explanation<'a> {
    pub verdict: Verdict,
    /// What really came next, if the move is from a game.
    pub sequel: Option<&'a [(Direction, Board)]>,
    /// Of the played and the best move, once the solver has looked.
    pub foreseen: Option<&'a [Option<Foresight>; 2]>,
    /// How many moves the boards have been stepped on. From the end they go back to the start.
    pub steps: usize,
}

impl Explanation<'_> {
    /// A heading, the boards, and at `place` the words and what the marks mean.
    pub(crate) fn items(
        &self,
        (title, words): (String, String),
        place: Place,
        text: Language,
    ) -> Vec<Item<'static>> {
        let figures = self.figures(text);
        let has_marks = figures.iter().any(|figure| !figure.marks.is_empty());
        let heading = TextStyle::Heading(Tone::of(self.verdict.grade));
        vec![
            Block::text(heading, title).news_at(Place::Main),
            Block::Boards(Boards { places: 3, ..Boards::new(figures) }).at(Place::Main),
            Block::text(TextStyle::Caption, words).news_at(place),
            Block::text(TextStyle::Legend, if has_marks { text.hazards_key() } else { "" })
                .at(place),
        ]
    }

    /// The position, the board after the played move, and after an error that of the best move.
    pub fn figures(&self, text: Language) -> Vec<Figure> {
        let Verdict { board, played, best, grade, .. } = self.verdict;
        let foreseen = self.foreseen.map_or([None; 2], |both| both.each_ref().map(Option::as_ref));
        let moves = [
            (played, Tone::of(grade), text.after_played(text.direction(played)), self.sequel),
            (best, Tone::of(Grade::Best), text.after_best(text.direction(best)), None),
        ];
        let moves = &moves[..1 + usize::from(self.verdict.is_error())];
        let arrows = moves.iter().map(|&(direction, tone, ..)| (direction, tone)).collect();
        let before = Figure::new(&board).captioned(text.position_before(), Tone::Muted);
        let mut figures = vec![Figure { arrows, ..before }];
        for ((direction, tone, caption, sequel), foreseen) in moves.iter().zip(foreseen) {
            let slid = self.verdict.rules.slide(&board, *direction).map_or(board, |(slid, _)| slid);
            let line = sequel.or(foreseen.map(|it| &it.line[..])).unwrap_or_default();
            figures.push(self.stepped(slid, line, foreseen, text).captioned(caption, *tone));
        }
        figures[..moves.len()].iter_mut().for_each(|figure| figure.is_optional = true);
        figures
    }

    /// At first the slid board with its hazards, and then the boards of its line.
    fn stepped(
        &self,
        slid: Board,
        line: &[(Direction, Board)],
        foreseen: Option<&Foresight>,
        text: Language,
    ) -> Figure {
        let made = (self.steps % (Foresight::LINE + 1)).min(line.len());
        let to_come = line.get(made.max(1)..).unwrap_or_default();
        let arrows: Vec<_> = to_come.iter().map(|&(direction, _)| arrow(direction)).collect();
        let footer =
            if arrows.is_empty() { String::new() } else { text.line_follows(arrows.join(" ")) };
        let figure = match made.checked_sub(1) {
            None => Figure { marks: foreseen.map_or(Vec::new(), marks), ..Figure::new(&slid) },
            Some(index) => Figure::new(&line[index].1),
        };
        Figure { footer: Some(footer), ..figure }
    }
}

fn marks(foreseen: &Foresight) -> Vec<Mark> {
    let mark = |in_cell: &[Hazard]| {
        let is_fatal = in_cell.iter().any(|hazard| hazard.is_fatal);
        let worst = in_cell.iter().filter(|hazard| hazard.is_fatal == is_fatal);
        let labels = if is_fatal { ["2×", "4×", "×"] } else { ["2!", "4!", "!"] };
        let label = match worst.map(|hazard| hazard.spawn.tile).collect::<Vec<_>>()[..] {
            [Tile::TWO] => labels[0],
            [_] => labels[1],
            _ => labels[2],
        };
        Mark::Hazard { at: in_cell[0].spawn.at, label, is_fatal }
    };
    foreseen.hazards.chunk_by(|a, b| a.spawn.at == b.spawn.at).map(mark).collect()
}
