//! Lets a test see which messages its games never came to.

use std::cell::RefCell;
use std::collections::HashSet;

use super::catalogue::{Catalogue, Index};
use crate::text::Language;

thread_local! {
    static REACHED: RefCell<HashSet<(*const Catalogue, usize, Language)>> = RefCell::default();
}

pub(super) fn record(catalogue: &Catalogue, message: usize, language: Language) {
    REACHED.with_borrow_mut(|reached| reached.insert((catalogue, message, language)));
}

impl Index {
    /// The messages that this thread has not written in `language`.
    pub(crate) fn unreached(&self, language: Language) -> Vec<&'static str> {
        let is_reached =
            |message| REACHED.with_borrow(|reached| reached.contains(&(self.catalogue, message, language)));
        let numbered = self.messages.iter().enumerate();
        numbered.filter(|&(message, _)| !is_reached(message)).map(|(_, &(name, _))| name).collect()
    }
}
