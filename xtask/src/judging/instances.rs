//! The cases in an input that may be malformed.

use super::run::{Exit, Limits, MIB, Program, Runner};
use crate::problems::model::{Instance, Problem};
use crate::problems::model_of;
use anyhow::{Context, Result};
use grid_bfs::judge::Judge;
use std::io::Cursor;

/// The cases, or the binary's message about the input.
pub fn read(
    runner: &Runner,
    problem: &'static dyn Problem,
    input: &str,
) -> Result<Result<Vec<Instance>, String>> {
    // The library's readers end the process on bad input, so another process goes first.
    let tool = Program::at(std::env::current_exe()?, Limits::LOOSE);
    let run =
        runner.run(&tool.with_args(["validate", problem.facts().name]), input.as_bytes(), MIB)?;
    if run.usage.exit != Exit::Status(0) || !run.stderr.is_empty() {
        return Ok(Err(run.stderr.trim().split_once(": ").unwrap_or_default().1.into()));
    }
    Ok(Ok(problem.read_all(&mut Judge::reading(Cursor::new(input.to_string())))?))
}

/// The hidden `validate` command.
pub fn validate(problem: &str) -> Result<()> {
    model_of(problem).context("no such model")?.read(&mut Judge::stdin(), &mut |_| Ok(()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::cases::{self, Answers, Case};
    use crate::judging::compare::difference;
    use crate::problems::MODELS;
    use std::path::Path;

    #[test]
    fn each_reference_gives_the_answers_of_the_samples_and_allows_the_official_one() {
        for &model in MODELS {
            let facts = model.facts();
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples").join(facts.name);
            for Case { name, input, answer } in
                cases::read(&folder, Answers::Required).unwrap().cases
            {
                let cases =
                    model.read_all(&mut Judge::reading(Cursor::new(input.clone()))).unwrap();
                let wrong =
                    difference(facts.comparison, &input, &answer.unwrap(), &model.answers(&cases));
                assert_eq!(wrong.map(|it| it.text), None, "{} {name}", facts.name);
                if name == "statement" {
                    assert!(model.is_legal(&input, &cases), "{}", facts.name);
                }
            }
        }
    }
}
