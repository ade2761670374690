//! The row of tabs above the settings.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use crate::ui::canvas::{Canvas, Target, centred, width};
use crate::ui::theme::Role;

/// The tab of a page as a click target, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tab(pub usize);

pub struct Tabs {
    pub titles: Vec<String>,
    pub open: usize,
    /// Left and right turn the page.
    pub has_focus: bool,
}

impl Tabs {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let shown = self.fitting(area.width);
        let mut line = centred(area, Size::new(self.width_of(shown.clone()), 1));
        for index in shown {
            let tab = canvas.run(&mut line, &self.label(index), self.role(index));
            if index == self.open {
                canvas.focus_on(tab);
            }
            canvas.target(tab, Target::item(Tab(index)));
        }
    }

    /// The tabs to show. Those furthest from the open one are left out if there is not room for all.
    fn fitting(&self, room: u16) -> Range<usize> {
        let mut shown = 0..self.titles.len();
        while self.width_of(shown.clone()) > room && shown.len() > 1 {
            if self.open > self.titles.len() / 2 {
                shown.start += 1;
            } else {
                shown.end -= 1;
            }
        }
        shown
    }

    fn width_of(&self, tabs: Range<usize>) -> u16 {
        tabs.map(|index| width(&self.label(index))).sum()
    }

    fn label(&self, index: usize) -> String {
        format!(" {} ", self.titles[index])
    }

    fn role(&self, index: usize) -> Role {
        if index != self.open {
            Role::Dim
        } else if self.has_focus {
            Role::Selected
        } else {
            Role::Accent
        }
    }
}
