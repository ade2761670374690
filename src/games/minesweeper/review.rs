//! Tells luck from error: what could be known before each click.

use super::engine::{Known, Logic, Odds};
use super::grid::{Cell, Point};
use super::rules::{Act, Field, Move};
use crate::games::review::{Remark, Verdict};
use crate::games::rules::{self, Rules};
use crate::model::message::{Message, msg};
use crate::model::record::{Outcome, Record};
use crate::support::stop::{Budget, Stop};
use crate::ui::format::percent;

/// For all the counting in one review, in the units of [`Odds::work`].
const REVIEW_WORK: u64 = 4_000_000_000;
/// What a count costs besides: its passes over the board, and arranging the frontier.
const CELL_WORK: usize = 8;
const NUMBER_WORK: usize = 400;

/// "column 3, row 1", counted from 1 as people do.
pub fn place((x, y): Point) -> Message {
    msg!(
        "ms-place",
        column = u16::from(x) + 1,
        row = u16::from(y) + 1
    )
}

/// Follows a game, so that each move costs only the deductions that are new.
struct Judge<'a> {
    logic: Option<Logic>,
    /// How many opened cells the logic has been shown.
    shown: usize,
    budget: Budget,
    stop: &'a Stop,
}

struct Judgement {
    verdict: Verdict,
    note: Message,
    /// A cell that should have been opened instead.
    safe: Option<Point>,
}

impl Judgement {
    fn plain(verdict: Verdict, note: Message) -> Self {
        Self {
            verdict,
            note,
            safe: None,
        }
    }
}

impl<'a> Judge<'a> {
    fn new(work: u64, stop: &'a Stop) -> Self {
        Self {
            logic: None,
            shown: 0,
            budget: Budget::new(work),
            stop,
        }
    }

    /// `None` for a move that opens nothing, and once stopped.
    fn judge(&mut self, field: &Field, made: Move) -> Option<Judgement> {
        let targets = field
            .targets(made)
            .ok()
            .filter(|targets| !targets.is_empty() && !self.stop.is_raised())?;
        if field.opened.is_empty() {
            return Some(Judgement::plain(Verdict::Best, msg!("ms-review-first")));
        }
        let logic = self
            .logic
            .get_or_insert_with(|| Logic::new(field.grid, field.settings.mines));
        field.opened[self.shown..]
            .iter()
            .for_each(|&cell| logic.reveal(cell, field.layout.number(cell)));
        self.shown = field.opened.len();

        // The local rules cost next to nothing, so they go on after the budget is spent.
        let all_safe = |logic: &Logic| targets.iter().all(|&cell| logic.known(cell) == Known::Safe);
        if !all_safe(logic) {
            logic.deduce();
        }
        if all_safe(logic) {
            return Some(Judgement::plain(Verdict::Best, msg!("ms-review-safe")));
        }
        // The move that hit a mine is the one that matters most, and a game has only one.
        if self.budget.is_spent() && !targets.iter().any(|&cell| field.layout.is_mine(cell)) {
            return Some(Judgement::plain(Verdict::Unknown, msg!("ms-review-spent")));
        }
        let arranging = CELL_WORK * field.grid.area() + NUMBER_WORK * logic.numbers().count();
        let odds = Odds::deduce(logic, self.stop)?;
        self.budget.spend((arranging + odds.work) as u64);
        Some(by_odds(logic, &odds, &targets))
    }
}

/// Judges a move by the worst of the cells that it opens.
fn by_odds(logic: &Logic, odds: &Odds, targets: &[Cell]) -> Judgement {
    let map = odds.map(logic);
    let chance = targets
        .iter()
        .filter_map(|&cell| map[cell])
        .fold(0.0, f64::max);
    let nearest_safe = logic
        .safe_cells()
        .min_by_key(|&cell| logic.grid.distance(cell, targets[0]));
    let safe = nearest_safe.map(|cell| logic.grid.point(cell));
    let (verdict, note) = match (chance, safe.map(place)) {
        (0.0, _) => (Verdict::Best, msg!("ms-review-safe")),
        (1.0, Some(safe)) => (
            Verdict::Blunder,
            msg!("ms-review-mine-and-safe", safe = safe),
        ),
        (1.0, None) => (Verdict::Blunder, msg!("ms-review-mine")),
        _ if !odds.exact => (Verdict::Unknown, msg!("ms-review-unknown")),
        (_, Some(safe)) => (
            Verdict::Mistake,
            msg!("ms-review-guess", chance = percent(chance), safe = safe),
        ),
        (_, None) => (
            Verdict::Forced,
            msg!("ms-review-forced", chance = percent(chance)),
        ),
    };
    Judgement {
        verdict,
        note,
        safe: safe.filter(|_| verdict.is_error()),
    }
}

pub fn review(record: &Record, stop: &Stop, remark: &mut dyn FnMut(Remark)) -> Result<(), Message> {
    review_with(Judge::new(REVIEW_WORK, stop), record, remark)
}

fn review_with(
    mut judge: Judge,
    record: &Record,
    remark: &mut dyn FnMut(Remark),
) -> Result<(), Message> {
    let visit = |index: usize, field: &Field, &made: &Move| {
        if let Some(Judgement {
            verdict,
            note,
            safe,
        }) = judge.judge(field, made)
        {
            let better = safe.map(|safe| Move(Act::Open, safe).to_string());
            remark(Remark {
                index,
                number: index as u32 + 1,
                verdict,
                note,
                better,
                lead: None,
            });
        }
    };
    rules::replay(record, usize::MAX, visit).map(drop)
}

/// After a loss, whether it could have been avoided. After a win, how much of it was luck.
pub fn moral(record: &Record, stop: &Stop) -> Option<Message> {
    if rules::validate::<Field>(record).ok()?.outcome()? == Outcome::Lost {
        let before: Field = rules::replay(record, record.moves.len() - 1, |_, _, _| {}).ok()?;
        let judged = Judge::new(REVIEW_WORK, stop)
            .judge(&before, record.moves.last()?.text.parse().ok()?)?;
        return Some(match judged.verdict {
            Verdict::Best => msg!("ms-moral-first"),
            Verdict::Forced => msg!("ms-moral-luck", note = judged.note),
            Verdict::Unknown => judged.note,
            _ => msg!("ms-moral-avoidable", note = judged.note),
        });
    }
    let mut verdicts = Vec::new();
    review(record, stop, &mut |remark| verdicts.push(remark.verdict)).ok()?;
    let count = |wanted| {
        verdicts
            .iter()
            .filter(|&&verdict| verdict == wanted)
            .count()
    };
    (verdicts.len() > 1 && count(Verdict::Unknown) == 0).then(|| {
        match (count(Verdict::Mistake), count(Verdict::Forced)) {
            (0, 0) => msg!("ms-moral-flawless"),
            (needless, forced) => msg!(
                "ms-moral-guesses",
                guesses = needless + forced,
                needless = needless
            ),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::rules::Setup;
    use super::super::settings::sized;
    use super::*;
    use crate::support::random::Seed;

    #[test]
    fn past_the_budget_only_proved_moves_and_the_fatal_one_are_judged() {
        let rows = ["....*", "*....", "...*.", ".*..."]
            .map(String::from)
            .into();
        let setup = Setup {
            seed: Seed(0),
            start: None,
            deal: None,
            rows,
        };
        let moves = [(0, 0), (1, 0), (4, 3), (2, 1), (0, 1)].map(|point| Move(Act::Open, point));
        let record = Record::new("minesweeper", sized(5, 4, 4), &setup).with_moves(moves);
        let verdicts = |work| {
            let mut verdicts = Vec::new();
            review_with(Judge::new(work, &Stop::never()), &record, &mut |remark| {
                verdicts.push(remark.verdict)
            })
            .unwrap();
            verdicts
        };
        use Verdict::{Best, Forced, Mistake, Unknown};
        assert_eq!(
            verdicts(REVIEW_WORK),
            [Best, Forced, Mistake, Best, Mistake]
        );
        assert_eq!(verdicts(1), [Best, Forced, Unknown, Best, Mistake]);
    }
}
