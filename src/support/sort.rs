//! One stable sort for everything that is not in a hot path.
//!
//! The standard sorts are compiled anew for each call, at some 8 kB each. These share one copy, which
//! shortens the build and keeps the program small.
use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &mut |one, other| {
            compare(&self[one], &self[other])
        });
        swaps
            .into_iter()
            .enumerate()
            .for_each(|(place, other)| self.swap(place, other));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps_that_sort(keys.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        swaps
            .into_iter()
            .enumerate()
            .for_each(|(place, other)| self.swap(place, other));
    }
}

pub trait Arranged: Iterator + Sized {
    fn arranged_by(
        self,
        compare: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> std::vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.arrange_by(compare);
        items.into_iter()
    }

    fn arranged_by_key<K: Ord>(
        self,
        mut key: impl FnMut(&Self::Item) -> K,
    ) -> std::vec::IntoIter<Self::Item> {
        self.arranged_by(|one, other| key(one).cmp(&key(other)))
    }

    fn arranged(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.arranged_by(Ord::cmp)
    }
}

impl<I: Iterator> Arranged for I {}

/// For each place in turn, the place to swap it with.
fn swaps_that_sort(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that stood before this place has been swapped away, to where that swap says.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(items: Vec<(u8, u16)>) {
            let key = |item: &(u8, u16)| item.0 % 8;
            let (mut wanted, mut arranged) = (items.clone(), items.clone());
            wanted.sort_by_key(key);
            arranged.arrange_by_key(key);
            prop_assert_eq!(&arranged, &wanted);
            prop_assert_eq!(Vec::from_iter(items.into_iter().arranged_by_key(key)), wanted);
        }
    }
}
