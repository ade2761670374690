//! The help on offer in play: a suggested guess, what can still stand where, and a warning.

use super::code::{Space, Turn};
use super::engine::advice::{self, Advice};
use super::engine::survey::Survey;
use super::rules::words;
use crate::model::message::{Message, msg};
use crate::screen::{Context, Task};
use crate::ui::canvas::{Canvas, take_top};
use crate::ui::game_layout::{Fact, GameLayout, Note};
use crate::ui::theme::Role;

/// The engine's work on the position as it stands.
#[derive(Default)]
pub struct Coach {
    hint: Option<Task<Option<(u64, Advice)>>>,
    surveying: Option<Task<Option<Survey>>>,
    survey: Option<Survey>,
}

impl Coach {
    pub fn ask_for_hint(&mut self, space: Space, turns: Vec<Turn>, cx: &mut Context) {
        if self.hint.is_some() {
            return;
        }
        self.hint = Some(cx.run(move |stop| {
            let survey = Survey::of(space, &turns, stop)?;
            Some((survey.count, advice::advise(space, &turns, &survey, stop)?))
        }));
    }

    /// How many secrets remain, and the advice, once it has come.
    pub fn take_hint(&mut self) -> Option<(u64, Advice)> {
        Task::finish(&mut self.hint).flatten()
    }

    pub fn keep_survey(&mut self, space: Space, turns: &[Turn], cx: &mut Context) {
        if let Some(survey) = Task::finish(&mut self.surveying) {
            self.survey = survey;
        } else if self.survey.is_none() && self.surveying.is_none() {
            let turns = turns.to_vec();
            self.surveying = Some(cx.run(move |stop| Survey::of(space, &turns, stop)));
        }
    }

    /// The count, and a row for each place with the digits that can stand there.
    pub fn draw_survey(&self, space: Space, canvas: &mut Canvas, stage: &mut GameLayout) {
        let Some(survey) = &self.survey else { return };
        stage.facts(canvas, [Fact::new("fact-secrets", survey.count)]);
        canvas.left(
            take_top(&mut stage.panel, 1),
            &canvas.say("hb-by-place"),
            Role::Dim,
        );
        for (place, possible) in (1..).zip(&survey.possible) {
            let mut row = take_top(&mut stage.panel, 1);
            canvas.run(&mut row, &format!("{:<4}", format!("#{place}")), Role::Dim);
            let digits: String = space
                .digits()
                .map(|digit| {
                    if possible >> digit & 1 == 1 {
                        char::from(b'0' + digit)
                    } else {
                        '·'
                    }
                })
                .collect();
            canvas.right(
                row,
                &digits,
                (possible.count_ones() == 1).then_some(Role::Good),
            );
        }
    }
}

pub fn explain(turns: &[Turn], remaining: u64, Advice { guess, optimal }: Advice) -> Message {
    let possible = turns
        .iter()
        .all(|&turn| turn == Turn::against(guess, turn.guess));
    let id = match remaining {
        1 => return msg!("hb-hint-secret", guess = guess.to_string()),
        _ if possible => "hb-hint",
        _ => "hb-hint-probe",
    };
    msg!(
        id,
        remaining = remaining,
        guess = guess.to_string(),
        optimal = usize::from(optimal)
    )
}

/// Names the first clue that the guess being typed goes against.
pub fn warning(turns: &[Turn], typed: &[Option<u8>]) -> Option<Note> {
    let (number, turn) = (1usize..)
        .zip(turns)
        .find(|(_, turn)| turn.rules_out(typed))?;
    Some(Note::new(
        msg!(
            "hb-contradicts",
            number = number,
            guess = turn.guess.to_string(),
            clue = words(turn.clue)
        ),
        Role::Warn,
    ))
}
