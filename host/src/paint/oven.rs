//! Bakes looks into pixels, and keeps those that were used lately.

use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use gridgame_api::hosting::Look;
use gridgame_api::{Color, Image, Source, escape_xml, palette};
use resvg::tiny_skia::{self, Pixmap};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::Pixels;
use super::art::{Gallery, Waker};
use crate::text;

const CACHE_BYTES: usize = 48 << 20;
/// A look that is shown larger than this is baked at this size and stretched.
const MAX_SIDE: u32 = 2_560;

/// A cache of two generations. When the young one is full the old one goes, so it holds at most
/// about twice `limit` bytes, and whatever is in use stays.
pub struct Generations<K, V> {
    young: FxHashMap<K, (V, usize)>,
    old: FxHashMap<K, (V, usize)>,
    young_bytes: usize,
    old_bytes: usize,
    limit: usize,
}

impl<K: Hash + Eq + Clone, V> Generations<K, V> {
    pub fn new(limit: usize) -> Self {
        Self {
            young: FxHashMap::default(),
            old: FxHashMap::default(),
            young_bytes: 0,
            old_bytes: 0,
            limit,
        }
    }

    pub fn get(&mut self, key: &K) -> Option<&V> {
        if !self.old.is_empty()
            && let Some((value, bytes)) = self.old.remove(key)
        {
            self.old_bytes -= bytes;
            self.insert(key.clone(), value, bytes);
        }
        self.young.get(key).map(|(value, _)| value)
    }

    pub fn insert(&mut self, key: K, value: V, bytes: usize) {
        if self.young_bytes > self.limit {
            self.old = std::mem::take(&mut self.young);
            self.old_bytes = std::mem::take(&mut self.young_bytes);
        }
        self.young_bytes += bytes;
        self.young_bytes -= self
            .young
            .insert(key, (value, bytes))
            .map_or(0, |(_, replaced)| replaced);
    }

    pub fn bytes(&self) -> usize {
        self.young_bytes + self.old_bytes
    }
}

pub struct Oven {
    gallery: Gallery,
    /// By look: its pixels at the few sizes that were last baked, newest first.
    baked: Generations<u64, Vec<Arc<Pixels>>>,
    ink: Color,
    /// While a zoom or resize is under way, a look baked at any size is good enough.
    pub hurried: bool,
}

impl Oven {
    /// Image files are looked for in `folder`. Without a `waker`, a download is waited for.
    pub fn new(folder: PathBuf, waker: Option<Waker>) -> Self {
        Self {
            gallery: Gallery::new(folder, waker),
            baked: Generations::new(CACHE_BYTES),
            ink: palette::INK,
            hurried: false,
        }
    }

    /// Sets the colour of text that has none of its own.
    pub fn set_ink(&mut self, ink: Color) {
        if std::mem::replace(&mut self.ink, ink) != ink {
            self.baked = Generations::new(CACHE_BYTES);
        }
    }

    /// Takes in the images that have arrived, and says whether anything must be drawn again.
    pub fn collect_downloads(&mut self) -> bool {
        let any = self.gallery.collect();
        if any {
            self.baked = Generations::new(CACHE_BYTES);
        }
        any
    }

    /// Why images failed, since this was last asked.
    pub fn take_failures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.gallery.failures)
    }

    /// The memory that the caches hold.
    pub fn bytes(&self) -> usize {
        self.baked.bytes() + self.gallery.bytes()
    }

    /// The look's pixels. They have the given size, unless that is huge or the oven is hurried.
    pub fn bake(&mut self, look: &Look, (width, height): (u32, u32)) -> Arc<Pixels> {
        let shrink = (MAX_SIDE as f32 / width.max(height) as f32).min(1.0);
        let size = (
            ((width as f32 * shrink) as u32).max(1),
            ((height as f32 * shrink) as u32).max(1),
        );
        let known = self.baked.get(&look.key()).map_or(&[][..], Vec::as_slice);
        if let Some(pixels) = known
            .iter()
            .find(|pixels| pixels.rect.size() == size)
            .or(known.first().filter(|_| self.hurried))
        {
            return pixels.clone();
        }
        let mut sizes: Vec<_> = known
            .iter()
            .filter(|pixels| pixels.bytes() < 1 << 20)
            .take(7)
            .cloned()
            .collect();
        let pixels = Arc::new(self.draw(look, size));
        sizes.insert(0, pixels.clone());
        let bytes = sizes.iter().map(|pixels| pixels.bytes() + 128).sum();
        self.baked.insert(look.key(), sizes, bytes);
        pixels
    }

    /// The look's pixels, not kept.
    pub fn draw(&mut self, look: &Look, (width, height): (u32, u32)) -> Pixels {
        let mut canvas = Pixmap::new(width, height).expect("the size is from 1 to MAX_SIDE");
        let complete = look
            .image
            .as_ref()
            .is_some_and(|image| self.draw_image(image, look, &mut canvas));
        if !complete {
            if let Some(paper) = look.image.as_ref().and_then(|image| image.paper) {
                fill(&mut canvas, paper);
            }
            self.draw_text(look, &mut canvas);
        }
        canvas.into()
    }

    /// Whether every layer could be drawn.
    fn draw_image(&mut self, image: &Image, look: &Look, canvas: &mut Pixmap) -> bool {
        let mut complete = true;
        for layer in &image.layers {
            match &layer.source {
                Source::Fill(color) => fill(canvas, *color),
                Source::Text => self.draw_text(look, canvas),
                source => {
                    complete &= self
                        .gallery
                        .get(source)
                        .map(|art| art.draw(canvas, layer.turn))
                        .is_some()
                }
            }
        }
        complete
    }

    fn draw_text(&mut self, look: &Look, canvas: &mut Pixmap) {
        let Some(text) = look
            .text
            .as_deref()
            .map(str::trim)
            .filter(|text| !text.is_empty())
        else {
            return;
        };
        let text = text::shortened(text, 24);
        let own_ink = look
            .image
            .as_ref()
            .and_then(|image| image.ink.or(image.paper.map(Color::readable_ink)));
        let (ink, size) = (
            own_ink.unwrap_or(self.ink),
            (138.0 / text.width().max(1) as f32).min(56.0),
        );
        let shape = format!(
            r#"<text x="50" y="{}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{ink}">{}</text>"#,
            50.0 + size * 0.35,
            escape_xml(&text)
        );
        self.draw_image(&Image::drawing(shape), look, canvas);
    }
}

fn fill(canvas: &mut Pixmap, color: Color) {
    canvas.fill(tiny_skia::Color::from_rgba8(color.r, color.g, color.b, 255));
}
