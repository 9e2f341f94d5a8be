//! What the `wasm-bindgen` program does for the page, without the web server and client that make
//! it slow to build. The lock file keeps this at the version of the page's own library.

mod sorting;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (module, folder) =
        arguments.next().zip(arguments.next()).ok_or("usage: bindgen MODULE.wasm FOLDER")?;
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .out_name("game2048")
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(&folder)?;
    let module = Path::new(&folder).join("game2048_bg.wasm");
    fs::write(&module, sorting::by_name(&fs::read(&module)?)?)?;
    Ok(())
}
