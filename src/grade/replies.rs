//! Picks the reply to each command out of all that a program prints: banners, prompts, echoes and pictures.

use std::collections::BTreeSet;

use super::Feature;
use super::script::{Action, Line, NAMES};
use super::sentence::{names, numbers};

/// Longer lines are cut. The kata's longest sentence has half as many characters.
const LONGEST_REPLY: usize = 500;
/// Room for a picture of the board after each move. More would only make a flood slow to read.
const MOST_LINES: usize = 10_000;
/// How far after the last reply a complaint about a command is looked for.
const NEARBY_LINES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    /// It speaks of the command's player, or tells a move.
    Told(String),
    /// Something else that is new, such as "unknown command".
    Other(String),
    Missing,
}

impl Reply {
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Self::Told(text) | Self::Other(text) => Some(text),
            Self::Missing => None,
        }
    }

    pub(super) fn is_told(&self) -> bool {
        matches!(self, Self::Told(_))
    }

    pub(super) fn tells_a_win(&self) -> bool {
        matches!(self, Self::Told(text) if Feature::told_in(text).contains(&Feature::Win))
    }
}

/// One reply for each line of `script`, from standard output and standard error without their colours.
pub(super) fn replies(script: &[Line], output: &str, errors: &str) -> Vec<Reply> {
    let printed = output.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = printed.take(MOST_LINES).collect();
    lines.dedup();
    let commands = script.iter().map(ToString::to_string).collect();
    let has_kata_moves = lines.iter().any(|line| start_of_move(line).is_some());
    let mut reader = Reader { commands, lines, next: 0, prompt: "", has_kata_moves };
    let reply = |(index, line): (usize, &Line)| {
        let told = match line.action {
            Action::Join => reader.join(*line, &script[..index], errors),
            Action::Move(_) | Action::Throw => reader.move_of(*line),
        };
        told.map_or_else(|| reader.other(), |text| Reply::Told(cut(&text)))
    };
    script.iter().enumerate().map(reply).collect()
}

struct Reader<'a> {
    commands: BTreeSet<String>,
    lines: Vec<&'a str>,
    /// The first line after the last reply.
    next: usize,
    /// What stood before the last reply, on its line.
    prompt: &'a str,
    /// Without any, a move is known by its name and numbers alone.
    has_kata_moves: bool,
}

impl<'a> Reader<'a> {
    fn unread(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().copied().enumerate().skip(self.next)
    }

    /// The reply that begins at the byte `start` of a line.
    fn take(&mut self, index: usize, start: usize) -> String {
        let (prompt, reply) = self.lines[index].split_at(start);
        self.prompt = prompt;
        self.next = index + 1;
        reply.into()
    }

    /// The reply on a line that is not worded as the kata's.
    fn take_whole(&mut self, index: usize) -> String {
        self.next = index + 1;
        self.without_prompt(self.lines[index]).into()
    }

    fn without_prompt(&self, line: &'a str) -> &'a str {
        line.strip_prefix(self.prompt).unwrap_or(line).trim_start_matches(['>', '$', ' '])
    }

    fn join(&mut self, command: Line, earlier: &[Line], errors: &str) -> Option<String> {
        let name = command.name();
        let is_refused = earlier.contains(&command);
        let opening = if is_refused { format!("{name}: already") } else { "players:".into() };
        let has_joined = |other: &&str| *other == name || earlier.iter().any(|line| line.name() == *other);
        let fits = |line: &str| {
            names(line).contains(&name) && names(line).iter().all(has_joined) && !quotes_a_command(line)
        };
        let start = |line: &str| find_last(line, &opening).filter(|&start| fits(&line[start..]));

        let found = self.unread().find_map(|(index, line)| Some((index, start(line)?)));
        if let Some((index, start)) = found {
            return Some(self.take(index, start));
        }
        if is_refused && let Some(refusal) = errors.lines().find_map(|line| Some(&line[start(line)?..])) {
            return Some(refusal.trim().into());
        }
        let (index, _) = self
            .unread()
            .take_while(|(_, line)| start_of_move(line).is_none())
            .find(|(_, line)| fits(line))?;
        Some(self.take_whole(index))
    }

    fn move_of(&mut self, command: Line) -> Option<String> {
        let name = command.name();
        if !self.has_kata_moves {
            let fits = |line| names(line).contains(&name) && numbers(line).len() > 1;
            let (index, _) = self.unread().find(|(_, line)| fits(line) && !quotes_a_command(line))?;
            return Some(self.take_whole(index));
        }
        let (index, start) = self.unread().find_map(|(index, line)| Some((index, start_of_move(line)?)))?;
        let told = &self.lines[index][start..];
        let has_dice = matches!(command.action, Action::Move(dice) if numbers(told).starts_with(&dice));
        if names(told).first() != Some(&name) && !has_dice {
            // It belongs to a later command.
            return None;
        }
        let mut reply = self.take(index, start);
        while let Some(line) = self.lines.get(self.next).filter(|line| goes_on(&reply, line, name)) {
            reply += if reply.ends_with(['.', '!']) { " " } else { ". " };
            reply += line;
            self.next += 1;
        }
        Some(reply)
    }

    /// The first line before the next move that the program has not printed before, as it has its prompts.
    fn other(&mut self) -> Reply {
        let seen: BTreeSet<_> = self.lines[..self.next].iter().map(|line| self.without_echo(line)).collect();
        let is_new = |line: &str| {
            let rest = self.without_echo(line);
            !rest.is_empty() && !seen.contains(rest)
        };
        let is_known_reply = |line: &str| start_of_move(line).is_some() || line.contains("players: P");
        let nearby = self.unread().take(NEARBY_LINES);
        let found = nearby.take_while(|(_, line)| !is_known_reply(line)).find(|(_, line)| is_new(line));
        found.map_or(Reply::Missing, |(index, _)| Reply::Other(cut(&self.take_whole(index))))
    }

    fn without_echo(&self, line: &'a str) -> &'a str {
        let echoed = self.commands.iter().find_map(|command| line.strip_suffix(command));
        let rest = echoed.unwrap_or(line).trim_end();
        if rest == self.prompt.trim_end() { "" } else { self.without_prompt(rest) }
    }
}

fn find_last(line: &str, words: &str) -> Option<usize> {
    line.to_ascii_lowercase().rfind(&words.to_ascii_lowercase())
}

fn start_of_move(line: &str) -> Option<usize> {
    let line = line.to_ascii_lowercase();
    let name_before = |(end, _)| {
        let name = NAMES.iter().find(|name| line[..end].ends_with(&name.to_ascii_lowercase()))?;
        Some(end - name.len())
    };
    line.match_indices(" rolls").find_map(name_before)
}

/// As an echo does, or an example in a banner.
fn quotes_a_command(line: &str) -> bool {
    line.contains("add player") || NAMES.iter().any(|name| line.contains(&format!("move {name}")))
}

/// Whether `line` is a further sentence of the move that `reply` tells.
fn goes_on(reply: &str, line: &str, name: &str) -> bool {
    const SEQUELS: [&str; 6] = [" moves from", " moves again", " jumps", " bounces", " returns", " Wins"];
    let is_sequel =
        line.strip_prefix(name).is_some_and(|rest| SEQUELS.iter().any(|verb| rest.starts_with(verb)));
    let is_prank = line.starts_with("On ") && line.contains("there is");
    (is_sequel || is_prank) && !reply.contains("Wins") && reply.len() < LONGEST_REPLY
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_REPLY).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::script::in_turns;

    const RIGHT: [&str; 4] = [
        "players: Pippo",
        "players: Pippo, Pluto",
        "Pippo rolls 3, 4. Pippo moves from Start to 7",
        "Pluto rolls 1, 2. Pluto moves from Start to 3",
    ];

    fn read(output: &str) -> Vec<Reply> {
        replies(&in_turns(2, [Action::Throw, Action::Move([1, 2])]), output, "")
    }

    #[test]
    fn what_surrounds_a_reply_is_passed_over() {
        let banner = "Add players: `add player Pippo`, then `move Pippo 4, 2`\nPippo rolls 4, 2, say\n";
        for form in
            ["{}\n", "> {}\r\n\r\n", "Pippo's turn, players: {}\n", "> move Pippo\n{}\nPippo: 3, Pluto: 4\n"]
        {
            let output = banner.to_owned() + &RIGHT.map(|reply| form.replace("{}", reply)).concat();
            assert_eq!(read(&output), RIGHT.map(|reply| Reply::Told(reply.into())), "{form}");
        }
    }

    #[test]
    fn a_reply_may_have_a_line_for_each_sentence() {
        assert_eq!(
            read(&RIGHT.join("\n").replace(". ", ".\n")),
            RIGHT.map(|reply| Reply::Told(reply.into()))
        );
    }

    #[test]
    fn a_command_that_is_not_understood_does_not_take_the_next_reply() {
        let [one, two, _, four] = RIGHT;
        let output = |third| format!("Go on\n? {one}\nGo on\n? {two}\nGo on\n? {third}\nGo on\n? {four}\n");
        assert_eq!(read(&output("Eh?"))[2..], [Reply::Other("Eh?".into()), Reply::Told(four.into())]);
        assert_eq!(read(&output(""))[2..], [Reply::Missing, Reply::Told(four.into())]);
    }
}
