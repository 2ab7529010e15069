//! One model a problem. To add one, write its file and list it here.

mod corn_maze;
mod digit_maze;
mod elixir;
mod knight;
mod maze_path;
pub mod model;
mod portal_maze;
mod wrap_maze;

pub use {
    corn_maze::CornMaze, elixir::Elixir, knight::Knight, maze_path::MazePath,
    portal_maze::PortalMaze, wrap_maze::WrapMaze,
};

use model::Problem;

const MODELS: &[&dyn Problem] = &[&CornMaze, &Elixir, &Knight, &MazePath, &PortalMaze, &WrapMaze];

pub fn model_of(name: &str) -> Option<&'static dyn Problem> {
    MODELS.iter().copied().find(|model| model.facts().name == name)
}

#[cfg(test)]
mod tests {
    use super::MODELS;
    use grid_bfs::judge::Judge;
    use std::io::Cursor;
    use std::path::Path;

    #[test]
    fn each_reference_gives_the_answers_of_the_samples() {
        for &model in MODELS {
            let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples");
            for case in crate::judging::cases::read_all(&samples.join(model.facts().name)).unwrap()
            {
                let mut instances = Vec::new();
                let mut judge = Judge::reading(Cursor::new(case.input.clone()));
                let mut keep = |instance| {
                    instances.push(instance);
                    Ok(())
                };
                model.read(&mut judge, &mut keep).unwrap();
                let mistake = model.check(&case.input, &case.answer, &model.answers(&instances));
                assert_eq!(mistake.map(|it| it.text), None, "{} {}", model.facts().name, case.name);
            }
        }
    }
}
