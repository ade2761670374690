//! The guest's end of a link: it dials the host, and again whenever the connection is lost.
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use super::channel::Channel;
use super::connection::{self, Hurried, PATIENCE};
use super::{DialFailure, Event, Link, Reporter};
use crate::model::invitation::Invitation;
use crate::screen::Job;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(300);

impl Link {
    /// `greeting` is the first message of each connection.
    pub fn guest(invitation: Invitation, greeting: Vec<u8>) -> (Self, Job) {
        Self::new(None, move |reporter| {
            while !reporter.stop.is_raised() {
                if let Err(error) = connect(&invitation, &greeting, reporter) {
                    let _ = reporter.report(Event::Failed(match error.kind() {
                        ErrorKind::PermissionDenied if error.raw_os_error().is_none() => {
                            DialFailure::WrongCode
                        }
                        _ => DialFailure::NoAnswer(error),
                    }));
                }
                thread::sleep(PAUSE_BETWEEN_TRIES);
            }
        })
    }
}

/// Makes one connection, and returns when it has ended.
fn connect(invitation: &Invitation, greeting: &[u8], reporter: &Reporter) -> io::Result<()> {
    let stream = dial(&invitation.address)?;
    let mut hurried = Hurried::new(&stream, PATIENCE)?;
    let mut channel = Channel::to_host(&mut hurried, invitation.code)?;
    channel.outgoing.write(&mut hurried, greeting)?;
    let mut answer = Vec::new();
    while answer.is_empty() {
        answer = channel.incoming.read(&mut hurried)?;
    }
    connection::serve(&stream, channel, answer, reporter)
}

/// A name may stand for several addresses, of which the first that answers is taken.
fn dial(address: &str) -> io::Result<TcpStream> {
    let mut connected = Err(ErrorKind::NotFound.into());
    for address in address.to_socket_addrs()? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    connected
}
