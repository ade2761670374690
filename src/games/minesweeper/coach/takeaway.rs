//! After a loss, whether it could have been avoided. After a win, where luck or time went.

use std::sync::Arc;

use super::super::marks::{Mark, Marks};
use super::super::position::Minefield;
use super::judge::{Allowance, Judge};
use super::legend::{Legend, then};
use super::remark::Remark;
use super::review::review;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::line::{Line, TimedLine};
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};
use crate::play::Takeaway;
use crate::support::stop::Stop;

pub fn takeaway(game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    match game.line.end().status() {
        Status::ToMove(_) => None,
        Status::Won(_) => of_win(game, stop),
        Status::Lost | Status::Drawn => of_loss(&game.line, stop),
    }
}

/// A provable mine, or a chord on a wrong flag, ends the game. So the last move always decided it.
fn of_loss(line: &Line<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    let (&fatal, earlier) = line.moves.split_last()?;
    let mut judge = Judge::new(&line.start, Allowance::FULL, stop);
    let remark = judge.judge(&line.after(earlier.len()), fatal, None)?;
    Some(Takeaway {
        index: Some(earlier.len()),
        explanation: Arc::new(Loss(remark)),
    })
}

struct Loss(Remark);

impl Explanation<Marks> for Loss {
    fn sentence(&self) -> Sentence {
        let note = self.0.note();
        Tone::Plain.says(match self.0.verdict() {
            Verdict::Best | Verdict::Forced => then(msg!("ms-takeaway-luck"), note),
            _ => note,
        })
    }

    fn marks(&self) -> Marks {
        self.0.marks()
    }
}

/// The first mistake, or else the longest pause.
fn of_win(game: &TimedLine<Minefield>, stop: &Stop) -> Option<Takeaway<Marks>> {
    let mut judged = Vec::new();
    review(game, Allowance::VERDICTS_ONLY, stop, |index, remark| {
        judged.push(Judgement::new(index, remark.verdict(), remark));
    });
    let count = |wanted| judged.iter().filter(|one| one.verdict == wanted).count();
    if judged.len() < 2 || count(Verdict::Unknown) > 0 {
        return None;
    }
    let mistakes = count(Verdict::Mistake);
    let summary = match mistakes + count(Verdict::Forced) {
        0 => msg!("ms-takeaway-flawless"),
        guesses => msg!(
            "ms-takeaway-guesses",
            guesses = guesses,
            mistakes = mistakes
        ),
    };
    let lesson = if mistakes > 0 {
        judged.into_iter().find(|one| one.verdict.is_error())
    } else {
        let paused = judged
            .into_iter()
            .filter(|one| one.reason.pause_ms.is_some());
        paused.max_by_key(|one| one.reason.pause_ms)
    };
    Some(Takeaway {
        index: lesson.as_ref().map(|lesson| lesson.index),
        explanation: Arc::new(Win { summary, lesson }),
    })
}

/// The board is all open by now, so a proof would mean nothing on it. Only the move is marked.
struct Win {
    summary: Message,
    lesson: Option<Judgement<Remark>>,
}

impl Explanation<Marks> for Win {
    fn sentence(&self) -> Sentence {
        let lesson = self.lesson.as_ref().map(|lesson| {
            let remark = &lesson.reason;
            let legend = Legend {
                grid: remark.grid,
                marks: &self.marks(),
            };
            let cell = legend.cell(remark.clicked);
            let number = lesson.number;
            let pattern = remark.walk.as_ref().map(|walk| walk.key_pattern_name());
            match remark.pause_ms.filter(|_| !lesson.verdict.is_error()) {
                Some(ms) => then(
                    msg!(
                        "ms-takeaway-pause",
                        seconds = ms / 1000,
                        number = number,
                        cell = cell
                    ),
                    pattern.map(|pattern| msg!("ms-takeaway-waiting", pattern = pattern)),
                ),
                None => msg!("ms-takeaway-mistake", number = number, cell = cell),
            }
        });
        Tone::Plain.says(then(self.summary.clone(), lesson))
    }

    fn marks(&self) -> Marks {
        let Some(lesson) = &self.lesson else {
            return Marks::default();
        };
        let mark = if lesson.verdict.is_error() {
            Mark::Guess
        } else {
            Mark::Opened
        };
        let mut marks = Marks::about(lesson.reason.clicked);
        marks.put(mark, &[lesson.reason.clicked]);
        marks
    }
}
