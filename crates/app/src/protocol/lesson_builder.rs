//! Makes the view of a move beside the best one, for the screens and for the command line.

use engine::{Board, Direction, Tile};
use solver::{Foresight, Grade, Hazard};

use super::{LessonBoard, LessonView, Mark};
use crate::chars::arrow;
use crate::coach::Verdict;
use crate::text::Language;

#[derive(Debug)]
pub struct Lesson<'a> {
    pub verdict: Verdict,
    /// What really followed, if the move is from a game.
    pub sequel: Option<&'a [(Direction, Board)]>,
    /// Of the played and the best move, once the solver has looked.
    pub foreseen: Option<&'a [Option<Foresight>; 2]>,
    /// How far along their lines the boards are. From the end they go back to the start.
    pub steps: usize,
}

impl Lesson<'_> {
    pub fn view(&self, title: String, words: String, text: Language) -> LessonView {
        let Verdict { board, played, best, grade, .. } = self.verdict;
        let foreseen = self.foreseen.map_or([None; 2], |both| both.each_ref().map(Option::as_ref));
        let moves = [
            (played, grade, text.after_played(text.direction(played)), self.sequel),
            (best, Grade::Best, text.after_best(text.direction(best)), None),
        ];
        // A move that is about as good as the best is not set beside it.
        let moves = &moves[..1 + usize::from(self.verdict.is_error())];
        let arrows = moves.iter().map(|&(direction, grade, ..)| (direction, grade)).collect();
        let mut boards = vec![LessonBoard {
            arrows,
            ..LessonBoard::plain(board, text.position_before().into())
        }];
        for ((direction, grade, caption, sequel), foreseen) in moves.iter().zip(foreseen) {
            let slid = self.verdict.rules.slide(&board, *direction).map_or(board, |(slid, _)| slid);
            let line = sequel.or(foreseen.map(|it| &it.line[..])).unwrap_or_default();
            let shown = self.along(LessonBoard::plain(slid, caption.clone()), line, foreseen, text);
            boards.push(LessonBoard { grade: Some(*grade), ..shown });
        }
        let key = boards.iter().any(|it| !it.marks.is_empty()).then_some(text.hazards_key());
        LessonView { title, grade: Some(grade), boards, words, key }
    }

    /// At first the slid board with its hazards, and then the boards of its line.
    fn along(
        &self,
        slid: LessonBoard,
        line: &[(Direction, Board)],
        foreseen: Option<&Foresight>,
        text: Language,
    ) -> LessonBoard {
        let made = (self.steps % (Foresight::LINE + 1)).min(line.len());
        let to_come = line.get(made.max(1)..).unwrap_or_default();
        let arrows: Vec<_> = to_come.iter().map(|&(direction, _)| arrow(direction)).collect();
        let words =
            if arrows.is_empty() { String::new() } else { text.line_follows(arrows.join(" ")) };
        match made.checked_sub(1) {
            None => LessonBoard { marks: foreseen.map_or(Vec::new(), marks), line: words, ..slid },
            Some(index) => LessonBoard { board: line[index].1, line: words, ..slid },
        }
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
