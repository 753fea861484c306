//! Bytes to text, and edits of that text back to bytes.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::read::span::Span;

/// How much of a file is looked at to guess what it is.
const SNIFFED: usize = 4096;

/// A file's text, with what it takes to change part of it and keep every other byte.
#[derive(Debug)]
pub(crate) struct Source {
    pub text: String,
    encoding: &'static Encoding,
    bom: usize,
}

/// ASCII to put in place of a span.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Source {
    /// Takes UTF-8, UTF-16 and CP949. In anything else only the ASCII survives, which boards are.
    pub fn decode(mut bytes: Vec<u8>) -> Self {
        let (encoding, bom) = Encoding::for_bom(&bytes)
            .unwrap_or_else(|| (unmarked_utf16(&bytes).unwrap_or(UTF_8), 0));
        bytes.drain(..bom);
        if encoding != UTF_8 {
            return Self {
                text: encoding.decode_without_bom_handling(&bytes).0.into_owned(),
                encoding,
                bom,
            };
        }
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return Self { text, encoding, bom },
            Err(error) => error.into_bytes(),
        };
        if let Some(text) = EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes) {
            return Self { text: text.into_owned(), encoding: EUC_KR, bom };
        }
        // One `?` a bad byte, so that offsets still match.
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| '?'));
        }
        Self { text, encoding, bom }
    }

    /// Whether a judge's program could read the file as it is.
    pub fn is_plain(&self) -> bool {
        self.encoding == UTF_8 && self.bom == 0
    }

    /// Applies `edits`, which must be in order, to the bytes that this was decoded from.
    pub fn splice(&self, original: &[u8], edits: &[Edit]) -> Vec<u8> {
        let mut spliced = original[..self.bom].to_vec();
        let (mut in_text, mut in_bytes) = (0, self.bom);
        for edit in edits {
            let kept = self.encoded_len(&self.text[in_text..edit.span.start]);
            spliced.extend(&original[in_bytes..in_bytes + kept]);
            for byte in edit.text.bytes() {
                match self.encoding {
                    encoding if encoding == UTF_16LE => spliced.extend([byte, 0]),
                    encoding if encoding == UTF_16BE => spliced.extend([0, byte]),
                    _ => spliced.push(byte),
                }
            }
            in_bytes += kept + self.encoded_len(&self.text[edit.span.clone()]);
            in_text = edit.span.end;
        }
        spliced.extend(&original[in_bytes..]);
        spliced
    }

    fn encoded_len(&self, text: &str) -> usize {
        match self.encoding {
            encoding if encoding == UTF_8 => text.len(),
            encoding if encoding == EUC_KR => {
                text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
            }
            _ => 2 * text.encode_utf16().count(),
        }
    }
}

/// Whether a file that starts like this is no text at all.
pub(crate) fn is_binary(start: &[u8]) -> bool {
    let start = &start[..start.len().min(SNIFFED)];
    start.contains(&0) && Encoding::for_bom(start).is_none() && unmarked_utf16(start).is_none()
}

/// UTF-16 with no BOM shows as zeros on one side of its code units, and no control characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(SNIFFED)].as_chunks::<2>();
    let reads_as = |unit: fn([u8; 2]) -> u16| {
        let is_control = |code: u16| code < 0x20 && !(0x09..=0x0d).contains(&code);
        let ascii = units.iter().filter(|&&pair| unit(pair) < 0x80).count();
        ascii * 4 > units.len() && !units.iter().any(|&pair| is_control(unit(pair)))
    };
    if reads_as(u16::from_le_bytes) {
        Some(UTF_16LE)
    } else {
        reads_as(u16::from_be_bytes).then_some(UTF_16BE)
    }
}
