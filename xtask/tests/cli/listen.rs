//! `new --listen`, with messages in the shape that Competitive Companion sends.

use crate::harness::{Run, Scratch, folder, installed, run, xtask};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};

const JSON: &str = "Content-Type: application/json\r\n";

struct Listener {
    tool: Child,
    stdout: BufReader<ChildStdout>,
    port: u16,
}

impl Listener {
    fn start(command: &mut Command) -> Listener {
        let mut tool = command
            .args(["--listen", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdout, mut line) = (BufReader::new(tool.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let port = line
            .strip_prefix("Listening on port ")
            .unwrap()
            .split('.')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        Listener { tool, stdout, port }
    }

    /// Returns the reply's status.
    fn send(&self, request: &str) -> u16 {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn post(&self, headers: &str, body: &impl ToString) -> u16 {
        let body = body.to_string();
        self.send(&format!(
            "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn finish(mut self) -> Run {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.stdout.read_to_string(&mut stdout).unwrap();
        self.tool.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        Run { status: self.tool.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = (self.tool.kill(), self.tool.wait());
    }
}

fn problem(letter: &str, size: usize) -> Value {
    json!({
        "name": "A Maze", "group": "AtCoder", "url": format!("https://atcoder.jp/contests/abc1/tasks/abc1_{letter}"),
        "interactive": false, "memoryLimit": 256, "timeLimit": 2500,
        "tests": [{"input": "1 2\nSG\n", "output": "1\n"}, {"input": "1 3\nS#G\n", "output": "No\n"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "one click", "size": size}
    })
}

#[test]
fn anything_but_the_extensions_message_is_refused_and_it_goes_on_waiting() {
    let here = folder(&[]);
    let (listener, good) = (Listener::start(&mut installed(here.path(), "new")), &problem("d", 1));
    let _stalled = TcpStream::connect(("127.0.0.1", listener.port)).unwrap();
    for origin in ["http://example.org", "HTTPS://example.org", "null"] {
        assert_eq!(listener.post(&format!("{JSON}origin: {origin}\r\n"), good), 403);
    }
    assert_eq!(listener.post("Content-Type: text/plain\r\n", good), 415);
    for body in
        ["{", "[]", r#"{"name": "x", "url": "", "tests": [7]}"#, &problem("d", 0).to_string()]
    {
        assert_eq!(listener.post(JSON, &body), 400);
    }
    assert_eq!(listener.send("GET / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(listener.send("\0\r\n"), 400);
    assert_eq!(
        listener.send(&format!("POST / HTTP/1.1\r\n{JSON}Content-Length: 16777217\r\n\r\n")),
        413
    );
    assert_eq!(fs::read_dir(here.path()).unwrap().count(), 0);

    assert_eq!(listener.post(&format!("{JSON}Origin: chrome-extension://abc\r\n"), good), 200);
    listener.finish().expect(0, &["2 samples in abc1_d", "grid-bfs judge main.cpp\n"]);
    assert_eq!(fs::read_to_string(here.path().join("abc1_d/2.out")).unwrap(), "No\n");
    assert_eq!(
        fs::read_to_string(here.path().join("abc1_d/problem.toml")).unwrap(),
        "url = \"https://atcoder.jp/contests/abc1/tasks/abc1_d\"\ntime_limit = 2.5 # seconds\nmemory_limit = 256 # MiB\n"
    );
}

#[test]
fn a_contest_is_written_a_problem_at_a_time_and_nothing_is_replaced() {
    let here = folder(&[("abc1_b/1.in", b"mine")]);
    let listener = Listener::start(&mut installed(here.path(), "new"));
    let [mut first, second, mut third] = ["a", "b", "c"].map(|letter| problem(letter, 3));
    (first["interactive"], third["input"]["type"]) = (true.into(), "file".into());
    let statuses =
        [first, problem("z", 1), second, third].map(|message| listener.post(JSON, &message));
    assert_eq!(statuses, [200, 409, 200, 200]);
    listener
        .finish()
        .expect(2, &["abc1_b already exists", "is interactive", "reads or writes a file"]);
    assert_eq!(fs::read_dir(here.path()).unwrap().count(), 3);
    assert_eq!(fs::read_to_string(here.path().join("abc1_b/1.in")).unwrap(), "mine");
    run(&mut installed(here.path(), "new abc1_a --listen"), "")
        .expect(2, &["abc1_a already exists"]);
}

#[test]
fn in_the_checkout_it_writes_a_solution_whose_title_stays_a_comment() {
    let (scratch, mut message) = (Scratch::new(), problem("d", 1));
    message["name"] = "../迷宫\rcompile_error!();\n*/ \u{202e}\u{1b}[2J".into();
    let listener = Listener::start(scratch.within(&mut xtask("new mine")));
    assert_eq!(listener.post(JSON, &message), 200);
    listener.finish().expect(0, &["`cargo test` fails on them until", "judge mine\n"]);
    let header = "//! Problem: ../迷宫 compile_error!(); */ [2J\n//! Address: https://atcoder.jp/contests/abc1/tasks/abc1_d\n//! Limits: 2.5 s, 256 MB\n";
    assert!(scratch.read("src/bin/mine.rs").starts_with(header));
    scratch.xtask("judge mine --time-limit 60").expect(1, &["AC   1", "WA   2"]);
}

#[test]
fn a_plain_source_is_written_beside_the_samples() {
    let here = folder(&[]);
    let listener = Listener::start(&mut installed(here.path(), "new --plain"));
    assert_eq!(listener.post(JSON, &problem("d", 1)), 200);
    listener.finish().expect(0, &["judge main.rs"]);
    let mut judge = installed(&here.path().join("abc1_d"), "judge main.rs --time-limit 60");
    run(&mut judge, "")
        .expect(1, &["From problem.toml: memory limit 256 MiB.", "AC   1", "WA   2"]);
}

#[test]
fn the_address_stays_text_in_problem_toml_and_a_senseless_limit_is_left_out() {
    let (here, mut message) = (folder(&[]), problem("d", 1));
    message["url"] = "a\\\"'''\"\"\"\r\nchecker = \"evil.py\" #".into();
    (message["timeLimit"], message["memoryLimit"]) = (0.into(), Value::Null);
    let listener = Listener::start(&mut installed(here.path(), "new mine"));
    assert_eq!(listener.post(JSON, &message), 200);
    listener.finish().expect(0, &[]);
    let text = fs::read_to_string(here.path().join("mine/problem.toml")).unwrap();
    let url = "a\\\"'''\"\"\" checker = \"evil.py\" #";
    assert_eq!(text.parse::<toml::Table>().unwrap(), toml::toml! { url = url });
}

#[test]
fn two_addresses_that_give_one_name_are_both_taken_but_not_one_address_twice() {
    // An earlier release kept the address in a file of its own.
    let here = folder(&[("old/.address", b"https://one.example/problem/old\n")]);
    let click = |address: &str| {
        let (listener, mut message) =
            (Listener::start(&mut installed(here.path(), "new")), problem("a", 1));
        message["url"] = address.into();
        assert_eq!(listener.post(JSON, &message), 200);
        listener.finish()
    };
    click("https://one.example/problem/maze").expect(0, &["samples in maze."]);
    click("https://two.example/problem/maze").expect(0, &["samples in maze_2."]);
    click("https://two.example/problem/maze").expect(2, &["maze_2 already exists"]);
    click("https://one.example/problem/old").expect(2, &["old already exists"]);
    click("https://two.example/problem/old").expect(0, &["samples in old_2."]);
}

#[test]
fn a_port_in_use_gets_a_pointer_to_the_flag() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let words = format!("new --listen --port {}", taken.local_addr().unwrap().port());
    run(&mut installed(folder(&[]).path(), &words), "").expect(2, &["--port"]);
}

#[test]
fn a_name_comes_from_the_address_or_else_the_title() {
    let names = [
        ("https://www.luogu.com.cn/problem/P1443?contestId=7", "", "p1443"),
        ("https://atcoder.jp/contests/abc176/tasks/abc176_d", "", "abc176_d"),
        ("https://codeforces.com/contest/1613/problem/E?locale=en", "", "cf1613_e"),
        ("https://codeforces.com/problemset/problem/1613/E", "", "cf1613_e"),
        ("http://poj.org/problem?id=3984", "", "poj3984"),
        ("https://www.acmicpc.net/problem/7576", "", "boj7576"),
        ("https://cses.fi/problemset/task/1194/", "", "cses1194"),
        ("https://vjudge.net/contest/123456#problem/A", "", "vjudge123456_a"),
        ("https://www.luogu.com.cn/problem/P1825#submit", "", "p1825"),
        (
            "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=867",
            "",
            "hdu867_1001",
        ),
        ("http://oj.example.org/problem.php?cid=1001&pid=0", "", "oj1001_0"),
        ("https://open.kattis.com/problems/con", "", "problem_con"),
        ("https://example.org/../../", "../A. Fire!", "a_fire"),
        ("", "迷宫", "problem"),
    ];
    for (address, title, name) in names {
        let (here, mut message) = (folder(&[]), problem("d", 1));
        (message["url"], message["name"]) = (address.into(), title.into());
        let listener = Listener::start(&mut installed(here.path(), "new"));
        assert_eq!(listener.post(JSON, &message), 200);
        listener.finish().expect(0, &[&format!("2 samples in {name}. ")]);
    }
}
