//! A position, and legal moves that follow from it.

use super::position::Position;
use super::seating::Seating;

#[derive(Clone)]
pub struct Line<P: Position> {
    pub start: P,
    pub moves: Vec<P::Move>,
    /// How many of the first moves were given with the setup. They are nobody's.
    pub given: usize,
}

/// A line as it was played.
#[derive(Clone)]
pub struct TimedLine<P: Position> {
    pub line: Line<P>,
    /// For each move, how long the clock ran between the one before and it.
    pub pauses_ms: Vec<u64>,
}

/// A move of a line, about to be made.
pub struct Step<'a, P: Position> {
    pub index: usize,
    pub before: &'a P,
    pub made: &'a P::Move,
}

impl<P: Position> Line<P> {
    /// A line in which no move was given.
    pub fn new(start: P, moves: Vec<P::Move>) -> Self {
        Self {
            start,
            moves,
            given: 0,
        }
    }

    /// The position after the first `count` moves.
    pub fn after(&self, count: usize) -> P {
        self.walk_to(count, |_| {})
    }

    pub fn end(&self) -> P {
        self.after(self.moves.len())
    }

    /// Shows `visit` every step in turn, and returns the last position.
    pub fn walk(&self, visit: impl FnMut(Step<P>)) -> P {
        self.walk_to(self.moves.len(), visit)
    }

    /// The index of the last move that a person made, which is how many moves an undo leaves.
    pub fn last_move_of_a_person(&self, seating: Seating) -> Option<usize> {
        let mut last = None;
        self.walk(|step| {
            if step.index >= self.given && !seating.is_computers_turn(step.before.status()) {
                last = Some(step.index);
            }
        });
        last
    }

    /// The moves that a friend on another machine made.
    pub fn moves_of_a_friend(&self, seating: Seating) -> Vec<P::Move> {
        let mut moves = Vec::new();
        self.walk(|step| {
            moves.extend(
                seating
                    .is_friends_turn(step.before.status())
                    .then(|| step.made.clone()),
            )
        });
        moves
    }

    fn walk_to(&self, count: usize, mut visit: impl FnMut(Step<P>)) -> P {
        let mut position = self.start.clone();
        for (index, made) in self.moves.iter().take(count).enumerate() {
            visit(Step {
                index,
                before: &position,
                made,
            });
            let played = position.play(made);
            debug_assert!(played.is_ok(), "move {index} of a line is illegal");
        }
        position
    }
}
