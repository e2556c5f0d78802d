//! The pictures, each on a canvas of 100 × 100.

use std::sync::LazyLock;

use gridgame_api::{Color, Image, palette};

use crate::direction::Direction;

/// The ground around the warehouse.
pub const YARD: Color = Color::hex(0x27413f);
const FLOOR: Color = Color::hex(0xeadcba);
const SKIN: Color = Color::hex(0xf5c9a0);
const HAIR: Color = Color::hex(0x5b3a25);

/// How a wall meets what is around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Joints {
    /// Whether there is a wall to the left, above, to the right and below.
    pub sides: [bool; 4],
    /// The corners, clockwise from the top left.
    pub corners: [Corner; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// The wall runs straight on, or is solid here.
    Plain,
    /// Two walls leave from here, with open space between them.
    Inner,
    /// The wall ends here, and is rounded off; the floor or the yard shows behind it.
    Outer { on_floor: bool },
}

/// Where walls cast their shadow on a floor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shade {
    pub left: bool,
    pub top: bool,
    pub corner: bool,
}

/// A stone top, with a brick front wherever no wall stands below.
pub fn wall(Joints { sides, corners }: Joints) -> Image {
    let [left, up, right, down] = sides;
    let top = palette::SLATE.lighter(0.22);
    let (rim, edge) = (top.lighter(0.3), palette::SLATE.darker(0.35));
    let brick = palette::RED.mix(palette::WOOD, 0.45).darker(0.14);
    let mortar = brick.darker(0.32);

    let mut behind = String::new();
    let mut notches = String::new();
    for (quarter, corner) in corners.into_iter().enumerate() {
        let turn = format!(r#"transform="rotate({} 50 50)""#, quarter * 90);
        match corner {
            Corner::Outer { on_floor: true } => {
                let floor = FLOOR.darker(0.08);
                behind += &format!(r#"<path d="M0 0h20v20H0z" fill="{floor}" {turn}/>"#);
            }
            // Below, the notch is as deep as the brick front of the wall beside it.
            Corner::Inner if quarter >= 2 => {
                let x = if quarter == 2 { 100 } else { 0 };
                notches += &format!(
                    r#"<g stroke-linecap="round"><path d="M{x} 67v40" stroke="{rim}" stroke-width="16"/>
                    <path d="M{x} 67v40" stroke="{edge}" stroke-width="6"/></g>"#
                );
            }
            Corner::Inner => {
                notches += &format!(
                    r#"<circle r="8" fill="{rim}" {turn}/><circle r="3" fill="{edge}" {turn}/>"#
                );
            }
            _ => {}
        }
    }
    // Joined sides run on past the canvas, which leaves only the free ones with an edge.
    let reach = |joined| if joined { 30 } else { 0 };
    let (x, y) = (-reach(left), -reach(up));
    let (width, height) = (100 - x + reach(right), 100 - y + reach(down));
    let slab = |inset: i32, paint: &str| {
        let (x, y, radius) = (x + inset, y + inset, 14 - inset);
        let (width, height) = (width - 2 * inset, height - 2 * inset);
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        )
    };
    let filled = |inset, color: Color| slab(inset, &format!(r#"fill="{color}""#));
    let front = match down {
        true => String::new(),
        false => format!(
            r#"<clipPath id="c">{}</clipPath><g clip-path="url(#c)">
            <path d="M0 59h100v6H0z" fill="{rim}"/><path d="M0 64h100v36H0z" fill="{brick}"/>
            <path d="M0 81h100M25 64v17M75 64v17M0 81v19M50 81v19M100 81v19" stroke="{mortar}" stroke-width="2.5"/>
            <path d="M0 64h100v4H0z" fill="{edge}" opacity=".55"/></g>"#,
            slab(3, "")
        ),
    };
    let fleck = top.darker(0.08);
    let shapes = [filled(0, edge), filled(3, rim), filled(8, top)].concat();
    Image::drawing(format!(
        r#"{behind}{shapes}{notches}<path d="M26 26h20M58 42h16" stroke="{fleck}" stroke-width="6" stroke-linecap="round"/>{front}"#
    ))
    .ink(rim)
    .paper(palette::SLATE)
}

pub fn floor(shade: Shade, dark: bool) -> Image {
    let color = if dark { FLOOR.darker(0.035) } else { FLOOR };
    let seam = FLOOR.darker(0.1);
    let shadow: String = [
        (shade.left, "M0 0h9v100H0z"),
        (shade.top, "M0 0h100v13H0z"),
        (shade.corner, "M0 0h9v13H0z"),
    ]
    .into_iter()
    .filter_map(|(cast, shape)| cast.then_some(shape))
    .collect();
    let ink = palette::INK;
    Image::fill(color)
        .under(Image::drawing(format!(
            r#"<path d="M0 0h100v100H0z" fill="none" stroke="{seam}" stroke-width="2"/><path d="M0 0{shadow}" fill="{ink}" opacity=".15"/>"#
        )))
        .paper(FLOOR)
}

pub fn goal() -> Image {
    static GOAL: LazyLock<Image> = LazyLock::new(|| {
        let green = palette::GREEN.darker(0.1);
        Image::drawing(format!(
            r#"<rect x="14" y="14" width="72" height="72" rx="9" fill="{green}" opacity=".16"/>
            <path d="M14 33V23q0-9 9-9h10M67 14h10q9 0 9 9v10M86 67v10q0 9-9 9H67M33 86H23q-9 0-9-9V67"
             fill="none" stroke="{green}" stroke-width="5" stroke-linecap="round"/>
            <circle cx="50" cy="50" r="10" fill="{green}"/>"#
        ))
        .ink(green.darker(0.3))
    });
    GOAL.clone()
}

/// A box in place is green and bears a tick.
pub fn wooden_box(in_place: bool) -> Image {
    static BOXES: LazyLock<[Image; 2]> = LazyLock::new(|| [false, true].map(draw_box));
    BOXES[usize::from(in_place)].clone()
}

fn draw_box(in_place: bool) -> Image {
    let wood = match in_place {
        true => palette::GREEN,
        false => palette::WOOD.mix(palette::ORANGE, 0.35),
    };
    let (light, dark, line) = (wood.lighter(0.22), wood.darker(0.16), wood.darker(0.45));
    let (ink, white) = (palette::INK, palette::WHITE);
    let emblem = match in_place {
        true => format!(
            r#"<circle cx="50" cy="45" r="19" fill="{white}" stroke="{line}" stroke-width="2"/>
            <path d="M40 45l7 8 13-15" fill="none" stroke="{dark}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>"#
        ),
        false => format!(
            r#"<path d="M21 63L71 19h8v8L29 71h-8z" fill="{light}" stroke="{line}" stroke-width="2" stroke-linejoin="round"/>"#
        ),
    };
    Image::drawing(format!(
        r#"<rect x="11" y="14" width="85" height="84" rx="9" fill="{ink}" opacity=".2"/>
        <rect x="8" y="7" width="84" height="86" rx="7" fill="{dark}" stroke="{line}" stroke-width="3"/>
        <rect x="9.5" y="8.5" width="81" height="74" rx="5.5" fill="{light}"/>
        <rect x="21" y="19" width="58" height="52" fill="{wood}" stroke="{line}" stroke-width="2"/>
        <path d="M35.5 20v50M50 20v50M64.5 20v50" stroke="{dark}" stroke-width="2"/>{emblem}
        <path d="M15 14h0M85 14h0M15 76h0M85 76h0" stroke="{line}" stroke-width="4" stroke-linecap="round"/>"#
    ))
    .ink(white)
    .paper(wood.darker(0.25))
}

pub fn worker(facing: Direction) -> Image {
    static WORKERS: LazyLock<[Image; 4]> = LazyLock::new(|| Direction::ALL.map(draw_worker));
    WORKERS[facing as usize].clone()
}

fn draw_worker(facing: Direction) -> Image {
    let (ink, shirt, blue, hat) = (palette::INK, palette::RED, palette::BLUE, palette::YELLOW);
    let (brim, shine, cheek) = (hat.darker(0.12), hat.lighter(0.55), palette::PINK);
    let dome = format!(
        r#"<path d="M28 30a22 23 0 0 1 44 0z" fill="{hat}"/>
        <path d="M36 22q2-7 8-9" fill="none" stroke="{shine}" stroke-width="3.5"/>"#
    );
    let upright = |head: String| {
        format!(
            r#"<rect x="35" y="82" width="14" height="11" rx="5" fill="{HAIR}"/>
            <rect x="51" y="82" width="14" height="11" rx="5" fill="{HAIR}"/>
            <rect x="25" y="54" width="50" height="19" rx="9" fill="{shirt}"/>
            <circle cx="28" cy="73" r="6" fill="{SKIN}"/><circle cx="72" cy="73" r="6" fill="{SKIN}"/>
            <path d="M38 55h5v9h14v-9h5l3 18v13H52v-5h-4v5H35V73z" fill="{blue}"/>
            <path d="M41 68h0M59 68h0" stroke="{hat}" stroke-width="4"/>{head}{dome}
            <rect x="23" y="27" width="54" height="7" rx="3.5" fill="{brim}"/>"#
        )
    };
    let figure = match facing {
        Direction::Down => upright(format!(
            r#"<ellipse cx="50" cy="40" rx="20" ry="18" fill="{SKIN}"/>
            <path d="M37 47h0M63 47h0" stroke="{cheek}" stroke-width="6"/>
            <path d="M42 40v2M58 40v2" stroke-width="4.5"/><path d="M45 49q5 4 10 0" fill="none"/>"#
        )),
        Direction::Up => upright(format!(
            r#"<ellipse cx="50" cy="40" rx="20" ry="18" fill="{SKIN}"/>
            <path d="M30 34h40q1 11-6 17-14 4-28 0-7-6-6-17z" fill="{HAIR}"/>"#
        )),
        Direction::Left | Direction::Right => format!(
            r#"<rect x="29" y="82" width="18" height="11" rx="5" fill="{HAIR}"/>
            <rect x="51" y="82" width="19" height="11" rx="5" fill="{HAIR}"/>
            <path d="M40 54h20l2 18 1 13H52l-4-7-5 7H31l5-15z" fill="{blue}"/>
            <rect x="43" y="59" width="30" height="11" rx="5.5" fill="{shirt}"/>
            <circle cx="75" cy="64" r="6.5" fill="{SKIN}"/>
            <ellipse cx="51" cy="40" rx="20" ry="18" fill="{SKIN}"/>
            <path d="M31 34h13q1 11-7 18-7-7-6-18z" fill="{HAIR}"/>
            <path d="M70 40q7 4-1 8" fill="{SKIN}"/><path d="M54 48h0" stroke="{cheek}" stroke-width="6"/>
            <path d="M61 40v2" stroke-width="4.5"/><path d="M59 51q3 2 6 0" fill="none"/>{dome}
            <rect x="26" y="27" width="57" height="7" rx="3.5" fill="{brim}"/>"#
        ),
    };
    let mirror = match facing {
        Direction::Left => r#"transform="matrix(-1 0 0 1 100 0)""#,
        _ => "",
    };
    Image::drawing(format!(
        r#"<ellipse cx="51" cy="90" rx="27" ry="7" fill="{ink}" opacity=".22"/>
        <g stroke="{ink}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" {mirror}>{figure}</g>"#
    ))
    .ink(palette::WHITE)
    .paper(blue)
}
