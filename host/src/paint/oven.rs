//! Bakes looks into pixels, and keeps those that were used lately.

use std::path::PathBuf;
use std::sync::Arc;

use gridgame_api::hosting::Look;
use gridgame_api::{Color, Image, Label, Source, palette};
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::art::{Gallery, Waker};
use super::dough::{Baked, Coat, Dough, Key};
use super::{Generations, Pixels, Print, Rect};
use crate::text;

const CACHE_BYTES: usize = 48 << 20;
/// A look that is shown larger than this is baked at this size and stretched.
const MAX_SIDE: u32 = 2_560;
const STAND_IN_SIDE: f32 = 800.0;

/// A look, its size, and the part of it that is wanted, if not all.
type Order = (Look, (u32, u32), Option<Rect>);

pub struct Oven {
    gallery: Gallery,
    /// By look: its pixels at the few sizes that were last baked, newest first.
    baked: Generations<Key, Vec<Arc<Print>>>,
    /// The colour of text that has none of its own.
    pub ink: Color,
    /// How often images have arrived.
    arrivals: u32,
    /// While a zoom, pan or resize is under way, a look baked at any size is good enough.
    pub hurried: bool,
    /// The looks that were given out at another size than was asked for.
    stood_in_for: FxHashSet<Order>,
    /// The part that was last baked of a look too large to bake whole.
    close_up: Option<(Key, (u32, u32), Arc<Print>)>,
}

impl Oven {
    /// Image files are looked for in `folder`. Without a `waker`, a download is waited for.
    pub fn new(folder: PathBuf, waker: Option<Waker>) -> Self {
        Self {
            gallery: Gallery::new(folder, waker),
            baked: Generations::new(CACHE_BYTES),
            ink: palette::INK,
            arrivals: 0,
            close_up: None,
            hurried: false,
            stood_in_for: FxHashSet::default(),
        }
    }

    /// Takes in the images that have arrived, and says whether anything must be drawn again.
    pub fn collect_downloads(&mut self) -> bool {
        let any = self.gallery.collect();
        self.arrivals += u32::from(any);
        any
    }

    /// Why images failed, since this was last asked.
    pub fn take_failures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.gallery.failures)
    }

    /// The memory that the caches hold.
    pub fn bytes(&self) -> usize {
        self.baked.bytes()
            + self.gallery.bytes()
            + self
                .close_up
                .as_ref()
                .map_or(0, |(.., pixels)| pixels.bytes())
    }

    /// The look's pixels. They have the given size, unless that is huge or the oven is hurried.
    pub fn bake(&mut self, look: &Look, (width, height): (u32, u32)) -> Arc<Print> {
        let shrink = (MAX_SIDE as f32 / width.max(height) as f32).min(1.0);
        let size = (
            ((width as f32 * shrink) as u32).max(1),
            ((height as f32 * shrink) as u32).max(1),
        );
        let known = self
            .baked
            .get(&self.key(look))
            .map_or(&[][..], Vec::as_slice);
        if let Some(pixels) = known.iter().find(|pixels| pixels.rect.size() == size) {
            return pixels.clone();
        }
        if let Some(stand_in) = known.first().filter(|_| self.hurried) {
            self.stood_in_for.insert((look.clone(), size, None));
            return stand_in.clone();
        }
        let baked = self.dough(look, size, None).bake();
        self.keep(baked)
    }

    /// Like [`bake`](Self::bake), but sharp at any size: of a huge look that lies over `place`, it
    /// bakes only what is in the `view`. Returns pixels that cover `needed`, and their place.
    pub fn bake_in_view(
        &mut self,
        look: &Look,
        place: Rect,
        view: Rect,
        needed: Rect,
    ) -> (Arc<Print>, Rect) {
        let (key, size) = (self.key(look), place.size());
        if size.0.max(size.1) <= MAX_SIDE {
            return (self.bake(look, size), place);
        }
        let within = |rect: Rect| {
            rect.overlap(place)
                .map(|part| part.moved(-place.x, -place.y))
        };
        let at_hand = self.close_up.as_ref().filter(|(of, whole, pixels)| {
            (*of, *whole) == (key, size)
                && within(needed).is_some_and(|part| part.overlap(pixels.rect) == Some(part))
        });
        let part = match at_hand {
            Some((.., pixels)) => pixels.clone(),
            None if self.hurried
                && let Some(stand_in) = self.baked.get(&key).and_then(|sizes| sizes.first()) =>
            {
                self.stood_in_for.insert((look.clone(), size, within(view)));
                return (stand_in.clone(), place);
            }
            None => {
                if self.baked.get(&key).is_none() {
                    // A stand-in for later.
                    let shrink = STAND_IN_SIDE / size.0.max(size.1) as f32;
                    self.bake(look, place.scaled(shrink, shrink).size());
                }
                let baked = self.dough(look, size, within(view)).bake();
                self.keep(baked)
            }
        };
        let rect = part.rect.moved(place.x, place.y);
        (part, rect)
    }

    /// The look's pixels, not kept.
    pub fn draw(&mut self, look: &Look, size: (u32, u32)) -> Pixels {
        self.dough(look, size, None).pixels()
    }

    pub fn keep(&mut self, baked: Baked) -> Arc<Print> {
        let (key, pixels) = (baked.key, Arc::new(baked.pixels));
        if let Some(size) = baked.part_of {
            self.close_up = Some((key, size, pixels.clone()));
            return pixels;
        }
        let older = self.baked.get(&key).into_iter().flatten();
        let older = older.filter(|pixels| pixels.bytes() < 1 << 20).take(7);
        let sizes: Vec<_> = [&pixels].into_iter().chain(older).cloned().collect();
        let bytes = sizes.iter().map(|pixels| pixels.bytes() + 128).sum();
        self.baked.insert(key, sizes, bytes);
        pixels
    }

    /// What is left to bake for the stand-ins that were given out.
    pub fn take_backlog(&mut self) -> Vec<Dough> {
        let backlog = std::mem::take(&mut self.stood_in_for).into_iter();
        backlog
            .map(|(look, size, part)| self.dough(&look, size, part))
            .collect()
    }

    pub fn forget_backlog(&mut self) {
        self.stood_in_for.clear();
    }

    fn key(&self, look: &Look) -> Key {
        (look.key(), self.ink, self.arrivals)
    }

    fn dough(&mut self, look: &Look, size: (u32, u32), part: Option<Rect>) -> Dough {
        let (mut coats, mut is_complete) = (Vec::new(), look.image.is_some());
        for layer in look.image.iter().flat_map(|image| &image.layers) {
            match &layer.source {
                Source::Fill(color) => coats.push(Coat::Fill(*color)),
                Source::Text => coats.extend(self.lettering(look)),
                source => match self.gallery.get(source) {
                    Some(art) => coats.push(Coat::Art(art, layer.turn)),
                    None => is_complete = false,
                },
            }
        }
        if !is_complete {
            coats.extend(
                look.image
                    .as_ref()
                    .and_then(|image| image.paper)
                    .map(Coat::Fill),
            );
            coats.extend(self.lettering(look));
        }
        Dough {
            key: self.key(look),
            size,
            part,
            coats,
        }
    }

    fn lettering(&mut self, look: &Look) -> Option<Coat> {
        let text = look
            .text
            .as_deref()
            .map(str::trim)
            .filter(|text| !text.is_empty())?;
        let text = text::shortened(text, 24);
        let own_ink = look
            .image
            .as_ref()
            .and_then(|image| image.ink.or(image.paper.map(Color::readable_ink)));
        let (ink, size) = (
            own_ink.unwrap_or(self.ink),
            (138.0 / text.width().max(1) as f32).min(56.0),
        );
        let shape = Label::new(text, size, ink).at(50.0, 50.0);
        let art = self
            .gallery
            .get(&Image::drawing(shape).layers.first()?.source)?;
        Some(Coat::Art(art, 0))
    }
}
