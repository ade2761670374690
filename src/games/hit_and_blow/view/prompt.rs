//! What is said under the sheet while the player fills it in.

use super::super::code::Code;
use super::super::position::{Awaited, Scoresheet};
use super::super::wording::words;
use super::form::{Focus, Form};
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::ui::Ui;

/// What to do next.
pub fn instruction(game: &Scoresheet, form: &Form, ui: &Ui) -> Sentence {
    let ask_for_clue = |guess: Code| msg!("hb-prompt-clue", guess = guess.to_string());
    Tone::Plain.says(match form.focus {
        Focus::Strip(_) => msg!("hb-prompt-strip", key = ui.key(Action::Flag)),
        Focus::Choosing(_) => msg!("hb-prompt-choose", key = ui.key(Action::Flag)),
        Focus::Correcting(row) => ask_for_clue(game.theirs[row].guess),
        Focus::Entry => match game.awaited() {
            Awaited::Reply => msg!("computer-thinking"),
            Awaited::ClueFor(guess) if game.theirs.is_empty() => {
                msg!("hb-prompt-think", guess = guess.to_string())
            }
            Awaited::ClueFor(guess) => ask_for_clue(guess),
            Awaited::OwnSecret => msg!("hb-prompt-secret", key = ui.key(Action::Hint)),
            Awaited::Guess if game.yours.is_empty() => {
                let repeats = usize::from(game.space.repeats);
                msg!(
                    "hb-prompt-guess",
                    length = game.space.length,
                    repeats = repeats
                )
            }
            Awaited::Guess => return Tone::Quiet.says("hb-prompt-key"),
        },
    })
}

/// Names the first clue that the guess being typed goes against.
pub fn contradiction(game: &Scoresheet, form: &Form) -> Option<Sentence> {
    if form.focus != Focus::Entry || game.awaited() != Awaited::Guess {
        return None;
    }
    let mut turns = game.yours.iter();
    let row = turns.position(|turn| turn.rules_out(&form.entry.slots))?;
    let turn = game.yours[row];
    Some(Tone::Warning.says(msg!(
        "hb-contradicts",
        number = row + 1,
        guess = turn.guess.to_string(),
        clue = words(turn.clue)
    )))
}
