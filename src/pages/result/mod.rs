//! The end of a game. Its last move is played out where the board stood, and then comes the banner.

mod stage;
mod summary;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::banner::Mood;
use super::share::SHARE;
use crate::config::keymap::Action;
use crate::model::challenge::{Challenger, Verdict};
use crate::model::contact::{Contact, Report};
use crate::model::friend::CallOff;
use crate::model::medal::{Aim, Medal};
use crate::model::message::Message;
use crate::model::record::{Outcome, Summary};
use crate::play::{Playback, ResultDetails};
use crate::screen::{
    Animation, Context, Go, Heading, Input, Naming, Screen, Shareable, Watch, earliest,
};
use crate::store::{HighScore, Player};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::button_row::ButtonRow;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, JUMPS, SIDEWAYS, UPRIGHT};
use crate::ui::game_layout::Button;

/// The action of the button that offers the next level or daily, or to a friend another game.
const ONWARD: Action = Action::PlayOn;
/// The action of the button that asks for the player's name.
const ADD_NAME: Action = Action::Customise;

/// What the player's other games add to a result.
pub struct Standing {
    /// The ranked wins in a row at this level, with this game.
    pub win_streak: usize,
    /// The dailies won in a row, if this is one.
    pub daily_streak: usize,
    pub onward: Option<Onward>,
    /// The medal that this game has earned, if it has earned one.
    pub new_medal: Option<Medal>,
    /// The next medal of its level.
    pub aim: Option<Aim>,
}

/// A button that leads to the next level, if this game has earned that, or to the next daily.
pub struct Onward {
    pub go: Go,
    pub label: Message,
}

/// How a match over a network stands, which may change while its result is on show.
struct FriendNews {
    /// Whether the friend wants another game, or has gone.
    news: Option<Message>,
    /// The label of the button that accepts, makes or withdraws an offer.
    again: &'static str,
    /// Why a game that the player gave up was called off after all, if it was.
    called_off: Option<Message>,
}

impl FriendNews {
    fn of(friend: &Contact, own: Option<Report>, ui: &Ui) -> Self {
        let reason = match (own, friend.game.report) {
            (Some(Report::GaveUp), Some(Report::GaveUp)) => Some(CallOff::BothGaveUp),
            (Some(Report::GaveUp), Some(Report::CalledOff)) => Some(CallOff::ByTheFriend),
            _ => None,
        };
        Self {
            news: friend.news_between_games(ui.key(Action::NewGame)),
            again: match (&friend.offer, &friend.own_offer) {
                (Some(_), _) => "button-accept",
                (None, Some(_)) => "button-withdraw",
                (None, None) => "button-again",
            },
            called_off: reason.map(|reason| reason.cause(friend.name)),
        }
    }
}

pub struct ResultPage {
    playback: Box<dyn Playback>,
    summary: Summary,
    details: ResultDetails,
    player: Player,
    /// The high scores of the game's level, the best first.
    table: Vec<HighScore>,
    win_streak: usize,
    daily_streak: usize,
    onward: Option<Onward>,
    new_medal: Option<Medal>,
    aim: Option<Aim>,
    button_row: ButtonRow,
    /// The mistakes of this game, once it is known to have any.
    practice: Option<Course>,
    friend: Option<FriendNews>,
    shows_expert_facts: bool,
    has_been_ticked: bool,
    is_last_move_playing: bool,
    celebration: Animation,
}

impl ResultPage {
    /// `summary` is that of the playback's record.
    pub fn new(
        playback: Box<dyn Playback>,
        summary: Summary,
        player: Player,
        standing: Standing,
    ) -> Self {
        let chosen = if summary.daily.is_some() {
            ONWARD
        } else {
            Action::NewGame
        };
        Self {
            details: playback.details(),
            playback,
            summary,
            player,
            table: Vec::new(),
            win_streak: standing.win_streak,
            daily_streak: standing.daily_streak,
            onward: standing.onward,
            button_row: ButtonRow::new(chosen),
            new_medal: standing.new_medal,
            aim: standing.aim,
            practice: None,
            friend: None,
            shows_expert_facts: false,
            has_been_ticked: false,
            is_last_move_playing: true,
            celebration: Animation::default(),
        }
    }

    /// The game's place in the high scores, from 1.
    fn rank(&self) -> Option<usize> {
        let index = self
            .table
            .iter()
            .position(|it| it.game.id == self.summary.id);
        index.map(|index| index + 1)
    }

    /// The best earlier win, if this game has beaten it.
    fn beaten_record(&self) -> Option<&HighScore> {
        if self.rank() == Some(1) {
            self.table.get(1)
        } else {
            None
        }
    }

    fn challenger(&self) -> Option<&Challenger> {
        self.playback.record().challenger.as_deref()
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(self.challenger()?.verdict(&self.summary))
    }

    fn mood(&self) -> Mood {
        match self.summary.outcome {
            Outcome::Won if matches!(self.verdict(), Some(Verdict::Lost(_) | Verdict::Tied)) => {
                Mood::Draw
            }
            _ if let Some(medal) = self.new_medal => Mood::Medal(medal),
            _ if self.beaten_record().is_some() => Mood::Record,
            _ if self.summary.winner.is_some() => Mood::Win,
            Outcome::Won => Mood::Win,
            Outcome::Draw => Mood::Draw,
            _ if self.is_called_off() => Mood::Draw,
            Outcome::Lost | Outcome::Abandoned => Mood::Loss,
        }
    }

    fn is_called_off(&self) -> bool {
        self.summary.called_off
            || self
                .friend
                .as_ref()
                .is_some_and(|friend| friend.called_off.is_some())
    }

    /// The buttons, of which the last give way first.
    fn buttons(&self) -> Vec<Button> {
        let is_a_win = self.mood().is_a_win();
        let lacks_a_name =
            (self.rank().is_some() || self.friend.is_some()) && self.player.name.is_none();
        let mut onward = self.onward.as_ref().map(|onward| Button {
            action: ONWARD,
            label: onward.label.clone(),
        });
        // After a daily, the next one comes before another game of this one.
        let next_daily = self.summary.daily.and_then(|_| onward.take());
        let offer =
            |is_offered: bool, action, label| is_offered.then(|| Button::new(action, label));
        let buttons = [
            next_daily,
            offer(
                true,
                Action::NewGame,
                self.friend
                    .as_ref()
                    .map_or("button-again", |friend| friend.again),
            ),
            offer(self.friend.is_some(), ONWARD, "button-other-game"),
            offer(lacks_a_name, ADD_NAME, "button-add-name"),
            onward,
            offer(!self.details.is_unplayed, SHARE, "button-share"),
            offer(
                !is_a_win && self.details.retry.is_some(),
                Action::Retry,
                "button-retry",
            ),
            offer(!self.details.is_unplayed, Action::Review, "button-review"),
            offer(!self.details.is_unplayed, Action::Replay, "button-replay"),
            offer(
                !is_a_win && self.practice.is_some(),
                Action::Train,
                "button-practise",
            ),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let record = self.playback.record();
        match action {
            Action::NewGame | Action::Restart => cx.go(self.playback.again()),
            Action::Analysis => self.shows_expert_facts = !self.shows_expert_facts,
            SHARE => cx.go(Go::Share(Shareable::Game(record.clone().into()))),
            Action::Review => cx.go(Go::Watch(Watch::Review, record.clone().into())),
            Action::Replay => cx.go(Go::Watch(Watch::Replay, record.clone().into())),
            Action::Retry if let Some(record) = &self.details.retry => {
                cx.go(Go::Play(record.clone().into()));
            }
            Action::Undo if let Some(count) = self.details.undo_point => {
                let record = record.branch(count).into();
                cx.go(Go::PlayOn { record, goal: None });
            }
            Action::Train if let Some(course) = &self.practice => cx.go(Go::Train(course.clone())),
            ONWARD if let Some(onward) = &self.onward => cx.go(onward.go.clone()),
            ONWARD => {
                self.button_row.chosen = Action::NewGame;
                cx.go(Go::PickHostedGame);
            }
            ADD_NAME => {
                self.button_row.chosen = Action::NewGame;
                cx.go(Go::AskName(Naming::Renaming(Box::new(self.player.clone()))));
            }
            Action::Select => self.act(self.button_row.chosen, cx),
            Action::Left | Action::Up => self.button_row.choose_next(&self.buttons(), -1),
            Action::Right | Action::Down => self.button_row.choose_next(&self.buttons(), 1),
            _ => self.playback.board_mut().scroll(action),
        }
    }

    /// The last move was stored before it could be seen, so its animation is played here.
    fn play_last_move(&mut self, cx: &Context) {
        if self.details.was_cut_short {
            self.playback.board_mut().reveal();
        } else {
            self.playback.play_to_the_end(cx);
        }
    }
}

impl Screen for ResultPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            rules: "help-result".into(),
            ..self.playback.heading(ui)
        }
    }

    /// The buttons are on the screen, so only the help lists their keys.
    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![
            Control::main(SIDEWAYS, "key-choose"),
            Control::main(&[Action::Select], "key-do-it"),
            Control::main(&[Action::Analysis], "key-figures")
                .in_footer_if(!self.details.report.expert_facts.is_empty()),
            Control::extra(UPRIGHT, "key-choose"),
            Control::extra(&[Action::NewGame, Action::Restart], "key-again"),
            Control::extra(&[SHARE], "key-share"),
            Control::extra(&[Action::Review], "key-review"),
            Control::extra(&[Action::Replay], "key-replay"),
            Control::extra(JUMPS, "key-scroll"),
        ];
        let mut offer = |is_offered: bool, actions, label| {
            controls.extend(is_offered.then(|| Control::extra(actions, label)));
        };
        offer(
            self.details.undo_point.is_some(),
            &[Action::Undo],
            "key-undo",
        );
        offer(self.details.retry.is_some(), &[Action::Retry], "key-retry");
        offer(
            self.onward.is_some(),
            &[ONWARD],
            if self.summary.daily.is_some() {
                "key-next"
            } else {
                "key-next-level"
            },
        );
        offer(self.friend.is_some(), &[ONWARD], "key-other-game");
        offer(self.practice.is_some(), &[Action::Train], "key-practise");
        offer(self.player.name.is_none(), &[ADD_NAME], "key-add-name");
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.playback.board_mut().finish_animation();
        self.is_last_move_playing = false;
        self.celebration = Animation::default();
        if let Input::Action(action) = input {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.player.clone_from(cx.player);
        self.table = cx
            .high_scores
            .table(
                &self.summary.game,
                &self.summary.variant,
                self.summary.daily,
            )
            .to_vec();
        if !std::mem::replace(&mut self.has_been_ticked, true) {
            self.play_last_move(cx);
        }
        if self.is_last_move_playing && self.playback.board().next_frame(cx.now).is_none() {
            self.is_last_move_playing = false;
            self.celebration = cx.animate(self.mood().celebration());
        }
        if let Some(friend) = cx.friend {
            self.friend = Some(FriendNews::of(
                friend,
                Report::of(self.playback.record()),
                cx.ui,
            ));
            self.details.tally = Some(friend.score.tally(friend.name));
        }
        let was_played_out = !self.details.was_cut_short;
        if was_played_out
            && !self.mood().is_a_win()
            && self.summary.outcome != Outcome::Won
            && self.details.report.cause.is_none()
        {
            self.playback.show_takeaway(cx);
        }
        let findings = cx.ledger.findings(&self.summary.id);
        if findings.is_some_and(|findings| !findings.mistakes.is_empty()) {
            self.practice = Some(Course {
                source: PuzzleSource::MistakesIn(self.summary.id.clone()),
                ..Course::default()
            });
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        // The animation may have ended since the tick, and the banner must still follow.
        let last_move = self
            .is_last_move_playing
            .then(|| self.playback.board().next_frame(now).unwrap_or(now));
        earliest([last_move, self.celebration.next_frame(now)])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_all(canvas, area);
    }

    fn shows_an_outcome(&self) -> bool {
        true
    }

    fn smallest_window(&self) -> Size {
        self.playback.board().smallest_window()
    }
}
