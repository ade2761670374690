//! The program's name, large.

use ratatui::layout::{Rect, Size};

use crate::ui::canvas::{Canvas, centred, take_left};
use crate::ui::theme::Role;

pub const HEIGHT: u16 = 3;

const NAME: &str = env!("CARGO_PKG_NAME");
const LETTER_COUNT: u16 = NAME.len() as u16;
const BLOCK_LETTERS: &str = include_str!("../../assets/logo.txt");
const BLOCK_LETTER_WIDTH: u16 = 6;
/// The colours for the letters of "PUZZLE". "BOX" takes the accent.
const COLOURS: [Role; 6] = [
    Role::Logo1,
    Role::Logo2,
    Role::Logo3,
    Role::Logo4,
    Role::Logo5,
    Role::Logo6,
];

pub fn draw(canvas: &mut Canvas, area: Rect) {
    if canvas.ui.ascii || area.height < HEIGHT {
        draw_spaced_capitals(canvas, area);
    } else {
        draw_block_letters(canvas, area);
    }
}

fn draw_spaced_capitals(canvas: &mut Canvas, area: Rect) {
    let mut line = centred(area, Size::new(2 * LETTER_COUNT, 1));
    for (index, letter) in NAME.to_uppercase().chars().enumerate() {
        canvas.run(&mut line, &format!("{letter} "), role_of_letter(index));
    }
}

fn draw_block_letters(canvas: &mut Canvas, area: Rect) {
    let area = centred(area, Size::new(LETTER_COUNT * BLOCK_LETTER_WIDTH, HEIGHT));
    for (line, mut row) in BLOCK_LETTERS.lines().zip(area.rows()) {
        let blocks: Vec<char> = line.chars().collect();
        for (index, letter) in blocks.chunks(BLOCK_LETTER_WIDTH.into()).enumerate() {
            let place = take_left(&mut row, BLOCK_LETTER_WIDTH);
            canvas.left(place, &String::from_iter(letter), role_of_letter(index));
        }
    }
}

/// The logo's colours in turn, for any row of things.
pub fn colour(index: usize) -> Role {
    COLOURS[index % COLOURS.len()]
}

fn role_of_letter(index: usize) -> Role {
    COLOURS.get(index).copied().unwrap_or(Role::Accent)
}
