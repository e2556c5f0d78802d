//! Reading puzzles in the forms that people have them.

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;
use gridgame_api::testing::{Play, corpus};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// It has an empty row, which is easily taken for a rule.
const PUZZLE: &str =
    "12..56.8.4.6...1.3.8.1.3...2.4.6.8.7.........8.7.1.3.5...6.2.7.6.2...5.1.7.53..42";

fn split(text: &str) -> Result<Vec<LevelEntry>, Refusal> {
    GameKind::linked(gridgame_sudoku::game)
        .instance()
        .split(text)
}

/// The puzzle as nine rows, each `pattern` with its cells in place of the `c`s.
fn rows(pattern: &str, blank: &str) -> Vec<String> {
    let mut cells = PUZZLE
        .chars()
        .map(|cell| cell.to_string().replace('.', blank));
    let mut fill = |letter: char| {
        if letter == 'c' {
            cells.next().unwrap()
        } else {
            letter.into()
        }
    };
    (0..9)
        .map(|_| pattern.chars().map(&mut fill).collect())
        .collect()
}

fn grid(pattern: &str, blank: &str) -> String {
    rows(pattern, blank).join("\n")
}

fn ruled(pattern: &str, blank: &str, rule: &str) -> String {
    let bands: Vec<_> = rows(pattern, blank)
        .chunks(3)
        .map(|band| band.join("\n"))
        .collect();
    format!("{rule}\n{}\n{rule}", bands.join(&format!("\n{rule}\n")))
}

fn problems(text: &str) -> Vec<String> {
    let entries = split(text).unwrap().into_iter();
    entries
        .map(|entry| entry.problem.unwrap_or_default())
        .collect()
}

#[test]
fn every_form_gives_the_same_puzzle() {
    let plain = grid("ccccccccc", ".");
    let labelled = |labels: &str| {
        let rows = labels.chars().zip(rows("c c c | c c c | c c c", "."));
        rows.map(|(label, row)| format!("{label} | {row}\n"))
            .collect::<String>()
    };
    for text in [
        PUZZLE.replace('.', "0"),
        PUZZLE.replace('.', "-"),
        PUZZLE.replace("...", "…"),
        format!("  \"{PUZZLE}\"  \n\n"),
        format!("quizzes,solutions\n{PUZZLE},{}", "123456789".repeat(9)),
        format!("https://example.org/play?bd={PUZZLE}"),
        rows("ccccccccc", ".").join(" "),
        rows("ccccccccc", "0").join("/"),
        rows("ccccccccc", ".").join("\n\n"),
        grid("ccccccccc  ", "x"),
        grid("ccccccccc", "-"),
        grid("c,c,c,c,c,c,c,c,c", ""),
        grid("c\tc\tc\tc\tc\tc\tc\tc\tc", ""),
        grid("[c, c, c, c, c, c, c, c, c],", "0"),
        grid("> c c c  c c c  c c c", "_"),
        ruled("ccc ccc ccc", ".", ""),
        ruled("c;c;c;c;c;c;c;c;c", "0", ";;;;;;;;"),
        ruled("ccccccccc", ".", "---------"),
        ruled("ccc!ccc!ccc", ".", "---!---!---"),
        ruled("ccc|ccc|ccc", "-", "---+---+---"),
        ruled(" |ccc|ccc|ccc|", ".", " *-----------*"),
        ruled(
            "| c c c | c c c | c c c |",
            ".",
            ".-------.-------.-------.",
        ),
        ruled(
            "| c c c | c c c | c c c |",
            " ",
            "+-------+-------+-------+",
        ),
        ruled(
            "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║",
            " ",
            "╠═══╪═══╪═══╬═══╣",
        ),
        format!("    1 2 3   4 5 6   7 8 9\n{}", labelled("ABCDEFGHJ")),
        format!("    a b c   d e f   g h i\n{}", labelled("123456789")),
        format!("Can anyone do this?\n[code]{plain}[/code]\nI got stuck after 20 minutes."),
        format!("2024-01-05\n{plain}\n\n17"),
        format!("[Puzzle]\n{plain}\n[State]\n{plain}"),
    ] {
        let entries = split(&text).unwrap_or_else(|refusal| panic!("{text}\n{refusal:?}"));
        let read: Vec<_> = entries
            .iter()
            .map(|entry| (&*entry.text, &entry.problem))
            .collect();
        assert_eq!(read, [(PUZZLE, &None)], "\n{text}");
    }
}

#[test]
fn titles_come_from_above_or_beside_and_authors_from_their_field() {
    let plain = grid("ccccccccc", "0");
    let text = format!(
        "#AThe club\n#DMonday\n#B01-02-2024\n{plain}\nGrid 02\n{plain}\n3\n{plain}\n{PUZZLE}\tTough (4)\n{PUZZLE}"
    );
    let entries = split(&text).unwrap();
    let titles: Vec<_> = entries.iter().map(|entry| &entry.title).collect();
    assert_eq!(titles, ["Monday", "Grid 02", "3", "Tough (4)", ""]);
    assert_eq!(entries[0].author, "The club");
}

#[test]
fn a_bad_puzzle_keeps_its_place_and_names_its_line_and_cause() {
    let (short, stray) = (&PUZZLE[1..], PUZZLE.replacen('5', "q", 1));
    let (eight_rows, good) = (
        rows("ccccccccc", ".")[1..].join("\n"),
        grid("ccccccccc", "."),
    );
    let narrow = good.replacen("4.6...1.3", "4.6", 1);
    assert_eq!(
        problems(&format!(
            "{short}\n{stray}\n{eight_rows}\n\n{narrow}\n\n{good}"
        )),
        [
            "line 1: a puzzle on one line has 81 cells, but this has 80",
            "line 2: 'q' is no cell: write 1 to 9, and . or 0 for an empty cell",
            "line 3: a grid has 9 rows, but the one that starts here has 8",
            "line 13: a row has 9 cells, but this has 3",
            "",
        ]
    );
}

#[test]
fn a_puzzle_without_a_solution_is_refused_with_the_reason() {
    for (start, reason) in [
        ("5...5", "row 1 has more than one 5, at a1 and e1"),
        (".123456789", "no digit fits a1"),
        (
            "123.........9.............9",
            "9 fits nowhere in the top left box",
        ),
        // The top left box has two cells left for 1, 2 and 3, which no single step shows.
        (
            "...123...456......7",
            "every way of filling it in ends in a clash",
        ),
    ] {
        let expected = format!("line 1: the puzzle has no solution: {reason}");
        assert_eq!(problems(&format!("{start:.<81}")), [expected]);
    }
}

#[test]
fn text_without_a_puzzle_is_refused() {
    assert!(
        split("Dear diary")
            .unwrap_err()
            .reason
            .contains("no puzzle")
    );
    assert!(
        split("12..56.8.4.6")
            .unwrap_err()
            .reason
            .contains("this has 12")
    );
    assert!(split("999999999#").is_err());
}

#[test]
fn a_long_list_of_numbers_is_no_puzzle_and_spoils_none() {
    let plain = grid("ccccccccc", ".");
    for count in (99..110).chain([100_000]) {
        let list = "1\n".repeat(count);
        assert!(split(&list).is_err(), "{count}");
        let found = problems(&format!("{plain}\n{list}{plain}"));
        assert_eq!(found, ["", ""], "{count}");
    }
}

#[test]
fn a_very_long_author_is_cut() {
    let entries = split(&format!("#A {}\n{PUZZLE}", "Å".repeat(10_000))).unwrap();
    assert_eq!(entries[0].author, "Å".repeat(200));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 600, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_levels_that_start_or_an_error(
        text in prop_oneof![
            any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            r"([-.0-9|+ ,#x…│\[\]]{0,24}\n){0,30}",
            r"(([.]{8}[.1-9]|[0-9]{1,3}|)\n){0,40}",
            r"([.]{3,5}[1-9]){21}".prop_map(|line| line[..81].to_owned()),
        ]
    ) {
        let mut game = GameKind::linked(gridgame_sudoku::game).instance();
        for entry in game.split(&text).unwrap_or_default() {
            prop_assert_eq!(game.init(&Level::new(entry.text)).is_ok(), entry.problem.is_none());
        }
    }
}

#[test]
#[ignore = "reads the public corpus"]
fn the_public_files_give_their_puzzles_and_hints_solve_them_all() {
    let mut game = GameKind::linked(gridgame_sudoku::game).instance();
    for (file, good, bad) in [
        ("p096_sudoku.txt", 50, 0),
        ("top95.txt", 95, 0),
        ("named_hard.txt", 20, 0),
        ("snow2005.sdm", 100, 0),
        ("plain.sdk", 1, 0),
        ("trailing_notes.ss", 1, 0),
        ("simple.ss", 1, 0),
        ("invalid.txt", 0, 7),
        ("bad_extra_col.sdk", 0, 1),
    ] {
        let text = corpus(&format!("sudoku/{file}"));
        let entries = split(&text);
        let (sound, broken): (Vec<_>, Vec<_>) = entries
            .unwrap()
            .into_iter()
            .partition(|entry| entry.problem.is_none());
        assert_eq!((sound.len(), broken.len()), (good, bad), "{file}");
        for entry in sound {
            game.init(&Level::new(&entry.text)).unwrap();
            let outcomes = entry.text.matches('.').map(|_| {
                let hint = game.advise(&mut Job::new(Effort::Hard, 0)).unwrap();
                game.send(&hint.moves[0]).unwrap().outcome
            });
            assert_eq!(
                outcomes.flatten().collect::<Vec<_>>(),
                [Outcome::Won],
                "{}",
                entry.text
            );
        }
    }
}
