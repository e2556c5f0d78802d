//! The mapping between board units and physical pixels.

use gridgame_api::abilities::{Area, Camera, Point};

use super::{Geometry, Rect};

/// From this many pixels a square cell is a whole number of them, so that tiles meet exactly.
const WHOLE_PIXELS_FROM: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Pixels for each board unit.
    pub scale: f32,
    /// The pixel of the board's point (0, 0).
    origin: (f32, f32),
    pub size: (u32, u32),
}

impl Viewport {
    /// The view that a game asks for. `density` is physical pixels for each logical one.
    pub fn first(geometry: &Geometry, camera: Camera, size: (u32, u32), density: f32) -> Self {
        if let Camera::Part { centre, cell_size } = camera
            && let Some(frame) = geometry.frame(centre)
        {
            return Self::centred(
                geometry,
                frame.centre,
                cell_size.clamp(1.0, 400.0) * density,
                size,
            );
        }
        Self::centred(
            geometry,
            geometry.bounds.centre,
            Self::fitting_scale(geometry, size),
            size,
        )
    }

    /// The scale at which the whole board is in view, with a little air around it.
    pub fn fitting_scale(geometry: &Geometry, (width, height): (u32, u32)) -> f32 {
        let air = width.min(height) as f32 * 0.035;
        ((width as f32 - air) / geometry.bounds.width)
            .min((height as f32 - air) / geometry.bounds.height)
            .max(0.01)
    }

    pub fn centred(geometry: &Geometry, centre: Point, scale: f32, size: (u32, u32)) -> Self {
        let scale = if geometry.is_square() && scale >= WHOLE_PIXELS_FROM {
            scale.floor()
        } else {
            scale
        };
        let origin = |side: u32, centre: f32| (side as f32 / 2.0 - centre * scale).round();
        Self {
            scale,
            origin: (origin(size.0, centre.x), origin(size.1, centre.y)),
            size,
        }
    }

    pub fn point(&self, x: f32, y: f32) -> Point {
        Point::new(
            (x - self.origin.0) / self.scale,
            (y - self.origin.1) / self.scale,
        )
    }

    pub fn pixel(&self, point: Point) -> (f32, f32) {
        (
            self.origin.0 + point.x * self.scale,
            self.origin.1 + point.y * self.scale,
        )
    }

    /// The size is the same wherever the area lies, so that one baked picture serves every place.
    pub fn rect(&self, area: Area) -> Rect {
        // Far beyond any screen, and far from overflowing.
        let whole = |pixels: f32| (pixels + 0.5).floor().clamp(-1e8, 1e8) as i32;
        let (x, y) = self.pixel(area.corners()[0]);
        Rect {
            x: whole(x),
            y: whole(y),
            width: whole(area.width * self.scale).max(1),
            height: whole(area.height * self.scale).max(1),
        }
    }

    pub fn area(&self, rect: Rect) -> Area {
        let (width, height) = (rect.width as f32, rect.height as f32);
        Area::new(
            self.point(rect.x as f32 + width / 2.0, rect.y as f32 + height / 2.0),
            width / self.scale,
            height / self.scale,
        )
    }

    /// The part of the board that is in view.
    pub fn visible(&self) -> Area {
        self.area(Rect::sized(self.size))
    }

    /// Whether square cells are too small to be drawn one by one.
    pub fn is_far(&self) -> bool {
        self.scale < WHOLE_PIXELS_FROM
    }
}
