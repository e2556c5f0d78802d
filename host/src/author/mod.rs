//! What authors of games use: `new` and `check`.

pub mod check;
pub mod examiner;
pub mod scaffold;
