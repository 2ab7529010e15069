//! Why it failed: learners' C++ programs, each with one slip typed into it.

use crate::harness::{PROBLEMS, folder, installed, learners, run, tool_if_installed};

/// What the tool says of the problem's program, once `right` in it is replaced by `wrong`.
#[track_caller]
fn report(words: &str, right: &str, wrong: &str) -> Option<String> {
    tool_if_installed("g++")?;
    let source = learners(words.split(' ').nth(1).unwrap());
    assert!(source.contains(right), "{right}");
    let files = folder(&[("my.cpp", source.replacen(right, wrong, 1).as_bytes())]);
    // These builds are much quicker, and the sanitizers have tests of their own.
    let mut tool = installed(files.path(), words);
    tool.env("CXX", "g++ -O0 -g0 -fno-sanitize=all");
    let said = run(tool.arg("my.cpp"), "").expect(1, &["Your output"]);
    assert!(said.stdout.lines().count() <= 100);
    Some(said.stderr + &said.stdout)
}

#[track_caller]
fn stressed(problem: &str, right: &str, wrong: &str) -> Option<String> {
    report(&format!("stress {problem} --seed 1 --time-limit 60"), right, wrong)
}

#[track_caller]
fn has_cause(problem: &str, right: &str, wrong: &str, cause: &str) {
    let Some(said) = stressed(problem, right, wrong) else { return };
    let line = said.lines().take(4).find(|line| line.starts_with("Likely cause: "));
    assert!(line.is_some_and(|line| line.contains(cause)), "{wrong}:\n{said}");
}

#[track_caller]
fn has_habit(words: &str, right: &str, wrong: &str, habit: &str) {
    let Some(said) = report(words, right, wrong) else { return };
    assert!(said.contains(habit) && !said.contains("Likely cause"), "{wrong}:\n{said}");
    assert!(!said.contains("never stops"), "{said}");
}

#[test]
fn the_programs_are_right_as_they_stand() {
    for problem in PROBLEMS.into_iter().filter(|_| tool_if_installed("g++").is_some()) {
        let files = folder(&[("main.cpp", learners(problem).as_bytes())]);
        let words = format!("stress {problem} main.cpp --seed 1 --rounds 100 --time-limit 60");
        run(&mut installed(files.path(), &words), "").expect(0, &["No failure"]);
    }
}

#[test]
fn a_knights_move_is_named() {
    has_cause("knight", "i < 8", "i < 7", "(-2, -1), 2 up and 1 left, is missing");
    has_cause(
        "knight",
        "{2, -2, 2,",
        "{2, -2, 1,",
        "(-1, 2), 1 up and 2 right, is mistyped as (-1, 1)",
    );
}

#[test]
fn rows_and_columns_swapped() {
    let swapped = "rows and columns are swapped";
    has_cause("knight", "&n, &m", "&m, &n", swapped);
    has_cause("knight", "&sx, &sy", "&sy, &sx", swapped);
    has_cause("knight", "nx > n || ny < 1 || ny > m", "nx > m || ny < 1 || ny > n", swapped);
    has_cause("elixir", "&n, &m", "&m, &n", swapped);
    has_cause("maze_path", "&a[i][j]", "&a[j][i]", swapped);
}

#[test]
fn the_wrong_directions() {
    for problem in ["elixir", "maze_path"] {
        has_cause(problem, "i < 4", "i < 2", "only right and down");
        has_cause(problem, "i < 4", "i < 8", "diagonally");
    }
}

#[test]
fn the_wrong_count_or_state() {
    has_cause("elixir", "{sx, sy, 0}", "{sx, sy, 1}", "counts the cells");
    has_cause("elixir", "memset(vis, 0, sizeof vis);", "", "each case passes alone");
    has_cause("wrap_maze", "if (sx == ex && sy == ey) return 0;", "", "start may equal the end");
}

#[test]
fn slides() {
    let ride = "slide(f.x, f.y);";
    let optional = "{ Node g = f; slide(g.x, g.y); for (int i = 0; i < 4; i++) {
        int x = g.x + dx[i], y = g.y + dy[i];
        if (a[x][y] != '#' && !vis[x][y]) vis[x][y] = true, q.push({x, y, g.t + 1}); } }";
    has_cause("corn_maze", ride, optional, "slides are taken as optional, but");
    has_cause("corn_maze", ride, "slide(f.x, f.y), f.t++;", "costing a step");
    has_cause("corn_maze", ride, "slide(f.x, f.y), vis[f.x][f.y] = true;", "both ends");
}

#[test]
fn portals() {
    has_cause("portal_maze", "else for", "for", "walked across");
    has_cause("portal_maze", "t.y], t.step + 1", "t.y], t.step", "taken as free");
    let (one_way, back) = ("toy[x][y] = ey;", "toy[x][y] = ey, tox[ex][ey] = x, toy[ex][ey] = y;");
    has_cause("portal_maze", one_way, back, "two-way");
}

#[test]
fn an_edge_that_does_not_wrap() {
    has_cause(
        "wrap_maze",
        "if (x < 0) x = n - 1;",
        "if (x < 0) continue;",
        "the top edge does not",
    );
}

#[test]
fn other_mistakes_get_no_likely_cause() {
    let slips = [
        (
            "elixir",
            "queue<Node> q;",
            "deque<Node> q;\n#define push push_front\n#define pop pop_front\n",
        ),
        ("elixir", "return -1;", "return 0;"),
        ("elixir", "x < 0 ||", "x <= 0 ||"),
        ("elixir", "%d\\n", "%d"),
        ("knight", "dist[x][y] + 1", "dist[x][y] % 100 + 1"),
        ("corn_maze", "(i != x || j != y)", "i != x && j != y"),
        ("corn_maze", ">= 'A'", "> 'A'"),
        ("maze_path", "(%d, %d)", "(%d,%d)"),
        ("portal_maze", "\"die\"", "\"Die\""),
        ("wrap_maze", "y = m - 1", "y = m / 2"),
    ];
    for (problem, right, wrong) in slips {
        let Some(said) = stressed(problem, right, wrong) else { return };
        assert!(
            !said.contains("Likely cause") && !said.contains("right answer is there"),
            "{wrong}:\n{said}"
        );
    }
}

#[test]
fn habits() {
    let (judge, main) = ("judge knight --time-limit 60", "int main() {");
    has_habit(
        judge,
        main,
        "int main() {\nfreopen(\"a.out\", \"w\", stdout);",
        "my.cpp:11: freopen",
    );
    has_habit(judge, "return 0;", "return 1;", "main must return 0");
    has_habit(judge, main, "int main() { printf(\"请输入 n m: \");", "right answer is there");
    let stress = "stress elixir --seed 1 --time-limit 60";
    has_habit(
        stress,
        "q.pop();",
        "q.pop(); printf(\"%d %d\\n\", t.x, t.y);",
        "right answer is there",
    );
    has_habit(
        "stress corn_maze --seed 1 --rounds 20 --time-limit 0.1",
        "int main() {",
        "int main() { for (volatile int i = 0;; i = 0);",
        "took over 0.1 s of CPU time",
    );
    let pause = "#include <cstdlib>\nint main() { if (n) system(\"pause\"); return 0;";
    has_habit(judge, main, pause, "my.cpp:11: remove system(\"pause\")");
}

#[test]
fn a_freopen_that_a_judge_never_sees_is_not_blamed() {
    let guarded =
        "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin);\n#endif\nreturn 0;";
    let Some(said) = report("judge knight --time-limit 60", "int main() {", guarded) else {
        return;
    };
    assert!(!said.contains("freopen"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizer_explains_an_array_that_is_one_too_small() {
    let source = learners("knight").replace("dist[405][405]", "dist[400][400]");
    let files = folder(&[
        ("my.cpp", source.as_bytes()),
        ("big.in", b"400 400 1 1"),
        ("small.in", b"9 9 1 1"),
    ]);
    let judge = |input| {
        run(
            &mut installed(
                files.path(),
                &format!("judge P1443 my.cpp --time-limit 60 --cases {input}"),
            ),
            "",
        )
    };
    if tool_if_installed("g++").is_some() {
        judge("big.in").expect(1, &["my.cpp:21: index 400 out of bounds"]);
        judge("small.in").expect(0, &["AC"]);
    }
}
