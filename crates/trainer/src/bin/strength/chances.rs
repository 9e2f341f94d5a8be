//! Whether chances come true, board by board.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;

use anyhow::Result;
use engine::{Board, Game};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use trainer::program::{with_path, write_file};
use trainer::stats::{CALIBRATION_HEADER, Playouts, calibration_row};

use crate::{Setup, boards, plot};

/// A board, and how the solver did from it.
#[derive(Serialize, Deserialize)]
struct Sample {
    kind: String,
    board: Board,
    #[serde(flatten)]
    playouts: Playouts,
}

pub fn print(setup: &Setup) -> Result<()> {
    let samples = play_out(setup)?;
    let stated = Vec::from_iter(samples.iter().filter_map(|sample| {
        let hint = setup.solver.hint(setup.rules, &sample.board, setup.depth);
        Some((hint.chance(hint.best()?)?, sample))
    }));
    println!("{} of {} boards have no chance", samples.len() - stated.len(), samples.len());
    println!("{CALIBRATION_HEADER}");
    let kinds = BTreeSet::from_iter(stated.iter().map(|(_, sample)| sample.kind.as_str()));
    for kind in kinds.into_iter().map(Some).chain([None]) {
        let of_kind = stated.iter().filter(|(_, it)| kind.is_none_or(|kind| it.kind == kind));
        let boards = Vec::from_iter(of_kind.map(|(chance, it)| (*chance, it.playouts)));
        println!("{}", calibration_row(kind.unwrap_or("all"), &boards));
    }
    for (chance, sample) in stated.iter().filter(|(chance, it)| it.playouts.refutes(*chance)) {
        let Playouts { made, played } = sample.playouts;
        println!("{:#}: {chance:.2} stated, {made} of {played} made", sample.board);
    }
    let pairs = stated.iter().map(|(chance, it)| (*chance, it.playouts.rate())).collect();
    plot::write(setup, "how often it came true", &[(setup.rules.size().to_string(), pairs)])
}

/// Plays each board once in each round, so that an interrupted run has saved an even sample.
fn play_out(setup: &Setup) -> Result<Vec<Sample>> {
    let mut samples: Vec<Sample> = match setup.options.rates.as_ref().filter(|it| it.exists()) {
        Some(path) => {
            with_path(path, || Ok(serde_json::from_reader(BufReader::new(File::open(path)?))?))?
        }
        None => setup.each_seed(|seed| {
            let (kind, board) = boards::generate(setup, seed);
            Sample { kind: kind.into(), board, playouts: Playouts::default() }
        }),
    };
    for round in 0..setup.options.playouts {
        let due = samples.par_iter_mut().enumerate().filter(|(_, it)| it.playouts.played == round);
        due.for_each(|(number, Sample { board, playouts, .. })| {
            let game =
                Game::from_board(*board, setup.rules, (number as u64) << 32 | u64::from(round));
            playouts.made += u32::from(game.is_ok_and(|game| setup.makes_goal(game)));
            playouts.played += 1;
        });
        if let Some(path) = &setup.options.rates {
            write_file(path, |file| Ok(serde_json::to_writer(file, &samples)?))?;
        }
    }
    Ok(samples)
}
