//! One connection after its handshake: a thread that writes, and a loop that reads.
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::channel::{Channel, Half};
use super::{Event, Reporter};

/// A side with nothing to say sends an empty message this often.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A connection that is silent for this long counts as lost. With the pause before the next try, it
/// keeps the mending of a link under three seconds.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// How long each step of making a connection may take. One is a message and its answer, over a link
/// that has up to two seconds of delay each way.
pub const TIME_FOR_A_STEP: Duration = Duration::from_secs(6);
/// How long the end of the program waits for its last messages to be written.
const LAST_WORDS_WAIT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConnectionId(u64);

/// Dropping a connection closes it, once all that was sent has been written.
pub struct Connection {
    pub id: ConnectionId,
    outgoing: Sender<Vec<u8>>,
    /// Nothing comes through this. It is closed when the writing thread ends.
    writer: Receiver<()>,
}

impl Connection {
    /// Never waits. What a broken connection loses is for the next one to send again.
    pub fn send(&self, message: Vec<u8>) {
        let _ = self.outgoing.send(message);
    }

    /// Closes the connection, and waits a moment for what was sent, since the program is ending.
    pub fn close_before_exit(self) {
        drop(self.outgoing);
        let _ = self.writer.recv_timeout(LAST_WORDS_WAIT);
    }
}

/// A stream that fails after a deadline, however slowly its bytes trickle in.
pub struct Hurried<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl<'a> Hurried<'a> {
    pub fn new(stream: &'a TcpStream, time: Duration) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(Self {
            stream,
            deadline: Instant::now() + time,
        })
    }
}

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = self.deadline.checked_duration_since(Instant::now());
        self.stream
            .set_read_timeout(Some(time_left.ok_or(ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}

impl Write for Hurried<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Hands a connection to the link's owner with its `first` message, and reports all that follows
/// until it is closed or lost.
pub(super) fn serve(
    stream: &TcpStream,
    channel: Channel,
    first: Vec<u8>,
    reporter: &Reporter,
) -> io::Result<()> {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = ConnectionId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let (outgoing, messages) = mpsc::channel();
    let (writer_is_running, writer) = mpsc::channel();
    // The other side's heartbeat begins only when it has heard from this one.
    stream.set_read_timeout(Some(TIME_FOR_A_STEP))?;
    let target = stream.try_clone()?;
    thread::Builder::new().spawn(move || {
        keep_writing(&target, channel.outgoing, &messages);
        drop(writer_is_running);
    })?;

    reporter.report(Event::Opened(
        Connection {
            id,
            outgoing,
            writer,
        },
        first,
    ))?;
    let mut incoming = channel.incoming;
    let mut has_heartbeat = false;
    while let Ok(message) = incoming.read(&mut &*stream) {
        if !std::mem::replace(&mut has_heartbeat, true) {
            let _ = stream.set_read_timeout(Some(PATIENCE));
        }
        if !message.is_empty() && reporter.report(Event::Received(id, message)).is_err() {
            break;
        }
    }
    // The writing thread closes the socket, once the owner has dropped the connection.
    reporter.report(Event::Closed(id))
}

fn keep_writing(mut stream: &TcpStream, mut outgoing: Half, messages: &Receiver<Vec<u8>>) {
    loop {
        let message = match messages.recv_timeout(HEARTBEAT) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if outgoing.write(&mut stream, &message).is_err() {
            break;
        }
    }
    let _ = stream.shutdown(Shutdown::Both);
}
