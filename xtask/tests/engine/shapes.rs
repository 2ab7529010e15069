//! At any seed, the largest board comes in each worst shape that its format allows.

use crate::bounds::{Inputs, generators};
use crate::fake::Stress;

/// A semicolon in the `format` or in one of the `inputs` stands for a line end.
#[track_caller]
fn gives(format: &str, inputs: &[&str]) {
    for rng in &mut generators()[..3] {
        let made = Inputs::in_rounds(format.into(), rng, 200);
        for input in inputs {
            println!("looking for {input}");
            made.have(|text| text.replace('\n', "; ").starts_with(input));
        }
    }
}

#[test]
fn the_start_and_the_goal_are_at_the_two_ends() {
    gives(
        r##"H W; grid H W ".#SGao"; where; H <= 7; W <= 5; "o" <= 3; one "S", "G"; pairs "a""##,
        &[
            "7 5; S....; ####.; .....; .####; .....; ####.; G....",
            "7 5; S#.#.; #.#.#; .#.#.; #.#.#; .#.#.; #.#.#; .#.#G",
            "7 5; S####; #####; #####; #####; #####; #####; ####G",
        ],
    );
    gives(
        r##"H W; s(row col) t(row col); grid H W ".#"; where; H, W <= 6; points from 1"##,
        &[
            "6 6; 1 1 6 6; ......; #####.; ......; .#####; ......; #####.",
            "6 6; 1 1 6 6; ......; ......; ......; ......; ......; ......",
        ],
    );
}

#[test]
fn either_tile_may_be_the_one_that_is_crossed() {
    gives(
        r#"H W; grid H W ".W"; where; H <= 4; W <= 9"#,
        &[
            "4 9; WWWWWWWWW; WWWWWWWWW; WWWWWWWWW; WWWWWWWWW",
            "4 9; W........; .........; .........; ........W",
            "4 9; .WWWWWWWW; WWWWWWWWW; WWWWWWWWW; WWWWWWWW.",
            "4 9; .........; WWWWWWWW.; .........; .WWWWWWW.",
            "4 9; WWWWWWWWW; ........W; WWWWWWWWW; W.......W",
        ],
    );
}

#[test]
fn each_kind_of_tile_fills_the_board() {
    let filled =
        Vec::from_iter(('a'..='z').map(|tile| "9; ????????".replace('?', &tile.to_string())));
    let format = r#"N; grid N 8 "a-z"; where; N <= 9"#;
    gives(format, &Vec::from_iter(filled.iter().map(String::as_str)));
    gives(
        "N; grid N N {1-1000000}; where; N <= 3",
        &[
            "3; 1 1 1; 1 1 1; 1 1 1",
            "3; 1 1 1; 1000000 1000000 1; 1 1 1",
            "3; 1000000 1 1000000; 1 1000000 1",
        ],
    );
}

#[test]
fn a_corridor_doubles_back_between_floors_and_has_no_portals() {
    gives(
        r##"L H W; grid L H W ".#SG"; where; L, H, W <= 3; one "S", "G""##,
        &["3 3 3; S..; ##.; ...; ###; ###; .##; G..; ##.; ..."],
    );
    gives(
        r##"H W K; grid H W ".#"; K lines: p(row col) q(row col); where; H, W <= 5; 0 <= K <= 999; points from 1"##,
        &["5 5 0; .....; ####.; .....; .####; ....."],
    );
}

#[test]
fn a_shape_gives_way_to_the_promises_and_to_nothing_else() {
    gives(
        r##"H W; grid H W ".#SG"; where; 3 <= H, W <= 7; one "S", "G"; border "#G"; "G" on edge"##,
        &["7 7; #######; #S....#; #####.#; #.....#; #.#####; #.....#; #####G#"],
    );
    gives(
        r##"H W K; grid H W ".#"; where; H, W <= 5; 0 <= K < ".""##,
        &["5 5 0; .#.#.; #.#.#; .#.#.; #.#.#; .#.#."],
    );
    let format =
        r##"H W; grid H W ".#"; where; H, W <= 30; route from first to last avoiding "#""##;
    let fewest_cells_on_a_route = 2 * 30 - 1;
    Inputs::in_rounds(format.into(), &mut generators()[0], 200).have(|text| {
        text.starts_with("30 30") && text.matches('.').count() == fewest_cells_on_a_route
    });
}

#[test]
fn a_run_too_short_for_them_says_so() {
    let stress = Stress::written("H W\ngrid H W \".#\"\nwhere\nH, W <= 9").rounds(20);
    stress
        .run(|_| Ok(String::new()))
        .expect(0, &["Not tried: every worst shape, since there were too few"]);
}
