//! Sokoban's levels.

/// The built-in collection, from the easiest level to the hardest.
pub const WAREHOUSE: &str = include_str!("../sokoban/warehouse.sok");
