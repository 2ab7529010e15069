//! Makes any compiler refuse the C that Luogu's does. Before GCC 14, these faults were only warned of.

use super::Source;
use crate::judging::run::Runner;
use anyhow::Result;

/// Each fault's flag, and what a GCC that is too old to have the flag says of it.
const FAULTS: [(&str, &[&str]); 7] = [
    ("-Werror=implicit-function-declaration", &[]),
    ("-Werror=implicit-int", &[]),
    ("-Werror=int-conversion", &["makes pointer from integer", "makes integer from pointer"]),
    ("-Werror=incompatible-pointer-types", &["from incompatible pointer type"]),
    // Unlike GCC, clang counts a lost `const` among those.
    ("-Wno-error=incompatible-pointer-types-discards-qualifiers", &[]),
    // `-Werror=return-type` is no substitute: it also refuses a function that only runs off its end.
    ("-Werror=return-mismatch", &["value, in function returning "]),
    ("-Werror=declaration-missing-parameter-type", &["parameter names (without types)"]),
];

/// With one of these among the user's flags, Luogu's compiler would take the old C too.
const LENIENT_FLAGS: [&str; 7] =
    ["-fpermissive", "-Wno-error", "-ansi", "-std=c89", "-std=c90", "-std=gnu89", "-std=gnu90"];

#[derive(Clone, Default)]
pub struct Strictness {
    pub flags: Vec<&'static str>,
    /// Of the faults for which this compiler has no flag.
    warnings: Vec<&'static str>,
}

impl Strictness {
    pub fn for_c(source: &Source, runner: &dyn Runner) -> Result<Strictness> {
        let mut strictness = Strictness::default();
        if source.compiler.args.iter().any(|own| LENIENT_FLAGS.iter().any(|flag| own == flag)) {
            return Ok(strictness);
        }
        for (flag, warnings) in FAULTS {
            match source.preprocessed(runner, "", &[flag])? {
                Some(_) => strictness.flags.push(flag),
                None => strictness.warnings.extend(warnings),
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
