//! A hint: the column, how the game then ends, and the reason for it.

use itertools::Itertools;

use super::comment::MoveComment;
use super::{line, reasons, wording};
use crate::games::connect_four::engine::Prospect;
use crate::games::connect_four::engine::reason::Reason;
use crate::games::connect_four::engine::solved_move::SolvedMove;
use crate::games::connect_four::engine::suggestion::Suggestion;
use crate::games::connect_four::engine::tactic::Motif;
use crate::games::connect_four::marks::Sign;
use crate::games::connect_four::position::Column;
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub fn hint(suggestion: &Suggestion, seating: Seating) -> MoveComment {
    let best = &suggestion.best;
    let mut comment = MoveComment::new(seating);
    comment.marks.suggested = Some(best.column);
    line::offer(&mut comment, best);

    let headline = headline(&mut comment, best);
    comment.say(headline);
    let reason = suggestion.reason.as_ref();
    // These reasons do not say what the position is about, so the threat that decides it follows them.
    let decider = matches!(reason, Some(Reason::Equal | Reason::Deep))
        .then(|| reasons::decider(&mut comment, best).or_else(|| reasons::finish(&comment, best)));
    if let Some(why) = reason.and_then(|reason| reasons::why(&mut comment, best, reason)) {
        comment.say(why);
    }
    match (decider.flatten(), reason) {
        (Some(decider), Some(Reason::Equal)) => comment.say(decider),
        (Some(decider), _) => comment.aside(decider),
        (None, _) => {}
    }
    if let Some(sentence) = alternatives(suggestion)
        && !matches!(reason, Some(Reason::Equal))
    {
        comment.aside(sentence);
    }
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
