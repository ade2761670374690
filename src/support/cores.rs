//! The threads that rayon's parallel iterators run on.

use rayon::ThreadPoolBuilder;

/// Runs `work`, whose parallel iterators get a thread for each core. Where the system refuses
/// threads they run on this one, whereas rayon's global pool would panic.
pub fn on_all_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if let Ok(pool) = ThreadPoolBuilder::new().build() {
        return pool.install(work);
    }
    // The thread stays in this pool for good. Joining fails only if it is in one already.
    let alone = ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    std::mem::forget(alone.build());
    work()
}
