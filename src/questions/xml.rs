//! XML as a tree, within limits. Entities that a file defines are not expanded.

use std::borrow::Cow;

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::fault::ListError;

const MAX_NODES: usize = 2_000_000;
const MAX_DEPTH: usize = 100;

pub(crate) struct Element<'a> {
    tag: BytesStart<'a>,
    /// Where its opening tag ends in the file.
    pub(super) offset: usize,
    pub(super) nodes: Vec<Node<'a>>,
}

pub(crate) enum Node<'a> {
    Element(Element<'a>),
    Text(Cow<'a, str>),
}

/// An element around the whole of `xml`. Elements for which `is_void` holds are dropped, and count toward no limit.
pub(super) fn parse(xml: &str, is_void: fn(&Element<'_>) -> bool) -> Result<Element<'_>, ListError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open = Vec::new();
    let mut element = Element { tag: BytesStart::new(""), offset: 0, nodes: Vec::new() };
    let mut count = 0;
    while count <= MAX_NODES && open.len() <= MAX_DEPTH {
        let node = match reader.read_event().map_err(|_| ListError::Damaged)? {
            Event::Start(tag) => {
                let inner = Element { tag, offset: reader.buffer_position() as usize, nodes: Vec::new() };
                open.push(std::mem::replace(&mut element, inner));
                continue;
            }
            Event::End(_) => {
                let mut inner = std::mem::replace(&mut element, open.pop().ok_or(ListError::Damaged)?);
                if is_void(&inner) {
                    continue;
                }
                inner.nodes.shrink_to_fit();
                Node::Element(inner)
            }
            Event::Text(text) => Node::Text(text.into_inner()),
            Event::CData(text) => Node::Text(text.into_inner()),
            Event::GeneralRef(name) => {
                Node::Text(decode_html_entities(&format!("&{};", &*name)).into_owned().into())
            }
            Event::Eof if open.is_empty() => return Ok(element),
            Event::Eof => return Err(ListError::Damaged),
            _ => continue,
        };
        element.nodes.push(node);
        count += 1;
    }
    Err(ListError::TooIntricate)
}

impl<'a> Element<'a> {
    /// Without its prefix.
    pub(super) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// By its name, with or without the prefix.
    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found =
            attributes.find(|found| found.key.0 == name || found.key.local_name().into_inner() == name)?;
        Some(decode_html_entities(&found.value).into_owned())
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.parse().ok()
    }

    pub(super) fn children(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children().find(|child| child.name() == name)
    }

    /// The attribute `val` of a child, where Office keeps a setting.
    pub(super) fn setting(&self, name: &str) -> Option<String> {
        self.child(name)?.attribute("val")
    }

    /// The elements of that name at any depth, but not those within them.
    pub(super) fn all(&self, name: &str) -> Vec<&Self> {
        let mut found = Vec::new();
        for child in self.children() {
            if child.name() == name {
                found.push(child);
            } else {
                found.extend(child.all(name));
            }
        }
        found
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for node in &self.nodes {
            match node {
                Node::Element(element) => text += &element.text(),
                Node::Text(own) => text += own,
            }
        }
        text
    }
}
