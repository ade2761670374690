//! The page that asks where another program's replays are, and imports them.

mod paths;

use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::config::keymap::{Action, Key};
use crate::model::import::ImportProgress;
use crate::model::message::{Message, msg};
use crate::screen::Effect;
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_left, take_top};
use crate::ui::controls::Control;
use crate::ui::text_field::TextField;
use crate::ui::theme::Role;

const BOX: Size = Size::new(76, 16);

#[derive(Default)]
pub struct ImportPage {
    path: TextField,
    /// Why the path that was entered would not do.
    problem: Option<Message>,
    /// How the import goes, once it has been started.
    run: Option<ImportProgress>,
}

impl ImportPage {
    fn start(&mut self, cx: &mut Context) {
        let Some(paths) = paths::existing(&self.path.text) else {
            self.problem = Some(msg!("import-no-such-path"));
            return;
        };
        cx.ask(Effect::Import(paths));
        self.run = Some(ImportProgress {
            is_running: true,
            ..ImportProgress::default()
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

fn draw_progress(run: &ImportProgress, canvas: &mut Canvas, mut area: Rect) {
    let done = run.totals.files();
    let state = match run.files {
        Some(files) if files == done => msg!("import-done"),
        _ if !run.is_running => msg!("import-stopped"),
        Some(files) => msg!("import-reading", done = done, files = files),
        None => msg!("import-searching"),
    };
    canvas.centre(take_top(&mut area, 2), &canvas.say(state), Role::Accent);
    let mut bar = take_top(&mut area, 1);
    let filled = usize::from(bar.width) * done / run.files.unwrap_or(1).max(1);
    canvas.tile(take_left(&mut bar, filled as u16), "━", Role::Good);
    canvas.tile(bar, "─", Role::Frame);
    take_top(&mut area, 1);
    canvas.centre(
        take_top(&mut area, 2),
        &canvas.say(run.totals.message()),
        None,
    );
    for problem in &run.first_refusals {
        canvas.paragraph(
            &mut area,
            &canvas.say(problem.clone()),
            Role::Warn,
            Alignment::Left,
        );
    }
}

impl Screen for ImportPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-import", "import-note")
    }

    fn controls(&self) -> Vec<Control> {
        match &self.run {
            None => vec![Control::main(&[Action::Select], "key-import")],
            Some(run) if run.is_running => vec![Control::main(&[Action::Select], "key-stop")],
            Some(_) => vec![
                Control::main(&[Action::Select], "key-progress"),
                Control::main(&[Action::Train], "key-my-mistakes"),
            ],
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match (&mut self.run, input) {
            (None, input) => self.edit(input, cx),
            (Some(run), Input::Action(Action::Select)) if run.is_running => {
                cx.ask(Effect::StopImport)
            }
            (_, Input::Action(Action::Select)) => cx.go(Go::Progress),
            (_, Input::Action(Action::Train)) => cx.go(Go::Train(Course {
                source: PuzzleSource::DueMistakes,
                ..Course::default()
            })),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(run) = &mut self.run {
            run.clone_from(cx.import);
        }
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
            Some(run) => draw_progress(run, canvas, inside),
        }
    }

    fn wants_key(&self) -> bool {
        self.run.is_none()
    }
}
