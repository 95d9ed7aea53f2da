// The page's requests. Changes are sent one at a time, in the order that they were made.
"use strict";

class Link {
  token = new URLSearchParams(location.search).get("token");
  version = "";
  waiting = 0;
  #last = Promise.resolve();

  address(path, extra = {}) {
    return `${path}?${new URLSearchParams({ token: this.token, version: this.version, ...extra })}`;
  }

  get(path) {
    return this.#fetch(this.address(path));
  }

  post(path, body) {
    // The address is taken now, so that a step names the scan that it was made on.
    const address = this.address(path);
    const sent = this.#last.then(() => this.#fetch(address, { method: "POST", body: JSON.stringify(body) }));
    this.waiting += 1;
    this.#last = sent.catch(() => {});
    return sent.finally(() => (this.waiting -= 1));
  }

  async #fetch(address, options) {
    const reply = await fetch(address, options).catch(() => {
      throw new Error("edgedeck review has stopped. Start it again: earlier steps are saved.");
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }
}
