//! The end of a run: the score, the high scores, and each missed puzzle with its reason.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::panel::draw_figure;
use super::run::{Cause, End};
use crate::config::keymap::Action;
use crate::model::medal::{Aim, Medal, MedalStanding};
use crate::model::message::{Message, msg};
use crate::pages::banner::{Banner, Mood, medal_news};
use crate::pages::share::SHARE;
use crate::screen::Shareable;
use crate::screen::{Animation, Context, Go, Input, Naming};
use crate::store::{Player, RunScore};
use crate::ui::button_row::ButtonRow;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_right, take_top};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::game_layout::{Button, write_upwards};
use crate::ui::lettering::Lettering;
use crate::ui::list::{cycle, draw_tabs};
use crate::ui::score_table::{ScoreRow, name_in_table};
use crate::ui::theme::Role;

/// When the time runs out, the keys that were meant for the last puzzle must not dismiss the result.
const DEAF_FOR: Duration = Duration::from_millis(800);
const SUMMARY_WIDTH: u16 = 33;
const ADD_NAME: Action = Action::Customise;

/// A missed puzzle, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Miss(usize);

pub struct RushResult {
    end: End,
    player: Player,
    table: Vec<RunScore>,
    medals: MedalStanding,
    miss: usize,
    button_row: ButtonRow,
    celebration: Animation,
    listens_from: Instant,
}

impl RushResult {
    pub fn new(end: End, cx: &Context) -> Self {
        let mut result = Self {
            listens_from: cx.now
                + if end.cause == Cause::Time {
                    DEAF_FOR
                } else {
                    Duration::ZERO
                },
            player: cx.player.clone(),
            table: cx.rush_scores.table(&end.run.game),
            medals: cx.rush_scores.medal_of(cx.player),
            end,
            miss: 0,
            button_row: ButtonRow::new(Action::NewGame),
            celebration: Animation::default(),
        };
        result.celebration = cx.animate(result.mood().celebration());
        result
    }

    fn rank(&self) -> Option<usize> {
        Some(
            self.table
                .iter()
                .position(|score| score.run.id == self.end.run.id)?
                + 1,
        )
    }

    fn new_medal(&self) -> Option<Medal> {
        self.medals
            .medal
            .filter(|&medal| Some(medal) > self.end.before.medals.medal)
    }

    /// The best earlier run, if this one has beaten it.
    fn beaten_record(&self) -> Option<&RunScore> {
        if self.rank() == Some(1) {
            self.table.get(1)
        } else {
            None
        }
    }

    fn mood(&self) -> Mood {
        match self.new_medal() {
            Some(medal) => Mood::Medal(medal),
            None if self.beaten_record().is_some() => Mood::Record,
            None if self.rank().is_some() => Mood::Win,
            None => Mood::Draw,
        }
    }

    fn banner_words(&self) -> &'static str {
        match (self.mood(), self.end.cause) {
            (Mood::Record, _)
                if self
                    .beaten_record()
                    .is_some_and(|old| old.player != self.player) =>
            {
                "banner-record-taken"
            }
            (mood @ (Mood::Medal(_) | Mood::Record), _) => mood.words(),
            (_, Cause::Time) => "banner-time-up",
            (_, Cause::Lives | Cause::Left) => "banner-run-over",
        }
    }

    /// How the run stands among the high scores, or why it is not among them.
    fn standing(&self) -> Option<Message> {
        if !self.end.run.ranked {
            return Some(msg!("rush-is-practice"));
        }
        Some(match self.beaten_record() {
            Some(old) => msg!(
                "result-better",
                score = old.run.solved().to_string(),
                own = usize::from(old.player == self.player),
                name = name_in_table(&old.player, &self.player)
            ),
            None => msg!("result-rank", rank = self.rank()?),
        })
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![Button::new(Action::NewGame, "button-again")];
        buttons.extend(
            (self.rank().is_some() && self.player.name.is_none())
                .then(|| Button::new(ADD_NAME, "button-add-name")),
        );
        buttons.push(Button::new(SHARE, "button-share"));
        buttons.extend(
            (self.end.misses.len() > 1).then(|| Button::new(Action::Next, "button-next-miss")),
        );
        buttons
    }

    pub fn controls(&self) -> Vec<Control> {
        let has_misses = !self.end.misses.is_empty();
        vec![
            Control::main(SIDEWAYS, "key-choose"),
            Control::main(&[Action::Select], "key-do-it"),
            Control::main(UPRIGHT, "key-miss").in_footer_if(self.end.misses.len() > 1),
            Control::extra(&[Action::Next], "key-miss"),
            Control::main(&[Action::Walk], "key-walk").in_footer_if(has_misses),
            Control::extra(&[Action::NewGame, Action::Restart], "key-again"),
            Control::extra(&[SHARE], "key-share"),
            Control::extra(&[ADD_NAME], "key-add-name"),
        ]
    }

    /// Says whether the player wants another run.
    pub fn handle(&mut self, input: Input, cx: &mut Context) -> bool {
        if cx.now < self.listens_from {
            return false;
        }
        self.celebration = Animation::default();
        let count = self.end.misses.len();
        match input {
            Input::Action(Action::NewGame | Action::Restart) => return true,
            Input::Action(Action::Select) => {
                return self.handle(Input::Action(self.button_row.chosen), cx);
            }
            Input::Action(SHARE) => cx.go(Go::Share(Shareable::Run(self.end.run.clone().into()))),
            Input::Action(Action::Left) => self.button_row.choose_next(&self.buttons(), -1),
            Input::Action(Action::Right) => self.button_row.choose_next(&self.buttons(), 1),
            Input::Action(Action::Up) => self.miss = cycle(self.miss, -1, count),
            Input::Action(Action::Down | Action::Next) => self.miss = cycle(self.miss, 1, count),
            Input::Action(ADD_NAME) if self.player.name.is_none() => {
                self.button_row.chosen = Action::NewGame;
                cx.go(Go::AskName(Naming::Renaming(Box::new(self.player.clone()))));
            }
            Input::Action(Action::Walk) if let Some(drill) = self.end.misses.get_mut(self.miss) => {
                drill.handle(input, cx)
            }
            _ if let Some(Miss(index)) = input.clicked() => self.miss = index,
            _ => {}
        }
        false
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.player.clone_from(cx.player);
        self.table = cx.rush_scores.table(&self.end.run.game);
        self.end.misses.iter_mut().for_each(|drill| drill.tick(cx));
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.celebration.next_frame(now)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.say(self.banner_words());
        let tallest = if area.height < 22 {
            1
        } else {
            (area.height / 7).clamp(3, 5)
        };
        let banner_height = Lettering::fit(&words, Size::new(area.width, tallest), canvas.ui.ascii)
            .map_or(1, |it| it.size().height);
        let gap = u16::from(area.height >= 26);
        let tallest_page = if self.end.misses.is_empty() { 28 } else { 44 };
        let mut page = centred(area, Size::new(area.width, tallest_page));
        let banner_rows = take_top(&mut page, banner_height);
        let buttons = take_bottom(&mut page, 1);
        let mut page = centred(
            page.inner(Margin::new(1, gap)),
            Size::new(2 * area.height + 50, page.height),
        );
        if self.end.misses.is_empty() {
            self.draw_summary(
                canvas,
                centred(page, Size::new(44, page.height)).inner(Margin::new(0, 1)),
            );
        } else {
            let reason = take_bottom(&mut page, 3);
            let summary_width = SUMMARY_WIDTH.min(page.width * 2 / 5);
            let summary = take_right(&mut page, summary_width);
            self.draw_summary(canvas, centred(summary, Size::new(summary.width, 22)));
            self.draw_miss(canvas, page, reason);
        }
        self.button_row.draw(canvas, buttons, self.buttons());
        Banner {
            words: &words,
            mood: self.mood(),
            celebration: &self.celebration,
        }
        .draw(canvas, banner_rows, area);
    }

    fn draw_miss(&mut self, canvas: &mut Canvas, mut area: Rect, reason: Rect) {
        let labels = (1..=self.end.misses.len())
            .map(|number| msg!("rush-miss", number = number))
            .collect_vec();
        draw_tabs(
            canvas,
            take_top(&mut area, 1),
            &labels,
            self.miss,
            Miss,
            Role::Page,
        );
        let drill = &mut self.end.misses[self.miss];
        let hotspots = canvas.hotspots.len();
        take_right(&mut area, 1);
        drill.board_mut().draw_picture(canvas, area);
        canvas.hotspots.truncate(hotspots);
        if let Some(sentence) = drill.sentence(canvas.ui) {
            write_upwards(canvas, reason, &sentence);
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas, mut area: Rect) {
        let run = &self.end.run;
        let ink = self.mood().ink();
        let figure_height = match area.height {
            20.. => 5,
            14.. if !canvas.ui.ascii => 3,
            _ => 0,
        };
        draw_figure(
            canvas,
            take_top(&mut area, figure_height),
            &run.solved().to_string(),
            ink,
        );
        let aim = if run.ranked {
            self.medals.next.map(Aim::sentence)
        } else {
            None
        };
        let lines = [
            (
                Some(msg!(
                    "rush-score",
                    solved = run.solved(),
                    missed = run.missed()
                )),
                ink,
            ),
            (self.new_medal().map(medal_news), ink),
            (
                self.standing(),
                if run.ranked { Role::Warn } else { Role::Dim },
            ),
            (aim, Role::Page),
        ];
        for (line, role) in lines {
            if let Some(line) = line {
                canvas.marked_paragraph(&mut area, &line, role, Alignment::Center);
            }
        }
        take_top(&mut area, 1);
        let shown = self.table.len().min(area.height.saturating_sub(1).into());
        if shown == 0 {
            return;
        }
        let mut table = take_top(&mut area, shown as u16 + 1);
        canvas.fill(table, Role::Panel);
        canvas.left(
            take_top(&mut table, 1),
            &format!("  {}", canvas.say("title-scores").to_uppercase()),
            Role::Accent,
        );
        let last = self.rank().unwrap_or(0).max(shown);
        for (rank, row) in (1..shown).chain([last]).zip(table.rows()) {
            let mut score = ScoreRow::of_run(canvas, rank, &self.table[rank - 1]);
            score.is_lit = Some(rank) == self.rank();
            if score.is_lit {
                canvas.fill(row, Role::Cursor);
            }
            score.draw(
                canvas,
                row.inner(Margin::new(1, 0)),
                &self.player,
                run.finished,
            );
        }
    }
}
