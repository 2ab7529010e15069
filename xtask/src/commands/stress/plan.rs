//! What `stress` will try: the cases at hand, and the inputs that a format allows.

use super::Args;
use crate::cases::{Answers, Sample, shortened};
use crate::commands::target::{Described, Home, Origin, Target};
use crate::format::{Case, Promise};
use crate::problems::Inputs;
use crate::wording::{counted, in_a_row, text_of};
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Plan {
    /// `None` only with a generator.
    pub inputs: Option<Inputs>,
    /// `None` for a model's own format.
    pub origin: Option<Origin>,
    /// The cases to run before the rounds, and after them.
    pub first: Vec<Sample>,
    pub last: Vec<Sample>,
    /// Where a guess would be saved.
    format_file: PathBuf,
    has_corners: bool,
    /// Whether `--cases` named them, and so vouches even for an input that has no answer.
    pub are_cases_named: bool,
}

impl Plan {
    pub fn of(target: &Target, args: &Args) -> Result<Plan> {
        let (mut first, mut last) = (Vec::new(), Vec::from_iter(target.official_sample()));
        if args.reference.is_some() {
            first.append(&mut last);
        }
        if args.cases.is_some() || target.model.is_none() {
            first.extend(target.samples(
                args.cases.as_deref(),
                Answers::Optional,
                &args.subject,
            )?);
        } else {
            first.extend(target.samples_at_hand(Answers::Optional, &args.subject)?);
        }
        // A model's tiny rounds find more than the project's samples do, so those go last.
        if let (Some(model), Home::Samples(_)) = (target.model, &target.home)
            && args.cases.is_none()
            && args.format.is_none()
        {
            let (inputs, samples) =
                (Inputs::of_model(model)?, target.own_samples(Answers::Optional)?);
            last.extend(samples.into_iter().filter(|case| inputs.is_legal(&text_of(&case.input))));
        }
        let folder = args.cases.as_deref().filter(|path| path.is_dir()).unwrap_or(target.folder());
        let format_file = shortened(folder).join("format.txt");

        let mut described = target.written_format(args.format.as_deref(), args.cases.as_deref())?;
        // An input with no answer may be one that an earlier run saved, legal or not.
        let has_answers = first.iter().any(|case| case.answer.is_some());
        let samples = first
            .iter()
            .filter(|case| case.answer.is_some() || !has_answers || args.cases.is_some());
        let samples = samples.map(|case| text_of(&case.input)).collect_vec();
        if let Some(written) = &mut described {
            written.format.follow(&samples);
        } else if target.model.is_none() && args.generator.is_none() {
            let cause = match samples.is_empty() {
                true => {
                    format!("there are no cases in {folder:?} to guess the input's format from")
                }
                false => "no layout that the tool knows fits the samples".into(),
            };
            described = Some(Described::guessed_from(&samples).with_context(|| {
                format!(
                    "{cause}. Describe the input in {}, or give a --generator",
                    format_file.display()
                )
            })?);
        }
        let (inputs, origin) = match described {
            Some(Described { format, origin }) => (Some(Inputs::of_format(format)), Some(origin)),
            None if args.generator.is_some() => (None, None),
            None => (target.model.map(Inputs::of_model).transpose()?, None),
        };
        let mut plan = Plan {
            inputs,
            origin,
            first,
            last,
            format_file,
            has_corners: args.corners,
            are_cases_named: args.cases.is_some(),
        };
        plan.check_cases(args)?;
        if let Some(inputs) = &plan.inputs
            && args.generator.is_none()
        {
            inputs.format.check_can_be_made().map_err(|error| match &plan.origin {
                Some(Origin::File(path)) => anyhow!("{}, {error}", path.display()),
                _ => anyhow!("{}\nIn that guess, {error}", plan.introduction().trim_start()),
            })?;
        }
        Ok(plan)
    }

    /// A case with an answer is the judge's, so there the format is at fault. A lone input is only skipped.
    fn check_cases(&mut self, args: &Args) -> Result<()> {
        for case in std::mem::take(&mut self.first) {
            let name = case
                .files
                .first()
                .map_or(case.name.clone(), |path| shortened(path).display().to_string());
            match self.check(&format!("the sample {name}"), &case.input) {
                Ok(()) => self.first.push(case),
                Err(error) if case.answer.is_none() && args.cases.is_none() => {
                    eprintln!("note: {error}; it has no answer, and was left out")
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Fails unless the user's format, or the guess, allows `input`, which is called `name`.
    pub fn check(&self, name: &str, input: &[u8]) -> Result<()> {
        let (Some(Inputs { format, .. }), Some(_)) = (&self.inputs, &self.origin) else {
            return Ok(());
        };
        let file = self.written_format().unwrap_or("the guess".as_ref()).display();
        let cases = format
            .read(&text_of(input))
            .map_err(|error| anyhow!("{name} does not fit the layout in {file}: {error}"))?;
        if self.has_corners {
            return Ok(());
        }
        let breaks = |what: &str, Promise { text, line, .. }: &Promise| {
            anyhow!("{what} breaks the promise `{text}` on line {line} of {file}")
        };
        for (case, number) in cases.iter().zip(1..) {
            match format.broken_by(case).next() {
                Some(promise) if cases.len() == 1 => bail!(breaks(name, promise)),
                Some(promise) => bail!(breaks(&format!("case {number} of {name}"), promise)),
                None => {}
            }
        }
        format.broken_sums(&cases).next().map_or(Ok(()), |promise| Err(breaks(name, promise)))
    }

    /// `None` if there is no format, or `input` does not fit its layout.
    pub fn cases_in(&self, input: &[u8]) -> Option<Vec<Case>> {
        self.inputs.as_ref()?.format.read(&text_of(input)).ok()
    }

    /// The promise that the right `answer` to `input` breaks, if any.
    pub fn broken_by_answer(&self, input: &[u8], answer: &[u8]) -> Option<&Promise> {
        let format = &self.inputs.as_ref().filter(|it| it.format.bounds_the_answer())?.format;
        format.broken_by_answer(&self.cases_in(input)?, &text_of(answer))
    }

    pub fn written_format(&self) -> Option<&Path> {
        if let Some(Origin::File(path)) = &self.origin { Some(path) } else { None }
    }

    pub fn is_guessed(&self) -> bool {
        matches!(self.origin, Some(Origin::Guess { .. }))
    }

    /// Whole lines. A guess bounds what is tried, so it is shown whatever comes of it.
    pub fn introduction(&self) -> String {
        let Some(Origin::Guess { text, samples, .. }) = &self.origin else { return String::new() };
        format!(
            "This format is guessed from {}, and only inputs that keep it are tried:\n\n{text}\n\
             To correct it, save those lines as {}, and edit them to say what the statement does.\n\n",
            counted(*samples, "sample"),
            self.format_file.display()
        )
    }

    /// A whole line, for a pass under a guess. People read "No failure" as "right".
    pub fn what_was_never_tried(&self) -> String {
        match &self.origin {
            Some(Origin::Guess { limits, .. }) if !self.has_corners && !limits.is_empty() => {
                format!(
                    "The guess allowed only {}. Any other input was never tried.\n",
                    in_a_row(limits)
                )
            }
            _ => String::new(),
        }
    }
}
