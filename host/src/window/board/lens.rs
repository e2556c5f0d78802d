//! Zoom and pan: which part of the board the player has chosen to see.

use gridgame_api::abilities::{Area, Camera, Point};

use crate::paint::{Geometry, Viewport};

/// The largest that a board unit gets, in logical pixels, unless the whole board needs more.
const CLOSEST: f32 = 240.0;
/// A size at which a single cell can be made out.
const LEGIBLE: f32 = 24.0;

#[derive(Clone, Copy, Debug)]
struct Closeup {
    centre: Point,
    /// Logical pixels for each board unit.
    zoom: f32,
}

pub struct Lens {
    /// None while the whole board is fitted to the view.
    closeup: Option<Closeup>,
    size: (u32, u32),
    density: f32,
}

impl Lens {
    pub fn new(geometry: &Geometry, camera: Camera) -> Self {
        let size = (800, 640);
        let first = Viewport::first(geometry, camera, size, 1.0);
        let closeup = matches!(camera, Camera::Part { .. }).then(|| Closeup {
            centre: first.visible().centre,
            zoom: first.scale,
        });
        Self {
            closeup,
            size,
            density: 1.0,
        }
    }

    pub fn resize(&mut self, size: (u32, u32), density: f32) {
        (self.size, self.density) = (size, density);
    }

    pub fn viewport(&self, geometry: &Geometry) -> Viewport {
        match self.closeup {
            Some(Closeup { centre, zoom }) => {
                let scale = zoom * self.density;
                Viewport::centred(
                    geometry,
                    self.kept_on_board(geometry, centre, scale),
                    scale,
                    self.size,
                )
            }
            None => Viewport::first(geometry, Camera::Whole, self.size, self.density),
        }
    }

    /// The centre nearest to `centre` that shows little beyond the board's edges.
    fn kept_on_board(&self, geometry: &Geometry, centre: Point, scale: f32) -> Point {
        let keep = |wanted: f32, middle: f32, side: f32, pixels: u32| {
            let slack = ((side - pixels as f32 * 0.94 / scale) / 2.0).max(0.0);
            wanted.max(middle - slack).min(middle + slack)
        };
        let Area {
            centre: middle,
            width,
            height,
        } = geometry.bounds;
        Point::new(
            keep(centre.x, middle.x, width, self.size.0),
            keep(centre.y, middle.y, height, self.size.1),
        )
    }

    pub fn is_fitted(&self) -> bool {
        self.closeup.is_none()
    }

    pub fn fit(&mut self) {
        self.closeup = None;
    }

    /// Zooms, keeping the point under `pixel` where it is. Zooming all the way out fits the board.
    pub fn zoom(&mut self, geometry: &Geometry, factor: f32, pixel: (f32, f32)) {
        let (before, whole) = (
            self.viewport(geometry),
            Viewport::fitting_scale(geometry, self.size),
        );
        let scale = self
            .closeup
            .map_or(whole, |closeup| closeup.zoom * self.density)
            * factor;
        let scale = scale.min((CLOSEST * self.density).max(whole));
        let anchor = before.point(pixel.0, pixel.1);
        let shown = Viewport::centred(geometry, anchor, scale, self.size).scale;
        let offset = |pixel: f32, side: u32| (side as f32 / 2.0 - pixel) / shown;
        let centre = Point::new(
            anchor.x + offset(pixel.0, self.size.0),
            anchor.y + offset(pixel.1, self.size.1),
        );
        self.closeup = (scale > whole * 1.001).then_some(Closeup {
            centre,
            zoom: scale / self.density,
        });
    }

    /// Moves the board by so many pixels.
    pub fn pan(&mut self, geometry: &Geometry, (dx, dy): (f32, f32)) {
        if let Some(Closeup { centre, zoom }) = self.closeup {
            let (from, scale) = (
                self.kept_on_board(geometry, centre, zoom * self.density),
                self.viewport(geometry).scale,
            );
            self.centre_on(
                geometry,
                Point::new(from.x - dx / scale, from.y - dy / scale),
            );
        }
    }

    pub fn centre_on(&mut self, geometry: &Geometry, centre: Point) {
        self.closeup = self.closeup.map(|Closeup { zoom, .. }| Closeup {
            centre: self.kept_on_board(geometry, centre, zoom * self.density),
            zoom,
        });
    }

    pub fn reveal(&mut self, geometry: &Geometry, area: Area) {
        if self.viewport(geometry).is_far() {
            self.closeup = Some(Closeup {
                centre: area.centre,
                zoom: LEGIBLE,
            });
        }
        let seen = self.viewport(geometry).visible();
        let shift = |centre: f32, seen_side: f32, wanted: f32, side: f32| {
            let reach = (seen_side / 2.0 - side * 1.5).max(0.0);
            centre.max(wanted - reach).min(wanted + reach)
        };
        let centre = Point::new(
            shift(seen.centre.x, seen.width, area.centre.x, area.width),
            shift(seen.centre.y, seen.height, area.centre.y, area.height),
        );
        if centre != seen.centre {
            self.centre_on(geometry, centre);
        }
    }
}
