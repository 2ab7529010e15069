//! Runs a source's compiler once: its arguments, its surroundings, and the program that it makes.

use super::{NearbyFiles, Source, Toolchain, java, windows};
use crate::judging::run::{Exit, Limits, MOST_OUTPUT, Program, Run, Runner};
use crate::linked_stack::rustc_stack_flag;
use crate::wording::text_of;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

impl Source {
    /// The program, or else the run in which the compiler refused it.
    pub(super) fn compile(
        &mut self,
        runner: &dyn Runner,
        more_flags: &[&str],
        limits: Limits,
    ) -> Result<Result<Program, Run>> {
        let executable = format!("main{EXE_SUFFIX}");
        let mut args = self.with_own_flags(self.flags(more_flags, limits));
        args.extend(windows::more_args(self, limits.stack)?);
        let files: &[&str] = match self.language.toolchain {
            Toolchain::Gcc => &[&self.copy, "-o", &executable, "-lm"],
            Toolchain::Rustc => &[&self.copy, "-o", &executable],
            Toolchain::Python | Toolchain::Javac => &[&self.copy],
        };
        args.extend(files.iter().map(OsString::from));
        let run = self.run_compiler(runner, args, "")?;
        if run.usage.exceeded.is_some() || run.usage.exit != Exit::Status(0) {
            return Ok(Err(run));
        }
        if let Some(errors) = self.strictness.errors_in(&run.stderr) {
            return Ok(Err(Run { stderr: errors, ..run }));
        }
        let mut program = match self.language.toolchain {
            Toolchain::Gcc | Toolchain::Rustc => Program {
                variables: self.compiler.variables.clone(),
                ..Program::at(self.folder.join(executable), limits)
            },
            Toolchain::Python => self.interpreter(limits)?,
            Toolchain::Javac => {
                // The copy is named for the public class, if there is one.
                let [file, copy] = [&self.name, &self.copy].map(|it| it.trim_end_matches(".java"));
                let class = java::main_class(&self.folder, &[java::JUDGES_CLASS, file, copy]);
                java::launcher(&self.compiler, &self.folder, self.main_class.insert(class), limits)?
            }
        };
        program.folder = Some(self.folder.clone().into());
        Ok(Ok(program))
    }

    /// What C's preprocessor makes of `text`, unless it refuses that or the `flags`.
    pub(super) fn preprocessed(
        &self,
        runner: &dyn Runner,
        text: &str,
        flags: &[&str],
    ) -> Result<Option<String>> {
        let language = format!("-x{}", self.language.name.to_lowercase());
        let mut args = self.with_own_flags(flags.iter().map(OsString::from).collect());
        args.extend(["-E", &language, "-"].map(OsString::from));
        let run = self.run_compiler(runner, args, text)?;
        Ok((run.usage.exit == Exit::Status(0)).then(|| text_of(&run.stdout)))
    }

    /// Whether a compiler of C, C++ or Java knows the `flag`.
    pub(super) fn takes_flag(&self, runner: &dyn Runner, flag: &str) -> Result<bool> {
        if self.language.toolchain == Toolchain::Gcc {
            return Ok(self.preprocessed(runner, "", &[flag])?.is_some());
        }
        let args = self.with_own_flags(vec![flag.into(), "-version".into()]);
        Ok(self.run_compiler(runner, args, "")?.usage.exit == Exit::Status(0))
    }

    fn run_compiler(&self, runner: &dyn Runner, args: Vec<OsString>, input: &str) -> Result<Run> {
        let mut compiler = Program { args, ..self.compiler.clone() };
        compiler.folder = Some(self.folder.clone().into());
        // What a compiler that is killed leaves behind then goes with the scratch folder.
        compiler.variables.push(("TMPDIR".into(), self.folder.clone().into()));
        // Its messages are read. Unlike `LC_ALL=C`, this lets it quote a Chinese character as it is.
        compiler.variables.push(("LANGUAGE".into(), "en".into()));
        runner.run(&compiler, input.as_bytes(), MOST_OUTPUT)
    }

    fn interpreter(&self, limits: Limits) -> Result<Program> {
        let mut python =
            Program { limits, ..self.compiler.with_args([self.folder.join(&self.copy)]) };
        if self.nearby_files == NearbyFiles::Visible {
            python.put_first_in("PYTHONPATH", &self.home);
            python.variables.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
        }
        if cfg!(windows) {
            windows::start_python_as_on_a_judge(&mut python, self)?;
        }
        Ok(python)
    }

    /// Whether the user's `CXX` or the like has a flag that begins so.
    pub(super) fn has_own_flag(&self, start: &str) -> bool {
        self.compiler.args.iter().any(|flag| flag.to_string_lossy().starts_with(start))
    }

    /// The judge's flags, then `more`, and then the user's own, since of two flags the later wins.
    fn with_own_flags(&self, more: Vec<OsString>) -> Vec<OsString> {
        let own = &self.compiler.args;
        // The `g++` of `ccache g++` must still come first.
        let first_flag = own.iter().position(|it| it.to_string_lossy().starts_with('-'));
        let (command, own_flags) = match (&self.language.toolchain, first_flag) {
            (Toolchain::Python, _) | (_, None) => own.split_at(own.len()),
            (_, Some(first_flag)) => own.split_at(first_flag),
        };
        let mut args = command.to_vec();
        for flag in self.language.flags.iter().chain(self.standard.iter().map(|it| &it.flag)) {
            // Unlike any other flag, rustc refuses a second one of these.
            if !(flag.starts_with("--edition") && self.has_own_flag("--edition")) {
                args.push(flag.into());
            }
        }
        args.extend(more);
        args.extend_from_slice(own_flags);
        args
    }

    fn flags(&self, more: &[&str], limits: Limits) -> Vec<OsString> {
        let toolchain = &self.language.toolchain;
        let mut flags = Vec::from_iter(self.strictness.flags.iter().map(OsString::from));
        if *toolchain == Toolchain::Rustc {
            flags.extend(rustc_stack_flag(limits.stack).map(OsString::from));
        }
        match (toolchain, self.nearby_files) {
            (Toolchain::Gcc, NearbyFiles::Visible) => {
                flags.extend(["-I".into(), self.home.clone().into()])
            }
            (Toolchain::Javac, NearbyFiles::Visible) => {
                flags.extend(["-sourcepath".into(), self.home.clone().into()])
            }
            _ => {}
        }
        flags.extend(more.iter().map(OsString::from));
        flags
    }
}
