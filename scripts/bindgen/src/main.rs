//! Writes a module's JavaScript glue and types, as `wasm-pack build --target web` would.
//!
//! That tool and wasm-bindgen's own take minutes to install, mostly for parts that are not used here.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: plsa-bindgen MODULE.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // One loader finds every module, inline or by URL, and hands it to the glue.
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
