//! The end of a game, beside its final board.

mod form;

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

pub use self::form::Form;
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::model::record::{Help, Outcome};
use crate::play::{Account, Playback};
use crate::screen::{Animation, Context, Go, Heading, Input, Screen, Watch, earliest};
use crate::store::Scoreboard;
use crate::training::{Course, Source};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::game_layout::{Button, Fact, GameLayout};
use crate::ui::list::cycle;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

/// Offered above the others, once a mistake has been found in the game.
const PRACTISE: Button = Button::new(Action::Train, "button-practise");
const AGAIN: Button = Button::new(Action::NewGame, "button-again");
const RETRY: Button = Button::new(Action::Retry, "button-retry");
const REVIEW: Button = Button::new(Action::Review, "button-review");
const REPLAY: Button = Button::new(Action::Replay, "button-replay");

/// A new best flashes in these colours for this long.
const FLASHES: [Role; 3] = [Role::Success, Role::Cursor, Role::Selected];
const FLASH: Duration = Duration::from_millis(150);
const CELEBRATION: Duration = Duration::from_millis(1500);

pub struct ResultScreen {
    playback: Box<dyn Playback>,
    account: Account,
    /// Its place in the high scores, from 1.
    rank: Option<usize>,
    daily_streak: usize,
    form: Option<Form>,
    /// None at first, so that a key meant for the board does not dismiss the result.
    chosen_button: Option<Button>,
    /// The mistakes of this game, once it is known to have any.
    practice: Option<Course>,
    has_been_ticked: bool,
    celebration: Animation,
}

impl ResultScreen {
    pub fn new(playback: Box<dyn Playback>, scores: &Scoreboard, form: Option<Form>) -> Self {
        let record = playback.record();
        let daily_streak = record.daily.map(|date| scores.streak(&record.game, date));
        Self {
            account: playback.account(),
            rank: scores.rank(&record.id),
            daily_streak: daily_streak.unwrap_or(0),
            playback,
            form,
            chosen_button: None,
            practice: None,
            has_been_ticked: false,
            celebration: Animation::default(),
        }
    }

    /// The first try at a daily, in a form for sharing.
    pub fn share(&self) -> Option<Message> {
        let record = self.playback.record();
        if record.help.contains(&Help::Retry) {
            return None;
        }
        Some(msg!(
            "share",
            game = msg!(format!("game-{}", record.game)),
            date = record.daily?.to_string(),
            outcome = record.result.as_ref()?.outcome.label(),
            time = format::time(record.ms),
            helped = usize::from(!record.help.is_empty()),
            detail = self.account.report.share.clone()?,
            streak = self.daily_streak,
        ))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let record = self.playback.record();
        match (action, self.chosen_button) {
            (Action::NewGame, _) => cx.go(self.playback.again()),
            (Action::Review, _) => cx.go(Go::Watch(Watch::Review, record.clone().into())),
            (Action::Replay, _) => cx.go(Go::Watch(Watch::Replay, record.clone().into())),
            (Action::Retry, _) if let Some(record) = &self.account.retry => {
                cx.go(Go::Play(record.clone().into()));
            }
            (Action::Undo, _) => {
                if let Some(count) = self.account.undo_point {
                    let record = record.branch(count).into();
                    cx.go(Go::PlayOn { record, goal: None });
                }
            }
            (Action::Train, _) if let Some(course) = &self.practice => {
                cx.go(Go::Train(course.clone()))
            }
            (Action::Select, Some(button)) => self.act(button.action, cx),
            (Action::Select | Action::Down, None) => self.chosen_button = Some(AGAIN),
            (Action::Up, _) => self.choose_button(-1),
            (Action::Down, _) => self.choose_button(1),
            _ => self.playback.scroll(action),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let practise = self.practice.iter().map(|_| PRACTISE);
        let retry = self.account.retry.iter().map(|_| RETRY);
        itertools::chain!(practise, [AGAIN], retry, [REVIEW, REPLAY]).collect()
    }

    fn choose_button(&mut self, step: i32) {
        let buttons = self.buttons();
        let chosen = self.chosen_button.unwrap_or(AGAIN);
        let from = buttons.iter().position(|&button| button == chosen);
        self.chosen_button = Some(buttons[cycle(from.unwrap_or(0), step, buttons.len())]);
    }

    fn draw_headline(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let summary = self.playback.record().summary();
        let Some(summary) = summary else { return };
        let role = match summary.outcome {
            _ if summary.winner.is_some() => Role::Success,
            Outcome::Won => Role::Success,
            Outcome::Lost => Role::Alert,
            Outcome::Draw | Outcome::Abandoned => Role::Selected,
        };
        let headline = self.account.report.headline.clone();
        let headline = canvas.say(headline.unwrap_or(summary.outcome_label()));
        layout.banner(canvas, &headline, role);
    }

    fn draw_standing(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if let Some(tally) = &self.account.tally {
            layout.facts(canvas, Fact::of_tally(tally));
        } else if self.rank == Some(1) {
            let role = match self.celebration.elapsed(canvas.now) {
                Some(elapsed) => FLASHES[elapsed.div_duration_f32(FLASH) as usize % FLASHES.len()],
                None => Role::Selected,
            };
            let text = format!("★ {} ★", canvas.say("result-new-best"));
            layout.banner(canvas, &text, role);
        } else if let Some(rank) = self.rank {
            layout.caption(canvas, msg!("result-rank", rank = rank), Role::Accent);
        } else if let Some(reason) = self.account.unranked.clone() {
            layout.caption(canvas, msg!("result-unranked", reason = reason), Role::Dim);
        }
        if self.daily_streak > 0 {
            let streak = msg!("result-streak", streak = self.daily_streak);
            layout.caption(canvas, streak, Role::Good);
        }
    }
}

impl Screen for ResultScreen {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            rules: "help-result".into(),
            ..self.playback.heading(ui)
        }
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![
            Control::main(&[Action::NewGame], "key-again"),
            Control::main(&[Action::Review], "key-review"),
            Control::main(&[Action::Train], "key-practise").in_footer_if(self.practice.is_some()),
            Control::extra(&[Action::Replay], "key-replay"),
            Control::main(&[Action::Undo], "key-undo"),
            Control::main(UPRIGHT, "key-choose"),
            Control::extra(&[Action::Select], "key-open"),
            Control::extra(JUMPS, "key-scroll"),
        ];
        controls.extend(
            self.account
                .retry
                .iter()
                .map(|_| Control::extra(&[Action::Retry], "key-retry")),
        );
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.playback.finish_animation();
        self.celebration = Animation::default();
        if let Input::Action(action) = input {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_been_ticked, true) {
            // The last move was stored before it could be seen, so its animation is played here.
            let count = self.playback.record().moves.len();
            self.playback.play_to(count, cx);
            if self.rank == Some(1) {
                self.celebration = cx.animate(CELEBRATION);
            }
        }
        self.playback.show_takeaway(cx);
        let id = &self.playback.record().id;
        let findings = cx.ledger.findings(id);
        if findings.is_some_and(|findings| !findings.mistakes.is_empty()) {
            let source = Source::MistakesIn(id.clone());
            self.practice = Some(Course {
                source,
                ..Course::default()
            });
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([
            self.playback.next_frame(now),
            self.celebration.next_frame(now),
        ])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.playback.draw(canvas, area);
        layout.buttons(canvas, &self.buttons(), self.chosen_button);
        self.draw_headline(canvas, &mut layout);
        layout.skip_row();
        let time = format::time(self.playback.record().ms);
        layout.figure(canvas, Fact::new("fact-time", time));
        layout.facts(canvas, self.account.report.facts.clone());
        layout.skip_row();
        self.draw_standing(canvas, &mut layout);
        if let Some(form) = &self.form {
            form.draw(canvas, &mut layout);
        }
        layout.finish(canvas, self.playback.sentence());
    }

    fn shows_an_outcome(&self) -> bool {
        true
    }

    fn smallest_window(&self) -> Size {
        self.playback.smallest_window()
    }
}
