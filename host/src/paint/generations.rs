//! A cache that keeps what was used lately.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// A cache of two generations. When the young one is full the old one goes, so it holds at most
/// about twice `limit` bytes, and whatever is in use stays.
pub struct Generations<K, V> {
    young: FxHashMap<K, (V, usize)>,
    old: FxHashMap<K, (V, usize)>,
    young_bytes: usize,
    old_bytes: usize,
    limit: usize,
}

impl<K: Hash + Eq + Clone, V> Generations<K, V> {
    pub fn new(limit: usize) -> Self {
        Self {
            young: FxHashMap::default(),
            old: FxHashMap::default(),
            young_bytes: 0,
            old_bytes: 0,
            limit,
        }
    }

    pub fn get(&mut self, key: &K) -> Option<&V> {
        if !self.old.is_empty()
            && let Some((value, bytes)) = self.old.remove(key)
        {
            self.old_bytes -= bytes;
            self.insert(key.clone(), value, bytes);
        }
        self.young.get(key).map(|(value, _)| value)
    }

    pub fn insert(&mut self, key: K, value: V, bytes: usize) {
        if self.young_bytes > self.limit {
            self.old = std::mem::take(&mut self.young);
            self.old_bytes = std::mem::take(&mut self.young_bytes);
        }
        self.young_bytes += bytes;
        self.young_bytes -= self
            .young
            .insert(key, (value, bytes))
            .map_or(0, |(_, replaced)| replaced);
    }

    pub fn bytes(&self) -> usize {
        self.young_bytes + self.old_bytes
    }
}
