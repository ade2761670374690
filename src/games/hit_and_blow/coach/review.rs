//! What each guess told, and what it cost against the best one.

use std::sync::Arc;

use super::super::code::{Code, Space, Turn};
use super::super::engine::advice::{self, ADVICE_WORK};
use super::super::engine::survey::{MOST_CODES, Survey};
use super::super::marks::Marks;
use super::super::moves::Move;
use super::super::position::{Awaited, Scoresheet};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::play::Judged;
use crate::support::stop::{Budget, Stop};

/// The expected guesses lost from which a guess is a mistake.
const MISTAKE: f64 = 0.25;
/// Each guess is checked against all before it, and a record from elsewhere may have a million.
const MOST_TURNS: usize = 200;
/// For a whole review. A billion is about a second.
const REVIEW_WORK: u64 = 12_000_000_000;

pub fn review(line: &Line<Scoresheet>, stop: &Stop, report: &mut dyn FnMut(Judged<Marks>)) {
    // The move that completes each turn: a guess, or in reverse its first clue.
    let mut indices = Vec::new();
    let game = line.walk(|step| match *step.made {
        Move::Guess(_) if step.before.awaited() == Awaited::Guess => indices.push(step.index),
        Move::Clue { row, .. } if row == indices.len() => indices.push(step.index),
        _ => {}
    });
    let turns = game.turns();
    let mut judge = Judge::new(game.space, REVIEW_WORK, stop);
    for (row, &index) in indices.iter().enumerate() {
        let remark = judge.judge(&turns[..row], turns[row]);
        if stop.is_raised() {
            break;
        }
        report(Judgement {
            number: row as u32 + 1,
            ..Judgement::new(index, remark.verdict(), Arc::new(remark))
        });
    }
}

/// What the review found out about one guess.
enum Remark {
    /// Against the best guess, if that could be found.
    Compared {
        progress: Progress,
        loss: Option<Loss>,
    },
    ToldNothing {
        secrets: u64,
        better: Option<Code>,
    },
    Contradiction,
    TooManyCodes,
    TooManyTurns,
    BudgetSpent,
}

/// How many secrets a guess began with, and how many it left.
struct Progress {
    before: u64,
    /// `None` if it found the secret.
    after: Option<u64>,
}

struct Loss {
    expected_guesses: f64,
    best: Code,
}

impl Remark {
    fn verdict(&self) -> Verdict {
        match self {
            Self::Compared {
                loss: Some(loss), ..
            } => match loss.expected_guesses {
                0.0 => Verdict::Best,
                ..MISTAKE => Verdict::Good,
                _ => Verdict::Mistake,
            },
            Self::ToldNothing { .. } => Verdict::Blunder,
            _ => Verdict::Unknown,
        }
    }
}

impl Explanation<Marks> for Remark {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(match self {
            Self::Compared { progress, loss } => comparison(progress, loss.as_ref()),
            Self::ToldNothing { secrets, better } => {
                let better = better.map(|code| code.to_string()).unwrap_or_default();
                msg!("hb-review-nothing", before = *secrets, better = better)
            }
            Self::Contradiction => msg!("hb-review-contradiction"),
            Self::TooManyCodes => msg!("hb-no-advice"),
            Self::TooManyTurns => msg!("hb-review-too-long", most = MOST_TURNS),
            Self::BudgetSpent => msg!("hb-review-spent"),
        })
    }

    fn marks(&self) -> Marks {
        let better = match self {
            Self::Compared {
                loss: Some(loss), ..
            } if loss.expected_guesses > 0.0 => Some(loss.best),
            Self::ToldNothing { better, .. } => *better,
            _ => None,
        };
        Marks {
            better,
            ..Marks::default()
        }
    }
}

fn comparison(progress: &Progress, loss: Option<&Loss>) -> Message {
    let counts = match progress.after {
        Some(after) => msg!("hb-review-counts", before = progress.before, after = after),
        None => msg!("hb-review-found", before = progress.before),
    };
    let Some(loss) = loss else {
        return msg!("hb-review-unknown", counts = counts);
    };
    let lost = match loss.expected_guesses {
        0.0 => return msg!("hb-review-best", counts = counts),
        tiny @ ..0.005 => format!("{:.3}", tiny.max(0.001)),
        lost => format!("{lost:.2}"),
    };
    msg!(
        "hb-review-lost",
        counts = counts,
        lost = lost,
        better = loss.best.to_string()
    )
}

/// Follows a game turn by turn, within one budget.
struct Judge<'a> {
    space: Space,
    /// What fits the turns judged so far, for as long as that could be counted.
    remaining: Option<Survey>,
    budget: Budget,
    stop: &'a Stop,
}

impl<'a> Judge<'a> {
    fn new(space: Space, work: u64, stop: &'a Stop) -> Self {
        Self {
            space,
            remaining: Survey::of(space, &[], stop),
            budget: Budget::new(work),
            stop,
        }
    }

    /// `earlier` are the turns that it has judged.
    fn judge(&mut self, earlier: &[Turn], turn: Turn) -> Remark {
        if earlier.len() >= MOST_TURNS {
            return Remark::TooManyTurns;
        }
        if self.space.size() > MOST_CODES {
            return Remark::TooManyCodes;
        }
        let Some(before) = self.remaining.take() else {
            return Remark::BudgetSpent;
        };
        self.remaining = self.survey_after(&before, earlier, turn);
        let left = match &self.remaining {
            None => return Remark::BudgetSpent,
            Some(after) if after.count == 0 => return Remark::Contradiction,
            Some(after) => after.count,
        };
        let loss = self.loss(&before, earlier, turn.guess);
        let loss = loss.map(|(expected_guesses, best)| Loss {
            expected_guesses,
            best,
        });
        if left == before.count && !turn.is_win() {
            let best = loss.map(|loss| loss.best);
            return Remark::ToldNothing {
                secrets: left,
                better: best.or_else(|| self.better_guess(&before, earlier)),
            };
        }
        let progress = Progress {
            before: before.count,
            after: (!turn.is_win()).then_some(left),
        };
        Remark::Compared { progress, loss }
    }

    fn survey_after(&mut self, before: &Survey, earlier: &[Turn], turn: Turn) -> Option<Survey> {
        if before.all().is_some() {
            return before.narrowed(turn);
        }
        if self.budget.is_spent() {
            return None;
        }
        Survey::of(self.space, &[earlier, &[turn]].concat(), self.stop)
            .inspect(|after| self.budget.spend(after.work))
    }

    /// The expected guesses that `guess` loses against the best one, and that one.
    fn loss(&mut self, before: &Survey, earlier: &[Turn], guess: Code) -> Option<(f64, Code)> {
        // Without repeats, all first guesses are the same but for their names.
        if earlier.is_empty() && !self.space.repeats {
            return Some((0.0, guess));
        }
        // An early turn could use any amount, and must leave some for the later, cheaper ones.
        let allowed = self.budget.left() / 2;
        let mut share = Budget::new(allowed);
        let loss = advice::loss(
            self.space,
            earlier,
            before.all()?,
            guess,
            &mut share,
            self.stop,
        );
        self.budget.spend(allowed - share.left());
        loss
    }

    /// The advice, or any secret that fits, which also beats a guess that tells nothing.
    fn better_guess(&mut self, before: &Survey, earlier: &[Turn]) -> Option<Code> {
        if self.budget.left() < REVIEW_WORK / 2 {
            return before.codes.first().copied();
        }
        self.budget.spend(ADVICE_WORK);
        Some(advice::advise(self.space, earlier, before, self.stop)?.guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(symbols: u8, guesses: &str, work: u64) -> Vec<Verdict> {
        let codes: Vec<Code> = guesses
            .split(' ')
            .map(|guess| guess.parse().unwrap())
            .collect();
        let secret = codes[codes.len() - 1];
        let turns: Vec<_> = codes
            .iter()
            .map(|&guess| Turn::against(secret, guess))
            .collect();
        let stop = Stop::never();
        let mut judge = Judge::new(
            Space {
                length: secret.digits().count() as u8,
                symbols,
                repeats: false,
            },
            work,
            &stop,
        );
        (0..turns.len())
            .map(|turn| judge.judge(&turns[..turn], turns[turn]).verdict())
            .collect()
    }

    #[test]
    fn past_the_budget_what_needs_a_search_is_unknown() {
        use Verdict::{Best, Blunder, Unknown};
        assert!(!verdicts(6, "123 123 145 654", REVIEW_WORK).contains(&Unknown));
        assert_eq!(
            verdicts(6, "123 123 145 654", 0)[..3],
            [Best, Blunder, Unknown]
        );
        assert_eq!(verdicts(10, "012345 012345 106789", 0), [Unknown; 3]);
    }
}
