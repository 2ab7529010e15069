//! What a saved file stands for, and when an output is the answer. A program's bytes stay bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8};

/// What a judge would send: no byte-order mark, UTF-16 or final Ctrl-Z.
pub fn plain(saved: &[u8]) -> Vec<u8> {
    let mut bytes = match Encoding::for_bom(saved) {
        Some((encoding, length)) if encoding == UTF_8 => saved[length..].to_vec(),
        Some((encoding, _)) => encoding.decode(saved).0.into_owned().into_bytes(),
        None => saved.to_vec(),
    };
    let text = without_last(&bytes, b" \t\r\n");
    if text.ends_with(b"\x1a") {
        bytes.truncate(without_last(text, b"\x1a").len());
    }
    bytes
}

/// The one way that a user's file becomes text. It also gives the encoding that was found.
pub fn decoded(saved: &[u8]) -> (String, &'static Encoding) {
    let (bytes, mut detector) = (plain(saved), EncodingDetector::new(Iso2022JpDetection::Deny));
    detector.feed(&bytes, true);
    // A few characters may fit many encodings. The likeliest is then GBK, as a Chinese Windows saves.
    let encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    (encoding.decode_without_bom_handling(&bytes).0.into_owned(), encoding)
}

/// The `saved` answer, in UTF-8 if `output` is. A source is built as UTF-8, however it was saved.
pub fn answer_for(output: &[u8], saved: &[u8]) -> Vec<u8> {
    if saved.is_ascii() || std::str::from_utf8(output).is_err() {
        return saved.to_vec();
    }
    let (text, encoding) = decoded(saved);
    // A few characters of GBK are valid UTF-8 too, so the source or the answer may have stayed in GBK.
    if let Some(printed) = words(output).find(|word| !word.is_ascii()) {
        let (as_gbk, from_gbk) = (GBK.encode(&text).0, GBK.decode(saved).0);
        for reading in [text.as_bytes(), &as_gbk, from_gbk.as_bytes()] {
            if words(reading).any(|word| word == printed) {
                return reading.to_vec();
            }
        }
    }
    if encoding == UTF_8 {
        saved.to_vec()
    } else {
        text.into()
    }
}

/// The text with plain spaces, if it has a web page's no-break or wide ones and is otherwise ASCII.
///
/// In any other text, such a space may be meant.
pub fn with_plain_spaces(bytes: &[u8]) -> Option<Vec<u8>> {
    if bytes.is_ascii() {
        return None;
    }
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let text = decoded(bytes).0.replace(is_odd_space, " ");
    text.is_ascii().then(|| text.into_bytes())
}

/// An answer may have been typed or pasted, so any line ends and any kind of space will do.
pub fn tidied(saved: &[u8]) -> Vec<u8> {
    let (bytes, mut tidy) = (plain(saved), Vec::new());
    let bytes = with_plain_spaces(&bytes).unwrap_or(bytes);
    for line in lines(&bytes).flat_map(|line| line.split(|&byte| byte == b'\r')) {
        tidy.extend(std::str::from_utf8(line).map_or(line, |line| line.trim_end().as_bytes()));
        tidy.push(b'\n');
    }
    tidy
}

/// An output as a judge sees it: without spaces, tabs or a CR at the end of a line or of the whole.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = without_last(output, b" \t\r\n").split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| without_last(line, b" \t\r\n"))
}

/// Whether a judge would take it for no output at all.
pub fn is_blank(output: &[u8]) -> bool {
    lines(output).next().is_none()
}

/// What lies between an output's spaces, tabs and line ends.
pub fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|byte| b" \t\r\n".contains(byte)).filter(|word| !word.is_empty())
}

/// Whether `output` is the answer, as it was `saved` or as that was meant.
pub fn is_answer(output: &[u8], saved: &[u8]) -> bool {
    let is = |answer: &[u8]| output == answer || lines(output).eq(lines(answer));
    is(saved) || is(&plain(saved)) || is(&tidied(saved))
}

/// With each LF or CRLF replaced by `end`.
pub fn with_line_ends(bytes: &[u8], end: &[u8]) -> Vec<u8> {
    let lines =
        bytes.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    Vec::from_iter(lines).join(end)
}

fn without_last<'a>(bytes: &'a [u8], unwanted: &[u8]) -> &'a [u8] {
    &bytes[..bytes.iter().rposition(|byte| !unwanted.contains(byte)).map_or(0, |last| last + 1)]
}
