//! The files of `locales/`, as `build/` compiles them: a struct for each message, with a field for each argument.

macro_rules! catalogues {
    ($($(#[$attribute:meta])* $file:ident,)*) => {
        $(
            $(#[$attribute])*
            pub(crate) mod $file {
                #[allow(unused_imports, reason = "not every file has a plural")]
                use {
                    crate::render::{Canvas, Role},
                    crate::text::Language,
                    crate::words::catalogue::{Catalogue, Index, Key, Part, Run, Then},
                    crate::words::phrase::Phrase,
                    intl_pluralrules::PluralCategory,
                };

                include!(concat!(env!("OUT_DIR"), "/", stringify!($file), ".rs"));
            }
        )*
    };
}

catalogues! {
    game,
    natural,
    quiz,
    grid,
    rules,
    help,
    design,
    print,
    #[cfg(any(feature = "cli", feature = "web"))]
    guided,
    #[cfg(any(feature = "cli", feature = "web"))]
    questions,
    #[cfg(feature = "cli")]
    screen,
    #[cfg(feature = "cli")]
    kept,
    #[cfg(feature = "cli")]
    #[cfg_attr(not(all(feature = "slack", feature = "twitch")), allow(dead_code, reason = "some are a live bot's"))]
    chat,
    #[cfg(feature = "web")]
    #[allow(dead_code, reason = "the page asks for its labels by name")]
    web,
    #[cfg(feature = "web")]
    #[allow(dead_code, reason = "the page asks for its labels by name")]
    make,
}
