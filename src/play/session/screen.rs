//! A session as a screen: pause, undo and new game, and the clock in the panel.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::Session;
use super::friend::FriendSide;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::play::AnyController;
use crate::play::hooks::game::Game;
use crate::screen::{Context, Heading, Input, Screen, earliest};
use crate::ui::canvas::{Canvas, Target, centred, take_bottom};
use crate::ui::controls::Control;
use crate::ui::game_layout::{Button, Fact, GameLayout};
use crate::ui::lettering::Lettering;
use crate::ui::medals;
use crate::ui::score_table::ScoreRow;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

static BUTTONS: [Button; 3] = [
    Button::new(Action::Undo, "button-undo"),
    Button::new(Action::Pause, "button-pause"),
    Button::new(Action::NewGame, "button-new"),
];

/// The buttons give way before the filler gets fewer rows than this.
const FEWEST_FILLER_ROWS: usize = 2;

/// Draws in the rows of the panel that are still free.
pub type PanelPart<'a> = &'a dyn Fn(&mut Canvas, &mut GameLayout);

/// What a game's screen adds to its session.
#[derive(Default)]
pub struct Extras<'a> {
    /// A figure that stands beside the clock, and is as large.
    pub counter: Option<Fact>,
    /// What follows the counter in the panel.
    pub status: Option<PanelPart<'a>>,
    /// What fills the rows that the coach leaves. Without one, they go to the high scores.
    pub filler: Option<PanelPart<'a>>,
    /// What is said if neither the coach nor the view has anything to say.
    pub remark: Option<Sentence>,
}

impl<G: Game> Session<G> {
    pub fn draw_with(&mut self, canvas: &mut Canvas, area: Rect, extras: Extras) {
        let mut layout = self.controller.lay_out(canvas, area);
        let time = format::clock(self.clock.ms(canvas.now));
        layout.figure(canvas, Fact::new("fact-time", time));
        if let Some(counter) = extras.counter {
            layout.figure(canvas, counter);
        }
        if let Some(draw_status) = extras.status {
            draw_status(canvas, &mut layout);
        }
        if let Some(friend) = &self.friend {
            friend.draw_progress(&self.game, canvas, &mut layout);
        }
        self.draw_standing(canvas, &mut layout);
        layout.skip_row();
        if let Some(friend) = &self.friend
            && friend.is_before_the_start()
        {
            draw_countdown(
                canvas,
                layout.board,
                friend.countdown(canvas.now).map(|(seconds, _)| seconds),
            );
        } else if self.is_paused {
            draw_cover(canvas, layout.board);
        } else {
            self.controller.draw_board(canvas, layout.board);
            layout.section(|layout| self.controller.draw_panel(canvas, layout));
            self.controller.describe_cursor(canvas, &mut layout);
        }
        let kept = extras.filler.map_or(0, |_| FEWEST_FILLER_ROWS + 1);
        let with_a_friend = self
            .friend
            .as_ref()
            .map(|friend| [Button::new(Action::NewGame, friend.button_label())]);
        let buttons = match &with_a_friend {
            Some(only) => only,
            None => &BUTTONS[usize::from(self.game.why_no_undo().is_some())..],
        };
        if usize::from(layout.panel.height) >= buttons.len() + kept {
            layout.buttons(canvas, buttons, None);
            take_bottom(&mut layout.panel, 1);
        }
        match extras.filler {
            _ if self.is_paused => {}
            Some(draw_filler) => draw_filler(canvas, &mut layout),

            None => self.draw_high_scores(canvas, &mut layout),
        }
        layout.finish(canvas, self.sentence(canvas.ui).or(extras.remark));
    }

    /// The tally of a match, or the score to beat, or that this game cannot be one.
    fn draw_standing(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if let Some(tally) = self.game.record.shown_tally() {
            // The board names a friend already, and two noughts would only puzzle.
            let is_first_game = self
                .game
                .record
                .access()
                .is_some_and(|access| access.round == 1);
            if !is_first_game {
                layout.facts(canvas, Fact::of_tally(tally));
            }
        } else if let Some(challenger) = self.challenger() {
            let label = if challenger.helped {
                "challenge-helped"
            } else {
                "challenge"
            };
            canvas.left(layout.next_row(), &canvas.say(label), Role::Dim);
        } else if !self.is_ranked() {
            canvas.left(layout.next_row(), &canvas.say("practice-game"), Role::Dim);
        } else {
            let best = self.best.first();
            let figure = best.map(|best| format::score(&canvas.ui.text, &best.game));
            layout.facts(canvas, figure.map(|it| Fact::new("fact-to-beat", it)));
            if let Some(aim) = self.aim {
                medals::draw_aim(canvas, layout, aim);
            }
        }
    }

    /// The best one is in view already, so it makes no table by itself.
    fn draw_high_scores(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let shown = self
            .best
            .len()
            .min(layout.panel.height.saturating_sub(1).into());
        let (Some(player), 2..) = (&self.player, shown) else {
            return;
        };
        canvas.left(layout.next_row(), &canvas.say("title-scores"), Role::Accent);
        for (rank, score) in (1..).zip(&self.best[..shown]) {
            // A panel is too narrow for days, so any time serves as now.
            ScoreRow::new(canvas, rank, score).draw(
                canvas,
                layout.next_row(),
                player,
                score.game.finished,
            );
        }
    }

    /// `is_confirmed` says that the player has been asked about this input, and has given it again.
    fn act(&mut self, input: Input, is_confirmed: bool, cx: &mut Context) {
        match input {
            Input::Action(Action::Restart) => self.restart(cx),
            Input::Action(Action::NewGame) => self.ask_to_restart(cx),
            Input::Action(Action::Pause) => self.is_paused = !self.is_paused,
            Input::Action(Action::Select) if self.is_paused => self.is_paused = false,
            _ if self.is_paused => {}
            Input::Action(action) if !is_confirmed && self.would_spoil_a_daily(action) => {
                self.asked_about = Some(action)
            }
            Input::Action(Action::Undo) => self.undo(cx),
            _ => self.controller.handle(input, cx),
        }
    }

    fn sentence(&self, ui: &Ui) -> Option<Sentence> {
        if let Some(action) = self.asked_about {
            let key = ui.key(action);
            Some(Tone::Warning.says(match &self.friend {
                Some(friend) => friend.question(key),
                None if action == Action::NewGame => msg!("confirm-new", key = key),
                None => msg!("confirm-help", key = key),
            }))
        } else if let Some(news) = self.friend.as_ref().and_then(FriendSide::news) {
            Some(news)
        } else if self.is_paused {
            let key = ui.key(Action::Pause);
            Some(Tone::Quiet.says(msg!("paused-note", key = key)))
        } else {
            let unasked = match (self.goal.clone(), self.controller.prompt(ui)) {
                // A prompt in the plain tone says what the game is waiting for.
                (Some(goal), Some(prompt)) if prompt.tone == Tone::Plain => {
                    let both = msg!("two-sentences", first = goal, second = prompt.message);
                    Some(Tone::Request.says(both))
                }
                (goal, prompt) => goal.map(|goal| Tone::Request.says(goal)).or(prompt),
            };
            self.controller.sentence().or(unasked)
        }
    }
}

/// A paused board is hidden, since its clock is stopped.
fn draw_cover(canvas: &mut Canvas, board: Rect) {
    let inside = canvas.frame(board, "");
    let middle = centred(inside, Size::new(inside.width, 1));
    canvas.centre(middle, &canvas.say("paused"), Role::Accent);
    canvas.target(board, Target::Action(Action::Pause));
}

/// Covers the board of a race, with the seconds until it starts once both are ready.
fn draw_countdown(canvas: &mut Canvas, board: Rect, seconds: Option<u32>) {
    let inside = canvas.frame(board, "");
    let Some(seconds) = seconds else {
        canvas.centre(
            centred(inside, Size::new(inside.width, 1)),
            &canvas.say("race-ready"),
            Role::Accent,
        );
        return canvas.target(board, Target::Action(Action::Select));
    };
    let digit = seconds.to_string();
    let room = Size::new(inside.width, inside.height.min(10));
    match Lettering::fit(&digit, room, canvas.ui.ascii) {
        Some(large) => large.draw(canvas, centred(inside, large.size()), |_| {
            Some(Role::Accent)
        }),
        None => canvas.centre(
            centred(inside, Size::new(inside.width, 1)),
            &digit,
            Role::Accent,
        ),
    };
}

/// Whether an input confirms the action that the player was asked about.
fn is_yes(input: &Input, asked_about: Action) -> bool {
    match input {
        Input::Key(key) => key.to_lowercase().symbol() == Some('y'),
        _ => *input == Input::Action(asked_about),
    }
}

impl<G: Game> Screen for Session<G> {
    fn heading(&self, ui: &Ui) -> Heading {
        self.game.heading(ui)
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = self.controller.board_controls();
        if let Some(friend) = &self.friend {
            return friend.controls(controls);
        }
        self.controller.add_walk_control(&mut controls);
        // The keys that make a game practice follow those for playing, and of them only the hint is offered until it is.
        let is_help = |control: &mut Control| {
            matches!(
                control.actions(),
                [Action::Hint | Action::Explain | Action::Analysis]
            )
        };
        let mut help = Vec::from_iter(controls.extract_if(.., is_help));
        help.push(
            Control::main(&[Action::Undo], "key-undo")
                .in_footer_if(self.game.why_no_undo().is_none()),
        );
        let is_ranked = self.is_ranked();
        for control in &mut help {
            control.in_footer &= !is_ranked || control.actions() == [Action::Hint];
        }
        controls.extend([
            Control::main(&[Action::NewGame], "key-new").in_footer_if(is_ranked),
            Control::extra(&[Action::Restart], "key-restart"),
            Control::main(&[Action::Pause], "key-pause").in_footer_if(is_ranked),
        ]);
        controls.extend(help);

        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.controller.finish_animation();
        let confirmed = self
            .asked_about
            .take()
            .filter(|&action| is_yes(&input, action));
        let input = confirmed.map_or(input, Input::Action);

        match input {
            Input::Hidden => self.is_hidden = true,
            Input::Shown => self.is_hidden = false,
            _ if confirmed == Some(Action::NewGame) => self.give_up(cx),
            _ => {
                if let Some(input) = self.handle_with_friend(input, cx) {
                    self.act(input, confirmed.is_some(), cx);
                }
            }
        }
        self.keep_record(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let record = &self.game.record;
        let best = cx
            .high_scores
            .table(G::INFO.name, &record.variant, record.daily);
        if self.best != best && self.challenger().is_none() {
            self.best = best.to_vec();
            self.player = Some(cx.player.clone());
        }
        self.aim = self
            .medal_level
            .as_ref()
            .and_then(|level| level.standing(cx.own_scores()).next);
        self.follow_friend(cx);
        if self.is_live() {
            self.controller.advance(cx);
        }
        self.controller.tick(cx);
        self.keep_record(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let countdown = self
            .friend
            .as_ref()
            .and_then(|friend| friend.countdown(now))
            .map(|(_, next)| next);
        earliest([
            self.clock.next_second(now),
            self.controller.next_frame(now),
            countdown,
        ])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_with(canvas, area, Extras::default());
    }

    fn smallest_window(&self) -> Size {
        self.controller.smallest_window()
    }
}
