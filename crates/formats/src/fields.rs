//! The named fields of a JSON object or a table's row, and the position that they describe.

use kitewing_grid::{CandidateSet, Layout, Position, Puzzle, Setup};

use crate::chars::Text;
use crate::draft::Draft;
use crate::error::{Result, malformed, quoted};
use crate::rules::{Rules, read_rulebook};
use crate::{Error, ErrorKind, Format, line, link};

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Puzzle,
    Values,
    Candidates,
    Position,
    Layout,
    GivensKnown,
    Name,
}

/// The names for each role, the surest first.
const NAMES: [(Role, &str); 7] = [
    (
        Role::Puzzle,
        "givens puzzle puzzles quizzes quiz question questions sudoku problem mission grid board clues",
    ),
    (Role::Values, "values"),
    (Role::Candidates, "candidates start"),
    (Role::Position, "position"),
    (Role::Layout, "layout"),
    (Role::GivensKnown, "givensknown"),
    (Role::Name, "name title comment id"),
];

impl Role {
    pub const fn holds_cells(self) -> bool {
        matches!(self, Self::Puzzle | Self::Values | Self::Candidates | Self::Position)
    }

    /// The role of a field with this name, and its rank among the names for that role.
    pub fn of(name: &str) -> Option<(Self, usize)> {
        let name: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
        NAMES.into_iter().find_map(|(role, names)| {
            Some((role, names.split(' ').position(|known| known.eq_ignore_ascii_case(&name))?))
        })
    }
}

#[derive(Default)]
pub(crate) struct Fields {
    /// The rank and the text of the best-named field for each role.
    texts: [Option<(usize, String)>; NAMES.len()],
    pub rules: Rules,
    /// The JSON of the field `rules`, which is Kitewing's own if the layout is custom.
    pub rulebook: Option<String>,
}

impl Fields {
    pub fn offer(&mut self, (role, rank): (Role, usize), text: String) {
        let best = &mut self.texts[role as usize];
        if !text.trim().is_empty() && best.as_ref().is_none_or(|(best, _)| rank < *best) {
            *best = Some((rank, text));
        }
    }

    fn get(&self, role: Role) -> Option<&str> {
        self.texts[role as usize].as_ref().map(|(_, text)| text.trim())
    }

    pub fn has_puzzle(&self) -> bool {
        NAMES.iter().any(|&(role, _)| role.holds_cells() && self.get(role).is_some())
    }

    pub fn is_custom(&self) -> bool {
        self.get(Role::Layout).is_some_and(|it| it.eq_ignore_ascii_case(Layout::Custom.id()))
    }

    /// A variant, as Kitewing's own results have it.
    fn custom_draft(&self, format: Format, book: &str) -> Result<Draft> {
        let rules = read_rulebook(book)?;
        let digits =
            |role| self.get(role).map(|text| Puzzle::from_line_of(&rules, text)).transpose();
        let marks = self.get(Role::Position).or(self.get(Role::Candidates));
        let candidates =
            marks.map(|text| CandidateSet::from_line_of(rules.size(), text)).transpose()?;
        let (givens, mut placed) = (digits(Role::Puzzle)?, digits(Role::Values)?);
        if self.get(Role::Position).is_some() {
            placed =
                placed.or(candidates.map(|it| Position::from_marks(&rules, &it).values().clone()));
        }
        let givens_known = self.get(Role::GivensKnown) != Some("false");
        let setup = Setup { rules: Some(rules), givens, givens_known, placed, candidates };
        self.rules.apply(Draft {
            setup,
            comment: self.get(Role::Name).map(str::to_owned),
            ..Draft::empty(format)
        })
    }

    /// The position, where `asked` is the layout that the user named.
    pub fn draft(&self, format: Format, asked: Option<Layout>) -> Result<Draft> {
        if let Some(book) = self.rulebook.as_ref().filter(|_| self.is_custom()) {
            return self.custom_draft(format, book);
        }
        let read = |role: Role| self.get(role).map(read_field).transpose();
        let (puzzle, values) = (read(Role::Puzzle), read(Role::Values));
        // A variant's code has the rules that the layout `custom` stands for.
        let rules = puzzle.iter().flatten().find_map(|it| it.setup.rules.as_ref());
        let is_told = self.is_custom() && rules.is_some_and(|it| it.is_custom());
        let named = self.get(Role::Layout).filter(|_| !is_told);
        let layout = named.map(line::layout_named).transpose()?;
        let (puzzle, values) = (puzzle?, values?);
        let mut draft = match (puzzle, read(Role::Position)?.or(read(Role::Candidates)?)) {
            (Some(mut puzzle), Some(marks)) if marks.setup.givens.is_none() => {
                // Without a list of the values, lone candidates tell which cells are filled.
                let layout = layout.or(asked).unwrap_or_default();
                let possible = marks.setup.candidates.unwrap_or(CandidateSet::ALL);
                let start = puzzle
                    .setup
                    .givens
                    .as_ref()
                    .map(|givens| Position::from(givens.with_rules(layout)));
                let has_moved = start.is_some_and(|start| start.possible() != possible);
                puzzle.setup.placed =
                    has_moved.then(|| Position::from_marks(layout, &possible).values().clone());
                puzzle.setup.candidates = Some(possible);
                puzzle
            }
            (Some(mut puzzle), Some(later)) if later.format == Format::Line => {
                puzzle.setup.placed = later.setup.givens;
                puzzle
            }
            (_, Some(draft)) | (Some(draft), None) => draft,
            (None, None) => values.clone().ok_or_else(|| malformed("the puzzle field is empty"))?,
        };
        draft.setup.placed = values.and_then(|values| values.setup.givens).or(draft.setup.placed);
        draft.setup.givens_known &=
            !self.get(Role::GivensKnown).is_some_and(|known| known.eq_ignore_ascii_case("false"));
        if let (Some(own), Some(named)) = (draft.setup.rules.as_ref().map(|it| it.layout()), layout)
            && own != named
        {
            let message = format!("the layout field says {named}, but the puzzle says {own}");
            return Err(Error::new(ErrorKind::LayoutConflict, message));
        }
        let comment = self.get(Role::Name).map(str::to_owned).or(draft.comment);
        self.rules.apply(Draft { format, comment, ..draft }.under(layout))
    }
}

/// Reads a field that must hold one position, in any one-line form.
pub(crate) fn read_field(field: &str) -> Result<Draft> {
    if let Some(puzzle) = field.parse::<Puzzle>().ok().filter(|_| field.len() == 81) {
        return Ok(Draft::new(Format::Line, puzzle));
    }
    let field = field.replace(['\n', '\r'], " ");
    if let Some(draft) = link::read(&field, None).into_iter().next() {
        return draft;
    }
    let is_number = field.parse::<f64>().is_ok();
    if is_number && field.contains(['E', 'e']) {
        return Err(malformed(format!(
            "a spreadsheet has rounded this puzzle to {}; keep such a column as text",
            quoted(&field)
        )));
    }
    if field.len() < 81
        && field.len() > 60
        && field.bytes().all(|byte| byte.is_ascii_digit())
        && !field.starts_with('0')
    {
        let message = format!("{} cells, expected 81; were leading zeros dropped?", field.len());
        return Err(Error::new(ErrorKind::WrongLength, message));
    }
    match line::read(&Text::new(&field), None)?.into_iter().next() {
        Some(draft) => Ok(draft),
        None => line::cells(&field).map(|puzzle| Draft::new(Format::Line, puzzle)),
    }
}
