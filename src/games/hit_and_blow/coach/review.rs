//! Goes through a game, and works out what each guess told and what it cost against the best one.

use super::comment::{JudgedGuess, MoveComment, Unjudged};
use super::inquiry::Inquiry;
use super::items;
use super::move_eval::MoveEval;
use crate::games::hit_and_blow::code::{Code, Evidence, Turn};
use crate::games::hit_and_blow::engine::loss::Loss;
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::games::hit_and_blow::engine::suggestion::SUGGESTION_WORK;
use crate::games::hit_and_blow::engine::survey::{MOST_CODES, Survey};
use crate::games::hit_and_blow::moves::Move;
use crate::games::hit_and_blow::position::{Awaited, Scoresheet};
use crate::games::hit_and_blow::settings::{Mode, Settings};
use crate::model::line::Line;
use crate::model::message::Message;
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::support::stop::{Budget, Stop};

/// A comment, and the move of the record that it is about.
pub struct Reviewed {
    pub index: usize,
    pub comment: MoveComment,
}

/// Where a guess stands in the record, and on the sheet.
struct Counted {
    index: usize,
    seat: Seat,
    row: usize,
    urgency: Urgency,
    items: Vec<Message>,
}

/// The comments are worked out as they are taken, within `work` in all, and end once stopped.
pub fn review(
    line: &Line<Scoresheet>,
    seating: Seating,
    work: u64,
    stop: &Stop,
) -> impl Iterator<Item = Reviewed> {
    let mut guesses = Vec::new();
    let mut items = Vec::new();
    let game = line.walk(|step| {
        if let (Move::Use(usage), Awaited::Guess) = (*step.made, step.before.awaited()) {
            items.extend(items::judge(step.before, usage));
        }
        if step.before.guess_counted(*step.made).is_some() {
            if guesses.len() < 2 * MOST_TURNS {
                items.extend(items::defence_due(step.before, "hb-review-defend"));
            }
            guesses.push(Counted {
                index: step.index,
                seat: step.before.coached_seat(),
                row: step.before.rows().len(),
                urgency: if guesses.len() < 2 * MOST_TURNS {
                    step.before.urgency(stop)
                } else {
                    Urgency::NoHurry
                },
                items: std::mem::take(&mut items),
            });
        }
    });
    let mut judge = Judge::new(game.settings, work, stop);
    let reviewed = guesses.into_iter().filter_map(
        move |Counted {
                  index,
                  seat,
                  row,
                  urgency,
                  items,
              }| {
            let rows = &game.side(seat).rows;
            let turn = rows.get(row)?.turn()?;
            let comment = MoveComment {
                seating,
                seat,
                row,
                turn,
                items,
                judged: judge.judge(seat, &rows[..row], turn, urgency),
            };
            Some(Reviewed { index, comment })
        },
    );
    reviewed.take_while(|_| !stop.is_raised())
}

/// The work for a whole review. A billion is about a second.
pub const REVIEW_WORK: u64 = 12_000_000_000;
/// The work for a first look, and for a review that the player has not asked for.
pub const SKIM_WORK: u64 = REVIEW_WORK / 10;
/// With more codes than this, a search that does not end soon seldom ends at all, and gets a smaller share.
const MOST_CODES_FOR_LONG_SEARCH: u64 = 10_000;

/// Each guess is checked against all before it, and a record from elsewhere may have a million.
const MOST_TURNS: usize = 200;

/// Follows a game turn by turn, within one budget.
pub struct Judge<'a> {
    settings: Settings,
    /// For each seat, what fits its turns judged so far, for as long as that could be counted.
    remaining: [Option<Survey>; 2],
    budget: Budget,
    stop: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(settings: Settings, work: u64, stop: &'a Stop) -> Self {
        let all = Survey::of(settings.space, &[], stop).ok();
        Self {
            settings,
            remaining: [all.clone(), all],
            budget: Budget::new(work),
            stop,
        }
    }

    /// `earlier` are the rows of that seat, whose turns it has judged.
    pub fn judge(
        &mut self,
        seat: Seat,
        earlier: &[Evidence],
        turn: Turn,
        urgency: Urgency,
    ) -> Result<JudgedGuess, Unjudged> {
        if Evidence::turns_among(earlier).nth(MOST_TURNS - 1).is_some() {
            return Err(Unjudged::TooManyTurns { most: MOST_TURNS });
        }
        if self.settings.space.size() > MOST_CODES {
            return Err(Unjudged::TooManyCodes);
        }
        let survey = self
            .survey_before(seat, earlier)
            .ok_or(Unjudged::BudgetSpent)?;
        let remaining = self.survey_after(&survey, earlier, turn);
        let remaining = remaining.ok_or(Unjudged::BudgetSpent)?;
        let after = remaining.count;
        self.remaining[seat.index()] = Some(remaining);
        if after == 0 {
            return Err(Unjudged::Contradiction);
        }
        let inquiry = Inquiry::new(&self.settings, earlier, &survey).in_race(urgency);
        let mut eval = MoveEval::of(&inquiry, turn.guess);
        // The counts show this even where there are too many secrets for splits.
        eval.tells_nothing = after == survey.count && !turn.is_win();
        if let Some(loss) = self.loss(&inquiry, turn.guess) {
            eval.set_loss(&inquiry, loss);
        } else if eval.verdict().is_error()
            && let Some(better) = self.better_guess(&inquiry)
        {
            eval.set_rival(&inquiry, better);
        }
        Ok(JudgedGuess { eval, after })
    }

    fn survey_before(&mut self, seat: Seat, earlier: &[Evidence]) -> Option<Survey> {
        match self.settings.mode {
            // Items may have come since its last turn.
            Mode::Numeron => Survey::of_rows(self.settings.space, earlier, self.stop).ok(),
            _ => self.remaining[seat.index()].take(),
        }
    }

    fn survey_after(
        &mut self,
        before: &Survey,
        earlier: &[Evidence],
        turn: Turn,
    ) -> Option<Survey> {
        if let Some(after) = before.narrowed(turn) {
            return Some(after);
        }
        if self.budget.is_spent() {
            return None;
        }
        let rows = [earlier, &[turn.into()]].concat();
        let after = Survey::of_rows(self.settings.space, &rows, self.stop).ok()?;
        self.budget.spend(after.work);
        Some(after)
    }

    fn loss(&mut self, inquiry: &Inquiry, guess: Code) -> Option<Loss> {
        // An early turn could use any amount, and must leave some for the later, cheaper ones.
        let is_large = self.settings.space.size() > MOST_CODES_FOR_LONG_SEARCH;
        let allowed = self.budget.left() / if is_large { 8 } else { 2 };
        let mut share = Budget::new(allowed);
        let loss = inquiry.loss(guess, &mut share, self.stop);
        self.budget.spend(allowed - share.left());
        loss
    }

    /// The suggestion, or any secret that fits, which also beats a blunder.
    fn better_guess(&mut self, inquiry: &Inquiry) -> Option<Code> {
        if self.budget.left() < REVIEW_WORK / 2 {
            return inquiry.survey.codes.first().copied();
        }
        self.budget.spend(SUGGESTION_WORK);
        Some(inquiry.suggestion(self.stop)?.guess)
    }
}
