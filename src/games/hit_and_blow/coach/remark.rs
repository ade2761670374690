//! What a review says of one guess, as a verdict, a sentence and marks.

use super::super::code::Code;
use super::super::engine::advice::Loss;
use super::super::marks::Marks;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::message::{Message, msg};

/// The expected guesses lost from which a guess is a mistake.
const MISTAKE: f64 = 0.25;

pub enum Remark {
    /// It told something. `loss` is against the best guess, if that could be found.
    Compared {
        progress: Progress,
        loss: Option<Loss>,
    },
    ToldNothing {
        secrets: u64,
        better: Option<Code>,
    },
    /// No secret fits its clue and the earlier ones.
    Contradiction,
    TooManyCodes,
    TooManyTurns {
        most: usize,
    },
    BudgetSpent,
}

/// How many secrets a guess began with, and how many it left.
pub enum Progress {
    Narrowed { before: u64, after: u64 },
    Found { before: u64 },
}

impl Remark {
    pub fn verdict(&self) -> Verdict {
        if let Self::ToldNothing { .. } = self {
            return Verdict::Blunder;
        }
        match self.loss().map(|loss| loss.expected_guesses) {
            None => Verdict::Unknown,
            Some(0.0) => Verdict::Best,
            Some(..MISTAKE) => Verdict::Good,
            Some(_) => Verdict::Mistake,
        }
    }

    fn loss(&self) -> Option<Loss> {
        match self {
            Self::Compared { loss, .. } => *loss,
            _ => None,
        }
    }

    fn better_guess(&self) -> Option<Code> {
        if let Self::ToldNothing { better, .. } = self {
            return *better;
        }
        let loss = self.loss()?;
        (loss.expected_guesses > 0.0).then_some(loss.best)
    }
}

impl Explanation<Marks> for Remark {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(match self {
            Self::Compared { progress, loss } => comparison(progress, *loss),
            Self::ToldNothing { secrets, better } => {
                let better = better.map(|code| code.to_string()).unwrap_or_default();
                msg!("hb-review-nothing", before = *secrets, better = better)
            }
            Self::Contradiction => msg!("hb-review-contradiction"),
            Self::TooManyCodes => msg!("hb-no-advice"),
            Self::TooManyTurns { most } => msg!("hb-review-too-long", most = *most),
            Self::BudgetSpent => msg!("hb-review-spent"),
        })
    }

    fn marks(&self) -> Marks {
        Marks {
            better: self.better_guess(),
            ..Marks::default()
        }
    }
}

fn comparison(progress: &Progress, loss: Option<Loss>) -> Message {
    let counts = match *progress {
        Progress::Narrowed { before, after } => {
            msg!("hb-review-counts", before = before, after = after)
        }
        Progress::Found { before } => msg!("hb-review-found", before = before),
    };
    let Some(loss) = loss else {
        return msg!("hb-review-unknown", counts = counts);
    };
    if loss.expected_guesses == 0.0 {
        return msg!("hb-review-best", counts = counts);
    }
    msg!(
        "hb-review-lost",
        counts = counts,
        lost = rounded_above_zero(loss.expected_guesses),
        better = loss.best.to_string()
    )
}

/// To two decimals, or to three where two would show no loss at all.
fn rounded_above_zero(guesses: f64) -> String {
    if guesses < 0.005 {
        format!("{:.3}", guesses.max(0.001))
    } else {
        format!("{guesses:.2}")
    }
}
