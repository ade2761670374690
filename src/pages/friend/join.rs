//! The guest's page: it takes an invitation or a challenge, and says how the joining goes.
use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::config::keymap::{Action, Key};
use crate::model::challenge::Challenge;
use crate::model::contact::Presence;
use crate::model::friend::{MatchScore, label_of};
use crate::model::invitation::Invitation;
use crate::model::message::{Message, msg};
use crate::screen::{Context, Effect, Go, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_top};
use crate::ui::controls::Control;
use crate::ui::text_field::TextField;
use crate::ui::theme::Role;

const BOX: Size = Size::new(76, 12);

#[derive(Default)]
pub struct JoinPage {
    invitation: TextField,
    /// How the joining goes, while it does.
    progress: Option<Message>,
    problem: Option<Message>,
    /// The invitation came from the command line, so a failure ends the program.
    is_for_command: bool,
}

impl JoinPage {
    pub fn for_command(invitation: &Invitation) -> Self {
        let mut page = Self {
            is_for_command: true,
            ..Self::default()
        };
        page.invitation.paste(&invitation.command());
        page.progress = Some(connecting(invitation));
        page
    }

    fn join(&mut self, cx: &mut Context) {
        let not_a_challenge = match Challenge::find(&self.invitation.text) {
            Ok(challenge) => return cx.go(Go::Challenge(challenge.into())),
            Err(problem) => problem,
        };
        match Invitation::read(&self.invitation.text) {
            Ok(invitation) => {
                self.progress = Some(connecting(&invitation));
                cx.ask(Effect::Dial(invitation));
            }
            Err(problem)
                if not_a_challenge.id == "challenge-missing"
                    || problem.id != "invitation-malformed" =>
            {
                self.problem = Some(problem)
            }
            Err(_) => self.problem = Some(not_a_challenge),
        }
    }
}

fn connecting(invitation: &Invitation) -> Message {
    msg!("join-connecting", address = &invitation.address)
}

impl Screen for JoinPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "menu-join", "help-friend")
    }

    fn controls(&self) -> Vec<Control> {
        Vec::from_iter(
            self.wants_key()
                .then(|| Control::main(&[Action::Select], "key-join")),
        )
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !self.wants_key() {
            return;
        }
        self.problem = None;
        match input {
            // A whole invitation or challenge takes the place of one that has failed.
            Input::Text(text)
                if Invitation::read(&text).is_ok() || Challenge::find(&text).is_ok() =>
            {
                self.invitation = TextField::default();
                self.invitation.paste(&text.replace('\n', " "));
            }
            Input::Text(text) => self.invitation.paste(&text),
            Input::Action(Action::Select) => self.join(cx),
            Input::Key(key) if Some(key) == Key::named("Enter") => self.join(cx),
            Input::Key(Key::ESC) => cx.go(Go::Back),
            Input::Key(key) => self.invitation.press(key),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (Some(friend), Some(_)) = (cx.friend, &self.progress) else {
            return;
        };
        match (&friend.presence, friend.absence()) {
            (Presence::Unreached | Presence::Away, _) => {}
            (_, None) => {
                let waiting = msg!("join-waiting", name = label_of(friend.name));
                let [(first, won), (second, lost)] = friend.score.tally(friend.name).sides;
                let tally = msg!(
                    "result-tally",
                    first = first,
                    won = won,
                    second = second,
                    lost = lost
                );
                let has_played = friend.score != MatchScore::default();
                self.progress = Some(if has_played {
                    msg!("two-sentences", first = waiting, second = tally)
                } else {
                    waiting
                });
            }
            (_, Some(problem)) if self.is_for_command => cx.ask(Effect::Fail(problem)),
            (_, problem) => (self.progress, self.problem) = (None, problem),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas
            .frame(centred(area, BOX), "")
            .inner(Margin::new(2, 1));
        canvas.centre(
            take_top(&mut inside, 2),
            &canvas.say("join-question"),
            Role::Accent,
        );
        self.invitation.draw(canvas, take_top(&mut inside, 1));
        take_top(&mut inside, 1);
        let (text, role) = match (self.progress.clone(), self.problem.clone()) {
            (Some(progress), _) => (progress, Role::Good),
            (None, Some(problem)) => (problem, Role::Warn),
            (None, None) => (msg!("join-note"), Role::Dim),
        };
        canvas.paragraph(&mut inside, &canvas.say(text), role, Alignment::Center);
    }

    fn wants_key(&self) -> bool {
        self.progress.is_none()
    }
}
