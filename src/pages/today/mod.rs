//! The day's puzzles: how the player and the others did, the streaks, and a calendar.

use std::fmt::Debug;
use std::time::Instant;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::logo;
use super::share::SHARE;
use crate::config::keymap::{Action, Reach};
use crate::model::daily::{Dailies, DailyState};
use crate::model::record::{Id, Record};
use crate::play::{AnyGame, GameList};
use crate::screen::{Context, Go, Heading, Input, Screen, Shareable, Watch};
use crate::store::{HighScore, Player};
use crate::support::zone;
use crate::ui::canvas::{Canvas, Target, centred, take_right, take_top, width};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::lettering::Lettering;
use crate::ui::list::cycle;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

mod calendar;
mod card;

/// The calendar shows this many weeks, the last of which has today in it.
const WEEKS: i32 = 4;
const TALLEST_CARD: u16 = 14;
const SHORTEST_CARD: u16 = 7;
const WIDEST_PAGE: u16 = 112;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Card(usize),
    Day(Date),
}

/// All that the page knows of one game's dailies.
struct GameDailies {
    game: &'static str,
    own: Dailies,
    /// Everyone's wins of the chosen day, the best first.
    standings: Vec<HighScore>,
}

pub struct TodayPage {
    games: Vec<GameDailies>,
    unfinished: Vec<Record>,
    /// It is `None` until the first tick.
    player: Option<Player>,
    today: Date,
    midnight: Option<Instant>,
    day: Date,
    chosen: usize,
}

impl TodayPage {
    pub fn new(game_list: GameList, unfinished: Vec<Record>, today: Date) -> Self {
        let of = |game: &dyn AnyGame| GameDailies {
            game: game.name(),
            own: Dailies::default(),
            standings: Vec::new(),
        };
        Self {
            games: game_list.dailies().map(of).collect(),
            unfinished,
            player: None,
            today,
            midnight: None,
            day: today,
            chosen: 0,
        }
    }

    fn state(&self, dailies: &GameDailies, date: Date) -> DailyState {
        let is_begun = self
            .unfinished
            .iter()
            .any(|record| record.is_daily_of(dailies.game, date));
        dailies.own.state(date, is_begun)
    }

    /// The Monday that the calendar begins with.
    fn first_day(&self) -> Date {
        let since_monday = i32::from(self.today.weekday().to_monday_zero_offset());
        self.today
            .saturating_sub((7 * (WEEKS - 1) + since_monday).days())
    }

    fn choose_day(&mut self, day: Date) {
        self.day = day.clamp(self.first_day(), self.today);
    }

    fn choose_first_open(&mut self) {
        let is_open = |dailies: &GameDailies| !dailies.own.is_done(self.day);
        self.chosen = self.games.iter().position(is_open).unwrap_or(0);
    }

    fn play(&self, cx: &mut Context) {
        if let Some(dailies) = self.games.get(self.chosen) {
            cx.go(Go::to_daily(dailies.game, self.day, &self.unfinished));
        }
    }

    /// The best game of the chosen daily, once the player's own try has ended.
    fn game_to_watch(&self) -> Option<&Id> {
        let dailies = self.games.get(self.chosen)?;
        let best = dailies.standings.first()?;
        dailies.own.is_done(self.day).then_some(&best.game.id)
    }
}

impl Screen for TodayPage {
    fn heading(&self, ui: &Ui) -> Heading {
        let title = if self.day == self.today {
            "title-today"
        } else {
            "title-earlier-day"
        };
        Heading {
            detail: ui.text.say(format::long_day(self.day)),
            ..Heading::new(ui, title, "help-today")
        }
    }

    fn controls(&self) -> Vec<Control> {
        let is_done = self
            .games
            .get(self.chosen)
            .is_some_and(|it| it.own.is_done(self.day));
        vec![
            Control::main(SIDEWAYS, "key-puzzle"),
            Control::main(UPRIGHT, "key-day"),
            Control::main(
                &[Action::Select],
                if is_done { "key-again" } else { "key-play" },
            ),
            Control::main(&[Action::Replay], "key-watch-best")
                .in_footer_if(self.game_to_watch().is_some()),
            Control::main(&[SHARE], "key-share"),
            Control::extra(&[Action::JumpUp, Action::JumpDown], "key-week"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // A key may come before the first frame, or before that of the day last chosen.
        self.tick(cx);
        match input {
            Input::Action(Action::Select) => self.play(cx),
            Input::Action(SHARE) => cx.go(Go::Share(Shareable::Day(self.day))),
            Input::Action(Action::Replay) if let Some(id) = self.game_to_watch() => {
                cx.go(Go::WatchStored(Watch::Replay, id.clone()));
            }
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.chosen = cycle(self.chosen, motion.dx, self.games.len());
                let stride = if motion.reach == Reach::Jump { 7 } else { 1 };
                self.choose_day(self.day.saturating_add((motion.dy * stride).days()));
            }
            _ => match input.clicked() {
                Some(Part::Day(day)) => self.choose_day(day),
                Some(Part::Card(index)) => {
                    self.chosen = index;
                    if !self.games[index].own.is_done(self.day) {
                        self.play(cx);
                    }
                }
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let today = zone::local_date(cx.wall);
        let is_a_new_day = self.player.is_none() || today != self.today;
        if is_a_new_day {
            (self.today, self.day) = (today, today);
        }
        self.midnight = zone::until_midnight(cx.wall, TimeZone::system()).map(|wait| cx.now + wait);
        self.player = Some(cx.player.clone());
        for dailies in &mut self.games {
            dailies
                .own
                .clone_from(cx.own_scores().dailies(dailies.game));
            dailies.standings = cx.high_scores.of_daily(dailies.game, self.day).to_vec();
        }
        if is_a_new_day {
            self.choose_first_open();
        }
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.midnight
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let is_roomy = area.height >= SHORTEST_CARD + calendar::height(true) + 3;
        let gap = u16::from(is_roomy);
        let calendar_height = calendar::height(is_roomy);
        let spare = area.height.saturating_sub(calendar_height + 2 * gap);
        let room = Size::new(area.width, spare.saturating_sub(SHORTEST_CARD + 5));
        let banner = Lettering::fit(&canvas.say("banner-today"), room, canvas.ui.ascii);
        let banner_height = banner.as_ref().map_or(0, |it| it.size().height + 1);
        let card_height = (spare - banner_height).min(TALLEST_CARD);
        let height = banner_height + card_height + calendar_height + 2 * gap;
        let mut page = centred(
            area.inner(Margin::new(1, 0)),
            Size::new(WIDEST_PAGE, height),
        );
        take_top(&mut page, gap);
        if let Some(banner) = banner {
            banner.draw(canvas, take_top(&mut page, banner_height), |index| {
                Some(logo::colour(index))
            });
        }
        let cards = Layout::horizontal(self.games.iter().map(|_| Fill(1))).spacing(1 + gap);
        for (index, &card) in cards
            .split(take_top(&mut page, card_height))
            .iter()
            .enumerate()
        {
            self.draw_card(canvas, card, index);
        }
        take_top(&mut page, gap);
        let label = format!(" {} ", canvas.say("button-share"));
        let mut last_row = Rect {
            y: page.bottom().saturating_sub(1),
            height: page.height.min(1),
            ..page
        };
        let button = canvas.right(take_right(&mut last_row, width(&label)), &label, Role::Bar);
        canvas.target(button, Target::Action(SHARE));
        self.draw_calendar(canvas, page, last_row, is_roomy);
    }
}
