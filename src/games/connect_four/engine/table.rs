//! The transposition table: proved bounds on scores, shared by all threads without locks.
//!
//! A key is scrambled one-to-one. Its top bits choose the slot and all the others are stored
//! in it, so two positions are never confused. The bounds take the room that the top bits left.
//!
//! Keys that ignore dead discs were tried, and gained too little to keep.
#![allow(unsafe_code)]

use std::alloc::{Layout, handle_alloc_error};
use std::marker::PhantomData;

use memmap2::{MmapMut, MmapRaw};

use super::bits::Bits;

/// The bits of an entry that hold its bounds: a byte for the lower, then one for the upper.
const BOUND_BITS: u32 = 16;
/// A value above any score. Bounds are stored as distances from it, so a zeroed slot proves nothing.
const INFINITE: i32 = 64;
const ENDGAME_INDEX_BITS: u32 = 19;
/// The most empty cells that a node may have for its children to go in the endgame section.
const ENDGAME_EMPTY_CELLS: i32 = 21;
const HUGE_PAGE: usize = 2 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    #[inline(always)]
    fn pack(self) -> u16 {
        (((self.lower + INFINITE) << 8) | (INFINITE - self.upper)) as u16
    }

    #[inline(always)]
    fn unpack(packed: i32) -> Self {
        Self {
            lower: (packed >> 8) - INFINITE,
            upper: INFINITE - (packed & 0xFF),
        }
    }
}

pub struct Table<B> {
    /// Raw, because it is written through `&self`, which a pointer from a shared slice forbids.
    memory: MmapRaw,
    /// Bytes skipped so that the slots start on a huge page.
    offset: usize,
    index_bits: u32,
    bits: PhantomData<B>,
}

/// The part of the table that serves one depth.
#[derive(Clone, Copy)]
pub struct Section<'a, B: Bits> {
    slots: &'a [B::Atomic],
    /// Turns a scrambled key into the index of its slot.
    shift: u32,
}

/// Where a key is kept.
struct Location<'a, B: Bits> {
    slot: &'a B::Atomic,
    /// The bits that mark the slot as holding this key and no other.
    tag: B,
}

impl<B: Bits> Table<B> {
    /// A table of about `bytes`. The system supplies its pages as they are first used.
    pub fn new(bytes: usize) -> Self {
        let index_bits = (bytes / size_of::<B::Atomic>())
            .max(1 << BOUND_BITS)
            .ilog2();
        let slots = (1 << index_bits) + (1 << ENDGAME_INDEX_BITS);
        // Running out of memory ends the program, as it does for any other allocation.
        let memory = MmapMut::map_anon(slots * size_of::<B::Atomic>() + HUGE_PAGE)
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

    /// Near the end of the game an entry saves little work and is soon out of use. Those go in a
    /// section small enough to stay in cache, where they cannot push out the valuable ones.
    #[inline(always)]
    pub fn section(&self, empty_count: i32) -> Section<'_, B> {
        let is_endgame = empty_count <= ENDGAME_EMPTY_CELLS;
        let start = if is_endgame { 1 << self.index_bits } else { 0 };
        let index_bits = if is_endgame {
            ENDGAME_INDEX_BITS
        } else {
            self.index_bits
        };
        // SAFETY: both sections lie after the aligned offset, in a writable mapping that lives as
        // long as `self`. Its bytes start as zeros, a valid value, and are reached only as atomics.
        let slots = unsafe {
            let first_slot = self.memory.as_mut_ptr().add(self.offset);
            let first_slot = first_slot.cast::<B::Atomic>();
            std::slice::from_raw_parts(first_slot.add(start), 1 << index_bits)
        };
        Section {
            slots,
            shift: B::BITS - index_bits,
        }
    }
}

impl<B: Bits> Section<'_, B> {
    #[inline(always)]
    fn locate(&self, key: B) -> Location<'_, B> {
        let scrambled = key.scramble();
        let index = (scrambled >> self.shift).low_word() as usize;
        Location {
            // SAFETY: the shift leaves as many bits as number the slots.
            slot: unsafe { self.slots.get_unchecked(index) },
            tag: scrambled << BOUND_BITS,
        }
    }

    /// Starts fetching the key's slot, so that other work hides the wait for memory.
    #[inline(always)]
    pub fn prefetch(&self, key: B) {
        let _slot = self.locate(key).slot;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch has no effect on the program, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_slot).cast());
        }
    }

    /// What is proved about a position. For one that is not stored, the bounds are infinite.
    #[inline(always)]
    pub fn get(&self, key: B) -> Bounds {
        let Location { slot, tag } = self.locate(key);
        let entry = B::load(slot) ^ tag;
        let is_another_key = (entry >> BOUND_BITS).has_any();
        let packed = if is_another_key {
            0
        } else {
            entry.low_word() as i32
        };
        Bounds::unpack(packed)
    }

    /// Records what a test of `score >= beta` returned, and keeps the opposite bound.
    #[inline(always)]
    pub fn put(&self, key: B, value: i32, beta: i32) {
        let mut bounds = self.get(key);
        if value >= beta {
            bounds.lower = value;
        } else {
            bounds.upper = value;
        }
        let Location { slot, tag } = self.locate(key);
        (tag | B::from(bounds.pack())).store(slot);
    }
}
