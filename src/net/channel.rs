//! The Noise handshake, and messages as encrypted frames. `docs/network.md` describes both.
//!
//! Nothing here may change, so that releases whose protocols differ can still tell each other so.
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use blake2::{Blake2s256, Digest};
use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::model::invitation::AccessCode;

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// What a guest sends first, and the handshake's prologue.
const MAGIC: &[u8; 9] = b"puzzlebox";
const TAG_BYTES: usize = 16;
/// Each of the two messages of the handshake is a public key and a tag.
const HANDSHAKE_BYTES: usize = 32 + TAG_BYTES;
/// A frame that holds this much is followed by more of its message.
const FULL_FRAME: usize = 16 << 10;
/// The largest message is the board of a race on 255 by 255 cells, which takes half of this.
pub const MOST_MESSAGE_BYTES: usize = 128 << 10;

/// One direction of a channel. Each counts its own frames, so that the two can be on two threads.
pub struct Half {
    keys: Arc<StatelessTransportState>,
    next_nonce: u64,
}

pub struct Channel {
    pub outgoing: Half,
    pub incoming: Half,
}

fn invalid(error: snow::Error) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, error.to_string())
}

fn begin_handshake(code: AccessCode, is_guest: bool) -> Result<HandshakeState, snow::Error> {
    let key: [u8; 32] = Blake2s256::digest(code.0).into();
    let builder = Builder::new(PATTERN.parse()?)
        .prologue(MAGIC)?
        .psk(0, &key)?;
    if is_guest {
        builder.build_initiator()
    } else {
        builder.build_responder()
    }
}

fn next_handshake_message(handshake: &mut HandshakeState) -> io::Result<[u8; HANDSHAKE_BYTES]> {
    let mut message = [0; HANDSHAKE_BYTES];
    handshake
        .write_message(&[], &mut message)
        .map_err(invalid)?;
    Ok(message)
}

fn read_array<const N: usize>(source: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    source.read_exact(&mut bytes)?;
    Ok(bytes)
}

impl Channel {
    /// Does the guest's half of the handshake. A host with another code gives `PermissionDenied`.
    pub fn to_host(stream: &mut (impl Read + Write), code: AccessCode) -> io::Result<Self> {
        let mut handshake = begin_handshake(code, true).map_err(invalid)?;
        stream.write_all(&[&MAGIC[..], &next_handshake_message(&mut handshake)?].concat())?;
        let answer: [u8; HANDSHAKE_BYTES] = read_array(stream)?;
        if answer == [0; HANDSHAKE_BYTES] {
            return Err(ErrorKind::PermissionDenied.into());
        }
        handshake.read_message(&answer, &mut []).map_err(invalid)?;
        Self::after(handshake)
    }

    /// Does the host's half of the handshake. Someone who has recorded a guest's half can get this
    /// far, so only a first message proves that the other side has the code.
    pub fn to_guest(stream: &mut (impl Read + Write), code: AccessCode) -> io::Result<Self> {
        if read_array(stream)? != *MAGIC {
            return Err(ErrorKind::InvalidData.into());
        }
        let opening: [u8; HANDSHAKE_BYTES] = read_array(stream)?;
        let mut handshake = begin_handshake(code, false).map_err(invalid)?;
        if handshake.read_message(&opening, &mut []).is_err() {
            stream.write_all(&[0; HANDSHAKE_BYTES])?;
            return Err(ErrorKind::PermissionDenied.into());
        }
        stream.write_all(&next_handshake_message(&mut handshake)?)?;
        Self::after(handshake)
    }

    fn after(handshake: HandshakeState) -> io::Result<Self> {
        let keys = Arc::new(handshake.into_stateless_transport_mode().map_err(invalid)?);
        let half = || Half {
            keys: keys.clone(),
            next_nonce: 0,
        };
        Ok(Self {
            outgoing: half(),
            incoming: half(),
        })
    }
}

impl Half {
    /// Writes a message in one call, so that a short one is one packet.
    pub fn write(&mut self, target: &mut impl Write, message: &[u8]) -> io::Result<()> {
        let mut frames = Vec::new();
        let whole_frames = message.chunks_exact(FULL_FRAME);
        let rest = whole_frames.remainder();
        for part in whole_frames.chain([rest]) {
            let mut sealed = vec![0; part.len() + TAG_BYTES];
            self.keys
                .write_message(self.next_nonce, part, &mut sealed)
                .map_err(invalid)?;
            self.next_nonce += 1;
            frames.extend((sealed.len() as u16).to_be_bytes());
            frames.extend(sealed);
        }
        target.write_all(&frames)
    }

    pub fn read(&mut self, source: &mut impl Read) -> io::Result<Vec<u8>> {
        let mut message = Vec::new();
        loop {
            let length = usize::from(u16::from_be_bytes(read_array(source)?));
            let room = FULL_FRAME.min(MOST_MESSAGE_BYTES - message.len());
            if length > room + TAG_BYTES {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let mut sealed = vec![0; length];
            source.read_exact(&mut sealed)?;
            let mut part = vec![0; length];
            let opened = self.keys.read_message(self.next_nonce, &sealed, &mut part);
            part.truncate(opened.map_err(invalid)?);
            self.next_nonce += 1;
            message.extend(&part);
            if part.len() < FULL_FRAME {
                return Ok(message);
            }
        }
    }
}
