//! `game2048-gui`: the game in a window, or in a browser.

#![cfg_attr(windows, windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    gui::desktop::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    gui::web::main();
}
