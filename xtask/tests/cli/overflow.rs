//! Rust's checked build names an overflow, in a lone file and in a binary of the checkout.

use crate::harness::{Run, Scratch, folder, installed, run};
use std::fs;

/// It prints what `code`, on line 4, makes of the `u32` called `n`.
fn program(code: &str) -> String {
    format!(
        "fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let n: u32 = input.trim().parse().unwrap();
            let answer = {code};
            println!(\"{{answer}}\");
        }}"
    )
}

/// The one case is 1, with the answer 0, and `n` goes from 0 to 100,000.
fn on_a_lone_file(command: &str, code: &str) -> Run {
    let files = folder(&[
        ("my.rs", program(code).as_bytes()),
        ("right.rs", program("i64::from(n) - 1").as_bytes()),
        ("1.in", b"1\n"),
        ("1.out", b"0\n"),
        ("format.txt", b"N\nwhere\n0 <= N <= 100000\n-1 <= answer"),
    ]);
    run(&mut installed(files.path(), &format!("{command} my.rs --time-limit 60")), "")
}

#[test]
fn a_failure_gets_it_as_its_cause_and_keeps_the_verdict_of_the_judges_build() {
    let cause = "my.rs:4: attempt to subtract with overflow (found by an overflow check)\n";
    on_a_lone_file("judge", "n - 2").expect(1, &["WA", "4294967295", cause]);
    on_a_lone_file("stress --seed 1 --reference right.rs", "n - 1").expect(1, &["WA", cause]);
    on_a_lone_file("judge", "[0][n as usize - 2]").expect(1, &["RE", cause]);
    on_a_lone_file("judge", "[0][n as usize]").expect(1, &["RE"]).without("overflow");
}

#[test]
fn a_pass_gets_a_warning_whether_the_input_is_small_or_the_largest() {
    let of_adding = "warning: my.rs:4: attempt to add with overflow. A judge's build wraps round";
    on_a_lone_file("judge", "u32::MAX + n").expect(0, &[of_adding, "Input\n1\n"]);
    let stress = "stress --seed 1 --rounds 50";
    on_a_lone_file(stress, "n - 1").expect(0, &["my.rs:4: attempt to subtract", "Input\n0\n"]);
    on_a_lone_file(stress, "(u32::MAX - 99_999 + n) % 1").expect(0, &[of_adding, "Input\n100000"]);
    on_a_lone_file(stress, "n.wrapping_add(u32::MAX)").expect(0, &[]).without("warning");
}

#[test]
fn one_inside_the_standard_library_gets_the_line_of_its_call() {
    let code = "{
        let small: u32 = vec![n; input.len()].iter().sum();
        let large: u32 = vec![n << 31; input.len()].iter().sum();
        small + large
    }";
    on_a_lone_file("judge", code).expect(1, &["my.rs:6: attempt to add with overflow"]);
}

#[test]
fn a_binary_gets_the_same_and_no_build_is_made_twice() {
    let scratch = Scratch::new();
    scratch.write("src/lib.rs", "pub fn less_by_2(n: u32) -> u32 { n - 2 }");
    scratch.write("samples/mine/1.in", "1\n");
    scratch.write("samples/mine/1.out", "0\n");
    let judge = || scratch.xtask("judge mine --time-limit 60");

    scratch.write("src/bin/mine.rs", program("grid_bfs::less_by_2(n)"));
    let cause = "src/bin/mine.rs:4: attempt to subtract with overflow, in src/lib.rs:1:";
    judge().expect(1, &["WA", cause]);

    scratch.write("src/bin/mine.rs", program("u32::MAX + n"));
    let warning = "warning: src/bin/mine.rs:4: attempt to add with overflow.";
    let built_at = || {
        let paths = ["release", "debug"]
            .map(|it| format!("target/{it}/mine{}", std::env::consts::EXE_SUFFIX));
        paths.map(|path| fs::metadata(scratch.path(&path)).unwrap().modified().unwrap())
    };
    judge().expect(0, &[warning]);
    let first = built_at();
    judge().expect(0, &[warning]);
    assert_eq!(built_at(), first);
}
