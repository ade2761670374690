//! The encrypted link to another machine. It carries messages, and knows no game.
//!
//! A host listens, and a guest dials again whenever its connection is lost. Threads do all the
//! waiting, and report to the owner of the [`Link`] through [`Event`]s.
mod address;
mod channel;
mod connection;
mod guest;
mod host;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

pub use self::address::{Reach, addresses_for};
pub use self::connection::{Connection, ConnectionId};
pub use self::host::bind;
use crate::screen::{Job, Wake};
use crate::support::stop::Stop;

/// While this many events wait, nothing more is read from the network.
const MOST_WAITING_EVENTS: usize = 32;

pub enum Event {
    /// Someone who has the code is connected, and this is their first message.
    Opened(Connection, Vec<u8>),
    Received(ConnectionId, Vec<u8>),
    Closed(ConnectionId),
    /// One of a guest's tries to connect has failed. Another follows.
    Failed(DialFailure),
}

#[derive(Debug)]
pub enum DialFailure {
    NoAnswer(io::Error),
    /// A host answered, and has another code.
    WrongCode,
}

/// Dropping a link ends its listening or its dialling.
pub struct Link {
    events: Receiver<Event>,
    stop: Stop,
    /// Where the link listens, if it is a host's.
    listener: Option<SocketAddr>,
}

/// What a link's threads report through.
struct Reporter<'a> {
    events: SyncSender<Event>,
    wake: Wake<'a>,
    stop: Stop,
}

impl Reporter<'_> {
    /// Fails once the link has been dropped.
    fn report(&self, event: Event) -> io::Result<()> {
        self.events
            .send(event)
            .map_err(|_| io::ErrorKind::BrokenPipe)?;
        (self.wake)();
        Ok(())
    }
}

impl Link {
    /// The link, and the job that has to run for as long as the link lasts.
    fn new(
        listener: Option<SocketAddr>,
        work: impl FnOnce(&Reporter) + Send + 'static,
    ) -> (Self, Job) {
        let (sender, events) = mpsc::sync_channel(MOST_WAITING_EVENTS);
        let stop = Stop::default();
        let link = Self {
            events,
            stop: stop.clone(),
            listener,
        };
        let job = move |wake: Wake| {
            work(&Reporter {
                events: sender,
                wake,
                stop,
            })
        };
        (link, Box::new(job))
    }

    /// The events that have come. There are so few at a time that a flood cannot hold up a frame.
    pub fn take_events(&self) -> Vec<Event> {
        self.events.try_iter().take(MOST_WAITING_EVENTS).collect()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.stop.raise();
        // Only a connection wakes the thread that is waiting for one. It goes to this machine.
        if let Some(listener) = self.listener {
            let own = address::to_itself(listener);
            let _ = TcpStream::connect_timeout(&own, Duration::from_millis(100));
        }
    }
}
