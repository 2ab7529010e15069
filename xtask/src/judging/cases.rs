//! Pairs of input and answer files.

use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
}

/// Each `NAME.in` of a folder, with its `NAME.out` or `NAME.ans`. Half a pair is an error.
pub fn read_all(folder: &Path) -> Result<Vec<Case>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut inputs = BTreeSet::new();
    for entry in entries {
        let path = entry?.path();
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
        match path.extension().and_then(|extension| extension.to_str()) {
            _ if is_hidden => {}
            Some("in") => drop(inputs.insert(path)),
            // `a.out` is what a C compiler leaves behind, not half a pair.
            Some("out" | "ans")
                if !path.with_extension("in").exists() && !path.ends_with("a.out") =>
            {
                bail!("{path:?} has no input: add {:?}", path.with_extension("in"))
            }
            _ => {}
        }
    }
    let mut cases = inputs.iter().map(|input| read(input)).collect::<Result<Vec<_>>>()?;
    // Judges number their files, and 2 belongs before 10.
    cases.sort_by_key(|case| case.name.parse::<u64>().ok());
    Ok(cases)
}

fn read(input: &Path) -> Result<Case> {
    let answers = ["out", "ans"].map(|extension| input.with_extension(extension));
    let Some(answer) = answers.iter().find(|path| path.exists()) else {
        bail!("{input:?} has no answer: add {:?}", answers[0]);
    };
    // Decoding obeys a byte-order mark, so a file saved by PowerShell works with any program.
    let text = |path: &Path| -> Result<String> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
    };
    Ok(Case {
        name: input.file_stem().unwrap_or_default().to_string_lossy().into(),
        input: text(input)?.into(),
        answer: text(answer)?,
    })
}
