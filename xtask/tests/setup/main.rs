//! Tables of folders and commands, against the cases and the settings that are found.

mod found;

use found::found;

/// Each row is a command, and what it finds among the `files`.
#[track_caller]
fn check(files: &str, rows: &[(&str, &str)]) {
    for (command, expected) in rows {
        assert_eq!(found(files, command), *expected, "{command}");
    }
}

#[test]
fn the_files_that_describe_a_problem_are_found_from_its_cases_upwards() {
    let both = "p/format.txt, p/problem.toml";
    check(
        "p/problem.toml p/format.txt p/a.py p/src/a.rs p/test/1.* p/data/secret/2.* far/3.*",
        &[
            ("judge p/a.py --cases p/test", "1, p/problem.toml"),
            ("judge --cases p/test/1.in -- node", "1, p/problem.toml"),
            ("judge p/src/a.rs --cases p/data/secret", "2, p/problem.toml"),
            ("judge p p/a.py", "test/1, p/problem.toml, without p/data"),
            ("stress p/a.py --cases p/data", &format!("secret/2, {both}")),
            ("cd p stress src/a.rs --cases ../far", &format!("3, {both}")),
            ("cd p/test stress ../a.py", &format!("1, {both}")),
            ("cd p/test judge -- node", "1, p/problem.toml"),
            ("cd p/src judge a.rs --cases ../test", "1, p/problem.toml"),
            ("cd p/data/secret judge ../../a.py", "2, p/problem.toml"),
            ("cd far judge --cases ../p/data -- node", "secret/2, p/problem.toml"),
            ("show p/data/secret/2.in", "p/format.txt"),
            ("cd p show", "p/format.txt"),
        ],
    );
}

#[test]
fn the_search_stops_before_another_problems_file() {
    check(
        "problem.toml a.py 1.* b/b.py b/test/2.* c/3.*",
        &[
            ("judge a.py", "1, problem.toml, without b c"),
            ("judge b/b.py --cases b/test", "2, without problem.toml"),
            ("judge --cases b -- python b/b.py", "test/2, without problem.toml"),
            ("judge c a.py", "3, without problem.toml, without 1.in"),
            ("cd b judge b.py", "test/2"),
            ("cd c judge -- node", "3"),
            ("cd c judge --cases ../b/test -- node", "2"),
        ],
    );
}

#[test]
fn a_file_that_a_nearer_one_hides_is_named() {
    check(
        "p/problem.toml p/big/problem.toml p/big/1.* p/format.txt p/test/format.txt",
        &[
            ("judge --cases p/big -- node", "1, p/big/problem.toml, without p/problem.toml"),
            ("show p/test/9.in", "p/test/format.txt, without p/format.txt"),
            ("cd p show", "p/format.txt, without p/test/format.txt"),
            ("cd p show --format test/format.txt", "p/test/format.txt"),
        ],
    );
}

#[test]
fn another_sources_cases_are_left_out_under_any_naming() {
    let namings = [
        ("@_1.*", "a_1", "b_1.in"),
        ("@-big.*", "a-big", "b-big.in"),
        ("@1.*", "a1", "b1.in"),
        ("@.*", "a", "b.in"),
        ("@.1.in.txt @.1.out.txt", "a.1", "b.1.in.txt"),
        ("@_input0.txt @_output0.txt", "a_input0", "b_input0.txt"),
        ("@_1_in.txt @_1_out.txt", "a_1_input", "b_1_in.txt"),
        ("in/@_1.txt out/@_1.txt", "in/a_1", "in/b_1.txt"),
        ("test/@_1.*", "test/a_1", "test/b_1.in"),
    ];
    for (naming, own, other) in namings {
        let files = format!("a.py B.cpp {} {}", naming.replace('@', "a"), naming.replace('@', "b"));
        check(&files, &[("judge a.py", &format!("{own}, without {other}"))]);
    }
    check(
        "a.js a2.js a2_1.* a_1.* a2.* all.* 1.*",
        &[
            ("judge -- node a.js", "1 a2 a_1 all, without a2_1.in"),
            ("judge -- node a2.js", "1 a2_1 all, without a2.in a_1.in"),
            ("judge --cases . -- node a.js", "1 a2 a2_1 a_1 all"),
        ],
    );
    check("1.c 2.c 1.* 2.*", &[("judge 1.c", "1 2")]);
    check("125.c 1251.c 125_1.* 1251.*", &[("judge 125.c", "125_1, without 1251.in")]);
    // With one problem in the folder, its cases are for any program, such as a brute force.
    check("a.py brute.py a_1.*", &[("judge brute.py", "a_1")]);
}

#[test]
fn an_input_with_no_answer_is_taken_only_where_it_can_be_run() {
    check(
        "1.* small.in 2.in.bak",
        &[
            ("judge a.py", "1, without 2.in.bak, without small.in"),
            ("judge a.py --reference b.py", "1 small, without 2.in.bak"),
            ("stress a.py", "1 small, without 2.in.bak"),
        ],
    );
    assert!(found("1.in", "judge --cases .").contains("1.in\" has no answer"));
}

#[test]
fn one_of_our_six_takes_only_what_is_its_own() {
    check("problem.toml 1.*", &[("judge P1443", "statement, without problem.toml, without 1.in")]);
    check("problem.toml 1.knight", &[("judge P1443", "statement 1, problem.toml")]);
    check(
        "problem.toml 1.* p1443/problem.toml p1443/2.knight more/3.knight",
        &[
            (
                "judge knight",
                "statement p1443/2, p1443/problem.toml, without problem.toml, without more, without 1.in",
            ),
            ("judge knight --cases more", "3, p1443/problem.toml, without problem.toml"),
        ],
    );
    check("knight/1.* knight/problem.toml", &[("judge knight", "1, knight/problem.toml")]);
}

#[test]
fn in_the_checkout_a_problems_folder_is_its_samples() {
    let mine = "samples/mine/problem.toml";
    check(
        "Cargo.toml samples/mine/problem.toml samples/mine/1.* samples/knight/2.knight \
         samples/p1443/3.* 4.knight big/5.*",
        &[
            ("judge mine", &format!("1, {mine}, without 4.in")),
            ("judge mine --cases big", &format!("5, {mine}")),
            ("cd samples/mine judge", &format!("1, {mine}")),
            ("judge knight", "2 4, without big"),
            ("cd samples/knight judge knight", "2"),
            ("judge p1443", "3, without 4.in"),
        ],
    );
    assert!(found("Cargo.toml", "judge other").contains("there is no problem \"other\""));
}

#[test]
fn a_fault_in_a_file_that_a_command_does_not_use_does_not_stop_it() {
    check("1.* format.txt.txt", &[("judge a.py", "1")]);
    check("1.* problem.toml.txt", &[("show 1.in", "1")]);
    assert!(found("1.* format.txt.txt", "stress a.py").contains("as Notepad saves it"));
}
