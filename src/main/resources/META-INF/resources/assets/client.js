/** The play API of one campaign. It keeps the player's token in the browser, and retries what the network drops. */

/**
 * @typedef {string | {name: string, gloss: string}} Label
 * @typedef {{type: string, prompt: string, show: string[], labels: Label[]}} Question
 * @typedef {{id: string, step: string, item: Record<string, string>, question: Question}} Assignment
 * @typedef {{correct: boolean, accepted: string[], text: string}} Feedback
 * @typedef {{assignment: Assignment | null, reason?: "finished" | "waiting", answers: number, feedback?: Feedback}} Turn
 * @typedef {{title: string, status: string, guidelines_html: string, consent_html: string}} Briefing
 */

const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];

/** A refusal by the server, or with status 0, no reply at all. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export class Client {
  #campaign;
  #code;
  #tokenKey;

  /**
   * @param {string} campaign its name
   * @param {string | null} code from its link, if it is by invitation
   */
  constructor(campaign, code) {
    this.#campaign = `/campaigns/${encodeURIComponent(campaign)}`;
    this.#code = code;
    this.#tokenKey = `tutti.token.${campaign}`;
  }

  get hasJoined() {
    return localStorage.getItem(this.#tokenKey) !== null;
  }

  /** @returns {Promise<Briefing>} */
  briefing() {
    const query = this.#code === null ? "" : `?code=${encodeURIComponent(this.#code)}`;
    return this.#call("GET", `${this.#campaign}/briefing${query}`);
  }

  /** @param {string} nickname */
  async join(nickname) {
    const joined = await this.#call("POST", `${this.#campaign}/join`, { consent: true, nickname, code: this.#code });
    localStorage.setItem(this.#tokenKey, joined.token);
  }

  /** @returns {Promise<Turn>} */
  next() {
    return this.#call("POST", `${this.#campaign}/next`);
  }

  /**
   * @param {Assignment} assignment
   * @param {unknown} value
   * @returns {Promise<Turn>}
   */
  answer(assignment, value) {
    return this.#call("POST", `/assignments/${assignment.id}/answer`, { value });
  }

  /**
   * @param {Assignment} assignment
   * @returns {Promise<Turn>}
   */
  skip(assignment) {
    return this.#call("POST", `/assignments/${assignment.id}/skip`);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #call(method, path, body) {
    let response = await this.#send(method, path, body);
    for (const delay of RETRY_DELAYS_MS) {
      if (response !== null && response.status < 502) {
        break;
      }
      await new Promise((resume) => setTimeout(resume, delay));
      response = await this.#send(method, path, body);
    }
    if (response === null || response.status >= 502) {
      throw new ApiError(0, "the server cannot be reached");
    }
    if (response.status === 401) {
      localStorage.removeItem(this.#tokenKey);
    }
    const reply = await response.json();
    if (!response.ok) {
      throw new ApiError(response.status, reply.detail);
    }
    return reply;
  }

  /**
   * Sends no cookies, so that staff who try their own game are guests like anyone else.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  #send(method, path, body) {
    const token = localStorage.getItem(this.#tokenKey);
    return fetch(`/api/v1${path}`, {
      method,
      credentials: "omit",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    }).catch(() => null);
  }
}
