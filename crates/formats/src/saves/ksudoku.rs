//! KSudoku's XML: the rules as a graph, the givens as letters, and the player's moves in order.

use kitewing_grid::{Cell, CellSet, Digit, DigitSet};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{attribute, damaged, damaged_xml};
use crate::draft::Draft;
use crate::error::{Result, other_size};
use crate::rules::Rules;
use crate::{Format, line};

/// What the last move in a cell left there.
#[derive(Clone, Copy)]
enum Content {
    Given(Digit),
    Placed(Digit),
    Marks(DigitSet),
}

pub(super) fn read(document: &str) -> Result<Draft> {
    let mut reader = Reader::from_str(document);
    let (mut rules, mut values, mut moves) = (Rules::default(), String::new(), Vec::new());
    loop {
        let (tag, has_content) = match reader.read_event().map_err(|_| damaged_xml())? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::End(tag) if tag.name().as_ref() == b"ksudoku" => break,
            Event::Eof => return Err(damaged_xml()),
            _ => continue,
        };
        let mut text = || reader.read_text(tag.name()).map_err(|_| damaged_xml());
        match tag.name().as_ref() {
            b"graph" => read_graph(&tag, &mut rules)?,
            b"values" if has_content => values = text()?.trim().chars().map(as_cell).collect(),
            b"clique" if has_content => rules.add_region(cells_of(&text()?)),
            b"sudokugroups" if attribute(&tag, "withblocks").is_some_and(|it| it == "0") => {
                rules.refuse("regions");
            }
            b"cage" => rules.refuse("cage"),
            b"simple-event" => moves.push(read_move(&tag)),
            _ => {}
        }
    }
    let mut draft = rules.apply(Draft::empty(Format::KSudoku))?;
    draft.setup.givens = Some(line::cells(&values)?);
    let mut contents = [Content::Marks(DigitSet::EMPTY); 81];
    for made in moves {
        let (index, content) = made.ok_or_else(|| damaged("KSudoku"))?;
        contents[index] = content;
    }
    for cell in Cell::all() {
        match contents[cell.index()] {
            Content::Given(digit) => draft.give(cell, digit),
            Content::Placed(digit) => draft.place(cell, digit),
            Content::Marks(digits) => draft.pencil(cell, digits),
        }
    }
    Ok(draft)
}

fn read_graph(tag: &BytesStart, rules: &mut Rules) -> Result<()> {
    match attribute(tag, "specific-type").as_deref() {
        Some("XSudoku") => rules.add_houses("x"),
        None | Some("Plain") if attribute(tag, "type").is_none_or(|it| it != "roxdoku") => {}
        game => rules.refuse(game.filter(|&game| game != "Plain").unwrap_or("Roxdoku")),
    }
    let order = attribute(tag, "order").and_then(|order| order.parse().ok());
    order.filter(|&order| order != 9).map_or(Ok(()), |order| Err(other_size(order)))
}

/// The letter `b` is 1.
fn as_cell(letter: char) -> char {
    if matches!(letter, 'a'..='j') { char::from(letter as u8 - b'a' + b'0') } else { letter }
}

fn cells_of(indexes: &str) -> CellSet {
    let indexes = indexes.split_whitespace().filter_map(|index| index.parse().ok());
    indexes.filter(|&index| index < 81).map(Cell::from_index).collect()
}

fn read_move(tag: &BytesStart) -> Option<(usize, Content)> {
    let index = attribute(tag, "index")?.parse().ok().filter(|&index| index < 81)?;
    let value = attribute(tag, "value").unwrap_or_else(|| "0".to_owned());
    let content = match value.parse().ok()? {
        0 => {
            let flags = attribute(tag, "markers").unwrap_or_default();
            let marked = Digit::all().zip(flags.chars()).filter(|&(_, flag)| flag != '0');
            Content::Marks(marked.map(|(digit, _)| digit).collect())
        }
        value if attribute(tag, "given").is_some() => Content::Given(Digit::new(value)?),
        value => Content::Placed(Digit::new(value)?),
    };
    Some((index, content))
}
