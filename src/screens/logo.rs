//! The program's name, large.

use ratatui::layout::{Rect, Size};

use crate::ui::canvas::{Canvas, centred, take_left};
use crate::ui::theme::Role;

const LOGO: &str = include_str!("../../assets/logo.txt");
const LETTER_WIDTH: usize = 6;
const COLOURS: [Role; 6] = [
    Role::Logo1,
    Role::Logo2,
    Role::Logo3,
    Role::Logo4,
    Role::Logo5,
    Role::Logo6,
];
pub const HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let name = env!("CARGO_PKG_NAME").to_uppercase();
    // "BOX" takes the accent.
    let role = |letter: usize| *COLOURS.get(letter).unwrap_or(&Role::Accent);
    if canvas.ui.ascii || area.height < HEIGHT {
        let mut line = centred(area, Size::new(2 * name.len() as u16, 1));
        for (index, letter) in name.chars().enumerate() {
            canvas.run(&mut line, &format!("{letter} "), role(index));
        }
        return;
    }
    let area = centred(area, Size::new((name.len() * LETTER_WIDTH) as u16, HEIGHT));
    for (text, mut row) in LOGO.lines().zip(area.rows()) {
        for (index, letter) in text
            .chars()
            .collect::<Vec<_>>()
            .chunks(LETTER_WIDTH)
            .enumerate()
        {
            canvas.left(
                take_left(&mut row, LETTER_WIDTH as u16),
                &String::from_iter(letter),
                role(index),
            );
        }
    }
}
