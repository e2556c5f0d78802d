//! The maps of Arrakis.

/// Each map's name and text. The first is the guided one.
pub const MAPS: [(&str, &str); 3] = [
    ("first-water", include_str!("../arrakis/first-water.txt")),
    ("shield-wall", include_str!("../arrakis/shield-wall.txt")),
    ("great-erg", include_str!("../arrakis/great-erg.txt")),
];
