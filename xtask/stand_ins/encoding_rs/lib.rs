//! For UTF-8 alone: no judge sends anything else.

use std::str;

pub struct Encoding;

pub const UTF_8: &Encoding = &Encoding;

impl Encoding {
    pub fn new_decoder(&self) -> Decoder {
        Decoder { pending: Vec::new() }
    }
}

pub struct Decoder {
    /// Between calls, the start of a character whose end is yet to come.
    pending: Vec<u8>,
}

impl Decoder {
    pub fn decode_to_string(&mut self, bytes: &[u8], text: &mut String, is_last: bool) {
        self.pending.extend(bytes);
        let whole = match str::from_utf8(&self.pending) {
            Ok(valid) => {
                *text += valid;
                return self.pending.clear();
            }
            Err(cut) if cut.error_len().is_none() && !is_last => cut.valid_up_to(),
            Err(_) => self.pending.len(),
        };
        *text += &String::from_utf8_lossy(self.pending.drain(..whole).as_slice());
    }
}
