//! The kinds of thing in a picture, and how each is painted.

use crate::palette::{self, Color, Tone};

/// A color, which may depend on the tone of what is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Fixed(Color),
    Line,
    Tint,
    Wash,
}

impl Paint {
    pub fn color(self, tone: Option<Tone>) -> Color {
        let tone = tone.unwrap_or(palette::GREY);
        match self {
            Self::Fixed(color) => color,
            Self::Line => tone.line,
            Self::Tint => tone.tint,
            Self::Wash => tone.wash,
        }
    }
}

/// A kind of thing. Lines have round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Part {
    /// The classes in SVG.
    pub class: &'static str,
    pub fill: Option<Paint>,
    /// Of the fill alone.
    pub opacity: f32,
    pub stroke: Option<Paint>,
    pub width: f32,
    /// The lengths of a dash and a gap.
    pub dash: Option<[f32; 2]>,
    /// The size of the type, for text.
    pub size: f32,
    pub bold: bool,
    /// Whether text is centred on its point, rather than starting there.
    pub centred: bool,
}

const fn part(class: &'static str) -> Part {
    let (fill, stroke, dash) = (None, None, None);
    Part {
        class,
        fill,
        opacity: 1.0,
        stroke,
        width: 0.0,
        dash,
        size: 0.0,
        bold: false,
        centred: true,
    }
}

impl Part {
    const fn named(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    const fn fill(self, paint: Paint) -> Self {
        Self { fill: Some(paint), ..self }
    }

    const fn stroke(self, paint: Paint, width: f32) -> Self {
        Self { stroke: Some(paint), width, ..self }
    }

    const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }

    const fn text(self, color: Color, size: f32) -> Self {
        Self { size, ..self.fill(Fixed(color)) }
    }

    const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

use Paint::{Fixed, Line, Tint, Wash};
use palette::{FAINT, FRAME, INK, LINK, PEN, PENCIL, RULE};

const BLANK: Paint = Fixed(palette::PAPER);

pub(crate) const PAPER: Part = part("kw-paper").fill(BLANK);
pub(crate) const WINDOW: Part =
    part("kw-window").fill(Fixed(palette::SHADE)).stroke(Fixed(RULE), 1.0);
pub(crate) const DIAGONAL: Part = part("kw-diagonal").stroke(Fixed(palette::EXTRA), 2.0);
pub(crate) const GRID: Part = part("kw-grid").stroke(Fixed(RULE), 1.0);
pub(crate) const BOX: Part = part("kw-box").stroke(Fixed(FRAME), 2.5);
/// A region's shape cannot be guessed as a box's can, so its edge must stand out more.
pub(crate) const WALL: Part = BOX.named("kw-box kw-wall").stroke(Fixed(FRAME), 4.0);
pub(crate) const SHADE: Part = Part { opacity: 0.6, ..part("kw-shade").fill(Tint) };
pub(crate) const PLATE: Part = part("kw-plate").fill(Tint);
pub(crate) const BULB: Part = part("kw-bulb").fill(Wash);
pub(crate) const TUBE: Part = part("kw-tube").stroke(Wash, 20.0);
pub(crate) const STRIPE: Part = part("kw-stripe").stroke(Wash, 12.0);
pub(crate) const WIRE: Part = part("kw-wire").stroke(Wash, 4.0);
pub(crate) const END: Part = part("kw-end").fill(BLANK).stroke(Wash, 4.0);
pub(crate) const POINTER: Part = part("kw-pointer").stroke(Fixed(FRAME), 1.8);
pub(crate) const CAGE: Part = part("kw-cage").stroke(Fixed(FRAME), 1.1).dashed(3.5, 3.5);
pub(crate) const DOT: Part = part("kw-dot").fill(BLANK).stroke(Fixed(INK), 1.4);
pub(crate) const BLACK_DOT: Part = DOT.named("kw-dot kw-solid").fill(Fixed(INK));
pub(crate) const SUM: Part = part("kw-sum").text(INK, 12.0).bold();
pub(crate) const LARGE_SUM: Part = part("kw-sum kw-large").text(INK, 17.0).bold();
pub(crate) const ON_DOT: Part = SUM.named("kw-sum kw-reversed").fill(BLANK);
pub(crate) const OUTSIDE: Part = part("kw-outside").text(INK, 22.0).bold();
pub(crate) const COORDINATE: Part = part("kw-coordinate").text(FAINT, 13.0);

pub(crate) const GIVEN: Part = part("kw-given").text(INK, 40.0).bold();
pub(crate) const QUIET_GIVEN: Part = part("kw-given kw-faint").text(PENCIL, 38.0).bold();
pub(crate) const PLACED: Part = part("kw-placed").text(PEN, 38.0);
pub(crate) const ANSWER: Part = part("kw-answer").text(palette::PAPER, 38.0).bold();
pub(crate) const CANDIDATE: Part = part("kw-candidate").text(PENCIL, 16.0);
pub(crate) const BYSTANDER: Part = part("kw-candidate kw-faint").text(FAINT, 15.0);
pub(crate) const FOCUS: Part = part("kw-candidate kw-focus").text(INK, 16.0).bold();

pub(crate) const HOUSE: Part =
    Part { opacity: 0.45, ..part("kw-house").fill(Tint).stroke(Line, 1.2) };
pub(crate) const COVER: Part = HOUSE.named("kw-house kw-dashed").dashed(5.0, 5.0);
pub(crate) const CELL: Part = part("kw-cell").fill(Tint);
pub(crate) const TARGET: Part = Part { opacity: 0.7, ..part("kw-target").fill(Tint) };
pub(crate) const OUTLINE: Part = part("kw-outline").stroke(Line, 2.0);
pub(crate) const TAG: Part = part("kw-tag").fill(Line);
pub(crate) const LABEL: Part = part("kw-label").text(palette::PAPER, 13.5).bold();

pub(crate) const RING: Part = part("kw-mark").fill(Tint).stroke(Line, 1.5);
pub(crate) const SOLID: Part = RING.named("kw-mark kw-solid").fill(Line);
pub(crate) const HOLLOW: Part = RING.named("kw-mark kw-hollow").fill(BLANK);
pub(crate) const MARKED: Part = part("kw-marked").text(INK, 16.0).bold();
pub(crate) const REVERSED: Part = MARKED.named("kw-marked kw-reversed").fill(BLANK);
pub(crate) const STRIKE: Part = part("kw-strike").stroke(Line, 1.4);

pub(crate) const GROUP: Part = part("kw-group").stroke(Line, 27.0);
pub(crate) const GROUP_INSIDE: Part = part("kw-group kw-inside").stroke(Tint, 24.5);
pub(crate) const STRONG: Part = part("kw-strong").stroke(Fixed(LINK), 3.4);
pub(crate) const WEAK: Part = part("kw-weak").stroke(Fixed(LINK), 2.4).dashed(4.5, 5.5);
pub(crate) const FINE_STRONG: Part = part("kw-strong kw-fine").stroke(Fixed(LINK), 1.7);
pub(crate) const FINE_WEAK: Part =
    part("kw-weak kw-fine").stroke(Fixed(LINK), 1.1).dashed(3.0, 4.0);
pub(crate) const SIGHT: Part =
    part("kw-sight").stroke(Fixed(palette::RED.line), 2.2).dashed(0.1, 5.5);
pub(crate) const BLOCK: Part = part("kw-block").stroke(Tint, 16.0);
pub(crate) const BLOCKED: Part = part("kw-blocked").stroke(Line, 2.5);
pub(crate) const ARROW: Part = part("kw-arrow").fill(Fixed(LINK));
pub(crate) const LEGEND: Part = Part { centred: false, ..part("kw-legend").text(PENCIL, 14.0) };

/// Every part, each after the one whose classes it extends.
pub(crate) const ALL: [Part; 53] = [
    PAPER,
    WINDOW,
    DIAGONAL,
    GRID,
    BOX,
    WALL,
    SHADE,
    PLATE,
    BULB,
    TUBE,
    STRIPE,
    WIRE,
    END,
    POINTER,
    CAGE,
    DOT,
    BLACK_DOT,
    SUM,
    LARGE_SUM,
    ON_DOT,
    OUTSIDE,
    COORDINATE,
    GIVEN,
    QUIET_GIVEN,
    PLACED,
    ANSWER,
    CANDIDATE,
    BYSTANDER,
    FOCUS,
    HOUSE,
    COVER,
    CELL,
    TARGET,
    OUTLINE,
    TAG,
    LABEL,
    RING,
    SOLID,
    HOLLOW,
    MARKED,
    REVERSED,
    STRIKE,
    GROUP,
    GROUP_INSIDE,
    STRONG,
    WEAK,
    FINE_STRONG,
    FINE_WEAK,
    SIGHT,
    BLOCK,
    BLOCKED,
    ARROW,
    LEGEND,
];
