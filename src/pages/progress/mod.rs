//! A page for each game: recent figures against the earlier ones, their trend, and what to practise.

mod chart;
mod page;
mod tiles;
mod topics;

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use self::page::GameFigures;
use super::pace::seconds;
use crate::config::keymap::Action;
use crate::model::explanation::Tone;
use crate::model::message::msg;
use crate::play::GameList;
use crate::play::puzzles::AnyPuzzles;
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::store::{Scoreboard, Statistics};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_left, take_right, width};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, cycle};
use crate::ui::theme::Role;

const MAX_SIZE: Size = Size::new(150, 44);
const TOPICS_WIDTH: u16 = 36;
const WIDE_TOPICS_WIDTH: u16 = 46;
/// While games are being examined, the figures are worked out again no more often than this.
const REFRESH: Duration = Duration::from_secs(1);

/// One game's tab.
struct Tab {
    puzzles: &'static dyn AnyPuzzles,
    /// The variants with a ranked game, the one played last first.
    variants: Vec<Statistics>,
    variant: usize,
    /// Against the adaptive opponent, once that has been played.
    strength: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct TabIndex(usize);

/// When the page was worked out, and from how much.
struct Basis {
    at: Instant,
    ledger_size: usize,
}

pub struct ProgressPage {
    game_list: GameList,
    tabs: Vec<Tab>,
    tab: usize,
    page: GameFigures,
    /// What the figures were worked out from. It is `None` if the page is that of another tab or
    /// variant.
    basis: Option<Basis>,
    list: List,
}

impl ProgressPage {
    /// Opens at the game that was played last.
    pub fn new(
        game_list: GameList,
        mut statistics: Vec<Statistics>,
        last_played: Option<String>,
        scores: &Scoreboard,
    ) -> Self {
        statistics.retain(|variant| variant.played > 0);
        let mut tabs = Vec::new();
        for puzzles in game_list.all_puzzles() {
            let game = puzzles.game();
            let variants: Vec<_> = statistics.extract_if(.., |it| it.game == game).collect();
            let has_strength = variants.iter().any(|variant| variant.has_rated_opponent);
            let strength = has_strength.then(|| scores.strength(game));
            tabs.push(Tab {
                puzzles,
                variants,
                variant: 0,
                strength,
            });
        }
        let is_last_played = |tab: &Tab| last_played.as_deref() == Some(tab.puzzles.game());
        Self {
            game_list,
            tab: tabs.iter().position(is_last_played).unwrap_or(0),
            tabs,
            page: GameFigures::default(),
            basis: None,
            list: List::default(),
        }
    }

    fn show_tab(&mut self, index: usize) {
        self.tab = index;
        self.page = GameFigures::default();
        self.basis = None;
        self.list = List::default();
    }

    fn refresh(&mut self, cx: &Context) {
        let is_current = self.basis.as_ref().is_some_and(|basis| {
            let can_wait = cx.ledger.backlog > 0 && cx.now < basis.at + REFRESH;
            let is_same = basis.ledger_size == cx.ledger.size();
            can_wait || (is_same && self.page.backlog == cx.ledger.backlog)
        });
        let (Some(tab), false) = (self.tabs.get(self.tab), is_current) else {
            return;
        };
        let chosen = self
            .page
            .topics
            .get(self.list.chosen)
            .map(|record| record.topic);
        self.page = GameFigures::new(
            self.game_list,
            tab.puzzles,
            tab.variants.get(tab.variant),
            cx.ledger,
            cx.wall,
        );
        self.basis = Some(Basis {
            at: cx.now,
            ledger_size: cx.ledger.size(),
        });
        // The topics may have changed places.
        let mut topics = self.page.topics.iter();
        if let Some(index) = topics.position(|record| Some(record.topic) == chosen) {
            self.list.chosen = index;
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let count = self.tabs.len();
        let Some(tab) = self.tabs.get_mut(self.tab) else {
            return;
        };
        let game = tab.puzzles.game();
        let topic = self
            .page
            .topics
            .get(self.list.chosen)
            .map(|record| record.topic);
        match (action, topic) {
            (Action::Left, _) => self.show_tab(cycle(self.tab, -1, count)),
            (Action::Right, _) => self.show_tab(cycle(self.tab, 1, count)),
            (Action::Next, _) => {
                tab.variant = cycle(tab.variant, 1, tab.variants.len());
                self.basis = None;
            }
            (Action::Select, None) => cx.go(Go::Train(Course::of(game, PuzzleSource::DueMistakes))),
            (Action::Select, topic) => {
                cx.go(Go::Train(Course {
                    topic,
                    ..Course::of(game, PuzzleSource::New)
                }));
            }
            (Action::Pause, _) => cx.go(Go::Pace {
                game,
                ids: self.page.latest.clone(),
            }),
            (Action::PlayOn, _) => cx.go(Go::Rush(Course {
                topic: self.page.pace.costliest().map(|time| time.topic),
                ..Course::of(game, PuzzleSource::New)
            })),
            (Action::Train, Some(topic)) => cx.go(Go::Lesson { game, topic }),
            _ => self.list.steer(action, topics::row_count(&self.page)),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, mut row: Rect) {
        for (index, tab) in self.tabs.iter().enumerate() {
            let name = canvas.say(self.game_list.title(tab.puzzles.game()));
            let role = if index == self.tab {
                Role::Selected
            } else {
                Role::Dim
            };
            let place = canvas.run(&mut row, &format!(" {name} "), role);
            canvas.target(place, Target::item(TabIndex(index)));
            take_left(&mut row, 1);
        }
    }

    /// The variant that the figures are of, and the player's ratings.
    fn draw_subject(&self, canvas: &mut Canvas, mut row: Rect, tab: &Tab) {
        let mut ratings = Vec::new();
        ratings.extend(
            self.page
                .rating
                .map(|it| msg!("progress-rating", rating = it)),
        );
        ratings.extend(
            tab.strength
                .map(|it| msg!("progress-strength", rating = it)),
        );
        for rating in ratings {
            let text = format!("  {}", canvas.say(rating));
            canvas.right(take_right(&mut row, width(&text)), &text, Role::Good);
        }
        let Some(variant) = tab.variants.get(tab.variant) else {
            canvas.left(row, &canvas.say("progress-no-games"), Role::Dim);
            return;
        };
        let mut text = canvas.say(
            self.game_list
                .variant_label(&variant.game, &variant.variant),
        );
        if tab.variants.len() > 1 {
            text += &format!(" ({}/{}) ›", tab.variant + 1, tab.variants.len());
        }
        let place = canvas.run(&mut row, &text, None);
        canvas.target(place, Target::Action(Action::Next));
        let totals = msg!(
            "progress-totals",
            won = variant.won,
            played = variant.played,
            streak = variant.longest_streak
        );
        let totals = format!("  {}", canvas.say(totals));
        if width(&totals) <= row.width {
            canvas.left(row, &totals, Role::Dim);
        }
    }
}

impl Screen for ProgressPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-progress", "help-progress")
    }

    fn controls(&self) -> Vec<Control> {
        let has_variants = self
            .tabs
            .get(self.tab)
            .is_some_and(|tab| tab.variants.len() > 1);
        let mut controls = vec![
            Control::main(SIDEWAYS, "key-game"),
            Control::main(&[Action::Select], "key-practise"),
            Control::main(&[Action::Train], "key-lesson"),
            Control::main(&[Action::Next], "key-level").in_footer_if(has_variants),
            Control::main(UPRIGHT, "key-topic"),
        ];
        if self.page.pace.games > 0 {
            controls.insert(2, Control::main(&[Action::Pause], "key-pace"));
        }
        if self.page.pace.costliest().is_some() {
            controls.push(Control::extra(&[Action::PlayOn], "key-drill-costliest"));
        }
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.refresh(cx);
        if let Some(TabIndex(index)) = input.clicked() {
            self.show_tab(index);
        } else if let Some(row) = input.clicked() {
            self.list.click(row);
            self.act(Action::Select, cx);
        } else if let Input::Action(action) = input {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(tab) = self.tabs.get(self.tab) else {
            return;
        };
        let area = centred(area, MAX_SIZE).inner(Margin::new(1, 0));
        let gap = Length(u16::from(area.height >= 22));
        let rows = [
            Length(1),
            gap,
            Length(1),
            Length(tiles::HEIGHT),
            gap,
            Fill(1),
        ];
        let [tabs, _, subject, tiles, _, body] = Layout::vertical(rows).areas(area);
        let topics_width = if area.width > 100 {
            WIDE_TOPICS_WIDTH
        } else {
            TOPICS_WIDTH
        };
        let [mut chart, topics] = Layout::horizontal([Fill(1), Length(topics_width)]).areas(body);

        self.draw_tabs(canvas, tabs);
        self.draw_subject(canvas, subject, tab);
        tiles::draw(canvas, tiles, &self.page.tiles);
        if let Some(time) = self.page.pace.costliest() {
            let advice = msg!(
                "progress-costliest",
                topic = time.topic.label(tab.puzzles.game()),
                time = seconds(self.page.pace.per_game(time.cost_ms)),
                key = canvas.ui.key(Action::PlayOn)
            );
            let rows = take_bottom(&mut chart, 2);
            canvas.sentence(rows, &Tone::Plain.says(advice));
            canvas.target(rows, Target::Action(Action::PlayOn));
        }
        if let Some(charted) = self.page.tiles.first() {
            chart::draw(canvas, chart, charted);
        }
        topics::draw(
            canvas,
            topics,
            tab.puzzles.game(),
            &self.page,
            &mut self.list,
        );
    }
}
