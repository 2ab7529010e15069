//! The six problems' references, and the inputs that are made for them.

use cases::{Answers, Case, Comparison};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::path::Path;
use xtask::{MODELS, Maze, Plan, Problem, Schedule, model_of, read, write};

/// Each input's text, and its boards.
fn rounds(
    name: &str,
    has_corners: bool,
    rounds: impl Iterator<Item = u64>,
    seed: u64,
) -> Vec<(String, Maze)> {
    let (model, rng) = (model_of(name).unwrap(), &mut Rng::with_seed(seed));
    let plan = Plan { rounds: 500, has_corners, ..Plan::default() };
    let schedule = Schedule::new(&Problem::ours(model).unwrap(), &plan).unwrap();
    let made = rounds.flat_map(|round| {
        let boards = schedule.draw(rng, round).unwrap();
        let text = write::input(&schedule.format, &boards);
        boards.into_iter().map(move |board| (text.clone(), model.maze(&board)))
    });
    made.collect()
}

fn steps_in(name: &str, maze: &Maze) -> Option<usize> {
    model_of(name).unwrap().answer_to(maze).trim().parse().ok()
}

fn usual_rounds(name: &str, has_corners: bool) -> Vec<(String, Maze)> {
    rounds(name, has_corners, (0..450).step_by(3), 1)
}

#[test]
fn each_reference_gives_the_answers_of_the_cases_and_allows_the_official_one() {
    for &model in MODELS {
        let facts = model.facts();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples").join(facts.name);
        for Case { name, input, answer, .. } in
            cases::read_samples(&folder, Answers::Required).unwrap().cases
        {
            let boards =
                read::boards(&model.format().unwrap(), str::from_utf8(&input).unwrap()).unwrap();
            let own = model.answers(&boards);
            let is_right =
                Comparison::of(facts.name).accepts(&input, &answer.unwrap(), own.as_bytes());
            assert!(is_right, "{} {name}:\n{own}", facts.name);
        }
        assert!(
            Problem::ours(model).unwrap().is_legal(facts.official_input.as_bytes()),
            "{}",
            facts.name
        );
    }
}

#[test]
fn corn_keeps_its_promises_unless_corners_are_asked_for() {
    let broken_promises = |(text, maze): &(String, Maze)| {
        let rows = text.lines().skip(1).collect_vec();
        let sides = rows.iter().flat_map(|row| [&row[..1], &row[row.len() - 1..]]).join("");
        let border = [rows[0], rows[rows.len() - 1], &sides].concat();
        let is_lone = |letter| text.matches(letter).count() == 1;
        let has_no_way = steps_in("corn_maze", maze).is_none();
        [border.replace('#', "") != "=", ('A'..='Z').any(is_lone), has_no_way]
    };
    let [usual, corners] = [false, true].map(|has_corners| usual_rounds("corn_maze", has_corners));
    assert!(usual.iter().all(|input| broken_promises(input) == [false; 3]));
    assert!((0..3).all(|promise| corners.iter().any(|input| broken_promises(input)[promise])));
    assert!(usual.iter().any(|(_, maze)| maze.links.len() == 26));
    let [(_, link_cluster), (_, largest)] = &rounds("corn_maze", false, 498..500, 1)[..] else {
        panic!()
    };
    assert_eq!([largest.rows, largest.cols, link_cluster.rows, link_cluster.cols], [300; 4]);
    assert!(link_cluster.links.len() >= 2 && link_cluster.links.iter().all(|link| link.to.row < 3));
}

#[test]
fn every_seed_has_knots_of_two_to_four_links_and_then_a_long_way() {
    for (name, seed) in iproduct!(["corn_maze", "portal_maze"], 0..3) {
        let (model, mut shapes) = (model_of(name).unwrap(), Vec::new());
        for (text, maze) in rounds(name, false, [400; 30].into_iter(), seed) {
            let ends = maze.links.iter().flat_map(|link| [link.from, link.to]).collect_vec();
            assert!(ends.iter().all(|end| end.row < 3 && end.col < 5), "{text}");
            assert!(steps_in(name, &maze) > Some(60), "{text}");
            assert!(Problem::ours(model).unwrap().is_legal(text.as_bytes()), "{text}");
            shapes.push(ends);
        }
        let sizes = shapes.iter().map(|ends| ends.len() / 2).sorted().dedup().collect_vec();
        assert_eq!(sizes, [2, 3, 4], "{name}, seed {seed}");
        assert!(shapes.iter().unique().count() > 15, "{name}, seed {seed}");
    }
}

#[test]
fn portals_avoid_the_open_rules_unless_corners_are_asked_for() {
    let open_rules = |(_, maze): &(String, Maze)| {
        let entrances = maze.links.iter().map(|portal| portal.from).collect_vec();
        [
            entrances.contains(&maze.start),
            entrances.contains(&maze.goal.unwrap()),
            maze.links.iter().any(|portal| entrances.contains(&portal.to)),
            !entrances.iter().all_unique(),
        ]
    };
    assert!(usual_rounds("portal_maze", false).iter().all(|input| open_rules(input) == [false; 4]));
    let corners = usual_rounds("portal_maze", true);
    assert!((0..4).all(|rule| corners.iter().any(|input| open_rules(input)[rule])));
}
