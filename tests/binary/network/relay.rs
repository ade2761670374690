//! Stands for the network between two sides. It keeps what passes, and can fail in two ways.
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[derive(Default)]
struct State {
    is_down: bool,
    is_swallowing: bool,
    delay: Duration,
    streams: Vec<TcpStream>,
    carried: Vec<u8>,
}

pub struct Relay {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn to(host_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            port: listener.local_addr().unwrap().port(),
            state: Arc::default(),
        };
        let shared = relay.state.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut state = shared.lock().unwrap();
                if !state.is_down
                    && let Ok(far) = TcpStream::connect(("127.0.0.1", host_port))
                {
                    carry(&near, &far, shared.clone());
                    carry(&far, &near, shared.clone());
                    state.streams.extend([near, far]);
                }
            }
        });
        relay
    }

    /// Closes every connection, and each new one.
    pub fn go_down(&self) {
        let mut state = self.state.lock().unwrap();
        state.is_down = true;
        state
            .streams
            .drain(..)
            .for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }

    /// Keeps the connections open, and passes nothing on.
    pub fn swallow_everything(&self) {
        self.state.lock().unwrap().is_swallowing = true;
    }

    /// Holds each piece back for this long.
    pub fn delay(&self, delay: Duration) {
        self.state.lock().unwrap().delay = delay;
    }

    pub fn come_up(&self) {
        let mut state = self.state.lock().unwrap();
        (state.is_down, state.is_swallowing) = (false, false);
    }

    pub fn has_carried(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.state.lock().unwrap().carried).contains(text)
    }
}

/// Once its test has ended, the host's port may be someone else's.
impl Drop for Relay {
    fn drop(&mut self) {
        self.go_down();
    }
}

fn carry(from: &TcpStream, to: &TcpStream, state: Arc<Mutex<State>>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            let delay = state.lock().unwrap().delay;
            thread::sleep(delay);
            let mut state = state.lock().unwrap();
            state.carried.extend(&chunk[..length]);
            if !state.is_swallowing {
                let _ = to.write_all(&chunk[..length]);
            }
        }
        if !state.lock().unwrap().is_swallowing {
            let _ = to.shutdown(Shutdown::Both);
        }
    });
}
