//! Which parts of a zipped document hold its words, and in what order.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::paragraphs::{Writer, attribute};
use crate::tools::shared::source::{Extract, Place, Source, Unread};

const MOST_MEBIBYTES: u32 = 256;
/// Office keeps an encrypted document in its older container, which starts like this.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) fn docx(bytes: &[u8]) -> Result<Extract, Unread> {
    let (mut package, mut writer) = (Package::open(bytes)?, Writer::default());
    writer.paragraphs = Some(0);
    let main = package.links("")?.into_iter().find(|link| link.kind.ends_with("/officeDocument"));
    writer.part(&package.read(main.as_ref().map_or("word/document.xml", |link| &link.target))?)?;
    Ok(writer.extract)
}

/// Each slide in the order of the show, followed by its speaker's notes.
pub(super) fn pptx(bytes: &[u8]) -> Result<Extract, Unread> {
    const SHOW: &str = "ppt/presentation.xml";
    let (mut package, mut writer) = (Package::open(bytes)?, Writer::default());
    let links = package.links(SHOW)?;
    let slides = elements(&package.read(SHOW)?, "sldId", |tag| attribute(tag, "id"));
    // A list of sections names the slides again, by numbers that are no links.
    let slides = slides.iter().filter_map(|id| links.iter().find(|link| link.id == *id));
    for (number, slide) in (1..).zip(slides) {
        let start = writer.extract.text.len();
        writer.extract.places.0.push((start, Place::Slide(number)));
        writer.part(&package.read(&slide.target)?)?;
        writer.put_board_first(start);
        for notes in
            package.links(&slide.target)?.iter().filter(|link| link.kind.ends_with("/notesSlide"))
        {
            writer.part(&package.read(&notes.target)?)?;
        }
        writer.extract.text.push_str("\x0c\n");
    }
    Ok(writer.extract)
}

pub(super) fn hwpx(bytes: &[u8]) -> Result<Extract, Unread> {
    let (mut package, mut writer) = (Package::open(bytes)?, Writer::default());
    writer.paragraphs = Some(0);
    if package
        .read("META-INF/manifest.xml")
        .is_ok_and(|manifest| manifest.contains("encryption-data"))
    {
        return Err(Unread::Encrypted);
    }
    for number in 0.. {
        let section = format!("Contents/section{number}.xml");
        if number > 0 && !package.has(&section) {
            break;
        }
        writer.part(&package.read(&section)?)?;
    }
    Ok(writer.extract)
}

struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    room: u64,
}

/// From one part to another.
struct Link {
    id: String,
    kind: String,
    target: String,
}

impl<'a> Package<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Unread> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(Unread::Encrypted);
        }
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unread::Damaged)?;
        Ok(Self { archive, room: u64::from(MOST_MEBIBYTES) << 20 })
    }

    fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    fn read(&mut self, name: &str) -> Result<String, Unread> {
        let index = self.archive.index_for_name(name).ok_or(Unread::Damaged)?;
        if self.archive.by_index_raw(index).is_ok_and(|part| part.encrypted()) {
            return Err(Unread::Encrypted);
        }
        let (part, mut bytes) =
            (self.archive.by_index(index).map_err(|_| Unread::Damaged)?, Vec::new());
        let length =
            part.take(self.room + 1).read_to_end(&mut bytes).map_err(|_| Unread::Damaged)?;
        self.room = self
            .room
            .checked_sub(length as u64)
            .ok_or(Unread::Unpacked { mebibytes: MOST_MEBIBYTES })?;
        Ok(Source::decode(&bytes).text)
    }

    fn links(&mut self, part: &str) -> Result<Vec<Link>, Unread> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
        let list = format!("{folder}_rels/{name}.rels");
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        Ok(elements(&self.read(&list)?, "Relationship", |tag| {
            let target = resolve(folder, &attribute(tag, "Target")?);
            Some(Link { id: attribute(tag, "Id")?, kind: attribute(tag, "Type")?, target })
        }))
    }
}

fn resolve(folder: &str, target: &str) -> String {
    let mut path: Vec<&str> = Vec::new();
    for name in folder.split('/').filter(|_| !target.starts_with('/')).chain(target.split('/')) {
        match name {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(name),
        }
    }
    path.join("/")
}

/// What `read` makes of each element of this name.
fn elements<T>(xml: &str, name: &str, read: impl Fn(&BytesStart<'_>) -> Option<T>) -> Vec<T> {
    let mut reader = Reader::from_str(xml);
    let events =
        std::iter::from_fn(|| reader.read_event().ok().filter(|event| *event != Event::Eof));
    events
        .filter_map(|event| match event {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().into_inner() == name => {
                read(&tag)
            }
            _ => None,
        })
        .collect()
}
