//! Pictures baked at their size in physical pixels, and drawn pixel for pixel.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::PathBuf;

use gridgame_api::Image;
use gridgame_api::hosting::{Appearance, Look};
use iced::advanced::image::{self, FilterMethod, Handle, Renderer as _};
use iced::advanced::widget::{Tree, Widget};
use iced::advanced::{Layout, layout, mouse, renderer};
use iced::{Length, Point, Rectangle, Size, Theme};

use crate::paint::{Generations, Oven, Pixels, Waker};
use crate::window::Renderer;
use crate::window::context::Context;
use crate::window::{Element, Message};

/// Pixels that iced can draw.
#[derive(Clone, Debug)]
pub struct Bitmap {
    handle: Handle,
    size: (u32, u32),
    density: f32,
}

impl Bitmap {
    pub fn new(pixels: Pixels, density: f32) -> Self {
        let size = pixels.rect.size();
        Self {
            handle: Handle::from_rgba(size.0, size.1, pixels.into_rgba()),
            size,
            density,
        }
    }

    fn logical_size(&self) -> Size {
        Size::new(
            self.size.0 as f32 / self.density,
            self.size.1 as f32 / self.density,
        )
    }

    /// Draws it with its corner on the physical pixel nearest to `corner`.
    pub fn draw_at(&self, renderer: &mut Renderer, corner: Point, clip: Rectangle) {
        // The software renderer rounds down, so aim a little inside the pixel.
        let snapped = |logical: f32| ((logical * self.density).round() + 0.02) / self.density;
        let bounds = Rectangle::new(
            Point::new(snapped(corner.x), snapped(corner.y)),
            self.logical_size(),
        );
        renderer.draw_image(
            image::Image::new(self.handle.clone())
                .filter_method(FilterMethod::Nearest)
                .snap(true),
            bounds,
            clip,
        );
    }
}

impl Widget<Message, Theme, Renderer> for Bitmap {
    fn size(&self) -> Size<Length> {
        Size::new(
            self.logical_size().width.into(),
            self.logical_size().height.into(),
        )
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::new(self.logical_size())
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        if layout.bounds().intersects(viewport) {
            self.draw_at(renderer, layout.position(), *viewport);
        }
    }
}

impl From<Bitmap> for Element<'_> {
    fn from(bitmap: Bitmap) -> Self {
        Self::new(bitmap)
    }
}

/// The bitmaps of icons and panel pictures. The same picture keeps its handle, so iced sees no change.
pub struct Pictures {
    oven: Oven,
    bitmaps: Generations<u64, Bitmap>,
}

impl Pictures {
    const CACHE_BYTES: usize = 8 << 20;

    /// Image files are looked for in `folder`.
    pub fn new(folder: PathBuf, waker: Waker) -> Self {
        Self {
            oven: Oven::new(folder, Some(waker)),
            bitmaps: Generations::new(Self::CACHE_BYTES),
        }
    }

    pub fn collect_downloads(&mut self) {
        if self.oven.collect_downloads() {
            self.bitmaps = Generations::new(Self::CACHE_BYTES);
        }
        self.oven.take_failures();
    }

    pub fn bytes(&self) -> usize {
        self.oven.bytes() + self.bitmaps.bytes()
    }
}

impl Context {
    pub fn picture<'a>(&self, image: &Image, width: f32, height: f32) -> Element<'a> {
        self.picture_or_text(image, None, Size::new(width, height))
    }

    /// The image, or the text where it can't be loaded.
    pub fn picture_or_text<'a>(
        &self,
        image: &Image,
        text: Option<&str>,
        size: Size,
    ) -> Element<'a> {
        self.bitmap((image, text), size, |oven, pixels| {
            oven.draw(
                &Look::from(Appearance {
                    text: text.map(String::from),
                    image: Some(image.clone()),
                }),
                pixels,
            )
        })
        .into()
    }

    /// The bitmap of `subject` at `size`, which `draw` makes if it is not at hand.
    pub fn bitmap(
        &self,
        subject: impl Hash,
        size: Size,
        draw: impl FnOnce(&mut Oven, (u32, u32)) -> Pixels,
    ) -> Bitmap {
        let pixels = self.display().pixels(size);
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((
            subject,
            pixels,
            self.density.to_bits(),
        ));
        let Pictures { oven, bitmaps } = &mut *self.pictures.borrow_mut();
        if let Some(bitmap) = bitmaps.get(&key) {
            return bitmap.clone();
        }
        let drawn = draw(oven, pixels);
        let (bytes, bitmap) = (drawn.bytes(), Bitmap::new(drawn, self.density));
        bitmaps.insert(key, bitmap.clone(), bytes);
        bitmap
    }
}
