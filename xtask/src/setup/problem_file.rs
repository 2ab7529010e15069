//! Reads and writes `problem.toml`.

use super::settings::{Settings, time_limit_of};
use crate::judging::{Helper, Role};
use crate::wording::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};
use cases::{PROBLEM_FILE, decoded, parent_of};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};
use toml::{Spanned, Value};

struct Entry {
    /// From 1.
    line: usize,
    key: String,
    value: Value,
}

pub(super) fn settings_in(path: &Path) -> Result<Settings> {
    let mut settings = Settings::default();
    for entry in entries(path)? {
        set(&mut settings, &entry, parent_of(path))
            .with_context(|| format!("{}, line {}", path.display(), entry.line))?;
    }
    Ok(settings)
}

/// The `url` in the file in `folder`, whatever is wrong with its other keys.
pub fn url_in(folder: &Path) -> Option<String> {
    let entries = entries(&folder.join(PROBLEM_FILE)).ok()?;
    entries.iter().find(|entry| entry.key == "url")?.value.as_str().map(String::from)
}

/// The text of a new file.
pub fn written(url: &str, seconds: Option<f64>, mib: Option<u32>) -> String {
    let mut text = format!("url = {}\n", Value::from(url));
    text.extend(seconds.map(|seconds| format!("time_limit = {seconds} # seconds\n")));
    text.extend(mib.map(|mib| format!("memory_limit = {mib} # MiB\n")));
    text
}

/// In the file's order.
fn entries(path: &Path) -> Result<Vec<Entry>> {
    let (text, _) = decoded(&fs::read(path).with_context(|| format!("cannot read {path:?}"))?);
    let line_at = |offset: usize| 1 + text.bytes().take(offset).filter(|&it| it == b'\n').count();
    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(&text).map_err(|error| {
        let line = line_at(error.span().unwrap_or_default().start);
        // This shows what cannot be seen, such as a no-break space from a web page.
        let code = quoted(text.lines().nth(line - 1).unwrap_or_default());
        anyhow!("{}, line {line}: {}, in {code}", path.display(), error.message())
    })?;
    let entries = table.into_iter().map(|(key, value)| Entry {
        line: line_at(key.span().start),
        key: key.into_inner(),
        value,
    });
    Ok(entries.sorted_by_key(|entry| entry.line).collect())
}

fn set(settings: &mut Settings, Entry { key, value, .. }: &Entry, folder: &Path) -> Result<()> {
    match key.as_str() {
        "url" => ensure!(value.is_str(), "url must be an address in quotes"),
        "time_limit" => {
            let time = value.clone().try_into().ok().and_then(time_limit_of);
            settings.time_limit =
                Some(time.context("time_limit must be a number of seconds above 0, such as 2")?);
        }
        "memory_limit" => {
            let mib = value.clone().try_into().ok().filter(|&mib: &u32| mib > 0);
            settings.memory_in_mib = Some(
                mib.context("memory_limit must be a whole number of MiB above 0, such as 256")?,
            );
        }
        "checker" | "validator" if settings.checker.is_some() => {
            bail!("there is both a checker and a validator: keep one")
        }
        "checker" => settings.checker = Some(helper(Role::Checker, value, folder)?),
        "validator" => settings.checker = Some(helper(Role::Validator, value, folder)?),
        "reference" => settings.reference = Some(helper(Role::Reference, value, folder)?),
        _ => bail!(
            "there is no key {}; the keys are url, time_limit, memory_limit, checker, validator and reference",
            quoted(key)
        ),
    }
    Ok(())
}

fn helper(role: Role, value: &Value, folder: &Path) -> Result<Helper> {
    let name = value.as_str().with_context(|| format!("{role} must be a file's name in quotes"))?;
    let start = Path::new(name).components().next();
    let is_relative = !matches!(start, Some(Component::RootDir | Component::Prefix(_)));
    let rule = format!("a {role} is named by its path from the folder of {PROBLEM_FILE}");
    ensure!(is_relative, "{name:?} is not a relative path; {rule}");
    ensure!(folder.join(name).is_file(), "there is no file {name:?}; {rule}, and is no command");
    Ok(Helper { role, name: name.into(), home: Some(folder.into()) })
}
