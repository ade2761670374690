//! Numbered jobs, shared out between all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{panic, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs jobs 0 to `count - 1` and merges their results, in any order. An error stops the rest.
pub fn gather<T: Default + Send, E: Send>(
    count: u64,
    job: impl Fn(u64) -> Result<T, E> + Sync,
    merge: impl Fn(&mut T, T) + Sync,
) -> Result<T, E> {
    let next = AtomicU64::new(0);
    let merged = |results: &mut dyn Iterator<Item = Result<T, E>>| {
        let mut all = T::default();
        for result in results {
            merge(
                &mut all,
                result.inspect_err(|_| next.store(count, Ordering::Relaxed))?,
            );
        }
        Ok(all)
    };
    let numbers = || {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < count)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores())
            .map(|_| scope.spawn(|| merged(&mut numbers().map(&job))))
            .collect();
        merged(&mut workers.into_iter().map(|worker| {
            worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        }))
    })
}
