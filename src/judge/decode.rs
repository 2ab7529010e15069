//! Bytes to text, a chunk at a time.

use std::{mem, str};

/// Takes the whole characters out of `bytes`. What is not text becomes U+FFFD.
pub fn take_text(bytes: &mut Vec<u8>, ended: bool) -> String {
    if bytes.is_ascii() {
        return String::from_utf8(mem::take(bytes)).unwrap_or_default();
    }
    let text = if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes[..] {
        let unit = if bytes[0] == 0xFF { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut units: Vec<_> = bytes[2..].chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
        if let Some(0xD800..=0xDBFF) = units.last() {
            units.pop(); // Half a character.
        }
        bytes.drain(2..2 + 2 * units.len()); // The mark stays, for the next chunk.
        String::from_utf16_lossy(&units) + if ended && bytes.len() > 2 { "\u{fffd}" } else { "" }
    } else {
        // The rest of a last character, or of a UTF-16 mark, may be yet to come.
        let whole = match str::from_utf8(bytes) {
            Err(e) if !ended && (e.error_len().is_none() || bytes.len() == 1) => e.valid_up_to(),
            _ => bytes.len(),
        };
        String::from_utf8_lossy(bytes.drain(..whole).as_slice()).into()
    };
    text.replace('\u{feff}', "").replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ")
}
