//! Colours the line being typed, and keeps pasted control characters off the screen.

use std::borrow::Cow;

use rustyline::highlight::{CmdKind, Highlighter};

use super::Assistant;
use crate::command::{Command, parse, split_comment};
use crate::render::tokens::Palette;
use crate::render::{Canvas, Painter, Role};
use crate::text::{is_blank, printable};

impl Assistant {
    pub(in crate::terminal) fn paint_line(&self, out: &mut impl Canvas, line: &str) {
        let (code, comment) = split_comment(line);
        let mut done = 0;
        if self.hinting
            && let Some((_, end)) = self.command_of(code)
        {
            done = end;
        }
        out.put(Role::Keyword, &code[..done]);
        for (name, colour) in self.names_in(code) {
            if let Some(gap) = code[done..].find(name) {
                out.text(&code[done..done + gap]);
                out.put(Role::Player(colour), name);
                done += gap + name.len();
            }
        }
        out.text(&code[done..]);
        out.put(Role::Faint, comment);
    }

    fn palette(&self) -> Option<Palette> {
        self.colour.then(|| self.state.as_ref().map(Palette::of).unwrap_or_default())
    }

    /// The seated players that `code` names, as the grammar reads it, with their colours.
    fn names_in<'a>(&self, code: &'a str) -> Vec<(&'a str, u8)> {
        let Some(state) = &self.state else { return Vec::new() };
        // A half-typed line may not parse, so it is cut back word by word until it does.
        let shortened = code.rmatch_indices(is_blank).map(|(at, _)| &code[..at]).take(4);
        let command =
            std::iter::once(code).chain(shortened).find_map(|code| parse(code, state).ok().flatten());
        let named = match command {
            Some(Command::Move { name, .. } | Command::Place { name, .. } | Command::Rename { name, .. }) => {
                [Some(name), None]
            }
            Some(Command::RemovePlayer { name }) => [name, None],
            Some(Command::NewTicTacToe { x, o, .. }) => [x, o],
            _ => [None, None],
        };
        named.into_iter().flatten().filter_map(|name| Some((name, state.find(name)?.id().colour()))).collect()
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let mut text = String::new();
        let palette = self.palette();
        let mut out = Painter { text: &mut text, palette: palette.as_ref() };
        for (index, line) in line.split('\n').enumerate() {
            out.text(if index > 0 { "\n" } else { "" });
            // rustyline has measured the line with its tabs.
            let safe = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
            self.paint_line(&mut out, &safe);
        }
        text.into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let mut text = String::new();
        Painter { text: &mut text, palette: self.palette().as_ref() }.put(Role::Faint, hint);
        text.into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
