//! Whole games at a table: refusals, saves, thinking elsewhere, and the lesson.

use std::ops::ControlFlow;

use crate::command::{Command, GameKind};
use crate::gameplay::host::Calculation;
use crate::gameplay::{Gameplay, Host};
use crate::grid::Level;

/// Lines are parted by `;`.
fn played(lines: &str) -> Gameplay {
    let mut gameplay = Gameplay::new().seeded(1);
    for line in lines.split(';') {
        gameplay.run(line).unwrap();
    }
    gameplay
}

fn two_people(game: &str, moves: &str) -> Gameplay {
    played(&moves.chars().fold(format!("new {game} Ann Bob"), |lines, digit| format!("{lines};{digit}")))
}

/// Ann is to move, and after her 5 the perfect computer is past its book.
fn past_the_book() -> Gameplay {
    let save = two_people("four", "44433337").state().to_save();
    let save = save.replace("name = \"Bob\"", "name = \"Computer\"\ncomputer = \"perfect\"");
    Gameplay::from_save(save).unwrap()
}

/// Someone who presses Ctrl-C at once.
struct Impatient;

impl Host for Impatient {
    fn supervise(&mut self, calculation: Calculation<'_>) {
        calculation(&|_| ControlFlow::Break(()));
    }
}

#[test]
fn a_bad_move_is_refused_with_its_cause() {
    let cases = [
        ("four", "444444", 4, "field_taken", "column 4 is full"),
        ("four", "", 8, "bad_field", "there is no such column: they run from 1 to 7"),
        ("four", "", 0, "bad_field", "there is no such column: they run from 1 to 7"),
        ("vanishing", "152368", 2, "field_taken", "field 2 is taken by Ann"),
        ("vanishing", "15236", 1, "field_taken", "field 1 is taken by Ann"),
        (
            "vanishing",
            "152368",
            1,
            "field_taken",
            "field 1 is not free yet: its mark vanishes only once you have played elsewhere",
        ),
    ];
    for (game, moves, number, code, sentence) in cases {
        let refusal = two_people(game, moves).execute(&Command::tic(number)).unwrap_err();
        assert_eq!((refusal.code(), refusal.to_string().as_str()), (code, sentence));
    }
}

#[test]
fn each_game_ends_by_its_own_rule() {
    let winner = |game, moves| two_people(game, moves).state().winner().unwrap().name().to_owned();
    assert_eq!(winner("reverse", "14253"), "Bob");
    assert_eq!(winner("vanishing", "152867349"), "Ann");
    for line in ["1212121", "1122334", "12233434474", "76655454414"] {
        assert_eq!(winner("four", line), "Ann", "{line}");
    }
    let full = two_people("four", "121212212121343434434343565656777777656565");
    assert_eq!((full.state().winner(), full.state().draws()), (None, 1));
}

#[test]
fn every_game_goes_on_alike_from_a_save_and_after_undo() {
    for (game, _) in GameKind::on_a_grid() {
        let mut gameplay = played(&format!("new {} Ann computer; level medium", game.name()));
        let mut moves = 0;
        while !gameplay.is_over() && moves < 12 {
            let save = gameplay.state().to_save();
            let grid = gameplay.state().grid().unwrap();
            let (field, _) = grid.moves().last().unwrap();
            let command = Command::tic(grid.number_of(field).into());
            let reply = gameplay.execute(&command).unwrap().to_string();
            assert_eq!(Gameplay::from_save(&save).unwrap().execute(&command).unwrap().to_string(), reply);
            assert_eq!(gameplay.execute(&Command::Undo).unwrap().state().to_save(), save);
            gameplay.execute(&Command::Redo).unwrap();
            moves += 1;
        }
        assert_eq!(
            Gameplay::from_save(gameplay.state().to_save()).unwrap().state().grid(),
            gameplay.state().grid()
        );
    }
}

#[test]
fn every_level_begins_every_game() {
    for (game, _) in GameKind::on_a_grid() {
        for level in Level::ALL {
            let gameplay =
                played(&format!("add computer {}; new {} computer Ann", level.word(), game.name()));
            assert_eq!(gameplay.state().turn().unwrap().name(), "Ann");
        }
    }
}

#[test]
fn a_command_whose_thinking_is_stopped_changes_nothing() {
    let mut gameplay = past_the_book();
    let before = gameplay.state().clone();
    for command in [Command::tic(5), Command::Hint] {
        assert_eq!(gameplay.execute_on(&mut Impatient, &command).unwrap_err().code(), "cancelled");
        assert_eq!(*gameplay.state(), before);
    }
    assert_eq!(gameplay.execute(&Command::Undo).unwrap_err().code(), "nothing_to_undo");
}

mod for_front_ends {
    use super::*;
    use crate::grid::{Lesson, Outlook};
    use crate::odds::UNWATCHED;

    #[test]
    fn a_move_that_was_thought_elsewhere_is_the_same_move() {
        let mut here = played("new vanishing Ann computer; 5");
        let mut elsewhere = Gameplay::from_save(here.state().to_save()).unwrap();
        let number = here.state().grid().unwrap().moves().next().unwrap().0.number().into();
        let thought = elsewhere.state().thought_after(number).unwrap();
        elsewhere.foresee(thought, thought.think(UNWATCHED).unwrap());
        let command = Command::tic(number);
        assert_eq!(
            elsewhere.execute(&command).unwrap().state().to_save(),
            here.execute(&command).unwrap().state().to_save()
        );
        assert_eq!(here.state().thought_after(5), None);
        assert_eq!(two_people("four", "").state().thought_after(5), None);
    }

    #[test]
    fn only_a_legal_move_for_the_very_thought_spares_the_thinking() {
        let mut gameplay = past_the_book();
        let [thought, other] = [5, 4].map(|number| gameplay.state().thought_after(number).unwrap());
        for (thought, number, is_spared) in [(other, 7, false), (thought, 8, false), (thought, 7, true)] {
            gameplay.foresee(thought, number);
            assert_eq!(gameplay.execute_on(&mut Impatient, &Command::tic(5)).is_ok(), is_spared);
        }
    }

    fn lesson_of(gameplay: &Gameplay) -> Option<(usize, u8, u8, Outlook)> {
        let Lesson { before, played, better, prospect, moves_back } =
            Lesson::of(&gameplay.past_grids(), UNWATCHED).unwrap()?;
        Some((moves_back, before.number_of(played), before.number_of(better), prospect.outlook))
    }

    #[test]
    fn the_lesson_is_the_last_move_from_a_position_that_was_not_lost() {
        assert_eq!(lesson_of(&two_people("ttt", "1259476")), Some((6, 2, 5, Outlook::Draw)));
        assert_eq!(lesson_of(&two_people("ttt", "142596")), Some((2, 9, 3, Outlook::Win)));
        assert_eq!(lesson_of(&two_people("ttt", "512846379")), None);
        assert_eq!(lesson_of(&two_people("four", "4")), None);
    }

    #[test]
    fn in_a_game_that_was_lost_all_along_the_lesson_is_a_longer_defence() {
        assert_eq!(lesson_of(&two_people("four", "4141414")), Some((2, 1, 4, Outlook::Loss)));
    }

    #[test]
    fn earlier_positions_come_back_with_their_vanished_marks() {
        let moves = "15286731";
        let gameplay = two_people("vanishing", moves);
        let earlier = (0..=moves.len())
            .rev()
            .map(|count| two_people("vanishing", &moves[..count]).state().grid().unwrap());
        assert_eq!(gameplay.past_grids(), earlier.collect::<Vec<_>>());
        let past_of_save =
            |gameplay: Gameplay| Gameplay::from_save(gameplay.state().to_save()).unwrap().past_grids().len();
        assert_eq!([gameplay, two_people("four", "6731")].map(past_of_save), [1, 5]);
    }

    #[test]
    fn playing_on_takes_back_the_moves_and_the_win() {
        let mut gameplay = two_people("four", "4141414");
        let ended = gameplay.state().to_save();
        assert!(gameplay.play_on(0).is_err() && gameplay.play_on(8).is_err());
        assert_eq!(
            gameplay.play_on(2).unwrap().state().to_save(),
            two_people("four", "41414").state().to_save()
        );
        assert_eq!(gameplay.execute(&Command::Undo).unwrap().state().to_save(), ended);
    }
}
