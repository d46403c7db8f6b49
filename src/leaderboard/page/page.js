// Follows scores.json, which docs/formats.md describes. What comes from there is only ever text.
// A television's browser may be old, so this keeps to the JavaScript of 2017.
"use strict";

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
const SLIDE_MS = 8000;
const NEWS_MS = 10000;
const ROWS_ON_A_SLIDE = 10;
const QR_MARGIN = 4;

// The same query as in page.css.
const television =
  matchMedia("(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)");
const element = (id) => document.getElementById(id);
const copyOf = (id) => element(id).content.firstElementChild.cloneNode(true);

let board = null;
let cards = new Map(); // by a table's id: {node, table, rows}, and rows by an entry's id
let slide = {id: null, first: 0};
let slideTimer = 0;

function setText(node, text) {
  if (node.textContent !== text)
    node.textContent = text;
}

// A node that is moved starts its animation again, so those in their place are left there.
function setChildren(parent, nodes) {
  const wanted = new Set(nodes);
  Array.from(parent.children).filter((node) => !wanted.has(node)).forEach((node) => node.remove());
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next)
      next = next.nextElementSibling;
    else
      parent.insertBefore(node, next);
  }
}

// In ordinary letters.
const widthOf = (name) => name.length + (name.match(/[MW]/g) || []).length / 2;

function markAsNews(row) {
  row.classList.add("news");
  clearTimeout(row.newsTimer);
  row.newsTimer = setTimeout(() => row.classList.remove("news"), NEWS_MS);
}

// Returns the place of the best entry that is new or has improved, or -1.
function fillCard(card, table, announces) {
  const numbers = new Intl.NumberFormat(board.language);
  const before = card.rows;
  let news = -1;
  card.table = table;
  card.rows = new Map();
  card.node.classList.toggle("podium", table.id === "podium");
  setText(card.node.querySelector("h2"), table.title);
  ["", board.words.name, board.words.score, board.words.length].forEach(
    (word, i) => setText(card.node.querySelector(".columns").children[i], word));
  table.entries.forEach((entry, place) => {
    const row = before.get(entry.id) || copyOf("row");
    const old = row.entry;
    if (announces && (!old || old.score !== entry.score || old.name !== entry.name)) {
      markAsNews(row);
      news = news < 0 ? place : news;
    }
    row.entry = entry;
    row.querySelector(".name").classList.toggle("long", widthOf(entry.name) >= 8);
    row.dataset.rank = place + 1;
    [String(place + 1), entry.name, numbers.format(entry.score), String(entry.length)].forEach(
      (text, i) => setText(row.children[i], text));
    card.rows.set(entry.id, row);
  });
  setChildren(card.node.querySelector("ol"), Array.from(card.rows.values()));
  return news;
}

function allSlides() {
  const slides = [];
  cards.forEach((card, id) => {
    for (let first = 0; first === 0 || first < card.rows.size; first += ROWS_ON_A_SLIDE)
      slides.push({id, first});
  });
  return slides;
}

// A television shows one slide. A phone shows everything, or the names that are searched for.
function layOut() {
  const slides = allSlides();
  const at = Math.max(slides.findIndex((s) => s.id === slide.id && s.first === slide.first), 0);
  const wanted = television.matches ? "" : element("search").value.trim().toUpperCase();
  let found = 0;
  slide = slides[at];
  cards.forEach((card, id) => {
    let shown = 0;
    Array.from(card.rows.values()).forEach((row, place) => {
      row.hidden = television.matches
        ? place < slide.first || place >= slide.first + ROWS_ON_A_SLIDE
        : !row.entry.name.toUpperCase().includes(wanted);
      shown += !row.hidden;
    });
    found += shown;
    card.node.hidden = television.matches ? id !== slide.id : wanted !== "" && shown === 0;
    card.node.classList.toggle("empty", card.rows.size === 0);
    setText(card.node.querySelector(".note"), card.rows.size === 0 ? board.words.empty
      : television.matches && slides.length > 1 ? `${at + 1} / ${slides.length}` : "");
  });
  const onPodium = slide.id === "podium" || (!television.matches && cards.has("podium"));
  setText(element("title"), onPodium ? board.words.winners : board.title);
  element("cards").dataset.nothing = wanted && !found ? board.words.not_found : "";
}

// The leaders come back after every three slides of a long ranking.
let resumeAt = null;
function nextSlide() {
  const slides = allSlides();
  const from = resumeAt || slide;
  const next = slides[(slides.findIndex((s) => s.id === from.id && s.first === from.first) + 1) %
                      slides.length];
  const leadersAreDue = !resumeAt && next.first > ROWS_ON_A_SLIDE &&
                        next.first / ROWS_ON_A_SLIDE % 3 === 1;
  resumeAt = leadersAreDue ? slide : null;
  showSlide(leadersAreDue ? {id: slide.id, first: 0} : next, SLIDE_MS);
}

function showSlide(which, milliseconds) {
  slide = which;
  layOut();
  clearTimeout(slideTimer);
  slideTimer = setTimeout(nextSlide, milliseconds);
}

// Rows glide from where they were to where `change` puts them.
function animateMoves(change) {
  const visible = () =>
    Array.from(document.querySelectorAll(".card:not([hidden]) li:not([hidden])"));
  const tops = new Map(visible().map((row) => [row, row.offsetTop]));
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches)
    return;
  visible().filter((row) => tops.has(row)).map((row) => [row, tops.get(row) - row.offsetTop])
    .filter(([row, distance]) => distance !== 0 && row.animate)
    .forEach(([row, distance]) => row.animate(
      {transform: [`translateY(${distance}px)`, "none"]}, {duration: 700, easing: "ease-in-out"}));
}

function drawInvitation() {
  const canvas = element("qr");
  element("invitation").hidden = !board.address;
  setText(element("scan"), board.words.scan);
  setText(element("address"), board.address.replace("http://", ""));
  canvas.width = canvas.height = board.qr.length + 2 * QR_MARGIN;
  const pen = canvas.getContext("2d");
  board.qr.forEach((row, y) => Array.from(row).forEach((module, x) => {
    if (module === "1")
      pen.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1);
  }));
}

function rulesOf(contest) {
  const words = board.words;
  const time =
    `${Math.floor(contest.seconds / 60)}:${String(contest.seconds % 60).padStart(2, "0")}`;
  return [contest.seconds && `${words.seconds} ${time}`, contest.seeded && words.seeded,
          contest.no_pause && words.no_pause, `${words.players} ${contest.players}`]
    .filter(Boolean);
}

function drawHeader() {
  document.documentElement.lang = board.language;
  document.title = board.title;
  setText(element("cabinet"), board.cabinet);
  element("title").classList.toggle("long", board.title.length > 18);
  setChildren(element("rules"), (board.contest ? rulesOf(board.contest) : []).map(
    (rule) => Object.assign(document.createElement("li"), {textContent: rule})));
  element("search").placeholder = board.words.find;
  element("search").setAttribute("aria-label", board.words.find);
}

function show(fresh) {
  // An event's start or end changes every table, which is no news about any player.
  const announces = board !== null && board.kind === fresh.kind;
  const before = announces ? cards : new Map();
  let news = null;
  board = fresh;
  drawHeader();
  drawInvitation();
  animateMoves(() => {
    cards = new Map();
    for (const table of board.tables) {
      const card = before.get(table.id) || {node: copyOf("card"), rows: new Map()};
      const place = fillCard(card, table, announces);
      if (place >= 0 && !news)
        news = {id: table.id, first: place - place % ROWS_ON_A_SLIDE};
      cards.set(table.id, card);
    }
    setChildren(element("cards"), Array.from(cards.values(), (card) => card.node));
    if (news || !announces) {
      resumeAt = null;
      showSlide(news || allSlides()[0], news ? NEWS_MS : SLIDE_MS);
    } else {
      layOut();
    }
  });
}

function showConnection(lost) {
  document.body.classList.toggle("lost", lost);
  if (board)
    setText(element("status"), lost ? board.words.lost : board.words.live);
}

let tag = null;
let failures = 0;
function poll() {
  const request = new XMLHttpRequest();
  request.open("GET", "scores.json");
  request.responseType = "json";
  request.timeout = tag ? PATIENCE_MS : 4 * PATIENCE_MS;
  if (tag)
    request.setRequestHeader("If-None-Match", tag);
  request.onloadend = () => {
    setTimeout(poll, POLL_MS);
    const fresh = request.status === 200 ? request.response : null;
    failures = fresh || request.status === 304 ? 0 : failures + 1;
    if (fresh && board && fresh.release !== board.release) {
      location.reload(); // the cabinet was upgraded, and so perhaps was this script
    } else if (fresh) {
      tag = request.getResponseHeader("ETag");
      show(fresh);
    }
    showConnection(failures > 1);
  };
  request.send();
}

television.addListener(() => board && layOut());
element("search").addEventListener("input", () => board && layOut());
poll();
