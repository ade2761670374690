//! A hint: the column, what it does, and what the others would allow.

use itertools::Itertools;

use super::super::board::Column;
use super::super::engine::Prospect;
use super::super::engine::advice::Advice;
use super::super::engine::appraisal::Appraisal;
use super::super::engine::tactic::Motif;
use super::super::marks::Sign;
use super::note::Note;
use super::{reasons, words};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub fn hint(advice: &Advice, seating: Seating) -> Note {
    let best = &advice.best;
    let mut note = Note::new(seating);
    note.marks.suggested = Some(best.column);
    note.offer_line(best);

    let headline = headline(&mut note, best);
    let decider = reasons::decider(&mut note, best);
    let merit = reasons::merit(&mut note, &best.board, best.column);
    note.say(headline);
    note.say(merit);

    // There is room under the board for one more thing.
    let warning = warning(&mut note, advice);
    let mut more = [decider, warning, alternatives(advice)]
        .into_iter()
        .flatten();
    if let Some(sentence) = more.next() {
        note.say(sentence);
    }
    let finish = reasons::finish(&note, best);
    more.chain(finish).for_each(|sentence| note.aside(sentence));
    note
}

fn headline(note: &mut Note, best: &Appraisal) -> Message {
    let column = note.column(&best.board, best.column, Sign::Best);
    match best.prospect() {
        None => msg!("c4-hint-unproved", column = column),
        Some(Prospect::Loss(1)) => msg!("c4-hint-too-late", column = column),
        Some(lost @ Prospect::Loss(_)) => {
            msg!(
                "c4-hint-lost",
                column = column,
                count = words::distance(lost)
            )
        }
        Some(prospect) => msg!(
            "c4-result",
            column = column,
            result = words::result(prospect)
        ),
    }
}

/// A quiet move is best understood by what the most tempting other one would allow.
fn warning(note: &mut Note, advice: &Advice) -> Option<Message> {
    let is_quiet = advice.best.tactic().motif == Motif::Quiet;
    let speaks_for_itself = !is_quiet || advice.best.prospect() == Some(Prospect::Win(2));
    let tempting = advice.most_tempting().filter(|_| !speaks_for_itself)?;
    let result = words::worse_result(tempting.prospect()?);
    let column = note.column(&tempting.board, tempting.column, Sign::Error);
    let verdict = msg!("c4-result", column = column, result = result);
    Some(words::joined(
        [verdict].into_iter().chain(reasons::harm(note, tempting)),
    ))
}

/// The other columns that win or draw too, or that there is none. A four makes both pointless.
fn alternatives(advice: &Advice) -> Option<Message> {
    let best = &advice.best;
    let is_obvious = matches!(best.tactic().motif, Motif::Win | Motif::Block);
    let is_the_only_column = advice.as_good.is_empty() && advice.others.is_empty();
    if is_obvious || is_the_only_column {
        return None;
    }
    let id = match best.prospect()? {
        Prospect::Win(_) => "c4-also-win",
        Prospect::Draw => "c4-also-draw",
        Prospect::Loss(_) => return None,
    };
    let columns = advice
        .as_good
        .iter()
        .copied()
        .map(Column::number)
        .join(", ");
    Some(msg!(id, count = advice.as_good.len(), columns = columns))
}
