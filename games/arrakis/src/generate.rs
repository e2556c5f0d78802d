//! Writing maps from a seed and a size.

use gridgame_api::{Grid, Pos, Rng};

use crate::rules::{Ground, Site, disc, within};

const ROCK_PERCENT: usize = 14;

struct Planet {
    ground: Grid<Ground>,
    rng: Rng,
    /// The middles of the Fremen and the Harkonnen plateau.
    homes: [Pos; 2],
}

/// A map with `size` cells along each side, at least 48.
pub fn random(size: u32, seed: u64) -> String {
    let mut planet = Planet::new(size, seed);
    let head = planet.bases_and_worms();
    format!(
        "title Deep desert\ngreen {}\n{head}{}",
        (230 / size).max(1),
        planet.rows()
    )
}

/// A map for benchmarks, with `size` cells along each side (at least 48) and `units` soldiers.
///
/// Half are Feydakin with the ids 1, 2, 3…, who stand south of the middle, and half are troopers
/// north of it. So `attack 1-200 X Y` sends 200 of them off at once.
pub fn crowded_map(size: u32, units: u32) -> String {
    let mut planet = Planet::new(size, 1);
    let mut head = String::new();
    for (army, y) in [
        ("fremen feydakin", size * 11 / 16),
        ("harkonnen trooper", size * 5 / 16),
    ] {
        let camp = Pos::new(size / 2, y);
        planet.ground[camp] = Ground::Rock;
        head += &format!("{army} {camp} {}\n", units / 2);
    }
    // Last, so that the soldiers have the first ids; and in corners, so that none is in the way.
    for (side, base, corner) in [("fremen", "sietch", size - 4), ("harkonnen", "fortress", 1)] {
        for (x, building) in [(1, base), (4, "refinery"), (7, "barracks"), (10, "comms")] {
            let site = Site {
                corner: Pos::new(x, corner),
                size: 3,
            };
            site.cells()
                .for_each(|cell| planet.ground[cell] = Ground::Rock);
            head += &format!("{side} {building} {}\n", site.corner);
        }
    }
    format!("title Crowd\n{head}{}{}", planet.worms(), planet.rows())
}

impl Planet {
    fn new(size: u32, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let south = Pos::new(12 + rng.below(size - 24), size - 15);
        let north = Pos::new(size - 1 - south.x, 9);
        let mut planet = Self {
            ground: Grid::new(size, size, Ground::Sand),
            rng,
            homes: [south, north],
        };
        for home in planet.homes {
            planet.blot(home, 5, |_| Ground::Rock);
            for (dx, dy) in [(-3, 0), (3, 0), (0, -2), (2, 1), (-2, 1)] {
                planet.blot(home.offset(dx, dy).unwrap_or(home), 4, |_| Ground::Rock);
            }
        }
        planet.scatter_rock();
        planet.blot(Pos::new(south.x, south.y + 9), 1, |old| {
            if old.is_rock() { old } else { Ground::Green }
        });
        for (home, dy) in [(south, -5), (north, 5)] {
            for dx in [-10, 10] {
                planet.spice_field(home.offset(dx, dy).unwrap_or(home));
            }
        }
        for _ in 0..size * size / 700 {
            let centre = planet.wilderness();
            planet.spice_field(centre);
        }
        planet
    }

    /// A rounded patch: a disc with a few smaller ones on its rim.
    fn blot(&mut self, centre: Pos, radius: u32, paint: impl Fn(Ground) -> Ground) {
        let inside: Vec<_> = disc(&self.ground, centre, radius).collect();
        let lobes = [0; 3].map(|_| {
            (
                *self.rng.pick(&inside).unwrap_or(&centre),
                radius.div_ceil(2),
            )
        });
        for (centre, radius) in lobes.into_iter().chain([(centre, radius)]) {
            for cell in disc(&self.ground, centre, radius) {
                self.ground[cell] = paint(self.ground[cell]);
            }
        }
    }

    /// A cell well away from both bases.
    fn wilderness(&mut self) -> Pos {
        loop {
            let cell = Pos::new(
                self.rng.below(self.ground.width()),
                self.rng.below(self.ground.height()),
            );
            if !self.homes.iter().any(|&home| within(home, cell, 17)) {
                return cell;
            }
        }
    }

    fn scatter_rock(&mut self) {
        let area = self.ground.values().len();
        while self
            .ground
            .values()
            .iter()
            .filter(|it| it.is_rock())
            .count()
            * 100
            < area * ROCK_PERCENT
        {
            for _ in 0..area.div_ceil(4_000) {
                let (centre, radius) = (self.wilderness(), 2 + self.rng.below(3));
                self.blot(centre, radius, |old| {
                    if old.is_rock() { old } else { Ground::Rock }
                });
                if radius > 2 {
                    self.blot(
                        centre,
                        1,
                        |old| if old.is_rock() { Ground::Crag } else { old },
                    );
                }
            }
        }
    }

    fn spice_field(&mut self, centre: Pos) {
        for (radius, layers) in [(3, 1), (2, 2), (1, 3)] {
            self.blot(centre, radius, |old| {
                if old.is_desert() {
                    Ground::Spice(layers)
                } else {
                    old
                }
            });
        }
    }

    fn bases_and_worms(&mut self) -> String {
        let [Pos { x, y }, north] = self.homes;
        let mut lines = format!(
            "fremen sietch {x} {y}\nfremen refinery {} {}\n",
            x - 4,
            y - 2
        );
        lines += &format!(
            "fremen collector {} {y}\nfremen peasant {x} {} 2\n",
            x - 4,
            y + 4
        );
        lines += &format!("fremen feydakin {} {} 2\n", x + 1, y - 3);
        let Pos { x, y } = north;
        lines += &format!(
            "harkonnen fortress {x} {}\nharkonnen refinery {} {}\n",
            y - 1,
            x + 3,
            y + 1
        );
        lines += &format!(
            "harkonnen collector {} {y}\nharkonnen trooper {} {} 2\n",
            x + 4,
            x - 1,
            y + 3
        );
        lines + &self.worms()
    }

    fn worms(&mut self) -> String {
        let mut lines = String::new();
        for _ in 0..2 + self.ground.width() / 40 {
            let mut cell = self.wilderness();
            while !self.ground[cell].is_desert() {
                cell = self.wilderness();
            }
            lines += &format!("worm {cell}\n");
        }
        lines
    }

    fn rows(&self) -> String {
        let rows = self.ground.values().chunks(self.ground.width() as usize);
        let letters = rows.flat_map(|row| row.iter().map(|ground| ground.letter()).chain(['\n']));
        "map\n".chars().chain(letters).collect()
    }
}
