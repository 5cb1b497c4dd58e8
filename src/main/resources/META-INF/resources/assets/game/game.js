/** The course of a game: consent, then turns, with a pause after each round. */

import { ApiError, Client } from "../client.js";
import { sentence } from "../dom.js";
import { ask, dressPage, explain, ROUND, showProgress, tell, welcome } from "./screens.js";

/** @import { Assignment, Turn } from "../client.js" */

const WAITING_POLL_MS = 3000;

const campaign = decodeURIComponent(location.pathname.split("/")[2] ?? "");
const client = new Client(campaign, new URLSearchParams(location.search).get("code"));

/** @param {number} answers */
const count = (answers) => (answers === 1 ? "1 answer" : `${answers.toLocaleString("en")} answers`);

/**
 * Holds on to a move for as long as the server is out of reach. Sending one twice is safe.
 * @template T
 * @param {() => Promise<T>} move
 * @returns {Promise<T>}
 */
async function insist(move) {
  try {
    return await move();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 0)) {
      throw error;
    }
    await tell("No connection", "Nothing is lost. Check your network, then try again.", "Try again");
    return insist(move);
  }
}

/** @param {Assignment} assignment */
async function play(assignment) {
  const value = await ask(assignment);
  try {
    return await insist(() => (value === null ? client.skip(assignment) : client.answer(assignment, value)));
  } catch (error) {
    if (!(error instanceof ApiError && [409, 410].includes(error.status))) {
      throw error;
    }
    const why =
      error.status === 410 ? "It waited too long, and went to another player." : "You dealt with it in another tab.";
    await tell("That question has moved on", why, "Next question");
    return insist(() => client.next());
  }
}

async function waitForWork() {
  tell("Nothing for you just now", "More questions may come soon. This page will pick them up by itself.");
  let turn;
  do {
    await new Promise((resume) => setTimeout(resume, WAITING_POLL_MS));
    turn = await insist(() => client.next());
  } while (turn.reason === "waiting");
  return turn;
}

/**
 * @param {Turn} before
 * @param {Turn} after
 */
async function celebrate(before, after) {
  const answered = after.answers > before.answers;
  if (answered) {
    showProgress(after.answers % ROUND || ROUND);
  }
  if (after.feedback) {
    await explain(after.feedback);
  }
  if (answered && after.answers % ROUND === 0 && after.assignment) {
    await tell(
      `Round ${after.answers / ROUND} done`,
      `${count(after.answers)} so far. Each one counts, even where others disagree.`,
      "Play on",
    );
    return insist(() => client.next());
  }
  return after;
}

async function run() {
  const briefing = await insist(() => client.briefing());
  dressPage(briefing);
  if (!client.hasJoined) {
    if (briefing.status === "closed") {
      return tell(briefing.title, "This game has ended.");
    }
    const nickname = await welcome(briefing);
    await insist(() => client.join(nickname));
  }
  let turn = await insist(() => client.next());
  while (turn.reason !== "finished") {
    showProgress(turn.answers % ROUND);
    turn = turn.assignment ? await celebrate(turn, await play(turn.assignment)) : await waitForWork();
  }
  return tell(
    "All done",
    turn.answers === 0
      ? "There are no questions left."
      : `You gave ${count(turn.answers)}. Thank you for adding your voice.`,
  );
}

run().catch(async (error) => {
  const stale = error instanceof ApiError && error.status === 401;
  if (!stale) {
    const missing = error instanceof ApiError && [404, 409].includes(error.status);
    await tell(
      missing ? "No game here" : "Something went wrong",
      sentence(error.message),
      missing ? undefined : "Reload",
    );
  }
  location.reload();
});
