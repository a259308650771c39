//! The binding for the page in `web/`.
