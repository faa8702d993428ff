//! Turns a file's bytes into text: unzips it, decodes it, or writes out a sheet of a workbook.
//!
//! ```
//! use plsa::files::{FileOptions, decode};
//!
//! let file = decode(b"Filiale;K\xe4se;Br\xf6tchen".to_vec(), &FileOptions::default())?;
//! assert_eq!(file.text, "Filiale;Käse;Brötchen");
//! # Ok::<(), plsa::files::FileError>(())
//! ```

mod hidden;
mod workbook;

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;
use serde::{Deserialize, Serialize};

use crate::read::MAX_BYTES;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct FileOptions {
    /// A label of the Encoding Standard, such as `shift_jis`.
    pub encoding: Option<String>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// Without a name, opens the sheet with the texts and not the first table.
    #[serde(skip)]
    pub wants_texts: bool,
}

/// How a file became text.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FileReading {
    pub encoding: Option<String>,
    /// Whether some bytes were not valid in that encoding, and became U+FFFD.
    pub damaged: bool,
    /// For a workbook: the sheet that the text holds, tab-separated, and all that are visible.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// How many of the sheet's rows and columns are hidden or filtered out. The text holds them too.
    pub hidden: usize,
    /// How many of its formulas were saved without their values.
    pub uncalculated: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decoded {
    pub text: String,
    pub reading: FileReading,
}

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FileError {
    #[error("the file holds more than {limit} bytes")]
    FileTooLarge { limit: usize },
    #[error("the gzip file is damaged or cut short")]
    DamagedGzip,
    #[error("the file is an archive or document, and no workbook that can be read")]
    NotAWorkbook,
    #[error("the workbook has no sheet named {sheet}")]
    NoSuchSheet { sheet: String },
    #[error("there is no encoding named {encoding}")]
    UnknownEncoding { encoding: String },
    #[error("the file is not text")]
    NotText,
}

const TOO_LARGE: FileError = FileError::FileTooLarge { limit: MAX_BYTES };

pub fn decode(bytes: Vec<u8>, options: &FileOptions) -> Result<Decoded, FileError> {
    let bytes = if bytes.starts_with(b"\x1f\x8b") { gunzip(&bytes)? } else { bytes };
    if bytes.len() > MAX_BYTES {
        Err(TOO_LARGE)
    } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        workbook::sheet_as_text(&bytes, options)
    } else {
        decode_text(bytes, options.encoding.as_deref())
    }
}

fn gunzip(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    // The last four bytes give the unzipped size. They may understate it, and in a file cut short
    // they are noise, so they only spare memory: a large file is measured before it is kept.
    let unzip = || MultiGzDecoder::new(bytes).take(MAX_BYTES as u64 + 1);
    let mut size = bytes.last_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize);
    if size > MAX_BYTES {
        size = std::io::copy(&mut unzip(), &mut std::io::sink())
            .map_err(|_| FileError::DamagedGzip)? as usize;
    }
    if size > MAX_BYTES {
        return Err(TOO_LARGE);
    }
    let mut unzipped = Vec::with_capacity(size);
    unzip().read_to_end(&mut unzipped).map_err(|_| FileError::DamagedGzip)?;
    Ok(unzipped)
}

fn decode_text(bytes: Vec<u8>, label: Option<&str>) -> Result<Decoded, FileError> {
    let encoding = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| FileError::UnknownEncoding { encoding: label.into() })?,
        None => guess_encoding(&bytes),
    };
    // A byte order mark overrules the encoding.
    let (text, encoding, damaged) = encoding.decode(&bytes);
    // A stray NUL happens in exports. Many are a picture, a PDF or the like.
    if text.bytes().take(2_000).filter(|&byte| byte < 9).count() > 3 || text.starts_with("%PDF") {
        return Err(FileError::NotText);
    }
    let text = match text {
        Cow::Borrowed(same) if same.len() == bytes.len() => {
            String::from_utf8(bytes).map_err(|_| FileError::NotText)?
        }
        text => text.into_owned(),
    };
    let reading =
        FileReading { encoding: Some(encoding.name().into()), damaged, ..FileReading::default() };
    Ok(Decoded { text, reading })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector gives this answer too, but far more slowly.
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::utf8_valid_up_to(bytes) + (1 << 18));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
