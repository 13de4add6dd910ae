//! Bits as characters, highest bit first.

pub(super) const BASE_32: &[u8] = b"0123456789abcdefghijklmnopqrstuv";
pub(super) const BASE_64: &[u8] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The bits of a text, up to the first character that the alphabet lacks.
pub(super) fn bits_of(text: &str, alphabet: &'static [u8]) -> impl Iterator<Item = bool> {
    let values = text.bytes().map_while(move |byte| alphabet.iter().position(|&c| c == byte));
    values.flat_map(move |value| number_bits(value as u32, alphabet.len().ilog2()))
}

/// The text of these bits, filled up with zeros.
pub(super) fn text_of(bits: &[bool], alphabet: &[u8]) -> String {
    let width = alphabet.len().ilog2() as usize;
    let value = |chunk: &[bool]| (number_of(chunk) << (width - chunk.len())) as usize;
    bits.chunks(width).map(|chunk| char::from(alphabet[value(chunk)])).collect()
}

pub(super) fn number_bits(number: u32, width: u32) -> impl DoubleEndedIterator<Item = bool> {
    (0..width).rev().map(move |bit| number >> bit & 1 == 1)
}

pub(super) fn number_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

/// The whole bytes in a base-32 text of either case.
pub(super) fn decode_32(text: &str) -> Vec<u8> {
    bytes_of(&bits_of(&text.to_ascii_lowercase(), BASE_32).collect::<Vec<_>>())
}

pub(super) fn encode_32(bytes: &[u8]) -> String {
    text_of(&byte_bits(bytes).collect::<Vec<_>>(), BASE_32)
}

pub(super) fn bytes_of(bits: &[bool]) -> Vec<u8> {
    bits.chunks_exact(8).map(|byte| number_of(byte) as u8).collect()
}

pub(super) fn byte_bits(bytes: &[u8]) -> impl Iterator<Item = bool> {
    bytes.iter().flat_map(|&byte| number_bits(byte.into(), 8))
}
