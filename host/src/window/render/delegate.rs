//! Everything that widgets ask of a renderer goes to iced's own.

use iced::advanced::image::{self, Allocation, Handle};
use iced::advanced::renderer::{self, Headless, Quad};
use iced::advanced::text::{self, Text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Size, Transformation};
use iced_tiny_skia::Renderer as Inner;

use super::Renderer;

impl renderer::Renderer for Renderer {
    fn start_layer(&mut self, bounds: Rectangle) {
        self.widgets.start_layer(bounds);
    }

    fn end_layer(&mut self) {
        self.widgets.end_layer();
    }

    fn start_transformation(&mut self, transformation: Transformation) {
        self.widgets.start_transformation(transformation);
    }

    fn end_transformation(&mut self) {
        self.widgets.end_transformation();
    }

    fn fill_quad(&mut self, quad: Quad, background: impl Into<Background>) {
        // A clear quad only holds a place among the primitives, and iced would still fill it.
        let background = background.into();
        let is_clear = background == Color::TRANSPARENT.into() && quad.border.width == 0.0;
        self.widgets.fill_quad(
            if is_clear {
                Quad {
                    bounds: Rectangle::new(quad.bounds.position(), Size::UNIT),
                    ..quad
                }
            } else {
                quad
            },
            background,
        );
    }

    fn reset(&mut self, bounds: Rectangle) {
        self.widgets.reset(bounds);
        self.underlay.clear();
    }

    fn allocate_image(
        &mut self,
        handle: &Handle,
        callback: impl FnOnce(Result<Allocation, image::Error>) + Send + 'static,
    ) {
        self.widgets.allocate_image(handle, callback);
    }
}

impl text::Renderer for Renderer {
    type Font = Font;
    type Paragraph = <Inner as text::Renderer>::Paragraph;
    type Editor = <Inner as text::Renderer>::Editor;

    const ICON_FONT: Font = Inner::ICON_FONT;
    const CHECKMARK_ICON: char = Inner::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Inner::ARROW_DOWN_ICON;
    const ICED_LOGO: char = Inner::ICED_LOGO;
    const SCROLL_UP_ICON: char = Inner::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Inner::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Inner::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Inner::SCROLL_RIGHT_ICON;

    fn default_font(&self) -> Font {
        self.widgets.default_font()
    }

    fn default_size(&self) -> Pixels {
        self.widgets.default_size()
    }

    fn fill_paragraph(
        &mut self,
        text: &Self::Paragraph,
        position: Point,
        color: Color,
        clip: Rectangle,
    ) {
        #[cfg(target_os = "linux")]
        crate::window::desktop::check_letters(text);
        self.widgets.fill_paragraph(text, position, color, clip);
    }

    fn fill_editor(
        &mut self,
        editor: &Self::Editor,
        position: Point,
        color: Color,
        clip: Rectangle,
    ) {
        self.widgets.fill_editor(editor, position, color, clip);
    }

    fn fill_text(&mut self, text: Text, position: Point, color: Color, clip: Rectangle) {
        self.widgets.fill_text(text, position, color, clip);
    }
}

impl image::Renderer for Renderer {
    type Handle = Handle;

    fn load_image(&self, handle: &Handle) -> Result<Allocation, image::Error> {
        self.widgets.load_image(handle)
    }

    fn measure_image(&self, handle: &Handle) -> Option<Size<u32>> {
        self.widgets.measure_image(handle)
    }

    fn draw_image(&mut self, image: image::Image, bounds: Rectangle, clip: Rectangle) {
        self.widgets.draw_image(image, bounds, clip);
    }
}

impl Headless for Renderer {
    async fn new(default_font: Font, default_text_size: Pixels, _: Option<&str>) -> Option<Self> {
        Some(Self::new(default_font, default_text_size))
    }

    fn name(&self) -> String {
        self.widgets.name()
    }

    fn screenshot(&mut self, size: Size<u32>, scale_factor: f32, ground: Color) -> Vec<u8> {
        super::compositor::screenshot(
            self,
            &iced::advanced::graphics::Viewport::with_physical_size(size, scale_factor),
            ground,
        )
    }
}
