// Describes a selected passage, and finds it again in a text that may have been edited since.
// White space is ignored throughout, since browsers and Markdown each lay it out their own way.

const NOT_TEXT = "form, button, summary, .button, .margin, .visually-hidden, [hidden], svg";
const BLOCKS = "p, li, td, th, dt, dd, pre, h1, h2, h3, h4, h5, h6";
// As LONGEST_PASSAGE, in decisions/options/comments.py.
const LONGEST = 1000;
const SURROUNDINGS = 40;
// A shorter passage may be found by chance, so some of the words around it must match too.
const DISTINCTIVE = 16;
const FEWEST_SHARED = 4;

const squeezed = (text) => text.replace(/\s+/g, "");

/** The words of an element, with the place in the page of each character. */
export class PartText {
  text = "";
  places = [];

  constructor(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest(NOT_TEXT)) continue;
      for (const { index } of node.data.matchAll(/\S/g)) this.places.push([node, index]);
      this.text += squeezed(node.data);
    }
  }

  /** What a comment stores of the characters in a range, or null if it holds none. */
  describe(range) {
    const isInside = ([node, at]) =>
      range.isPointInRange(node, at) && range.isPointInRange(node, at + 1);
    const start = this.places.findIndex(isInside);
    return start < 0 ? null : this.#quote(start, this.places.findLastIndex(isInside) + 1);
  }

  /** Each sentence, for choosing one without a pointer. */
  sentences() {
    const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });
    const found = [];
    let start = 0;
    for (const { segment } of segmenter.segment(this.#words(0, this.text.length))) {
      const end = start + squeezed(segment).length;
      if (end > start) found.push(this.#quote(start, end));
      start = end;
    }
    return found;
  }

  /** The range that a stored passage now has, or null if it is gone. */
  find({ passage, before = "", after = "" }) {
    const wanted = squeezed(passage);
    let best = null;
    let mostShared = wanted.length < DISTINCTIVE && (before || after) ? FEWEST_SHARED - 1 : -1;
    for (let at = this.text.indexOf(wanted); wanted && at >= 0; ) {
      const end = at + wanted.length;
      const shared =
        sharedLength(before, (n) => before.at(-1 - n) === this.text[at - 1 - n]) +
        sharedLength(after, (n) => after[n] === this.text[end + n]);
      const isWhole = shared === before.length + after.length;
      if (shared > mostShared || (isWhole && !best)) [best, mostShared] = [[at, end], shared];
      at = this.text.indexOf(wanted, at + 1);
    }
    return best && this.#range(...best);
  }

  #quote(start, wholeEnd) {
    // A cut can fall between the two halves of an emoji.
    const whole = (text) => text.replace(/\p{Surrogate}/gu, "");
    const passage = whole(this.#words(start, wholeEnd).replace(/\s+/g, " ").slice(0, LONGEST));
    const end = start + squeezed(passage).length;
    const block = this.places[start][0].parentElement.closest("[id^=option-]");
    const isInBlock = block?.contains(this.places[end - 1][0]);
    return {
      passage: passage.trim(),
      before: whole(this.text.slice(Math.max(start - SURROUNDINGS, 0), start)),
      after: whole(this.text.slice(end, end + SURROUNDINGS)),
      option: (isInBlock && block.id.match(/^option-(\d+)$/)?.[1]) || "",
    };
  }

  /** With spaces where the page has them, and a line break between blocks. */
  #words(start, end) {
    let words = "";
    for (let n = start; n < end; n++) {
      if (n > start) words += gap(this.places[n - 1], this.places[n]);
      words += this.text[n];
    }
    return words;
  }

  #range(start, end) {
    const range = new Range();
    const [node, at] = this.places[end - 1];
    range.setStart(...this.places[start]);
    range.setEnd(node, at + 1);
    return range;
  }
}

function gap([node, at], [next, nextAt]) {
  if (node === next) return nextAt > at + 1 ? " " : "";
  if (node.parentElement.closest(BLOCKS) !== next.parentElement.closest(BLOCKS)) return "\n";
  const between = new Range();
  between.setStart(node, at + 1);
  between.setEnd(next, nextAt);
  return between.toString() ? " " : "";
}

function sharedLength(text, matches) {
  let n = 0;
  while (n < text.length && matches(n)) n++;
  return n;
}
