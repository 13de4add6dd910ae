//! Remembers inner chain searches, failed or not. Different assumptions often stall in the same
//! grid, and so does one assumption from step to step.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::sink::Deduction;
use super::{ChainRule, Stopped};
use crate::se::marks::Marks;

/// The size of one generation in bytes. Two are kept.
const GENERATION: usize = 12 << 20;

/// About what an entry and a deduction take. They are fixed, so that the same searches are saved,
/// and a budget goes as far, on every platform.
const ENTRY_BYTES: usize = 400;
const DEDUCTION_BYTES: usize = 128;

/// The whole grid, so that a hit is never wrong.
type Key = (ChainRule, [u16; 81]);
type Found = Arc<[Deduction]>;

#[derive(Default)]
pub struct Cache(Mutex<Generations>);

#[derive(Default)]
struct Generations {
    young: FxHashMap<Key, Found>,
    old: FxHashMap<Key, Found>,
    young_bytes: usize,
}

impl Cache {
    pub fn get_or_search(
        &self,
        rule: ChainRule,
        marks: &Marks,
        search: impl FnOnce() -> Result<Vec<Deduction>, Stopped>,
    ) -> Result<Found, Stopped> {
        let key = (rule, marks.by_cell());
        if let Some(found) = self.lock().get(&key) {
            return Ok(found);
        }
        let found = Found::from(search()?);
        self.lock().insert(key, found.clone());
        Ok(found)
    }

    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Generations {
    fn get(&mut self, key: &Key) -> Option<Found> {
        if let Some(found) = self.young.get(key) {
            return Some(found.clone());
        }
        let found = self.old.remove(key)?;
        self.insert(*key, found.clone());
        Some(found)
    }

    fn insert(&mut self, key: Key, found: Found) {
        if self.young_bytes > GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += ENTRY_BYTES + DEDUCTION_BYTES * found.len();
        self.young.insert(key, found);
    }
}
