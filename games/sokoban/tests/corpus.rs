//! Published collections, from the folder that `GRIDGAME_CORPUS` names.

mod common;

use common::{send, start};
use gridgame_api::prelude::*;
use gridgame_api::testing::corpus;
use gridgame_sokoban::read_collection;

fn levels(name: &str) -> Vec<LevelEntry> {
    read_collection(&corpus(&format!("sokoban/{name}"))).unwrap()
}

#[test]
#[ignore = "reads the public corpus"]
fn every_public_file_gives_its_levels_titles_and_author() {
    #[rustfmt::skip]
    let files = [
        ("microban1.xsb", 155, "1", "The Dungeon", ""),
        ("microban1_title_after.xsb", 155, "1", "155", "David W Skinner"),
        ("microban1_sneezingtiger.txt", 155, "Level 1", "The Dungeon", "David Skinner, sasquatch@bentonrea.com"),
        ("microban2.xsb", 135, "1", "Fractal", ""),
        ("xsokoban90.xsb", 90, "screen.01", "screen.90", ""),
        ("boxworld.xsb", 100, "Boxworld 1", "Boxworld 100", "Thinking Rabbit"),
        ("sven.xsb", 1623, "SE 1", "SE 1623", "Sven Egevad"),
        ("drfogh1.txt", 50, "001 Abedlike", "050 Dev42", "DrFogh"),
        ("yasgen.sok", 28, "YASGen 1", "Hera", "Brian Damgaard"),
        ("yasc_extremely_easy.sok", 10, "ExtremelyEasy, \"Easy #01\"", "ExtremelyEasy, \"Easy #10\"", "Alonso del Arte"),
        ("jsoko_titles.sok", 4, "Title 1", "#50 (3)", ""),
        ("jsoko_rle_interior_rows.sok", 8, "Interior empty rows", "RLE rows and normal board rows", ""),
        ("sokompact.slc", 51, "For ban 46", "The toadstool", "Fran\u{fffd}ois Marques"),
        ("twisty.slc", 3, "#1", "#3", "Martin P Holland"),
    ];
    for (name, count, first, last, author) in files {
        let levels = levels(name);
        assert_eq!(levels.len(), count, "{name}");
        let ends = (&*levels[0].title, &*levels[count - 1].title);
        assert_eq!(
            (ends, &*levels[0].author),
            ((first, last), author),
            "{name}"
        );
        for level in levels {
            assert_eq!(level.problem, None, "{name}: {}", level.title);
            assert_eq!(read_collection(&level.text).unwrap()[0].text, level.text);
            let mut said = Transcript::default();
            assert_eq!(start(&level.text).run(&mut said), Ok(Step::viewed()));
            assert!(!said.mentions("never"), "{name}: {}", level.title);
        }
    }
}

#[test]
#[ignore = "reads the public corpus"]
fn three_public_files_of_microban_give_the_same_boards() {
    let boards = |name| Vec::from_iter(levels(name).into_iter().map(|level| level.text));
    for other in ["microban1_title_after.xsb", "microban1_sneezingtiger.txt"] {
        assert_eq!(boards(other), boards("microban1.xsb"), "{other}");
    }
}

#[test]
#[ignore = "reads the public corpus"]
fn public_solutions_win_with_no_warning_on_the_way() {
    let levels = levels("microban1.xsb");
    let table = corpus("sokoban/microban1_push_optimal.tsv");
    assert_eq!(table.lines().skip(1).count(), 152);
    for row in table.lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        let level = &levels[columns[0].parse::<usize>().unwrap() - 1].text;
        let pasted = send(&mut start(level), columns[3]).0;
        assert_eq!(pasted, Ok(Step::played(columns[3]).ending(Outcome::Won)));
        let mut game = start(level);
        for step in columns[3].chars() {
            let (_, said) = send(&mut game, &step.to_string());
            assert!(!said.mentions("never"), "level {}", columns[0]);
        }
    }
}

#[test]
#[ignore = "reads the public corpus, and solves for some seconds"]
fn all_of_public_microban_is_solved_within_a_fixed_number_of_positions() {
    for level in levels("microban1.xsb") {
        let mut game = start(&level.text);
        let solution = game.solve(&mut Job::new(Effort::Sims(1_000_000), 0));
        let moves = solution.expect(&level.title).concat();
        assert_eq!(
            send(&mut game, &moves).0.unwrap().outcome,
            Some(Outcome::Won)
        );
    }
}

/// Hints that were each solved afresh would go round in a circle here.
#[test]
#[ignore = "reads the public corpus"]
fn hints_win_a_public_level_though_each_is_asked_of_a_new_game() {
    let levels = levels("microban2.xsb");
    let mut played: Vec<String> = Vec::new();
    let won = (0..200).any(|_| {
        let mut game = start(&levels[102].text);
        for command in &played {
            send(&mut game, command).0.unwrap();
        }
        let hint = game.advise(&mut Job::new(Effort::Sims(1_000_000), 0));
        played.extend(hint.unwrap().moves);
        send(&mut game, played.last().unwrap())
            .0
            .unwrap()
            .outcome
            .is_some()
    });
    assert!(won);
}
