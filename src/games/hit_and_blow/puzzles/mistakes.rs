//! The player's faulted guesses, of which those that went against a clue become puzzles, unless the
//! better guess went against one too.

use itertools::Itertools;

use super::puzzle::{ClueSet, Puzzle};
use super::{FIT, difficulty};
use crate::games::hit_and_blow::coach::{Misfit, MoveComment, SKIM_WORK, review};
use crate::games::hit_and_blow::position::Scoresheet;
use crate::model::line::Line;
use crate::model::record::Figures;
use crate::model::seating::Seating;
use crate::play::puzzles::{Examined, Rated};
use crate::support::stop::Stop;

/// The name of the figure that counts a game's mistakes and blunders.
pub const FIGURE: &str = "mistakes";
/// Later ones are left unrated: each takes proofs, and only a few are kept.
const MOST_RATED: usize = 8;

pub fn examine(line: &Line<Scoresheet>, stop: &Stop) -> Examined<Puzzle> {
    let game = line.end();
    if game.is_reverse() {
        return Examined {
            mistakes: Vec::new(),
            missed: Vec::new(),
            figures: Figures::new(),
        };
    }
    let remarks = review(line, Seating::ALONE, SKIM_WORK, stop).map(|reviewed| reviewed.comment);
    let faulted = remarks.filter(|comment| comment.verdict().is_error());
    let faulted = faulted.collect_vec();
    let unfit = faulted
        .iter()
        .filter(|comment| goes_against_a_clue(comment));

    let before = |comment: &MoveComment| &game.rows()[..comment.row];
    let riddles = unfit
        .clone()
        .filter_map(|comment| ClueSet::of_rows(game.space, before(comment), stop));
    // After a guess that told nothing, the next mistake would be the same puzzle over again.
    let riddles = riddles.dedup_by(|earlier, later| earlier.answers == later.answers);
    let rated = riddles.take(MOST_RATED).map(|clue_set| Rated {
        puzzle: clue_set.write(),
        topic: &FIT,
        rating: difficulty::rating(&clue_set, stop).unwrap_or(difficulty::HIGHEST),
    });
    Examined {
        mistakes: rated.sorted_by_key(|rated| rated.rating).collect(),
        missed: unfit.map(|_| &FIT).collect(),
        figures: Figures::from([(FIGURE.into(), faulted.len() as u32)]),
    }
}

fn goes_against_a_clue(comment: &MoveComment) -> bool {
    let eval = comment.eval();
    eval.is_some_and(|eval| matches!(eval.misfit_to_mention(), Some(Misfit::Clue(_))))
}
