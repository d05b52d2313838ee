import type { Block } from '../block';
import { visibleText } from '../mask';

const LICENCE =
  /^\W{0,9}(?:copyright (?:\(c\)|©|\d{4})|(?:\(c\)|©) ?\d{4}|SPDX-|this file is part of|part of the \w+ project, under|permission is hereby granted|permission to use, copy|the above copyright notice|redistributions? (?:and use|of source|in binary)|neither the name of|th(?:is|e) software is provided|unless required by applicable law|(?:licensed|released|distributed) (?:under|to the apache)|use of this source code is governed|you should have received a copy of the|this (?:\w+ ){1,3}is (?:free software|licensed under|distributed in the hope|subject to the terms of)|the key ?words\W+must\b)/i;
const REFERENCE_ENTRY = /^\s*\[[^\]\n]{1,40}\](?::|\s+(?:[A-Z][\p{L}'-]+, [A-Z]\.|[A-Z]\. [A-Z]|https?:))/u;
const CONTENTS_ENTRY = /(?:\. ?){4}\s{0,9}\d{1,4} *$/m;
const LISTING_HEADING =
  /^(?:[\dA-Z.]+ )?(?:(?:\w+ )?references|bibliography|(?:table of )?contents|authors?['’]?s? address(?:es)?)\W*$/i;
const OPENING_LENGTH = 160;

/** Whether a block is set like prose and is none: a licence header, or an entry of a reference list or contents. */
export function isClutter(block: Block): boolean {
  return (
    isLicence(block) ||
    REFERENCE_ENTRY.test(block.masked.slice(0, OPENING_LENGTH)) ||
    CONTENTS_ENTRY.test(block.masked)
  );
}

export function isLicence(block: Block): boolean {
  return LICENCE.test(visibleText(block.masked.slice(0, OPENING_LENGTH)));
}

/** Whether the list items under a heading are entries, whatever they look like. */
export function headsListing(heading: string): boolean {
  return LISTING_HEADING.test(heading);
}
