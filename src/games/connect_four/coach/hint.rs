//! A hint: the column, what it does, and what the others would allow.

use itertools::Itertools;

use super::super::engine::Prospect;
use super::super::engine::move_eval::SolvedMove;
use super::super::engine::suggestion::Suggestion;
use super::super::engine::tactic::Motif;
use super::super::marks::Sign;
use super::super::position::Column;
use super::comment::MoveComment;
use super::{line, reasons, wording};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub fn hint(suggestion: &Suggestion, seating: Seating) -> MoveComment {
    let best = &suggestion.best;
    let mut comment = MoveComment::new(seating);
    comment.marks.suggested = Some(best.column);
    line::offer(&mut comment, best);

    let headline = headline(&mut comment, best);
    let decider = reasons::decider(&mut comment, best);
    let merit = reasons::merit(&mut comment, &best.board, best.column);
    comment.say(headline);
    comment.say(merit);

    // There is room under the board for one more thing.
    let warning = warning(&mut comment, suggestion);
    let mut more = [decider, warning, alternatives(suggestion)]
        .into_iter()
        .flatten();
    if let Some(sentence) = more.next() {
        comment.say(sentence);
    }
    let finish = reasons::finish(&comment, best);
    more.chain(finish)
        .for_each(|sentence| comment.aside(sentence));
    comment
}

fn headline(comment: &mut MoveComment, best: &SolvedMove) -> Message {
    let column = comment.column(&best.board, best.column, Sign::Best);
    match best.prospect() {
        None => msg!("c4-hint-unproved", column = column),
        Some(Prospect::Loss(1)) => msg!("c4-hint-too-late", column = column),
        Some(lost @ Prospect::Loss(_)) => {
            msg!(
                "c4-hint-lost",
                column = column,
                count = wording::distance(lost)
            )
        }
        Some(prospect) => msg!(
            "c4-result",
            column = column,
            result = wording::result(prospect)
        ),
    }
}

/// A quiet move is best understood by what the most tempting other one would allow.
fn warning(comment: &mut MoveComment, suggestion: &Suggestion) -> Option<Message> {
    let is_quiet = suggestion.best.tactic().motif == Motif::Quiet;
    let speaks_for_itself = !is_quiet || suggestion.best.prospect() == Some(Prospect::Win(2));
    let tempting = suggestion.most_tempting().filter(|_| !speaks_for_itself)?;
    let result = wording::worse_result(tempting.prospect()?);
    let column = comment.column(&tempting.board, tempting.column, Sign::Error);
    let verdict = msg!("c4-result", column = column, result = result);
    Some(wording::joined(
        [verdict]
            .into_iter()
            .chain(reasons::harm(comment, tempting)),
    ))
}

/// The other columns that win or draw too, or that there is none. A four makes both pointless.
fn alternatives(suggestion: &Suggestion) -> Option<Message> {
    let best = &suggestion.best;
    let is_obvious = matches!(best.tactic().motif, Motif::Win | Motif::Block);
    let is_the_only_column = suggestion.as_good.is_empty() && suggestion.others.is_empty();
    if is_obvious || is_the_only_column {
        return None;
    }
    let id = match best.prospect()? {
        Prospect::Win(_) => "c4-also-win",
        Prospect::Draw => "c4-also-draw",
        Prospect::Loss(_) => return None,
    };
    let columns = suggestion
        .as_good
        .iter()
        .copied()
        .map(Column::number)
        .join(", ");
    Some(msg!(
        id,
        count = suggestion.as_good.len(),
        columns = columns
    ))
}
