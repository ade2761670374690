//! A suggested guess with its reason, and the walk through what the clues prove.

use std::sync::Arc;

use itertools::Itertools;

use super::inquiry::Inquiry;
use super::items;
use super::purpose;
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::{Evidence, Item, Space};
use crate::games::hit_and_blow::deduction::{Narrator, WalkLine};
use crate::games::hit_and_blow::engine::claim::Grid;
use crate::games::hit_and_blow::engine::facts::{self, Certainties};
use crate::games::hit_and_blow::engine::numeron::{Probe, best_probe};
use crate::games::hit_and_blow::engine::splits::Splits;
use crate::games::hit_and_blow::engine::suggestion::Suggestion;
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::settings::Mode;
use crate::games::hit_and_blow::wording::{race_aside, sentences};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;

pub struct Hint {
    pub suggestion: Suggestion,
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// The groups that the guess makes. It is `None` past the engine's limit, as are the facts.
    pub splits: Option<Splits>,
    pub found: Option<Certainties>,
    space: Space,
    is_racing: bool,
    /// The advice to use a defence, if the other side is about to find the secret.
    pub defence: Option<Message>,
    mode: Mode,
    rows: Vec<Evidence>,
    /// The attack to make first.
    probe: Option<Probe>,
    left: Option<usize>,
    could_be_the_secret: bool,
    is_any_as_good: bool,
}

impl Hint {
    /// `items` may be used now. `None` if no secret remains, or the work was stopped.
    pub fn of(inquiry: &Inquiry, items: &[Item], stop: &Stop) -> Option<Self> {
        let suggestion = inquiry.suggestion(stop)?;
        Some(Self {
            suggestion,
            remaining: inquiry.survey.count,
            splits: inquiry.splits(suggestion.guess),
            found: facts::of_rows(inquiry.space, inquiry.rows, stop),
            space: inquiry.space,
            is_racing: inquiry.is_racing,
            defence: None,
            mode: inquiry.mode,
            rows: inquiry.rows.to_vec(),
            probe: best_probe(inquiry.space, &inquiry.survey.codes, items),
            left: inquiry.left,
            could_be_the_secret: inquiry.fits(suggestion.guess),
            // High & Low and Slash tell digits apart that no guess has.
            is_any_as_good: inquiry.are_all_guesses_alike() && inquiry.mode != Mode::Numeron,
        })
    }

    /// The rows that leave only one secret, if they do.
    fn proof_of_secret(&self) -> Vec<usize> {
        if self.remaining != 1 {
            return Vec::new();
        }
        let facts = self.found.iter().flat_map(|found| &found.facts);
        let places = facts.filter(|fact| fact.claim.place().is_some());
        let rows = places.flat_map(|fact| fact.rows.iter().copied());
        rows.sorted().dedup().collect()
    }

    fn only_secret(&self, guess: Message) -> Message {
        let rows = self.proof_of_secret();
        if rows.is_empty() {
            return msg!("hb-hint-secret", guess = guess);
        }
        let rows = chips::proof(rows, &self.rows);
        msg!("hb-hint-secret-by", guess = guess, rows = rows)
    }

    fn suggestion(&self, guess: Message) -> Message {
        let id = match (self.is_any_as_good, self.could_be_the_secret) {
            (true, _) => "hb-hint-opening",
            (false, true) => "hb-hint",
            (false, false) => "hb-hint-probe",
        };
        msg!(id, remaining = self.remaining, guess = guess)
    }

    fn purpose(&self) -> Option<Message> {
        let facts = self.found.iter().flat_map(|found| &found.facts);
        let grid = Grid::of(self.space, &facts.map(|fact| fact.claim).collect_vec());
        let undecided = grid.undecided(self.space.digits().collect());
        purpose::of(self.suggestion.guess, &self.rows, undecided)
    }

    fn last_guess(&self, guess: Message) -> Message {
        // A defence leaves some of the secrets likelier than others.
        let id = if self.is_racing {
            "hb-hint-race"
        } else if self.rows.iter().any(|row| row.is_defence()) {
            "hb-hint-last-uneven"
        } else {
            "hb-hint-last"
        };
        msg!(id, guess = guess, remaining = self.remaining)
    }

    /// What is proved of the guess.
    fn standing(&self) -> Option<Message> {
        let proved = match self.suggestion.in_time {
            _ if self.is_any_as_good => return None,
            _ if !self.suggestion.is_optimal => return Some(msg!("hb-hint-unproved")),
            Some(found) if found < self.remaining => msg!("hb-hint-in-time", found = found),
            Some(_) => msg!("hb-hint-all-in-time"),
            _ if self.mode.is_duel() => msg!("hb-quickest"),
            _ => msg!("hb-best"),
        };
        Some(sentences(proved, [race_aside(self.mode, self.is_racing)]))
    }
}

fn recommend(probe: Probe) -> Message {
    let item = items::name_of(probe.usage);
    let left = probe.secrets_left.round() as u64;
    msg!("hb-hint-item", item = item, left = left)
}

/// The hint between two people, where a guess or a fact could spell out a secret.
pub fn discreet(inquiry: &Inquiry, items: &[Item]) -> Sentence {
    let count = msg!("hb-hint-count", remaining = inquiry.survey.count);
    let probe = best_probe(inquiry.space, &inquiry.survey.codes, items);
    let excuse = msg!("hb-hint-discreet");
    Tone::Plain.says(sentences(count, [probe.map(recommend), Some(excuse)]))
}

/// What a guess's clue will tell, if anything.
pub fn spread(splits: &Splits) -> Option<Message> {
    match (splits.groups.len(), splits.largest()) {
        (..=1, _) => None,
        (_, 1) => Some(msg!("hb-splits-all")),
        (groups, most) => Some(msg!("hb-splits", groups = groups, most = most)),
    }
}

impl Explanation<Marks> for Hint {
    fn sentence(&self) -> Sentence {
        let guess = chips::code(chips::ADVISED, self.suggestion.guess);
        let said = if self.remaining == 1 {
            self.only_secret(guess)
        } else if let Some(probe) = self.probe {
            sentences(self.suggestion(guess), [Some(recommend(probe))])
        } else if self.left == Some(1) {
            self.last_guess(guess)
        } else {
            // The table of groups is on the screen, and needs words only where they say more than the purpose.
            let is_last_question = self
                .splits
                .as_ref()
                .is_some_and(|splits| splits.largest() == 1);
            let spread = || self.splits.as_ref().and_then(spread);
            let reason = if is_last_question {
                spread()
            } else {
                self.purpose().or_else(spread)
            };
            let reasons = [reason, self.standing()];
            sentences(self.suggestion(guess), reasons)
        };
        Tone::Plain.says(sentences(
            said,
            [self.defence.clone().filter(|_| self.remaining > 1)],
        ))
    }

    fn marks(&self) -> Marks {
        let do_splits_matter = self.remaining > 1 && self.left != Some(1);
        Marks {
            suggested: Some(self.suggestion.guess),
            proof: self.proof_of_secret(),
            advised_splits: if do_splits_matter {
                self.splits.clone()
            } else {
                None
            },
            ..Marks::default()
        }
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        let narrator = Narrator {
            space: self.space,
            sheet: &self.rows,
        };
        Some(Arc::new(
            narrator.walk(self.found.as_ref()?).into_iter().nth(index)?,
        ))
    }
}

impl Explanation<Marks> for WalkLine {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(self.sentence.clone())
    }

    fn marks(&self) -> Marks {
        Marks {
            proof: self.rows.clone(),
            notes: self.notes.clone(),
            deductions: self.deductions.clone(),
            ..Marks::default()
        }
    }
}
