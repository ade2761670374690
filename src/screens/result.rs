//! The end of a game, beside its final board.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use crate::config::keymap::Action;
use crate::model::explanation::Tone;
use crate::model::message::{Message, msg};
use crate::model::record::{Help, Outcome};
use crate::play::{Account, Playback};
use crate::screen::{Animation, Context, Go, Heading, Input, Screen, Task, Watch, earliest};
use crate::store::Scoreboard;
use crate::ui::canvas::{Canvas, Target, take_bottom};
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::list::cycle;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const BUTTONS: [(Action, &str); 4] = [
    (Action::NewGame, "button-again"),
    (Action::Review, "button-review"),
    (Action::Replay, "button-replay"),
    (Action::Back, "button-menu"),
];
const CELEBRATION: Duration = Duration::from_millis(1500);
const FLASHES: [Role; 3] = [Role::Success, Role::Cursor, Role::Selected];

pub struct ResultScreen {
    playback: Box<dyn Playback>,
    account: Account,
    rank: Option<usize>,
    streak: usize,
    /// None at first, so that a key meant for the board does not dismiss the result.
    button: Option<usize>,
    begun: bool,
    thinking: Option<Task<Option<Message>>>,
    takeaway: Option<Message>,
    celebration: Animation,
}

impl ResultScreen {
    pub fn new(playback: Box<dyn Playback>, scores: &Scoreboard) -> Self {
        let record = playback.record();
        Self {
            account: playback.account(),
            rank: scores.rank(&record.id),
            streak: record
                .daily
                .map_or(0, |date| scores.streak(&record.game, date)),
            playback,
            button: None,
            begun: false,
            thinking: None,
            takeaway: None,
            celebration: Animation::default(),
        }
    }

    /// The first try at a daily, in a form for sharing.
    pub fn share(&self) -> Option<Message> {
        let record = self.playback.record();
        let date = record
            .daily
            .filter(|_| !record.help.contains(&Help::Retry))?;
        Some(msg!(
            "share",
            game = msg!(format!("game-{}", record.game)),
            date = date.to_string(),
            outcome = record.result.as_ref()?.outcome.label(),
            time = format::time(record.ms),
            helped = usize::from(!record.help.is_empty()),
            detail = self.account.report.share.clone()?,
            streak = self.streak,
        ))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let record = self.playback.record();
        match (action, self.button) {
            (Action::NewGame, _) => cx.go(self.playback.again()),
            (Action::Review, _) => cx.go(Go::Watch(Watch::Review, record.clone().into())),
            (Action::Replay, _) => cx.go(Go::Watch(Watch::Replay, record.clone().into())),
            (Action::Back, _) => cx.go(Go::Back),
            (Action::Undo, _) => self
                .account
                .undo_point
                .into_iter()
                .for_each(|count| cx.go(Go::PlayOn(record.branch(count).into()))),
            (Action::Select, Some(button)) => self.act(BUTTONS[button].0, cx),
            (Action::Select | Action::Down, None) => self.button = Some(0),
            (Action::Up, button) => {
                self.button = Some(cycle(button.unwrap_or(0), -1, BUTTONS.len()))
            }
            (Action::Down, Some(button)) => self.button = Some(cycle(button, 1, BUTTONS.len())),
            _ => self.playback.scroll(action),
        }
    }

    fn draw_standing(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if self.rank == Some(1) {
            let frame = self
                .celebration
                .elapsed(canvas.now)
                .map(|elapsed| elapsed.as_millis() as usize / 150);
            let role = frame.map_or(Role::Selected, |frame| FLASHES[frame % FLASHES.len()]);
            layout.banner(
                canvas,
                &format!("★ {} ★", canvas.say("result-new-best")),
                role,
            );
        } else if let Some(rank) = self.rank {
            layout.remark(canvas, msg!("result-rank", rank = rank), Role::Accent);
        } else if let Some(reason) = &self.account.unranked {
            layout.remark(
                canvas,
                msg!("result-unranked", reason = reason.clone()),
                Role::Dim,
            );
        }
        if self.streak > 0 {
            layout.remark(
                canvas,
                msg!("result-streak", streak = self.streak),
                Role::Good,
            );
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect) {
        for (index, (&(action, label), row)) in BUTTONS.iter().zip(area.rows()).enumerate() {
            let chosen = self.button == Some(index);
            canvas.fill(row, if chosen { Role::Selected } else { Role::Panel });
            canvas.left(row, &canvas.say(label), None);
            canvas.right(
                row,
                &canvas.ui.key(action),
                (!chosen).then_some(Role::Accent),
            );
            canvas.target(row, Target::Action(action));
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
        vec![
            Control::main(&[Action::NewGame], "key-again"),
            Control::main(&[Action::Review], "key-review"),
            Control::main(&[Action::Replay], "key-replay"),
            Control::main(&[Action::Undo], "key-undo"),
            Control::main(UPRIGHT, "key-choose"),
            Control::extra(&[Action::Select], "key-open"),
            Control::extra(JUMPS, "key-scroll"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.playback.finish_animation();
        self.celebration = Animation::default();
        if let Input::Action(action) = input {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.begun, true) {
            self.playback
                .play_to(self.playback.record().moves.len(), cx);
            self.thinking = Some(self.playback.ask_for_takeaway(cx));
            if self.rank == Some(1) {
                self.celebration = cx.animate(CELEBRATION);
            }
        }
        if let Some(takeaway) = Task::finish(&mut self.thinking) {
            self.takeaway = takeaway;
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
        let record = self.playback.record();
        let outcome = record
            .result
            .as_ref()
            .map_or(Outcome::Abandoned, |result| result.outcome);
        let headline = canvas.say(
            self.account
                .report
                .headline
                .clone()
                .unwrap_or(outcome.label()),
        );
        let role = match outcome {
            Outcome::Won => Role::Success,
            Outcome::Lost => Role::Alert,
            _ => Role::Selected,
        };
        self.draw_buttons(canvas, take_bottom(&mut layout.panel, BUTTONS.len() as u16));
        layout.banner(canvas, &headline, role);
        layout.skip_row();
        layout.facts(
            canvas,
            [Fact::new("fact-time", format::time(record.ms))]
                .into_iter()
                .chain(self.account.report.facts.clone()),
        );
        layout.skip_row();
        self.draw_standing(canvas, &mut layout);
        if let Some(takeaway) = &self.takeaway {
            layout.sentence(canvas, &Tone::Plain.says(takeaway.clone()));
        }
    }

    fn smallest_window(&self) -> Size {
        self.playback.smallest_window()
    }
}
