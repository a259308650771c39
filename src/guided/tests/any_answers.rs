//! Whatever is answered, the guide asks for what the game needs.

use super::*;
use crate::chance::Generator;
use crate::gameplay::Awaited;

const LINES: [&str; 30] = [
    "",
    "",
    "",
    "2",
    "3",
    "1",
    "6",
    "56",
    "a",
    "b",
    "y",
    "left",
    "Ann",
    "Bob",
    "computer",
    "undo",
    "undo",
    "redo",
    "reveal",
    "right",
    "wrong",
    "answer up",
    "leave",
    "add player Cy",
    "new",
    "new ttt",
    "new goose",
    "endgame",
    "place Ann 1",
    "rules",
];

fn any_answer(generator: &mut Generator) -> Answer<'static> {
    let line = LINES[generator.below(LINES.len() as u32) as usize];
    match generator.below(12) {
        0 => Answer::Choose(line.len()),
        1 => Answer::Command(Command::Answer { text: line }),
        2 => Answer::Command(Command::Reveal),
        3 => Answer::Yes,
        4 if line.is_empty() => Answer::TimeIsUp,
        _ => Answer::Line(line.into()),
    }
}

#[test]
fn the_prompt_follows_the_game_through_random_answers() {
    let deck = [TYPED, CHOSEN, JUDGED].join("\n[[question]]\n");
    let mut questions = 0;
    for seed in 0..16 {
        let mut generator = Generator::new(seed);
        let board = if seed % 2 == 0 { quiz(&deck) } else { together(&deck) };
        let mut game = Game::of(&board, &[person("Ann"), person("Bob")]);
        for _ in 0..200 {
            game.answer(any_answer(&mut generator));
            let state = game.gameplay.state();
            let open = state.open_question().map(|open| (open.player, open.question));
            match game.guide.prompt().expect("nobody leaves") {
                Prompt::Question(card) if card.player().is_none() => {
                    assert_eq!(state.round_question(), Some(&card.question), "seed {seed}");
                    questions += 1;
                }
                Prompt::Question(card) => {
                    assert_eq!(open, card.player().zip(Some(&card.question)), "seed {seed}");
                    questions += 1;
                }
                Prompt::Move { player, .. } => {
                    assert_eq!(state.turn().map(|turn| turn.id()), Some(player), "seed {seed}");
                    assert_eq!(open, None, "seed {seed}");
                }
                Prompt::Round(_) | Prompt::Finish => {
                    assert!(matches!(state.awaited(), Awaited::Round | Awaited::Move(_)), "seed {seed}");
                }
                Prompt::Rematch | Prompt::Lesson { .. } => assert!(state.ending().is_some(), "seed {seed}"),
                Prompt::Name { .. } | Prompt::Menu(_) => assert!(state.turn().is_none(), "seed {seed}"),
            }
        }
    }
    assert!(questions > 100, "{questions}");
}
