//! A test as it is written on paper, from plain lines to numbered questions with choices and a key at the end.
//!
//! `parts` cuts lines that hold several things. Each part then begins a [`Block`] or adds to the last: as its
//! `choices`, as its answer, or as an entry of the `answer_key`. `questions` decides which blocks are questions.

mod answer_key;
mod block;
mod choices;
mod parts;
mod questions;
mod verdict;

use super::document::Document;
use super::heading::{Heading, announces_answer, heading};
use super::key;
use super::label::{after_letter, bulleted, count_up, labelled, numbered};
use super::line::LineKind;
use super::list::{PICTURE, QuestionList};
use super::marks::{Choice, unmarked};
use super::vocabulary::{asks, ends_a_sentence, has_question_mark};
use block::Block;
pub(super) use choices::lettered_row;
use parts::Part;

/// How far above its choices a question may begin.
const MOST_STEM_LINES: usize = 20;

pub(super) struct Paper {
    pub(super) list: QuestionList,
    /// The share of the lines that belong to a question with choices or an answer.
    pub(super) explained: f64,
    /// Lines which show that this reading does not account for the file.
    pub(super) unexplained: Vec<String>,
}

pub(super) fn read(document: &Document) -> Paper {
    let parts = parts::of(&document.lines);
    let mut reader = Reader {
        blocks: Vec::new(),
        remarks: Vec::new(),
        key_parts: 0,
        is_counted: count_up(parts.iter().map(|part| part.text)),
        has_gaps: parts.iter().any(|part| part.after_gap),
    };
    let mut rest = &parts[..];
    while let [part, ..] = rest {
        let taken =
            reader.take_key(rest).or_else(|| reader.take_choices(rest)).or_else(|| reader.take_answer(rest));
        if taken.is_none() {
            reader.begin(*part);
        }
        rest = &rest[taken.unwrap_or(1)..];
    }
    questions::of(reader, document.layout, parts.len())
}

/// Each `take_…` gives the number of parts that it has taken.
struct Reader<'a> {
    blocks: Vec<Block<'a>>,
    remarks: Vec<&'a str>,
    key_parts: usize,
    /// Whether a number before a line counts it.
    is_counted: bool,
    has_gaps: bool,
}

impl<'a> Reader<'a> {
    fn begin(&mut self, part: Part<'a>) {
        let block = Block::new(part, self.is_counted);
        match self.blocks.last_mut() {
            Some(last) if last.is_bare() && last.goes_on_in(&block) => last.append(block),
            _ => self.blocks.push(block),
        }
    }

    fn take_choices(&mut self, parts: &[Part<'a>]) -> Option<usize> {
        let block = self.blocks.last_mut().filter(|block| !block.has_sure_choices())?;
        let run = choices::after(block, parts)?;
        let taken = run.parts;
        block.take(run, &parts[..taken]);
        if block.has_sure_choices() {
            self.complete_stem();
        }
        Some(taken)
    }

    /// Takes an answer, a wrong one or a remark.
    fn take_answer(&mut self, parts: &[Part<'a>]) -> Option<usize> {
        let text = parts[0].text;
        let label = label_of(&parts[0]);
        let Some(block) = self.blocks.last_mut() else {
            return label
                .filter(|&(kind, _)| kind == Heading::About && !has_question_mark(text))
                .map(|_| self.remark(text));
        };
        // In `True: cows walk` the word belongs to its own line.
        if block.is_bare() && [text, block.last_line()].iter().all(|line| verdict::split(line).is_some()) {
            return None;
        }
        let mut taken = 1;
        match label {
            Some((Heading::About, _)) if has_question_mark(text) && block.is_bare() => return None,
            Some((Heading::Answer, answer)) if block.keys.is_empty() => {
                let more = continuation(answer, &parts[1..], !block.choices.is_empty());
                let lines = [answer].into_iter().chain(more.iter().map(|part| part.text));
                block.answer_with(&lines.collect::<Vec<_>>().join(" "));
                taken += more.len();
            }
            Some((Heading::Alternative, answer)) if block.choices.is_empty() => {
                block.alternatives.push(answer)
            }
            Some((Heading::Wrong, wrong)) if block.choices.is_empty() => block.wrong.push(wrong),
            Some((Heading::Choice, listed)) if block.choices.is_empty() => {
                let separator = ["|", ";", ", ", " / "].into_iter().find(|&sign| listed.contains(sign));
                match separator {
                    Some(sign) => block.take_listed(listed.split(sign).map(str::trim)),
                    None if listed.is_empty() => {}
                    None => return None,
                }
            }
            Some(_) => return Some(self.remark(text)),
            None => {
                let answer = unlabelled_answer(block, parts)?;
                block.answer_with(answer);
            }
        }
        block.parts += taken;
        self.complete_stem();
        Some(taken)
    }

    fn remark(&mut self, text: &'a str) -> usize {
        self.remarks.push(text);
        if let Some(block) = self.blocks.last_mut() {
            block.parts += 1;
        }
        1
    }

    /// Now that the last block has choices or an answer, joins to it the lines above that are its question too.
    fn complete_stem(&mut self) {
        let Some((last, before)) = self.blocks.split_last() else { return };
        if last.is_complete {
            return;
        }
        let open = before.iter().rev().take(MOST_STEM_LINES).take_while(|block| block.is_bare()).count();
        let above = &before[before.len() - open..];
        let count = if last.begins_question() { 0 } else { self.stem_lines(above, last) };
        let joined = self.blocks.drain(self.blocks.len() - count - 1..).reduce(|mut first, next| {
            first.append(next);
            first
        });
        self.blocks.extend(joined.map(|block| Block { is_complete: true, ..block }));
    }

    /// How many of the blocks `above` the `last` belong to its question.
    fn stem_lines(&self, above: &[Block<'a>], last: &Block<'a>) -> usize {
        if last.first.line.kind == LineKind::Heading {
            return 0;
        }
        let is_bound =
            |block: &Block<'_>| block.begins_question() || block.first.line.kind == LineKind::Heading;
        let free = above.iter().rev().take_while(|block| !is_bound(block)).count();
        let needs_words = last.first.line.kind == LineKind::Code || last.first.text.starts_with(PICTURE);
        let has_start = above
            .iter()
            .rev()
            .nth(free)
            .is_some_and(|bound| bound.begins_question() || needs_words && free == 0);
        if has_start {
            return free + 1;
        }
        let mut first = last;
        let mut count = 0;
        for block in above.iter().rev().take(free) {
            let is_paragraph = self.has_gaps && !first.first.after_gap;
            let is_title = !ends_a_sentence(block.last_line()) && !block.last_line().ends_with(':');
            let opens_file = block.first.line.number == self.blocks[0].first.line.number;
            let is_own = block.asks() && first.asks() || opens_file && is_title;
            let leads_to_it = count == 0 && (needs_words || block.last_line().starts_with(PICTURE));
            if !leads_to_it && (!is_paragraph || is_own) {
                break;
            }
            (first, count) = (block, count + 1);
        }
        count
    }
}

/// As [`labelled`], where "Answer" may also stand alone. "Answers:" alone announces choices.
fn label_of<'a>(part: &Part<'a>) -> Option<(Heading, &'a str)> {
    let text = part.text;
    let is_plural =
        || text.trim_end_matches(':').to_lowercase().ends_with(['s', 'n']) && !text.contains("tion");
    let stands_alone = || {
        let is_named = text.contains(' ') || text.len() > 5 && heading(text) == Heading::Answer;
        let is_section = is_plural() || text.to_lowercase().starts_with("short");
        text.len() < 40
            && text.starts_with(char::is_uppercase)
            && is_named
            && announces_answer(text)
            && !is_section
    };
    match labelled(text) {
        _ if part.line.kind == LineKind::Code => None,
        Some((Heading::Answer, "")) if is_plural() => Some((Heading::Choice, "")),
        None if stands_alone() => Some((Heading::Answer, "")),
        label => label,
    }
}

/// The parts after an answer's label that go on with the `answer`.
fn continuation<'p, 'a>(answer: &str, parts: &'p [Part<'a>], has_choices: bool) -> &'p [Part<'a>] {
    let is_plain = |part: &Part<'_>| {
        numbered(part.text).is_none_or(|numbered| numbered.rest.is_empty() && !numbered.has_word)
            && labelled(part.text).is_none()
            && !asks(part.text)
            && part.line.kind != LineKind::Heading
    };
    let goes_on = |&(index, part): &(usize, &Part<'_>)| {
        let is_first = index == 0 && answer.is_empty();
        let is_rest = part.text.starts_with(char::is_lowercase)
            && (answer.len() > 40 || answer.ends_with(','))
            || bulleted(part.text).is_some();
        let are_choices = is_first && parts.get(1).is_some_and(|next| after_letter(next.text, 1).is_some());
        is_plain(part) && !are_choices && (is_first || !has_choices && !part.after_gap && is_rest)
    };
    &parts[..parts.iter().enumerate().take_while(goes_on).count()]
}

/// A line that is the answer by what it says: `False` under a statement, or `B` or "The answer is B" under choices.
fn unlabelled_answer<'a>(block: &Block<'a>, parts: &[Part<'a>]) -> Option<&'a str> {
    /// For "respuesta", "réponse" and "risposta".
    const R: usize = (b'r' - b'a') as usize;
    let text = parts[0].text;
    if !block.keys.is_empty() {
        return None;
    }
    if block.choices.is_empty() {
        let text = bulleted(text).map_or(text, |(_, rest)| rest);
        // `A. Lima` is the answer if no `B.` follows.
        let has_second = parts.iter().take(6).any(|part| after_letter(part.text, 1).is_some());
        let is_alone = text.starts_with(['A', 'R']) && block.asks() && !asks(text) && !has_second;
        let lettered = [0, R].into_iter().find_map(|place| after_letter(text, place)).filter(|_| is_alone);
        return lettered.or(verdict::is_whole(text).then_some(text));
    }
    let choices = unmarked(&block.choices, None).0;
    let ends_of_words = text.match_indices(' ').take(5).map(|(at, _)| at);
    let announced = ends_of_words.filter(|&at| announces_answer(&text[..at])).last();
    let answer = announced.map_or(text, |at| text[at..].trim_start_matches([' ', '-', '–', '=']));
    let is_key =
        (announced.is_some() || key::is_letter(answer)) && key::pointed(answer, &choices, 1).is_some();
    let is_choice = |choice: &Choice| choice.text == answer && answer.contains(char::is_alphabetic);
    let is_spelled = announced.is_some() && key::spelled(answer, &choices).is_some();
    (is_key || is_spelled || block.choices.iter().any(is_choice)).then_some(answer)
}
