//! The engine's findings, as hints, surveys, replies and judgements.

mod comment;
mod critique;
mod hint;
mod inquiry;
mod items;
mod misfit;
mod move_eval;
mod purpose;
mod review;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::comment::MoveComment;
use self::critique::GuessPreview;
pub use self::hint::Hint;
pub use self::inquiry::Inquiry;
use self::misfit::Conflict;
pub use self::misfit::{Misfit, Objection};
use self::move_eval::MoveEval;
use self::review::Reviewed;
pub use self::review::{REVIEW_WORK, SKIM_WORK, review};
use super::code::{Code, Evidence};
use super::deduction::Narrator;
use super::engine::loss::Chance;
use super::engine::opponent::{self, Level};
use super::engine::survey::{MOST_CODES, Survey};
use super::engine::{self, facts, numeron};
use super::marks::{Analysis, Marks};
use super::moves::Move;
use super::position::Scoresheet;
use super::settings::{Mode, Settings};
use super::wording;
use crate::model::explanation::Tone;
use crate::model::judgement::{Judgement, Verdict};
use crate::model::line::TimedLine;
use crate::model::message::msg;
use crate::model::seating::{Computer, Seating};
use crate::play::{Coach, HelpWorth, Judged, Reply, ReviewOrder, Secrets, Show};
use crate::support::stop::{Budget, Stop};

/// The work for comparing one guess with the best. A billion is about a second.
const EXPLAIN_WORK: u64 = 3_000_000_000;

pub struct HitAndBlowCoach {
    settings: Settings,
    seating: Seating,
    /// While secrets are kept, no guess and no fact may be shown.
    pub secrets: Secrets,
}

impl HitAndBlowCoach {
    pub fn new(settings: &Settings, seating: Seating) -> Self {
        Self {
            settings: *settings,
            seating,
            secrets: Secrets::Open,
        }
    }

    /// The computer's level, if it guesses.
    fn level(&self) -> Option<Level> {
        match self.settings.mode {
            Mode::Reverse => Some(Level::Perfect),
            _ => self.settings.opponent.level(),
        }
    }

    /// The secrets that fit. If there are none, as in reverse there may not be, it says so.
    fn survey(&self, rows: &[Evidence], stop: &Stop, show: Show<Marks>) -> Option<Survey> {
        let survey = Survey::of_rows(self.settings.space, rows, stop).ok()?;
        if survey.count == 0 {
            show(Arc::new(Tone::Warning.says("hb-review-contradiction")));
        }
        (survey.count > 0).then_some(survey)
    }

    /// Shows the guess's own splits at once, and the engine's guess once that is known.
    fn preview(&self, inquiry: &Inquiry, guess: Code, stop: &Stop, show: Show<Marks>) {
        let mut eval = MoveEval::of(inquiry, guess);
        show(Arc::new(GuessPreview {
            eval: eval.clone(),
            is_past_the_limit: false,
        }));
        if self.secrets == Secrets::Kept {
            return;
        }
        if let Some(loss) = inquiry.loss(guess, &mut Budget::new(EXPLAIN_WORK), stop) {
            eval.set_loss(inquiry, loss);
        } else if let Some(suggestion) = inquiry.suggestion(stop) {
            eval.set_rival(inquiry, suggestion.guess);
        }
        show(Arc::new(GuessPreview {
            is_past_the_limit: eval.verdict() == Verdict::Unknown,
            eval,
        }));
    }
}

impl Coach for HitAndBlowCoach {
    type Position = Scoresheet;
    type Marks = Marks;
    type Overlay = Analysis;

    fn worth_of_help(&self, game: &Scoresheet, _: Option<&Move>) -> HelpWorth {
        if self.settings.space.size() > MOST_CODES {
            HelpWorth::Unavailable(msg!("hb-no-advice"))
        } else if game.rows().is_empty() {
            // Before the first clue, nothing that the coach says depends on the secret.
            HelpWorth::Nothing
        } else {
            HelpWorth::Something
        }
    }

    fn advise(&self, game: Scoresheet, _: Option<Move>, stop: &Stop, show: Show<Marks>) {
        let seen = game.seen();
        let Some(survey) = self.survey(&seen.rows, stop, show) else {
            return;
        };
        let inquiry = Inquiry::new(&self.settings, &seen.rows, &survey).in_race(game.urgency(stop));
        if self.secrets == Secrets::Kept {
            show(Arc::new(hint::discreet(&inquiry, &seen.items)));
        } else if let Some(mut hint) = Hint::of(&inquiry, &seen.items, stop) {
            hint.defence = items::defence_due(&game, "hb-hint-defend");
            show(Arc::new(hint));
        }
    }

    fn explain(&self, game: Scoresheet, about: Move, stop: &Stop, show: Show<Marks>) {
        let seen = game.seen();
        let guess = match (about, seen.unanswered) {
            (Move::Guess(guess), _) | (Move::Clue { .. }, Some(guess)) => guess,
            _ => return show(Arc::new(Tone::Quiet.says("nothing-to-explain"))),
        };
        let space = self.settings.space;
        if let Err(bad) = space.check(guess) {
            return show(Arc::new(Tone::Warning.says(wording::explain(space, bad))));
        }
        if let Some(survey) = self.survey(&seen.rows, stop, show) {
            let inquiry =
                Inquiry::new(&self.settings, &seen.rows, &survey).in_race(game.urgency(stop));
            self.preview(&inquiry, guess, stop, show);
        }
    }

    fn overlay(&self, game: Scoresheet, stop: &Stop, show: &mut dyn FnMut(Analysis)) {
        let seen = game.seen();
        let space = self.settings.space;
        let Ok(survey) = Survey::of_rows(space, &seen.rows, stop) else {
            return;
        };
        show(if self.secrets == Secrets::Kept {
            Analysis::CountAlone(survey.count)
        } else {
            let facts = facts::of_rows(space, &seen.rows, stop);
            let deductions = facts.map(|found| {
                Narrator {
                    space,
                    sheet: &seen.rows,
                }
                .deductions(&found)
            });
            Analysis::Full { survey, deductions }
        });
    }

    fn reply(
        &self,
        game: Scoresheet,
        computer: Computer,
        stop: &Stop,
    ) -> Option<Reply<Move, Marks>> {
        let seen = game.seen();
        let space = self.settings.space;
        let level = self.level()?;
        let urgency = game.urgency(stop);
        if self.settings.mode == Mode::Numeron {
            return numeron::choose(level, space, &seen.mover, urgency, computer.seed.0)
                .map(Reply::Move);
        }
        let turns = Evidence::as_turns(&seen.mover.rows)?;
        let left = urgency.limit(self.settings.guesses_left(turns.len()));
        let guess = opponent::choose(level, space, &turns, left, computer.seed.0, stop);
        Some(match guess {
            Some(guess) => Reply::Move(Move::Guess(guess)),
            None => {
                let rows = engine::conflict::smallest(space, &seen.mover.rows, stop);
                Reply::Stuck(Arc::new(Conflict { rows }))
            }
        })
    }

    fn judge(
        &self,
        game: &TimedLine<Scoresheet>,
        order: ReviewOrder,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Marks>),
    ) {
        // On screen, the hardest guesses are at first left unjudged, and are then worked on.
        let passes = match order {
            ReviewOrder::Any => &[SKIM_WORK, REVIEW_WORK][..],
            ReviewOrder::FirstToLast => &[REVIEW_WORK],
        };
        for &work in passes {
            let mut is_exact = true;
            for (number, Reviewed { index, comment }) in
                (1..).zip(review(&game.line, self.seating, work, stop))
            {
                is_exact &= comment
                    .eval()
                    .and_then(|eval| eval.loss)
                    .is_some_and(|loss| loss.chance != Chance::Uncounted);
                report(Judgement {
                    number,
                    goal: comment.goal(),
                    weight: if self.settings.mode != Mode::Reverse {
                        comment.eval().and_then(MoveEval::weight)
                    } else {
                        None
                    },
                    ..Judgement::new(index, comment.verdict(), Arc::new(comment))
                });
            }
            if is_exact {
                break;
            }
        }
    }
}
