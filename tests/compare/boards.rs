//! Random board files with the keys of version 0.1.0, some of them as a word processor would leave them.

use crate::choices::Choices;

const NAMES: [&str; 6] = ["The Ferry", "a ladder", "Père Noël", "井戸", "Ann's Inn", "No #1"];

/// A board that is valid, except that a move on it may never come to rest.
pub fn file(choices: &mut Choices, most_squares: usize) -> String {
    let (size, dice) = (choices.within(2..=most_squares), choices.within(1..=3));
    let strict = !choices.one_in(4);
    let mut file = Writer { untidy: choices.one_in(2), choices, text: "# A “random” board\n".into() };
    file.perhaps_name();
    file.value("size", size);
    if dice != 2 || file.choices.one_in(2) {
        file.value("dice", dice);
    }
    file.setting("turns", if strict { &["strict", ""] } else { &["free"] });
    file.setting("overshoot", &["bounce", "stay", "win", ""]);
    file.setting("collision", &["swap", "block", "share", ""]);

    let rarity = file.choices.pick(&[3, 5, 10, 30]);
    let (special, plain): (Vec<usize>, Vec<usize>) = (1..size).partition(|_| file.choices.one_in(rarity));
    let (geese, cells): (Vec<usize>, Vec<usize>) = special.iter().partition(|_| file.choices.one_in(3));
    file.value("geese", format!("{geese:?}"));
    for at in cells {
        file.table("cell");
        file.value("at", at);
        file.perhaps_name();
        let (target, turns) = (at + file.choices.within(1..=size), file.choices.pick(&[1, 1, 2, 9]));
        match file.choices.within(0..=5) {
            0 if strict => file.value("trap", true),
            1 | 2 if strict => file.value("rest", turns),
            _ => file.value("jump", target % (size + 1)),
        }
    }
    let (openings, targets) = (file.choices.within(0..=2), [plain, vec![size]].concat());
    for face in file.choices.several(openings, &[1, 2, 3, 4, 5]) {
        let target = file.choices.pick(&targets);
        file.table("opening");
        file.value("dice", format!("{:?}", &[face, 6, face][..dice]));
        file.value("jump", target);
    }
    if file.untidy && file.choices.one_in(2) {
        return format!("\u{FEFF}{}", file.text.replace('\n', "\r\n"));
    }
    file.text
}

struct Writer<'a> {
    choices: &'a mut Choices,
    /// Whether it uses capitals, curly quotes and odd spaces.
    untidy: bool,
    text: String,
}

impl Writer<'_> {
    fn tidy_or(&mut self, tidy: &str, others: &[&str]) -> String {
        if self.untidy && self.choices.one_in(2) { self.choices.pick(others) } else { tidy }.to_owned()
    }

    fn word(&mut self, word: &str) -> String {
        self.tidy_or(word, &[&word.to_uppercase(), &(word[..1].to_uppercase() + &word[1..])])
    }

    fn table(&mut self, name: &str) {
        let name = self.word(name);
        self.text += &format!("\n[[{name}]]\n");
    }

    fn value(&mut self, key: &str, value: impl std::fmt::Display) {
        let (key, equals) = (self.word(key), self.tidy_or(" = ", &["=", "\t= ", "\u{A0}=\u{A0}"]));
        self.text += &format!("{key}{equals}{value}\n");
    }

    fn quoted(&mut self, key: &str, text: &str) {
        let quoted = self.tidy_or(&format!("\"{text}\""), &[&format!("“{text}”"), &format!("„{text}“")]);
        self.value(key, quoted);
    }

    /// An empty option leaves the key out.
    fn setting(&mut self, key: &str, options: &[&str]) {
        let option = self.choices.pick(options);
        if !option.is_empty() {
            let option = self.word(option);
            self.quoted(key, &option);
        }
    }

    fn perhaps_name(&mut self) {
        if self.choices.one_in(2) {
            let name = self.choices.pick(&NAMES);
            self.quoted("name", name);
        }
    }
}
