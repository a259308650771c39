// Appended to a printed page by tests/browser.rs. It measures every text as the browser has set it, and
// leaves a line for each fault, and the count of what it measured, in a comment. Firefox cannot be asked for
// the document or for a PDF, so there it writes the comment out and prints.

const faults = [];
const pen = document.createElement("canvas").getContext("2d");
const overlap = (a, b, slack) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

function findOverlaps(items, slack) {
  items.forEach((a, index) => {
    for (const b of items.slice(index + 1)) {
      if (overlap(a, b, slack)) faults.push(`"${a.words}" overlaps "${b.words}"`);
    }
  });
}

// In the picture's millimetres. The height is that of the ink, which in many scripts is not the font's.
function ink(text) {
  const LARGE = 100;
  const style = getComputedStyle(text);
  pen.font = `${style.fontWeight} ${LARGE}px ${style.fontFamily}`;
  const metrics = pen.measureText(text.textContent);
  const scale = parseFloat(style.fontSize) / LARGE;
  const [x, y] = [text.x, text.y].map((list) => list.baseVal[0].value);
  const half = text.getComputedTextLength() / 2;
  const [top, bottom] = [y - metrics.actualBoundingBoxAscent * scale, y + metrics.actualBoundingBoxDescent * scale];
  return { words: text.textContent, left: x - half, right: x + half, top, bottom };
}

const onBoard = [];
for (const group of document.querySelectorAll(".board [data-box]")) {
  const outline = document.getElementById(group.dataset.box);
  for (const box of [...group.querySelectorAll("text")].map(ink)) {
    const corners = [box.left, box.right].flatMap((x) => [box.top, box.bottom].map((y) => new DOMPoint(x, y)));
    if (!corners.every((corner) => outline.isPointInFill(corner))) faults.push(`"${box.words}" leaves ${outline.id}`);
    onBoard.push(box);
  }
}
findOverlaps(onBoard, 0.05);

const inFlow = [];
for (const section of document.querySelectorAll("section")) {
  const walker = document.createTreeWalker(section, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const words = node.data.trim().slice(0, 40);
    const boxes = [section, node.parentElement.closest("svg, .inner, .entry, section")];
    const lines = words ? [...range.getClientRects()] : [];
    for (const { left, right, top, bottom } of lines) {
      const holds = (box) => left > box.left - 1 && right < box.right + 1 && top > box.top - 1 && bottom < box.bottom + 1;
      if (!boxes.every((box) => holds(box.getBoundingClientRect()))) faults.push(`"${words}" leaves its box`);
      inFlow.push({ words, left, right, top, bottom });
    }
  }
}
findOverlaps(inFlow, 1);

for (const card of document.querySelectorAll(".card")) {
  const grown = card.getBoundingClientRect().height - parseFloat(getComputedStyle(card).minHeight);
  if (grown > 1) faults.push(`card ${card.querySelector("b").textContent} has grown`);
}

const report = { onBoard: onBoard.length, inFlow: inFlow.length, faults };
const comment = `measured ${JSON.stringify(report).replaceAll(">", "\\u003e")}`;
document.documentElement.append(document.createComment(comment));
if (window.dump) {
  window.dump(`<!--${comment}-->\n`);
  window.addEventListener("load", () => window.print());
}
