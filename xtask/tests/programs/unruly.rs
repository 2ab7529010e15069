//! `unruly HABIT [TEXT]`: a program that tries the tools' patience.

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
        "hang" => std::thread::sleep(Duration::from_secs(300)),
        "flood" => while std::io::stdout().write_all(&[b'\n'; 4096]).is_ok() {},
        "flood_stderr" => while std::io::stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "crash" => {
            eprintln!("\x1b[2Jbad luck");
            exit(3);
        }
        // It stops by itself at 2 GiB, should the tool not stop it.
        "hog" => {
            let hoard: Vec<_> = (0..2048).map(|_| vec![1_u8; 1 << 20]).collect();
            std::hint::black_box(hoard);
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
