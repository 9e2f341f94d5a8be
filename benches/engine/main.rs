//! The engine beside its peers. docs/reference/performance.md has the results.

mod baseline;
mod games;
mod race;
mod slides;
mod workload;

fn main() {
    let tables = baseline::Tables::new();
    slides::all(&tables);
    games::classic(&tables);
    games::long();
}
