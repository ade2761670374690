//! Every finished game, newest first.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::model::record::{Outcome, Summary};
use crate::play::{GameList, Playback};
use crate::screen::{Context, Go, Heading, Input, Screen, Watch};
use crate::store::Records;
use crate::ui::canvas::{Canvas, centred, take_right, width};
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::list::{List, ListRow, RowIndex};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const MAX_SIZE: Size = Size::new(170, 46);
/// The width beyond this goes to a picture of the chosen game, if it is enough for one.
const LIST_WIDTH: u16 = 78;
const NARROWEST_PICTURE: u16 = 34;

pub struct HistoryPage {
    game_list: GameList,
    games: Vec<Summary>,
    list: List,
    records: Records,
    /// The index of the game that was last pictured, and its final position if that could be read.
    picture: Option<(usize, Option<Box<dyn Playback>>)>,
}

impl HistoryPage {
    /// `games` are oldest first, as they are stored.
    pub fn new(game_list: GameList, mut games: Vec<Summary>, records: Records) -> Self {
        games.reverse();
        Self {
            game_list,
            games,
            list: List::default(),
            records,
            picture: None,
        }
    }

    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        let index = self.list.chosen;
        self.picture.take_if(|(pictured, _)| *pictured != index);
        let (_, playback) = self.picture.get_or_insert_with(|| {
            let record = self
                .games
                .get(index)
                .and_then(|game| self.records.read(&game.id));
            (
                index,
                record.and_then(|record| self.game_list.playback(record).ok()),
            )
        });
        if let Some(playback) = playback {
            playback.draw_picture(canvas, area);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: ListRow, columns: &Columns) {
        let game = &self.games[row.index];
        let dim = row.ink(Role::Dim);
        canvas.left(row.cell(columns.date), &format::date(game.finished), dim);

        // The outcome takes only the room it needs, and leaves the rest to a long variant.
        let mut description = row.cell(columns.description);
        let outcome = canvas.say(game.outcome_label());
        let outcome_cell = take_right(&mut description, width(&outcome) + 1);
        let role = game
            .winner
            .map_or(outcome_role(game.outcome), |_| Role::Accent);
        canvas.right(outcome_cell, &outcome, row.ink(role));
        let title = canvas.say(self.game_list.title(&game.game));
        let variant = canvas.say(self.game_list.variant_label(&game.game, &game.variant));
        if width(&title) + width(&variant) < description.width {
            canvas.run(&mut description, &format!("{title} "), None);
        }
        canvas.left(description, &variant, dim);

        canvas.right(row.cell(columns.time), &format::time(game.ms), None);
        if game.is_practice() {
            canvas.right(row.cell(columns.practice_mark), "*", dim);
        }
        let moves = format::moves(&canvas.ui.text, game);
        canvas.right(row.cell(columns.moves), &moves, None);
    }
}

impl Screen for HistoryPage {
    fn heading(&self, ui: &Ui) -> Heading {
        let mut heading = Heading::new(ui, "title-history", "help-history");
        if let Some(game) = self.games.get(self.list.chosen) {
            let number = self.list.chosen + 1;
            let count = self.games.len();
            let id = game.id.as_str();
            let place = msg!("history-place", number = number, count = count, id = id);
            heading.detail = ui.text.say(place);
        }
        heading
    }

    fn controls(&self) -> Vec<Control> {
        browse_controls()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        browse(&mut self.list, &self.games, input, cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut area = centred(area, MAX_SIZE);
        let spare = area.width.saturating_sub(LIST_WIDTH);
        if spare >= NARROWEST_PICTURE && !self.games.is_empty() {
            let picture = take_right(&mut area, spare);
            self.draw_picture(canvas, picture.inner(Margin::new(1, 0)));
        }
        let inside = canvas.frame(area, "");
        if self.games.is_empty() {
            draw_no_games(canvas, inside);
        }
        let columns = Columns::new(inside.inner(Margin::new(1, 0)));
        for row in self.list.lay_out(canvas, inside, self.games.len()) {
            self.draw_row(canvas, row, &columns);
        }
    }
}

/// In a narrow window the moves have no width, and in a narrower one neither has the date.
struct Columns {
    date: Rect,
    /// The game, its variant and its outcome.
    description: Rect,
    time: Rect,
    practice_mark: Rect,
    moves: Rect,
}

impl Columns {
    const DATE_WIDTH: u16 = format::DATE_WIDTH + 2;
    const TIME_WIDTH: u16 = 10;
    const MARK_WIDTH: u16 = 2;
    const MOVES_WIDTH: u16 = 12;
    /// An optional column needs more than this to be left for itself and the fixed ones.
    const CROWDED_WIDTH: u16 = 70;

    fn new(area: Rect) -> Self {
        let has_date = area.width > Self::CROWDED_WIDTH;
        let has_moves = area.width > Self::CROWDED_WIDTH + Self::DATE_WIDTH;
        let layout = Layout::horizontal([
            Length(if has_date { Self::DATE_WIDTH } else { 0 }),
            Fill(1),
            Length(Self::TIME_WIDTH),
            Length(Self::MARK_WIDTH),
            Length(if has_moves { Self::MOVES_WIDTH } else { 0 }),
        ]);
        let [date, description, time, practice_mark, moves] = layout.areas(area);
        Self {
            date,
            description,
            time,
            practice_mark,
            moves,
        }
    }
}

fn draw_no_games(canvas: &mut Canvas, area: Rect) {
    let middle = centred(area, Size::new(area.width, 1));
    canvas.centre(middle, &canvas.say("history-empty"), Role::Dim);
}

fn outcome_role(outcome: Outcome) -> Role {
    match outcome {
        Outcome::Won => Role::Good,
        Outcome::Lost => Role::Bad,
        Outcome::Draw => Role::Warn,
        Outcome::Abandoned => Role::Dim,
    }
}

/// The controls of a list of finished games.
fn browse_controls() -> Vec<Control> {
    vec![
        Control::main(UPRIGHT, "key-choose"),
        Control::main(&[Action::Select], "key-replay"),
        Control::main(&[Action::Review], "key-review"),
        Control::extra(&[Action::Replay], "key-replay"),
        Control::extra(JUMPS, "key-jump"),
    ]
}

/// Moves through a list of finished games, and opens the chosen one. A first click chooses a row,
/// and a second opens it.
pub(super) fn browse(list: &mut List, games: &[Summary], input: Input, cx: &mut Context) {
    if let Some(RowIndex(index)) = input.clicked()
        && index != list.chosen
    {
        list.click(RowIndex(index));
        return;
    }
    let how = match input {
        Input::Click(..) | Input::Action(Action::Select | Action::Replay) => Watch::Replay,
        Input::Action(Action::Review) => Watch::Review,
        Input::Action(action) => return list.steer(action, games.len()),
        _ => return,
    };
    if let Some(game) = games.get(list.chosen) {
        cx.go(Go::WatchStored(how, game.id.clone()));
    }
}
