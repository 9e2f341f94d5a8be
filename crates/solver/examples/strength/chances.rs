//! Whether chances come true, board by board.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use engine::{Board, Game};
use serde::{Deserialize, Serialize};

use crate::samples::mean_and_error;
use crate::{Bench, boards, plot};

/// A chance that is further than this from the real one misleads.
const FAR: f64 = 0.15;

/// How the solver fared from one board.
#[derive(Serialize, Deserialize)]
struct Rate {
    kind: String,
    board: Board,
    #[serde(default)]
    made: u32,
    #[serde(default)]
    played: u32,
}

impl Rate {
    fn share(&self) -> f64 {
        f64::from(self.made) / f64::from(self.played)
    }

    /// On average, the square of the distance between `chance` and the real one. Taking the noise
    /// of the sample out can leave it below 0.
    fn squared_error(&self, chance: f64) -> f64 {
        let share = self.share();
        (chance - share).powi(2) - share * (1.0 - share) / f64::from(self.played - 1)
    }

    /// Whether the games would be under 5% likely if the real chance were within `FAR`.
    fn refutes(&self, chance: f64) -> bool {
        let nearest = self.share().clamp(chance - FAR, chance + FAR);
        let exactly = |made: u32| {
            let ways = (0..made).map(|n| f64::from(self.played - n) / f64::from(n + 1));
            let lost = self.played - made;
            ways.product::<f64>() * nearest.powi(made as i32) * (1.0 - nearest).powi(lost as i32)
        };
        let tail = if self.share() < chance { 0..=self.made } else { self.made..=self.played };
        tail.map(exactly).sum::<f64>() < 0.05
    }
}

pub fn print(bench: &Bench) -> Result<(), Box<dyn Error>> {
    let rates = rates(bench)?;
    let stated = |rate| {
        let Rate { board, .. } = rate;
        let hint = bench.solver.hint(bench.rules, &board, bench.depth);
        Some((hint.chance(hint.best()?)?, rate))
    };
    let (count, all) = (rates.len(), Vec::from_iter(rates.into_iter().filter_map(stated)));
    println!("{} of {count} boards have no chance", count - all.len());
    println!(
        "| boards | count | mean chance | came true | mean distance | root mean square error | refuted |"
    );
    for kind in BTreeSet::from_iter(all.iter().map(|(_, rate)| &rate.kind)) {
        row(kind, all.iter().filter(|(_, rate)| rate.kind == *kind));
    }
    row("all", all.iter());
    for (chance, rate) in all.iter().filter(|(chance, rate)| rate.refutes(*chance)) {
        println!("{:#}: {chance:.2} stated, {} of {} made", rate.board, rate.made, rate.played);
    }
    let pairs = all.iter().map(|(chance, rate)| (*chance, rate.share())).collect();
    Ok(plot::write(bench, "how often it came true", &[(bench.rules.size().to_string(), pairs)])?)
}

/// Plays each board once in each round, so that a run that is stopped has kept an even sample.
fn rates(bench: &Bench) -> Result<Vec<Rate>, Box<dyn Error>> {
    let mut rates: Vec<Rate> = match bench.options.rates.as_ref().filter(|path| path.exists()) {
        Some(path) => serde_json::from_slice(&fs::read(path)?)?,
        None => bench.each_seed(|seed| {
            let (kind, board) = boards::deal(bench, seed);
            Rate { kind: kind.into(), board, made: 0, played: 0 }
        }),
    };
    for round in 0..bench.options.playouts {
        let results = bench.each(rates.len() as u64, |number| {
            let rate = Some(&rates[number as usize]).filter(|rate| rate.played == round)?;
            let game = Game::from_board(rate.board, bench.rules, number << 32 | u64::from(round));
            Some(game.is_ok_and(|mut game| bench.makes_goal(&mut game)))
        });
        for (rate, made) in rates.iter_mut().zip(results) {
            rate.made += u32::from(made == Some(true));
            rate.played += u32::from(made.is_some());
        }
        if let Some(path) = &bench.options.rates {
            fs::write(path, serde_json::to_vec(&rates)?)?;
        }
    }
    Ok(rates)
}

fn row<'a>(name: &str, boards: impl Iterator<Item = &'a (f64, Rate)> + Clone) {
    let mean = |of: fn(&(f64, Rate)) -> f64| mean_and_error(boards.clone().map(of));
    let (said, happened) = (mean(|it| it.0).0, mean(|it| it.1.share()).0);
    let (square, error) = mean(|(chance, rate)| rate.squared_error(*chance));
    let [low, root, high] = [square - error, square, square + error].map(|it| it.max(0.0).sqrt());
    let distance = mean(|(chance, rate)| (chance - rate.share()).abs()).0;
    let refuted = boards.clone().filter(|(chance, rate)| rate.refutes(*chance)).count();
    println!(
        "| {name} | {} | {said:.3} | {happened:.3} | {distance:.3} | {root:.3} ({low:.3} to {high:.3}) | {refuted} |",
        boards.count()
    );
}
