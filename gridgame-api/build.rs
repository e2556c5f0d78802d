//! Lists this crate's files for `SOURCES`, so that an installed `gridgame` can hand them out.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for top in ["Cargo.toml", "build.rs", "include", "src"] {
        println!("cargo::rerun-if-changed={top}");
        collect(top, &mut files)?;
    }
    files.sort();
    let entries: String = files
        .iter()
        .map(|file| {
            format!(
                r#"({file:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))),"#
            )
        })
        .collect();
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(
        Path::new(&folder).join("sources.rs"),
        format!("&[{entries}]"),
    )
}

fn collect(path: &str, files: &mut Vec<String>) -> io::Result<()> {
    if Path::new(path).is_dir() {
        for entry in fs::read_dir(path)? {
            collect(&format!("{path}/{}", entry?.file_name().display()), files)?;
        }
    } else if [".rs", ".h", ".toml"]
        .iter()
        .any(|ending| path.ends_with(ending))
    {
        files.push(path.to_owned());
    }
    Ok(())
}
