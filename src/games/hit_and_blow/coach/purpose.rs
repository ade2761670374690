//! What a guess is for, in a player's terms: the digits that it keeps, moves and brings in.

use itertools::Itertools;

use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::{Code, DigitSet, Evidence};
use crate::games::hit_and_blow::wording::sentences;
use crate::model::message::{Message, msg};

/// Tells the guess as a change to the row that it takes most from. `undecided` are the digits that are
/// not yet known to be in or out. There is nothing to say before the first clue, or after a defence.
pub fn of(guess: Code, rows: &[Evidence], undecided: DigitSet) -> Option<Message> {
    if rows.iter().any(|row| row.is_defence()) {
        return None;
    }
    let turns = rows
        .iter()
        .enumerate()
        .filter_map(|(row, evidence)| Some((row, evidence.turn()?)))
        .collect_vec();
    let own: DigitSet = guess.digits().collect();
    let tried = turns.iter().flat_map(|(_, turn)| turn.guess.digits());
    let new = own.without(tried.collect());
    let is_open = |digits: DigitSet| usize::from(digits.among(undecided).count() > 0);
    let brings_in = (new.count() > 0 && !turns.is_empty()).then(|| {
        msg!(
            "hb-purpose-new",
            digits = chips::digits(new.digits()),
            count = new.count(),
            open = is_open(new)
        )
    });
    let telling = turns
        .iter()
        .filter(|(_, turn)| turn.clue.shared() > 0 && turn.guess.shared(guess) > 0);
    let Some(&(row, turn)) =
        telling.max_by_key(|(_, turn)| (turn.guess.shared(guess), turn.clue.shared()))
    else {
        return brings_in;
    };
    let in_place = guess
        .digits()
        .zip(turn.guess.digits())
        .filter(|(new, old)| new == old);
    let kept: DigitSet = in_place.map(|(digit, _)| digit).collect();
    let theirs: DigitSet = turn.guess.digits().collect();
    let moved = own.among(theirs).without(kept);
    let changes = [("hb-purpose-keep", kept), ("hb-purpose-move", moved)]
        .into_iter()
        .filter(|(_, digits)| digits.count() > 0)
        .map(|(id, digits)| msg!(id, digits = chips::digits(digits.digits())));
    let changes = changes.reduce(|first, next| msg!("hb-clauses", first = first, next = next))?;
    // A row's right digits are sorted out only by a guess that leaves some of the doubtful ones out.
    let tells_which = is_open(own.among(theirs)) * is_open(theirs.without(own));
    let said = msg!(
        "hb-purpose",
        row = chips::proof([row], rows),
        count = turn.clue.shared(),
        changes = changes,
        which = tells_which
    );
    Some(sentences(said, [brings_in]))
}
