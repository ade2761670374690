//! The host's end of a link: it listens, and lets only those through who have the code.
use std::collections::VecDeque;
use std::io;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::channel::Channel;
use super::connection::TIME_FOR_A_STEP;
use super::connection::{self, Hurried};
use super::{Link, Reporter};
use crate::model::invitation::AccessCode;
use crate::screen::Job;

/// The most connections that have yet to prove that they have the code. One more closes the oldest,
/// so that idle ones cannot keep the guest out.
pub(super) const MOST_STRANGERS: usize = 32;

/// The pause after a failure to accept, as when the process has run out of files.
const PAUSE: Duration = Duration::from_millis(50);

/// Listens at `address`. If its port is taken and `any_port_will_do`, it listens on a free one.
pub fn bind(address: SocketAddr, any_port_will_do: bool) -> io::Result<TcpListener> {
    match TcpListener::bind(address) {
        Err(_) if any_port_will_do => TcpListener::bind((address.ip(), 0)),
        bound => bound,
    }
}

#[derive(Default)]
struct Strangers(Mutex<VecDeque<Arc<TcpStream>>>);

impl Strangers {
    fn add(&self, stream: &Arc<TcpStream>) {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if waiting.len() == MOST_STRANGERS
            && let Some(oldest) = waiting.pop_front()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        waiting.push_back(stream.clone());
    }

    fn remove(&self, stream: &Arc<TcpStream>) {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.retain(|other| !Arc::ptr_eq(other, stream));
    }

    fn close_all(&self) {
        for stream in self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .drain(..)
        {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

impl Link {
    pub fn host(listener: TcpListener, code: AccessCode) -> (Self, Job) {
        Self::new(listener.local_addr().ok(), move |reporter| {
            accept(listener, code, reporter)
        })
    }
}

fn accept(listener: TcpListener, code: AccessCode, reporter: &Reporter) {
    let strangers = &Strangers::default();
    thread::scope(|scope| {
        for stream in listener
            .incoming()
            .take_while(|_| !reporter.stop.is_raised())
        {
            let Ok(stream) = stream.map(Arc::new) else {
                thread::sleep(PAUSE);
                continue;
            };
            strangers.add(&stream);
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let proved = let_in(&stream, code);
                strangers.remove(&stream);
                proved.and_then(|(channel, greeting)| {
                    connection::serve(&stream, channel, greeting, reporter)
                })
            });
        }
        drop(listener);
        strangers.close_all();
    });
}

/// The channel to a guest who has the code, and the guest's first message.
fn let_in(stream: &TcpStream, code: AccessCode) -> io::Result<(Channel, Vec<u8>)> {
    let mut channel = Channel::to_guest(&mut Hurried::new(stream, TIME_FOR_A_STEP)?, code)?;
    let greeting = channel
        .incoming
        .read(&mut Hurried::new(stream, TIME_FOR_A_STEP)?)?;
    Ok((channel, greeting))
}
