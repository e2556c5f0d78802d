//! What authors of games meet, through the real program and real plugins.

mod abi;
mod check;
mod failures;
mod front_page;
mod new;
