//! What each guess told, and what it cost against the best one.

use super::code::{Code, Space, Turn};
use super::engine::advice::{self, ADVICE_WORK};
use super::engine::survey::{MOST_CODES, Survey};
use super::rules::{Awaited, Match, Move};
use super::settings::Mode;
use crate::games::review::{Remark, Verdict};
use crate::games::rules::{self, Rules};
use crate::model::message::{Message, msg};
use crate::model::record::Record;
use crate::support::stop::{Budget, Stop};

/// The expected guesses lost from which a guess is a mistake.
const MISTAKE: f64 = 0.25;
/// Each guess is checked against all before it, and a record from elsewhere may have a million.
const MOST_TURNS: usize = 200;
/// For a whole review. A billion is about a second.
const REVIEW_WORK: u64 = 12_000_000_000;

pub fn review(record: &Record, stop: &Stop, remark: &mut dyn FnMut(Remark)) -> Result<(), Message> {
    // The move that completes each turn: a guess, or in reverse its first clue.
    let mut indices = Vec::new();
    let game = rules::replay(record, usize::MAX, |index, game: &Match, made| {
        match (made, game.awaited()) {
            (Move::Guess(_), Awaited::Guess) => indices.push(index),
            (&Move::Clue(turn, _), _) if turn == indices.len() => indices.push(index),
            _ => {}
        }
    })?;
    let mut judge = Judge::new(game.space, REVIEW_WORK, stop);
    for (turn, &index) in indices.iter().enumerate() {
        let Judgement {
            verdict,
            note,
            better,
        } = judge.judge(&game.turns()[..turn], game.turns()[turn]);
        if stop.is_raised() {
            break;
        }
        let better = better.map(|code| Move::Guess(code).to_string());
        remark(Remark {
            index,
            number: turn as u32 + 1,
            verdict,
            note,
            better,
            lead: None,
        });
    }
    Ok(())
}

/// Follows a game turn by turn, within one budget.
struct Judge<'a> {
    space: Space,
    /// What fits the turns judged so far, for as long as that could be counted.
    remaining: Option<Survey>,
    budget: Budget,
    stop: &'a Stop,
}

struct Judgement {
    verdict: Verdict,
    note: Message,
    better: Option<Code>,
}

impl Judgement {
    fn unknown(note: Message) -> Self {
        Self {
            verdict: Verdict::Unknown,
            note,
            better: None,
        }
    }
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
    fn judge(&mut self, earlier: &[Turn], turn: Turn) -> Judgement {
        if earlier.len() >= MOST_TURNS {
            return Judgement::unknown(msg!("hb-review-too-long", most = MOST_TURNS));
        }
        if self.space.size() > MOST_CODES {
            return Judgement::unknown(msg!("hb-no-advice"));
        }
        let before = self.remaining.take();
        let after = before
            .as_ref()
            .and_then(|before| self.survey_after(before, earlier, turn));
        let Some((before, after)) = before.zip(after) else {
            return Judgement::unknown(msg!("hb-review-spent"));
        };
        let left = after.count;
        self.remaining = Some(after);
        if left == 0 {
            return Judgement::unknown(msg!("hb-review-contradiction"));
        }
        if left == before.count && !turn.is_win() {
            let best = self
                .loss(&before, earlier, turn.guess)
                .map(|(_, best)| best);
            let better = best.or_else(|| self.better_guess(&before, earlier));
            let written = better.map(|code| code.to_string()).unwrap_or_default();
            let note = msg!("hb-review-nothing", before = before.count, better = written);
            return Judgement {
                verdict: Verdict::Blunder,
                note,
                better,
            };
        }
        let counts = if turn.is_win() {
            msg!("hb-review-found", before = before.count)
        } else {
            msg!("hb-review-counts", before = before.count, after = left)
        };
        match self.loss(&before, earlier, turn.guess) {
            None => Judgement::unknown(msg!("hb-review-unknown", counts = counts)),
            Some((0.0, _)) => Judgement {
                verdict: Verdict::Best,
                note: msg!("hb-review-best", counts = counts),
                better: None,
            },
            Some((lost, better)) => {
                let figure = if lost < 0.005 {
                    format!("{:.3}", lost.max(0.001))
                } else {
                    format!("{lost:.2}")
                };
                Judgement {
                    verdict: if lost < MISTAKE {
                        Verdict::Good
                    } else {
                        Verdict::Mistake
                    },
                    note: msg!(
                        "hb-review-lost",
                        counts = counts,
                        lost = figure,
                        better = better.to_string()
                    ),
                    better: Some(better),
                }
            }
        }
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

/// The player's tries beside the engine's for the same secret.
pub fn moral(game: &Match, stop: &Stop) -> Option<Message> {
    if game.settings.mode == Mode::Reverse {
        return Some(msg!(
            "hb-moral-reverse",
            secret = game.confirmed()?.to_string(),
            tries = game.moves()
        ));
    }
    let (secret, engine) = (
        game.secret.to_string(),
        advice::guesses_needed(game.space, game.secret, stop)?,
    );
    Some(match game.yours.last()?.is_win() {
        true => msg!(
            "hb-moral-found",
            secret = secret,
            tries = game.moves(),
            engine = engine
        ),
        false => msg!("hb-moral-missed", secret = secret, engine = engine),
    })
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
            .map(|turn| judge.judge(&turns[..turn], turns[turn]).verdict)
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
