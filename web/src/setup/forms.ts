// What each family of games asks before it begins.

import { aboutBoard, type Lineup, type VariantPlay } from "#wasm";
import { isText } from "../checks";
import { button, choice, iconButton } from "../controls";
import { type Child, fill, h } from "../dom";
import type { Offer } from "../files";
import { pawn } from "../icons";
import { thumbnail } from "../pictures";
import { gridPicture, markPicture } from "../play/marks";
import { latest, work } from "../program";
import { notedForTab, noteForTab } from "../storage";
import { language, percent, t } from "../words";
import { type Entrant, Entrants, person } from "./entrants";

export interface Form {
  title: string;
  preview: Child[];
  entrants: Entrants;
  /** What follows the names. */
  fields: Child[];
  game: Omit<Lineup, "entrants">;
  quiz?: string;
}

export function raceForm({ board, players, quiz }: Offer, signal: AbortSignal): Form {
  const about = aboutBoard(board, language());
  const removal = (seat: number, name: string) => {
    const remove = () => {
      seatAll(entrants.all.toSpliced(seat, 1));
      addPerson.focus();
    };
    return entrants.all.length > 1 && iconButton("close", t("remove-player", { name }), remove, "quiet");
  };
  const entrants = new Entrants("racers", [person(), person()], { piece: pawn, ending: removal });
  const add = (entrant: Entrant) => {
    seatAll([...entrants.all, entrant]);
    addPerson.scrollIntoView({ block: "nearest" });
  };
  const addPerson = button(t("add-player"), () => add(person()), { icon: "plus" });
  const addComputer = button(t("add-computer"), () => add({ name: "", level: "perfect" }), {
    icon: "computer",
  });
  const risk = h("p", { class: "risk", role: "status" });
  const nextSignal = latest(signal);
  const seatAll = async (all: Entrant[]) => {
    entrants.set(all);
    addPerson.disabled = all.length >= about.mostPlayers;
    addComputer.disabled = addPerson.disabled || all.some((entrant) => entrant.level);
    fill(risk);
    const share = await work(nextSignal(), "riskOfNoWinner", board, all.length);
    if (share !== undefined) fill(risk, t("no-winner-risk", { players: all.length, share: percent(share) }));
  };
  const preview = [thumbnail(signal, board), about.about && h("p", { dir: "auto" }, about.about)];

  // A board that was made for so many teams gets them, unless their number has been changed for it since.
  const wanted = Math.min(players ?? about.headStarts, about.mostPlayers);
  const purpose = `${wanted} ${about.title}`;
  const isNew = wanted > 0 && notedForTab("seated-for", isText) !== purpose;
  noteForTab("seated-for", purpose);
  seatAll(isNew ? Array.from({ length: wanted }, (_, seat) => entrants.all[seat] ?? person()) : entrants.all);

  const fields = [h("div", { class: "row" }, addPerson, addComputer), risk];
  return { title: about.title, preview, entrants, fields, game: { game: "goose", board }, quiz };
}

export function gridForm(game: string, title: string, play: VariantPlay & { family: "grid" }): Form {
  const entrants = new Entrants("duellists", [person(), person()], {
    piece: ({ colour }, seat) => markPicture(seat === 0 ? "x" : "o", colour, play.sample.gravity),
  });
  const seatOpponent = (opponent: string) => {
    const [first = person(), second = person()] = entrants.all;
    const level = play.levels.find((each) => each.level === opponent)?.level ?? null;
    entrants.set([first, { ...second, level }]);
  };
  const choose = (opponent: string) => {
    noteForTab("opponent", opponent);
    seatOpponent(opponent);
  };
  const opponent = notedForTab("opponent", isText) ?? play.firstLevel;
  seatOpponent(opponent);
  const levels = play.levels.map(({ level, name }): [string, string] => [level, name]);
  const opponents = choice(t("opponent"), [["person", t("two-players")], ...levels], opponent, choose);
  opponents.classList.add("opponents");
  const fields = [opponents];
  return { title, preview: [gridPicture(play.sample)], entrants, fields, game: { game, board: null } };
}
