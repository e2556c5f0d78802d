//! A sound game, until the environment variable `FAULT` gives it one fault.
//!
//! The command `X Y` adds one to a counter and rolls a die for the score. A counter at 5 wins. A
//! click selects a counter, and a second click on it or an arrow key adds to it.
//!
//! | `FAULT` | What happens |
//! |---|---|
//! | the name of a flaw, such as `non-determinism` | that flaw, most of them once a counter is at 2 |
//! | `panic-in-METHOD` | a panic in one of the eight methods; in play, once a counter is at 2 |
//! | `panic-loading`, `crash-loading`, `hang-loading` | that, as the plugin is loaded |

use std::cell::RefCell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use gridgame_api::Changes;
use gridgame_api::prelude::*;

const SIZE: (u32, u32) = (3, 2);
const RIPE: u8 = 2;
const WINNING: u8 = 5;

thread_local! {
    /// Its destructor runs when a thread ends, which crashes a host that has unloaded the library.
    static LAST_COMMAND: RefCell<String> = const { RefCell::new(String::new()) };
}

fn has(fault: &str) -> bool {
    static FAULT: LazyLock<String> = LazyLock::new(|| std::env::var("FAULT").unwrap_or_default());
    *FAULT == fault
}

/// Panics, crashes or hangs, if the fault is one of those words followed by `place`.
fn fail(place: &str) {
    let has = |way| has(&format!("{way}{place}"));
    assert!(!has("panic"), "on purpose{place}");
    if has("crash") {
        std::process::abort();
    }
    while has("hang") {
        std::thread::park();
    }
}

fn game() -> Definition<Counters> {
    fail("-loading");
    Definition::<Counters>::new("faulty", "Faulty")
        .command("X Y", "adds one to a counter")
        .marks(|game| {
            let outside = game.shows("bad-answer").then_some(Pos::new(9, 9));
            Vec::from_iter(
                outside
                    .or(game.selected)
                    .map(|cell| MarkKind::Selected.on(cell)),
            )
        })
        .score(|game| Score::most(game.pips, "pips"))
        .advisor(|_, _| {
            let advice = Advice::play(if has("bad-advice") { "9 9" } else { "0 0" });
            Ok(if has("bad-preview") {
                advice.previewed_by("0 0")
            } else {
                advice
            })
        })
        .snapshots()
        .turns()
}

gridgame_api::export!(game);

#[derive(Default)]
struct Counters {
    counts: Grid<u8>,
    pips: u32,
    rng: Rng,
    selected: Option<Pos>,
}

impl Counters {
    fn reached(&self, count: u8) -> bool {
        self.counts.values().iter().any(|&known| known >= count)
    }

    fn shows(&self, fault: &str) -> bool {
        has(fault) && self.reached(RIPE)
    }

    fn fail_when_ripe(&self, place: &str) {
        if self.reached(RIPE) {
            fail(place);
        }
    }

    fn add(&mut self, cell: Pos) -> Step {
        static ROLLS: AtomicU32 = AtomicU32::new(0);
        self.counts[cell] += 1;
        self.pips += u32::from(self.rng.die());
        if self.shows("non-determinism") {
            self.pips += ROLLS.fetch_add(1, Ordering::Relaxed);
        }
        self.fail_when_ripe("");
        Step::played(cell).ending(self.outcome())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.reached(WINNING).then_some(Outcome::Won)
    }
}

impl GridGame for Counters {
    type Element = u8;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        fail("-in-init");
        if has("bad-level") {
            return Err("no level will do".into());
        }
        *self = Self {
            counts: Grid::new(SIZE.0, SIZE.1, 0),
            pips: if has("init-keeps-state") {
                self.pips
            } else {
                0
            },
            rng: Rng::new(level.seed),
            selected: None,
        };
        Ok(())
    }

    fn run(&mut self, _out: &mut dyn GameOutput) -> Reply {
        fail("-in-run");
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, _out: &mut dyn GameOutput) -> Reply {
        LAST_COMMAND.set(command.into());
        let cell = match command {
            "selected" if has("move-does-not-replay") => self.selected.ok_or("select one".into()),
            _ => self.counts.parse_cell(command),
        };
        if cell.is_err() && self.shows("refusal-changed-state") {
            self.pips += 1;
        }
        let step = self.add(cell?);
        self.fail_when_ripe("-in-do_command");
        Ok(step)
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = u8> {
        self.fail_when_ripe("-in-get_grid_provider");
        self
    }

    fn get_text_for(&self, count: &u8) -> Option<String> {
        self.fail_when_ripe("-in-get_text_for");
        Some(count.to_string())
    }

    fn get_image_for(&self, &count: &u8) -> Option<Image> {
        self.fail_when_ripe("-in-get_image_for");
        (has("bad-image") && count == RIPE).then(|| Image::drawing("<circle"))
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, _out: &mut dyn GameOutput) -> Reply {
        let cell = Pos::new(x, y);
        if self.selected.replace(cell) != Some(cell) {
            return Ok(Step::viewed());
        }
        let step = self.add(cell);
        self.fail_when_ripe("-in-grid_element_selected");
        Ok(if has("move-does-not-replay") {
            Step::played("selected").ending(step.outcome)
        } else {
            step
        })
    }

    fn direction_input(&mut self, _dx: i32, _dy: i32, _out: &mut dyn GameOutput) -> Reply {
        let step = self.add(self.selected.unwrap_or_default());
        self.fail_when_ripe("-in-direction_input");
        Ok(if has("unreported-move") {
            Step::viewed()
        } else {
            step
        })
    }
}

impl GridProvider for Counters {
    type Element = u8;

    fn width(&self) -> u32 {
        SIZE.0
    }

    fn height(&self) -> u32 {
        SIZE.1
    }

    fn element_at(&self, cell: Pos) -> u8 {
        self.counts[cell]
    }

    fn take_changes(&self) -> Changes {
        if self.shows("unreported-cell") {
            return Changes::Cells(Vec::new());
        }
        self.counts.take_changes()
    }
}

impl Turns for Counters {
    fn moves(&self) -> Vec<String> {
        let width = SIZE.0 + u32::from(self.shows("bad-move-list"));
        Pos::all(width, SIZE.1)
            .map(|cell| cell.to_string())
            .collect()
    }
}

impl Snapshot for Counters {
    type State = (Grid<u8>, u32, Rng);

    fn snapshot(&self) -> Self::State {
        (self.counts.clone(), self.pips, self.rng.clone())
    }

    fn restore(&mut self, (counts, pips, rng): Self::State) -> Result<Option<Outcome>, Refusal> {
        if (counts.width(), counts.height()) != SIZE && !has("junk-snapshot") {
            return Err("the counters must be 3 by 2".into());
        }
        (self.counts, self.pips, self.selected) = (counts, pips, None);
        if !has("snapshot-round-trip") {
            self.rng = rng;
        }
        Ok(self.outcome())
    }
}
