use std::ops::ControlFlow;

use super::*;
use crate::chance::Generator;
use crate::guided::{Answer, Audience, Guide, Menu, Opening, Playback, Shown};
use crate::render::{Role, Spans};
use crate::{Board, Gameplay};

fn run(gameplay: &mut Gameplay, line: &str) {
    gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
}

/// Answers `line` in a guided game.
pub(super) fn playback_of(gameplay: &mut Gameplay, line: &str) -> Playback {
    let (mut guide, _) = Guide::begin(gameplay, Opening::Resumed, Audience::Script);
    match guide.answer(gameplay, Answer::Line(line.into())).swap_remove(0) {
        Shown::Reply(told) => told.playback,
        other => panic!("{other:?}"),
    }
}

/// The terminal is told where each run of text belongs, so they must follow each other and stay inside.
#[track_caller]
fn assert_sound(surface: &Surface) {
    assert_eq!(surface.rows().count(), surface.height);
    for row in surface.rows() {
        let end = row.iter().try_fold(0, |column, run| (run.column == column).then_some(column + run.width));
        assert!(end.is_some_and(|end| end <= surface.width), "{row:?}");
    }
}

#[test]
fn any_game_is_drawn_in_any_window() {
    let mut generator = Generator::new(1);
    for round in 0..150 {
        let size = generator.pick(&[3, 9, 30, 63, 100, 1000]).unwrap();
        let layout = generator.pick(&["spiral", "rows"]).unwrap();
        let (dice, sides) = generator.pick(&[(1, 6), (2, 6), (3, 20)]).unwrap();
        let cell = format!("[[cell]]\nat = 1\njump = {}\nname = \"橋の上\"\nicon = \"🛏️\"", size - 1);
        let rules = format!(
            "size = {size}\nlayout = \"{layout}\"\ndice = {dice}\nsides = {sides}\novershoot = \"win\""
        );
        let mut gameplay =
            Gameplay::with_board(Board::from_toml(format!("{rules}\n{cell}")).unwrap()).seeded(round);
        for player in 0..generator.pick(&[1, 2, 6, 62]).unwrap() {
            run(
                &mut gameplay,
                &format!("add player {}{player}", generator.pick(&["A", "太郎", "שרה"]).unwrap()),
            );
        }
        let before = Scene::of(&gameplay);
        if round % 5 == 0 {
            run(&mut gameplay, "ttt Ann computer");
        }
        let playback = playback_of(&mut gameplay, if round % 5 == 0 { "5" } else { "roll" });

        let [width, height] = [130, 45].map(|most| 1 + generator.below(most) as usize);
        let notices = [Spans::of(Role::Plain, "a notice of a few words")];
        let check = |draw: &dyn Fn(&mut Surface)| {
            let mut surface = Surface::new(width, height, round % 7 == 0);
            draw(&mut surface);
            draw_prompt(&mut surface, &notices[0], &notices[0]);
            assert_sound(&surface);
        };
        let after = Scene::of(&gameplay);
        let _ = play_back(&before, &playback, &after, &mut |scene, beat, _| {
            if matches!(beat, Beat::Thrown | Beat::Flight) {
                check(&|surface| draw_game(surface, scene, &notices));
            }
            ControlFlow::<()>::Continue(())
        });
        check(&|surface| draw_game(surface, &after, &notices));
        check(&|surface| {
            draw_menu(
                surface,
                &Menu::of_games([gameplay.state()].into_iter(), gameplay.language()),
                8,
                &notices,
            )
        });
        check(&|surface| _ = draw_page(surface, &[rules_page(gameplay.state(), surface.viewport())], 3));
        if !gameplay.is_over() {
            run(&mut gameplay, "endgame");
        }
        check(&|surface| draw_finale(surface, &Scene::of(&gameplay), None, &notices, 50));
    }
}
