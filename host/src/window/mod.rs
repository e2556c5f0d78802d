use crate::{catalog::*, store::Home, table::Seat};
pub enum First {
    Library,
    Game {
        id: String,
        level: String,
        seed: Option<u64>,
        seats: Vec<Seat>,
    },
    Save(std::path::PathBuf),
}
pub struct Launch {
    pub catalog: Catalog,
    pub loader: Loader,
    pub home: Home,
    pub first: First,
}
pub fn run(_: Launch) -> Result<(), crate::terminal::Failure> {
    Err("no window yet".into())
}
