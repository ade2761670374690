//! A scripted guest, written from `docs/network.md` and not from the program's own code.
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use blake2::{Blake2s256, Digest};
use serde_json::{Value, json};

pub struct Peer {
    pub stream: TcpStream,
    noise: snow::TransportState,
}

impl Peer {
    pub fn connect(port: u16, code: &str) -> Self {
        let mut crockford = data_encoding::Specification::new();
        crockford.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
        crockford.ignore = "-".into();
        let key: [u8; 32] = Blake2s256::digest(
            crockford
                .encoding()
                .unwrap()
                .decode(code.as_bytes())
                .unwrap(),
        )
        .into();
        let builder = snow::Builder::new("Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s".parse().unwrap());
        let mut handshake = builder
            .prologue(b"puzzlebox")
            .unwrap()
            .psk(0, &key)
            .unwrap()
            .build_initiator()
            .unwrap();

        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(15)))
            .unwrap();
        let mut message = [0; 48];
        handshake.write_message(&[], &mut message).unwrap();
        stream
            .write_all(&[&b"puzzlebox"[..], &message].concat())
            .unwrap();
        stream.read_exact(&mut message).unwrap();
        handshake.read_message(&message, &mut []).unwrap();
        Self {
            stream,
            noise: handshake.into_transport_mode().unwrap(),
        }
    }

    /// Takes the seat, and asks for the first game.
    pub fn join(port: u16, code: &str, name: &str) -> Self {
        let mut peer = Self::connect(port, code);
        peer.send(json!({"version": 2, "name": name, "guest": "scripted"}));
        peer.send(json!({"stance": {"round": 0, "name": name, "report": "absent", "wish": "any"}}));
        peer.until("game");
        peer
    }

    pub fn send(&mut self, message: Value) {
        self.send_frame(message.to_string().as_bytes());
    }

    pub fn send_moves(&mut self, from: usize, moves: &[&str]) {
        self.send(json!({"moves": {"round": 1, "from": from, "moves": moves}}));
    }

    /// A host that has closed the connection is no failure.
    pub fn send_frame(&mut self, bytes: &[u8]) {
        let mut sealed = vec![0; bytes.len() + 16];
        self.noise.write_message(bytes, &mut sealed).unwrap();
        let _ = self
            .stream
            .write_all(&[&(sealed.len() as u16).to_be_bytes()[..], &sealed].concat());
    }

    /// The next message that is not empty. It gives `None` once the connection is closed.
    pub fn receive(&mut self) -> Option<Value> {
        loop {
            let mut length = [0; 2];
            self.stream.read_exact(&mut length).ok()?;
            let mut sealed = vec![0; u16::from_be_bytes(length).into()];
            self.stream.read_exact(&mut sealed).ok()?;
            let mut plain = vec![0; sealed.len()];
            if let length @ 1.. = self.noise.read_message(&sealed, &mut plain).unwrap() {
                return Some(serde_json::from_slice(&plain[..length]).unwrap());
            }
        }
    }

    /// The next message that has this key.
    pub fn until(&mut self, key: &str) -> Value {
        std::iter::from_fn(|| self.receive())
            .find_map(|message| message.get(key).cloned())
            .unwrap()
    }
}

/// The moves with which the second seat seals a secret, and shows it.
pub fn seal_and_unseal(secret: &str) -> [String; 2] {
    let salt = [5; 16];
    let hash = Blake2s256::new()
        .chain_update(salt)
        .chain_update(format!("2:{secret}"))
        .finalize();
    let hex = |bytes: &[u8]| data_encoding::HEXLOWER.encode(bytes);
    [
        format!("seal:{}", hex(&hash)),
        format!("unseal:{secret}:{}", hex(&salt)),
    ]
}
