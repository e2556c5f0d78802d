//! Turns the mouse's presses and moves into clicks, drags, pans and zooms.

use gridgame_api::abilities::{Area, Pointer};
use gridgame_api::hosting::Look;
use gridgame_api::{Cue, Image, Pos, palette};
use iced::mouse::Button;

use super::Stage;
use crate::paint::{Geometry, Rect, Stamp, Viewport};
use crate::table::Input;

/// How far, in physical pixels, a press may wander and still be a click.
const CLICK_SLACK: f32 = 7.0;
const ZOOM_PER_NOTCH: f32 = 1.18;

type Pixel = (f32, f32);

/// What the mouse did, in physical pixels from the board's corner.
#[derive(Clone, Copy, Debug)]
pub enum Mouse {
    Pressed(Button, Pixel),
    Moved(Pixel),
    Released(Pixel),
    Wheel(f32, Pixel),
    Left,
}

#[derive(Default)]
enum Drag {
    #[default]
    None,
    /// Pressed, and so far a click.
    Undecided,
    /// With the left button, where the game has no use for a drag.
    Slide,
    Pan,
    Carry(Pos, Look),
    Frame(Pos),
}

#[derive(Default)]
pub struct Gesture {
    drag: Drag,
    /// Where the last move left the pointer, in the window.
    pub(super) pointer: Option<iced::Point>,
    pressed_at: Pixel,
    at: Pixel,
    hovered: Option<Pos>,
    /// The cell last pressed, from which the keyboard's cursor goes on.
    pub(super) clicked: Option<Pos>,
    /// The part of a notch that a touchpad has scrolled so far.
    notches: f32,
}

impl Gesture {
    pub fn is_pressed(&self) -> bool {
        !matches!(self.drag, Drag::None)
    }

    pub fn is_holding(&self) -> bool {
        matches!(self.drag, Drag::Slide | Drag::Pan | Drag::Carry(..))
    }

    pub(super) fn stamps(&self, geometry: &Geometry, viewport: Viewport, stamps: &mut Vec<Stamp>) {
        match &self.drag {
            Drag::Carry(_, piece) => stamps.push(Stamp::new(
                piece,
                viewport.rect(Area {
                    centre: viewport.point(self.at.0, self.at.1),
                    ..geometry.piece_frame()
                }),
            )),
            Drag::Frame(_) => {
                let span = |a: f32, b: f32| (a.min(b) as i32, (a - b).abs() as i32 + 2);
                let ((x, width), (y, height)) = (
                    span(self.pressed_at.0, self.at.0),
                    span(self.pressed_at.1, self.at.1),
                );
                let line = Stamp::new(&Image::fill(palette::WHITE).into(), Rect::sized((1, 1)));
                let edges = [
                    (x, y, width, 2),
                    (x, y + height - 2, width, 2),
                    (x, y, 2, height),
                    (x + width - 2, y, 2, height),
                ];
                stamps.extend(edges.map(|(x, y, width, height)| {
                    line.clone().stretched(Rect {
                        x,
                        y,
                        width,
                        height,
                    })
                }));
            }
            Drag::None | Drag::Undecided | Drag::Slide | Drag::Pan => {}
        }
    }
}

impl Stage {
    fn cell_under(&self, (x, y): Pixel) -> Option<Pos> {
        self.geometry.cell_at(self.viewport().point(x, y))
    }

    /// Whether the event could change anything. Most moves stay within a cell, and cost nothing.
    pub(super) fn cares_about(&self, event: Mouse) -> bool {
        match event {
            Mouse::Moved(pixel) => {
                self.gesture.is_pressed() || self.cell_under(pixel) != self.gesture.hovered
            }
            Mouse::Left => self.gesture.hovered.is_some(),
            Mouse::Pressed(..) | Mouse::Released(_) | Mouse::Wheel(..) => true,
        }
    }

    /// The inputs that a mouse event makes, in order. Tell [`answer`](Self::answer) what came of each.
    pub(super) fn mouse(&mut self, event: Mouse) -> Vec<Input> {
        let mut inputs = Vec::new();
        let mut hovered = self.gesture.hovered;
        match event {
            Mouse::Left => hovered = None,
            Mouse::Pressed(button, pixel) => {
                (self.gesture.pressed_at, self.gesture.at, self.cursor) = (pixel, pixel, None);
                self.gesture.clicked = self.cell_under(pixel);
                match button {
                    Button::Left => self.gesture.drag = Drag::Undecided,
                    Button::Middle => self.gesture.drag = Drag::Pan,
                    Button::Right => inputs.extend(
                        self.cell_under(pixel)
                            .map(|cell| Input::Pointer(Pointer::RightClick(cell))),
                    ),
                    _ => {}
                }
            }
            Mouse::Moved(pixel) => {
                let (from, before) = (
                    self.gesture.pressed_at,
                    std::mem::replace(&mut self.gesture.at, pixel),
                );
                match self.gesture.drag {
                    Drag::Undecided if (pixel.0 - from.0).hypot(pixel.1 - from.1) > CLICK_SLACK => {
                        self.gesture.drag = Drag::Slide;
                        inputs.extend(
                            self.cell_under(from)
                                .map(|cell| Input::Pointer(Pointer::Grab(cell))),
                        );
                    }
                    Drag::Slide | Drag::Pan => self
                        .lens
                        .pan(&self.geometry, (pixel.0 - before.0, pixel.1 - before.1)),
                    _ => {}
                }
                hovered = self.cell_under(pixel);
            }
            Mouse::Released(pixel) => {
                let (first, last) = (
                    self.cell_under(self.gesture.pressed_at),
                    self.cell_under(pixel),
                );
                inputs.extend(match std::mem::take(&mut self.gesture.drag) {
                    Drag::Undecided => first.map(Input::Click),
                    // Where there is nothing to pan, a hasty click that slid a little is still a click.
                    Drag::Slide if self.lens.is_fitted() && first == last => {
                        first.map(Input::Click)
                    }
                    Drag::Slide if self.lens.is_fitted() => {
                        Some(swipe(self.gesture.pressed_at, pixel))
                    }
                    Drag::Carry(from, _) => last.map(|to| Input::Pointer(Pointer::Drop(from, to))),
                    Drag::Frame(from) => self
                        .geometry
                        .cell_nearest(self.viewport().point(pixel.0, pixel.1))
                        .map(|to| Input::Pointer(Pointer::Drop(from, to))),
                    Drag::None | Drag::Slide | Drag::Pan => None,
                });
            }
            Mouse::Wheel(notches, pixel) => {
                self.gesture.at = pixel;
                self.gesture.notches += notches.clamp(-20.0, 20.0);
                let whole = self.gesture.notches.trunc();
                self.gesture.notches -= whole;
                match self.cell_under(pixel) {
                    _ if whole == 0.0 => {}
                    Some(cell) => inputs.push(Input::Pointer(Pointer::Wheel(cell, whole as i32))),
                    None => self.zoom_by_wheel(whole as i32),
                }
            }
        }
        if std::mem::replace(&mut self.gesture.hovered, hovered) != hovered {
            inputs.push(Input::Pointer(Pointer::Hover(hovered)));
        }
        inputs
    }

    /// Takes the game's answer to a pointer event: its cues, or none if it had no use for it.
    pub fn answer(&mut self, event: Pointer, cues: Option<&[Cue]>) {
        match (event, cues) {
            (Pointer::Wheel(_, notches), None) => self.zoom_by_wheel(notches),
            (Pointer::Grab(from), Some(cues)) if self.gesture.is_pressed() => {
                let drag = cues.iter().find_map(|cue| match cue {
                    Cue::Carry(piece) => Some(Drag::Carry(from, piece.clone().into())),
                    Cue::Frame => Some(Drag::Frame(from)),
                    _ => None,
                });
                self.gesture.drag = drag.unwrap_or(Drag::Slide);
            }
            _ => {}
        }
    }

    fn zoom_by_wheel(&mut self, notches: i32) {
        self.lens.zoom(
            &self.geometry,
            ZOOM_PER_NOTCH.powi(-notches),
            self.gesture.at,
        );
    }
}

/// The arrow key that points most nearly the same way.
fn swipe(from: Pixel, to: Pixel) -> Input {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    match dx.abs() > dy.abs() {
        true => Input::Arrow(dx.signum() as i32, 0),
        false => Input::Arrow(0, dy.signum() as i32),
    }
}
