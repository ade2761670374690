//! The guest's end of a link: it dials the host, and again whenever the connection is lost.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::channel::Channel;
use super::connection::{self, Hurried, PATIENCE, TIME_FOR_A_STEP};
use super::{DialFailure, Event, Link, Reporter};
use crate::model::invitation::Invitation;
use crate::screen::Job;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(300);
/// A try that has had no answer may be slow or lost. So it goes on, and another starts beside it.
const WAIT_BEFORE_ANOTHER_TRY: Duration = Duration::from_secs(1);

/// A connection to a host who has the code.
struct Handshake {
    stream: TcpStream,
    channel: Channel,
    round_trip: Duration,
}

impl Link {
    /// `greeting` is the first message of each connection.
    pub fn guest(invitation: Invitation, greeting: Vec<u8>) -> (Self, Job) {
        Self::new(None, move |reporter| {
            while let Some(handshake) = first_handshake(&invitation, reporter) {
                if let Err(error) = greet_and_serve(handshake, &greeting, reporter) {
                    report_failure(error, reporter);
                }
                thread::sleep(PAUSE_BETWEEN_TRIES);
            }
        })
    }
}

/// Dials until a try gets through, or the link is dropped. Any other that does is closed unused.
fn first_handshake(invitation: &Invitation, reporter: &Reporter) -> Option<Handshake> {
    let (sender, answers) = mpsc::channel();
    while !reporter.stop.is_raised() {
        let (invitation, sender) = (invitation.clone(), sender.clone());
        let _ = thread::Builder::new().spawn(move || sender.send(shake_hands(&invitation)).is_ok());
        match answers.recv_timeout(WAIT_BEFORE_ANOTHER_TRY) {
            Ok(Ok(handshake)) => return Some(handshake),
            Ok(Err(error)) => {
                report_failure(error, reporter);
                thread::sleep(PAUSE_BETWEEN_TRIES);
            }
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
        }
    }
    None
}

fn report_failure(error: io::Error, reporter: &Reporter) {
    let _ = reporter.report(Event::Failed(match error.kind() {
        ErrorKind::PermissionDenied if error.raw_os_error().is_none() => DialFailure::WrongCode,
        _ => DialFailure::NoAnswer(error),
    }));
}

fn shake_hands(invitation: &Invitation) -> io::Result<Handshake> {
    // A name may stand for several addresses, of which the first that answers is taken.
    let mut connected = Err(ErrorKind::NotFound.into());
    for address in invitation.address.to_socket_addrs()? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, TIME_FOR_A_STEP));
    }
    let (stream, start) = (connected?, Instant::now());
    let channel = Channel::to_host(
        &mut Hurried::new(&stream, TIME_FOR_A_STEP)?,
        invitation.code,
    )?;
    Ok(Handshake {
        stream,
        channel,
        round_trip: start.elapsed(),
    })
}

/// Returns when the connection has ended.
fn greet_and_serve(handshake: Handshake, greeting: &[u8], reporter: &Reporter) -> io::Result<()> {
    let Handshake {
        stream,
        mut channel,
        round_trip,
    } = handshake;
    let mut hurried = Hurried::new(&stream, round_trip + PATIENCE)?;
    channel.outgoing.write(&mut hurried, greeting)?;
    let mut answer = Vec::new();
    while answer.is_empty() {
        answer = channel.incoming.read(&mut hurried)?;
    }
    connection::serve(&stream, channel, answer, reporter)
}
