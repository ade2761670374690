//! The ways in which clues can be met, for the steps that a person takes by writing those out.

use itertools::Itertools;

use super::code::{Code, DigitSet, Space, Turn};
use super::engine::claim::Claim;
use super::engine::walk::every_code;
use super::wording::verbatim;
use crate::model::message::{Message, msg};

/// More ways than this are too many to read.
const MOST_LISTED: usize = 8;

fn codes_with(space: Space, known: &[Claim]) -> impl Iterator<Item = Code> {
    every_code(space)
        .into_iter()
        .filter(move |&code| known.iter().all(|claim| claim.is_true_of(code)))
}

/// Where the digits of a guess can stand, such as `97__`.
pub fn to_place(space: Space, turn: Turn, known: &[Claim]) -> Vec<String> {
    let face = |digit: u8| match turn.guess.count(digit) {
        0 => '_',
        _ => char::from(b'0' + digit),
    };
    let fitting = codes_with(space, known).filter(|&code| turn.allows(code));
    fitting
        .map(|code| code.digits().map(face).collect())
        .unique()
        .collect()
}

/// Which digits of the guesses can be in together, going only by how many each guess has right.
pub fn to_choose(space: Space, turns: &[Turn], known: &[Claim]) -> Vec<String> {
    let guessed: DigitSet = turns.iter().flat_map(|turn| turn.guess.digits()).collect();
    let adds_up = |code: &Code| {
        turns
            .iter()
            .all(|turn| code.shared(turn.guess) == turn.clue.shared())
    };
    let choice = |code: Code| {
        code.digits()
            .filter(|&digit| guessed.contains(digit))
            .sorted()
            .join("+")
    };
    codes_with(space, known)
        .filter(adds_up)
        .map(choice)
        .unique()
        .collect()
}

/// "a, b or c", if there are some ways, and not too many.
pub fn listed(ways: &[String]) -> Option<Message> {
    let (last, others) = ways.split_last().filter(|_| ways.len() <= MOST_LISTED)?;
    Some(match others {
        [] => verbatim(last),
        _ => msg!("hb-or", first = others.join(", "), next = last.as_str()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_hits_beside_two_digits_that_are_out_leave_one_way() {
        let turn = Turn::against(Code::new([9, 7, 1, 2]), Code::new([9, 7, 4, 6]));
        assert_eq!(to_place(Space::CLASSIC, turn, &[]).len(), 6);
        let known = [Claim::Out(4), Claim::Out(6)];
        assert_eq!(to_place(Space::CLASSIC, turn, &known), ["97__"]);
        assert_eq!(to_choose(Space::CLASSIC, &[turn], &known), ["7+9"]);
    }
}
