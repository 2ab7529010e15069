//! `judge`: verdicts, each problem's way of comparing, and programs that misbehave.

use crate::harness::{PROBLEMS, Run, binary, folder, helper, run, tool_if_installed, xtask};
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// Judges `unruly` on one case.
fn judge_with(words: &str, input: &str, answer: &str, habit: &[&str]) -> Run {
    let cases = folder(&[("one.in", input.as_bytes()), ("one.ans", answer.as_bytes())]);
    let mut judge = xtask(&format!("judge {words} --cases"));
    run(judge.arg(cases.path()).arg("--").arg(helper("unruly")).args(habit), "")
}

/// With the time limit out of the way.
fn judge(problem: &str, input: &str, answer: &str, habit: &[&str]) -> Run {
    judge_with(&format!("{problem} --time-limit 60"), input, answer, habit)
}

#[test]
fn our_binaries_pass_their_samples() {
    for problem in PROBLEMS {
        let mut judge = xtask(&format!("judge {problem} --time-limit 60"));
        run(&mut judge, "").expect(0, &["AC   statement", " ms ", " MiB\n", " passed\n"]);
    }
}

#[test]
fn a_wrong_answer_shows_where_it_differs() {
    judge("elixir", "", "1\n2\n", &["print", "1 \r\n2\n\n"]).expect(0, &["1 of 1 case passed"]);
    let phrases = ["WA   one", r#"line 2: expected "2", found "3""#, "0 of 1 case passed"];
    judge("elixir", "", "1\n2\n", &["print", "1\n3\n"]).expect(1, &phrases);
    judge("elixir", "", "1\n2\n", &["print", "1 2"]).expect(1, &["WA"]);
}

#[test]
fn knight_takes_any_spacing() {
    let check = |output| judge("knight", "2 2 1 1", "0    -1   \n-1   -1   \n", &["print", output]);
    check("0\t-1 -1\n\n-1").expect(0, &["AC"]);
    check("0 -1\n1 -1").expect(1, &[r#"row 2, column 1: expected "-1", found "1""#]);
    check("0 -1\n-1").expect(1, &["row 2, column 2", "found the end of the output"]);
    check("0 -1\n-1 -1 7").expect(1, &["after the last square"]);
}

#[test]
fn maze_path_takes_any_shortest_route_and_nothing_else() {
    let maze = "0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n";
    let route = |cells: &str| {
        let lines = cells.split(' ').map(|cell| format!("({}, {})\n", &cell[..1], &cell[1..]));
        lines.collect::<String>()
    };
    let answer = route("00 01 02 03 04 14 24 34 44");
    let check = |output: String| judge("maze_path", maze, &answer, &["print", &output]);
    check(route("00 10 20 30 40 41 42 43 44")).expect(0, &["AC"]);
    check(route("00 10 20 21 22 23 24 34 44")).expect(1, &["line 6 must be (2, 1)"]);
    check(route("00 10 20 21 20 30 40 41 42 43 44")).expect(1, &["11 cells, not 9"]);
    check(route("00 10 20 21 22 21 20 10 00")).expect(1, &["does not end at (4, 4)"]);
    check(route("10 00 10 20 30 40 41 42 43")).expect(1, &["line 1 must be (0, 0)"]);
    check(answer.replace(", ", ",")).expect(1, &["WA"]);
}

#[test]
fn a_program_that_misbehaves_gets_a_verdict() {
    let unread = "x".repeat(1 << 20);
    let check = |habit| judge("elixir", &unread, "1", &[habit]);
    check("flood").expect(1, &["OLE  one", "Your output\n>    1 | again\n"]);
    check("flood_stderr").expect(1, &["OLE  one"]);
    let phrases = ["RE   one", ": 3", "trace 499\n\\u{1b}[2Jbad luck"];
    check("crash").expect(1, &phrases).without("trace 0");
    check("hog").expect(1, &["MLE  one", "over 64 MiB"]);
    check("hog_in_child").expect(1, &["MLE  one", "over 64 MiB"]);
}

#[test]
fn time_is_the_processors_with_a_guard_on_the_clock() {
    let check = |limit, habit| judge_with(&format!("elixir --time-limit {limit}"), "", "1", habit);
    check("0.05", &["hang"]).expect(1, &["TLE  one", "on the clock"]);
    check("0.2", &["spin"]).expect(1, &["TLE  one", "Your output\nso far\n"]);
    // The clock allows 6.2 s, and a TLE is run again.
    check("1.4", &["nap"]).expect(0, &["AC"]);
}

#[test]
fn a_tle_is_run_again_before_it_is_believed() {
    let notes = folder(&[]);
    let tally = notes.path().join("tally");
    judge_with("elixir", "", "1", &["stall_once", tally.to_str().unwrap()]).expect(0, &["AC"]);
}

#[test]
fn memory_is_the_problems_own_and_the_stack_may_take_it_all() {
    let check = |words, habit| judge(words, "", "1", &[habit]);
    check("knight", "touch_200_mib").expect(1, &["MLE  one", "over 128 MiB"]);
    check("knight --memory-limit 256", "touch_200_mib").expect(0, &["AC"]);
    check("portal_maze", "touch_200_mib").expect(0, &["AC"]);
    check("elixir", "use_12_mb_of_stack").expect(0, &["AC"]);
    check("elixir", "recurse_for_ever").expect(1, &["RE   one", "stack overflow: "]);
}

#[test]
fn a_crash_is_put_in_words() {
    let mut crashes = vec![
        ("int main() { *(volatile int *)8 = 1; }", "bad memory access"),
        (
            "int f(int n) { volatile char a[99] = {0}; return f(n + 1) + a[0]; } int main() { return f(0); }",
            "stack overflow",
        ),
    ];
    if cfg!(target_arch = "x86_64") {
        crashes
            .push(("int main() { volatile int zero = 0; return 7 / zero; }", "division by zero"));
    }
    for (source, words) in crashes {
        let Some(mut gcc) = tool_if_installed("gcc") else { return };
        let files = folder(&[("main.c", source.as_bytes()), ("1.in", b""), ("1.out", b"")]);
        run(gcc.current_dir(files.path()).args(["main.c", "-o", "main"]), "").expect(0, &[]);
        let mut judge = xtask("judge elixir --time-limit 60 --cases");
        let program = files.path().join(format!("main{EXE_SUFFIX}"));
        run(judge.arg(files.path()).arg("--").arg(program), "").expect(1, &["RE ", words]);
    }
}

#[test]
fn a_long_output_is_shown_around_its_first_difference() {
    let table = |wrong: &str| {
        let row = |row| {
            if row == 399 {
                format!("{}{wrong}\n", "7 ".repeat(39))
            } else {
                "7 ".repeat(40) + "\n"
            }
        };
        String::from_iter((0..400).map(row))
    };
    let phrases =
        ["row 400, column 40", "7 7 8\n(of 400 lines)", "7 7 9\n(of 400 lines)", ">  400 | "];
    let output = folder(&[("table", table("9").as_bytes())]);
    let habit = ["cat", &output.path().join("table").display().to_string()];
    let said = judge("knight", "400 40 1 1", &table("8"), &habit);
    let said = said.expect(1, &phrases).stdout;
    assert!(said.lines().count() <= 100, "{said}");
    assert!(said.lines().last().unwrap().starts_with("cargo xtask judge knight --time-limit 60"));
}

#[test]
fn samples_beyond_the_statement_are_run_on_a_users_program_only_with_corners() {
    let judge = |words: &str| {
        let mut judge = xtask(&format!("judge corn_maze --time-limit 60 {words} --"));
        run(judge.arg(binary("corn_maze")), "")
    };
    let phrases =
        ["AC   slides_touching", "-    no_way_out", "-    lone_letter", "beyond the statement"];
    judge("").expect(0, &phrases);
    judge("--corners").expect(0, &["AC   lone_letter", "8 of 8 cases passed"]);
    let mut elixir = xtask("judge elixir --time-limit 60 --");
    run(elixir.arg(binary("elixir")), "").expect(0, &["-    no_terminator"]);
}

#[test]
fn a_bare_name_is_found_in_the_current_folder_and_never_beside_the_tool() {
    let here = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("knight{EXE_SUFFIX}");
    fs::copy(helper("unruly"), here.path().join(&name)).unwrap();
    let own = std::path::Path::new(xtask("").get_program()).parent().unwrap().to_path_buf();
    let path = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([own].into_iter().chain(std::env::split_paths(&path))).unwrap();
    let mut judge = xtask(&format!("judge knight --time-limit 60 -- {name} print mine"));
    run(judge.current_dir(here.path()).env("PATH", path), "").expect(1, &["found \"mine\""]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_signal_to_the_tool_leaves_a_program_unwatched() {
    use nix::sys::signal::{SigHandler, Signal, killpg};
    use std::os::unix::process::CommandExt;

    fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> T {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
        (0..6000)
            .find_map(|_| check().or_else(|| (pause(), None).1))
            .expect("it happens in the end")
    }
    for signal in [Signal::SIGTSTP, Signal::SIGQUIT, Signal::SIGTERM, Signal::SIGKILL] {
        let notes = folder(&[]);
        let note = notes.path().join("note");
        let seconds = if signal == Signal::SIGTSTP { "0.1" } else { "1000" };
        let mut judge = xtask(&format!("judge knight --time-limit {seconds} --"));
        judge.arg(helper("unruly")).arg("note_and_hang").arg(&note);
        // A script that starts the tests in the background makes them ignore SIGQUIT, and a child
        // inherits that. SIGKILL refuses this call, and cannot be ignored.
        // SAFETY: the closure makes one system call, which installs no handler.
        unsafe {
            judge.pre_exec(move || {
                _ = nix::sys::signal::signal(signal, SigHandler::SigDfl);
                Ok(())
            })
        };
        let mut tool = judge.process_group(0).stdout(std::process::Stdio::null()).spawn().unwrap();
        let program = eventually(|| fs::read_to_string(&note).ok().filter(|it| it.ends_with('\n')));
        let group = nix::unistd::Pid::from_raw(tool.id() as i32);
        killpg(group, signal).unwrap();
        eventually(|| (!fs::exists(format!("/proc/{}", program.trim())).unwrap()).then_some(()));
        _ = tool.kill();
        tool.wait().unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_left_behind_is_killed() {
    let note = tempfile::NamedTempFile::new().unwrap();
    judge("elixir", "", "1", &["orphan", note.path().to_str().unwrap()]).expect(0, &["AC"]);
    let child = fs::read_to_string(note.path()).unwrap();
    assert!(!fs::exists(format!("/proc/{child}")).unwrap());
}

#[test]
fn missing_cases_or_a_missing_program_are_a_wrong_call() {
    let check =
        |files: &[(&str, &[u8])]| run(xtask("judge knight --cases").arg(folder(files).path()), "");
    check(&[]).expect(2, &["there are no cases"]);
    check(&[("1.in", b"")]).expect(2, &["failed on the case \"1\"", "line 1: expected a case"]);
    check(&[("1.ans", b"")]).expect(2, &["1.ans\" has no input"]);
    run(&mut xtask("judge knight --cases no-such-folder"), "").expect(2, &["cannot read"]);
    run(&mut xtask("judge knight -- ./no-such-program"), "").expect(2, &["cannot start"]);
    run(&mut xtask("judge knight --time-limit 0"), "").expect(2, &["seconds above 0"]);
}
