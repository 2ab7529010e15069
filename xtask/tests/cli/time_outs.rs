//! A TLE, an MLE or an OLE of a C or C++ source is traced to its line, by counting.

use crate::harness::{Run, folder, installed, learners, run, tool_if_installed};

fn judge(words: &str, name: &str, source: &str, input: &str) -> Option<Run> {
    tool_if_installed("g++").and(tool_if_installed("gcov"))?;
    let files = folder(&[(name, source.as_bytes()), ("1.in", input.as_bytes()), ("1.out", b"38")]);
    let mut judge =
        installed(files.path(), &format!("judge {words} {name} --cases 1.in --time-limit 0.1"));
    Some(run(&mut judge, "").expect(1, &[]))
}

fn open_room() -> String {
    let mut rows = vec![".".repeat(20); 20];
    (rows[0], rows[19]) = (format!("@{}", ".".repeat(19)), format!("{}*", ".".repeat(19)));
    format!("20 20\n{}\n0 0\n", rows.join("\n"))
}

#[test]
fn marking_on_the_pop_is_traced_to_the_push() {
    let source = learners("elixir").replace("vis[x][y] = true;", "vis[t.x][t.y] = true;");
    let Some(said) = judge("elixir", "my.cpp", &source, &open_room()) else { return };
    let phrases = [
        "my.cpp:24 ran ",
        " times, on a board of 400 cells:  q.push({x, y, t.step + 1});\n",
        "Likely cause: cells are queued again. Every push must",
        "Input\n20 20\n(22 lines and 430 bytes in all)",
    ];
    said.expect(1, &phrases);

    // In another problem, a state may be more than a cell.
    let said = judge("", "my.cpp", &source, &open_room()).unwrap();
    said.expect(1, &["my.cpp:24 ran ", "If a state is only a cell, "]).without("Likely cause");
}

#[test]
fn a_push_that_marks_nothing_is_not_told_of_the_pop() {
    let source = learners("elixir").replace("vis[x][y] = true;", "");
    let Some(said) = judge("elixir", "my.cpp", &source, &open_room()) else { return };
    said.expect(1, &["my.cpp:24 ran ", "Every push must"]).without("popped");
}

/// This `malloc` aborts if a thread enters it twice, as the real one does only now and then.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_program_that_is_halted_inside_malloc_gets_its_counts() {
    let source = "#include <stdlib.h>
        void *__libc_malloc(size_t);
        __thread volatile int is_inside;
        void *malloc(size_t size) {
            if (is_inside) abort();
            while (size == 12345) is_inside = 1;
            return __libc_malloc(size);
        }
        void *(*volatile allocate)(size_t) = malloc;
        int main() { return !allocate(12345); }";
    let Some(said) = judge("", "my.c", source, "3 3 1 1") else { return };
    said.expect(1, &["my.c:6 ran "]);
}

#[test]
fn trying_every_path_is_traced_to_the_recursion_and_not_to_the_busiest_line() {
    let source = "int used[22][22], sum;
        void scan() { for (int i = 0; i < 20; i++) sum += i; }
        void walk(int r, int c) {
            if (r < 0 || c < 0 || r > 19 || c > 19 || used[r][c]) return;
            scan(), used[r][c] = 1;
            walk(r + 1, c), walk(r - 1, c), walk(r, c + 1), walk(r, c - 1);
            used[r][c] = 0;
        }
        int main() { walk(0, 0); return sum; }";
    let Some(said) = judge("elixir", "my.c", source, &open_room()) else { return };
    said.expect(1, &["my.c:3 ran ", "400 cells", "my.c:6 ran ", "need a queue"]).without("my.c:2");

    // Another problem may ask for the number of paths.
    let said = judge("", "my.c", source, &open_room()).unwrap();
    said.expect(1, &["my.c:3 ran ", "If the goal is the fewest steps, "]).without("Likely cause");
}

#[test]
fn a_loop_is_called_endless_only_in_our_six_and_if_nothing_else_runs() {
    let source =
        "volatile int head, tail;\nint main() {\nwhile (1) {\nif (head != tail) break;\n}\n}";
    let Some(said) = judge("knight", "my.c", source, "3 3 1 1") else { return };
    said.expect(1, &["my.c:4 ran ", "Likely cause: a loop that may never end"])
        .without("queued")
        .without("my.c:2");
    judge("", "my.c", source, "3 3 1 1").unwrap().expect(1, &["my.c:4 ran "]).without("never end");

    let only_slow = "volatile int sum;\nint main() {\nint turn = 0;\nwhile (turn++ < 2000000)\nfor (int i = 0; i < 9999; i++)\nsum++;\n}";
    let said = judge("knight", "my.c", only_slow, "3 3 1 1").unwrap();
    said.expect(1, &[" ran "]).without("Likely cause");
}

#[test]
fn a_flood_is_traced_to_the_loop_that_prints() {
    let source = "#include <stdio.h>\nint main() {\nwhile (1) printf(\"%9999d\", 1);\n}";
    let Some(said) = judge("", "my.c", source, "3 3 1 1") else { return };
    said.expect(1, &["OLE", "my.c:3 ran "]);
}
