//! `board` for Goose: a picture that a phone can show.

use super::voice::SlackVoice;
use crate::chat::voice::written;
use crate::gameplay::{Gameplay, State};
use crate::render::{Viewport, wrapped};
use crate::text::Language;
use crate::words::{write_legend, write_summary, write_token_owners, write_track};

/// A phone wraps the lines of a code block that is any wider.
const PHONE: Viewport = Viewport { width: 37, ascii: false };

/// The picture as a code block, and the players under it, where mentions are shown as names. If that is longer
/// than `room`, the tokens are left out, and then the picture.
pub(super) fn track(state: &State, room: usize) -> String {
    let summary = written(&SlackVoice, |out| write_summary(out, state, Language::English));
    let with_tokens = picture(state)
        + &written(&SlackVoice, |out| write_token_owners(out, state, PHONE, Language::English));
    let bare = format!("{}\n{summary}", picture(Gameplay::with_board(state.board().clone()).state()));
    [with_tokens, bare].into_iter().find(|text| text.chars().count() <= room).unwrap_or(summary)
}

fn picture(state: &State) -> String {
    let track = written(&SlackVoice, |out| write_track(out, state, PHONE, Language::English));
    let legend = written(&SlackVoice, |out| write_legend(out, state.board(), PHONE, Language::English));
    format!("```\n{track}{}\n```", wrapped(&legend, PHONE.width))
}
