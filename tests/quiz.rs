//! The rules of a question, through the library.

use goose_game::{Board, Event, Gameplay, RunError};

const DECK: &str = r#"
    [[question]]
    ask = "What is 7 × 8?"
    answer = [56, "fifty-six"]
"#;

fn quiz(keys: &str, deck: &str) -> Gameplay {
    let board = Board::from_toml(format!("size = 30\ndice = 1\n{keys}\n{deck}")).unwrap();
    let mut gameplay = Gameplay::with_board(board).seeded(5);
    say(&mut gameplay, "add player Ann; add player Bob");
    gameplay
}

/// Runs lines that are parted by `;`, and gives the last reply.
#[track_caller]
fn say(gameplay: &mut Gameplay, lines: &str) -> String {
    let mut last = String::new();
    for line in lines.split(';') {
        last = gameplay.run(line).unwrap().unwrap().to_string();
    }
    last
}

#[track_caller]
fn refused(gameplay: &mut Gameplay, line: &str) -> &'static str {
    match gameplay.run(line) {
        Err(RunError::Refused(refusal)) => refusal.code(),
        other => panic!("{other:?}"),
    }
}

fn squares(gameplay: &Gameplay) -> Vec<u16> {
    gameplay.players().map(|player| player.square().unwrap()).collect()
}

fn is_asked(gameplay: &Gameplay) -> bool {
    gameplay.state().open_question().is_some()
}

#[test]
fn a_question_holds_the_game_until_it_is_settled() {
    let mut game = quiz("question_squares = [3]", DECK);
    assert_eq!(refused(&mut game, "answer 56"), "no_question");
    assert_eq!(
        say(&mut game, "move Ann 3"),
        "Ann rolls 3. Ann moves from Start to 3\nA question for Ann: What is 7 × 8?\n\
         Type `answer` and the answer, or `reveal` and then `right` or `wrong`"
    );
    assert_eq!(squares(&game), [3, 0]);
    for line in ["roll", "move Bob 1", "place Bob 4", "odds"] {
        assert_eq!(refused(&mut game, line), "question_open");
    }
    for line in ["status", "rules", "board", "log", "help answer"] {
        assert!(!say(&mut game, line).contains("56"), "{line}");
    }
    assert_eq!(say(&mut game, "reveal"), "The answer is: 56");
    assert_eq!(say(&mut game, "answer Fifty-Six."), "Ann answers right and stays on 3. It is Bob's turn");
}

#[test]
fn a_right_answer_settles_the_meeting_and_earns_the_throw_and_a_wrong_one_neither() {
    let mut game = quiz("question_squares = [6]\nagain_on = [6]\ncollision = \"swap\"", DECK);
    say(&mut game, "place Bob 6; move Ann 6");
    assert_eq!(squares(&game), [6, 6]);
    assert_eq!(
        say(&mut game, "answer 54"),
        "Ann answers wrong and goes back to Start. The answer is: 56\nIt is Bob's turn"
    );
    assert_eq!(squares(&game), [0, 6]);
    assert_eq!(game.state().missed_questions().count(), 1);

    assert!(say(&mut game, "undo").contains("A question for Ann"));
    assert_eq!(
        say(&mut game, "right"),
        "Ann answers right and stays on 6. On 6 there is Bob, who returns to Start. Ann throws again. It is Ann's turn"
    );
    let tally = game.players().next().unwrap().tally();
    assert_eq!((tally.right, tally.wrong), (1, 0));
    assert_eq!(game.state().missed_questions().count(), 0);

    say(&mut game, "undo; undo");
    assert!(!is_asked(&game));
    assert_eq!(squares(&game), [0, 6]);
}

#[test]
fn any_route_asks_but_a_blocked_move_a_swap_and_place_do_not() {
    let cells = "question_squares = [8]\ncell = [{ at = 2, jump = 8 }, { at = 4, goose = true }, { at = 5, move = 3 }]";
    for throw in ["move Ann 2", "move Ann 4", "move Ann 5"] {
        let mut game = quiz(cells, DECK);
        say(&mut game, throw);
        assert_eq!(game.state().open_question().unwrap().on.number(), 8, "{throw}");
    }

    let mut game = quiz("question_squares = [3]\ncollision = \"block\"", DECK);
    say(&mut game, "place Bob 3; move Ann 3");
    assert!(!is_asked(&game));

    let mut game = quiz("question_squares = [3]\ncollision = \"swap\"", DECK);
    say(&mut game, "place Ann 3; place Bob 5; move Ann 2");
    assert_eq!(squares(&game), [5, 3]);
    assert!(!is_asked(&game));
}

#[test]
fn a_choice_is_a_letter_or_its_text_and_only_the_table_judges_a_question_without_an_answer() {
    let deck = "[[question]]\nask = \"A mammal?\"\nchoices = [\"Shark\", \"Whale\"]\nanswer = \"Whale\"";
    let mut game = quiz("question_squares = [3]", deck);
    assert!(say(&mut game, "move Ann 3").contains("A mammal?\n  A) Shark\n  B) Whale\n"));
    assert_eq!(refused(&mut game, "answer C"), "bad_choice");
    assert!(say(&mut game, "answer b").starts_with("Ann answers right"));
    assert!(say(&mut game, "undo; answer shark").starts_with("Ann answers wrong"));

    let mut game = quiz("question_squares = [3]", "[[question]]\nask = \"Your last holiday?\"");
    say(&mut game, "move Ann 3");
    assert_eq!(refused(&mut game, "answer Rome"), "no_answer");
    assert_eq!(say(&mut game, "wrong"), "Ann answers wrong and goes back to Start. It is Bob's turn");
}

fn numbered_deck(count: usize) -> String {
    (0..count).map(|number| format!("[[question]]\nask = \"{number}\"\n")).collect()
}

fn draw(game: &mut Gameplay) -> String {
    say(game, "move Ann 3");
    game.state().open_question().unwrap().question.ask.clone()
}

#[test]
fn the_deck_goes_on_through_rematches_and_saves() {
    let mut game = quiz("question_squares = [3]", &numbered_deck(12));
    let mut asked = Vec::new();
    for _ in 0..12 {
        asked.push(draw(&mut game));
        game = Gameplay::from_save(game.state().to_save()).unwrap();
        assert_eq!(&game.state().open_question().unwrap().question.ask, asked.last().unwrap());
        say(&mut game, "wrong; new");
    }
    asked.sort();
    asked.dedup();
    assert_eq!(asked.len(), 12);
}

#[test]
fn the_deck_does_not_begin_alike_after_each_reset() {
    let save = quiz("question_squares = [3]", &numbered_deck(500)).state().to_save();
    // A loaded game has no seed to go back to.
    let mut game = Gameplay::from_save(save).unwrap();
    let first = draw(&mut game);
    say(&mut game, "wrong; roll; reset; add player Ann");
    assert_ne!(draw(&mut game), first);
}

#[test]
fn the_dice_of_a_seed_do_not_depend_on_the_questions() {
    let throws = |mut game: Gameplay| {
        let mut totals = Vec::new();
        for _ in 0..8 {
            if let Event::Threw { total, .. } = game.run("roll").unwrap().unwrap().events()[0] {
                totals.push(total);
            }
            if is_asked(&game) {
                say(&mut game, "wrong");
            }
        }
        totals
    };
    let with_questions = throws(quiz("question_squares = [1, 2, 3, 4, 5]", &numbered_deck(5)));
    assert_eq!(with_questions.len(), 8);
    assert_eq!(with_questions, throws(quiz("", "")));
}

#[test]
fn the_computer_draws_no_question_and_is_right_as_often_as_the_board_says() {
    let mut game = quiz("question_squares = [3]\nright_percent = 60", DECK);
    say(&mut game, "leave Ann; leave Bob; add computer");
    let mut right = 0;
    for _ in 0..1000 {
        right += usize::from(say(&mut game, "new; move computer 3").contains("answers right"));
        assert!(!is_asked(&game));
    }
    assert!((550..650).contains(&right), "{right}");
}

#[test]
fn a_question_goes_with_the_player_who_leaves() {
    let mut game = quiz("question_squares = [3]", DECK);
    say(&mut game, "add player Cy; move Ann 3; leave Cy");
    assert!(is_asked(&game));
    assert_eq!(say(&mut game, "leave"), "Ann leaves; players: Bob. It is Bob's turn");
}
