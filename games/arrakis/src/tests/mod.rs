//! Scenarios, played through the same commands and ticks as a real game.

mod buildings;
mod endings;
mod maps;
mod matches;
mod nature;
mod player;
mod saves;
mod units;

use gridgame_api::prelude::*;

use crate::Arrakis;
use crate::numbers::{BuildingKind, SECOND, Side, UnitKind};

use crate::rules::{Ground, Site, Unit, state::House};

/// A game, with all that it has said.
struct Scene {
    game: Arrakis,
    said: Transcript,
    outcome: Option<Outcome>,
}

/// A desert of 48 × 24 with rock in its 12 western columns, a sietch in the north-west, and a
/// pocket of sand at 45 21 that rock shuts off. `paint` changes squares of it: x, y, size, letter.
fn desert(head: &str, paint: &[(u32, u32, u32, char)]) -> String {
    let mut ground = Grid::from_fn(48, 24, |cell| if cell.x < 12 { '#' } else { '.' });
    for &(x, y, size, letter) in [(43, 19, 5, '#'), (44, 20, 4, '.')].iter().chain(paint) {
        Site {
            corner: Pos::new(x, y),
            size,
        }
        .cells()
        .for_each(|cell| ground[cell] = letter);
    }
    let rows: Vec<String> = ground.values().chunks(48).map(String::from_iter).collect();
    let head = head.replace("; ", "\n");
    format!(
        "green 50\nstorms 0\n{head}\nfremen sietch 1 1\nmap\n{}",
        rows.join("\n")
    )
}

impl Scene {
    fn of(level: &Level) -> Self {
        let mut game = Arrakis::default();
        game.init(level).unwrap();
        Self {
            game,
            said: Transcript::default(),
            outcome: None,
        }
    }

    /// The [`desert`] with its only worm shut in the pocket. The first piece of `head` has id 1.
    fn calm(head: &str, paint: &[(u32, u32, u32, char)]) -> Self {
        Self::of(&Level::new(desert(&format!("{head}; worm 45 21"), paint)))
    }

    /// The [`desert`] with hungry worms wherever `head` puts them.
    fn wild(head: &str, paint: &[(u32, u32, u32, char)]) -> Self {
        let mut scene = Self::of(&Level::new(desert(head, paint)));
        scene
            .game
            .world
            .state
            .worms
            .iter_mut()
            .for_each(|worm| worm.sated = 0);
        scene
    }

    #[track_caller]
    fn order(&mut self, command: &str) -> Step {
        self.game.do_command(command, &mut self.said).unwrap()
    }

    /// Checks that a command is refused for this reason, and changes nothing.
    #[track_caller]
    fn refuse(&mut self, command: &str, because: &str) {
        let before = self.game.snapshot();
        let reason = self
            .game
            .do_command(command, &mut self.said)
            .unwrap_err()
            .reason;
        assert!(reason.contains(because), "{command}: {reason}");
        assert!(self.game.snapshot() == before, "{command} changed the game");
    }

    fn tick(&mut self) {
        self.outcome = self.game.tick(&mut self.said);
    }

    /// Lets at most so many seconds pass, until `done` or the end, and says whether it was done.
    fn until(&mut self, seconds: u32, mut done: impl FnMut(&Self) -> bool) -> bool {
        for _ in 0..seconds * SECOND {
            if done(self) || self.outcome.is_some() {
                break;
            }
            self.tick();
        }
        done(self)
    }

    fn pass(&mut self, seconds: u32) {
        self.until(seconds, |_| false);
    }

    /// Lets the computer lead the Fremen, as a computer seat does.
    fn autoplay(&mut self, seconds: u32) {
        for _ in 0..seconds {
            if self.outcome.is_some() {
                break;
            }
            let mut job = Job::new(Effort::Hard, self.game.world.state.tick.into());
            for command in self.game.advise(&mut job).unwrap().moves {
                self.order(&command);
            }
            self.said.cues.clear();
            self.pass(1);
        }
    }

    fn house(&self) -> &House {
        &self.game.world.state.houses[Side::Fremen]
    }

    fn house_mut(&mut self) -> &mut House {
        &mut self.game.world.state.houses[Side::Fremen]
    }

    #[track_caller]
    fn unit(&self, id: u32) -> &Unit {
        self.game.world.unit(id).expect("the unit lives")
    }

    fn is_dead(&self, id: u32) -> bool {
        self.game.world.unit(id).is_none() && self.game.world.building(id).is_none()
    }

    fn count(&self, kind: UnitKind) -> usize {
        self.game
            .world
            .state
            .units
            .iter()
            .filter(|unit| unit.kind == kind)
            .count()
    }

    fn has(&self, side: Side, kind: BuildingKind) -> bool {
        self.game.world.has(side, kind)
    }

    fn cells(&self, test: impl Fn(Ground) -> bool) -> usize {
        self.game
            .world
            .state
            .ground
            .values()
            .iter()
            .filter(|&&ground| test(ground))
            .count()
    }

    fn text(&self, x: u32, y: u32) -> Option<String> {
        self.game.board.cells[Pos::new(x, y)].text()
    }
}
