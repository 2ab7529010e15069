//! What our six problems are called.

/// Each one's name, and then its title and its judges' numbers.
const NAMES: [(&str, &[&str]); 6] = [
    ("corn_maze", &["Corn Maze S", "P1825", "1825"]),
    ("elixir", &["仙岛求药", "1251", "YBT 1251", "2727", "NOI 2727", "3726", "D1227"]),
    ("knight", &["马的遍历", "P1443", "1443"]),
    ("maze_path", &["迷宫问题", "POJ 3984", "3984", "1255", "YBT 1255"]),
    ("portal_maze", &["走迷宫", "SCAU 18276", "18276"]),
    ("wrap_maze", &["走迷宫2", "SCAU 18440", "18440"]),
];

/// The name of the problem of ours that `asked` stands for.
pub fn one_of_ours(asked: &str) -> Option<&'static str> {
    for (name, aliases) in NAMES {
        if is_same_name(name, asked) || aliases.iter().any(|alias| is_same_name(alias, asked)) {
            return Some(name);
        }
    }
    None
}

/// Takes `Corn Maze` for `corn_maze`, and `POJ 3984` for `poj3984`.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let folded = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
    folded(one) == folded(other)
}
