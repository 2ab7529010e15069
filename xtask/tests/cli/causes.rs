//! `Likely cause`: learners' C++ programs, each with one slip typed into it.

use crate::harness::{PROBLEMS, folder, installed, learners, run, tool_if_installed};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The problem, some right text in its program, the wrong text, and the cause to name, if any.
type Slip = (&'static str, &'static str, &'static str, Option<&'static str>);

const SWAPPED: Option<&str> = Some("rows and columns are swapped");
const RIDE: &str = "slide(f.x, f.y);";
const OPTIONAL_RIDE: &str = "{ Node g = f; slide(g.x, g.y); for (int i = 0; i < 4; i++) {
    int x = g.x + dx[i], y = g.y + dy[i];
    if (a[x][y] != '#' && !vis[x][y]) vis[x][y] = true, q.push({x, y, g.t + 1}); } }";
const STACK: &str = "deque<Node> q;\n#define push push_front\n#define pop pop_front\n";

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    ("knight", "i < 8", "i < 7", Some("(-2, -1), 2 up and 1 left, is missing")),
    ("knight", "{2, -2, 2,", "{2, -2, 1,", Some("(-1, 2), 1 up and 2 right, is mistyped as (-1, 1)")),
    ("knight", "&n, &m", "&m, &n", SWAPPED),
    ("knight", "&sx, &sy", "&sy, &sx", SWAPPED),
    ("knight", "nx > n || ny < 1 || ny > m", "nx > m || ny < 1 || ny > n", SWAPPED),
    ("knight", "dist[x][y] + 1", "dist[x][y] % 100 + 1", None),
    ("elixir", "&n, &m", "&m, &n", SWAPPED),
    ("elixir", "i < 4", "i < 2", Some("only right and down")),
    ("elixir", "i < 4", "i < 8", Some("diagonally")),
    ("elixir", "{sx, sy, 0}", "{sx, sy, 1}", Some("counts the cells")),
    ("elixir", "memset(vis, 0, sizeof vis);", "", Some("each case passes alone")),
    ("elixir", "queue<Node> q;", STACK, None),
    ("elixir", "return -1;", "return 0;", None),
    ("elixir", "x < 0 ||", "x <= 0 ||", None),
    ("elixir", "%d\\n", "%d", None),
    ("maze_path", "&a[i][j]", "&a[j][i]", SWAPPED),
    ("maze_path", "i < 4", "i < 2", Some("only right and down")),
    ("maze_path", "i < 4", "i < 8", Some("diagonally")),
    ("maze_path", "(%d, %d)", "(%d,%d)", None),
    ("corn_maze", RIDE, OPTIONAL_RIDE, Some("slides are taken as optional, but")),
    ("corn_maze", RIDE, "slide(f.x, f.y), f.t++;", Some("costing a step")),
    ("corn_maze", RIDE, "slide(f.x, f.y), vis[f.x][f.y] = true;", Some("both ends")),
    ("corn_maze", "(i != x || j != y)", "i != x && j != y", None),
    ("corn_maze", ">= 'A'", "> 'A'", None),
    ("portal_maze", "else for", "for", Some("walked across")),
    ("portal_maze", "t.y], t.step + 1", "t.y], t.step", Some("taken as free")),
    ("portal_maze", "toy[x][y] = ey;", "toy[x][y] = ey, tox[ex][ey] = x, toy[ex][ey] = y;", Some("two-way")),
    ("portal_maze", "\"die\"", "\"Die\"", None),
    ("wrap_maze", "if (sx == ex && sy == ey) return 0;", "", Some("start may equal the end")),
    ("wrap_maze", "if (x < 0) x = n - 1;", "if (x < 0) continue;", Some("the top edge does not")),
    ("wrap_maze", "y = m - 1", "y = m / 2", None),
];

/// One program that holds them all, each in a namespace. Its argument names the one to run: a
/// slip's place in `SLIPS`, or a problem for its right program.
fn all_in_one() -> Option<&'static Path> {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let mut compiler = tool_if_installed("g++")?;
    Some(BUILT.get_or_init(|| {
        let mut programs = Vec::from(PROBLEMS.map(|name| (name.to_string(), learners(name))));
        for (place, (problem, right, wrong, _)) in SLIPS.iter().enumerate() {
            assert!(learners(problem).contains(right), "{right}");
            programs.push((place.to_string(), learners(problem).replacen(right, wrong, 1)));
        }
        let mut text = String::from("#include <cstdio>\n#include <cstring>\n#include <queue>\n");
        let mut calls = String::new();
        for (name, source) in programs {
            text += &format!("namespace of_{name} {{\n{source}}}\n#undef push\n#undef pop\n");
            calls += &format!("if (!strcmp(argv[1], \"{name}\")) return of_{name}::main();\n");
        }
        let stem = format!("slips-{}", std::process::id());
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(stem).with_extension("cpp");
        fs::write(&source, format!("{text}int main(int, char **argv) {{\n{calls}}}\n")).unwrap();
        let program = source.with_extension(EXE_EXTENSION);
        // It is started thousands of times, and starts sooner with no shared library to load.
        compiler.args(cfg!(target_os = "linux").then_some("-static"));
        run(compiler.arg(&source).arg("-o").arg(&program), "").expect(0, &[]);
        program
    }))
}

fn only_a_confirmed_cause_is_named(problem: &str) {
    let Some(program) = all_in_one() else { return };
    let stress = |options: &str, name: &str| {
        let words = format!("stress {problem} --seed 1 --time-limit 60 {options} --");
        run(installed(folder(&[]).path(), &words).arg(program).arg(name), "")
    };
    stress("--rounds 100", problem).expect(0, &["No failure"]);
    for (place, &(_, _, wrong, cause)) in SLIPS.iter().enumerate().filter(|it| it.1.0 == problem) {
        let said = stress("", &place.to_string()).expect(1, &["Your output"]).stdout;
        assert!(said.lines().count() <= 100);
        let named = said.lines().take(4).find(|line| line.starts_with("Likely cause: "));
        let is_right = match cause {
            Some(cause) => named.is_some_and(|line| line.contains(cause)),
            None => !said.contains("Likely cause") && !said.contains("right answer is there"),
        };
        assert!(is_right, "{wrong}:\n{said}");
    }
}

#[test]
fn in_knight() {
    only_a_confirmed_cause_is_named("knight");
}

#[test]
fn in_elixir() {
    only_a_confirmed_cause_is_named("elixir");
}

#[test]
fn in_maze_path() {
    only_a_confirmed_cause_is_named("maze_path");
}

#[test]
fn in_corn_maze() {
    only_a_confirmed_cause_is_named("corn_maze");
}

#[test]
fn in_portal_maze() {
    only_a_confirmed_cause_is_named("portal_maze");
}

#[test]
fn in_wrap_maze() {
    only_a_confirmed_cause_is_named("wrap_maze");
}
