//! The objects of a PDF file.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};

use super::canvas::Canvas;
use super::embed::Subset;
use crate::scene::geometry::Point;

/// A file being written, which numbers its objects.
pub(super) struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn id(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn stream(&mut self, data: &[u8]) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let id = self.id();
        self.pdf.stream(id, &packed.expect("writing to memory")).filter(Filter::FlateDecode);
        id
    }
}

pub(super) struct Document {
    objects: Objects,
    size: Point,
    contents: Vec<Ref>,
    fonts: [Subset; 2],
}

impl Document {
    pub fn new(size: Point) -> Self {
        let objects = Objects { pdf: Pdf::new(), next: Ref::new(1) };
        Self { objects, size, contents: Vec::new(), fonts: [false, true].map(Subset::new) }
    }

    pub fn page(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) {
        let mut canvas = Canvas::new(self.size.y, &mut self.fonts);
        draw(&mut canvas);
        self.contents.push(self.objects.stream(&canvas.finish()));
    }

    /// The characters used so far that the fonts lack.
    pub fn missing(&self) -> Vec<char> {
        self.fonts.iter().flat_map(Subset::missing).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn finish(self, title: Option<&str>, author: Option<&str>) -> Vec<u8> {
        let Self { mut objects, size, contents, fonts } = self;
        let fonts = fonts.map(|font| (font.resource(), font.embed(&mut objects)));
        let [catalog, tree, info] = [(); 3].map(|()| objects.id());
        let pages: Vec<Ref> = contents.iter().map(|_| objects.id()).collect();
        let mut pdf = objects.pdf;
        for (&id, content) in pages.iter().zip(contents) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(content);
            page.resources().fonts().pairs(fonts);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
        let mut about = pdf.document_info(info);
        about.title(TextStr(title.unwrap_or("Sudoku"))).producer(TextStr("Kitewing"));
        if let Some(name) = author {
            about.author(TextStr(name));
        }
        about.finish();
        pdf.finish()
    }
}
