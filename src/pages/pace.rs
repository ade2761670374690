//! Where the time goes, in one game or in many: by pattern, in pauses, and in clicks.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::explanation::Tone;
use crate::model::message::{Message, msg};
use crate::model::pace::Pause;
use crate::model::record::{Id, Record};
use crate::play::puzzles::AnyPuzzles;
use crate::screen::{Context, Go, Heading, Input, Screen, Task};
use crate::training::{Course, Ledger, PaceReport, PuzzleSource};
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::ui::controls::{Control, UPRIGHT};
use crate::ui::game_layout::Fact;
use crate::ui::list::List;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const MAX_SIZE: Size = Size::new(100, 20);
/// The two boxes under the table have four rows inside their frames.
const BOXES_HEIGHT: u16 = 6;
const CLICKS_WIDTH: u16 = 28;

pub struct PacePage {
    puzzles: &'static dyn AnyPuzzles,
    /// A game that has yet to be gone through.
    record: Option<Record>,
    /// The time and the figures of a single game.
    facts: Vec<Fact>,
    measuring: Option<Task<PaceReport>>,
    report: PaceReport,
    list: List,
}

/// A time in seconds, to the hundredth.
pub fn seconds(ms: u64) -> Message {
    msg!("seconds", seconds = format!("{:.2}", ms as f64 / 1000.0))
}

impl PacePage {
    pub fn of_record(puzzles: &'static dyn AnyPuzzles, record: Record, figures: Vec<Fact>) -> Self {
        let time = Fact::new("fact-time", format::time(record.ms));
        Self {
            facts: [vec![time], figures].concat(),
            record: Some(record),
            ..Self::new(puzzles, PaceReport::default())
        }
    }

    pub fn of_games(puzzles: &'static dyn AnyPuzzles, ids: &[Id], ledger: &Ledger) -> Self {
        Self::new(puzzles, PaceReport::of_games(puzzles.topics(), ids, ledger))
    }

    fn new(puzzles: &'static dyn AnyPuzzles, report: PaceReport) -> Self {
        Self {
            puzzles,
            record: None,
            facts: Vec::new(),
            measuring: None,
            report,
            list: List::default(),
        }
    }

    fn summary(&self) -> Message {
        match self.report.costliest() {
            _ if self.measuring.is_some() => msg!("review-thinking"),
            Some(time) => msg!(
                "pace-costliest",
                topic = time.topic.label(self.puzzles.game()),
                time = seconds(self.report.per_game(time.cost_ms)),
                games = self.report.games
            ),
            None if self.report.topics.is_empty() => msg!("pace-nothing"),
            None if self.report.is_even() => msg!("pace-even"),
            None => msg!("pace-too-few"),
        }
    }

    fn draw_topics(&mut self, canvas: &mut Canvas, area: Rect) {
        let title = canvas.say(msg!("pace-topics", games = self.report.games));
        let mut inside = canvas.frame(area, &title).inner(Margin::new(1, 0));
        let layout = Layout::horizontal([
            Length(15),
            Length(7),
            Length(11),
            Length(11),
            Length(2),
            Fill(1),
        ]);
        let [name, moves, usual, total, _, bar] = layout.areas(inside);
        let heading = take_top(&mut inside, 1);
        for (column, label) in [
            (moves, "pace-moves"),
            (usual, "pace-usual"),
            (total, "pace-total"),
        ] {
            canvas.right(heading.intersection(column), &canvas.say(label), Role::Dim);
        }
        let report = &self.report;
        let longest = report
            .topics
            .iter()
            .map(|time| time.total_ms)
            .max()
            .unwrap_or(0);
        for row in self.list.lay_out(canvas, inside, report.topics.len()) {
            let time = &report.topics[row.index];
            canvas.left(
                row.cell(name),
                &canvas.say(time.topic.label(self.puzzles.game())),
                None,
            );
            let count = match report.games {
                1 => time.moves.to_string(),
                games => format!("{:.1}", time.moves as f64 / games as f64),
            };
            canvas.right(row.cell(moves), &count, None);
            canvas.right(row.cell(usual), &canvas.say(seconds(time.median_ms)), None);
            canvas.right(
                row.cell(total),
                &canvas.say(seconds(report.per_game(time.total_ms))),
                None,
            );
            let mut bar = row.cell(bar);
            let length = |ms: u64| (u64::from(bar.width) * ms).div_ceil(longest.max(1)) as u16;
            let [whole, cost] = [time.total_ms, time.cost_ms].map(length);
            for (length, sign, role) in [(whole - cost, "·", Role::Good), (cost, "■", Role::Warn)]
            {
                canvas.left(
                    take_left(&mut bar, length),
                    &sign.repeat(length.into()),
                    row.ink(role),
                );
            }
        }
    }

    fn cause_of(&self, pause: &Pause) -> Message {
        let topic = pause
            .topic
            .as_ref()
            .and_then(|name| self.puzzles.topic(name).ok());
        let cause = topic.map_or(msg!("pace-unproved"), |topic| {
            topic.label(self.puzzles.game())
        });
        match self.report.games {
            1 => msg!("pace-pause", number = pause.number, cause = cause),
            _ => cause,
        }
    }

    fn draw_boxes(&self, canvas: &mut Canvas, area: Rect) {
        let [left, right] = Layout::horizontal([Fill(1), Length(CLICKS_WIDTH)]).areas(area);
        let mut draw_box = |area, title: Message, rows: Vec<(Message, Message)>| {
            let inside = canvas
                .frame(area, &canvas.say(title))
                .inner(Margin::new(1, 0));
            for (row, (label, figure)) in inside.rows().zip(rows) {
                canvas.left(row, &canvas.say(label), Role::Dim);
                canvas.right(row, &canvas.say(figure), None);
            }
        };
        let pauses = self.report.pauses.iter();
        let pauses = pauses.map(|pause| (self.cause_of(pause), seconds(pause.ms.into())));
        draw_box(left, msg!("pace-pauses"), pauses.collect());
        let count_of = |kind: &str| self.report.clicks.get(kind).copied().unwrap_or(0);
        let kinds = self
            .puzzles
            .click_kinds()
            .iter()
            .map(|kind| (format!("pace-{kind}"), count_of(kind)));
        let figure = |count: u32| {
            msg!(
                "verbatim",
                text = self.report.per_game(count.into()).to_string()
            )
        };
        let title = msg!("pace-clicks", games = self.report.games);
        draw_box(
            right,
            title,
            kinds
                .map(|(label, count)| (msg!(label), figure(count)))
                .collect(),
        );
    }
}

impl Screen for PacePage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-pace", "help-pace")
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(UPRIGHT, "key-choose"),
            Control::main(&[Action::Select], "key-practise"),
            Control::main(&[Action::Train], "key-lesson"),
        ]
    }

    fn handle(&mut self, mut input: Input, cx: &mut Context) {
        if let Some(row) = input.clicked() {
            self.list.click(row);
            input = Input::Action(Action::Select);
        }
        let (Input::Action(action), Some(time)) = (input, self.report.topics.get(self.list.chosen))
        else {
            return;
        };
        let (game, topic) = (self.puzzles.game(), time.topic);
        match action {
            Action::Select => cx.go(Go::Train(Course {
                topic: Some(topic),
                ..Course::of(game, PuzzleSource::New)
            })),
            Action::Train => cx.go(Go::Lesson { game, topic }),
            _ => self.list.steer(action, self.report.topics.len()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(record) = self.record.take() {
            let puzzles = self.puzzles;
            self.measuring = Some(cx.run(move |stop| {
                let pace = puzzles.pace(record, stop).unwrap_or_default();
                PaceReport::of(puzzles.topics(), &[&pace])
            }));
        }
        if let Some(report) = Task::finish(&mut self.measuring) {
            self.report = report;
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut area = centred(area, MAX_SIZE).inner(Margin::new(1, 0));
        if !self.facts.is_empty() {
            let say = |fact: &Fact| format!("{} {}", canvas.say(fact.label.clone()), fact.value);
            let line = self.facts.iter().map(say).join("   ");
            canvas.centre(take_top(&mut area, 1), &line, Role::Accent);
        }
        let summary = Tone::Plain.says(self.summary());
        canvas.sentence(take_bottom(&mut area, 2), &summary);
        self.draw_boxes(canvas, take_bottom(&mut area, BOXES_HEIGHT));
        self.draw_topics(canvas, area);
    }
}
