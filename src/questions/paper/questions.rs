//! Decides which blocks are questions, what is right in each, and whether that accounts for the file.

use std::collections::HashMap;

use super::block::Block;
use super::choices::Listing;
use super::{Paper, Reader, verdict};
use crate::goose::Question;
use crate::questions::fault::{LeftOut, RowFault};
use crate::questions::heading::{Heading, heading};
use crate::questions::key::{self, is_letter};
use crate::questions::label::{after_letter, bulleted, labelled, numbered, unlisted};
use crate::questions::layouts::share;
use crate::questions::line::{BOLD, LineKind};
use crate::questions::list::{ListLayout, QuestionList, checked, fitted, quoted};
use crate::questions::marks::{Choice, Mark, telling_mark, ticked, unmarked};
use crate::questions::vocabulary::{asks, ends_a_sentence, is_number, most, word_count};

pub(super) fn of(reader: Reader<'_>, layout: ListLayout, parts: usize) -> Paper {
    let Reader { mut blocks, remarks, key_parts, .. } = reader;
    let mut list = QuestionList::new(layout);
    if blocks.first().is_some_and(|first| is_header(first) && blocks.len() > 1) {
        list.header_row = Some(blocks.remove(0).first.line.number);
    }
    blocks.iter_mut().for_each(settle_choices);
    take_verdicts(&mut blocks);
    take_letters(&mut blocks);

    let manner = Manner::of(&blocks);
    let mut explained = key_parts;
    let mut loose = Vec::new();
    let mut strays = Vec::new();
    for block in &blocks {
        let is_whole = manner.is_whole(block);
        let fault = if is_whole { None } else { manner.fault_of_bare(block) };
        if is_whole {
            explained += block.parts;
        } else if fault != Some(RowFault::Title) {
            loose.push(block.first.text);
        }
        if matches!(fault, Some(RowFault::Stray | RowFault::NoRightChoice)) {
            strays.extend([block.first.text].iter().chain(&block.items));
        }
        list.add(
            block.first.line.number,
            block.first.text,
            fault.map_or_else(|| manner.question(block), Err),
        );
        if let Some(entry) = list.entries.last_mut().filter(|entry| entry.row == block.first.line.number) {
            entry.shuffle = !block.wrong.is_empty();
        }
    }
    list.left_out.extend(remarks.first().map(|remark| LeftOut::Remarks(quoted(remark))));
    if layout == ListLayout::Lines && manner.is_test {
        list.layout = ListLayout::Test;
    }
    let has_answers = most(&list.entries, |entry| !entry.question.answers.is_empty());
    // Explanations may be much longer than their questions.
    strays.retain(|line: &&str| !has_answers || asks(line) || after_letter(line, 0).is_some());
    let unexplained = if strays.len() >= 4
        && (strays.len() * 2 >= parts || has_answers && strays.len() > list.entries.len())
    {
        strays
    } else if has_answers {
        Vec::new()
    } else {
        evidence(&loose, blocks.len())
    };
    Paper {
        list,
        explained: share(explained, parts),
        unexplained: unexplained.into_iter().map(String::from).collect(),
    }
}

fn is_header(block: &Block<'_>) -> bool {
    block.is_bare() && word_count(block.first.text) == 1 && heading(block.first.text) == Heading::Question
}

/// Lines without letters are choices if the answer is one of them, and else a part of the question.
fn settle_choices(block: &mut Block<'_>) {
    let Some(answer) = block.keys.first() else { return };
    let names_one = |choices: &[String]| {
        key::spelled(answer, choices).or_else(|| key::pointed(answer, choices, 1)).is_some()
    };
    if !block.items.is_empty() && !names_one(&unmarked(&block.choices, None).0) && answer != "0" {
        block.unlist();
    } else if block.choices.is_empty()
        && let Some(last) = block.stem.iter().rposition(|line| asks(line))
        && block.stem.len() > last + 2
        && names_one(&block.stem[last + 1..])
    {
        block.choices = block.stem.drain(last + 1..).map(|line| Choice::new(&line, Vec::new())).collect();
    }
}

/// Takes the "true" or "false" out of the statements.
fn take_verdicts(blocks: &mut [Block<'_>]) {
    let mut open: Vec<&mut Block<'_>> =
        blocks.iter_mut().filter(|block| block.keys.is_empty() && block.choices.is_empty()).collect();
    let count = open.iter().filter(|block| verdict::split(block.last_line()).is_some()).count();
    let is_common = count > 1 && count * 2 > open.len();
    for block in &mut open {
        let Some(last) = block.stem.last_mut() else { continue };
        if let Some(judged) = verdict::split(last).filter(|judged| judged.is_plain || is_common) {
            block.keys.push(judged.verdict.into());
            *last = judged.statement.into();
        }
    }
}

/// Takes the key out of the questions, if most have one as `Which purrs? (B)` and `B 1. Which purrs?` do.
fn take_letters(blocks: &mut [Block<'_>]) {
    let split = |line: &str| -> Option<(String, String)> {
        let mut words: Vec<&str> = line.split(' ').collect();
        let is_before_number = line.split_once(' ').is_some_and(|(_, rest)| numbered(rest).is_some());
        let letter = |word: &str| word.trim_matches(['(', ')', '[', ']', '_']).to_owned();
        let is_key = |(place, word): (usize, &&str)| {
            let is_set_off = word.starts_with(['(', '[', '_']) || place == 0 && is_before_number;
            is_set_off && matches!(letter(word).as_bytes(), [b'A'..=b'F'])
        };
        let places: Vec<usize> =
            words.iter().enumerate().filter(|&word| is_key(word)).map(|(place, _)| place).collect();
        let [place] = places[..] else { return None };
        let key = letter(words.remove(place));
        Some((key, unlisted(&words.join(" ")).into()))
    };
    let first_split = |block: &Block<'_>| {
        block.stem.iter().enumerate().find_map(|(place, line)| Some((place, split(line)?)))
    };
    let open: Vec<&mut Block<'_>> =
        blocks.iter_mut().filter(|block| block.has_sure_choices() && block.keys.is_empty()).collect();
    let letters: Vec<String> = open.iter().filter_map(|block| Some(first_split(block)?.1.0)).collect();
    if letters.len() * 2 <= open.len() || letters.iter().all(|letter| *letter == letters[0]) {
        return;
    }
    for block in open {
        if let Some((place, (key, line))) = first_split(block) {
            block.keys.push(key);
            block.stem[place] = line;
        }
    }
}

/// How the whole file is written.
struct Manner {
    mark: Option<Mark>,
    /// Whether its questions have choices or answers.
    is_test: bool,
    /// Whether they have numbers or bullets.
    is_listed: bool,
    /// The line of the first that has.
    first_listed: usize,
    /// The line and the number of each that has choices or an answer.
    whole_numbers: Vec<(usize, usize)>,
    has_sentences: bool,
    /// Whether it says which choices are right.
    is_keyed: bool,
    /// Whether it does so by their words, and not by their letters.
    spells_keys: bool,
    /// The number of the first choice.
    first_number: usize,
}

impl Manner {
    fn of(blocks: &[Block<'_>]) -> Self {
        let with_choices = || blocks.iter().filter(|block| !block.choices.is_empty());
        let mark = telling_mark(&with_choices().map(|block| &block.choices[..]).collect::<Vec<_>>());
        let keys = || {
            with_choices()
                .filter_map(|block| Some((block.keys.first()?, unmarked(&block.choices, mark.as_ref()).0)))
        };
        let is_spelled =
            |(key, choices): (&String, Vec<String>)| !is_letter(key) && key::spelled(key, &choices).is_some();
        let has_zero = keys().any(|(key, choices)| key == "0" && key::spelled(key, &choices).is_none());
        let spells_keys = most(keys(), is_spelled);
        let mut manner = Self {
            is_keyed: most(with_choices(), |block| {
                !block.keys.is_empty() || !unmarked(&block.choices, mark.as_ref()).1.is_empty()
            }),
            spells_keys,
            first_number: usize::from(!has_zero),
            has_sentences: most(blocks, |block| ends_a_sentence(block.last_line())),
            mark,
            is_test: false,
            is_listed: false,
            whole_numbers: Vec::new(),
            first_listed: blocks
                .iter()
                .find(|block| is_listed(block))
                .map_or(0, |block| block.first.line.number),
        };
        let whole = blocks.iter().filter(|block| manner.is_whole(block)).count();
        let asking = blocks.iter().filter(|block| !manner.is_whole(block) && block.asks()).count();
        let plain = blocks.iter().filter(|block| block.first.line.kind != LineKind::Heading).count();
        manner.is_test = whole > 0 && whole >= asking && whole * 3 >= plain;
        let is_sure =
            |block: &&Block<'_>| manner.is_whole(block) || block.asks() && !is_form(block.last_line());
        let untitled = blocks.iter().filter(|block| !manner.is_title(block));
        manner.is_listed = most(blocks.iter().filter(is_sure), is_listed) || most(untitled, is_listed);
        manner.whole_numbers = blocks
            .iter()
            .filter(|block| manner.is_whole(block))
            .filter_map(|block| Some((block.first.line.number, block.number?)))
            .collect();
        manner
    }

    /// Whether it has an answer, or choices that can be nothing else.
    fn is_whole(&self, block: &Block<'_>) -> bool {
        !block.is_bare() || !unmarked(&block.choices, self.mark.as_ref()).1.is_empty()
    }

    fn is_title(&self, block: &Block<'_>) -> bool {
        let (line, text) = (block.first.line, block.last_line());
        let is_short = word_count(text) <= 3 || text.ends_with(':') || line.number == 1;
        let stands_out = line.emphasis_of(&line.text).contains(&BOLD)
            || self.is_test
            || self.has_sentences && is_short && (block.first.after_gap || line.number == 1);
        let is_set_apart = line.kind == LineKind::Heading || !is_listed(block) && stands_out;
        is_set_apart
            && block.stem.len() == 1
            && !ends_a_sentence(text)
            && (line.kind == LineKind::Heading || !self.is_test || line.number == 1)
    }

    /// Whether it stands between two questions whose numbers leave no room for it, as a list in an explanation does.
    fn is_aside(&self, block: &Block<'_>) -> bool {
        let after = self.whole_numbers.partition_point(|&(line, _)| line <= block.first.line.number);
        match self.whole_numbers.get(after.saturating_sub(1)..=after) {
            Some([(_, before), (_, next)]) => *next == before + 1 && !block.asks(),
            _ => self.is_test && !self.whole_numbers.is_empty() && !block.is_labelled && !block.asks(),
        }
    }

    /// Why a block without choices or an answer is no question, if it is none.
    fn fault_of_bare(&self, block: &Block<'_>) -> Option<RowFault> {
        let text = block.last_line();
        let is_piece = !block.asks()
            && (is_letter(text) || self.is_test && (0..6).any(|place| after_letter(text, place).is_some()));
        let is_unlike = match self.is_listed {
            true => {
                !is_listed(block)
                    && (self.is_test || !block.asks() || block.first.line.number < self.first_listed)
            }
            false => self.is_test && !block.asks() && !block.is_labelled,
        };
        if !block.choices.is_empty() {
            Some(RowFault::NoRightChoice)
        } else if matches!(labelled(block.first.text), Some((Heading::Answer, _))) && !block.asks() {
            Some(RowFault::NoQuestion)
        } else if self.is_title(block) && block.first.line.kind != LineKind::Code {
            Some(RowFault::Title)
        } else {
            (is_piece
                || is_unlike
                || self.is_aside(block)
                || !is_listed(block) && is_form(text)
                || block.first.line.kind == LineKind::Code)
                .then_some(RowFault::Stray)
        }
    }

    fn question(&self, block: &Block<'_>) -> Result<Question, RowFault> {
        let ask = block.stem.join("\n");
        let (mut choices, marked) = unmarked(&block.choices, self.mark.as_ref());
        if choices.is_empty() {
            let alternatives = block.alternatives.iter().map(|&answer| answer.into());
            let answers: Vec<String> = block.keys.iter().take(1).cloned().chain(alternatives).collect();
            if !block.wrong.is_empty() {
                choices =
                    answers.iter().cloned().chain(block.wrong.iter().map(|&wrong| wrong.into())).collect();
            }
            return checked(&ask, &answers, &choices);
        }
        let mut said = vec![ticked(&block.choices)];
        for key in &block.keys {
            let places = self.places(key, &choices, block.listing);
            said.push(places.ok_or_else(|| RowFault::NotAChoice { answer: quoted(key) })?);
        }
        said.retain(|places| !places.is_empty());
        said.iter_mut().for_each(|places| places.sort_unstable());
        said.dedup();
        match &said[..] {
            [] if !self.is_keyed => fitted(&ask, &key::texts(&marked, &choices), &choices),
            [] => checked(&ask, &key::texts(&marked, &choices), &choices),
            [places] => checked(&ask, &key::texts(places, &choices), &choices),
            _ => Err(RowFault::TwoKeys),
        }
    }

    /// A key means what stands before a choice, even if another choice is that letter or number.
    fn places(&self, key: &str, choices: &[String], listing: Listing) -> Option<Vec<usize>> {
        let (spelled, pointed) = (key::spelled(key, choices), key::pointed(key, choices, self.first_number));
        let has_numbers = choices.iter().any(|choice| is_number(choice));
        match listing {
            _ if self.spells_keys && spelled.is_some() => spelled,
            Listing::Numbers => pointed.or(spelled),
            _ if is_number(key) && has_numbers => spelled,
            Listing::Letters if is_letter(key) => pointed.or(spelled),
            _ => spelled.or(pointed),
        }
    }
}

/// `Name: ______  Date: ______`.
fn is_form(text: &str) -> bool {
    let is_field =
        |name: &str| name.ends_with(':') && word_count(name) <= 3 || !name.contains(char::is_alphabetic);
    text.contains("___") && text.contains(':') && text.split('_').map(str::trim).all(is_field)
}

fn is_listed(block: &Block<'_>) -> bool {
    block.begins_question() || bulleted(block.first.text).is_some()
}

/// Those of the `loose` lines which show that the file has a layout that was not understood.
fn evidence<'a>(loose: &[&'a str], blocks: usize) -> Vec<&'a str> {
    let having = |has: &dyn Fn(&str) -> bool| -> Vec<&'a str> {
        loose.iter().copied().filter(|line| has(line)).collect()
    };
    // "True or false:" is a part of the question.
    let is_label = |label: &str| word_count(label) <= 3 && heading(label) != Heading::Answer;
    let mut by_label: HashMap<&str, Vec<&str>> = HashMap::new();
    for line in having(&|line| !asks(line)) {
        if let Some((label, _)) = line.split_once([':', '=']).filter(|(label, _)| is_label(label)) {
            by_label.entry(label).or_default().push(line);
        }
    }
    let labelled = by_label
        .into_values()
        .filter(|lines| lines.len() * 3 <= blocks * 2)
        .max_by_key(|lines| (lines.len(), lines[0]));
    let in_code = having(&|line| line.contains(['{', '}']) || line.contains("</") || line.ends_with("\","));
    let mut fragments = having(&|line| word_count(line) <= 3 && !ends_a_sentence(line));
    if having(&asks).len() < 2 || fragments.len() * 3 < blocks {
        fragments.clear();
    }
    let is_common = |lines: &Vec<&str>| lines.len() > 1 && lines.len() * 6 >= blocks;
    [labelled.unwrap_or_default(), in_code, fragments].into_iter().find(is_common).unwrap_or_default()
}
