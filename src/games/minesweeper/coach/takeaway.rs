//! After a loss, whether it could have been avoided. After a win, how much of it was luck.

use super::super::position::Minefield;
use super::review::{Judge, REVIEW_WORK, review};
use crate::model::explanation::Explanation;
use crate::model::judgement::Verdict;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};
use crate::support::stop::Stop;

pub fn takeaway(line: &Line<Minefield>, stop: &Stop) -> Option<Message> {
    match line.end().status() {
        Status::ToMove(_) => None,
        Status::Won(_) => of_win(line, stop),
        Status::Lost | Status::Drawn => of_loss(line, stop),
    }
}

fn of_loss(line: &Line<Minefield>, stop: &Stop) -> Option<Message> {
    let (&fatal, earlier) = line.moves.split_last()?;
    let mut judge = Judge::new(&line.start, REVIEW_WORK, stop);
    let remark = judge.judge(&line.after(earlier.len()), fatal)?;
    let note = remark.sentence().message;
    Some(match remark.verdict() {
        Verdict::Best => msg!("ms-takeaway-first"),
        Verdict::Forced => msg!("ms-takeaway-luck", note = note),
        Verdict::Unknown => note,
        _ => msg!("ms-takeaway-avoidable", note = note),
    })
}

fn of_win(line: &Line<Minefield>, stop: &Stop) -> Option<Message> {
    let mut verdicts = Vec::new();
    review(line, REVIEW_WORK, stop, |_, remark| {
        verdicts.push(remark.verdict());
    });
    if verdicts.len() < 2 || verdicts.contains(&Verdict::Unknown) {
        return None;
    }
    let count = |wanted| verdicts.iter().filter(|&&given| given == wanted).count();
    let needless = count(Verdict::Mistake);
    Some(match needless + count(Verdict::Forced) {
        0 => msg!("ms-takeaway-flawless"),
        guesses => msg!(
            "ms-takeaway-guesses",
            guesses = guesses,
            needless = needless
        ),
    })
}
