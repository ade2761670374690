//! Works out what each guess told, and what it cost against the best one.

use super::super::code::{Code, Space, Turn};
use super::super::engine::advice::{self, ADVICE_WORK, Loss};
use super::super::engine::survey::{MOST_CODES, Survey};
use super::remark::{Progress, Remark};
use crate::support::stop::{Budget, Stop};

/// For a whole review. A billion is about a second.
pub const REVIEW_WORK: u64 = 12_000_000_000;
/// Each guess is checked against all before it, and a record from elsewhere may have a million.
const MOST_TURNS: usize = 200;

/// Follows a game turn by turn, within one budget.
pub struct Judge<'a> {
    space: Space,
    /// What fits the turns judged so far, for as long as that could be counted.
    remaining: Option<Survey>,
    budget: Budget,
    stop: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(space: Space, work: u64, stop: &'a Stop) -> Self {
        Self {
            space,
            remaining: Survey::of(space, &[], stop),
            budget: Budget::new(work),
            stop,
        }
    }

    /// `earlier` are the turns that it has judged.
    pub fn judge(&mut self, earlier: &[Turn], turn: Turn) -> Remark {
        if earlier.len() >= MOST_TURNS {
            return Remark::TooManyTurns { most: MOST_TURNS };
        }
        if self.space.size() > MOST_CODES {
            return Remark::TooManyCodes;
        }
        let Some(survey) = self.remaining.take() else {
            return Remark::BudgetSpent;
        };
        self.remaining = self.survey_after(&survey, earlier, turn);
        let before = survey.count;
        let after = match &self.remaining {
            None => return Remark::BudgetSpent,
            Some(remaining) if remaining.count == 0 => return Remark::Contradiction,
            Some(remaining) => remaining.count,
        };
        let loss = self.loss(&survey, earlier, turn.guess);
        let progress = if turn.is_win() {
            Progress::Found { before }
        } else if after < before {
            Progress::Narrowed { before, after }
        } else {
            let best = loss.map(|loss| loss.best);
            return Remark::ToldNothing {
                secrets: before,
                better: best.or_else(|| self.better_guess(&survey, earlier)),
            };
        };
        Remark::Compared { progress, loss }
    }

    fn survey_after(&mut self, before: &Survey, earlier: &[Turn], turn: Turn) -> Option<Survey> {
        if let Some(after) = before.narrowed(turn) {
            return Some(after);
        }
        if self.budget.is_spent() {
            return None;
        }
        let turns = [earlier, &[turn]].concat();
        let after = Survey::of(self.space, &turns, self.stop)?;
        self.budget.spend(after.work);
        Some(after)
    }

    fn loss(&mut self, before: &Survey, earlier: &[Turn], guess: Code) -> Option<Loss> {
        if advice::are_all_guesses_alike(self.space, earlier) {
            return Some(Loss {
                expected_guesses: 0.0,
                best: guess,
            });
        }
        let secrets = before.all()?;
        // An early turn could use any amount, and must leave some for the later, cheaper ones.
        let allowed = self.budget.left() / 2;
        let mut share = Budget::new(allowed);
        let loss = advice::loss(self.space, earlier, secrets, guess, &mut share, self.stop);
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
    use crate::model::judgement::Verdict;

    /// The last guess is the secret.
    fn verdicts(symbols: u8, guesses: &str, work: u64) -> Vec<Verdict> {
        let read = |guess: &str| guess.parse::<Code>().unwrap();
        let secret = read(guesses.rsplit(' ').next().unwrap());
        let space = Space {
            length: secret.length(),
            symbols,
            repeats: false,
        };
        let stop = Stop::never();
        let mut judge = Judge::new(space, work, &stop);
        let mut earlier = Vec::new();
        let mut verdicts = Vec::new();
        for guess in guesses.split(' ') {
            let turn = Turn::against(secret, read(guess));
            verdicts.push(judge.judge(&earlier, turn).verdict());
            earlier.push(turn);
        }
        verdicts
    }

    #[test]
    fn past_the_budget_what_needs_a_search_is_unknown() {
        use Verdict::{Best, Blunder, Unknown};
        let game = "123 123 145 654";
        assert!(!verdicts(6, game, REVIEW_WORK).contains(&Unknown));
        assert_eq!(verdicts(6, game, 0)[..3], [Best, Blunder, Unknown]);
    }

    #[test]
    fn past_the_budget_what_needs_a_large_survey_is_unknown() {
        let game = "012345 012345 106789";
        assert_eq!(verdicts(10, game, 0), [Verdict::Unknown; 3]);
    }
}
