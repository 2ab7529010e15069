//! `new --listen`: the problems of one click in the browser.

use super::files::{ProblemPaths, name_for_address};
use super::message::Message;
use super::names;
use super::server::Server;
use super::template::Template;
use crate::invocation::tool_name;
use crate::project::Project;
use crate::setup::{problem_called, problem_file};
use crate::wording::counted;
use anyhow::{Context, Result, ensure};
use cases::PROBLEM_FILE;
use std::io::{self, Write};
use std::time::Duration;

/// Between two problems of a contest. The extension fetches each one's page first.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub fn run(
    project: Option<&Project>,
    name: Option<&str>,
    template: Template,
    port: u16,
) -> Result<()> {
    // A name that will not do is refused before the user has clicked.
    if let Some(name) = name {
        ProblemPaths::for_problem(project, name, template)?;
    }
    let (server, mut stdout) = (Server::start(port)?, io::stdout());
    writeln!(
        stdout,
        "Listening on port {}. Open the problem in your browser, and click Competitive Companion's green plus.",
        server.port
    )?;
    let mut message = server.pending.recv()?.accept();
    let batch = message.batch.clone();
    let (count, mut refused) = (batch.as_ref().map_or(1, |batch| batch.size.get()), 0);
    for number in 1..=count {
        let chosen = names::chosen(&message.address(), &message.title());
        let unique = |name: &str| name_for_address(project, name, &message.address());
        let name = match (name, chosen.rsplit_once('_')) {
            (None, _) => unique(&chosen),
            (Some(name), _) if count == 1 => name.into(),
            (Some(name), Some((_, letter))) if letter.len() <= 2 => {
                unique(&format!("{name}_{letter}"))
            }
            (Some(name), _) => unique(&format!("{name}_{number}")),
        };
        match write(project, &name, template, &message) {
            Ok(report) => write!(stdout, "\n{report}")?,
            Err(error) if count == 1 => return Err(error),
            Err(error) => {
                eprintln!("error: {error:#}");
                refused += 1;
            }
        }
        if number < count {
            message = loop {
                let pending = server.pending.recv_timeout(LONGEST_WAIT).ok();
                match pending.with_context(|| {
                    format!("only {number} of the contest's {count} problems came")
                })? {
                    pending if pending.message.batch == batch => break pending.accept(),
                    pending => pending.refuse(),
                }
            };
        }
    }
    ensure!(refused == 0, "{refused} of the contest's {count} problems could not be written");
    Ok(())
}

/// Returns what to tell the user.
fn write(
    project: Option<&Project>,
    name: &str,
    template: Template,
    message: &Message,
) -> Result<String> {
    let (title, body) = (message.title(), template.body());
    let solution = format!(
        "//! Problem: {title}\n//! Address: {}\n//! Limits: {}\n//!\n//! Until you change it, this solves a plain maze: the fewest steps from `S` to `G`.\n\n{body}",
        message.address(),
        message.limits_in_words()
    );
    let (seconds, mib) = message.limits();
    let description = problem_file::written(&message.address(), seconds, mib);
    let mut files = vec![(PROBLEM_FILE.to_string(), description.as_str())];
    for (test, number) in message.tests.iter().zip(1_usize..) {
        files.push((format!("{number}.in"), &test.input));
        files.push((format!("{number}.out"), &test.output));
    }
    ProblemPaths::for_problem(project, name, template)?.fill(&solution, &files)?;

    let (samples, tool) = (counted(message.tests.len(), "sample"), tool_name());
    let mut report = match project {
        Some(_) => {
            let submit = match template {
                Template::Library => format!("  {tool} bundle {name} -o submission.rs"),
                Template::Plain => "Then submit that file as it stands.".into(),
            };
            format!(
                "{title}: wrote src/bin/{name}.rs, and {PROBLEM_FILE} and {samples} in samples/{name}.\n\
                 `cargo test` fails on them until the problem is solved. Next, solve it there, and run:\n  \
                 {tool} judge {name}\n\
                 {submit}\n"
            )
        }
        None => {
            let (next, main) = match template {
                Template::Library => ("save your program there, as main.cpp for one", "main.cpp"),
                Template::Plain => ("solve it in the main.rs there", "main.rs"),
            };
            let stress = match problem_called(name, None) {
                Ok(known) => format!("{known} {main}"),
                Err(_) => format!("{main} --reference right.cpp"),
            };
            format!(
                "{title}: wrote {PROBLEM_FILE} and {samples} in {name}. Next, {next}, and run:\n  \
                 cd {name}\n  \
                 {tool} judge {main}\n  \
                 {tool} stress {stress}\n"
            )
        }
    };
    report.extend(
        message
            .obstacle()
            .map(|it| format!("note: this problem {it}, and the tools do not run those\n")),
    );
    Ok(report)
}
