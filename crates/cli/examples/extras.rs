//! Writes what a package holds besides the programs: manual pages, completions and the icon.
//!
//!     cargo run -p cli --example extras -- FOLDER

#[path = "../src/args.rs"]
#[expect(dead_code, reason = "only the flags' descriptions are read")]
mod args;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use app::native::{WindowFlags, localised};
use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> Result<(), Box<dyn Error>> {
    let share = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    for mut command in [args::Args::command(), WindowFlags::command()].map(localised) {
        clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
        let name = command.get_name().to_owned();
        for (shell, place, file) in [
            (Shell::Bash, "bash-completion/completions", name.clone()),
            (Shell::Zsh, "zsh/vendor-completions", format!("_{name}")),
            (Shell::Fish, "fish/vendor_completions.d", format!("{name}.fish")),
        ] {
            let mut file = fs::File::create(folder(place)?.join(file))?;
            clap_complete::generate(shell, &mut command, &name, &mut file);
        }
    }
    let icon = folder("icons/hicolor/256x256/apps")?.join("game2048.png");
    Ok(fs::write(icon, app::share::icon_png(256))?)
}
