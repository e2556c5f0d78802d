//! Matador, played through its commands.

mod arena;
mod auctions;
mod cards;
mod computer;
mod debt;
mod interface;
mod jail;
mod property;
mod saves;
mod scene;
mod seeded;
mod simple;
mod trades;
mod turns;
