//! `game2048 run`: keys in, positions out.

use app::native::{Failure, FolderFlag, InputFile};
use app::play::{Press, Step};
use app::text::Language;
use engine::{Game, Key, ParseMovesError, parse_moves};

use crate::args::Run;
use crate::json::{self, StepLine};
use crate::output::{CommandResult, Output};

pub fn run(args: &Run, folder: &FolderFlag, out: &mut Output) -> CommandResult {
    let language = out.language;
    let from_input = args.moves_file.as_deref().is_some_and(InputFile::is_standard_input);
    if from_input && args.position.reads_standard_input() {
        return Err(Failure::Input(language.input_twice().into()).into());
    }
    let game = args.position.game(folder, language)?;
    let (each, json) = (args.each, args.format.json);
    // With moves to make, a program expects one line and then one for each of its keys.
    if each && args.moves.is_none() && args.moves_file.is_none() {
        return print_positions(&game, json, out);
    }
    let mut runner = Runner { game, each, json, counts_seeds: args.position.rules.has_seed(), out };
    if from_input && args.each {
        return runner.stream(InputFile::standard_input(language));
    }
    let (name, moves) = match &args.moves_file {
        Some(path) => {
            let mut source = InputFile::open(path, language)?;
            let moves = source.text(Key::MAX_TEXT_LEN)?;
            (source.name, moves)
        }
        None => ("--moves".into(), args.moves.clone().unwrap_or_default()),
    };
    // Read twice, so that a mistake prints nothing and a long file is not held as keys too.
    let lines = || (1..).zip(moves.lines()).map(|(at, line)| Line::read(line, at, &name, language));
    lines().try_for_each(|line| line.map(drop))?;
    runner.show(None)?;
    lines().try_for_each(|line| runner.take(line?))?;
    runner.close()
}

/// The opening of a game, and the result of each of its moves.
pub fn print_positions(game: &Game, json: bool, out: &mut Output) -> CommandResult {
    let replay = game.replay();
    let mut runner = Runner { game: replay.opening(), each: true, json, counts_seeds: false, out };
    runner.show(None)?;
    replay.recorded_moves().try_for_each(|recorded| runner.press(Press::Recorded(recorded)))
}

enum Line {
    Keys(Vec<Key>),
    New { seed: Option<u64> },
}

impl Line {
    fn read(line: &str, number: usize, source: &str, language: Language) -> Result<Self, Failure> {
        let text = line.trim();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if first.eq_ignore_ascii_case("new") {
            let seed = (!rest.is_empty()).then(|| language.read_seed(rest)).transpose();
            let seed =
                seed.map_err(|what| Failure::Input(language.at_line(source, number, what)))?;
            return Ok(Self::New { seed });
        }
        parse_moves(line).map(Self::Keys).map_err(|mut error| {
            if let ParseMovesError::Unknown { line, .. } = &mut error {
                *line = number;
            }
            Failure::Input(language.fact(source, language.moves_error(&error)))
        })
    }
}

struct Runner<'a> {
    game: Game,
    each: bool,
    json: bool,
    /// Whether a game with no seed of its own takes the one after the last game's.
    counts_seeds: bool,
    out: &'a mut Output,
}

impl Runner<'_> {
    fn stream(&mut self, source: InputFile) -> CommandResult {
        let name = source.name.clone();
        self.show(None)?;
        self.out.flush()?;
        (1..).zip(source.lines(Key::MAX_TEXT_LEN)).try_for_each(|(number, line)| {
            self.take(Line::read(&line?, number, &name, self.out.language)?)?;
            self.out.flush()
        })
    }

    fn take(&mut self, line: Line) -> CommandResult {
        match line {
            Line::Keys(keys) => keys.into_iter().try_for_each(|key| self.press(key.into())),
            Line::New { seed } => {
                self.close()?;
                let seed = seed.or(self.counts_seeds.then(|| self.game.seed().wrapping_add(1)));
                self.game = self.game.restarted(seed.unwrap_or_else(engine::fresh_seed));
                self.show(None)
            }
        }
    }

    fn press(&mut self, press: Press) -> CommandResult {
        let step = Step::take(&mut self.game, press);
        self.show(Some(&step))
    }

    /// An opening has no `step`.
    fn show(&mut self, step: Option<&Step>) -> CommandResult {
        let (game, language) = (&self.game, self.out.language);
        match (self.each, self.json) {
            (false, _) => Ok(()),
            (true, true) => self.out.json(&StepLine::new(game, step)),
            (true, false) => {
                let opening = || language.fact(language.seed(), game.seed());
                let what = step.map_or_else(opening, |step| language.step(step, game));
                self.out.line(format_args!("{what}\n{}\n", language.position(game)))
            }
        }
    }

    fn close(&mut self) -> CommandResult {
        let (game, language) = (&self.game, self.out.language);
        match (self.each, self.json) {
            (true, _) => Ok(()),
            (false, true) => self.out.json(&json::game(game)),
            (false, false) => {
                self.out.line(language.position(game))?;
                self.out.line(language.fact(language.seed(), game.seed()))?;
                self.out.line(language.fact(language.replay(), game.replay()))
            }
        }
    }
}
