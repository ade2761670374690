//! The board as the shared layer sees it.

use super::board::{BadDrop, Board, Column};
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};

pub fn explain(bad: BadDrop) -> Message {
    match bad {
        BadDrop::Missing(column) => msg!("c4-missing", column = column.number()),
        BadDrop::Full(column) => msg!("c4-full", column = column.number()),
        BadDrop::Over => msg!("game-over"),
    }
}

impl Position for Board {
    type Move = Column;

    fn play(&mut self, &column: &Column) -> Result<(), Message> {
        self.drop_disc(column).map_err(explain)
    }

    fn status(&self) -> Status {
        match self.winner() {
            Some(seat) => Status::Won(seat),
            None if self.is_over() => Status::Drawn,
            None => Status::ToMove(self.to_move()),
        }
    }

    fn moves_counted(&self) -> u32 {
        self.moves().len() as u32
    }
}
