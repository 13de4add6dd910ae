//! Lines, grids and saves, in any encoding.

#![no_main]

use kitewing_formats::Format::{Grid, Hodoku, Line, Marks, Sdk, Sdm, Sdx, Ss, Sukaku};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let formats = [Line, Grid, Marks, Sukaku, Hodoku, Sdk, Sdm, Sdx, Ss];
    kitewing_fuzz::fuzz_formats(bytes, &formats, |_, bytes| {
        String::from_utf8_lossy(bytes).encode_utf16().flat_map(u16::to_le_bytes).collect()
    });
});
