//! Constraints as statements write them mean what a person means, or are refused.

use fastrand::Rng;
use std::ops::RangeInclusive;
use xtask::make::{self, RoundSize};
use xtask::{Format, Ranges, check, measure, notation, read, write};

const LAYOUT: &str =
    "T cases：\nn m k\ngrid n m “.#ST”\ns（row，col） t(row, col) # Two points.\nwhere:\n";

fn parsed(promises: &str) -> anyhow::Result<Format> {
    notation::parse(&format!("{LAYOUT}points from 1\n{promises}"))
}

/// The values that the number called `name` may have.
fn range_of(format: &Format, name: &str) -> RangeInclusive<i64> {
    // The measures begin with the format's numbers, in order.
    let id = measure::all(format).iter().position(|measure| measure.name == name).unwrap();
    Ranges::of(format).of_number(id)
}

/// All that the promises rule out: each number's range, and the inputs that are made.
fn meaning(promises: &str) -> String {
    let format = parsed(promises).expect(promises);
    let ranges =
        ["T", "n", "m", "k"].into_iter().map(|name| format!("{:?}", range_of(&format, name)));
    let inputs = (0..8).map(|round| {
        let round_size = RoundSize::of_round(&format, round, 10);
        write::input(
            &format,
            &make::boards(&format, &mut Rng::with_seed(round), round_size).expect(promises),
        )
    });
    format!("{} promises", format.promises.len()) + &String::from_iter(ranges.chain(inputs))
}

#[test]
fn a_statements_spelling_means_the_same_as_the_plain_one() {
    let spellings: [(&str, &[&str]); 16] = [
        (
            "1 <= n <= 20\n1 <= m <= 20",
            &[
                "1 <= n <= 20, 1 <= m <= 20",
                "1<=n<=20,1<=m<=20.",
                "1 <= n <= 20; 1 <= m <= 20; # The sides.",
                "$1 \\le n \\leq 20$，$1\\leqslant m\\le20$。",
                "20 ≥ n ≥ 1、20 \\ge m \\geq 1",
                "0 < n < 21；21 > m > 0",
                "1 <= n、m <= 20",
                "1≤n≤20 and 1≤m≤20",
                "1≤n≤20, and 1≤m≤20.",
                "1≤n≤20且1≤m≤20",
                "1 <= n <= 20 && 1 <= m <= 20",
                "(1 ≤ n, m ≤ 20)",
                "（1 ≤ n ≤ 20，1 ≤ m ≤ 20）。",
                "(1 ≤ n ≤ 20), (1 ≤ m ≤ 20)",
                "$\\left(1 \\le n \\le 20\\right)$ and (1 ≤ m ≤ 20)",
                "- 1 ≤ n ≤ 20\n* $1 \\le m \\le 20$",
            ],
        ),
        (
            "1 <= n <= 1500",
            &[
                "1 <= n <= 1,500",
                "1 <= n <= 1{,}500",
                "1 <= n <= 1\\,500",
                "1 <= n <= 1.5×10^3",
                "(1 <= n <= 1,500)",
            ],
        ),
        ("n <= 1500\n100 <= m", &["n <= 1,500, 100 <= m", "n <= 1500，100 <= m"]),
        (
            "k <= 100000",
            &[
                "k <= 10^5",
                "k <= 10^{5}",
                "k <= {10}^5",
                "k ≤ 10⁵",
                "k <= 100 000.",
                "k <= 100,000",
            ],
        ),
        (
            "n*m <= 2e5",
            &["n×m ≤ 2×10⁵", "n \\times m \\le 2 \\cdot 10^5", "n*m <= 2*10^5", "nm \\leq 2e5"],
        ),
        (
            "-1000 <= k <= 1000",
            &["-10^3 <= k <= 10^3", "−10³ ≤ k ≤ 1,000", "- -1,000 <= k <= 1.000e3"],
        ),
        ("7 <= k\n2 <= n", &["- 7 ≤ k\n- 2 ≤ n", "- $7 \\le k$\n2 ≤ n", "* 7 ≤ k\n2 ≤ n"]),
        ("1 <= k <= n\n1 <= m <= 9", &["1 <= k <= n, 1 <= m <= 9"]),
        ("2 <= \"#\"", &["- 2 ≤ \"#\""]),
        ("n <= 9\nm <= 8", &["n <= 9, m <= 8"]),
        ("n <= m\nm <= n\nk <= 5", &["n = m, k <= 5"]),
        ("1 <= k\nk <= n\nk <= m\nn <= 9\nm <= 9", &["1 <= k <= n, m <= 9"]),
        ("1 <= n, m <= 9\nk, T <= 5", &["1 <= n, m <= 9, k, T <= 5"]),
        (
            "one \"S\", \"T\"\ns, t differ\nn <= 9",
            &[
                "one “S”，“T”, s, t differ, n <= 9",
                "one \"S\" and \"T\"; s and t differ and n <= 9",
            ],
        ),
        (
            "n <= 9\ns, (2 2) on \".\"\n1 <= \"#\"",
            &["n <= 9, s, (2, 2) on \".\", 1 <= \"#\" # Walls."],
        ),
        (
            "n <= 9\nsum of n*m <= 50",
            &["n <= 9, $\\sum (n \\times m) \\le 50$", "n <= 9, ∑ n×m < 51"],
        ),
    ];
    for (plain, typed) in spellings {
        for typed in typed {
            assert!(meaning(typed) == meaning(plain), "{typed}");
        }
    }
}

#[test]
fn what_could_be_read_two_ways_or_cannot_be_said_is_refused_with_the_way_to_say_it() {
    let refusals = [
        ("1 <= n <= 20,100 <= m", ["`1 <= n <= 20100 <= m`", "`1 <= n <= 20; 100 <= m`"]),
        ("1 <= n <= m, k <= 20", ["`1 <= n <= m, k; m, k <= 20`", "`1 <= n <= m; k <= 20`"]),
        ("n <= 1, 500", ["one number, `1500`", "two bounds"]),
        ("T <= k, n <= m", ["`T <= k, n; k, n <= m`", "`T <= k; n <= m`"]),
        ("k <= 100.000", ["`100000`", "or `100`"]),
        ("1 <= n, && m <= 9", ["two ways", "`1 <= n; m <= 9`"]),
        ("1 <= n and m <= 9", ["two ways", "`1 <= n; m <= 9`"]),
        ("- 100 <= k <= 100", ["`-100 <= k <= 100`", "or `100 <= k <= 100`"]),
        ("(1 <= n <= 9", ["found `(`", "expected a number"]),
        ("n != m", ["`!=` is not", "assert in the reference"]),
        ("k \\le \\min(n, m)", ["`k <= n, m`", "assert in the reference"]),
        ("k <= n-1", ["`k < n`", "assert in the reference"]),
        ("nx <= 100", ["found `nx`", "assert in the reference"]),
        ("- 7 ≤ k", ["`-7 ≤ k`", "or `7 ≤ k`"]),
        ("- 7 ≤ k ≤ 9\n- 0 ≤ k", ["`-7 ≤ k ≤ 9`", "or `7 ≤ k ≤ 9`"]),
        ("1 <= sum of n <= 100", ["only an upper bound", "`sum of n*m <= 2e5`"]),
    ];
    for (promise, phrases) in refusals {
        let error = parsed(promise).err().expect(promise).to_string();
        assert!(
            error.starts_with("line 7: ") && phrases.iter().all(|it| error.contains(it)),
            "{error}"
        );
    }
}

#[test]
fn a_promise_on_the_answer_holds_for_the_first_number_of_each_board() {
    let keeps = |text: &str, input: &str, output: &str| {
        let format = notation::parse(text).unwrap();
        check::broken_by_answer(&format, &read::boards(&format, input).unwrap(), output.as_bytes())
            .is_none()
    };
    let single = |output| keeps("n\nwhere\n0 <= answer < n", "9", output);
    assert_eq!(
        ["8 99\nDR", "0", "9", "-1", "", "No"].map(single),
        [true, true, false, false, false, false]
    );
    let several = |output| keeps("T cases:\nn\nwhere\nanswer <= 5", "2\n1\n1", output);
    assert_eq!(["-1\n\n5\n", "1\n6", "1"].map(several), [true, false, false]);
    assert!(keeps("answer\nwhere\nanswer <= 5", "3", "99"), "the format's own number is meant");
}

#[test]
fn new_words_and_signs_take_nothing_from_an_older_format() {
    let older =
        "sum of2 min blank\ngrid sum min {0,1,200 3-5}\nwhere\nsum, min <= 9\n1 <= blank <= sum, 7";
    let format = notation::parse(older).unwrap();
    assert_eq!(format.grid.as_ref().unwrap().tiles, ["0", "1", "200", "3", "4", "5"]);
    assert_eq!(range_of(&format, "blank"), 1..=7);
    let between = notation::parse("L R\nx y\nwhere\n2*3 <= L, y <= 50\nL <= x, y <= R").unwrap();
    assert_eq!(range_of(&between, "x"), 6..=i64::MAX);
    let signs = notation::parse("grid 100 100 \"#$；。“”,\"").unwrap().grid.unwrap().tiles;
    assert_eq!(signs.concat(), "#$；。“”,");
    assert_eq!(
        notation::parse("grid 1 1 {0-1,000,000}").unwrap().grid.unwrap().tiles,
        ["0-1000000"]
    );
}

#[test]
fn a_set_of_tiles_has_one_meaning_or_is_refused() {
    let tiles = |set: &str| {
        notation::parse(&format!("grid 1 1 {set}")).map(|format| format.grid.unwrap().tiles)
    };
    let alike = [
        ("{1-1,500}", "{1-1500}"),
        ("{1,000-2,000}", "{1000-2000}"),
        ("{-1,500-1,500}", "{-1500-1500}"),
        ("{0,1-100,000}", "{0 1-100000}"),
        ("{1,500,000}", "{1500000}"),
        ("{1,500}", "{1 500}"),
        ("{1,100-200}", "{1 100-200}"),
        ("{1-9,100-200}", "{1-9 100-200}"),
        ("{1-3,5,100}", "{1 2 3 5 100}"),
        ("{0, -, 9}", "\"0-0-9-9\""),
        ("{o - x}", "{o, -, x}"),
    ];
    for (typed, plain) in alike {
        assert_eq!(tiles(typed).expect(typed), tiles(plain).unwrap(), "{typed}");
    }
    let refusals = [
        ("{0 - 9}", "the range `0-9`"),
        ("{-1,0 ~ 10^9}", "the range `0-10^9`"),
        ("\".a–z\"", "the range `a-z`"),
        ("{0-1,500}", "`0-1500`, or `0-1 500`"),
        ("{1-100.000}", "`100000`, or `100`"),
        ("{1-100 000}", "found \"000\""),
        ("{1, 2, …, 9}", "found \"…\""),
    ];
    for (set, phrase) in refusals {
        let error = tiles(set).expect_err(set).to_string();
        assert!(error.contains(phrase), "{error}");
    }
}

#[test]
fn a_subscript_may_be_written_in_any_way_that_names_one_number() {
    let bounded = |layout: &str, name: &str| {
        let format = notation::parse(&format!("{layout}\nwhere\n{name} <= 7")).ok()?;
        layout.split(' ').position(|name| *range_of(&format, name).end() == 7)
    };
    for (layout, name) in [("x y1", "y_1"), ("x y1", "$y_{1}$"), ("x y1", "y₁"), ("x y_1", "y1")]
    {
        assert_eq!(bounded(layout, name), Some(1), "{name}");
    }
    assert_eq!(bounded("y1 y_1", "y_1"), Some(1));
    assert_eq!(bounded("y1 y_1", "y_{1}"), None);
    assert_eq!(bounded("x and", "and"), Some(1));
}

#[test]
fn an_index_names_a_whole_list_and_letters_side_by_side_are_a_product() {
    let range_of_e = |layout: &str, promise: &str| {
        let text = format!("{layout}\nN lines: E\nwhere\nH <= 3\nW <= 4\n{promise}");
        notation::parse(&text).map(|format| range_of(&format, "E"))
    };
    for promise in
        ["1 \\leq E_i \\leq HW", "1 ≤ Eᵢ ≤ WH", "$1 \\le E_{j} \\le HW\\ (1 \\le j \\le N)$"]
    {
        assert_eq!(range_of_e("H W N", promise).expect(promise), 1..=12);
    }
    let refusals = [
        ("H W N", "E_1 <= 9", "found `E_1`"),
        ("H W N K", "(1 <= k <= 9)", "found `k`"),
        ("H W N", "H_i <= 9", "found `H_i`"),
        ("H W N k", "E_k <= 9", "found `E_k`"),
        ("H W N WN", "E <= HWN", "`H*W*N`, or `H*WN`"),
    ];
    for (layout, promise, phrase) in refusals {
        let error = range_of_e(layout, promise).expect_err(promise).to_string();
        assert!(error.contains(phrase), "{error}");
    }
    assert!(
        notation::parse("t o\ngrid t o \".#\"\nwhere\nroute from first to last avoiding \"#\"")
            .is_ok()
    );
}
