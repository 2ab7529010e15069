//! The `std`-only replacements for the crates that a judge lacks.

use super::Crate;
use super::features::Features;
use super::load::Loader;
use anyhow::Result;
use include_dir::{Dir, include_dir};
use std::io;
use std::path::Path;

static STAND_INS: Dir = include_dir!("$CARGO_MANIFEST_DIR/stand_ins");

/// Each name, and whether AtCoder has the real crate.
const CRATES: [(&str, bool); 3] = [("proconio", true), ("itertools", true), ("encoding_rs", false)];

pub fn stand_ins(keep_crates: bool) -> Result<Vec<Crate>> {
    let read = &|path: &Path| {
        let text = STAND_INS.get_file(path).and_then(|file| file.contents_utf8());
        Ok(text.ok_or(io::ErrorKind::NotFound)?.into())
    };
    let needed = CRATES.into_iter().filter(|&(_, on_atcoder)| !(keep_crates && on_atcoder));
    let load = |name: &str| {
        Loader { read, features: &Features::default() }.load(&Path::new(name).join("lib.rs"))
    };
    needed.map(|(name, _)| Ok(Crate { name: name.into(), text: load(name)? })).collect()
}
