//! Makes any compiler refuse the C and the Java that Luogu's do.

use super::Source;
use crate::judging::run::Runner;
use anyhow::Result;

/// Before GCC 14, these were only warned of. Each has its flag, and the warnings that an older
/// compiler gives where it lacks that flag, or does not apply it.
const FAULTS_OF_C: [(&str, &[&str]); 7] = [
    ("-Werror=implicit-function-declaration", &[]),
    ("-Werror=implicit-int", &[]),
    (
        "-Werror=int-conversion",
        &[
            "makes pointer from integer",
            "makes integer from pointer",
            "pointer/integer type mismatch",
        ],
    ),
    (
        "-Werror=incompatible-pointer-types",
        &["from incompatible pointer type", "pointer type mismatch"],
    ),
    // Unlike GCC, clang counts a lost `const` among those.
    ("-Wno-error=incompatible-pointer-types-discards-qualifiers", &[]),
    // `-Werror=return-type` is no substitute: it also refuses a function that only runs off its end.
    ("-Werror=return-mismatch", &["value, in function returning "]),
    ("-Werror=declaration-missing-parameter-type", &["parameter names (without types)"]),
];

/// With one of these among the user's flags, Luogu's compiler would take the old C too.
const LENIENT_FLAGS: [&str; 7] =
    ["-fpermissive", "-Wno-error", "-ansi", "-std=c89", "-std=c90", "-std=gnu89", "-std=gnu90"];

/// Luogu's newest. An older javac does not take the flag, and has no need of it.
const JAVA_RELEASE: &str = "--release=21";

#[derive(Clone, Default)]
pub struct Strictness {
    pub flags: Vec<&'static str>,
    /// Those that count as errors.
    warnings: Vec<&'static str>,
}

impl Strictness {
    pub fn of(source: &Source, runner: &dyn Runner) -> Result<Strictness> {
        let mut strictness = Strictness::default();
        if source.language.name == "Java" && source.takes_flag(runner, JAVA_RELEASE)? {
            strictness.flags.push(JAVA_RELEASE);
        }
        let is_lenient =
            LENIENT_FLAGS.iter().any(|flag| source.compiler.args.contains(&flag.into()));
        if source.language.name != "C" || is_lenient {
            return Ok(strictness);
        }
        for (flag, warnings) in FAULTS_OF_C {
            if source.takes_flag(runner, flag)? {
                strictness.flags.push(flag);
            }
            if !source.has_own_flag(&flag.replace("-Werror", "-Wno-error")) {
                strictness.warnings.extend(warnings);
            }
        }
        Ok(strictness)
    }

    /// The compiler's `messages` as Luogu's would give them, if that makes any warning an error.
    pub fn errors_in(&self, messages: &str) -> Option<String> {
        let mut hardened = String::new();
        for line in messages.split_inclusive('\n') {
            match self.warnings.iter().any(|warning| line.contains(warning)) {
                true => hardened += &line.replacen(": warning: ", ": error: ", 1),
                false => hardened += line,
            }
        }
        (hardened != messages).then_some(hardened)
    }
}
