//! What differs between two frames.

use std::cell::LazyCell;
use std::sync::Arc;

use iced::Rectangle;
use iced::advanced::graphics::{Viewport, damage};
use iced_tiny_skia::Layer;

use super::{Frame, Tile};

/// Glyphs may reach this far past the bounds of their text.
const OVERHANG: f32 = 2.0;

pub struct Changes<'a> {
    /// New parts of the board that no widget lies over, so that iced need not hear of them.
    pub bare_tiles: Vec<&'a Tile>,
    /// Everything else, in logical pixels.
    pub areas: Vec<Rectangle>,
}

impl<'a> Changes<'a> {
    pub fn between(before: Option<&Frame>, now: &'a Frame, viewport: &Viewport) -> Self {
        let whole = Rectangle::with_size(viewport.logical_size());
        let is_alike = |before: &&Frame| {
            let places = |frame: &Frame| Vec::from_iter(frame.underlay.iter().map(|tile| tile.0));
            before.ground == now.ground && places(before) == places(now)
        };
        let Some(before) = before.filter(is_alike) else {
            return Self {
                bare_tiles: Vec::new(),
                areas: vec![whole],
            };
        };
        let logical = |Tile(rect, _): &Tile| {
            let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height]
                .map(|pixels| pixels as f32 / viewport.scale_factor());
            Rectangle {
                x,
                y,
                width,
                height,
            }
        };
        let drawn = |layer: &Layer| {
            Layer::damage(
                &Layer {
                    bounds: layer.bounds,
                    ..Layer::default()
                },
                layer,
            )
        };
        let widgets = LazyCell::new(|| Vec::from_iter(now.layers.iter().flat_map(drawn)));
        let pairs = before.underlay.iter().zip(&now.underlay);
        let new_tiles = pairs
            .filter(|(old, new)| !Arc::ptr_eq(&old.1, &new.1))
            .map(|(_, new)| new);
        let (covered, bare_tiles): (Vec<_>, _) = new_tiles.partition(|tile| {
            let tile = logical(tile).expand(OVERHANG);
            widgets.iter().any(|widget| widget.intersects(&tile))
        });
        let changed = damage::diff(
            &before.layers,
            &now.layers,
            |layer| vec![layer.bounds],
            Layer::damage,
        );
        let areas = merged(
            changed.into_iter().chain(covered.into_iter().map(logical)),
            whole,
        );
        Self { bare_tiles, areas }
    }
}

/// Few rectangles that cover all of `areas`. Each costs iced a pass over its layers, which is
/// worth about this many pixels.
fn merged(areas: impl Iterator<Item = Rectangle>, whole: Rectangle) -> Vec<Rectangle> {
    const COST_OF_ONE: f32 = 40_000.0;
    let mut merged: Vec<Rectangle> = Vec::new();
    for mut area in areas.filter_map(|area| area.expand(OVERHANG).intersection(&whole)) {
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
