//! The page that asks where another program's replays are, and imports them.

mod paths;

use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::config::keymap::{Action, Key};
use crate::model::message::{Message, msg};
use crate::play::GameList;
use crate::play::import::{ImportTotals, Imported};
use crate::screen::{Context, Go, Heading, Input, Screen, Task};
use crate::store::Records;
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_left, take_top};
use crate::ui::controls::Control;
use crate::ui::text_field::TextField;
use crate::ui::theme::Role;

const BOX: Size = Size::new(76, 16);
const REFUSALS_SHOWN: usize = 3;

pub struct ImportPage {
    game_list: GameList,
    records: Records,
    path: TextField,
    /// Why the path that was entered would not do.
    problem: Option<Message>,
    run: Option<Run>,
}

/// An import that is under way, or over.
struct Run {
    task: Option<Task<News>>,
    /// How many files there are, once the folder has been searched.
    files: Option<usize>,
    totals: ImportTotals,
    first_refusals: Vec<Message>,
}

enum News {
    Found(usize),
    Done(Imported),
}

impl ImportPage {
    pub fn new(game_list: GameList, records: Records) -> Self {
        Self {
            game_list,
            records,
            path: TextField::default(),
            problem: None,
            run: None,
        }
    }

    fn start(&mut self, cx: &mut Context) {
        let Some(paths) = paths::existing(&self.path.text) else {
            self.problem = Some(msg!("import-no-such-path"));
            return;
        };
        let (game_list, records) = (self.game_list, self.records.clone());
        let task = cx.stream(move |stop, report| {
            let files: Vec<_> = paths
                .iter()
                .flat_map(|path| game_list.find_replays(path, stop))
                .collect();
            report(News::Found(files.len()));
            for file in files.iter().take_while(|_| !stop.is_raised()) {
                report(News::Done(game_list.import(file, &records)));
            }
        });
        self.run = Some(Run {
            task: Some(task),
            files: None,
            totals: ImportTotals::default(),
            first_refusals: Vec::new(),
        });
    }

    fn edit(&mut self, input: Input, cx: &mut Context) {
        self.problem = None;
        match input {
            Input::Text(text) => {
                let line = std::mem::take(&mut self.path.text);
                self.path.paste(&paths::after_paste(&line, &text));
            }
            Input::Action(Action::Select) => self.start(cx),
            Input::Key(key) if Some(key) == Key::named("Enter") => self.start(cx),
            Input::Key(Key::ESC) => cx.go(Go::Back),
            Input::Key(key) => self.path.press(key),
            _ => {}
        }
    }

    fn draw_question(&self, canvas: &mut Canvas, mut area: Rect) {
        canvas.centre(
            take_top(&mut area, 2),
            &canvas.say("import-question"),
            Role::Accent,
        );
        self.path.draw(canvas, take_top(&mut area, 1));
        take_top(&mut area, 1);
        if let Some(problem) = self.problem.clone() {
            canvas.paragraph(
                &mut area,
                &canvas.say(problem),
                Role::Warn,
                Alignment::Center,
            );
            take_top(&mut area, 1);
        }
        canvas.paragraph(
            &mut area,
            &canvas.say("import-note"),
            Role::Dim,
            Alignment::Center,
        );
    }
}

impl Run {
    fn collect(&mut self) {
        for news in self.task.iter().flat_map(Task::answers) {
            match news {
                News::Found(files) => self.files = Some(files),
                News::Done(file) => {
                    self.totals.count(&file);
                    if let Imported::Refused(problem) = file
                        && self.first_refusals.len() < REFUSALS_SHOWN
                    {
                        self.first_refusals.push(problem);
                    }
                }
            }
        }
        if self.files == Some(self.totals.files()) {
            self.task = None;
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let done = self.totals.files();
        let state = match self.files {
            Some(files) if files == done => msg!("import-done"),
            _ if self.task.is_none() => msg!("import-stopped"),
            Some(files) => msg!("import-reading", done = done, files = files),
            None => msg!("import-searching"),
        };
        canvas.centre(take_top(&mut area, 2), &canvas.say(state), Role::Accent);
        let mut bar = take_top(&mut area, 1);
        let filled = usize::from(bar.width) * done / self.files.unwrap_or(1).max(1);
        canvas.tile(take_left(&mut bar, filled as u16), "━", Role::Good);
        canvas.tile(bar, "─", Role::Frame);
        take_top(&mut area, 1);
        canvas.centre(
            take_top(&mut area, 2),
            &canvas.say(self.totals.message()),
            None,
        );
        for problem in &self.first_refusals {
            canvas.paragraph(
                &mut area,
                &canvas.say(problem.clone()),
                Role::Warn,
                Alignment::Left,
            );
        }
    }
}

impl Screen for ImportPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-import", "import-note")
    }

    fn controls(&self) -> Vec<Control> {
        match &self.run {
            None => vec![Control::main(&[Action::Select], "key-import")],
            Some(Run { task: Some(_), .. }) => vec![Control::main(&[Action::Select], "key-stop")],
            Some(_) => vec![
                Control::main(&[Action::Select], "key-progress"),
                Control::main(&[Action::Train], "key-my-mistakes"),
            ],
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match (&mut self.run, input) {
            (None, input) => self.edit(input, cx),
            (Some(run), Input::Action(Action::Select)) if run.task.is_some() => {
                run.collect();
                run.task = None;
            }
            (_, Input::Action(Action::Select)) => cx.go(Go::Progress),
            (_, Input::Action(Action::Train)) => cx.go(Go::Train(Course {
                source: PuzzleSource::DueMistakes,
                ..Course::default()
            })),
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.run.iter_mut().for_each(Run::collect);
        if self.run.take_if(|run| run.files == Some(0)).is_some() {
            self.problem = Some(msg!("import-none-found"));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas
            .frame(centred(area, BOX), "")
            .inner(Margin::new(2, 1));
        match &self.run {
            None => self.draw_question(canvas, inside),
            Some(run) => run.draw(canvas, inside),
        }
    }

    fn wants_key(&self) -> bool {
        self.run.is_none()
    }
}
