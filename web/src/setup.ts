// Who plays. Everything has a default, so that one tap starts the game.

import { aboutBoard, builtInBoards, Game, type Lineup, levels, type SeatView, seatsFor } from "#wasm";
import { button, choice, iconButton, showProblem, topBar } from "./controls";
import { type Child, fill, h } from "./dom";
import { embeddedOffer, isOffer, type Offer } from "./files";
import { icon, pawn } from "./icons";
import { Keeper } from "./kept";
import { thumbnail } from "./pictures";
import { gridPicture, markPicture, SAMPLE_GRID } from "./play/marks";
import { causeOf, freshSeed, latest, work } from "./program";
import { go, type Screen, setTitle, type Visit } from "./router";
import { language, percent, t, written } from "./words";

type Entrants = Lineup["entrants"];

const person = (name = ""): Entrants[number] => ({ name, level: null });

/** The last line-ups, so that neither another language nor another board asks for the names again. */
let racers: Entrants = [person(), person()];
const duellists: Entrants = [person(), { name: "", level: "easy" }];
let lastOffer: string | undefined;

export const setupScreen: Screen = (visit) => {
  const name = visit.rest.slice(1);
  const builtIn = builtInBoards(language()).find((board) => board.name === name);
  const offer: Offer | undefined = builtIn ? { board: builtIn.file } : (isOffer(visit.state) ? visit.state : embeddedOffer());
  try {
    if (name === "tictactoe") setUpTicTacToe(visit);
    else if (offer) setUpRace(visit, offer);
    else go("games", { replace: true });
  } catch (error) {
    go("games", { replace: true });
    showProblem(t("cannot-open"), causeOf(error));
  }
};

function setUpRace(visit: Visit, { board, players }: Offer): void {
  const about = aboutBoard(board, language());
  const wanted = Math.min(players ?? about.headStarts, about.mostPlayers);
  if (wanted > 0 && board !== lastOffer) {
    racers = Array.from({ length: wanted }, (_, seat) => racers[seat] ?? person());
  }
  lastOffer = board;

  const list = h("ol", { class: "entrants" });
  const risk = h("p", { class: "risk", role: "status" });
  const nextSignal = latest(visit.signal);
  const add = (entrant: Entrants[number]) => {
    racers.push(entrant);
    draw();
    addPerson.scrollIntoView({ block: "nearest" });
  };
  const addPerson = button(t("add-player"), () => add(person()), { icon: "plus" });
  const addComputer = button(t("add-computer"), () => add({ name: "", level: "perfect" }), {
    icon: "computer",
  });
  const removal = (seat: number, name: string) => {
    const remove = () => {
      racers.splice(seat, 1);
      draw();
      addPerson.focus();
    };
    return racers.length > 1 && iconButton("close", t("remove-player", { name }), remove, "quiet");
  };
  const draw = () => {
    drawEntrants(list, racers, pawn, removal);
    addPerson.disabled = racers.length >= about.mostPlayers;
    addComputer.disabled = addPerson.disabled || racers.some((racer) => racer.level);
    fill(risk);
    work(nextSignal(), "riskOfNoWinner", board, racers.length).then((share) => {
      fill(
        risk,
        share !== undefined && t("no-winner-risk", { players: racers.length, share: percent(share) }),
      );
    });
  };
  draw();
  const preview = [thumbnail(visit.signal, board), about.about && h("p", { dir: "auto" }, about.about)];
  const fields = [list, h("div", { class: "row" }, addPerson, addComputer), risk];
  showForm(visit, about.title, preview, fields, () => ({ board, entrants: racers }));
}

function setUpTicTacToe(visit: Visit): void {
  const list = h("ol", { class: "entrants" });
  const draw = () =>
    drawEntrants(list, duellists, ({ colour }, seat) => markPicture(seat === 0 ? "x" : "o", colour));
  const known = levels(language());
  const opponents: [string, string][] = [
    ["person", t("two-players")],
    ...known.map(({ level, name }): [string, string] => [level, name]),
  ];
  const choose = (chosen: string) => {
    duellists[1] = { name: "", level: known.find(({ level }) => level === chosen)?.level ?? null };
    draw();
  };
  draw();
  const fields = [list, choice(t("opponent"), opponents, duellists[1]?.level ?? "person", choose)];
  showForm(visit, t("tictactoe"), [gridPicture(SAMPLE_GRID)], fields, () => ({
    board: null,
    entrants: duellists,
  }));
}

function drawEntrants(
  list: HTMLElement,
  entrants: Entrants,
  piece: (seated: SeatView, seat: number) => Node,
  ending?: (seat: number, name: string) => Child,
): void {
  const pawns = entrants.map(() => h("span", { class: "entrant-pawn" }));
  // A name such as "Red Foxes" asks for a colour, so the pawns follow the typing.
  const drawPawns = () => {
    const named = seatsFor(entrants, language());
    unnamed.forEach((seat, index) => {
      pawns[index]?.replaceChildren(piece(named[index] ?? seat, index));
    });
  };
  const unnamed = seatsFor(
    entrants.map(({ level }) => ({ name: "", level })),
    language(),
  );
  const row = (entrant: Entrants[number], seat: number) => {
    const usual = unnamed[seat]?.name ?? "";
    const input = h("input", {
      type: "text",
      value: entrant.name,
      placeholder: usual,
      "aria-label": t("name-of-player", { number: seat + 1 }),
      autocomplete: "off",
      spellcheck: "false",
      dir: "auto",
      oninput: () => {
        entrant.name = input.value;
        drawPawns();
      },
    });
    const computer = h("span", { class: "entrant-computer" }, icon("computer"), usual);
    return h("li", {}, pawns[seat], entrant.level ? computer : input, ending?.(seat, usual));
  };
  fill(list, ...entrants.map(row));
  drawPawns();
}

function showForm(
  { root }: Visit,
  title: string,
  preview: Child[],
  fields: Child[],
  lineup: () => Lineup,
): void {
  const problem = h("p", { class: "problem", role: "alert" });
  const start = (event: Event) => {
    event.preventDefault();
    const game = new Game(lineup(), freshSeed(), language());
    const { refusal } = game.opening();
    if (refusal) {
      fill(problem, ...written(refusal));
    } else {
      const keeper = new Keeper();
      keeper.keep({ ...game.kept(), route: "game" });
      go(`game/${keeper.id}`, { replace: location.hash !== "" });
    }
    game.free();
  };
  const submit = h("button", { class: "button primary big" }, icon("play"), t("start"));
  root.className = "setup meadow";
  setTitle(title);
  fill(
    root,
    topBar(title),
    h(
      "div",
      { class: "setup-body" },
      h("div", { class: "setup-preview" }, ...preview),
      h("form", { class: "card", onsubmit: start }, h("h2", {}, t("who-plays")), ...fields, problem, submit),
    ),
  );
  submit.focus({ preventScroll: true });
}
