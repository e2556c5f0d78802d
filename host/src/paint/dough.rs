//! The slow half of baking, which needs no oven and so can go to another thread.

use std::sync::Arc;

use gridgame_api::Color;
use resvg::tiny_skia::{self, Pixmap};

use super::art::Art;
use super::{Pixels, Print, Rect};

/// A look, and the ink and the number of downloads that it was baked with.
pub(super) type Key = (u64, Color, u32);

pub(super) enum Coat {
    Fill(Color),
    /// Art, turned by so many degrees.
    Art(Arc<Art>, i32),
}

/// A look at one size, with its art at hand, so that any thread can bake it.
pub struct Dough {
    pub(super) key: Key,
    pub(super) size: (u32, u32),
    /// The part that is wanted, if not all of it.
    pub(super) part: Option<Rect>,
    pub(super) coats: Vec<Coat>,
}

pub struct Baked {
    pub(super) key: Key,
    /// The whole look's size, if the pixels are only a part of it.
    pub(super) part_of: Option<(u32, u32)>,
    pub(super) pixels: Print,
}

impl Dough {
    pub fn bake(self) -> Baked {
        Baked {
            key: self.key,
            part_of: self.part.and(Some(self.size)),
            pixels: self.pixels().into(),
        }
    }

    pub(super) fn pixels(&self) -> Pixels {
        let rect = self.part.unwrap_or(Rect::sized(self.size));
        let mut canvas = Pixmap::new(rect.size().0, rect.size().1).expect("no side is 0 or huge");
        for coat in &self.coats {
            match coat {
                Coat::Fill(Color { r, g, b }) => {
                    canvas.fill(tiny_skia::Color::from_rgba8(*r, *g, *b, 255))
                }
                Coat::Art(art, degrees) => {
                    art.draw(&mut canvas, self.size, (rect.x, rect.y), *degrees)
                }
            }
        }
        Pixels {
            rect,
            ..canvas.into()
        }
    }
}
