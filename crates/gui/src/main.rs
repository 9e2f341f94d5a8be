//! `game2048-gui`: the game in a window.

#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    gui::desktop::main()
}
