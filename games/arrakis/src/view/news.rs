//! Turning the events that the Fremen witness into messages, sounds and passing effects.

use std::collections::BTreeMap;

use gridgame_api::prelude::*;

use super::sprites::{SLOTS, point, sprite};
use super::{Element, sounds, text};
use crate::guide;
use crate::numbers::Side::Fremen;
use crate::numbers::{Kind, SECOND, UnitKind};
use crate::rules::{Event, Spot, World};

/// More effects than this at once would only hide the battle.
const MOST_EFFECTS: usize = 96;

/// Something that is not said or sounded again until some time has passed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Gunfire,
    Deaths,
    Attack,
    Skirmish,
    Stores,
    Stuck,
    WormSign,
    Burial,
    Storm,
    Habitat,
    Goal,
}

impl Topic {
    /// Soldiers are hit all the time, which must not drown out an attack on the base.
    fn of_hit(kind: Kind) -> Self {
        match kind {
            Kind::Unit(kind) if kind.is_soldier() => Self::Skirmish,
            _ => Self::Attack,
        }
    }

    fn pause(self) -> u32 {
        match self {
            Self::Gunfire | Self::Deaths => 3,
            Self::Stuck | Self::WormSign => 8 * SECOND,
            Self::Attack | Self::Skirmish | Self::Burial | Self::Habitat => 25 * SECOND,
            Self::Stores | Self::Storm | Self::Goal => 45 * SECOND,
        }
    }
}

struct Effect {
    serial: u32,
    element: Element,
    from: Pos,
    to: Pos,
    size: f32,
    age: u8,
}

#[derive(Default)]
pub struct News {
    pub last_alert: Option<Pos>,
    quiet_until: BTreeMap<Topic, u32>,
    effects: Vec<Effect>,
    serial: u32,
    tick: u32,
}

impl News {
    /// Tells of one tick.
    pub fn tell(&mut self, world: &mut World, out: &mut dyn GameOutput) {
        self.tick = world.state.tick;
        self.effects.retain_mut(|effect| {
            effect.age += 1;
            effect.age
                < if matches!(effect.element, Element::Blast(_)) {
                    6
                } else {
                    3
                }
        });
        let mut swallowed = Vec::new();
        for event in std::mem::take(&mut world.events) {
            match event {
                Event::Swallowed(_, _, cell) => swallowed.push(cell),
                // That death has been told, and leaves no wreck.
                Event::Destroyed(_, _, cell) if swallowed.contains(&cell) => continue,
                _ => {}
            }
            self.show(world, event, out);
            self.announce(world, event, out);
        }
        self.watch_nature(world, out);
        if let Some(ending) = world.ending() {
            out.info(text::ending(ending));
        }
    }

    pub fn effects(&self) -> impl Iterator<Item = Sprite<Element>> {
        self.effects.iter().map(|effect| {
            let element = match effect.element {
                Element::Shot(_) if effect.age == 2 => Element::Spark,
                Element::Blast(_) => Element::Blast(effect.age),
                element => element,
            };
            let cell = if effect.age == 0 {
                effect.from
            } else {
                effect.to
            };
            let id = effect.serial.wrapping_mul(SLOTS) + SLOTS - 1;
            sprite(Some(id), element, point(Spot::of(cell)), effect.size)
        })
    }

    fn is_due(&mut self, topic: Topic) -> bool {
        let until = self.quiet_until.entry(topic).or_default();
        let due = *until <= self.tick;
        if due {
            *until = self.tick + topic.pause();
        }
        due
    }

    fn add(&mut self, element: Element, from: Pos, to: Pos, size: f32) {
        if self.effects.len() < MOST_EFFECTS {
            self.serial = self.serial.wrapping_add(1);
            self.effects.push(Effect {
                serial: self.serial,
                element,
                from,
                to,
                size,
                age: 0,
            });
        }
    }

    fn show(&mut self, world: &World, event: Event, out: &mut dyn GameOutput) {
        let sees = |cell| world.sees(Fremen, cell);
        let sound = match event {
            Event::Shot { by, from, to } if sees(to) => {
                self.add(
                    Element::Shot(by),
                    if sees(from) { from } else { to },
                    to,
                    1.0,
                );
                self.is_due(Topic::Gunfire).then(sounds::shot)
            }
            Event::Healed(cell) => {
                self.add(Element::Blessing, cell, cell, 1.0);
                None
            }
            Event::Destroyed(side, kind, cell) if side == Fremen || sees(cell) => {
                let building = matches!(kind, Kind::Building(_));
                self.add(
                    Element::Blast(0),
                    cell,
                    cell,
                    if building { 3.5 } else { 1.1 },
                );
                if building {
                    Some(sounds::collapse())
                } else {
                    self.is_due(Topic::Deaths).then(sounds::fall)
                }
            }
            Event::Swallowed(side, _, cell) if side == Fremen || sees(cell) => {
                out.cue(Cue::Burst(cell, palette::WOOD));
                Some(sounds::gulp())
            }
            Event::Made(Fremen, ..) => Some(sounds::ready()),
            Event::Delivered(Fremen) => Some(sounds::delivery()),
            Event::Thumped(_) => Some(sounds::thump()),
            Event::Mounted(_) | Event::LessonLearnt => Some(sounds::fanfare()),
            Event::WormDied => Some(sounds::lament()),
            _ => None,
        };
        sound.into_iter().for_each(|sound| out.cue(sound.into()));
    }

    fn announce(&mut self, world: &World, event: Event, out: &mut dyn GameOutput) {
        let name = |kind: Kind| match kind {
            Kind::Unit(UnitKind::Feydakin | UnitKind::Sayyadina) => kind.title.clone(),
            _ => kind.title.to_lowercase(),
        };
        match event {
            Event::Hit(Fremen, kind, cell) if self.is_due(Topic::of_hit(kind)) => {
                self.alert(
                    cell,
                    &format!("Your {} is under attack", name(kind)),
                    sounds::alarm(),
                    out,
                );
            }
            Event::WormSign(Fremen, cell) if self.is_due(Topic::WormSign) => {
                self.alert(cell, "Worm sign! Only rock is safe", sounds::rumble(), out);
            }
            Event::Found(cell) if world.sees(Fremen, cell) => {
                self.alert(
                    cell,
                    "A patrol has found your plantings, and a raid will follow",
                    sounds::alarm(),
                    out,
                );
            }
            Event::Buried(cell) if world.sees(Fremen, cell) && self.is_due(Topic::Burial) => {
                self.alert(
                    cell,
                    "The storm is burying untended plants",
                    sounds::wind(),
                    out,
                );
            }
            Event::Swallowed(Fremen, kind, cell) => {
                self.last_alert = Some(cell);
                out.warning(&format!(
                    "A worm has swallowed your {}.",
                    name(Kind::Unit(kind))
                ));
            }
            Event::Destroyed(
                Fremen,
                kind @ (Kind::Building(_) | Kind::Unit(UnitKind::Collector)),
                cell,
            ) => {
                self.last_alert = Some(cell);
                out.warning(&format!("Your {} is destroyed.", name(kind)));
            }
            Event::Destroyed(_, kind @ Kind::Building(_), _) => {
                out.info(&format!("A Harkonnen {} has fallen.", name(kind)));
            }
            Event::GaveUp(Fremen, kind, cell) if self.is_due(Topic::Stuck) => {
                out.info(&format!(
                    "Your {} at {cell} can't get there.",
                    name(Kind::Unit(kind))
                ));
            }
            Event::StoresFull(Fremen) if self.is_due(Topic::Stores) => {
                out.warning("Your spice stores are full. Spend some, or build a silo.");
            }
            Event::Made(Fremen, kind, _) => out.info(&format!("{} ready.", kind.title)),
            Event::Mounted(cell) => {
                self.last_alert = Some(cell);
                out.info("Your Feydakin rides the worm! Send him where it should go.");
            }
            Event::WormDied => out.warning(&format!(
                "A worm has died, as damp sand spreads: {} left.",
                world.state.worms.len()
            )),
            Event::WormHatched => out.info("A young worm stirs in the deep desert."),
            Event::LessonLearnt => guide::current(world)
                .into_iter()
                .for_each(|lesson| out.info(&lesson.to_string())),
            _ => {}
        }
    }

    fn watch_nature(&mut self, world: &World, out: &mut dyn GameOutput) {
        let (left, whole) = world.habitat();
        if left * 5 < whole && self.is_due(Topic::Habitat) {
            out.warning("The worms are running out of dry sand. Stop planting, or uproot, or you will lose.");
            out.cue(sounds::alarm().into());
        }
        if world.is_green_enough() && text::is_planting(world) && self.is_due(Topic::Goal) {
            out.warning(
                "The green goal is met. Stop your peasants (P, then S) to spare the worms.",
            );
            out.cue(Sound::chime().into());
        }
        let storm = world
            .state
            .storms
            .iter()
            .map(|storm| storm.at.cell())
            .find(|&eye| world.sees(Fremen, eye));
        if let Some(eye) = storm.filter(|_| self.is_due(Topic::Storm)) {
            self.alert(
                eye,
                "A sandstorm harms units that are off the rock",
                sounds::wind(),
                out,
            );
        }
    }

    fn alert(&mut self, cell: Pos, text: &str, sound: Sound, out: &mut dyn GameOutput) {
        self.last_alert = Some(cell);
        out.warning(&format!("{text} (at {cell}; J shows it)."));
        out.cue(Cue::Burst(cell, palette::RED));
        out.cue(sound.into());
    }
}
