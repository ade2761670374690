//! Move ordering. It decides how fast a search is, never what it finds.
//!
//! A move's rank is a weighted sum of twelve features. A neural network in its place saves too
//! few nodes to pay for its time.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::shape::{Shape, fours};

/// What a feature adds to a rank. The four values are for the first and the second player when
/// trying not to lose, then for the same two when trying to win.
type Weight = [i32; 4];

/// A side's *rows* are those that it gets when the board fills up. A *line* is four cells in a row
/// or on a diagonal, and counts if the move's cell is one of them.
struct Weights {
    /// Each threat after the move that is not directly above one of the opponent's.
    useful_threat: Weight,
    /// The weight of each useful threat that is on the mover's rows.
    useful_threat_on_own_row: Weight,
    /// Two threats, one on the other.
    stacked_threats: Weight,
    /// Playing under an own threat, which the opponent then blocks.
    spoiled_threat: Weight,
    /// A vertical three, which forces the reply.
    vertical_three: Weight,
    /// Each half column between the move and the centre.
    off_centre: Weight,
    /// The move fills its column.
    top_cell: Weight,
    /// The move is on one of the mover's rows.
    own_row: Weight,
    /// Each line that the mover can still fill.
    own_open_line: Weight,
    /// Each line that the opponent can still fill.
    their_open_line: Weight,
    /// Each line that the mover fills if the rows go to their owners.
    own_likely_line: Weight,
    /// Each line that the opponent fills if the rows go to their owners.
    their_likely_line: Weight,
}

/// These were fitted to minimise the nodes searched on random positions, by a throwaway tuner that
/// is not in the repository. They affect speed only: any weights give the same scores.
///
/// To judge a change, compare the nodes and times that this prints for many positions, before and
/// after: `puzzlebox connect-four solve --stats --no-book --threads 1`. The test
/// `the_search_visits_a_fixed_number_of_nodes` shows that the order has changed, but it counts
/// one position, which is too few to show that it is better.
const WEIGHTS: Weights = Weights {
    useful_threat: [206, 179, 188, 158],
    useful_threat_on_own_row: [49, 55, 33, 50],
    stacked_threats: [79, 71, 82, 96],
    spoiled_threat: [-438, -450, -496, -431],
    vertical_three: [164, 169, 186, 166],
    off_centre: [-12, -14, -10, -9],
    top_cell: [15, 12, 25, 21],
    own_row: [-7, 14, -15, 22],
    own_open_line: [7, 5, 6, 10],
    their_open_line: [8, 10, 6, 2],
    own_likely_line: [8, 4, 3, 8],
    their_likely_line: [6, 8, 1, 3],
};

/// A set of lines: the first cell of each, for each of the [slants](Shape::slants).
struct Lines<B> {
    starts: [B; 3],
}

impl<B: Bits> Lines<B> {
    #[inline(always)]
    fn within(shape: impl Shape, cells: B) -> Self {
        let [row, down, up] = shape.slants();
        let starts = [fours(cells, row), fours(cells, down), fours(cells, up)];
        Self { starts }
    }

    /// The lines that would pass through `cell`, were the board large enough to hold them all.
    #[inline(always)]
    fn through(shape: impl Shape, cell: B) -> Self {
        let mut starts = [B::ZERO; 3];
        for (start, step) in starts.iter_mut().zip(shape.slants()) {
            let pair = cell | (cell >> step);
            *start = pair | (pair >> (2 * step));
        }
        Self { starts }
    }

    #[inline(always)]
    fn count_shared(&self, other: &Self) -> i32 {
        let mut count = 0;
        for slant in 0..self.starts.len() {
            count += (self.starts[slant] & other.starts[slant]).count();
        }
        count
    }
}

/// What all the moves of one position have in common.
pub struct Ranker<S: Shape> {
    /// Which value of each [`Weight`] applies.
    weight_index: usize,
    own_rows: S::Bits,
    own_open: Lines<S::Bits>,
    their_open: Lines<S::Bits>,
    own_likely: Lines<S::Bits>,
    their_likely: Lines<S::Bits>,
}

impl<S: Shape> Ranker<S> {
    #[inline(always)]
    pub fn new(position: &Bitboard<S>, beta: i32) -> Self {
        let shape = position.shape;
        let own_rows = position.own_rows();
        let own = position.own;
        let theirs = position.theirs();
        let empty = position.empty_cells();
        // Nobody gets past a threat that the other side has on its own rows.
        let own_reach = own | (empty & !shape.above(position.their_threats & !own_rows));
        let their_reach = theirs | (empty & !shape.above(position.own_threats & own_rows));
        let own_likely = own_reach & (own | own_rows | position.playable());
        let their_likely = their_reach & (theirs | !own_rows | position.playable());
        let is_trying_to_win = beta > 0;
        Self {
            weight_index: position.mover_index() + 2 * usize::from(is_trying_to_win),
            own_rows,
            own_open: Lines::within(shape, own_reach),
            their_open: Lines::within(shape, their_reach),
            own_likely: Lines::within(shape, own_likely),
            their_likely: Lines::within(shape, their_likely),
        }
    }

    /// Higher is tried sooner. `threats` are the mover's after playing `cell`.
    #[inline(always)]
    pub fn rank(&self, position: &Bitboard<S>, cell: S::Bits, threats: S::Bits) -> i32 {
        let shape = position.shape;
        let above = cell << 1;
        let useful = threats & !(position.their_threats << 1);
        let vertical_three = above & threats & (position.own << 2) & (position.own << 3);
        let off_centre = (2 * shape.column_of(cell) as i32 + 1 - shape.width() as i32).abs();
        let lines = Lines::through(shape, cell);

        let any = |cells: S::Bits| i32::from(cells.has_any());
        let weights = &WEIGHTS;
        let index = self.weight_index;
        weights.useful_threat[index] * useful.count()
            + weights.useful_threat_on_own_row[index] * (useful & self.own_rows).count()
            + weights.stacked_threats[index] * any(threats & (threats << 1))
            + weights.spoiled_threat[index] * any(above & position.own_threats)
            + weights.vertical_three[index] * any(vertical_three)
            + weights.off_centre[index] * off_centre
            + weights.top_cell[index] * any(above & !shape.all())
            + weights.own_row[index] * any(cell & self.own_rows)
            + weights.own_open_line[index] * lines.count_shared(&self.own_open)
            + weights.their_open_line[index] * lines.count_shared(&self.their_open)
            + weights.own_likely_line[index] * lines.count_shared(&self.own_likely)
            + weights.their_likely_line[index] * lines.count_shared(&self.their_likely)
    }
}
