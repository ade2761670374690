//! The channel and the link, on sockets of the loopback interface that the tests make themselves.
use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use proptest::prelude::*;

use super::channel::{Channel, MOST_MESSAGE_BYTES};
use super::host::MOST_STRANGERS;
use super::*;
use crate::model::invitation::{AccessCode, Invitation};
use crate::testing::seeded;

const CODE: AccessCode = AccessCode([7; 10]);
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(15);

fn listener() -> TcpListener {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap()
}

/// The guest's channel and the host's.
fn channels() -> (Channel, Channel) {
    let listener = listener();
    let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let host = thread::spawn(move || Channel::to_guest(&mut listener.accept().unwrap().0, CODE));
    (
        Channel::to_host(&mut stream, CODE).unwrap(),
        host.join().unwrap().unwrap(),
    )
}

fn running((link, job): (Link, Job)) -> Link {
    thread::spawn(|| job(&|| {}));
    link
}

fn host() -> (Link, SocketAddr) {
    let listener = listener();
    let address = listener.local_addr().unwrap();
    (running(Link::host(listener, CODE)), address)
}

fn guest(address: SocketAddr, code: AccessCode) -> Link {
    running(Link::guest(
        Invitation {
            address: address.to_string(),
            code,
        },
        b"hello".to_vec(),
    ))
}

fn next(link: &Link) -> Event {
    link.events.recv_timeout(PATIENCE).unwrap()
}

fn opened(link: &Link, expected: &[u8]) -> Connection {
    let Event::Opened(connection, first) = next(link) else {
        panic!("no connection was opened");
    };
    assert_eq!(first, expected);
    connection
}

fn is_closed(mut stream: &TcpStream) -> bool {
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
        .read_to_end(&mut Vec::new())
        .map_or_else(|error| error.kind() == ErrorKind::ConnectionReset, |_| true)
}

#[test]
fn a_message_of_any_size_up_to_the_limit_arrives_whole() {
    let (mut guest, mut host) = channels();
    for size in [
        0,
        1,
        16_383,
        16_384,
        16_385,
        MOST_MESSAGE_BYTES,
        MOST_MESSAGE_BYTES + 1,
    ] {
        let message: Vec<u8> = (0..size).map(|index| index as u8).collect();
        let mut wire = Vec::new();
        guest.outgoing.write(&mut wire, &message).unwrap();
        let read = host.incoming.read(&mut &wire[..]).ok();
        assert!(
            read == (size <= MOST_MESSAGE_BYTES).then_some(message),
            "{size}"
        );
    }
}

#[test]
fn a_frame_cannot_be_played_twice() {
    let (mut guest, mut host) = channels();
    let mut wire = Vec::new();
    guest.outgoing.write(&mut wire, b"move").unwrap();
    assert_eq!(host.incoming.read(&mut &wire[..]).unwrap(), b"move");
    assert!(host.incoming.read(&mut &wire[..]).is_err());
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_frame_that_is_changed_or_cut_off_is_refused(message: Vec<u8>, place: prop::sample::Index, flip in 0..=255u8) {
        let (mut guest, mut host) = channels();
        let mut wire = Vec::new();
        guest.outgoing.write(&mut wire, &message).unwrap();
        let at = place.index(wire.len());
        if flip % 4 == 0 { wire.truncate(at) } else { wire[at] ^= flip }
        prop_assert!(host.incoming.read(&mut &wire[..]).is_err());
    }
}

#[test]
fn the_oldest_stranger_gives_way_and_the_guest_gets_in() {
    let (host, address) = host();
    let idle: Vec<_> = (0..=MOST_STRANGERS)
        .map(|_| TcpStream::connect(address).unwrap())
        .collect();
    assert!(is_closed(&idle[0]));
    // Had the oldest only run out of time, the next would have too.
    assert!(Channel::to_host(&mut &idle[1], CODE).is_ok());
    let mut junk = TcpStream::connect(address).unwrap();
    junk.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert!(is_closed(&junk));
    assert!(matches!(
        next(&guest(address, AccessCode([8; 10]))),
        Event::Failed(DialFailure::WrongCode)
    ));

    let guest = guest(address, CODE);
    let to_guest = opened(&host, b"hello");
    to_guest.send(b"welcome".to_vec());
    let to_host = opened(&guest, b"welcome");
    to_host.send(b"move".to_vec());
    assert!(
        matches!(next(&host), Event::Received(id, bytes) if id == to_guest.id && bytes == b"move")
    );
}

#[test]
fn a_guest_dials_again_when_its_connection_is_lost() {
    let (host, address) = host();
    let guest = guest(address, CODE);
    opened(&host, b"hello").send(b"last words".to_vec());
    let first = opened(&guest, b"last words");
    assert!(matches!(next(&guest), Event::Closed(id) if id == first.id));
    assert!(matches!(next(&host), Event::Closed(_)));
    opened(&host, b"hello");
}

#[test]
fn a_host_that_is_dropped_stops_listening_and_a_taken_port_is_passed_over() {
    let taken = listener();
    let address = taken.local_addr().unwrap();
    assert!(bind(address, false).is_err());
    assert_ne!(bind(address, true).unwrap().local_addr().unwrap(), address);

    let (link, job) = Link::host(taken, CODE);
    let listening = thread::spawn(|| job(&|| {}));
    drop(link);
    listening.join().unwrap();
}
