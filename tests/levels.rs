//! Level strings from anywhere, images from files and URLs, and `levels`, `generate` and `solve`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use gridgame::paint::Oven;
use gridgame_api::hosting::{Appearance, Look};
use gridgame_api::{Image, palette};
use serde_json::{Value, json};

use crate::play::lines;
use crate::program::Desk;

const TWO_LEVELS: &str = "Short\n#####\n#@$.#\n#####\n\nLong #2\n######\n#@$ .#\n######\n";
const RED_SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>"##;

/// Starts a web server on loopback, and returns its address.
fn server() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let (head, body) = match request[0].split(' ').nth(1).unwrap() {
                "/two.txt?raw=1" => ("200 OK", TWO_LEVELS.to_owned()),
                "/red.svg" => ("200 OK", RED_SQUARE.to_owned()),
                "/moved" => ("302 Found\r\nLocation: /two.txt?raw=1", String::new()),
                "/announced" => ("200 OK\r\nContent-Length: 99999999999", String::new()),
                "/unannounced" => ("200 OK", " ".repeat(33 << 20)),
                _ => ("404 Not Found", String::new()),
            };
            write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}").ok();
        }
    });
    address
}

fn listed(desk: &Desk, game: &str, source: &str) -> Vec<Value> {
    let levels: Vec<Value> =
        serde_json::from_str(&desk.run(&["levels", game, source, "--json"]).succeeded()).unwrap();
    levels
        .iter()
        .map(|level| json!([level["title"], level["text"], level["problem"]]))
        .collect()
}

fn width(desk: &Desk, level: &str) -> usize {
    lines(desk, &["sokoban", level], "")[0]["grid"][0]
        .as_array()
        .unwrap()
        .len()
}

#[test]
fn a_level_is_picked_by_number_or_title_from_a_file_a_url_or_pasted_text() {
    let (desk, server) = (Desk::new(), server());
    fs::write(desk.path().join("my #1 set=a.txt"), TWO_LEVELS).unwrap();
    fs::write(desk.path().join("set.txt"), TWO_LEVELS).unwrap();
    for source in [
        "set.txt",
        "'set.txt'",
        &format!("{server}/moved"),
        &format!("{server}/two.txt?raw=1"),
    ] {
        assert_eq!(
            ["", "#1", "#2", " # long #2"].map(|pick| width(&desk, &format!("{source}{pick}"))),
            [5, 5, 6, 6],
            "{source}"
        );
    }
    assert_eq!(width(&desk, "my #1 set=a.txt#2"), 6);
    assert_eq!(width(&desk, TWO_LEVELS), 5);
    desk.run(&["play", "sokoban", "set.txt#3"])
        .failed_with("no level “3”: give a number from 1 to 2");
}

#[test]
fn a_source_that_fails_says_why() {
    let (desk, server) = (Desk::new(), server());
    fs::File::create(desk.path().join("huge.txt"))
        .unwrap()
        .set_len(33 << 20)
        .unwrap();
    for (level, cause) in [
        ("missing.xsb#2", "there is no file missing.xsb"),
        ("huge.txt", "limit of 32 MiB"),
        ("eazy", "Did you mean easy?"),
        (&format!("{server}/missing"), "404 Not Found"),
        (&format!("{server}/announced"), "limit of 32 MiB"),
        (&format!("{server}/unannounced"), "limit of 32 MiB"),
    ] {
        desk.run(&["play", "sokoban", level]).failed_with(cause);
    }
}

#[test]
fn a_file_gives_the_same_levels_however_it_was_saved() {
    let desk = Desk::new();
    let levels_of = |bytes: &[u8]| {
        fs::write(desk.path().join("set.txt"), bytes).unwrap();
        listed(&desk, "sokoban", "set.txt")
    };
    let (clean, marked) = (
        levels_of(TWO_LEVELS.as_bytes()),
        format!("\u{feff}{TWO_LEVELS}"),
    );
    assert_eq!(clean.len(), 2);
    for text in [
        &marked,
        &TWO_LEVELS.replace('\n', "\r\n"),
        &TWO_LEVELS.replace('\n', "\r"),
        &TWO_LEVELS.replace('\n', "  \n"),
        TWO_LEVELS.trim_end(),
    ] {
        assert_eq!(levels_of(text.as_bytes()), clean, "{text:?}");
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            levels_of(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>()),
            clean
        );
    }
    let latin_1 = levels_of(&[b"Caf\xe9 ", TWO_LEVELS.as_bytes()].concat());
    assert_eq!((&latin_1[0][1], &latin_1[1]), (&clean[0][1], &clean[1]));
}

#[test]
fn generated_levels_read_back_and_their_solutions_win() {
    let desk = Desk::new();
    for game in ["sokoban", "sudoku"] {
        fs::write(
            desk.path().join("fresh.txt"),
            desk.run(&["generate", game, "easy", "--count", "3", "--seed", "1"])
                .succeeded(),
        )
        .unwrap();
        assert_eq!(
            desk.run(&["solve", game, "fresh.txt", "--all"])
                .succeeded()
                .lines()
                .last(),
            Some("3 of 3 solved")
        );
        let solution = desk.run(&["solve", game, "fresh.txt#2"]).succeeded();
        assert_eq!(
            lines(&desk, &[game, "fresh.txt#2"], &solution)
                .last()
                .unwrap()["outcome"]["result"],
            "won"
        );
    }
    desk.run(&["solve", "sokoban", "######|#$ @.#|######"])
        .failed_with("");
}

#[test]
fn an_image_comes_from_a_file_or_url_and_the_text_stands_in_when_it_fails() {
    let (desk, server) = (Desk::new(), server());
    fs::write(desk.path().join("red.svg"), RED_SQUARE).unwrap();
    fs::write(desk.path().join("junk.png"), "junk").unwrap();
    let mut oven = Oven::new(desk.path().into(), None);
    let red = oven.draw(&Image::svg(RED_SQUARE).into(), (8, 8));
    fs::write(desk.path().join("red.png"), red.png().unwrap()).unwrap();
    let mut pixels = |image: Image| {
        oven.draw(
            &Look::from(Appearance {
                text: Some("K".into()),
                image: Some(image),
            }),
            (32, 32),
        )
        .data
    };
    for image in [
        Image::file("red.svg"),
        Image::file("red.png"),
        Image::url(format!("{server}/red.svg")),
    ] {
        assert!(pixels(image).iter().all(|pixel| *pixel == [255, 0, 0, 255]));
    }
    let text = pixels(Image::default().with_text());
    assert!(text.contains(&[palette::INK.r, palette::INK.g, palette::INK.b, 255]));
    for image in [
        Image::file("gone.svg"),
        Image::file("junk.png"),
        Image::url(format!("{server}/gone.svg")),
    ] {
        assert!(pixels(image) == text);
    }
    assert_eq!(oven.take_failures().len(), 3);
}

#[test]
#[ignore = "needs the public files in GRIDGAME_CORPUS"]
fn the_largest_public_collection_is_listed_whole() {
    let file = Path::new(&std::env::var_os("GRIDGAME_CORPUS").unwrap()).join("sokoban/sven.xsb");
    assert_eq!(
        listed(&Desk::new(), "sokoban", file.to_str().unwrap()).len(),
        1_623
    );
}
