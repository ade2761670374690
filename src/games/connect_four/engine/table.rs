//! The transposition table: proved bounds on scores, shared by all threads without locks.
//!
//! A key is scrambled one-to-one. Its top bits choose the slot and all the others are stored
//! in it, so two positions are never confused. The bounds take the room that the top bits left.
#![allow(unsafe_code)]

use std::alloc::{Layout, handle_alloc_error};
use std::marker::PhantomData;

use memmap2::{MmapMut, MmapRaw};

use super::shape::Bits;

const BOUND_BITS: u32 = 16;
/// Above any score. Bounds are stored as distances from it, so a zeroed slot proves nothing.
const INFINITE: i32 = 64;
const SMALL_SHELF_BITS: u32 = 19;
/// The most empty cells that a node may have for its children to go on the small shelf.
const SMALL_SHELF_ROOM: i32 = 21;
const HUGE_PAGE: usize = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

pub struct Table<B> {
    /// Raw, because it is written through `&self`: a pointer from a shared slice would not allow that.
    memory: MmapRaw,
    /// Bytes skipped so that the slots start on a huge page.
    offset: usize,
    index_bits: u32,
    bits: PhantomData<B>,
}

/// The part of the table that serves one depth.
#[derive(Clone, Copy)]
pub struct Shelf<'a, B: Bits> {
    slots: &'a [B::Slot],
    shift: u32,
}

impl<B: Bits> Table<B> {
    /// A table of about `bytes`. The system supplies its pages as they are first used.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / size_of::<B::Slot>()).max(1 << BOUND_BITS).ilog2();
        let slots = (1 << index_bits) + (1 << SMALL_SHELF_BITS);
        // Running out of memory ends the program, as it does for any other allocation.
        let memory = MmapMut::map_anon(slots * size_of::<B::Slot>() + HUGE_PAGE)
            .map(MmapRaw::from)
            .unwrap_or_else(|_| handle_alloc_error(Layout::new::<[u8; HUGE_PAGE]>()));
        // Random access through 4 kB pages misses the TLB every time. A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let offset = memory.as_ptr().align_offset(HUGE_PAGE);
        Self {
            memory,
            offset,
            index_bits,
            bits: PhantomData,
        }
    }

    /// Near the end of the game an entry saves little work and is soon out of use. Those go on a
    /// shelf small enough to stay in cache, where they cannot push out the valuable ones.
    #[inline(always)]
    pub fn shelf(&self, room: i32) -> Shelf<'_, B> {
        let (start, bits) = if room <= SMALL_SHELF_ROOM {
            (1 << self.index_bits, SMALL_SHELF_BITS)
        } else {
            (0, self.index_bits)
        };
        // SAFETY: both shelves lie after the aligned offset, in a writable mapping that lives as
        // long as `self`. Its bytes start as zeros, a valid value, and are reached only as atomics.
        let slots = unsafe {
            std::slice::from_raw_parts(
                self.memory
                    .as_mut_ptr()
                    .add(self.offset)
                    .cast::<B::Slot>()
                    .add(start),
                1 << bits,
            )
        };
        Shelf {
            slots,
            shift: B::BITS - bits,
        }
    }
}

impl<B: Bits> Shelf<'_, B> {
    /// The key's slot, and the bits that mark the slot as holding that key.
    #[inline(always)]
    fn locate(&self, key: B) -> (&B::Slot, B) {
        let scrambled = key.scramble();
        // SAFETY: the shift leaves as many bits as number the slots.
        let slot = unsafe {
            self.slots
                .get_unchecked((scrambled >> self.shift).low_word() as usize)
        };
        (slot, scrambled << BOUND_BITS)
    }

    /// Starts fetching the key's slot, so that other work hides the wait for memory.
    #[inline(always)]
    pub fn prefetch(&self, key: B) {
        let _slot = self.locate(key).0;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch has no effect on the program, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_slot).cast());
        }
    }

    #[inline(always)]
    pub fn get(&self, key: B) -> Bounds {
        let (slot, mark) = self.locate(key);
        let entry = B::load(slot) ^ mark;
        let bounds = if (entry >> BOUND_BITS).any() {
            0
        } else {
            entry.low_word() as i32
        };
        Bounds {
            lower: (bounds >> 8) - INFINITE,
            upper: INFINITE - (bounds & 0xFF),
        }
    }

    /// Records what a test of `score >= beta` returned, and keeps the opposite bound.
    #[inline(always)]
    pub fn put(&self, key: B, value: i32, beta: i32) {
        let old = self.get(key);
        let (lower, upper) = if value >= beta {
            (value, old.upper)
        } else {
            (old.lower, value)
        };
        let (slot, mark) = self.locate(key);
        (mark | B::from((((lower + INFINITE) << 8) | (INFINITE - upper)) as u16)).store(slot);
    }
}
