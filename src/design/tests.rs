//! Every sentence of a design is said, in every language.

use super::*;
use crate::words::messages::design::INDEX;

const BEFORE: &str = "size = 30\nturns = 'free'\nsnakes = [[27, 21]]\ncell = [{ at = 8, text = 'Sing' }]";
const AFTER: &str = "size = 30\nsnakes = [[27, 20]]\nlanguage = 'nl'\ncollision = 'share'\nhead_start = [0, 1]\nright_percent = 50\nminutes = 4\n\
                     cell = [{ at = 8, rest = 2, text = 'Sing' }, { at = 12, move = 2 }]\n\
                     question_squares = [3]\nquestion = [{ ask = 'Why?' }]";

#[test]
fn every_message_is_said_in_every_language() {
    let [original, board] = [BEFORE, AFTER].map(|file| Board::from_toml(file).unwrap());
    let race = DesignOptions { players: 2, minutes: Some(4.0), ..DesignOptions::default() };
    let quiz = DesignOptions { questions: board.questions().to_vec(), ..race.clone() };
    let together = Board::design(&DesignOptions { together: Some(true), ..quiz.clone() }).unwrap();
    let mut new = Board::design(&race).unwrap();
    new.judgement.basis = Basis::Simulated;
    new.aims.minutes = 6.0;
    let squares = [8, 12, 27].map(|square| (Square(square), vec![aims::Miss::Unfair])).into();
    let purposes = Purposes { squares, ..Purposes::default() };
    let mut mended =
        Design { board, mended: Some(Mended { original, text: String::new(), purposes }), ..new.clone() };
    mended.judgement.basis = Basis::ExactOdds;
    for &language in crate::text::Language::ALL {
        for (design, options) in [(&new, &race), (&mended, &quiz), (&together, &quiz)] {
            design.write_summary(&mut String::new(), language);
            DesignOptions { language: Some(language), ..options.clone() }.name_for_new_board().unwrap();
        }
        // tests/design has the command line say these.
        assert_eq!(
            INDEX.unreached(language),
            ["needless-right-percent", "new-track", "wrote", "wrote-and-kept"]
        );
    }
}
