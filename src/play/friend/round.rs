//! One game of a match: what this side has told of it, and checking what the other side tells.

use blake2::{Blake2s256, Digest};

use super::protocol::{NewGame, Packet, Proof};
use crate::model::contact::{FriendsGame, Report};
use crate::model::friend::{MatchScore, Salt};

/// Each cell of the largest board can be flagged, unflagged and opened within this.
const MOST_MOVES: usize = 200_000;
pub const MOST_MOVE_BYTES: usize = 100;
/// This many of the longest moves fit into one message.
const MOVES_IN_A_PACKET: usize = 1000;

#[derive(Default)]
pub struct Round {
    pub number: u32,
    /// There is none before the first game, or for one that this side has no record of.
    pub game: Option<NewGame>,
    /// The match before this game.
    pub score: MatchScore,
    pub salt: Salt,
    /// The player's moves, as they are sent.
    pub moves: Vec<String>,
    pub is_ready: bool,
    pub finished_ms: Option<u64>,
    /// It has none while the game is in play.
    pub report: Option<Report>,
    /// The proof that came with the friend's latest moves.
    pub friends_proof: Option<Proof>,
}

impl Round {
    /// Stands for a game that this side has no record of.
    pub fn missed(number: u32, score: MatchScore) -> Self {
        Self {
            number,
            score,
            report: Some(Report::Absent),
            ..Self::default()
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.report.is_none()
    }

    /// The packets with the player's moves from the index `from` on.
    pub fn moves_from(&self, from: usize) -> Vec<Packet> {
        let starts = (from..).step_by(MOVES_IN_A_PACKET);
        let chunks = starts.zip(self.moves[from..].chunks(MOVES_IN_A_PACKET));
        let packet = |(from, moves): (usize, &[String])| Packet::Moves {
            round: self.number,
            from,
            moves: moves.to_vec(),
            proof: self.proof_of(&self.moves[..from + moves.len()]),
        };
        chunks.map(packet).collect()
    }

    pub fn heard(&self, friends: &FriendsGame) -> Packet {
        let count = friends.moves.len();
        Packet::Heard {
            round: self.number,
            count,
            moves: if count <= MOVES_IN_A_PACKET {
                friends.moves.clone()
            } else {
                Vec::new()
            },
            proof: self.friends_proof,
        }
    }

    /// Takes in moves of the friend's, which may repeat earlier ones. It says whether any was new.
    pub fn add_friends_moves(
        &mut self,
        friends: &mut FriendsGame,
        from: usize,
        moves: Vec<String>,
        proof: Option<Proof>,
    ) -> bool {
        let known = friends.moves.len();
        if from > known
            || from + moves.len() > MOST_MOVES
            || moves.iter().any(|text| text.len() > MOST_MOVE_BYTES)
        {
            friends.is_past_the_limits = true;
        } else if !agree(&friends.moves[from..], &moves) {
            friends.do_moves_differ = true;
        } else if from + moves.len() >= known && !friends.do_moves_differ {
            friends.moves.extend(moves.into_iter().skip(known - from));
            self.friends_proof = proof;
        }
        friends.moves.len() > known
    }

    /// Compares the player's moves with those that the friend has heard. Any that the file has lost
    /// are taken back only with their proof, or else the friend could make moves for the player.
    pub fn check_heard(
        &self,
        friends: &mut FriendsGame,
        count: usize,
        moves: Vec<String>,
        proof: Option<Proof>,
    ) {
        let has_lost_some = count > self.moves.len();
        let is_proved =
            || moves.len() == count && proof.is_some() && proof == self.proof_of(&moves);
        if !agree(&self.moves, &moves) || (has_lost_some && !is_proved()) {
            friends.do_moves_differ = true;
        } else if has_lost_some {
            friends.returned_moves = moves;
        }
    }

    /// Moves that are too many to be sent back need none.
    fn proof_of(&self, moves: &[String]) -> Option<Proof> {
        (moves.len() <= MOVES_IN_A_PACKET).then(|| {
            let hash = Blake2s256::new()
                .chain_update(self.salt)
                .chain_update(format!("moves:{moves:?}"))
                .finalize();
            std::array::from_fn(|byte| hash[byte])
        })
    }
}

/// Whether two lists of moves are the same for as long as both last.
pub fn agree(one: &[String], other: &[String]) -> bool {
    one.iter().zip(other).all(|(a, b)| a == b)
}
