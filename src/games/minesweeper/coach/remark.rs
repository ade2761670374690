//! What a review says of one move, and marks on the position before it.

use std::sync::Arc;

use super::super::engine::{Content, Risk, Stake};
use super::super::grid::{Cell, Grid};
use super::super::marks::{Mark, Marks};
use super::legend::{Legend, then};
use super::walk::Walk;
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::message::{Message, msg};
use crate::ui::format::percent;

/// What was known of a move. A chord is one guess, whose `chance` is that of any mine in its cells.
pub enum Finding {
    FirstClick,
    Safe,
    Mine(Cell),
    /// The chord had to hit a mine, though none of its cells was certain to be one.
    DoomedChord,
    /// A safe cell could be proved.
    NeedlessGuess {
        chance: f64,
    },
    /// None could, but another guess was much safer.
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

impl Finding {
    /// `None` if the move was a guess.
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

pub struct Remark {
    pub grid: Grid,
    pub clicked: Cell,
    pub chord: Option<Chord>,
    /// Before any flood.
    pub opened: Vec<Cell>,
    /// The mines among those.
    pub hit: Vec<Cell>,
    pub finding: Finding,
    /// The proof of the move itself, of a wrong flag, or of a safe cell that was waiting.
    pub walk: Option<Arc<Walk>>,
    /// A safe cell to have opened instead, if the walk does not give one.
    pub better: Option<Cell>,
    /// The pause before the move, if it was one of the game's longest.
    pub pause_ms: Option<u64>,
}

impl Remark {
    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::FirstClick | Finding::Safe => Verdict::Best,
            Finding::Mine(_) | Finding::DoomedChord => Verdict::Blunder,
            Finding::NeedlessGuess { .. } | Finding::RecklessGuess { .. } => Verdict::Mistake,
            Finding::FairGuess { .. } | Finding::FiftyFifty(_) => Verdict::Forced,
            Finding::TooTangled | Finding::BudgetSpent => Verdict::Unknown,
        }
    }

    /// A safe move that took long, whose walk is of the simplest cell that was waiting.
    pub fn was_slow(&self) -> bool {
        self.pause_ms.is_some() && matches!(self.finding, Finding::Safe)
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
        Some(match &self.finding {
            _ if is_flag_refuted => return None,
            &Finding::NeedlessGuess { chance } if !flags.is_empty() => msg!(
                "ms-review-flag-guessed",
                count = flags.len(),
                chance = percent(chance)
            ),
            // The proof says it.
            Finding::Safe | Finding::Mine(_) if self.walk.is_some() && !self.was_slow() => {
                return None;
            }
            Finding::FirstClick => msg!("ms-review-first"),
            Finding::Safe => msg!("ms-review-safe"),
            Finding::Mine(_) => msg!("ms-review-mine"),
            Finding::DoomedChord => msg!("ms-review-doomed"),
            &Finding::NeedlessGuess { chance } => msg!("ms-review-guess", chance = percent(chance)),
            &Finding::RecklessGuess { chance, safest } if self.chord.is_some() => msg!(
                "ms-review-reckless-chord",
                chance = percent(chance),
                safest = legend.cell(safest.cell)
            ),
            &Finding::RecklessGuess { chance, safest } => msg!(
                "ms-review-reckless",
                chance = percent(chance),
                safest = legend.cell(safest.cell),
                least = percent(safest.chance)
            ),
            &Finding::FairGuess { chance, safer } => {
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
            Finding::FiftyFifty(cells) => {
                msg!("ms-review-fifty-fifty", cells = legend.cells(cells))
            }
            Finding::TooTangled => msg!("ms-review-unknown"),
            Finding::BudgetSpent => msg!("ms-review-spent"),
        })
    }

    fn what_proves_it(&self, legend: &Legend) -> Option<Message> {
        let walk = self.walk.as_ref()?;
        let id = match self.finding {
            Finding::Safe if self.was_slow() => "ms-review-waiting",
            Finding::Safe => "ms-review-safe-because",
            _ if walk.proves_a_mine() => "ms-review-mine-because",
            _ => "ms-review-was-safe",
        };
        Some(msg!(
            id,
            cell = legend.cell(walk.cell),
            reason = walk.summary(legend)
        ))
    }

    /// Without the pause.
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

impl Explanation<Marks> for Remark {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(match self.pause_ms {
            Some(ms) => then(msg!("ms-review-pause", seconds = ms / 1000), self.note()),
            None => self.note(),
        })
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::about(self.clicked);
        let opened_as = match self.finding {
            Finding::FirstClick | Finding::Safe => Mark::Opened,
            _ => Mark::Guess,
        };
        if let Some(walk) = &self.walk {
            marks = walk.marks(walk.key_index(), self.clicked);
            marks.put(walk.conclusion(), &[walk.cell]);
        }
        if let Finding::FiftyFifty(cells) = &self.finding {
            marks.put(Mark::Area, cells);
        }
        marks.put(Mark::Safe, self.better.as_slice());
        // A chord that lost is about its flag and its mine, whatever else it opened.
        if self.hit.is_empty() {
            marks.put(opened_as, &self.opened);
        }
        if let Finding::RecklessGuess { safest, .. }
        | Finding::FairGuess {
            safer: Some(safest),
            ..
        } = self.finding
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
        self.walk.as_ref()?.step(index, self.clicked)
    }
}
