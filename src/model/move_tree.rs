//! The moves that have been tried from one position, and a place among them.

/// Each variation is kept whole, from the first move on, and none is the beginning of another.
/// Nearly every game has just one, which then costs no more than a list.
pub struct MoveTree<M> {
    variations: Vec<Vec<M>>,
    current: usize,
    depth: usize,
}

impl<M: Clone + PartialEq> MoveTree<M> {
    /// Stands at the end of `moves`.
    pub fn new(moves: Vec<M>) -> Self {
        Self {
            depth: moves.len(),
            current: 0,
            variations: vec![moves],
        }
    }

    /// How many moves lead to where it stands.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The moves that lead to where it stands.
    pub fn played(&self) -> &[M] {
        &self.variation()[..self.depth]
    }

    /// The moves played, and those that followed them last time.
    pub fn variation(&self) -> &[M] {
        &self.variations[self.current]
    }

    /// Every variation, with the one that it stands on last.
    pub fn variations(&self) -> impl Iterator<Item = &[M]> {
        let all = self.variations.iter().enumerate();
        let others = all.filter(|&(index, _)| index != self.current);
        others
            .map(|(_, moves)| &moves[..])
            .chain([self.variation()])
    }

    /// Adds a variation that starts at the first move, and stands at its end.
    pub fn add_variation(&mut self, moves: Vec<M>) {
        self.depth = 0;
        moves.into_iter().for_each(|made| self.play(made));
    }

    /// The move that followed here last time.
    pub fn next(&self) -> Option<&M> {
        self.variation().get(self.depth)
    }

    /// The moves that other variations make from here.
    pub fn other_moves(&self) -> Vec<&M> {
        let mut others = Vec::new();
        for variation in &self.variations {
            if let Some([made, ..]) = variation.strip_prefix(self.played())
                && self.next() != Some(made)
                && !others.contains(&made)
            {
                others.push(made);
            }
        }
        others
    }

    /// Goes to the start of the variation that it was made with. Says whether it was on another.
    pub fn take_first_variation(&mut self) -> bool {
        self.depth = 0;
        std::mem::take(&mut self.current) != 0
    }

    /// Goes back or forward along the variation, as far as it reaches.
    pub fn seek(&mut self, depth: usize) {
        self.depth = depth.min(self.variation().len());
    }

    /// A move that has not been tried here starts a variation, and the old one is kept.
    pub fn play(&mut self, made: M) {
        match self.next() {
            None => self.variations[self.current].push(made),
            Some(next) if *next == made => {}
            Some(_) => self.turn_to([self.played(), &[made]].concat()),
        }
        self.depth += 1;
    }

    fn turn_to(&mut self, beginning: Vec<M>) {
        let mut known = self.variations.iter();
        match known.position(|variation| variation.starts_with(&beginning)) {
            Some(index) => self.current = index,
            None => {
                self.current = self.variations.len();
                self.variations.push(beginning);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_move_starts_a_variation_and_the_old_one_can_be_found_again() {
        let mut tree = MoveTree::new(vec![1, 2, 3]);
        tree.seek(1);
        tree.play(7);
        tree.play(8);
        assert_eq!(tree.variation(), [1, 7, 8]);
        tree.seek(1);
        assert_eq!(tree.other_moves(), [&2]);
        tree.play(2);
        assert_eq!(tree.played(), [1, 2]);
        assert_eq!(tree.variation(), [1, 2, 3]);
        tree.seek(9);
        assert_eq!(tree.depth(), 3);
    }
}
