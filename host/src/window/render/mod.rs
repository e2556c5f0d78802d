//! iced's software renderer, with a quick way to put the board on screen.
//!
//! iced sends every image through a general transforming pipeline, which costs about ten times a
//! plain copy, and the board is most of the window. So the board is no iced image but an
//! *underlay*: iced draws its widgets on clear ground, and the underlay's pixels are then laid
//! beneath them.

mod compositor;
mod delegate;

use std::sync::Arc;

use iced::advanced::graphics::{Viewport, damage};
use iced::{Color, Font, Rectangle};
use iced_tiny_skia::Layer;
use resvg::tiny_skia::{Mask, PixmapMut};

use crate::paint::{Collage, Rect, underlay};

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
        let (scale, whole) = (
            viewport.scale_factor(),
            Rectangle::with_size(viewport.logical_size()),
        );
        let now = Frame {
            layers: self.widgets.layers().to_vec(),
            underlay: self.underlay.clone(),
            ground,
        };
        let changed = match before.filter(|before| before.ground == ground) {
            Some(before) => {
                let logical = |Tile(rect, _): &Tile| {
                    vec![
                        Rectangle {
                            x: rect.x as f32,
                            y: rect.y as f32,
                            width: rect.width as f32,
                            height: rect.height as f32,
                        } * (1.0 / scale),
                    ]
                };
                let tiles = damage::list(&before.underlay, &now.underlay, logical, |a, b| {
                    a.0 == b.0 && Arc::ptr_eq(&a.1, &b.1)
                });
                merged(
                    damage::diff(
                        &before.layers,
                        &now.layers,
                        |layer| vec![layer.bounds],
                        Layer::damage,
                    )
                    .into_iter()
                    .chain(tiles),
                    whole,
                )
            }
            None => vec![whole],
        };
        self.widgets
            .draw(target, mask, viewport, &changed, Color::TRANSPARENT);

        let (width, window) = (
            target.width() as usize,
            Rect::sized((target.width(), target.height())),
        );
        let physical = |area: &Rectangle| {
            let area = *area * scale;
            let (x, y) = (area.x.floor() as i32, area.y.floor() as i32);
            Rect {
                x,
                y,
                width: (area.x + area.width).ceil() as i32 - x,
                height: (area.y + area.height).ceil() as i32 - y,
            }
            .overlap(window)
        };
        let changed: Vec<_> = changed.iter().filter_map(physical).collect();
        let pixels = target.data_mut().as_chunks_mut().0;
        let row_of = |rect: Rect, y: i32| {
            y as usize * width + rect.x as usize..y as usize * width + rect.right() as usize
        };
        let ground = vec![ground.into_rgba8(); width];
        // What is opaque already stays as it is, so rectangles may overlap, and the ground can come last.
        for &rect in &changed {
            for Tile(place, tile) in &self.underlay {
                let Some(part) = place.overlap(rect) else {
                    continue;
                };
                let beneath = tile.pixels(part.moved(tile.rect.x - place.x, tile.rect.y - place.y));
                for (beneath, y) in beneath.data.chunks(part.width as usize).zip(part.y..) {
                    underlay(&mut pixels[row_of(part, y)], beneath);
                }
            }
            (rect.y..rect.bottom()).for_each(|y| underlay(&mut pixels[row_of(rect, y)], &ground));
        }
        now
    }
}

/// Few rectangles that cover all of `areas`. Each costs iced a pass over its layers, which is
/// worth about this many pixels.
fn merged(areas: impl Iterator<Item = Rectangle>, whole: Rectangle) -> Vec<Rectangle> {
    const COST_OF_ONE: f32 = 40_000.0;
    let mut merged: Vec<Rectangle> = Vec::new();
    // Glyphs may reach a little past the bounds of their text.
    for mut area in areas.filter_map(|area| area.expand(2.0).intersection(&whole)) {
        while let Some(near) = merged
            .iter()
            .position(|other| other.union(&area).area() <= other.area() + area.area() + COST_OF_ONE)
        {
            area = area.union(&merged.swap_remove(near));
        }
        merged.push(area);
    }
    merged
}
