//! Undo, redo and restart, for every game.

use gridgame::catalog::Catalog;
use gridgame::store::Save;
use gridgame::store::files::Document;
use gridgame::table::{Input, Seat, Start, Table};
use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;

use crate::tables::{command, play_randomly, position, table};

fn ids() -> Vec<String> {
    Catalog::linked()
        .games()
        .iter()
        .map(|game| game.about().id.clone())
        .collect()
}

fn through_a_file(table: &mut Table) -> Table {
    let file = tempfile::NamedTempFile::new().unwrap();
    Save::now(table.record().unwrap())
        .store(file.path())
        .unwrap();
    let (loaded, report) =
        Table::resume(table.kind(), Save::read(file.path()).unwrap().record).unwrap();
    assert_eq!(report.said.messages, []);
    loaded
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn a_game_saved_and_loaded_at_any_move_goes_on_as_the_unbroken_one(seed in any::<u64>(), before in 0..120_usize) {
        for id in ids() {
            let (mut unbroken, rng) = (table(&id, "", seed, &[]), &mut Rng::new(seed));
            play_randomly(&mut unbroken, before, rng);
            let mut loaded = through_a_file(&mut unbroken);
            for input in play_randomly(&mut unbroken, 60, rng) {
                loaded.apply(input).unwrap();
            }
            assert_eq!(position(&mut loaded), position(&mut unbroken), "{id}");
            assert_eq!(loaded.history(), unbroken.history(), "{id}");
        }
    }

    #[test]
    fn undoing_all_and_redoing_all_meets_the_same_positions(seed in any::<u64>(), count in 1..110_usize) {
        for id in ids() {
            let (mut table, rng) = (table(&id, "", seed, &[]), &mut Rng::new(seed));
            let mut seen = vec![position(&mut table)];
            for _ in 0..count {
                play_randomly(&mut table, 1, rng);
                seen.truncate(table.cursor());
                seen.push(position(&mut table));
            }
            for input in [Input::Undo, Input::Redo] {
                while table.apply(input.clone()).is_ok() {
                    assert_eq!(position(&mut table), seen[table.cursor()], "{id}");
                }
                // The undone moves are part of a save.
                table = through_a_file(&mut table);
            }
            assert_eq!(table.cursor(), seen.len() - 1, "{id}");
        }
    }
}

#[test]
fn the_same_move_after_an_undo_meets_the_same_dice() {
    let mut table = table("fang-den-hut", "", 5, &[]);
    let inputs = play_randomly(&mut table, 50, &mut Rng::new(1));
    let end = position(&mut table);
    table.apply(Input::Seek(10)).unwrap();
    play_randomly(&mut table, 7, &mut Rng::new(2));
    table.apply(Input::Seek(10)).unwrap();
    inputs
        .into_iter()
        .skip(10)
        .for_each(|input| _ = table.apply(input).unwrap());
    assert_eq!(position(&mut table), end);
}

#[test]
fn selecting_a_piece_is_no_undo_step() {
    let mut table = table("fang-den-hut", "order=given dice=3", 0, &[]);
    table.apply(Input::Click(Pos::new(8, 0))).unwrap();
    assert!(!table.seen().marks.is_empty());
    assert_eq!(table.undo_target(), None);
}

#[test]
fn a_restart_can_be_undone() {
    let mut table = table("tic-tac-toe", "", 0, &[]);
    let start = position(&mut table);
    command(&mut table, "1 1");
    let played = position(&mut table);
    table.apply(Input::Restart).unwrap();
    assert_eq!(position(&mut through_a_file(&mut table)), start);
    table.apply(Input::Undo).unwrap();
    assert_eq!(position(&mut table), played);
}

#[test]
fn undo_goes_back_to_the_humans_last_turn() {
    let mut table = table("tic-tac-toe", "", 0, &[Seat::Human, Seat::EASY]);
    command(&mut table, "1 1");
    assert!(
        table.apply(Input::Command("0 0".into())).is_err(),
        "it is the computer's turn"
    );
    table.apply(Input::Computer(vec!["0 0".into()])).unwrap();
    table.apply(Input::Undo).unwrap();
    assert_eq!((table.cursor(), table.computer_to_move()), (0, None));
    table.apply(Input::Redo).unwrap();
    assert_eq!(table.cursor(), 2);
}

/// Has the four required methods and nothing else. Each command adds a roll to its one cell.
#[derive(Default)]
struct Adder(Grid<u32>, Rng);

impl GridGame for Adder {
    type Element = u32;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        *self = Self(Grid::new(1, 1, 0), Rng::new(level.seed));
        Ok(())
    }

    fn do_command(&mut self, _: &str, _: &mut dyn GameOutput) -> Reply {
        let sum = &mut self.0[Pos::new(0, 0)];
        *sum += u32::from(self.1.die());
        Ok(Step::played("roll").ending((*sum >= 30).then_some(Outcome::Won)))
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = u32> {
        &self.0
    }

    fn get_text_for(&self, sum: &u32) -> Option<String> {
        Some(sum.to_string())
    }
}

#[test]
fn a_game_with_no_abilities_gets_undo_and_saves_and_no_move_after_its_end() {
    let kind = GameKind::linked(|| Definition::<Adder>::new("adder", "Adder"));
    let (mut table, _) = Table::start(&kind, Start::default(), &[]).unwrap();
    let mut seen = vec![position(&mut table)];
    while table.outcome().is_none() {
        command(&mut table, "roll");
        seen.push(position(&mut table));
    }
    assert!(
        table
            .apply(Input::Command("roll".into()))
            .unwrap_err()
            .to_string()
            .contains("the game is over")
    );
    let mut table = through_a_file(&mut table);
    while let Some(expected) = seen.pop() {
        assert_eq!(position(&mut table), expected);
        assert_eq!(table.apply(Input::Undo).is_ok(), !seen.is_empty());
    }
}
