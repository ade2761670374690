//! What is said under the sheet while the player fills it in.

use super::SheetView;
use super::form::{Focus, InputForm};
use super::lights::{broken_row, chosen_deduction};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::{Code, Item};
use crate::games::hit_and_blow::position::{Awaited, Scoresheet};
use crate::games::hit_and_blow::wording::{item_effect, item_name, list, sentences, words_in};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;
use crate::play::Situation;
use crate::ui::Ui;

/// What to do next.
pub fn instruction(situation: &Situation<SheetView>, form: &InputForm, ui: &Ui) -> Sentence {
    let game = situation.position;
    let seating = situation.seating;
    let ask_for_clue = |guess: Code| msg!("hb-prompt-clue", guess = guess.to_string());
    let back = ui.key(Action::Next);
    let request = match (form.focus, game.awaited()) {
        (Focus::Notes(subject), _) => match subject.place {
            None => msg!(
                "hb-prompt-strip",
                down = ui.key(Action::Down),
                key = ui.key(Action::Flag)
            ),
            Some(place) => msg!(
                "hb-prompt-place",
                place = place + 1,
                key = ui.key(Action::Flag)
            ),
        },
        (Focus::Choosing(_), _) => msg!("hb-prompt-choose", key = ui.key(Action::Flag)),
        (Focus::Correcting(row), _) if let Some(turn) = game.turn(row) => ask_for_clue(turn.guess),
        (Focus::Items(item), _) => return describe(item, game, ui),
        (Focus::Aiming(_), _) => msg!("hb-prompt-target", key = back),
        (Focus::Defending(Item::Shuffle), _) => msg!("hb-prompt-shuffle", key = back),
        (Focus::Defending(_), _) => msg!("hb-prompt-change", key = back),
        (_, Awaited::Reply) if game.is_last_chance() && seating.has_friend() => {
            sentences(msg!("hb-found-first"), [Some(seating.waiting_note())])
        }
        (_, Awaited::Guess) if game.is_last_chance() => {
            return Tone::Warning.says(seating.phrase("hb-last-chance", game.to_move()));
        }
        (_, Awaited::Reply) => seating.waiting_note(),
        (_, Awaited::ClueFor(guess)) if game.rows().is_empty() => {
            msg!("hb-prompt-think", guess = guess.to_string())
        }
        (_, Awaited::ClueFor(guess)) => ask_for_clue(guess),
        (_, Awaited::OwnSecret) => {
            let random = msg!("hb-prompt-random", key = ui.key(Action::Hint));
            sentences(
                seating.phrase("hb-prompt-secret", game.to_move()),
                [Some(random)],
            )
        }
        (_, Awaited::Place) => {
            let request = seating.phrase("hb-prompt-pick", game.to_move());
            match news(game, seating) {
                Some(news) => sentences(news, [Some(request)]),
                None => request,
            }
        }
        (_, Awaited::Guess) => return ask_for_guess(game, seating, ui),
    };
    let is_masked = form.holds_a_secret() && seating.has_two_people();
    let peek = is_masked.then(|| msg!("hb-prompt-peek", key = ui.key(Action::Peek)));
    Tone::Plain.says(sentences(request, [peek]))
}

fn describe(item: Item, game: &Scoresheet, ui: &Ui) -> Sentence {
    let how_to = msg!(
        "hb-prompt-item",
        key = ui.key(Action::Select),
        back = ui.key(Action::Next)
    );
    let suggestion = game.check_item(item).err().unwrap_or(how_to);
    Tone::Plain.says(sentences(item_effect(item), [Some(suggestion)]))
}

fn ask_for_guess(game: &Scoresheet, seating: Seating, ui: &Ui) -> Sentence {
    let seat = game.to_move();
    let turn = seating
        .has_two_people()
        .then(|| seating.phrase("hb-prompt-turn", seat))
        .or(seating.has_friend().then(|| msg!("your-turn")));
    let request = if game.may_guess_twice() {
        msg!("hb-prompt-twice")
    } else if game.side(seat).guesses == 0 {
        let repeats = usize::from(game.space.repeats);
        let request = msg!(
            "hb-prompt-guess",
            length = game.space.length,
            repeats = repeats
        );
        let items = msg!("hb-prompt-items", key = ui.key(Action::Next));
        sentences(request, [game.has_items().then_some(items)])
    } else if game.has_items() {
        msg!("hb-prompt-key-numeron")
    } else {
        msg!("hb-prompt-key")
    };
    let is_routine = game.side(seat).guesses > 0 && !game.may_guess_twice();
    match [news(game, seating), turn] {
        [None, None] if is_routine => Tone::Quiet.says(request),
        [None, None] => Tone::Plain.says(request),
        [Some(first), next] | [next @ None, Some(first)] => {
            Tone::Plain.says(sentences(first, [next, (!is_routine).then_some(request)]))
        }
    }
}

/// The items that the other side has just used.
fn news(game: &Scoresheet, seating: Seating) -> Option<Message> {
    let rival = game.to_move().other();
    let items = &game.side(rival).latest_items;
    let names = list(items.iter().copied().map(item_name));
    let who = seating.phrase("hb-who", rival);
    (!items.is_empty()).then(|| msg!("hb-used", who = who, items = names))
}

/// What the analysis has to say of the digit or the guess that the player is at.
pub fn finding(situation: &Situation<SheetView>, form: &InputForm) -> Option<Sentence> {
    let game = situation.position;
    if let Some(deduction) = chosen_deduction(situation, form) {
        return Some(Tone::Plain.says(deduction.reasoning.clone()));
    }
    let row = broken_row(situation, form)?;
    let turn = game.turn(row)?;
    Some(Tone::Warning.says(msg!(
        "hb-contradicts",
        row = chips::row(chips::BROKEN, row, turn),
        guess = turn.guess.to_string(),
        clue = words_in(game.settings.mode, turn.clue)
    )))
}
