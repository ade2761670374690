//! A finding put into sentences and marks.
//!
//! The only way to name a move or a threat in a comment is to mark it, so that the board shows all
//! that the words speak of.

use std::sync::Arc;

use itertools::Itertools;

use super::wording;
use crate::games::connect_four::engine::threats::Threat;
use crate::games::connect_four::marks::{Ghost, Marks, Sign, SignedSlot};
use crate::games::connect_four::position::{Board, Column, Four, Slot};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::{Chip, Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;

/// Makes the step of a walk-through that has this index, until there are no more.
pub type Steps = Box<dyn Fn(usize) -> Option<MoveComment> + Send + Sync>;

pub struct MoveComment {
    pub seating: Seating,
    pub marks: Marks,
    sentences: Vec<Message>,
    /// The walk-through that follows the comment, if it has one.
    pub steps: Option<Steps>,
}

impl MoveComment {
    pub fn new(seating: Seating) -> Self {
        Self {
            seating,
            marks: Marks::default(),
            sentences: Vec::new(),
            steps: None,
        }
    }

    /// Adds a sentence under the board, where there are two rows for them all.
    pub fn say(&mut self, sentence: Message) {
        self.sentences.push(sentence);
    }

    pub fn say_all(&mut self, sentences: impl IntoIterator<Item = Message>) {
        self.sentences.extend(sentences);
    }

    /// Adds a sentence to the panel.
    pub fn aside(&mut self, sentence: Message) {
        self.marks.asides.push(sentence);
    }

    /// All the sentences with the asides, for a command to print.
    pub fn in_full(&self) -> Message {
        wording::joined(self.sentences.iter().chain(&self.marks.asides).cloned())
    }

    pub fn side(&self, seat: Seat) -> Message {
        wording::side(seat, self.seating)
    }

    /// Marks the mover's disc in a column, and returns the column's number with the sign.
    pub fn column(&mut self, board: &Board, column: Column, sign: Sign) -> Message {
        let slot = board.landing(column);
        self.ghost(slot, board.to_move());
        self.sign(slot, sign);
        msg!(
            "c4-column",
            number = column.number(),
            sign = chip(sign, wording::nothing())
        )
    }

    /// Marks threats of one side, and returns their sign. One that is known to decide the game
    /// keeps the sign that says so.
    pub fn threats(&mut self, threats: &[Threat]) -> Chip {
        let mut shown = None;
        for threat in threats {
            self.light(threat.four);
            let deciding = Sign::Deciding(threat.owner);
            if self.has(threat.slot, deciding) {
                shown.get_or_insert(deciding);
            } else {
                self.sign(threat.slot, Sign::Threat(threat.owner));
                shown = Some(Sign::Threat(threat.owner));
            }
        }
        chip(shown.unwrap_or(Sign::Move), places(threats))
    }

    /// Marks the threat that decides the game, and returns its sign.
    pub fn deciding_threat(&mut self, threat: Threat) -> Chip {
        let sign = Sign::Deciding(threat.owner);
        self.light(threat.four);
        self.sign(threat.slot, sign);
        chip(sign, places(&[threat]))
    }

    pub fn light(&mut self, four: Four) {
        self.marks.lit.extend(four);
    }

    pub fn sign(&mut self, slot: Slot, sign: Sign) {
        if !self.has(slot, sign) {
            self.marks.signs.push(SignedSlot { slot, sign });
        }
    }

    /// Two moves may want one slot, and the first keeps it.
    pub fn ghost(&mut self, slot: Slot, seat: Seat) {
        if self.marks.ghosts.iter().all(|ghost| ghost.slot != slot) {
            self.marks.ghosts.push(Ghost { slot, seat });
        }
    }

    fn has(&self, slot: Slot, sign: Sign) -> bool {
        self.marks.signs.contains(&SignedSlot { slot, sign })
    }
}

pub fn chip(sign: Sign, words: Message) -> Chip {
    sign.role().chip(sign.padded_face(), words)
}

/// "at d2", which names a marked disc where there is no board to show its sign.
pub fn place(slot: Slot) -> Message {
    msg!("c4-places", slots = slot.to_string())
}

fn places(threats: &[Threat]) -> Message {
    let slots = threats.iter().map(|threat| threat.slot).join(", ");
    msg!("c4-places", slots = slots)
}

impl Explanation<Marks> for MoveComment {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(wording::joined(self.sentences.clone()))
    }

    fn marks(&self) -> Marks {
        self.marks.clone()
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        Some(Arc::new(self.steps.as_ref()?(index)?))
    }
}
