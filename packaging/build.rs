//! The build script of both programs: on Windows it gives them an icon and a version.
//!
//! The icon is the web page's: `convert icon.png -define icon:auto-resize=256,48,32,16 game2048.ico`.

use std::env;

const ICON: &str = "../../packaging/game2048.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        // Task Manager shows the description as the program's name.
        resources.set("ProductName", "2048").set("FileDescription", "2048").set_icon(ICON);
        // Not every toolchain has a resource compiler, and the game plays without.
        if let Err(error) = resources.compile() {
            println!("cargo::warning=the program gets no icon or version: {error}");
        }
    }
}
