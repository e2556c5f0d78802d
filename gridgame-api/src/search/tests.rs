use std::collections::HashSet;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

use super::tree::Tree;
use super::*;
use crate::Rng;
use crate::abilities::{Budget, Effort, Job};

/// A toy game whose moves are numbers. `rule` says what a move does.
#[derive(Clone)]
struct Toy {
    turn: usize,
    width: u8,
    played: Vec<u8>,
    secret: u8,
    hidden: bool,
    result: Option<Shares>,
    rule: fn(&mut Self, &mut Rng),
}

impl Toy {
    fn new(width: u8, rule: fn(&mut Self, &mut Rng)) -> Self {
        Self {
            turn: 0,
            width,
            played: Vec::new(),
            secret: 0,
            hidden: false,
            result: None,
            rule,
        }
    }

    /// A game that is too long to prove, and in which player 0 does well to open with 17.
    fn long() -> Self {
        Self::new(20, |toy, rng| {
            toy.turn = 1 - toy.turn;
            if toy.played.len() == 12 {
                let wins = rng.chance(if toy.played[0] == 17 { 7 } else { 4 }, 10);
                toy.result = Some(Shares::duel(0, wins.into()));
            }
        })
    }

    fn think(&self, effort: Effort, seed: u64) -> Choice<u8> {
        best_move(self, &mut Job::new(effort, seed)).unwrap()
    }
}

impl Rules for Toy {
    type Move = u8;

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves(&self, moves: &mut Vec<u8>) {
        moves.extend(0..self.width);
    }

    fn apply(&mut self, play: u8, rng: &mut Rng) {
        assert!(play < self.width, "an illegal move was played");
        self.played.push(play);
        (self.rule)(self, rng);
    }

    fn result(&self) -> Option<Shares> {
        self.result
    }

    fn redraw(&mut self, _viewer: usize, rng: &mut Rng) {
        if self.hidden {
            self.secret = rng.below(3) as u8;
        }
    }

    fn evaluate(&self) -> Shares {
        Shares::duel(0, if self.played[0] == 1 { 0.8 } else { 0.3 })
    }
}

fn watched(
    toy: &Toy,
    effort: Effort,
    threads: usize,
    poll: &mut dyn FnMut(u64) -> bool,
) -> Choice<u8> {
    let budget = Budget {
        effort,
        seed: 1,
        threads,
    };
    best_move(toy, &mut Job::watched(budget, poll)).unwrap()
}

#[test]
fn a_number_of_simulations_is_exact_and_follows_from_the_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| Toy::long().think(Effort::Sims(3_001), seed));
    assert_eq!((first.play, first.simulations), (17, 3_001));
    assert_eq!(first, again);
    assert_ne!(first.share, other.share);
}

#[test]
fn threads_share_the_simulations() {
    let choice = watched(&Toy::long(), Effort::Sims(5_001), 3, &mut |_| true);
    assert_eq!((choice.play, choice.simulations), (17, 5_001));
}

#[test]
fn every_thread_of_the_budget_works() {
    static WORKERS: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());
    let toy = Toy::new(2, |toy, rng| {
        WORKERS.lock().unwrap().push(thread::current().id());
        toy.result = Some(Shares::win(rng.below(2) as usize));
    });
    watched(&toy, Effort::Ms(1), 3, &mut |_| true);
    assert_eq!(
        WORKERS.lock().unwrap().iter().collect::<HashSet<_>>().len(),
        3
    );
}

#[test]
fn an_endless_search_stops_when_it_is_told_to() {
    let mut reports = Vec::new();
    watched(&Toy::long(), Effort::Sims(u64::MAX), 2, &mut |tried| {
        reports.push(tried);
        reports.len() < 3
    });
    assert!(reports.len() == 3 && reports.is_sorted(), "{reports:?}");
}

#[test]
fn slow_simulations_are_stopped_after_the_first() {
    let toy = Toy::new(2, |toy, rng| {
        thread::sleep(std::time::Duration::from_millis(5));
        toy.result = Some(Shares::win(rng.below(2) as usize));
    });
    assert_eq!(toy.think(Effort::Ms(1), 1).simulations, 1);
}

#[test]
#[should_panic = "the host gave up"]
fn a_panic_on_one_thread_ends_an_endless_search() {
    watched(&Toy::long(), Effort::Sims(u64::MAX), 2, &mut |_| {
        panic!("the host gave up")
    });
}

#[test]
fn the_smallest_budgets_still_give_a_move() {
    for effort in [Effort::Sims(0), Effort::Ms(0)] {
        assert!(watched(&Toy::long(), effort, 0, &mut |_| true).simulations > 0);
    }
}

#[test]
fn an_only_move_takes_no_thought_and_a_finished_game_has_none() {
    let mut toy = Toy::new(1, |_, _| unreachable!());
    assert_eq!(toy.think(Effort::Hard, 1).simulations, 0);
    toy.result = Some(Shares::draw(2));
    assert!(best_move(&toy, &mut Job::new(Effort::Hard, 1)).is_err());
}

#[test]
fn a_win_by_extra_turns_is_proven_and_ends_the_search() {
    let toy = Toy::new(3, |toy, _| {
        toy.result = match toy.played[..] {
            [2, 1, 2] => Some(Shares::win(0)),
            [_, _, _] => Some(Shares::win(1)),
            _ => None,
        }
    });
    let choice = toy.think(Effort::Sims(u64::MAX), 1);
    assert_eq!(
        (choice.play, choice.reason().as_str()),
        (2, "It wins by force.")
    );
}

#[test]
fn a_sure_draw_is_preferred_to_a_move_with_one_refutation() {
    let toy = Toy::new(12, |toy, _| {
        toy.turn = 1;
        toy.result = match toy.played[..] {
            [5] => Some(Shares::draw(2)),
            [_, reply] => Some(Shares::win((reply == 11).into())),
            _ => None,
        }
    });
    let choice = toy.think(Effort::Sims(u64::MAX), 1);
    assert_eq!((choice.play, choice.share, choice.proven), (5, 0.5, true));
}

#[test]
fn each_of_three_players_is_expected_to_play_for_itself() {
    // After 0, player 1 would sooner share with player 0 than let player 2 win.
    let toy = Toy::new(2, |toy, _| {
        toy.turn += 1;
        toy.result = match toy.played[..] {
            [1] => Some(Shares::draw(3)),
            [0, 0] => Some(Shares::weighted([1.0, 1.0, 0.0])),
            [0, 1, last] => Some(Shares::win(1 + usize::from(last))),
            _ => None,
        }
    });
    let choice = toy.think(Effort::Sims(1_000), 1);
    assert_eq!((choice.play, choice.share, choice.proven), (0, 0.5, true));
}

#[test]
fn future_dice_are_neither_seen_nor_proven() {
    // Bet on a face before the roll, or take a sure quarter. Foresight would always win the bet.
    let toy = Toy::new(7, |toy, rng| {
        let share = match toy.played[0] {
            0 => 0.25,
            face => (face == rng.die()).into(),
        };
        toy.result = Some(Shares::duel(0, share));
    });
    for seed in 0..10 {
        assert_eq!(toy.think(Effort::Sims(20_000), seed).play, 0);
    }
}

#[test]
fn a_roll_that_changes_the_moves_is_answered_on_its_merits() {
    // After 1, a die gives two to seven moves, of which only the last wins.
    let toy = Toy::new(2, |toy, rng| match toy.played[..] {
        [0] => toy.result = Some(Shares::duel(0, 0.6)),
        [_] => toy.width = 1 + rng.die(),
        _ => toy.result = Some(Shares::duel(0, (toy.played[1] + 1 == toy.width).into())),
    });
    let choice = toy.think(Effort::Sims(20_000), 1);
    assert!(
        choice.play == 1 && choice.share > 0.9 && !choice.proven,
        "{choice:?}"
    );
}

#[test]
fn a_hidden_card_makes_no_difference_to_the_choice() {
    let guess = |secret, hidden| {
        let toy = Toy::new(3, |toy, _| {
            toy.result = Some(Shares::duel(0, (toy.played[0] == toy.secret).into()))
        });
        Toy {
            secret,
            hidden,
            ..toy
        }
        .think(Effort::Sims(3_000), 1)
    };
    assert_eq!([0, 1, 2].map(|secret| guess(secret, false).play), [0, 1, 2]);
    let blind = guess(0, true);
    assert_eq!([guess(1, true), guess(2, true)], [blind; 2]);
    assert!(!blind.proven && blind.share < 0.4, "{blind:?}");
}

#[test]
fn playouts_of_an_endless_game_are_cut_short_and_evaluated() {
    let choice = Toy::new(3, |_, _| {}).think(Effort::Sims(100), 1);
    assert_eq!((choice.play, choice.share), (1, 0.8));
}

#[test]
fn a_full_tree_stops_growing_and_goes_on_learning() {
    let (toy, memory) = (Toy::long(), 4_000);
    let mut tree = Tree::new(
        &toy,
        Tuning {
            memory,
            ..Tuning::default()
        },
        Rng::new(1),
    );
    tree.grow(2_000);
    let full = tree.bytes();
    tree.grow(8_000);
    assert!(tree.bytes() == full && full < memory + 1_000, "{full}");
    assert_eq!(
        tree.choices()
            .max_by_key(|choice| choice.simulations)
            .unwrap()
            .play,
        17
    );
}
