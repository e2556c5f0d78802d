//! One moment of a board, and how any rectangle of it is painted.

use std::sync::Arc;

use gridgame_api::Pos;
use gridgame_api::hosting::Look;
use rustc_hash::FxHashMap;

use super::pixels::over;
use super::{Collage, Colors, Geometry, Marker, Oven, Overlay, Pixels, Print, Rect, Viewport};
use crate::table::Table;

/// A look above the cells: a mark, a sprite, a piece on its way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    look: Look,
    pub rect: Rect,
    /// The size it is baked at. Where `rect` has another, it is squeezed or stretched.
    size: (u32, u32),
}

impl Stamp {
    pub fn new(look: &Look, rect: Rect) -> Self {
        Self {
            look: look.clone(),
            rect,
            size: rect.size(),
        }
    }

    /// The same pixels over a rectangle with its sides multiplied.
    pub fn scaled(self, across: f32, down: f32) -> Self {
        Self {
            rect: self.rect.scaled(across, down),
            ..self
        }
    }

    /// The same pixels over another rectangle.
    pub fn stretched(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    fn paint(&self, canvas: &mut Collage, oven: &mut Oven) {
        if self.rect.overlap(canvas.rect).is_some() {
            canvas.add(oven.bake(&self.look, self.size), self.rect);
        }
    }
}

pub struct Scene<'a> {
    pub table: &'a Table,
    pub geometry: &'a Geometry,
    pub viewport: Viewport,
    pub colors: Colors,
    /// Cells that show another look, or none, while an animation runs.
    pub held: &'a FxHashMap<Pos, Option<Look>>,
    pub stamps: &'a [Stamp],
}

impl Scene<'_> {
    pub fn paint(&self, rect: Rect, oven: &mut Oven, marker: &mut Marker) -> Collage {
        let layout = self.table.layout();
        oven.ink = self.colors.ink(layout);
        let mut canvas = Collage::new(rect, self.colors.ground);
        let (board, view) = (
            self.viewport.rect(self.geometry.board),
            Rect::sized(self.viewport.size),
        );
        if let Some(backdrop) = self
            .geometry
            .backdrop
            .as_ref()
            .filter(|_| board.overlap(rect).is_some())
        {
            let (pixels, place) = oven.bake_in_view(backdrop, board, view, rect);
            canvas.add(pixels, place);
        }
        let are_squares_tiny = self.geometry.is_square() && self.viewport.is_far();
        if !are_squares_tiny {
            self.paint_cells(&mut canvas, oven, marker);
        }
        // From afar, a list of the cells would be larger than their pixels.
        if self.viewport.is_far() {
            let mut pixels = canvas.pixels(rect);
            if are_squares_tiny {
                self.paint_tiny_squares(&mut pixels, oven);
            }
            canvas.replace(pixels);
        }
        self.stamps
            .iter()
            .for_each(|stamp| stamp.paint(&mut canvas, oven));
        canvas
    }

    fn needs_tile(&self, look: &Look) -> bool {
        look.image.is_none() && self.geometry.backdrop.is_none()
    }

    fn paint_cells(&self, canvas: &mut Collage, oven: &mut Oven, marker: &mut Marker) {
        for cell in self.geometry.cells_near(self.viewport.area(canvas.rect)) {
            let own = &self.table.grid()[cell];
            let look = self.held.get(&cell).map_or(Some(own), Option::as_ref);
            if self.needs_tile(look.unwrap_or(own))
                && let Some(tile) = marker.stamp(
                    self.geometry,
                    self.viewport,
                    Overlay::Tile(cell, self.colors.tile),
                )
            {
                tile.paint(canvas, oven);
            }
            if let (Some(look), Some(frame)) = (
                look.filter(|look| look.image.is_some() || look.text.is_some()),
                self.geometry.frame(cell),
            ) {
                Stamp::new(look, self.viewport.rect(frame)).paint(canvas, oven);
            }
        }
    }

    /// Goes pixel by pixel, because there may be more cells in view than pixels.
    fn paint_tiny_squares(&self, canvas: &mut Pixels, oven: &mut Oven) {
        let (grid, rect) = (self.table.grid(), canvas.rect);
        let side = self.viewport.scale.ceil() as u32;
        // For each pixel along an axis: its cell, and the pixel within that cell's look.
        let sample = |at: f32, count: u32| {
            (0.0..count as f32)
                .contains(&at)
                .then(|| (at as usize, (at.fract() * side as f32) as usize))
        };
        let columns: Vec<_> = (rect.x..rect.right())
            .map(|x| sample(self.viewport.point(x as f32 + 0.5, 0.0).x, grid.width()))
            .collect();

        let hurried = std::mem::replace(&mut oven.hurried, false);
        let mut baked: FxHashMap<u64, Arc<Print>> = FxHashMap::default();
        let mut bake = |look: &Look| {
            let fresh = || {
                let pixels = oven.bake(look, (side, side));
                if !self.needs_tile(look) {
                    return pixels;
                }
                let mut tile = Pixels::filled(pixels.rect, self.colors.tile);
                tile.draw(&pixels, pixels.rect);
                Arc::new(tile.into())
            };
            baked.entry(look.key()).or_insert_with(fresh).clone()
        };
        let mut last: Option<(u64, Arc<Print>)> = None;
        for (line, y) in canvas.data.chunks_mut(rect.width as usize).zip(rect.y..) {
            let Some((row, down)) =
                sample(self.viewport.point(0.0, y as f32 + 0.5).y, grid.height())
            else {
                continue;
            };
            let looks = &grid.values()[row * grid.width() as usize..];
            for (pixel, column) in line.iter_mut().zip(&columns) {
                let Some((column, across)) = *column else {
                    continue;
                };
                let look = &looks[column];
                let (_, pixels) = match &last {
                    Some(same) if same.0 == look.key() => same,
                    _ => last.insert((look.key(), bake(look))),
                };
                *pixel = over(pixels.row(down)[across], *pixel);
            }
        }
        oven.hurried = hurried;
    }
}
