//! Pictures of a race that a phone can show.

use crate::chat::report::position;
use crate::chat::voice::Voice;
use crate::gameplay::{Gameplay, Player, State};
use crate::render::{Viewport, wrapped};
use crate::words::messages::chat;
use crate::words::{Phrase, write_legend, write_token_owners, write_track};

/// A phone wraps the lines of a code block that is any wider.
const PHONE: Viewport = Viewport { width: 37, ascii: false };
const BAR_LENGTH: usize = 10;

/// The picture as a code block, and the players under it, where mentions are shown as names. If that is longer
/// than `room`, the tokens are left out, and then the picture.
pub(super) fn track(state: &State, room: usize, voice: Voice<'_>) -> String {
    let summary = position(state, voice);
    let owners = voice.written(|out, language| write_token_owners(out, state, PHONE, language));
    let with_tokens = picture(state, voice) + &owners;
    let bare = format!("{}\n{summary}", picture(Gameplay::with_board(state.board().clone()).state(), voice));
    [with_tokens, bare].into_iter().find(|text| text.chars().count() <= room).unwrap_or(summary)
}

fn picture(state: &State, voice: Voice<'_>) -> String {
    let track = voice.written(|out, language| write_track(out, state, PHONE, language));
    let legend = voice.written(|out, language| write_legend(out, state.board(), PHONE, language));
    format!("```\n{track}{}\n```", wrapped(&legend, PHONE.width))
}

/// Such as `▰▰▰▰▱▱▱▱▱▱ @ann on 31, trapped`. Only the last square fills the bar.
pub(super) fn progress(state: &State, player: Player<'_>, voice: Voice<'_>) -> String {
    let square = &player.token().unwrap_or_default().square;
    let filled = usize::from(square.0) * BAR_LENGTH / usize::from(state.board().last().0);
    let bar: &String = &(0..BAR_LENGTH).map(|step| if step < filled { '▰' } else { '▱' }).collect();
    let delay = &match player.rest() {
        _ if player.is_trapped() => "trapped",
        0 => "none",
        _ => "resting",
    };
    voice.written(|out, language| {
        chat::Progress { bar, player: player.id(), square, delay }.write(out, language)
    })
}
