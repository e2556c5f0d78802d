//! Puts frames on a real window.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use iced::Color;
use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::{Error, Settings, Shell, Viewport};
use resvg::tiny_skia::{Mask, Pixmap, PixmapMut};

use super::{Frame, Renderer};

/// The most buffers that a display is expected to take turns with.
const MOST_BUFFERS: usize = 3;

pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

pub struct Surface {
    window: softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>,
    mask: Option<Mask>,
    /// Newest first. A buffer's age says which of them it still shows.
    frames: VecDeque<Frame>,
}

impl compositor::Default for Renderer {
    type Compositor = Compositor;
}

impl compositor::Compositor for Compositor {
    type Renderer = Renderer;
    type Surface = Surface;

    async fn with_backend(
        settings: Settings,
        display: impl Display,
        _: impl Window,
        _: Shell,
        _: Option<&str>,
    ) -> Result<Self, Error> {
        let context = softbuffer::Context::new(Box::new(display) as _)
            .map_err(|error| Error::BackendError(error.to_string()))?;
        Ok(Self { context, settings })
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::new(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: Window + Clone>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let window = softbuffer::Surface::new(&self.context, Box::new(window) as _)
            .expect("the window takes pixels");
        let mut surface = Surface {
            window,
            mask: None,
            frames: VecDeque::new(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        let resized = NonZeroU32::new(width)
            .zip(NonZeroU32::new(height))
            .is_some_and(|(width, height)| surface.window.resize(width, height).is_ok());
        surface.mask = Mask::new(width, height).filter(|_| resized);
        surface.frames.clear();
    }

    fn information(&self) -> Information {
        Information {
            adapter: "CPU".into(),
            backend: "tiny-skia".into(),
        }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        surface: &mut Surface,
        viewport: &Viewport,
        ground: Color,
        on_pre_present: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let mask = surface.mask.as_mut().ok_or(SurfaceError::Lost)?;
        let mut buffer = surface
            .window
            .buffer_mut()
            .map_err(|_| SurfaceError::Lost)?;
        let before = usize::from(buffer.age())
            .checked_sub(1)
            .and_then(|index| surface.frames.get(index));
        if before.is_none() {
            touch(&mut buffer);
        }
        let mut target = PixmapMut::from_bytes(
            bytemuck::cast_slice_mut(&mut buffer),
            mask.width(),
            mask.height(),
        )
        .ok_or(SurfaceError::Outdated)?;
        let frame = renderer.paint(&mut target, mask, viewport, ground, before);
        surface.frames.push_front(frame);
        surface.frames.truncate(MOST_BUFFERS);
        on_pre_present();
        // All of it: this redraw may be for a window that was just uncovered.
        buffer.present().map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(
        &mut self,
        renderer: &mut Renderer,
        viewport: &Viewport,
        ground: Color,
    ) -> Vec<u8> {
        screenshot(renderer, viewport, ground)
    }
}

/// Most of a first frame's time is the system handing over a new buffer page by page, which two
/// threads get done sooner.
fn touch(buffer: &mut [u32]) {
    let (upper, lower) = buffer.split_at_mut(buffer.len() / 2);
    std::thread::scope(|scope| {
        scope.spawn(|| upper.fill(0));
        lower.fill(0);
    });
}

/// RGBA.
pub fn screenshot(renderer: &mut Renderer, viewport: &Viewport, ground: Color) -> Vec<u8> {
    let (width, height) = (viewport.physical_width(), viewport.physical_height());
    let Some((mut pixels, mut mask)) = Pixmap::new(width, height).zip(Mask::new(width, height))
    else {
        return Vec::new();
    };
    renderer.paint(&mut pixels.as_mut(), &mut mask, viewport, ground, None);
    pixels
        .data()
        .as_chunks()
        .0
        .iter()
        .flat_map(|&[b, g, r, a]| [r, g, b, a])
        .collect()
}
