//! A board as a page to print.
