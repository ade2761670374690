//! Tells luck from error: what could be known before each click.

use super::engine::{Known, Logic, Odds};
use super::grid::{Cell, Point};
use super::rules::{Act, Field, Move};
use crate::games::review::{Remark, Verdict};
use crate::games::rules::{self, Rules};
use crate::message::{Message, msg};
use crate::record::{Outcome, Record};
use crate::stop::Stop;
use crate::ui::format::percent;

/// "column 3, row 1", counted from 1 as people do.
pub fn place((x, y): Point) -> Message {
    msg!("ms-place", column = u16::from(x) + 1, row = u16::from(y) + 1)
}

/// Follows a game, so that each move costs only the deductions that are new.
#[derive(Default)]
struct Judge {
    logic: Option<Logic>,
    /// How many opened cells the logic has been shown.
    shown: usize,
}

struct Judgement {
    verdict: Verdict,
    /// Of a mine, on the worst cell that the move opened.
    chance: f64,
    safe: Option<Point>,
}

impl Judge {
    fn judge(&mut self, field: &Field, made: Move) -> Option<Judgement> {
        let targets = field.targets(made).ok().filter(|targets| !targets.is_empty())?;
        let logic = self.logic.get_or_insert_with(|| Logic::new(field.grid, field.settings.mines));
        field.opened[self.shown..].iter().for_each(|&cell| logic.reveal(cell, field.layout.number(cell)));
        self.shown = field.opened.len();
        let all_safe = |logic: &Logic| targets.iter().all(|&cell| logic.known(cell) == Known::Safe);
        if !all_safe(logic) {
            logic.deduce();
        }
        if field.opened.is_empty() || all_safe(logic) {
            return Some(Judgement { verdict: Verdict::Best, chance: 0.0, safe: None });
        }
        let odds = Odds::deduce(logic)?;
        let map = odds.map(logic);
        let chance = targets.iter().filter_map(|&cell| map[cell]).fold(0.0, f64::max);
        let safe = logic.safe_cells().min_by_key(|&cell: &Cell| field.grid.distance(cell, targets[0]));
        let verdict = match (chance, safe) {
            (0.0, _) => Verdict::Best,
            (1.0, _) => Verdict::Blunder,
            _ if !odds.exact => Verdict::Unknown,
            (_, Some(_)) => Verdict::Mistake,
            (_, None) => Verdict::Forced,
        };
        Some(Judgement {
            verdict,
            chance,
            safe: safe.filter(|_| verdict.is_error()).map(|cell| field.grid.point(cell)),
        })
    }
}

impl Judgement {
    fn note(&self, first: bool) -> Message {
        let chance = percent(self.chance);
        match (self.verdict, self.safe.map(place)) {
            (Verdict::Best, _) if first => msg!("ms-review-first"),
            (Verdict::Best, _) => msg!("ms-review-safe"),
            (Verdict::Forced, _) => msg!("ms-review-forced", chance = chance),
            (Verdict::Mistake, Some(safe)) => msg!("ms-review-guess", chance = chance, safe = safe),
            (Verdict::Blunder, Some(safe)) => msg!("ms-review-mine-and-safe", safe = safe),
            (Verdict::Blunder, None) => msg!("ms-review-mine"),
            _ => msg!("ms-review-unknown"),
        }
    }
}

pub fn review(record: &Record, stop: &Stop, remark: &mut dyn FnMut(Remark)) -> Result<(), Message> {
    let mut judge = Judge::default();
    let visit = |index: usize, field: &Field, &made: &Move| {
        if !stop.is_raised()
            && let Some(judged) = judge.judge(field, made)
        {
            let (note, better) =
                (judged.note(field.opened.is_empty()), judged.safe.map(|safe| Move(Act::Open, safe).to_string()));
            remark(Remark { index, number: index as u32 + 1, verdict: judged.verdict, note, better, lead: None });
        }
    };
    rules::replay(record, usize::MAX, visit).map(drop)
}

/// After a loss, whether it could have been avoided. After a win, how much of it was luck.
pub fn moral(record: &Record, stop: &Stop) -> Option<Message> {
    if rules::validate::<Field>(record).ok()?.outcome()? == Outcome::Lost {
        let before: Field = rules::replay(record, record.moves.len() - 1, |_, _, _| {}).ok()?;
        let judged = Judge::default().judge(&before, record.moves.last()?.1.parse().ok()?)?;
        return Some(match judged.verdict {
            Verdict::Best => msg!("ms-moral-first"),
            Verdict::Forced => msg!("ms-moral-luck", note = judged.note(false)),
            Verdict::Unknown => judged.note(false),
            _ => msg!("ms-moral-avoidable", note = judged.note(false)),
        });
    }
    let mut verdicts = Vec::new();
    review(record, stop, &mut |remark| verdicts.push(remark.verdict)).ok()?;
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    (verdicts.len() > 1 && count(Verdict::Unknown) == 0).then(|| {
        match (count(Verdict::Mistake), count(Verdict::Forced)) {
            (0, 0) => msg!("ms-moral-flawless"),
            (needless, forced) => msg!("ms-moral-guesses", guesses = needless + forced, needless = needless),
        }
    })
}
