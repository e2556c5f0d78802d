//! iced's software renderer, with a quick way to put the board on screen.
//!
//! iced sends every image through a general transforming pipeline, which costs about ten times a
//! plain copy, and the board is most of the window. So the board is no iced image but an
//! *underlay*: iced draws its widgets on clear ground, and the underlay's pixels are then laid
//! beneath them.

mod changes;
mod compositor;
mod delegate;

use std::sync::Arc;

use changes::Changes;
use iced::advanced::graphics::Viewport;
use iced::{Color, Font, Rectangle};
use iced_tiny_skia::Layer;
use resvg::tiny_skia::{Mask, PixmapMut};

use crate::paint::{Collage, Rect, overwrite, underlay};

/// A part of the board, and its place in the window.
#[derive(Clone)]
struct Tile(Rect, Arc<Collage>);

pub struct Renderer {
    widgets: iced_tiny_skia::Renderer,
    underlay: Vec<Tile>,
}

/// What a buffer of pixels shows, so that the next frame need repaint only the difference.
#[derive(Clone)]
pub struct Frame {
    layers: Vec<Layer>,
    underlay: Vec<Tile>,
    ground: Color,
}

impl Renderer {
    pub fn new(default_font: Font, default_text_size: iced::Pixels) -> Self {
        Self {
            widgets: iced_tiny_skia::Renderer::new(default_font, default_text_size),
            underlay: Vec::new(),
        }
    }

    /// Shows a picture beneath every widget, moved by `offset` physical pixels.
    pub(super) fn underlay(&mut self, picture: &Arc<Collage>, (dx, dy): (i32, i32)) {
        self.underlay
            .push(Tile(picture.rect.moved(dx, dy), picture.clone()));
    }

    /// Brings `target`, which shows `before` or nothing, up to what has been drawn. Its pixels
    /// are BGRA. Returns what it shows now.
    pub fn paint(
        &mut self,
        target: &mut PixmapMut,
        mask: &mut Mask,
        viewport: &Viewport,
        ground: Color,
        before: Option<&Frame>,
    ) -> Frame {
        let now = Frame {
            layers: self.widgets.layers().to_vec(),
            underlay: self.underlay.clone(),
            ground,
        };
        let Changes { bare_tiles, areas } = Changes::between(before, &now, viewport);
        self.widgets
            .draw(target, mask, viewport, &areas, Color::TRANSPARENT);

        let window = Rect::sized((target.width(), target.height()));
        let pixels = target.data_mut().as_chunks_mut().0;
        let row_of = |rect: Rect, y: i32| {
            let start = (y * window.width + rect.x) as usize;
            start..start + rect.width as usize
        };
        let mut lay =
            |Tile(place, tile): &Tile, within: Rect, how: fn(&mut [[u8; 4]], &[[u8; 4]])| {
                let Some(part) = place.overlap(within) else {
                    return;
                };
                let picture = tile.pixels(part.moved(tile.rect.x - place.x, tile.rect.y - place.y));
                for (row, y) in picture.data.chunks(part.width as usize).zip(part.y..) {
                    how(&mut pixels[row_of(part, y)], row);
                }
            };
        bare_tiles
            .into_iter()
            .for_each(|tile| lay(tile, window, overwrite));

        // What is opaque already stays as it is, so areas may overlap, and the ground can come last.
        let areas = areas
            .iter()
            .filter_map(|area| pixels_of(*area * viewport.scale_factor()).overlap(window));
        for area in areas.clone() {
            now.underlay
                .iter()
                .for_each(|tile| lay(tile, area, underlay));
        }
        let ground = vec![ground.into_rgba8(); window.width as usize];
        for area in areas {
            (area.y..area.bottom()).for_each(|y| underlay(&mut pixels[row_of(area, y)], &ground));
        }
        now
    }
}

/// Every pixel that the area touches.
fn pixels_of(area: Rectangle) -> Rect {
    let (x, y) = (area.x.floor() as i32, area.y.floor() as i32);
    Rect {
        x,
        y,
        width: (area.x + area.width).ceil() as i32 - x,
        height: (area.y + area.height).ceil() as i32 - y,
    }
}
