//! The game as a host sees it: cells, panel, clicks and buttons.

use gridgame_api::Effect;
use gridgame_api::hosting::Instance;
use gridgame_api::prelude::*;
use gridgame_api::testing::{self, Play};

use crate::scene::*;

struct Screen(Instance);

impl Screen {
    fn start(level: &Level) -> Self {
        Self(testing::start(gridgame_matador::game, level).unwrap())
    }

    fn of(scene: Scene) -> Self {
        let mut screen = Self::start(&Level::default().with("players", 3));
        let state = serde_json::value::to_raw_value(&scene.matador.snapshot()).unwrap();
        screen
            .0
            .restore(&gridgame_api::hosting::Position { version: 1, state })
            .unwrap();
        screen
    }

    fn send(&mut self, command: &str) -> Reply {
        self.0.send(command)
    }

    fn click(&mut self, x: u32, y: u32) -> Reply {
        self.0.click(x, y)
    }

    fn buttons(&mut self) -> Vec<Button> {
        let buttons = |item| {
            if let Item::Buttons(buttons) = item {
                buttons
            } else {
                Vec::new()
            }
        };
        self.0
            .refresh()
            .panel
            .items
            .into_iter()
            .flat_map(buttons)
            .collect()
    }

    fn press(&mut self, label: &str) -> Effect {
        let button = self
            .buttons()
            .into_iter()
            .find(|button| button.label.starts_with(label))
            .unwrap();
        assert_eq!(button.disabled, None);
        self.send(&button.command).unwrap().effect
    }

    fn panel(&mut self) -> String {
        format!("{:?}", self.0.refresh().panel)
    }

    fn position(&mut self) -> String {
        self.0.snapshot().unwrap().state.get().into()
    }
}

#[test]
fn a_trade_is_drafted_by_mouse_and_sent_as_one_command() {
    let mut screen = Screen::of(Scene::new("").owning(RED, &[7]).owning(BLUE, &[12]));
    let before = screen.position();
    assert_eq!(screen.press("Trade"), Effect::Viewed);
    assert!(
        screen.buttons()[0]
            .disabled
            .as_ref()
            .unwrap()
            .contains("empty")
    );
    assert_eq!(
        [screen.click(4, 10), screen.click(0, 9)],
        [Ok(Step::viewed()), Ok(Step::viewed())]
    );
    assert!(screen.click(9, 10).unwrap_err().reason.contains("no owner"));
    for label in ["Pay 1,000", "Pay 1,000", "Ask 100"] {
        assert_eq!(screen.press(label), Effect::Viewed);
    }
    assert_eq!(screen.position(), before);
    assert_eq!(
        screen.press("Send"),
        Effect::Played("offer blue give 7 1900kr get 12".into())
    );
}

#[test]
fn a_clicked_deed_has_buttons_that_say_why_not() {
    let mut screen = Screen::of(Scene::new("").owning(RED, &[7, 9, 10]));
    screen.click(4, 10).unwrap();
    assert_eq!(screen.press("Build"), Effect::Played("build 7".into()));
    let build = screen
        .buttons()
        .into_iter()
        .find(|button| button.command == "build 7")
        .unwrap();
    assert_eq!(
        build.disabled.unwrap(),
        "Valby Langgade needs a house first: build evenly"
    );
}

#[test]
fn buttons_alone_play_a_game_that_replays_without_them() {
    for (seed, rules) in [(1, "standard"), (2, "simple"), (3, "standard")] {
        let level = Level::default()
            .with("players", 4)
            .with("rules", rules)
            .with("rounds", 15)
            .seeded(seed);
        let (mut screen, mut replay, mut rng) =
            (Screen::start(&level), Screen::start(&level), Rng::new(seed));
        loop {
            screen.click(rng.below(11), 10 * rng.below(2)).ok();
            let buttons = screen.buttons();
            let button = if rng.chance(1, 2) {
                &buttons[0]
            } else {
                rng.pick(&buttons).unwrap()
            };
            if button.command == "resign yes" {
                continue;
            }
            let reply = screen.send(&button.command);
            assert_eq!(
                reply.is_err(),
                button.disabled.is_some(),
                "{button:?}: {reply:?}"
            );
            if let Ok(Step {
                effect: Effect::Played(command),
                outcome,
            }) = reply
            {
                assert_eq!(
                    replay.send(&command),
                    Ok(Step::played(&command).ending(outcome.clone()))
                );
                if outcome.is_some() {
                    break;
                }
            }
        }
        assert_eq!(screen.position(), replay.position());
    }
}

#[test]
fn next_takes_the_obvious_step_but_never_answers_an_offer() {
    let mut screen = Screen::of(Scene::new("1,2"));
    assert_eq!(
        ["roll", "buy", "end"].map(|command| Ok(Step::played(command))),
        [(); 3].map(|()| screen.send("next"))
    );
    screen.send("offer red get 4").unwrap();
    assert!(
        screen
            .send("next")
            .unwrap_err()
            .reason
            .contains("accept or decline")
    );
}

#[test]
fn cell_text_tells_owner_buildings_and_tokens() {
    let scene = Scene::new("")
        .owning(GREEN, &[2, 4, 6, 7])
        .built(&[(2, 5), (4, 4)])
        .mortgaged(6)
        .at(BLUE, 4);
    let mut screen = Screen::of(scene);
    screen.0.refresh();
    let text = |x| screen.0.grid()[Pos::new(x, 10)].text.clone().unwrap();
    let row: Vec<_> = (0..11).map(text).collect();
    assert_eq!(
        row,
        [
            "##", "10", "9", "?", "g.", "gm", "%", "g4B", "?", "gh", "<<*"
        ]
    );
}

#[test]
fn worth_is_hidden_while_the_tax_is_chosen() {
    let mut screen = Screen::of(Scene::new("1,3").owning(RED, &[2]));
    assert!(screen.panel().contains("31,200"));
    screen.send("roll").unwrap();
    assert!(!screen.panel().contains("31,200"));
}

#[test]
fn a_long_statement_is_shown_a_page_at_a_time() {
    let flips = ["mortgage 2; unmortgage 2"; 50].join("; ");
    let mut screen = Screen::of(Scene::new("").owning(RED, &[2]).play(&flips));
    screen.send("statement").unwrap();
    assert_eq!(screen.panel().matches("on Rødovrevej").count(), 10);
    screen.send("statement red page 11").unwrap();
    assert!(
        screen
            .panel()
            .contains("1: starting capital, from the bank")
    );
    assert!(
        screen
            .send("statement red page 12")
            .unwrap_err()
            .reason
            .contains("page 11")
    );
}

#[test]
fn a_name_stays_text_in_the_pictures() {
    let mut screen = Screen::start(&Level::default().with("players", "<b>&,Ben"));
    let sprites = format!("{:?}", screen.0.refresh().sprites);
    assert!(
        sprites.contains("&lt;b&gt;&amp;")
            && !sprites.contains(">&<")
            && !sprites.contains("&</text>")
    );
}

#[test]
fn a_token_walks_field_by_field_and_the_dice_tumble() {
    let cues = Scene::new("4,6").play("roll").said.cues;
    assert!(
        cues.iter()
            .any(|cue| matches!(cue, Cue::Walk { sprite: 0, via } if via.len() == 9))
    );
    assert!(
        cues.iter()
            .any(|cue| matches!(cue, Cue::Roll(dice) if dice.len() == 2))
    );
}

#[test]
fn fields_and_amounts_are_read_as_people_type_them() {
    let mut screen = Screen::of(Scene::new("1,2").owning(RED, &[7, 10, 40]));
    for (typed, played) in [
        ("Mortgage  ALLÉGADE", "mortgage 10"),
        ("mortgage radhus", "mortgage 40"),
        ("lift allegade", "unmortgage 10"),
        ("roll", "roll"),
        ("pass", "pass"),
        ("bid 1,200", "bid 1200"),
        ("bid 1.300 kr.", "bid 1300"),
    ] {
        assert_eq!(screen.send(typed), Ok(Step::played(played)));
    }
}

#[test]
fn a_command_that_cannot_be_read_says_why() {
    Scene::new("")
        .refuses("dance", "not a command")
        .refuses("roll twice", "leave out “twice”")
        .refuses("build", "which field")
        .refuses("build 41", "1 to 40")
        .refuses(
            "build frederiks",
            "12 Frederiksberg Allé or 38 Frederiksberggade",
        )
        .refuses("build strøget", "no field is called")
        .refuses("bid 12.5", "whole kroner")
        .refuses("bid -100", "from 0 to")
        .refuses("bid 99999999999999999999", "whole kroner");
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(gridgame_matador::game);
}

#[test]
fn one_button_pressed_again_and_again_builds_evenly() {
    let mut screen = Screen::of(Scene::new("").owning(RED, &[7, 9, 10]));
    let played = [(); 4].map(|()| {
        let shortcut = screen.buttons().pop().unwrap();
        screen.send(&shortcut.command).unwrap()
    });
    assert_eq!(
        played,
        ["build 10", "build 7", "build 9", "build 10"].map(Step::played)
    );
}
