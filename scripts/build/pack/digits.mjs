// Text of six bits a character, as cpp/unpack/digits.hpp reads it. None needs an escape in a string or an inline script.
const CHARACTERS = Array.from({ length: 66 }, (_, i) => String.fromCharCode(61 + i)).filter((c) => !'\\`'.includes(c));

export const textOf = (digits) => digits.map((digit) => CHARACTERS[digit]).join('');

export const fourDigits = (number) => [0, 6, 12, 18].map((shift) => (number >> shift) & 63);

/** The digits of a string of ones and zeros. */
export const digitsOfBits = (bits) => (bits.match(/.{1,6}/g) ?? []).map((six) => parseInt(six.padEnd(6, '0'), 2));
