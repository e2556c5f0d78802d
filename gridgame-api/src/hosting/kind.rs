use std::sync::Arc;

use super::server::Server;
use super::{Fault, Instance, Request, Response};
use crate::{About, Definition, GridGame};

/// The way to one running game.
pub trait Channel: Send {
    /// Answers a request. Long work calls `poll` as [`Job::go_on`](crate::abilities::Job::go_on)
    /// describes.
    fn call(&mut self, request: Request, poll: &mut dyn FnMut(u64) -> bool) -> Response;
}

/// A game that can be started any number of times, on any thread.
#[derive(Clone)]
pub struct GameKind {
    about: Arc<About>,
    open: Arc<dyn Fn() -> Box<dyn Channel> + Send + Sync>,
}

impl GameKind {
    /// A game that is compiled into this program.
    pub fn linked<G>(define: fn() -> Definition<G>) -> Self
    where
        G: GridGame<Element: Send> + Default + Send + 'static,
    {
        let definition = Arc::new(define());
        let about = Arc::new(definition.about.clone());
        Self {
            about,
            open: Arc::new(move || Box::new(Server::new(definition.clone()))),
        }
    }

    /// The game behind the channels that `open` makes. Raises a [`Fault`] if it can't describe itself.
    pub fn behind(open: impl Fn() -> Box<dyn Channel> + Send + Sync + 'static) -> Self {
        let about = Instance::new(open()).about();
        let well_formed =
            |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
        if !(1..=64).contains(&about.id.len()) || !about.id.chars().all(well_formed) {
            Fault::raise(format!(
                "has the id {:?}; an id is 1 to 64 lower-case letters, digits and hyphens",
                about.id
            ));
        }
        if about
            .ticks_per_second
            .is_some_and(|rate| !(1..=1_000).contains(&rate))
        {
            Fault::raise("must have 1 to 1000 ticks a second");
        }
        Self {
            about: Arc::new(about),
            open: Arc::new(open),
        }
    }

    /// The game's name, help and abilities.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// A fresh game, waiting for [`init`](GridGame::init).
    pub fn instance(&self) -> Instance {
        Instance::new((self.open)())
    }
}

impl std::fmt::Debug for GameKind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("GameKind").field(&self.about.id).finish()
    }
}
