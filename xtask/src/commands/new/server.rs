//! Takes Competitive Companion's messages on loopback, and refuses everything else.

use super::message::Message;
use anyhow::{Context, Result, bail};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

const MOST_BODY: u64 = 16 << 20;
const MOST_HEAD: u64 = 64 << 10;

/// A connection that is silent for this long is dropped. It holds up no other meanwhile.
const PATIENCE: Duration = Duration::from_secs(10);

/// The status line's code and reason.
type StatusLine = &'static str;

pub struct Server {
    pub port: u16,
    pub pending: Receiver<PendingMessage>,
}

/// A message that waits for its reply.
pub struct PendingMessage {
    pub message: Message,
    stream: TcpStream,
}

impl Server {
    /// Port 0 is any free one.
    pub fn start(asked: u16) -> Result<Server> {
        let advice = || {
            format!(
                "cannot listen on port {asked}; close the editor or tool that has it, or choose another with --port"
            )
        };
        let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, asked)).with_context(advice)?;
        let port = v4.local_addr()?.port();
        // A browser may take `localhost` for either address, and a machine may lack the second.
        let v6 = match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && asked != 0 => {
                bail!("{}: {error}", advice())
            }
            bound => bound.ok(),
        };
        let (sender, pending) = mpsc::channel();
        for listener in [v4].into_iter().chain(v6) {
            let sender = sender.clone();
            thread::spawn(move || {
                for stream in listener.incoming().flatten() {
                    let sender = sender.clone();
                    _ = thread::Builder::new().spawn(move || serve(stream, &sender));
                }
            });
        }
        Ok(Server { port, pending })
    }
}

impl PendingMessage {
    pub fn accept(self) -> Message {
        _ = reply(&self.stream, "200 OK");
        self.message
    }

    pub fn refuse(self) {
        _ = reply(&self.stream, "409 Conflict");
    }
}

fn serve(stream: TcpStream, pending: &Sender<PendingMessage>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    match receive(&stream)? {
        Ok(message) => _ = pending.send(PendingMessage { message, stream }),
        Err(status) => {
            eprintln!("note: a request was refused with {status}; still waiting");
            reply(&stream, status)?;
            // Closing with its body unread would reset the connection, and lose the reply.
            io::copy(&mut (&stream).take(4 * MOST_BODY), &mut io::sink())?;
        }
    }
    Ok(())
}

fn reply(mut stream: &TcpStream, status: StatusLine) -> io::Result<()> {
    stream.write_all(
        format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    stream.shutdown(Shutdown::Write)
}

fn receive(mut stream: &TcpStream) -> io::Result<Result<Message, StatusLine>> {
    let (mut reader, mut head) = (BufReader::new(stream).take(MOST_HEAD), Vec::new());
    let (length, waits_for_leave) = loop {
        let count = reader.read_until(b'\n', &mut head)?;
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&head) {
            Ok(parsed) if parsed.is_complete() => match body_length(&request) {
                Ok(length) => {
                    break (length, values(&request, "expect").any(|it| it == "100-continue"));
                }
                Err(status) => return Ok(Err(status)),
            },
            Ok(_) if count > 0 => {}
            _ if head.is_empty() => return Err(ErrorKind::UnexpectedEof.into()),
            _ => return Ok(Err("400 Bad Request")),
        }
    };
    if waits_for_leave {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    reader.set_limit(length);
    reader.read_to_end(&mut body)?;
    match serde_json::from_slice(&body) {
        Ok(message) if body.len() as u64 == length => Ok(Ok(message)),
        _ => Ok(Err("400 Bad Request")),
    }
}

fn body_length(request: &httparse::Request) -> Result<u64, StatusLine> {
    // An extension's origin has a scheme of its own. Any web page could send the rest of a message.
    let is_page = |origin: String| {
        origin == "null" || origin.starts_with("http:") || origin.starts_with("https:")
    };
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    let length = values(request, "content-length").next().and_then(|it| it.parse().ok());
    let is_chunked = values(request, "transfer-encoding").next().is_some();
    match length {
        _ if values(request, "origin").any(is_page) => Err("403 Forbidden"),
        _ if request.method != Some("POST") => Err("405 Method Not Allowed"),
        _ if !values(request, "content-type").next().is_some_and(is_json) => {
            Err("415 Unsupported Media Type")
        }
        Some(_) if is_chunked => Err("411 Length Required"),
        None => Err("411 Length Required"),
        Some(length) if length > MOST_BODY => Err("413 Content Too Large"),
        Some(length) => Ok(length),
    }
}

/// Those of one header, in lower case.
fn values(request: &httparse::Request, name: &str) -> impl Iterator<Item = String> {
    let headers =
        request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
    headers.map(|header| String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
}
