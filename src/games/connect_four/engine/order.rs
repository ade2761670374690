//! Move ordering. It decides how fast a search is, never what it finds.

use super::position::Position;
use super::shape::{Bits, Shape, fours};

/// What each feature of a move adds to its rank, fitted to minimise nodes on random positions.
/// The four columns are for the first and the second player when trying not to lose, then the
/// same when trying to win.
const WEIGHTS: [[i32; 4]; 12] = [
    [206, 179, 188, 158], // each threat that is not directly above one of the opponent's
    [49, 55, 33, 50],     // each of those on the mover's own rows
    [79, 71, 82, 96],     // two threats, one on the other
    [-438, -450, -496, -431], // playing under an own threat, which the opponent then blocks
    [164, 169, 186, 166], // a vertical three, which forces the reply
    [-12, -14, -10, -9],  // each half column from the centre
    [15, 12, 25, 21],     // the top cell of a column
    [-7, 14, -15, 22],    // a cell on the mover's own rows
    [7, 5, 6, 10],        // each line through the cell that the mover can still fill
    [8, 10, 6, 2],        // each that the opponent can
    [8, 4, 3, 8],         // each that the mover fills if the rows go to their owners
    [6, 8, 1, 3],         // each that the opponent fills
];

/// What all the moves of one position have in common.
pub struct Ranker<S: Shape> {
    role: usize,
    /// When the board fills up, the first player gets the odd rows and the second the even.
    own_rows: S::Bits,
    /// For the last four weights, the first cell of each line in each slant.
    lines: [[S::Bits; 3]; 4],
}

impl<S: Shape> Ranker<S> {
    #[inline(always)]
    pub fn new(position: &Position<S>, beta: i32) -> Self {
        let shape = position.shape;
        let second = position.discs() as usize % 2;
        let own_rows = if second == 0 {
            shape.odd_rows()
        } else {
            shape.all() ^ shape.odd_rows()
        };
        let (own, theirs, empty) = (position.own, position.theirs(), position.empty_cells());
        // Nobody gets past a threat that the other side has on its own rows.
        let own_reach = own | (empty & !shape.above(position.their_threats & !own_rows));
        let their_reach = theirs | (empty & !shape.above(position.own_threats & own_rows));
        let [row, down, up] = shape.slants();
        let lines = |cells| [fours(cells, row), fours(cells, down), fours(cells, up)];
        let lines = [
            lines(own_reach),
            lines(their_reach),
            lines(own_reach & (own | own_rows | position.playable())),
            lines(their_reach & (theirs | !own_rows | position.playable())),
        ];
        Self {
            role: second + 2 * usize::from(beta > 0),
            own_rows,
            lines,
        }
    }

    /// Higher is tried sooner. `threats` are the mover's after playing `cell`.
    #[inline(always)]
    pub fn rank(&self, position: &Position<S>, cell: S::Bits, threats: S::Bits) -> i32 {
        let shape = position.shape;
        let useful = threats & !(position.their_threats << 1);
        let flag = |cells: S::Bits| i32::from(cells.any());
        let mut through = [0; 4];
        for (slant, step) in shape.slants().into_iter().enumerate() {
            let pair = cell | (cell >> step);
            let starts = pair | (pair >> (2 * step));
            for (count, lines) in through.iter_mut().zip(&self.lines) {
                *count += (lines[slant] & starts).count();
            }
        }
        let features = [
            useful.count(),
            (useful & self.own_rows).count(),
            flag(threats & (threats << 1)),
            flag((cell << 1) & position.own_threats),
            flag((cell << 1) & threats & (position.own << 2) & (position.own << 3)),
            (2 * shape.column_of(cell) as i32 + 1 - shape.width() as i32).abs(),
            flag((cell << 1) & !shape.all()),
            flag(cell & self.own_rows),
            through[0],
            through[1],
            through[2],
            through[3],
        ];
        features
            .iter()
            .zip(&WEIGHTS)
            .map(|(feature, weights)| feature * weights[self.role])
            .sum()
    }
}
