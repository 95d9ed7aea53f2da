// The page's requests. Changes are sent one at a time, in the order that they were made.

const token = new URLSearchParams(location.search).get("token") ?? "";

/** For each revision that one of this page's own steps has changed, the revision that it led to. */
const successors = new Map();
/** @type {Promise<unknown>} */
let lastPost = Promise.resolve();

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {RequestInit} options
 */
export async function request(path, query = {}, options = {}) {
  const reply = await fetch(`/${path}?${new URLSearchParams({ token, ...query })}`, options).catch(() => {
    throw new Error("edgedeck review has stopped. Start it again: earlier steps are saved.");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

/**
 * Send a change, naming the scan and the revision that it was made on.
 *
 * The page has already shown its own earlier steps, so the revision is advanced past those. It is
 * never advanced past a change made elsewhere, so in that case the server refuses this step.
 * @param {string} path
 * @param {Step} step
 * @param {string} version
 * @param {number} madeOn
 * @returns {Promise<Done>}
 */
export function post(path, step, version, madeOn) {
  const sent = lastPost.then(async () => {
    let revision = madeOn;
    while (successors.has(revision)) revision = successors.get(revision);
    const options = { method: "POST", body: JSON.stringify(step) };
    const done = await (await request(path, { version, revision: `${revision}` }, options)).json();
    if (done.revision > revision) successors.set(revision, done.revision);
    return done;
  });
  lastPost = sent.catch(() => {});
  return sent;
}
