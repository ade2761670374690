//! The host's page while it waits: what to send to the friend, and for whom that will work.
use std::net::SocketAddr;

use itertools::Itertools;
use ratatui::layout::{Alignment, Rect, Size};

use crate::config::keymap::Action;
use crate::model::contact::Presence;
use crate::model::friend::label_of;
use crate::model::message::{Message, msg};
use crate::net::Reach;
use crate::screen::{Context, Effect, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_top, width};
use crate::ui::controls::Control;
use crate::ui::theme::Role;

const TEXT: Size = Size::new(72, 16);
const MOST_OTHER_ADDRESSES: usize = 3;

pub struct InvitationPage {
    game: &'static str,
    variant: Message,
    /// The first of these is in the command.
    addresses: Vec<SocketAddr>,
    reach: Reach,
    command: String,
    status: (Message, Role),
}

impl InvitationPage {
    pub fn new(
        game: &'static str,
        variant: Message,
        (addresses, reach): (Vec<SocketAddr>, Reach),
    ) -> Self {
        Self {
            reach,
            game,
            variant,
            addresses,
            command: String::new(),
            status: (msg!("host-waiting"), Role::Good),
        }
    }

    fn notes(&self) -> Vec<Message> {
        let [first, others @ ..] = &self.addresses[..] else {
            return Vec::new();
        };
        let port = first.port().to_string();
        let mut notes = vec![match self.reach {
            Reach::Unknown => msg!("host-reach-unknown", port = port),
            Reach::ThisMachine => msg!("host-reach-machine", port = port),
            Reach::SameNetwork => msg!("host-reach-network"),
            Reach::Anyone => msg!("host-reach-anyone", port = port),
        }];
        let listed = others
            .iter()
            .take(MOST_OTHER_ADDRESSES)
            .map(SocketAddr::ip)
            .join(", ");
        notes
            .extend((!others.is_empty()).then(|| msg!("host-other-addresses", addresses = listed)));
        notes
    }
}

impl Screen for InvitationPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            rules: "help-friend".into(),
            ..Heading::of_game(ui, self.game, self.variant.clone())
        }
    }

    fn controls(&self) -> Vec<Control> {
        vec![Control::main(&[Action::Select], "key-copy")]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Action(Action::Select) {
            cx.ask(Effect::Copy(self.command.clone()));
            cx.ask(Effect::Announce(msg!("host-sent-to-clipboard")));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(friend) = cx.friend else { return };
        self.command = friend.command.clone().unwrap_or_default();
        self.status = match &friend.presence {
            Presence::Present => (
                msg!("host-dealing", name = label_of(friend.name)),
                Role::Good,
            ),
            Presence::Failed(reason) => (reason.clone(), Role::Warn),
            _ => (msg!("host-waiting"), Role::Good),
        };
    }

    /// No frame stands beside the command, so that selecting its line gives nothing else.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let columns = TEXT.width.max(width(&self.command));
        let mut rows = centred(area, Size::new(columns, TEXT.height));
        take_top(&mut rows, 1);
        canvas.centre(
            take_top(&mut rows, 2),
            &canvas.say("host-send"),
            Role::Accent,
        );
        let band = take_top(&mut rows, 3);
        canvas.fill(band, Role::Bar);
        let mut line = Rect {
            y: band.y + 1,
            height: 2,
            ..band
        };
        canvas.paragraph(&mut line, &self.command, Role::Warn, Alignment::Center);
        for note in self.notes() {
            take_top(&mut rows, 1);
            canvas.paragraph(&mut rows, &canvas.say(note), Role::Dim, Alignment::Center);
        }
        take_top(&mut rows, 1);
        let (status, role) = self.status.clone();
        canvas.paragraph(&mut rows, &canvas.say(status), role, Alignment::Center);
    }
}
