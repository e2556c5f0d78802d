//! Decks and play, as a host sees them.

use gridgame_api::Rng;
use gridgame_api::hosting::{Instance, Position};
use gridgame_api::prelude::*;
use gridgame_api::testing::{self, Play};
use gridgame_levels::continuo::{PRIMARIES, RAINBOW, STANDARD};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CARD: &str = "r6 y2 g1 b3 p5 y4\n";

fn start(level: &Level) -> Result<Instance, Refusal> {
    testing::start(gridgame_continuo::game, level)
}

fn deal(deck: &str) -> Instance {
    start(&Level::new(deck)).unwrap()
}

fn point(game: &mut Instance, event: Pointer) -> Step {
    game.pointer(event, &mut Transcript::default()).unwrap()
}

fn total(game: &mut Instance) -> i64 {
    match game.refresh().score.unwrap().measure {
        Measure::Most(points, _) => points,
        other => panic!("{other:?}"),
    }
}

fn hand(game: &mut Instance) -> Vec<Picture> {
    let pictures = |item| match item {
        Item::Pictures { pictures, .. } => Some(pictures),
        _ => None,
    };
    game.refresh()
        .panel
        .items
        .into_iter()
        .find_map(pictures)
        .unwrap()
}

fn cards(deck: &str) -> Vec<&str> {
    deck.lines().filter(|line| !line.starts_with('#')).collect()
}

fn advice(game: &mut Instance, effort: Effort) -> String {
    game.advise(&mut Job::new(effort, 1))
        .unwrap()
        .moves
        .remove(0)
}

#[test]
fn the_first_two_cards_touch_with_their_sixes_and_score_nothing() {
    let (mut game, mut said) = (deal(&CARD.repeat(32)), Transcript::default());
    game.do_command("look", &mut said).unwrap();
    assert_eq!(said.messages.len(), 8);
    for opening in [
        "30 31 touches E b3",
        "33 31 touches W b3",
        "32 30 touches SE y2, SW y4",
    ] {
        assert!(said.mentions(opening), "{said:?}");
    }
    assert_eq!(total(&mut game), 0);
    // Its yellow 2 meets a yellow 2, and nothing else matches.
    game.send("place 1 1 32 30").unwrap();
    assert_eq!(total(&mut game), 8);
}

#[test]
fn the_next_card_takes_the_slot_and_empty_slots_keep_their_numbers() {
    let (mut game, cards) = (deal(STANDARD), cards(STANDARD));
    for laid in 0..27 {
        game.send(&format!("place 2 0 {} 31", 33 + laid)).unwrap();
        let texts: Vec<_> = hand(&mut game)
            .into_iter()
            .map(|picture| picture.text)
            .collect();
        assert_eq!(
            texts,
            [
                cards[2],
                cards.get(6 + laid).unwrap_or(&"empty"),
                cards[4],
                cards[5]
            ]
        );
    }
    assert!(
        game.send("place 2 0 30 31")
            .unwrap_err()
            .reason
            .contains("slot 2 is empty")
    );
}

#[test]
fn thirty_cards_fit_in_a_straight_line_in_each_direction() {
    // Steps are in half cells across, so that they are the same on every row.
    for (start, across, down) in [
        (32, 1, -1),
        (32, 2, 0),
        (32, 1, 1),
        (31, -1, 1),
        (31, -2, 0),
        (31, -1, -1),
    ] {
        let mut game = deal(STANDARD);
        for step in 1..=30 {
            let (x, y) = ((2 * start + 1 + across * step) / 2, 31 + down * step);
            let played = game
                .send(&format!("place {} 0 {x} {y}", (step - 26).max(1)))
                .unwrap();
            assert_eq!(played.outcome, (step == 30).then_some(Outcome::Won));
            game.refresh();
        }
        assert!(game.moves().is_empty() && game.send("cheat").is_err());
    }
}

#[test]
fn the_cheat_equals_a_brute_force_search() {
    let (mut game, mut rng) = (deal(PRIMARIES), Rng::new(1));
    for _ in 0..30 {
        let (before, position) = (total(&mut game), game.snapshot().unwrap());
        let cards: Vec<_> = game
            .grid()
            .iter()
            .filter(|(_, look)| look.text.is_some())
            .map(|(cell, _)| cell)
            .collect();
        let span = |of: fn(&Pos) -> u32| {
            cards.iter().map(of).min().unwrap() - 1..=cards.iter().map(of).max().unwrap() + 1
        };
        let (mut most, mut legal) = (i64::MIN, Vec::new());
        for (x, y) in span(|cell| cell.x).flat_map(|x| span(|cell| cell.y).map(move |y| (x, y))) {
            for (slot, turns) in (1..=4).flat_map(|slot| (0..6).map(move |turns| (slot, turns))) {
                let (command, mut said) = (
                    format!("place {slot} {turns} {x} {y}"),
                    Transcript::default(),
                );
                if game.do_command(&command, &mut said).is_ok() {
                    let score = said.messages[0]
                        .text
                        .trim_end_matches('.')
                        .rsplit(' ')
                        .next()
                        .unwrap();
                    most = most.max(score.parse().unwrap());
                    legal.push(command);
                    game.restore(&position).unwrap();
                }
            }
        }
        assert_eq!(game.moves().len(), legal.len() + 1);

        assert_eq!(game.send("cheat"), Ok(Step::played("cheat")));
        let marked = game
            .refresh()
            .marks
            .into_iter()
            .find(|mark| mark.kind == MarkKind::Hint)
            .unwrap()
            .cell;
        assert_eq!(total(&mut game), before - 20);
        game.grid_element_selected(marked.x, marked.y, &mut Transcript::default())
            .unwrap();
        assert_eq!(total(&mut game), before - 20 + most);

        game.restore(&position).unwrap();
        game.send(rng.pick(&legal).unwrap()).unwrap();
    }
}

#[test]
fn a_picked_card_shows_only_where_it_may_go_and_is_laid_as_shown() {
    let (mut game, cell) = (deal(&CARD.repeat(32)), Pos::new(33, 31));
    assert_eq!(point(&mut game, Pointer::Wheel(cell, 1)), Step::ignored());
    game.send("pick 3").unwrap();
    for elsewhere in [Pos::new(32, 31), Pos::new(34, 31)] {
        point(&mut game, Pointer::Hover(Some(elsewhere)));
        assert_eq!(game.refresh().sprites, []);
    }
    point(&mut game, Pointer::Wheel(cell, -4));
    game.send("turn left").unwrap();
    let seen = game.refresh();
    assert_eq!(seen.sprites[0].place, Place::Cell(cell));
    assert!(
        seen.panel.status.starts_with("Here it scores 12."),
        "{}",
        seen.panel.status
    );
    let laid = game.click(33, 31);
    assert_eq!(
        (laid, total(&mut game)),
        (Ok(Step::played("place 3 1 33 31")), 12)
    );
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let mut game = deal(STANDARD);
    let before = game.refresh();
    for (command, cause) in [
        ("place 1 0 31 31", "already has a card"),
        ("place 1 0 0 0", "touches no card"),
        ("place 5 0 33 31", "from 1 to 4"),
        ("place 1 6 33 31", "from 0 to 5"),
        ("place 1 0 64 31", "from 0 to 63"),
        ("turn left", "first pick a card"),
        ("cheat again", "one word too many"),
    ] {
        let reason = game.send(command).unwrap_err().reason;
        assert!(reason.contains(cause), "{command}: {reason}");
        assert_eq!(game.refresh(), before);
    }
}

#[test]
fn a_deck_is_ranked_by_its_cards_and_only_unshuffled() {
    let ranking = |level: Level| {
        let mut game = start(&level).unwrap();
        game.send("cheat").unwrap();
        game.refresh().score.unwrap().ranking
    };
    let standard = ranking(Level::new(STANDARD));
    assert!(matches!(standard, Ranking::ByKey(_)));
    let retyped = cards(STANDARD)
        .into_iter()
        .map(|card| format!(" {},{} # turned\n\n", &card[3..], &card[..2]));
    assert_eq!(
        ranking(Level::new(format!(
            "My deck\n{}",
            retyped.collect::<String>().to_uppercase()
        ))),
        standard
    );
    assert_ne!(ranking(Level::new(RAINBOW)), standard);
    assert_eq!(
        ranking(Level::new(STANDARD).with("shuffle", "yes")),
        Ranking::Unranked
    );
}

#[test]
fn shuffles_and_random_decks_follow_the_seed() {
    let shuffled =
        |seed| hand(&mut start(&Level::new(STANDARD).with("shuffle", "yes").seeded(seed)).unwrap());
    let random = |seed| {
        let (level, job) = (
            Level::default().seeded(seed),
            &mut Job::new(Effort::Hard, 0),
        );
        hand(&mut deal(
            &deal(STANDARD).generate("random", &level, job).unwrap(),
        ))
    };
    assert!(shuffled(1) == shuffled(1) && shuffled(1) != shuffled(2));
    assert!(random(1) == random(1) && random(1) != random(2));
}

#[test]
fn a_wrong_deck_is_refused_with_its_line_and_rule() {
    for (last, refusal) in [
        (
            "r6 y2 g1 b3 p5",
            "line 33: a card has 6 segments, but this has 5",
        ),
        (
            "r6 y2 g1 b3 p6 y4",
            "line 33: a card has exactly one 6, but this has 2",
        ),
        (
            "r1 y2 g1 b3 p5 y4",
            "line 33: a card has exactly one 6, but this has 0",
        ),
        (
            "r6 y2 g1 b3 p5 r4",
            "line 33: neighbouring segments must differ in colour, but NW and NE are both red",
        ),
        ("r6 y7 g1 b3 p5 y4", "line 33: “y7” is no segment"),
        (
            "",
            "line 32: a deck has 32 cards, but this one ends after 31",
        ),
        (
            &CARD.repeat(2),
            "line 34: a deck has 32 cards, but this is one more",
        ),
    ] {
        let deck = format!("# Mine\n{}{last}", CARD.repeat(31));
        let reason = start(&Level::new(deck)).err().unwrap().reason;
        assert!(reason.starts_with(refusal), "{reason}");
    }
}

#[test]
fn a_snapshot_keeps_a_paid_cheat_and_an_impossible_one_is_refused() {
    let (mut game, mut copy) = (deal(RAINBOW), deal(RAINBOW));
    for command in ["place 1 2 33 31", "cheat", "unpick"] {
        game.send(command).unwrap();
    }
    assert_eq!(copy.restore(&game.snapshot().unwrap()), Ok(None));
    for edited in [
        r#"{"placements":[{"slot":0,"turns":0,"cell":[33,31]}],"cheats":0,"revealed":false}"#,
        r#"{"placements":[{"slot":1,"turns":9,"cell":[33,31]}],"cheats":0,"revealed":false}"#,
        r#"{"placements":[{"slot":1,"turns":0,"cell":[9999,0]}],"cheats":0,"revealed":false}"#,
        r#"{"placements":[],"cheats":0,"revealed":true}"#,
    ] {
        let state = serde_json::from_str(edited).unwrap();
        assert!(
            copy.restore(&Position { version: 1, state }).is_err(),
            "{edited}"
        );
    }
    assert_eq!(copy.refresh(), game.refresh());
    assert_eq!(copy.grid(), game.grid());
}

#[test]
fn advice_does_not_depend_on_the_order_of_the_hidden_cards() {
    let mut other = cards(STANDARD);
    let expected = advice(&mut deal(STANDARD), Effort::Sims(64));
    for _ in 0..5 {
        other[6..].rotate_left(3);
        assert_eq!(
            advice(&mut deal(&other.join("\n")), Effort::Sims(64)),
            expected
        );
    }
}

#[test]
fn looking_ahead_beats_taking_the_most_at_once() {
    let play = |effort, deck| {
        let mut game = deal(deck);
        for _ in 0..30 {
            let command = advice(&mut game, effort);
            game.send(&command).unwrap();
        }
        total(&mut game)
    };
    let sum = |effort| {
        [STANDARD, PRIMARIES, RAINBOW]
            .map(|deck| play(effort, deck))
            .iter()
            .sum::<i64>()
    };
    assert!(sum(Effort::Sims(100)) > sum(Effort::Medium));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_deck_is_dealt_or_refused_by_line(at in 0..STANDARD.len(), noise in r"[rygbp0-7 #\né]{1,4}|\PC{1,8}") {
        let deck = format!("{}{noise}{}", &STANDARD[..at], &STANDARD[at + 1..]);
        match start(&Level::new(deck)) {
            Ok(mut game) => prop_assert_eq!(game.moves().len(), 8 * 4 * 6 + 1),
            Err(refusal) => prop_assert!(refusal.reason.starts_with("line ")),
        }
    }
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(gridgame_continuo::game);
}
