//! Times contenders in turn, many times over, so that a noisy machine slows them all alike.

use std::time::{Duration, Instant};

const LENGTH: Duration = Duration::from_secs(3);

/// A name, and some work that returns how many operations it did.
pub type Contender<'a> = (&'a str, &'a mut dyn FnMut() -> u64);

/// Prints each one's median time per operation, and the median of its ratio to the first's.
pub fn race(title: &str, contenders: &mut [Contender]) {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if args.iter().any(|filter| !filter.starts_with('-') && !title.contains(filter)) {
        return;
    }
    // `cargo test` runs it once, for the checks.
    let length = if args.iter().any(|arg| arg == "--bench") { LENGTH } else { Duration::ZERO };
    let (began, mut rounds) = (Instant::now(), Vec::<Vec<f64>>::new());
    while rounds.is_empty() || began.elapsed() < length {
        rounds.push(contenders.iter_mut().map(|(_, work)| nanoseconds_each(work)).collect());
    }
    println!("{title}");
    for (n, (name, _)) in contenders.iter().enumerate() {
        let time = median(rounds.iter().map(|times| times[n]));
        let ratio = median(rounds.iter().map(|times| times[n] / times[0]));
        println!("  {name:<34}{time:>8.1} ns{ratio:>7.2}");
    }
}

fn nanoseconds_each(work: &mut dyn FnMut() -> u64) -> f64 {
    // The first run fills the caches that the others have emptied.
    work();
    let began = Instant::now();
    let count = work();
    began.elapsed().as_secs_f64() * 1e9 / count as f64
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
