//! A picture that is only a list of other pictures, and so takes next to no memory.

use std::sync::Arc;

use gridgame_api::Color;

use super::{Pixels, Print, Rect};

pub struct Collage {
    pub rect: Rect,
    ground: Color,
    /// From the bottom up, each with the place that it is stretched over.
    pieces: Vec<(Arc<Print>, Rect)>,
}

impl Collage {
    pub fn new(rect: Rect, ground: Color) -> Self {
        Self {
            rect,
            ground,
            pieces: Vec::new(),
        }
    }

    pub fn add(&mut self, piece: Arc<Print>, place: Rect) {
        self.pieces.push((piece, place));
    }

    /// Puts pixels that cover all of it in the place of its pieces.
    pub fn replace(&mut self, pixels: Pixels) {
        self.pieces = vec![(Arc::new(pixels.into()), self.rect)];
    }

    /// The opaque pixels of a part of it.
    pub fn pixels(&self, part: Rect) -> Pixels {
        let mut canvas = Pixels::filled(part, self.ground);
        self.pieces
            .iter()
            .for_each(|(piece, place)| canvas.draw(piece, *place));
        canvas
    }
}
