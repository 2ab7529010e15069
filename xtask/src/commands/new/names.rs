//! What a problem may be called, and what to call one that came from a judge's page.

use anyhow::{Result, ensure};
use itertools::Itertools;

const LONGEST_CHOSEN: usize = 32;

/// Parts of an address that say nothing of which problem it is.
const FILLERS: [&str; 12] = [
    "contest",
    "contests",
    "description",
    "en",
    "gym",
    "index",
    "problem",
    "problems",
    "problemset",
    "show",
    "task",
    "tasks",
];

pub fn check(name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(is_allowed)
            && name.len() <= 64,
        "{name:?} cannot name a binary: use up to 64 ASCII letters, digits, _ and -, starting with a letter or digit"
    );
    ensure!(
        !is_reserved(&folded(name)),
        "{name:?} is reserved by cargo, by Windows or by this project"
    );
    Ok(())
}

/// Windows and macOS ignore case, and rustc reads `-` as `_`.
pub fn folded(name: &str) -> String {
    name.to_ascii_lowercase().replace('-', "_")
}

fn is_reserved(name: &str) -> bool {
    let cargo = ["build", "deps", "examples", "incremental"];
    let is_device = matches!(
        name.as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    is_device || cargo.contains(&name) || ["grid_bfs", "grid_bfs_bench", "xtask"].contains(&name)
}

/// Short and valid, such as `p1443`, `abc176_d` or `cf1613_e`.
pub fn chosen(address: &str, title: &str) -> String {
    let name = from_address(address).unwrap_or_else(|| slug(title));
    let name = name[..name.len().min(LONGEST_CHOSEN)].trim_end_matches('_');
    if check(name).is_ok() {
        name.into()
    } else {
        format!("problem_{name}").trim_end_matches('_').into()
    }
}

fn from_address(address: &str) -> Option<String> {
    let address = address.split_once("://")?.1;
    let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let (host, path) = path.split_once('/')?;
    // On vjudge the path goes on after the `#`. A single word there is only a place on the page.
    let more_path = if fragment.contains('/') { fragment } else { "" };
    let mut parts = Vec::new();
    for part in path.split('/').chain(more_path.split('/')) {
        if !part.contains(['.', '%']) && !FILLERS.contains(&slug(part).as_str()) {
            parts.push(slug(part));
        }
    }
    let pairs = query.split('&').filter_map(|pair| pair.split_once('=')).collect_vec();
    let contest = pairs.iter().find(|(key, _)| *key == "cid");
    for (key, number) in &pairs {
        if ["id", "pid", "cpid", "num", "problem"].contains(key) {
            parts.push(slug(
                &contest.map_or(number.to_string(), |(_, it)| format!("{it}_{number}")),
            ));
        }
    }
    parts.retain(|part| !part.is_empty());

    let mut name = parts.pop()?;
    // A letter or a small number means something only within its contest.
    if let Some(contest) = parts.pop()
        && name.len() <= 2
    {
        name = format!("{contest}_{name}");
    }
    let site = match host.split('.').find(|label| !["www", "acm", "open"].contains(label))? {
        "codeforces" => "cf",
        "acmicpc" => "boj",
        site => site,
    };
    Some(if name.starts_with(|c: char| c.is_ascii_digit()) { slug(site) + &name } else { name })
}

fn slug(text: &str) -> String {
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .join("_")
        .to_ascii_lowercase()
}
