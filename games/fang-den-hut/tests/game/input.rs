//! Clicks, drags, keys, marks and the panel.

use gridgame_api::Effect;
use gridgame_api::prelude::*;

use crate::table::Table;

const HOME: Pos = Pos::new(8, 0);

/// The cells of r0 to r6.
fn ring(number: u32) -> Pos {
    Pos::new(8 + number, 1)
}

impl Table {
    fn click(&mut self, Pos { x, y }: Pos) -> Step {
        self.said = Transcript::default();
        let reply = self.game.grid_element_selected(x, y, &mut self.said);
        reply.unwrap()
    }

    fn arrow(&mut self, dx: i32) -> Vec<Pos> {
        assert_eq!(
            self.game.direction_input(dx, 0, &mut self.said),
            Ok(Step::viewed())
        );
        self.marked(MarkKind::Selected)
    }

    fn point(&mut self, event: Pointer) -> Effect {
        self.game.pointer(event, &mut self.said).unwrap().effect
    }

    fn marked(&mut self, kind: MarkKind) -> Vec<Pos> {
        let marks = self.game.refresh().marks.into_iter();
        let marks = marks.filter(|mark| mark.kind == kind);
        marks.map(|mark| mark.cell).collect()
    }

    /// The towers in the panel, with brackets around the framed one.
    fn towers(&mut self) -> Vec<String> {
        let items = self.game.refresh().panel.items.into_iter();
        let pictures = items.flat_map(|item| match item {
            Item::Pictures { pictures, .. } => pictures,
            _ => Vec::new(),
        });
        let text = |tower: Picture| match tower.selected {
            true => format!("[{}]", tower.text),
            false => tower.text,
        };
        pictures.map(text).collect()
    }
}

#[test]
fn a_game_can_be_won_by_clicks_alone() {
    let mut table = Table::new("hats=1 dice=6,2,1,6");
    let clicks = [
        (8, 0),
        (13, 1),
        (13, 1),
        (15, 2),
        (16, 8),
        (15, 8),
        (15, 2),
        (15, 8),
    ];
    let last = clicks
        .map(|cell| table.click(cell.into()))
        .into_iter()
        .last();
    assert_eq!(
        last,
        Some(Step::played("r7 r13").ending(Outcome::won_by("Green")))
    );
}

#[test]
fn a_selected_hat_lights_its_targets_and_safe_ones_darker() {
    let mut table = Table::arranged("hats=1", 1, &["r4", "home"]);
    assert_eq!(table.click(ring(4)), Step::viewed());
    assert_eq!(table.marked(MarkKind::Selected), [ring(4)]);
    assert_eq!(table.marked(MarkKind::Target), [ring(3), ring(5)]);
    let marks = table.game.refresh().marks;
    assert!(marks[0].color.unwrap().g < marks[1].color.unwrap().g);
}

#[test]
fn more_clicks_cycle_through_the_hats_on_a_field() {
    let mut table = Table::arranged("hats=2", 1, &["r4 r4+r", "home"]);
    let (bare, laden) = ("r4: green", "r4.2: green over 1 hat (1 red)");
    for _ in 0..2 {
        table.click(ring(4));
        assert_eq!(table.towers(), [format!("[{bare}]"), laden.into()]);
        table.click(ring(4));
        assert_eq!(table.towers(), [bare.into(), format!("[{laden}]")]);
    }
    assert_eq!(table.click(ring(5)), Step::played("r4.2 r5"));
}

#[test]
fn a_click_on_another_own_hat_selects_it_unless_it_is_on_a_target() {
    let mut table = Table::arranged("hats=3", 1, &["r1 r4 r5", "home home home"]);
    table.click(ring(1));
    table.click(ring(4));
    assert_eq!(table.marked(MarkKind::Selected), [ring(4)]);
    assert_eq!(table.click(ring(5)), Step::played("r4 r5"));
}

#[test]
fn a_right_click_deselects_and_other_clicks_change_nothing() {
    let mut table = Table::arranged("hats=1", 1, &["r1", "r5"]);
    table.click(ring(1));
    let before = table.game.refresh();
    for cell in [ring(5), ring(6), HOME, Pos::new(3, 3)] {
        assert_eq!(table.click(cell), Step::ignored());
    }
    assert_eq!(table.game.refresh(), before);
    table.point(Pointer::RightClick(ring(6)));
    assert_eq!(table.game.refresh().marks, []);
}

#[test]
fn a_hat_dragged_to_a_target_moves_and_one_dropped_elsewhere_stays() {
    let mut table = Table::new("dice=3");
    assert_eq!(table.point(Pointer::Grab(Pos::new(16, 8))), Effect::Ignored);
    assert_eq!(table.point(Pointer::Grab(HOME)), Effect::Viewed);
    assert!(matches!(table.said.cues.last(), Some(Cue::Carry(_))));
    assert_eq!(table.point(Pointer::Drop(HOME, ring(1))), Effect::Viewed);
    table.point(Pointer::Grab(HOME));
    let played = Effect::Played("home r2".into());
    assert_eq!(table.point(Pointer::Drop(HOME, ring(2))), played);
}

#[test]
fn a_hat_that_must_leave_home_stays_selected() {
    let mut table = Table::arranged("hats=2", 2, &["r0+r r5", "home"]);
    table.click(ring(0));
    table.click(HOME);
    table.point(Pointer::RightClick(HOME));
    assert_eq!(table.click(ring(5)), Step::ignored());
    assert_eq!(table.point(Pointer::Grab(ring(5))), Effect::Ignored);
    assert_eq!(table.marked(MarkKind::Selected), [HOME]);
    assert_eq!(table.marked(MarkKind::Target), [ring(0)]);
    assert_eq!(table.click(ring(0)), Step::played("home r0"));
}

#[test]
fn a_move_walks_its_path() {
    let table = Table::after("dice=3", "home r2");
    let Cue::Slide { path, .. } = &table.said.cues[0] else {
        panic!("the first cue is {:?}", table.said.cues[0]);
    };
    assert_eq!(path, &[HOME, ring(0), ring(1), ring(2)]);
}

#[test]
fn the_panel_shows_the_hats_on_the_hovered_field() {
    let mut table = Table::arranged("hats=2", 1, &["r3", "r3 r5+g"]);
    table.point(Pointer::Hover(Some(ring(3))));
    assert_eq!(table.towers(), ["r3: green", "r3: red"]);
    table.point(Pointer::Hover(None));
    assert_eq!(table.towers(), ["r5: red over 1 hat (1 green)"]);
    assert_eq!([table.text(11, 1), table.text(13, 1)], ["GR", "1R*"]);
}

#[test]
fn the_panel_counts_free_carried_and_jailed_hats() {
    let mut table = Table::arranged("hats=4", 1, &["r0+r+r r5+r home home", "home"]);
    table.play("r0 home");
    let items = table.game.refresh().panel.items;
    assert_eq!(items[0], Item::Banner("Red to move".into(), palette::RED));
    let Item::Table { rows, .. } = &items[2] else {
        panic!("the third item is {:?}", items[2]);
    };
    assert_eq!(rows[0].cells, ["Green", "4", "1", "2"]);
    assert_eq!(rows[1].cells, ["Red", "1", "0", "0"]);
}

#[test]
fn arrows_step_through_the_hats_and_then_the_targets() {
    let mut table = Table::arranged("hats=2", 1, &["r4 r2", "home home"]);
    assert_eq!(
        [1, 1, 1, -1].map(|dx| table.arrow(dx)),
        [2, 4, 2, 4].map(|number| [ring(number)])
    );
    assert_eq!(table.command("confirm"), Ok(Step::viewed()));
    assert_eq!(table.marked(MarkKind::Selected), [ring(4), ring(3)]);
    assert_eq!(table.arrow(1), [ring(4), ring(5)]);
    table.command("back").unwrap();
    assert_eq!(table.arrow(1), [ring(2)]);
    table.command("confirm").unwrap();
    table.arrow(-1);
    assert_eq!(table.command("confirm"), Ok(Step::played("r2 r3")));
    assert_eq!(table.marked(MarkKind::Selected), []);
}

#[test]
fn with_one_hat_to_choose_the_arrows_go_on_to_its_targets() {
    let mut table = Table::new("dice=2");
    assert_eq!(table.arrow(1), [HOME]);
    assert_eq!(table.arrow(1), [HOME, ring(1)]);
    assert_eq!(table.command("confirm"), Ok(Step::played("home r1")));
}
