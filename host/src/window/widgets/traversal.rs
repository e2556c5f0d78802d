//! Moves the keyboard's focus from one control or field to another, and scrolls to it.

use iced::advanced::widget::operation::scrollable::{AbsoluteOffset, Scrollable};
use iced::advanced::widget::operation::{Focusable, Outcome, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Task, Vector};

use crate::window::Message;

/// What stays in view around the focused control.
const MARGIN: f32 = 28.0;

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Next,
    Previous,
    Up,
    Down,
}

impl Way {
    pub fn of_arrow(arrow: (i32, i32)) -> Self {
        match arrow {
            (-1, _) => Self::Previous,
            (1, _) => Self::Next,
            (_, -1) => Self::Up,
            _ => Self::Down,
        }
    }
}

/// Moves the focus among what is inside the container with the id `area`.
pub fn move_focus(area: &'static str, way: Way) -> Task<Message> {
    iced::advanced::widget::operate(Survey {
        area: Id::new(area),
        way,
        around: Surroundings::default(),
        entering: Surroundings::default(),
        seen: Counts::default(),
        stops: Vec::new(),
    })
}

/// Widgets are known by their place in the order of visits.
#[derive(Default)]
struct Counts {
    focusables: usize,
    scrollables: usize,
}

#[derive(Clone, Copy, Default)]
struct Surroundings {
    is_in_area: bool,
    scrollable: Option<usize>,
}

#[derive(Clone, Copy)]
struct Stop {
    place: usize,
    bounds: Rectangle,
    scrollable: Option<usize>,
    is_focused: bool,
}

struct Survey {
    area: Id,
    way: Way,
    around: Surroundings,
    /// What the next traversal will be inside.
    entering: Surroundings,
    seen: Counts,
    stops: Vec<Stop>,
}

impl Survey {
    fn destination(&self) -> Option<&Stop> {
        let (stops, current) = (
            &self.stops,
            self.stops.iter().position(|stop| stop.is_focused),
        );
        let Some(current) = current else {
            return match self.way {
                Way::Next | Way::Down => stops.first(),
                Way::Previous | Way::Up => stops.last(),
            };
        };
        // Rows follow the order of visits, so the next row begins with the first stop on another line.
        let from = stops[current].bounds;
        let is_level = |a: Rectangle, b: Rectangle| (a.center_y() - b.center_y()).abs() < 12.0;
        let in_next_row = |onwards: &mut dyn Iterator<Item = usize>| {
            let mut rest = onwards
                .skip_while(|&index| is_level(stops[index].bounds, from))
                .peekable();
            let row = stops[*rest.peek()?].bounds;
            rest.take_while(|&index| is_level(stops[index].bounds, row))
                .min_by_key(|&index| (stops[index].bounds.x - from.x).abs() as u32)
        };
        stops.get(match self.way {
            Way::Next => (current + 1) % stops.len(),
            Way::Previous => (current + stops.len() - 1) % stops.len(),
            Way::Down => in_next_row(&mut (current..stops.len()))?,
            Way::Up => in_next_row(&mut (0..current).rev())?,
        })
    }
}

impl<T: 'static> Operation<T> for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        let outer = std::mem::replace(&mut self.around, self.entering);
        operate(self);
        (self.around, self.entering) = (outer, outer);
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        self.entering.is_in_area |= id == Some(&self.area);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.seen.scrollables += 1;
        self.entering.scrollable = Some(self.seen.scrollables);
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        self.seen.focusables += 1;
        self.stops.extend(self.around.is_in_area.then(|| Stop {
            place: self.seen.focusables,
            bounds,
            scrollable: self.around.scrollable,
            is_focused: state.is_focused(),
        }));
    }

    fn finish(&self) -> Outcome<T> {
        self.destination().map_or(Outcome::None, |&stop| {
            Outcome::Chain(Box::new(Arrival {
                stop,
                seen: Counts::default(),
            }))
        })
    }
}

struct Arrival {
    stop: Stop,
    seen: Counts,
}

impl<T> Operation<T> for Arrival {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        self.seen.scrollables += 1;
        if self.stop.scrollable == Some(self.seen.scrollables) {
            let wanted = self.stop.bounds.expand(MARGIN);
            let top = wanted.y - view.y;
            let y = scrolled
                .y
                .max(top + wanted.height - view.height)
                .min(top)
                .max(0.0);
            state.scroll_to(AbsoluteOffset {
                x: None,
                y: Some(y),
            });
        }
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        self.seen.focusables += 1;
        if self.seen.focusables == self.stop.place {
            state.focus();
        } else {
            state.unfocus();
        }
    }

    fn finish(&self) -> Outcome<T> {
        Outcome::Chain(Box::new(SelectAll(self.stop.bounds)))
    }
}

/// Selects the text of the field with these bounds, so that typing replaces it.
struct SelectAll(Rectangle);

impl<T> Operation<T> for SelectAll {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn text_input(&mut self, _: Option<&Id>, bounds: Rectangle, field: &mut dyn TextInput) {
        if bounds == self.0 {
            field.select_all();
        }
    }
}
