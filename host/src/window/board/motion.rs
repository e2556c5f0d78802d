//! Animations. The game's state is already final; these only decide what is shown meanwhile.

use std::time::{Duration, Instant};

use gridgame_api::abilities::{Area, Point};
use gridgame_api::hosting::Look;
use gridgame_api::{Cue, Image, Pos};
use rustc_hash::FxHashMap;

use crate::paint::{Geometry, Stamp, Viewport};
use crate::table::{Report, Table};

const FLIP: Duration = Duration::from_millis(260);
const APPEAR: Duration = Duration::from_millis(130);
const BURST: Duration = Duration::from_millis(320);
/// How long dice tumble, on the board and in the panel.
pub const ROLL: Duration = Duration::from_millis(320);
/// More effects than this at once are no longer seen one by one, and are left out.
const MOST_EFFECTS: usize = 400;

/// How a change is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// At once.
    Still,
    /// As a move in a turn-based game.
    Turn,
    /// As one tick of this length: sprites glide evenly until the next.
    Tick(Duration),
}

#[derive(Clone, Copy)]
struct Span {
    start: Instant,
    length: Duration,
}

impl Span {
    fn end(self) -> Instant {
        self.start + self.length
    }

    /// From 0 before the start to 1 at the end.
    fn share(self, now: Instant) -> f32 {
        if now >= self.end() {
            1.0
        } else {
            now.saturating_duration_since(self.start)
                .div_duration_f32(self.length.max(Duration::from_micros(1)))
        }
    }
}

struct Journey {
    path: Vec<Point>,
    span: Span,
    eased: bool,
}

impl Journey {
    /// Longer ways take longer, but never long.
    fn walk(path: Vec<Point>, start: Instant) -> Self {
        let distance: f32 = path
            .windows(2)
            .map(|step| (step[1].x - step[0].x).hypot(step[1].y - step[0].y))
            .sum();
        let millis = (60.0 + 55.0 * distance).min(560.0);
        Self {
            path,
            span: Span {
                start,
                length: Duration::from_millis(millis as u64),
            },
            eased: true,
        }
    }

    fn at(&self, now: Instant) -> Point {
        let share = self.span.share(now);
        let along = if self.eased {
            share * share * (3.0 - 2.0 * share)
        } else {
            share
        } * (self.path.len() - 1) as f32;
        let (from, to) = (
            self.path[along as usize],
            self.path[(along as usize + 1).min(self.path.len() - 1)],
        );
        Point::new(
            from.x + (to.x - from.x) * along.fract(),
            from.y + (to.y - from.y) * along.fract(),
        )
    }
}

enum Effect {
    /// The cell shows this look.
    Hold(Look),
    /// From this look to the cell's own.
    Flip(Look),
    /// Over this look, or over nothing where a piece has just slid away.
    Appear(Option<Look>),
    Burst(Look),
}

#[derive(Default)]
pub struct Motion {
    slides: Vec<(Look, Journey)>,
    effects: Vec<(Pos, Effect, Span)>,
    /// By sprite id.
    glides: FxHashMap<u32, Journey>,
    rolling: Option<(Vec<u32>, Span)>,
}

impl Motion {
    pub fn ends(&self) -> Option<Instant> {
        let journeys = self
            .slides
            .iter()
            .map(|(_, journey)| journey)
            .chain(self.glides.values())
            .map(|journey| journey.span);
        journeys
            .chain(self.effects.iter().map(|effect| effect.2))
            .chain(self.rolling.iter().map(|roll| roll.1))
            .map(Span::end)
            .max()
    }

    pub fn start(
        &mut self,
        table: &Table,
        geometry: &Geometry,
        report: &Report,
        pace: Pace,
        now: Instant,
    ) {
        let cues = if pace == Pace::Still {
            &[]
        } else {
            &report.said.cues[..]
        };
        // A new move never waits: what still runs jumps to its end.
        if pace == Pace::Still && !report.changed.is_empty()
            || pace == Pace::Turn && !report.played.is_empty()
        {
            self.slides.clear();
            self.effects
                .retain(|(_, effect, _)| matches!(effect, Effect::Burst(_)));
        }
        self.effects.retain(|effect| effect.2.end() > now);
        self.slides.retain(|(_, journey)| journey.span.end() > now);
        self.glide(table, geometry, cues, pace, now);
        if cues.is_empty() {
            return;
        }

        let before: FxHashMap<_, _> = report
            .changed
            .iter()
            .rev()
            .map(|(cell, look)| (*cell, look))
            .collect();
        let old_look = |cell: Pos| {
            before
                .get(&cell)
                .copied()
                .or(table.grid().get(cell))
                .cloned()
        };
        let mut arrival = now;
        for cue in cues.iter().take(MOST_EFFECTS) {
            let Cue::Slide {
                piece,
                path,
                beneath,
            } = cue
            else {
                continue;
            };
            let points: Vec<_> = path
                .iter()
                .filter_map(|&cell| Some(geometry.frame(cell)?.centre))
                .collect();
            let Some(&last) = path.last().filter(|_| points.len() > 1) else {
                continue;
            };
            let journey = Journey::walk(points, now);
            arrival = arrival.max(journey.span.end());
            self.effects.extend(
                beneath
                    .clone()
                    .map(Look::from)
                    .or_else(|| old_look(last))
                    .map(|look| (last, Effect::Hold(look), journey.span)),
            );
            self.slides.push((piece.clone().into(), journey));
        }
        let is_left = |cell| {
            cues.iter()
                .any(|cue| matches!(cue, Cue::Slide { path, .. } if path.first() == Some(&cell)))
        };
        let after = |length| Span {
            start: arrival,
            length,
        };
        for cue in cues {
            match cue {
                Cue::Flip(cells) => {
                    self.effects.extend(cells.iter().filter_map(|&cell| {
                        Some((cell, Effect::Flip(old_look(cell)?), after(FLIP)))
                    }))
                }
                Cue::Appear(cells) => self.effects.extend(cells.iter().map(|&cell| {
                    (
                        cell,
                        Effect::Appear(old_look(cell).filter(|_| !is_left(cell))),
                        after(APPEAR),
                    )
                })),
                Cue::Burst(cell, color) => {
                    let ring = format!(
                        r#"<circle cx="50" cy="50" r="44" fill="none" stroke="{color}" stroke-width="7" opacity="0.85"/>"#
                    );
                    self.effects.push((
                        *cell,
                        Effect::Burst(Image::drawing(ring).into()),
                        after(BURST),
                    ));
                }
                Cue::Roll(sprites) => {
                    self.rolling = Some((
                        sprites.clone(),
                        Span {
                            start: now,
                            length: ROLL,
                        },
                    ))
                }
                _ => {}
            }
        }
        self.effects.truncate(MOST_EFFECTS);
    }

    fn glide(
        &mut self,
        table: &Table,
        geometry: &Geometry,
        cues: &[Cue],
        pace: Pace,
        now: Instant,
    ) {
        let mut old = std::mem::take(&mut self.glides);
        for sprite in &table.seen().sprites {
            let (Some(id), Some(Area { centre: goal, .. })) =
                (sprite.id, geometry.area(sprite.place))
            else {
                continue;
            };
            let straight = |path, length| Journey {
                path,
                span: Span { start: now, length },
                eased: false,
            };
            let journey = match (old.remove(&id), pace) {
                (Some(journey), _) if journey.path.last() == Some(&goal) => journey,
                (None, _) | (_, Pace::Still) => straight(vec![goal], Duration::ZERO),
                (Some(journey), Pace::Tick(length)) => {
                    straight(vec![journey.at(now), goal], length)
                }
                (Some(journey), Pace::Turn) => {
                    let via = cues.iter().filter_map(|cue| {
                        if let Cue::Walk { sprite, via } = cue {
                            (*sprite == id).then_some(via)
                        } else {
                            None
                        }
                    });
                    Journey::walk(
                        std::iter::once(journey.at(now))
                            .chain(via.flatten().copied())
                            .chain([goal])
                            .collect(),
                        now,
                    )
                }
            };
            self.glides.insert(id, journey);
        }
    }

    /// Adds the sprites and all that moves to `stamps`. Returns the cells that look different now.
    pub fn frame(
        &self,
        table: &Table,
        geometry: &Geometry,
        viewport: Viewport,
        now: Instant,
        stamps: &mut Vec<Stamp>,
    ) -> FxHashMap<Pos, Option<Look>> {
        let mut held = FxHashMap::default();
        let mut bursts = Vec::new();
        for (cell, effect, span) in self.effects.iter().filter(|effect| effect.2.end() > now) {
            let (Some(frame), Some(own)) = (geometry.frame(*cell), table.grid().get(*cell)) else {
                continue;
            };
            let (share, rect) = (span.share(now), viewport.rect(frame));
            match effect {
                Effect::Hold(look) => _ = held.insert(*cell, Some(look.clone())),
                Effect::Flip(old) if share == 0.0 => {
                    _ = held.entry(*cell).or_insert_with(|| Some(old.clone()))
                }
                Effect::Appear(old) if share == 0.0 => {
                    _ = held.entry(*cell).or_insert_with(|| old.clone())
                }
                Effect::Flip(old) => {
                    held.insert(*cell, None);
                    stamps.push(
                        Stamp::new(if share < 0.5 { old } else { own }, rect)
                            .scaled((share * std::f32::consts::PI).cos().abs(), 1.0),
                    );
                }
                Effect::Appear(old) => {
                    held.insert(*cell, old.clone());
                    stamps.push(Stamp::new(own, rect).scaled(0.4 + 0.6 * share, 0.4 + 0.6 * share));
                }
                Effect::Burst(ring) if share > 0.0 => {
                    let piece = geometry.piece_frame();
                    let widest = viewport.rect(Area::new(
                        frame.centre,
                        piece.width * 1.8,
                        piece.width * 1.8,
                    ));
                    bursts.push(
                        Stamp::new(ring, widest)
                            .scaled(0.3 + 0.7 * share.sqrt(), 0.3 + 0.7 * share.sqrt()),
                    );
                }
                Effect::Burst(_) => {}
            }
        }
        for sprite in &table.seen().sprites {
            let Some(mut area) = geometry.area(sprite.place) else {
                continue;
            };
            area.centre = sprite
                .id
                .and_then(|id| self.glides.get(&id))
                .map_or(area.centre, |journey| journey.at(now));
            let rolling = self.rolling.as_ref().filter(|(ids, span)| {
                span.end() > now && sprite.id.is_some_and(|id| ids.contains(&id))
            });
            // In steps of 30°, so that a roll bakes few pictures.
            let tumbled = rolling
                .zip(sprite.element.image.clone())
                .map(|((_, span), image)| {
                    Look::from(image.turned(((1.0 - span.share(now)).powi(2) * 9.0) as i32 * -30))
                });
            stamps.push(Stamp::new(
                tumbled.as_ref().unwrap_or(&sprite.element),
                viewport.rect(area),
            ));
        }
        let sliding = self
            .slides
            .iter()
            .filter(|(_, journey)| journey.span.end() > now);
        stamps.extend(sliding.map(|(piece, journey)| {
            Stamp::new(
                piece,
                viewport.rect(Area {
                    centre: journey.at(now),
                    ..geometry.piece_frame()
                }),
            )
        }));
        stamps.extend(bursts);
        held
    }
}
