//! `new --listen`: the problems of one click in the browser.

use super::files::Places;
use super::message::Message;
use super::server::Server;
use super::{SOLUTION, names};
use crate::commands::target::problem_called;
use crate::invocation::tool_name;
use crate::project::Project;
use crate::wording::counted;
use anyhow::{Context, Result, ensure};
use std::io::{self, Write};
use std::time::Duration;

/// Between two problems of a contest. The extension fetches each one's page first.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub fn run(project: Option<&Project>, name: Option<&str>, port: u16) -> Result<()> {
    name.map(|name| Places::for_problem(project, name)).transpose()?;
    let (server, mut stdout) = (Server::start(port)?, io::stdout());
    writeln!(
        stdout,
        "Listening on port {}. Open the problem in your browser, and click Competitive Companion's green plus.",
        server.port
    )?;
    let mut message = server.deliveries.recv()?.accept();
    let batch = message.batch.clone();
    let (count, mut refused) = (batch.as_ref().map_or(1, |batch| batch.size.get()), 0);
    for number in 1..=count {
        let chosen = names::chosen(&message.address(), &message.title());
        let name = match (name, chosen.rsplit_once('_')) {
            (None, _) => chosen.clone(),
            (Some(name), _) if count == 1 => name.into(),
            (Some(name), Some((_, letter))) if letter.len() <= 2 => format!("{name}_{letter}"),
            (Some(name), _) => format!("{name}_{number}"),
        };
        match write(project, &name, &message) {
            Ok(report) => write!(stdout, "\n{report}")?,
            Err(error) if count == 1 => return Err(error),
            Err(error) => {
                eprintln!("error: {error:#}");
                refused += 1;
            }
        }
        if number < count {
            message = loop {
                let delivery = server.deliveries.recv_timeout(LONGEST_WAIT).ok();
                match delivery.with_context(|| {
                    format!("only {number} of the contest's {count} problems came")
                })? {
                    delivery if delivery.message.batch == batch => break delivery.accept(),
                    delivery => delivery.refuse(),
                }
            };
        }
    }
    ensure!(refused == 0, "{refused} of the contest's {count} problems could not be written");
    Ok(())
}

/// Returns what to tell the user.
fn write(project: Option<&Project>, name: &str, message: &Message) -> Result<String> {
    let (title, body) =
        (message.title(), SOLUTION.split_once("\n\n").map_or(SOLUTION, |(_, body)| body));
    let solution = format!(
        "//! Problem: {title}\n//! Address: {}\n//! Limits: {}\n//!\n//! Until you change it, this solves a plain maze: the fewest steps from `S` to `G`.\n\n{body}",
        message.address(),
        message.limits_in_words()
    );
    let samples = message
        .tests
        .iter()
        .zip(1_usize..)
        .map(|(test, number)| (number.to_string(), &*test.input, &*test.output));
    Places::for_problem(project, name)?.fill(&solution, &Vec::from_iter(samples))?;

    let (samples, tool) = (counted(message.tests.len(), "sample"), tool_name());
    let [time, memory] = message.time_and_memory_flags();
    let mut report = match project {
        Some(_) => format!(
            "{title}: wrote src/bin/{name}.rs, and {samples} in samples/{name}.\n\
             `cargo test` fails on them until the problem is solved. Next, solve it there, and run:\n  \
             {tool} judge {name}{time}{memory}\n  \
             {tool} bundle {name} -o submission.rs{memory}\n"
        ),
        None => {
            let stress = problem_called(name, None)
                .map_or("main.cpp --reference right.cpp".into(), |known| known + " main.cpp");
            format!(
                "{title}: wrote {samples} in {name}. Next, save your program there, as main.cpp for one, and run:\n  \
                 cd {name}\n  \
                 {tool} judge main.cpp{time}{memory}\n  \
                 {tool} stress {stress}{time}{memory}\n"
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
