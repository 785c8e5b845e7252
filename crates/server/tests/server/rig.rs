use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

use chainfall_relay::{Notice, PROTOCOL, Refusal, Request, Ticket, frame};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainfall-server");

/// Killed when it is dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
    /// Where it runs, and so keeps its data.
    pub folder: Arc<TempDir>,
}

pub struct Client(pub WebSocket<TcpStream>);

impl Server {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap().into(), arguments)
    }

    /// Kills it outright, and starts another in its folder.
    pub fn crash(self, arguments: &[&str]) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::start_in(folder, arguments)
    }

    /// Runs the program again beside it, and gives what that says as it succeeds or fails.
    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new(PROGRAM).current_dir(&*self.folder).args(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{said}");
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    fn start_in(folder: Arc<TempDir>, arguments: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(&*folder)
            .args(["--listen", "127.0.0.1:0"])
            .args(arguments)
            .env("RUST_LOG", "off");
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self {
            address: line.trim().strip_prefix("listening on http://").expect(&line).into(),
            process,
            folder,
        }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// The whole answer, with its head.
    pub fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (self.connect(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (metrics, name) = (self.get("/metrics"), format!("chainfall_{name} "));
        metrics.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
    }

    /// As a proxy on this machine would pass it on.
    pub fn socket_from(&self, forwarded_for: &str) -> Client {
        let mut request = format!("ws://{}/ws", self.address).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        Client(tungstenite::client(request, self.connect()).unwrap().0)
    }

    pub fn ask_from(&self, forwarded_for: &str, request: Request) -> Client {
        let mut client = self.socket_from(forwarded_for);
        client.say(Request::Hello { protocol: PROTOCOL });
        client.say(request);
        client
    }

    pub fn ask(&self, request: Request) -> Client {
        self.ask_from("192.0.2.1", request)
    }

    /// The host of `room` and so many guests, who are members 1 and up.
    pub fn room<const N: usize>(&self, room: &str) -> [Client; N] {
        std::array::from_fn(|member| {
            let room = room.parse().unwrap();
            let mut client = self.ask(if member == 0 {
                Request::Open { room: Some(room) }
            } else {
                Request::Enter { room }
            });
            client.ticket();
            client
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Client {
    pub fn say(&mut self, request: Request) {
        _ = self.0.send(Message::text(serde_json::to_string(&request).unwrap()));
    }

    pub fn send(&mut self, to: frame::Member, datagram: &[u8]) {
        _ = self.0.send(Message::binary(frame::encode(to, datagram)));
    }

    /// The next message that is no beat; `None` once the socket has closed.
    pub fn next(&mut self) -> Option<Result<Notice, Vec<u8>>> {
        loop {
            match self.0.read().ok()? {
                Message::Binary(frame) => return Some(Err(frame.into())),
                Message::Text(text) => match serde_json::from_str(&text).unwrap() {
                    Notice::Beat => {}
                    notice => return Some(Ok(notice)),
                },
                _ => {}
            }
        }
    }

    #[track_caller]
    pub fn ticket(&mut self) -> Ticket {
        match self.next() {
            Some(Ok(Notice::Seated { ticket, .. })) => ticket,
            other => panic!("not seated: {other:?}"),
        }
    }

    /// Reads to the end.
    pub fn refusal(&mut self) -> Option<Refusal> {
        std::iter::from_fn(|| self.next())
            .find_map(|next| if let Ok(Notice::Refused { why }) = next { Some(why) } else { None })
    }
}
