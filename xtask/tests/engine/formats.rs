//! Whatever is made or shrunk is legal and reads back the same, and no damage causes a panic.

use fastrand::Rng;
use itertools::Itertools;
use xtask::guess::guess;
use xtask::make::{self, MOST_CELLS, RoundSize};
use xtask::{Board, Dimensions, Format, check, notation, read, shrink, write};

/// Between them, they use all of the notation. A semicolon stands for a line end.
const FORMATS: [&str; 22] = [
    r##"H W; s(row col); t(col row); grid H W ".#"; where; 1 <= H, W <= 1000; points from 1; s, t on "."; s, t differ; route from s to t avoiding "#""##,
    r##"H W; grid H W ".#ST"; N; N lines: p(row col) E; where; 1 <= H, W <= 200; 1 <= N <= 300; 1 <= E <= H*W; points from 0; one "S", "T"; p on ".ST"; p differ"##,
    r##"H W; grid H W ".#@=A-Z"; where; 3 <= H, W <= 50; one "@", "="; pairs "A-Z"; border "#="; "=" on edge"##,
    r##"M N; grid N M {0 -1 1}; where; 2 <= M, N <= 1e3; 1 <= {0 1}"##,
    r##"cases until 0 0 0:; L R C; grid L R C ".#SE" then blank; where; 1 <= L, R, C <= 30; one "S", "E"; route from "S" to "E" avoiding "#""##,
    r##"T cases:; n m; grid n m ".#o"; where; 1 <= T <= 9; 1 <= n, m <= 2e6; 0 <= "o" <= 3; 2 <= "."; connected ".o""##,
    r##"N M; K; K times: p(row col); where; board N M; 1 <= N, M <= 2000; 1 <= K <= 10; points from 1; p differ; p on edge"##,
    r##"M; M lines: p(row col) T; where; board 301 301; 1 <= M <= 50000; 0 <= T <= 1000; points from 0"##,
    r##"n q; grid n n "0-9"; q lines: low high; where; 2 <= n <= 99; 0 <= q <= n; -5 <= low <= high <= 1e18; first, last differ"##,
    r##"cases until the end:; H W; H times: weight; grid H W ".*"; where; 1 <= H <= W <= 9; 1 <= weight; first, last on ".""##,
    r##"grid 10 10 {0 1 2}; where; border {1}; (2 2) on {0}; one {2}"##,
    r##"grid 3 3 "x1-8"; where; one "x1-8""##,
    r##"H W K; grid H W ".#"; where; 1 <= H*W <= 60; 1 <= K <= 5; K <= "#" <= K"##,
    r##"H W; grid H W ".#E"; where; 1 <= H, W; 1 <= "E"; "E" on edge; 40 <= ".""##,
    r##"T cases:; blank line; n m; grid n m {. # A-C}; blank line; K; where; 1 <= T < 30, 0 < n, m <= 1,500; one {A}"##,
    r##"cases until 0 0:; n m; grid n m {L W}; blank line between cases; where; 9 >= n = m > 1"##,
    r##"n m; grid n m {0-1000000000}; where; 1 <= n, m <= 30"##,
    r##"n m; grid n m {0 -1 1-10^{18} -1e18--2}; where; 2 <= n, m <= 9; first on {0}; one {-1}"##,
    r##"T cases:; n m; grid n m ".#"; where; 1 <= T <= 10^4; 2 <= n, m <= 500; sum of n*m <= 900; sum of "#" < 400"##,
    r##"cases until the end:; K; K times: a; where; sum of K <= 12"##,
    r##"H W s(row, col) t(row, col); where:; board H W; 1 <= H, W <= 1e18; points from 1; s, t differ"##,
    r##"T cases:; s(row col); where; board 1e9 1e9; 2 <= T <= 5; points from 0; s on edge"##,
];

const BILLION: usize = 1_000_000_000;

fn text(lines: &str) -> String {
    lines.replace("; ", "\n") + "\n"
}

fn formats() -> impl Iterator<Item = (&'static str, Format)> {
    FORMATS.into_iter().map(|lines| (lines, notation::parse(&text(lines)).expect(lines)))
}

fn make(format: &Format, rng: &mut Rng, round: u64) -> Vec<Board> {
    make::boards(format, rng, RoundSize::of_round(format, round, 100)).unwrap()
}

#[track_caller]
fn is_sound(format: &Format, boards: &[Board]) {
    let input = write::input(format, boards);
    assert_eq!(read::boards(format, &input).expect(&input), boards, "{input}");
    assert!(check::allows_input(format, boards), "{input}");
}

#[test]
fn what_is_made_is_legal_and_reads_back_the_same() {
    for (lines, format) in formats() {
        let rng = &mut Rng::with_seed(1);
        let inputs = (0..92).map(|round| make(&format, rng, round)).collect_vec();
        inputs.iter().for_each(|boards| is_sound(&format, boards));
        assert!(
            inputs.iter().map(|boards| write::input(&format, boards)).unique().count() > 50,
            "{lines}"
        );
    }
}

#[test]
fn the_last_round_is_as_large_as_the_format_allows_within_the_cap() {
    let last = |lines: &str| {
        make(&notation::parse(&text(lines)).unwrap(), &mut Rng::with_seed(1), 99).remove(0)
    };
    assert_eq!(
        last(r#"H W; grid H W "."; where; 1 <= H <= 7; 1 <= W <= 90"#).size,
        Dimensions::flat(7, 90)
    );
    assert_eq!(last(r#"H W; grid H W "."; where; 1 <= H, W <= 1e9"#).size.cells(), MOST_CELLS);
    assert_eq!(
        last("H W; where; board H W; 1 <= H, W <= 1e9").size,
        Dimensions::flat(BILLION, BILLION)
    );
    assert_eq!(last(FORMATS[7]).points[0].len(), 50_000);
}

#[test]
fn the_last_rounds_have_the_most_boards_at_full_size_within_a_sum() {
    let round = |promise: &str, round| {
        let lines =
            format!(r##"T cases:; n m; grid n m ".#"; where; T <= 100; n, m <= 20; {promise}"##);
        let format = notation::parse(&text(&lines)).unwrap();
        let boards = make(&format, &mut Rng::with_seed(1), round);
        is_sound(&format, &boards);
        (
            boards.len(),
            boards.iter().map(|board| board.size.cells()).sum(),
            boards.iter().all_equal(),
        )
    };
    assert_eq!([round("", 97), round("", 99)], [(100, 40_000, false), (100, 40_000, true)]);
    assert_eq!(round("sum of n*m <= 4000", 97), (100, 4000, false));
}

#[test]
fn every_step_of_shrinking_is_legal_and_reads_back_the_same() {
    for (_, format) in formats() {
        let rng = &mut Rng::with_seed(2);
        for round in [10, 40, 70] {
            let (mut boards, mut steps) = (make(&format, rng, round), 0);
            let still_fails = |smaller: &[Board]| {
                is_sound(&format, smaller);
                steps += 1;
                Ok(steps < 100 && rng.u8(0..3) == 0)
            };
            assert!(shrink::boards(&format, &mut boards, || false, still_fails).unwrap());
        }
    }
}

#[track_caller]
fn shrunk(lines: &str, input: &str, still_fails: impl Fn(&[Board]) -> bool) -> String {
    let format = notation::parse(&text(lines)).unwrap();
    let mut boards = read::boards(&format, input).unwrap();
    shrink::boards(&format, &mut boards, || false, |boards| Ok(still_fails(boards))).unwrap();
    write::input(&format, &boards)
}

#[test]
fn shrinking_keeps_only_what_the_failure_needs() {
    let input = "3 4\n..#.\nS#..\n...T\n3\n0 0 9\n2 1 12\n1 3 5\n";
    let has_much_energy = |boards: &[Board]| boards[0].numbers[3].iter().any(|&energy| energy >= 2);
    assert_eq!(shrunk(FORMATS[1], input, has_much_energy), "1 2\nST\n1\n0 0 2\n");
    assert_eq!(shrunk(FORMATS[7], "2\n250 17 900\n3 299 4\n", |_| true), "1\n0 0 0\n");
}

#[test]
fn a_wide_range_has_ties_and_values_near_its_bound_and_shrinks_towards_its_lowest() {
    let (format, rng) = (notation::parse(&text(FORMATS[16])).unwrap(), &mut Rng::with_seed(1));
    let grids = (20..70).map(|round| make(&format, rng, round).remove(0).values).collect_vec();
    let count = |test: fn(&[i64]) -> bool| grids.iter().filter(|values| test(values)).count();
    assert!(count(|values| values.iter().all(|&it| it < 100) && !values.iter().all_unique()) > 15);
    assert!(count(|values| values.iter().all(|&it| it > 999_999_000)) > 3);

    let overflows = |boards: &[Board]| boards[0].values.iter().sum::<i64>() > i32::MAX.into();
    let input = "2 2\n999999999 999999998\n999999997 999999996\n";
    let small = shrunk("n m; grid n m {5-1e9}", input, overflows);
    let values = small.split_whitespace().skip(2).map(|word| word.parse::<i64>().unwrap());
    assert_eq!(values.sum::<i64>(), 1 << 31, "{small}");
    assert_eq!(shrunk("n m; grid n m {5-1e9}", input, |_| true), "1 1\n5\n");
}

#[test]
fn a_vast_board_with_no_grid_is_shrunk() {
    let is_far = |boards: &[Board]| boards[0].points[0][0].row > 46_340;
    let input = "1000000000 1000000000 999999999 77777777 5 123456789";
    assert_eq!(shrunk(FORMATS[20], input, is_far), "46342 1 46342 1 1 1\n");
}

#[test]
fn a_silent_format_follows_the_samples_spacing() {
    let samples = [
        ("T cases:", "2\n\n1 2\nL W\n\n1 1\nW\n"),
        ("T cases:", "2\n1 2\nLW\n\n1 1\nW\n"),
        ("cases until 0 0:", "1 2\nLW\n\n0 0\n"),
        ("cases until the end:", "1 2\n\nLW\n\n1 1\n\nW\n\n"),
    ];
    for (boards, sample) in samples {
        let mut format = notation::parse(&format!("{boards}\nH W\ngrid H W \"LW\"")).unwrap();
        let boards = read::adopting_spacing(&mut format, &[sample]).remove(0).unwrap();
        assert_eq!(write::input(&format, &boards), sample);
        assert_eq!(
            write::input(
                &guessed_format(sample),
                &read::boards(&guessed_format(sample), sample).unwrap()
            ),
            sample
        );
    }
}

fn guessed_format(sample: &str) -> Format {
    notation::parse(&guess(&[sample.into()]).expect(sample).text).unwrap()
}

#[test]
fn one_cut_is_made_in_every_board_at_once() {
    let lines = r##"T cases:; H W; grid H W ".#""##;
    let are_alike = |boards: &[Board]| boards.len() == 2 && boards[0] == boards[1];
    assert_eq!(
        shrunk(lines, "2\n2 3\n.#.\n##.\n2 3\n.#.\n##.\n", are_alike),
        "2\n1 1\n.\n1 1\n.\n"
    );
}

#[test]
fn each_promise_rejects_what_breaks_it_and_nothing_else() {
    let layout = r##"H W K; grid H W ".#ab"; s(row col) t(row col); where; points from 1; "##;
    let promises = [
        ("2 <= K <= H*W", "1 2 2; ..; 1 1 1 2", "1 2 3; ..; 1 1 1 2"),
        (r##"1 <= "#a" <= 2"##, "1 3 1; .#a; 1 1 1 1", "1 3 1; ##a; 1 1 1 1"),
        (r#"one "a", "b""#, "1 2 1; ab; 1 1 1 1", "1 3 1; aba; 1 1 1 1"),
        (r#"pairs "a-b""#, "1 2 1; aa; 1 1 1 1", "1 3 1; aab; 1 1 1 1"),
        (r#"s, last on ".""#, "1 3 1; .#.; 1 1 1 2", "1 3 1; ..#; 1 1 1 2"),
        (r#"(2 2) on ".""#, "2 2 1; ##; #.; 1 1 1 1", "1 2 1; ..; 1 1 1 1"),
        (r#""a", t on edge"#, "3 3 1; .a.; ...; ...; 2 2 3 2", "3 3 1; ...; .a.; ...; 1 1 1 1"),
        ("s, t, first differ", "1 3 1; ...; 1 2 1 3", "1 3 1; ...; 1 2 1 1"),
        (r##"border "#a""##, "3 3 1; #a#; #.#; ###; 1 1 1 1", "3 3 1; ###; #.b; ###; 1 1 1 1"),
        (r##"route from s to t avoiding "#""##, "2 2 1; .a; #.; 1 1 2 2", "2 2 1; .#; #.; 1 1 2 2"),
        (r#"connected ".""#, "1 3 1; #..; 1 1 1 1", "1 3 1; .a.; 1 1 1 1"),
    ];
    for (promise, kept, broken) in promises {
        let format = notation::parse(&text(&format!("{layout}{promise}"))).unwrap();
        let broken_by = |input| {
            check::broken_by(&format, &read::boards(&format, &text(input)).unwrap()[0])
                .map(|it| it.text.clone())
                .next()
        };
        assert_eq!((broken_by(kept), broken_by(broken)), (None, Some(promise.into())));
    }
}

#[test]
fn a_format_is_read_as_people_type_it() {
    let typed = "# A maze.\r\n\r\n\tH   W\r\ns ( row col )\r\ngrid H W\".#\"\r\nwhere\r\n2≤H,W ≤ 1.5e1\r\npoints  from 1\r\n";
    let [typed, clean] = [
        typed,
        &text(r##"H W; s(row col); grid H W ".#"; where; 2 <= H, W <= 15; points from 1"##),
    ]
    .map(|text| {
        let format = notation::parse(text).unwrap();
        (0..100)
            .step_by(9)
            .map(|round| write::input(&format, &make(&format, &mut Rng::with_seed(1), round)))
            .collect_vec()
    });
    assert_eq!(typed, clean);
}

#[test]
fn a_mistake_gets_its_line_and_what_was_expected() {
    let mistakes = [
        ("", "line 1: expected a layout"),
        (
            r#"H W; grid H X ".""#,
            "line 2: expected a number, or the name of one from an earlier line, found `X`",
        ),
        (r#"H W; grid H W ".#"#, "line 2: expected a closing \""),
        (r#"H W; grid H W ". #""#, "line 2: a blank cannot be a tile"),
        ("H H", "line 1: H is named twice"),
        ("H W; 1 <= H", "line 2: this is a promise: expected a line `where`"),
        ("H; T cases:", "line 2: expected `cases` only on the first line"),
        ("K; K lines x", "line 2: expected `:`, found `x`"),
        ("H; where; 1 <= H H", "line 3: expected a sign such as `<=`, found `H`"),
        ("H; where; 1 <= H <= 2.5", "line 3: expected a whole number"),
        ("H; where; 1 <= H <= 10^19", "line 3: expected a whole number"),
        ("H; where; 3 < H < 4", "line 3: no input can keep `3 < H < 4`"),
        ("H; grid H H {0 0-1e9}", "line 2: expected each tile once"),
        (
            "H; grid H H {0-1e9}; where; one {5}",
            "line 4: expected tiles that the grid's line lists, found \"5\"; to name",
        ),
        ("H; H times: a; where; sum of a <= 5", "line 4: a sum goes over the cases"),
        ("blank line", "line 1: expected a layout"),
        (
            "H; where; 1 <= h",
            "line 3: expected a number, tiles, or the name of an integer in the layout, found `h`",
        ),
        ("H; where; 5 <= H <= 3", "line 3: no input can keep `5 <= H <= 3`"),
        (
            r#"grid 2 2 "."; where; one "S""#,
            "line 3: expected tiles that the grid's line lists, found \"S\"",
        ),
        (r#"grid 2 2 "."; s(row col)"#, "line 2: a format with points must say how they count"),
        ("s(row col); where; points from 0", "line 1: points need a board"),
        ("s(x y)", "line 1: expected `row col` or `col row`, found `x`"),
        ("H; where; H is odd", "line 3: expected a promise"),
    ];
    for (lines, message) in mistakes {
        let error = notation::parse(&text(lines)).err().expect(lines).to_string();
        assert!(error.starts_with(message), "{lines}: {error}");
    }
}

#[test]
fn a_format_that_cannot_be_made_is_refused() {
    let refusals = [
        (r##"H W; grid H W ".#"; where; 2000 <= H, W"##, "past the most that is made"),
        (r##"H W; grid H W ".#"; where; 1e9 <= "#""##, "past the most that is made"),
        ("K; K lines: x; where; 1e9 <= K", "past the most that is made"),
        (
            r##"H W; grid H W ".#S"; where; one "S"; border "#"; "S" on edge"##,
            "no input could be made",
        ),
        (
            r##"grid 1 1 ".ST"; where; one "S", "T""##,
            "line 3: no input could be made that keeps `one",
        ),
    ];
    for (lines, message) in refusals {
        let error = make::check_can_be_made(&notation::parse(&text(lines)).unwrap())
            .expect_err(lines)
            .to_string();
        assert!(error.contains(message), "{lines}: {error}");
    }
}

fn damaged(rng: &mut Rng, text: &str) -> String {
    let mut pieces = text.split_inclusive([' ', '\n']).collect_vec();
    let (at, other) = (rng.usize(..pieces.len()), pieces[rng.usize(..pieces.len())]);
    let odd = [
        "0 ",
        "-1 ",
        "1\n",
        "9e18 ",
        "9223372036854775807 ",
        "-9223372036854775808 ",
        "\"",
        "马 ",
        "",
        "\n",
        "* ",
    ];
    pieces[at] = if rng.bool() { other } else { rng.choice(odd).unwrap() };
    pieces.concat()
}

#[test]
fn no_damaged_format_or_sample_causes_a_panic() {
    let (rng, mut survivors) = (&mut Rng::with_seed(3), 0);
    let mut use_fully = |format: &Format, input: &str| {
        let Ok(mut boards) = read::boards(format, input) else { return };
        let loose = check::loosened(format, |it| {
            check::broken_by_input(format, &boards).iter().all(|broken| broken.line != it.line)
        });
        let mut steps = 0..6;
        _ = shrink::boards(
            &loose,
            &mut boards,
            || false,
            |_| steps.next().map(|step| step % 2 == 0).ok_or(anyhow::anyhow!("enough")),
        );
        survivors += 1;
    };
    for (lines, format) in formats() {
        let input = write::input(&format, &make(&format, rng, 20));
        for round in 0..30 {
            let damaged_input = damaged(rng, &input);
            use_fully(&format, &damaged_input);
            if round < 3 {
                guess(&[damaged_input]);
            }
            if let Ok(format) = notation::parse(&damaged(rng, &text(lines))) {
                use_fully(&format, &input);
                make::boards(&format, rng, RoundSize::of_round(&format, 0, 2))
                    .iter()
                    .for_each(|it| is_sound(&format, it));
            }
        }
    }
    assert!(survivors > 50, "{survivors}");
}

#[track_caller]
fn guessed(samples: &[&str]) -> Option<String> {
    let samples = samples.iter().map(|lines| text(lines)).collect_vec();
    let guess = guess(&samples)?.text;
    let format = notation::parse(&guess).unwrap();
    assert!(samples.iter().all(|sample| {
        read::boards(&format, sample).unwrap().iter().all(|board| check::allows(&format, board))
    }));
    Some(guess.trim_end().replace('\n', "; "))
}

#[test]
fn a_guess_keeps_each_promise_that_every_sample_does() {
    assert_eq!(
        guessed(&["3 4 7; 1 1 3 4; ...#; .#.#; #...", "2 3 5; 2 1 1 3; .#.; ..."]).unwrap(),
        r##"H W a; s(row col) t(row col); grid H W ".#"; where; points from 1; 2 <= H, W <= 10; 5 <= a <= 7; s on "."; t on "."; connected "."; s, t differ"##
    );
    assert_eq!(
        guessed(&["4 5; ##=##; #A..#; #@#A#; #####"]).unwrap(),
        r##"H W; grid H W ".A=@#"; where; 3 <= H, W <= 10; one "=", "@"; pairs "A"; border "=#"; "=" on edge; connected ".A=@""##
    );
}

#[test]
fn a_draft_has_every_promise_of_the_guess_as_a_comment() {
    let draft = guess(&[text("2 3; .##; ...")]).unwrap().draft;
    assert!(draft.ends_with(&text(r#"# first on "."; # last on "."; # connected ".""#)), "{draft}");
}

#[test]
fn a_guess_reads_two_points_in_a_line_of_four_or_five_numbers() {
    let lines: [(&[&str], &str); 4] = [
        (&["3 4; .#..; .#..; ....; 0 2 2 0", "2 2; #.; .#; 0 1 1 1"], "s(row col) t(row col)"),
        (&["3 4; ....; .##.; ....; 2 1 1 3 4"], "a s(row col) t(row col)"),
        (&["3 4; ....; .##.; ....; 1 1 3 4 9"], "s(row col) t(row col) a"),
        (
            &["3 4; .#..; .#..; ....; 1 1 3 4 2", "2 3; .##; ...; 1 1 2 1 2"],
            "s(row col) t(row col) a",
        ),
    ];
    for (samples, line) in lines {
        assert_eq!(guessed(samples).unwrap().split("; ").nth(2), Some(line), "{samples:?}");
    }
}

#[test]
fn a_guess_promises_no_accident_of_a_grid_of_heights() {
    let heights = guessed(&["3 3; 1 2 3; 4 5 6; 7 7 9"]).unwrap();
    assert!(!heights.contains("one ") && !heights.contains("connected"), "{heights}");
    let arrows = guessed(&["2 4; S>.v; <^.G"]).unwrap();
    assert!(arrows.ends_with(r#"; one "G", "S""#), "{arrows}");
}

#[test]
fn the_floor_is_the_tile_that_the_ends_stand_on() {
    let corners = guessed(&["3 4; 1101; 0100; 0111"]).unwrap();
    assert!(corners.contains(r#"route from first to last avoiding "0""#), "{corners}");
    let points = guessed(&["3 4; 1 2 3 3; 0101; 0100; 0110"]).unwrap();
    assert!(points.contains(r#"route from s to t avoiding "0""#), "{points}");
}

#[test]
fn a_guess_takes_a_long_list() {
    let entries = (0..20_000).map(|at| format!("{} {}", 1 + at % 900, 1 + at * 7 % 800));
    let sample = format!("900 800 20000; {}", entries.format("; "));
    let guess = guessed(&[&sample]).unwrap();
    assert!(guess.starts_with("H W K; K lines: s(row col); where; board H W"), "{guess}");
}

#[test]
fn a_guess_finds_the_layout() {
    let layouts: [(&[&str], &str); 13] = [
        (&["4 4 3; ....; .#..; ....; ...."], r##"H W a; grid H W ".#"; where"##),
        (&["2 3; L W L; W W L"], "H W; grid H W {L W}; where"),
        (&["2 7; 5 1 2 3 4 6 7; 8 9 10 11 12 13 900000000"], "H W; grid H W {1-900000000}; where"),
        (
            &["2 2 1; 1 1 2 2; 1 2"],
            "H W K; s(row col) t(row col); K lines: u(row col); where; board H W",
        ),
        (&["3 2; 0 0 1; 0 -1 1"], "W H; grid H W {0 1 -1}; where"),
        (&["2; 1 2; ..; 3 1; .; #; ."], r##"T cases:; H W; grid H W ".#"; where"##),
        (&["1 2; ..; 2 1; .; #; 0 0"], r##"cases until 0 0:; H W; grid H W ".#"; where"##),
        (&["1 2; ..; 2 1; .; #"], r##"cases until the end:; H W; grid H W ".#"; where"##),
        (&["2 1 3; ...; ; .#.; "], r##"L H W; grid L H W ".#" then blank; where"##),
        (&["3 2 1; 0 0 1; 0 1 1"], "W H L; grid L H W {0 1}; where"),
        (&["3; 010; 001; 110"], r#"N; grid N N "01"; where"#),
        (
            &["4 5; 3; 1 1; 4 5; 2 2"],
            "H W; K; K lines: s(row col); where; board H W; points from 1",
        ),
        (
            &["2 2; .#; #.; 0 0 1 1"],
            r##"H W; grid H W ".#"; s(row col) t(row col); where; points from 0"##,
        ),
    ];
    for (samples, start) in layouts {
        let guess = guessed(samples).expect(start);
        assert!(guess.starts_with(start), "{guess}");
    }
    for sample in ["2 2; 0 0; 0 1; 1 1 2 2 S", "1 2", "hello world", ""] {
        assert_eq!(guessed(&[sample]), None);
    }
}
