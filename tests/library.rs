//! What a program that embeds the game can do. It needs no feature.

use goose_game::{Board, Command, Ending, Event, Field, GameKind, Gameplay, Level, Mark, Role};
use serde_json::json;

fn table(board: &str, lines: &[&str]) -> Gameplay {
    let mut gameplay =
        Gameplay::with_board(Board::built_in(board).unwrap_or_else(|| Board::from_toml(board).unwrap()))
            .seeded(1);
    for line in lines {
        gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap();
    }
    gameplay
}

fn facts(gameplay: &mut Gameplay, command: Command<'_>) -> serde_json::Value {
    json!(gameplay.execute(&command).unwrap().events())
}

#[test]
fn the_facts_of_a_move_are_whole_without_the_state() {
    let mut gameplay = table("french", &["add player Ann", "add player Bob", "place Ann 26", "place Bob 31"]);
    assert_eq!(
        facts(&mut gameplay, Command::move_by("Ann", [2, 3])),
        json!([
            {"type": "threw", "player": "Ann", "dice": [2, 3], "total": 5},
            {"type": "moved", "player": "Ann", "from": 26, "to": 31, "by": "throw"},
            {"type": "trapped", "player": "Ann", "on": 31},
            {"type": "swapped", "player": "Bob", "from": 31, "to": 26, "by": "Ann"},
        ])
    );
    assert!(gameplay.players().map(|player| player.is_trapped()).eq([true, false]));
    assert_eq!(facts(&mut gameplay, Command::Board), json!([]));
}

#[test]
fn a_game_ends_by_one_fact_however_it_ends() {
    for (board, lines, last, ending) in [
        ("size = 5", &["add player Ann"][..], "move Ann 5", json!({"how": "won", "winner": "Ann"})),
        ("classic", &["add player Ann"], "place Ann 31", json!({"how": "deadlock"})),
        ("kata", &[], "endgame", json!({"how": "stopped"})),
        ("kata", &["ttt Ann Bob"], "leave", json!({"how": "won", "winner": "Bob"})),
        ("kata", &["ttt Ann Bob", "1", "2", "3", "5", "4", "6", "8", "7"], "9", json!({"how": "draw"})),
    ] {
        let mut gameplay = table(board, lines);
        let reply = gameplay.execute(&gameplay.parse(last).unwrap().unwrap()).unwrap();
        let endings: Vec<&Ending> = reply
            .events()
            .iter()
            .filter_map(|event| if let Event::Ended(ending) = event { Some(ending) } else { None })
            .collect();
        assert_eq!(json!(endings), json!([ending]));
        assert_eq!(reply.state().ending(), Some(endings[0]));
    }
}

#[test]
fn the_grid_the_marks_and_the_turn_can_be_read() {
    let mut gameplay = Gameplay::new();
    gameplay.execute(&Command::new_tictactoe(Some("Lee, Ann"), Some("Bob"))).unwrap();
    let state = gameplay.execute(&Command::tic(3)).unwrap().state();
    assert_eq!((state.kind(), state.grid().unwrap().to_string()), (GameKind::TicTacToe, "..X......".into()));
    assert_eq!(state.grid().unwrap().mark_on(Field::new(3).unwrap()), Some(Mark::X));
    assert_eq!(state.turn().map(|player| (player.name(), player.mark())), Some(("Bob", Some(Mark::O))));
}

#[test]
fn spans_fit_their_width_and_spell_the_reply() {
    let mut gameplay = table("classic", &["add player Ann"]);
    let reply = gameplay.execute(&Command::Board).unwrap();
    let text = |width| reply.spans(width).into_iter().map(|span| span.text).collect::<String>();
    assert_eq!(text(80), reply.to_string());
    assert_eq!(text(50).lines().next().map(|wall| wall.chars().count() <= 50), Some(true));
    assert_ne!(text(0), "");
}

#[test]
fn a_name_that_is_also_a_word_of_the_sentence_is_tagged_in_its_own_place() {
    let mut gameplay = table("size = 5", &["add player game", "move game 5"]);
    let spans = gameplay.execute(&Command::Roll).unwrap_err().spans();
    let tagged: Vec<_> = spans.iter().take(2).map(|span| (span.role, span.text.as_str())).collect();
    assert_eq!(tagged, [(Role::Refusal, "the game is over: "), (Role::Player(0), "game")]);
}

#[test]
fn the_computer_takes_its_extra_throws_and_undo_takes_them_all_back() {
    let mut gameplay =
        table("size = 900\ndice = 1\nagain_on = [1, 2, 3, 4, 5]", &["add player Ann", "add computer"]);
    let before = gameplay.state().clone();
    let reply = gameplay.execute(&Command::move_by("Ann", 6)).unwrap();
    let totals: Vec<u8> = reply
        .events()
        .iter()
        .filter_map(|event| if let Event::Threw { total, .. } = event { Some(*total) } else { None })
        .collect();
    assert!(
        matches!(&totals[..], [6, again @ .., 6] if !again.is_empty() && !again.contains(&6)),
        "{totals:?}"
    );
    assert_eq!(reply.state().turn().unwrap().name(), "Ann");
    assert_eq!(gameplay.execute(&Command::Undo).unwrap().state(), &before);
}

#[test]
fn the_log_holds_the_last_thousand_moves_of_this_game_and_follows_undo() {
    let mut gameplay = table("size = 1000", &["add player Ann", "move Ann 9", "new"]);
    let mut run =
        |command| gameplay.execute(&command).map(|reply| reply.to_string()).map_err(|refusal| refusal.code());
    assert_eq!(run(Command::log(None)).unwrap(), "Nobody has moved since this game was begun or loaded");
    for step in 0..1500 {
        run(Command::place("Ann", step % 999)).unwrap();
    }
    assert_eq!([None, Some(1000)].map(|count| run(Command::log(count)).unwrap().lines().count()), [20, 1000]);
    run(Command::Undo).unwrap();
    assert_eq!(run(Command::log(Some(1))).unwrap(), "Ann is placed on 499");
    assert_eq!([0, 1001].map(|count| run(Command::log(Some(count)))), [Err("bad_count"), Err("bad_count")]);
    assert_eq!(run(Command::level(Level::Easy)), Err("no_computer"));
}

#[test]
fn a_game_is_saved_to_text_and_goes_on_from_it() {
    let mut original = table("spanish", &["add player Ann", "add computer easy", "roll", "level medium"]);
    let mut loaded = Gameplay::from_save(original.state().to_save()).unwrap();
    assert_eq!(loaded.players().last().unwrap().level(), Some(Level::Medium));
    while !original.is_over() {
        assert_eq!(facts(&mut loaded, Command::Roll), facts(&mut original, Command::Roll));
    }
    assert_eq!(Gameplay::from_save("size = 30").unwrap_err().line(), 1);
}

#[test]
fn nobody_came_from_a_head_start_that_they_never_left() {
    let lines = ["add player Ann", "add player Bob", "add player Cy", "move Ann 3", "remove player Bob"];
    let status =
        table("size = 20\nhead_start = [0, 1, 2]", &lines).execute(&Command::Status).unwrap().to_string();
    assert!(status.contains("\nCy is on 2\n"), "{status}");
}
