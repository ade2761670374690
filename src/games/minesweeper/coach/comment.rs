//! What a review says of one move, and marks on the position before it.

use std::sync::Arc;

use super::legend::{Legend, then};
use super::walk::Walk;
use crate::games::minesweeper::engine::{Content, Risk, Stake};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::message::{Message, msg};
use crate::ui::format::percent;

/// What was known of a move. A chord is one guess, whose `chance` is that of any mine in its cells.
pub enum MoveEval {
    FirstClick,
    Safe,
    Mine(Cell),
    /// The chord had to hit a mine, though none of its cells was certain to be one.
    DoomedChord,
    /// A safe cell could be proved.
    NeedlessGuess {
        chance: f64,
    },
    /// No cell could be proved safe, but another guess was much safer.
    RecklessGuess {
        chance: f64,
        safest: Risk,
    },
    FairGuess {
        chance: f64,
        /// The safest cell, if it had less risk.
        safer: Option<Risk>,
    },
    /// It was one of these, which no number could ever tell apart.
    FiftyFifty(Vec<Cell>),
    TooTangled,
    BudgetSpent,
}

impl MoveEval {
    /// Evaluates a move whose outcome was certain. It gives `None` if the move was a guess.
    pub fn of_certain(stake: &Stake) -> Option<Self> {
        Some(match Content::of_chance(stake.chance)? {
            Content::Safe => Self::Safe,
            Content::Mine if stake.riskiest.chance == 1.0 => Self::Mine(stake.riskiest.cell),
            Content::Mine => Self::DoomedChord,
        })
    }

    /// Whether logic alone shows that the move was wrong.
    pub fn is_against_logic(&self) -> bool {
        matches!(
            self,
            Self::Mine(_) | Self::DoomedChord | Self::NeedlessGuess { .. }
        )
    }
}

pub struct Chord {
    pub digit: u8,
    /// A chord that has one opens a mine.
    pub wrong_flags: Vec<Cell>,
}

pub struct MoveComment {
    pub grid: Grid,
    pub clicked: Cell,
    pub chord: Option<Chord>,
    /// The cells that the move opened, before any flood.
    pub opened: Vec<Cell>,
    /// The mines among those.
    pub hit: Vec<Cell>,
    pub eval: MoveEval,
    /// The proof of the move itself, of a wrong flag, or of a safe cell that was waiting.
    pub walk: Option<Arc<Walk>>,
    /// A safe cell to have opened instead, if the walk does not give one.
    pub better: Option<Cell>,
    /// The pause before the move, if it was one of the game's longest.
    pub pause_ms: Option<u64>,
}

impl MoveComment {
    pub fn verdict(&self) -> Verdict {
        match self.eval {
            MoveEval::FirstClick | MoveEval::Safe => Verdict::Best,
            MoveEval::Mine(_) | MoveEval::DoomedChord => Verdict::Blunder,
            MoveEval::NeedlessGuess { .. } | MoveEval::RecklessGuess { .. } => Verdict::Mistake,
            MoveEval::FairGuess { .. } | MoveEval::FiftyFifty(_) => Verdict::Forced,
            MoveEval::TooTangled | MoveEval::BudgetSpent => Verdict::Unknown,
        }
    }

    /// A safe move that took long, whose walk is of the simplest cell that was waiting.
    pub fn was_slow(&self) -> bool {
        self.pause_ms.is_some() && matches!(self.eval, MoveEval::Safe)
    }

    pub fn wrong_flags(&self) -> &[Cell] {
        self.chord.as_ref().map_or(&[], |chord| &chord.wrong_flags)
    }

    fn what_was_done(&self, legend: &Legend) -> Message {
        let clicked = legend.cell(self.clicked);
        let flags = self.wrong_flags();
        if self.chord.is_none() {
            msg!("ms-review-opened", cell = clicked, hit = self.hit.len())
        } else if flags.is_empty() {
            msg!(
                "ms-review-chorded",
                number = clicked,
                cells = legend.cells(&self.opened)
            )
        } else {
            msg!(
                "ms-review-wrong-flag",
                number = clicked,
                flags = legend.cells(flags),
                count = flags.len(),
                mines = legend.cells(&self.hit)
            )
        }
    }

    fn what_was_known(&self, legend: &Legend) -> Option<Message> {
        let flags = self.wrong_flags();
        let is_flag_refuted = self
            .walk
            .as_ref()
            .is_some_and(|walk| flags.contains(&walk.cell));
        Some(match &self.eval {
            _ if is_flag_refuted => return None,
            &MoveEval::NeedlessGuess { chance } if !flags.is_empty() => msg!(
                "ms-review-flag-guessed",
                count = flags.len(),
                chance = percent(chance)
            ),
            // The proof says it.
            MoveEval::Safe | MoveEval::Mine(_) if self.walk.is_some() && !self.was_slow() => {
                return None;
            }
            MoveEval::FirstClick => msg!("ms-review-first"),
            MoveEval::Safe => msg!("ms-review-safe"),
            MoveEval::Mine(_) => msg!("ms-review-mine"),
            MoveEval::DoomedChord => msg!("ms-review-doomed"),
            &MoveEval::NeedlessGuess { chance } => {
                msg!("ms-review-guess", chance = percent(chance))
            }
            &MoveEval::RecklessGuess { chance, safest } if self.chord.is_some() => msg!(
                "ms-review-reckless-chord",
                chance = percent(chance),
                safest = legend.cell(safest.cell)
            ),
            &MoveEval::RecklessGuess { chance, safest } => msg!(
                "ms-review-reckless",
                chance = percent(chance),
                safest = legend.cell(safest.cell),
                least = percent(safest.chance)
            ),
            &MoveEval::FairGuess { chance, safer } => {
                let name = |safest: Risk| {
                    msg!(
                        "ms-review-safest",
                        safest = legend.cell(safest.cell),
                        least = percent(safest.chance)
                    )
                };
                then(
                    msg!("ms-review-forced", chance = percent(chance)),
                    safer.map(name),
                )
            }
            MoveEval::FiftyFifty(cells) => {
                msg!("ms-review-fifty-fifty", cells = legend.cells(cells))
            }
            MoveEval::TooTangled => msg!("ms-review-unknown"),
            MoveEval::BudgetSpent => msg!("ms-review-spent"),
        })
    }

    fn what_proves_it(&self, legend: &Legend) -> Option<Message> {
        let walk = self.walk.as_ref()?;
        let id = match self.eval {
            MoveEval::Safe if self.was_slow() => "ms-review-waiting",
            MoveEval::Safe => "ms-review-safe-because",
            _ if walk.proves_a_mine() => "ms-review-mine-because",
            _ => "ms-review-was-safe",
        };
        Some(msg!(
            id,
            cell = legend.cell(walk.cell),
            reason = walk.summary(legend)
        ))
    }

    /// What is said of the move, without its pause.
    fn note(&self) -> Message {
        let legend = &Legend {
            grid: self.grid,
            marks: &self.marks(),
        };
        let better = |cell| msg!("ms-review-better", cell = legend.cell(cell));
        let rest = [
            self.what_was_known(legend),
            self.what_proves_it(legend),
            self.better.map(better),
        ];
        rest.into_iter().fold(self.what_was_done(legend), then)
    }
}

impl Explanation<Marks> for MoveComment {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(match self.pause_ms {
            Some(ms) => then(msg!("ms-review-pause", seconds = ms / 1000), self.note()),
            None => self.note(),
        })
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::about(self.clicked);
        let opened_as = match self.eval {
            MoveEval::FirstClick | MoveEval::Safe => Mark::Opened,
            _ => Mark::Guess,
        };
        if let Some(walk) = &self.walk {
            marks = walk.marks(walk.key_index(), self.clicked);
            marks.put(walk.conclusion(), &[walk.cell]);
        }
        if let MoveEval::FiftyFifty(cells) = &self.eval {
            marks.put(Mark::Area, cells);
        }
        marks.put(Mark::Safe, self.better.as_slice());
        // A chord that lost is about its flag and its mine, whatever else it opened.
        if self.hit.is_empty() {
            marks.put(opened_as, &self.opened);
        }
        if let MoveEval::RecklessGuess { safest, .. }
        | MoveEval::FairGuess {
            safer: Some(safest),
            ..
        } = self.eval
        {
            marks.put(Mark::SaferGuess, &[safest.cell]);
        }
        marks.put(Mark::Hit, &self.hit);
        marks.put(Mark::WrongFlag, self.wrong_flags());
        if let Some(Chord { digit, .. }) = self.chord
            && marks.at(self.clicked).is_none()
        {
            marks.put(Mark::Chord { digit }, &[self.clicked]);
        }
        marks
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        self.walk.as_ref()?.stage(index, self.clicked)
    }
}
