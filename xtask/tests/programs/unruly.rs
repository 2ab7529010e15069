//! `unruly HABIT [TEXT]`: a program that tries the tools' patience.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::io::{Read, Write};
use std::process::{Command, exit};
use std::time::Duration;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let again = |habit: &str| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
        child.arg(habit).args(&args[2..]).spawn().unwrap()
    };
    match args[1].as_str() {
        "print" => print!("{}", args[2..].join(" ")),
        "echo" => drop(std::io::copy(&mut std::io::stdin(), &mut std::io::stdout())),
        // A generator whose inputs have many lengths, and a wrong `echo` for those over 2 bytes.
        "generate" => print!("{}", "x".repeat(9 - args[2].parse::<usize>().unwrap() % 9)),
        "echo_two" => drop(std::io::copy(&mut std::io::stdin().take(2), &mut std::io::stdout())),
        // A checker that takes the answer's words in any order.
        "any_order" => {
            let [input, output, answer] =
                [2, 3, 4].map(|at| std::fs::read_to_string(&args[at]).unwrap());
            let [output, answer] =
                [&output, &answer].map(|it| BTreeSet::from_iter(it.split_whitespace()));
            eprintln!("{} words for {}", output.len(), input.trim());
            exit((output != answer).into());
        }
        // A checker that says TEXT, and ends with that status.
        "rule" => {
            eprint!("{}", args[3]);
            exit(args[2].parse().unwrap());
        }
        // A Kattis validator that wants the answer's very text.
        "validate" => {
            let is_right = std::io::read_to_string(std::io::stdin()).unwrap().trim()
                == std::fs::read_to_string(&args[3]).unwrap().trim();
            std::fs::write(format!("{}judgemessage.txt", args[4]), format!("right: {is_right}"))
                .unwrap();
            exit(if is_right { 42 } else { 43 });
        }
        "count_bytes" => print!("{}", std::io::stdin().lock().bytes().count()),
        "cat" => drop(std::io::stdout().write_all(&std::fs::read(&args[2]).unwrap())),
        "variable" => print!("{}", std::env::var(&args[2]).unwrap()),
        // As a `freopen` does. It goes on with the habit that follows the file's name.
        "overwrite" => {
            std::fs::write(&args[2], "spoilt").unwrap();
            let mut rest = Command::new(std::env::current_exe().unwrap());
            exit(rest.args(&args[3..]).status().unwrap().code().unwrap());
        }
        "same" => print!("always the same"),
        "silent" => {}
        "nap" => {
            std::thread::sleep(Duration::from_millis(1500));
            print!("1");
        }
        "spin" => {
            println!("so far");
            spin();
        }
        // These count their runs in the file TEXT.
        "stall_once" if runs_before(&args[2]) == 0 => spin(),
        "stall_once" => print!("1"),
        "wrong_once" if runs_before(&args[2]) == 0 => print!("wrong"),
        "wrong_once" => drop(std::io::copy(&mut std::io::stdin(), &mut std::io::stdout())),
        "note_and_hang" => {
            std::fs::write(&args[2], format!("{}\n", std::process::id())).unwrap();
            std::thread::sleep(Duration::from_secs(300));
        }
        "touch_200_mib" => print!("{}", black_box(vec![1_u8; 200 << 20])[0]),
        "use_12_mb_of_stack" => print!("{}", recurse(12_000)),
        "recurse_for_ever" => print!("{}", recurse(u32::MAX)),
        "hang" => std::thread::sleep(Duration::from_secs(300)),
        "flood" => while std::io::stdout().write_all("again\n".repeat(999).as_bytes()).is_ok() {},
        "flood_stderr" => while std::io::stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "crash" => {
            (0..500).for_each(|line| eprintln!("trace {line}"));
            eprintln!("\x1b[2Jbad luck");
            exit(3);
        }
        // It stops by itself at 2 GiB, should the tool not stop it.
        "hog" => {
            let hoard: Vec<_> = (0..2048).map(|_| vec![1_u8; 1 << 20]).collect();
            black_box(hoard);
        }
        "hog_in_child" => drop(again("hog").wait()),
        "orphan" => {
            #[expect(clippy::zombie_processes)]
            let child = again("hang");
            std::fs::write(&args[2], child.id().to_string()).unwrap();
            print!("1");
        }
        habit => panic!("no habit {habit}"),
    }
}

fn spin() {
    while black_box(true) {}
}

fn runs_before(tally: &str) -> usize {
    let marks = std::fs::read_to_string(tally).unwrap_or_default();
    std::fs::write(tally, format!("{marks}|")).unwrap();
    marks.len()
}

/// A kilobyte a level.
#[inline(never)]
fn recurse(levels: u32) -> u8 {
    let frame = black_box([1; 1024]);
    if levels == 0 { 1 } else { recurse(levels - 1) * black_box(&frame)[0] }
}
