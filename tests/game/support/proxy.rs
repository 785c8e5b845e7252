//! A TCP proxy on loopback, whose line can be cut.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outage {
    /// Both ends see their connection close.
    HangUp,
    /// Nothing arrives, and neither end is told.
    Silence,
}

pub struct Proxy {
    pub url: String,
    line: Arc<Mutex<Line>>,
}

#[derive(Default)]
struct Line {
    is_down: bool,
    is_gone: bool,
    /// Both ends of each connection, and whether it has been cut.
    carried: Vec<([TcpStream; 2], Arc<AtomicBool>)>,
}

impl Proxy {
    pub fn to(address: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { url: format!("http://{}", listener.local_addr().unwrap()), line: Arc::default() };
        let (line, address) = (proxy.line.clone(), address.to_owned());
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut line = line.lock().unwrap();
                if line.is_gone {
                    break;
                } else if !line.is_down {
                    let (far, is_cut) = (TcpStream::connect(&address).unwrap(), Arc::default());
                    pump(&near, &far, &is_cut);
                    pump(&far, &near, &is_cut);
                    line.carried.push(([near, far], is_cut));
                }
            }
        });
        proxy
    }

    /// Cuts every connection for good, and lets no new one through for that long.
    pub fn cut(&self, outage: Outage, time: Duration) {
        self.go_down(outage);
        thread::sleep(time);
        self.come_back();
    }

    pub fn go_down(&self, outage: Outage) {
        let mut line = self.line.lock().unwrap();
        line.is_down = true;
        for (ends, is_cut) in &line.carried {
            is_cut.store(true, Ordering::Relaxed);
            ends.iter().filter(|_| outage == Outage::HangUp).for_each(|end| _ = end.shutdown(Shutdown::Both));
        }
    }

    pub fn come_back(&self) {
        self.line.lock().unwrap().is_down = false;
    }

    pub fn connections_carried(&self) -> usize {
        self.line.lock().unwrap().carried.len()
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.cut(Outage::HangUp, Duration::ZERO);
        self.line.lock().unwrap().is_gone = true;
        // Wakes the listener.
        _ = TcpStream::connect(self.url.trim_start_matches("http://"));
    }
}

fn pump(from: &TcpStream, to: &TcpStream, is_cut: &Arc<AtomicBool>) {
    let (mut from, mut to, is_cut) = (from.try_clone().unwrap(), to.try_clone().unwrap(), is_cut.clone());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if !is_cut.load(Ordering::Relaxed) {
                _ = to.write_all(&buffer[..length]);
            }
        }
        if !is_cut.load(Ordering::Relaxed) {
            _ = to.shutdown(Shutdown::Write);
        }
    });
}
